import { z } from 'zod';
import type { Cell } from '../../grid/cell';
import { type Distances, UNREACHABLE } from '../../grid/grid';
import type { Answer } from '../../kernel/decision';
import { minBy } from '../../kernel/lists';
import { BadRequest, type Errand } from '../scenario';
import { idleBot } from './bots/idle';
import { standardBot } from './bots/standard';
import { stepsTo } from './bots/ways';
import { edgesOf } from './map/layout';
import type { QuestDecision, QuestEvent } from './model/action';
import type { Content, Scene } from './model/powers';
import { type Figure, OFF_MAP, type State, type View } from './model/state';
import { cellsOf, isMonster, spacesApart, standingHeroes } from './rules/figures';
import { Position } from './rules/scene';
import { snaresFor, terrainAt } from './rules/spaces';

const ordersSchema = z.union([
  z.strictObject({ type: z.enum(['bot', 'end']) }),
  z.strictObject({ type: z.literal('march'), to: z.number().int() }),
  z.strictObject({ type: z.literal('march'), door: z.number().int() }),
]);

export type ErrandOrders = z.infer<typeof ordersSchema>;
type Marching = Extract<ErrandOrders, { type: 'march' }>;

const FAR_OFF = 24;
/** In rounds. Most quests have a clock, so a march that gets nowhere must not run it down. */
const LONGEST_MARCH = 4;
const NEWS: ReadonlySet<string> = new Set<QuestEvent['type']>([
  'story',
  'placed',
  'attack',
  'damage',
  'defeated',
  'found',
  'used',
  'score',
  'ended',
]);

const isOutfitting = ({ phases }: State): boolean => phases.some(({ kind }) => kind === 'shop' || kind === 'train');

/** Answers for the rest of the seat's round, or of its shopping and training. */
function standIn(answer: Errand<View>['answer'], begun: View, wholeTown: boolean): Errand<View> {
  const momentOf = (view: View): string => {
    if (isOutfitting(view)) return wholeTown ? 'town' : `${view.phases.at(-1)?.kind}`;
    return `${view.rounds} ${view.phases.some(({ kind }) => kind === 'overlord')} ${view.field?.winner}`;
  };
  return {
    answer: (view, decision) =>
      momentOf(view) === momentOf(begun) && decision.topic !== 'quest' ? answer(view, decision) : undefined,
    stopsAt: () => false,
  };
}

/** One that is far off, or locked away, does not keep the party from marching. One across a pit does. */
export function isMonsterAbout(game: Scene): boolean {
  const party = standingHeroes(game).flatMap(cellsOf);
  const steps = stepsTo(game, party);
  const isNear = (monster: Figure): boolean =>
    Math.min(steps(monster), spacesApart(game, party, cellsOf(monster))) < FAR_OFF;
  return game.state.figures.some((figure) => isMonster(figure) && figure.pose !== OFF_MAP && isNear(figure));
}

/** Steps to the goal by ways that do no harm and open no door. */
function wayFor(game: Scene, orders: Marching): Distances {
  const { board } = game;
  const door = 'door' in orders ? board.layout.doors[orders.door] : undefined;
  const snared = new Set(standingHeroes(game).flatMap((hero) => snaresFor(game, hero).flatMap(({ cells }) => cells)));
  const isSafe = (cell: Cell): boolean =>
    board.isFloor(cell) && (terrainAt(game, cell) ?? 'water') === 'water' && !snared.has(cell);
  const goals = 'to' in orders ? [orders.to] : door ? edgesOf(door).flat() : [];
  return board.walk.flood(goals.filter(isSafe), isSafe);
}

/** Why the party cannot march, or cannot go on. Nobody is left behind, since a turn that is ended may be fatal. */
function faultIn(game: Scene, way: Distances): string | undefined {
  if (isMonsterAbout(game)) return 'The party cannot march with monsters about.';
  if (game.board.layout.cells.every((cell) => way(cell) === UNREACHABLE)) return 'The party cannot stand there.';
  const stranded = standingHeroes(game).find(({ pose }) => way(pose) === UNREACHABLE);
  return stranded && `${stranded.name} has no safe way there, or a door on it is shut.`;
}

function march(content: Content, orders: Marching, begun: View): Errand<View> {
  if (!begun.field) throw new BadRequest('The party marches only in a quest.');
  const opening = new Position(content, begun);
  const fault = faultIn(opening, wayFor(opening, orders));
  if (fault) throw new BadRequest(fault);

  const answer = (view: View, decision: QuestDecision): Answer | undefined => {
    if (decision.kind !== 'one' || !view.field || view.rounds >= begun.rounds + LONGEST_MARCH) return undefined;
    const game = new Position(content, view);
    const way = wayFor(game, orders);
    const lagging = standingHeroes(game).filter(
      ({ pose }) => way(pose) > 1 && game.board.layout.cells.some((cell) => way(cell) < way(pose) && !game.at(cell)),
    );
    const hero = standingHeroes(game).find(({ id }) => id === decision.seat);
    // Once all are there, the rest of the round is the person's.
    if (!hero || lagging.length === 0 || faultIn(game, way)) return undefined;
    const phase = view.phases.at(-1);
    if (decision.topic === 'next' && phase?.kind === 'round')
      return lagging.includes(hero) || lagging.every(({ id }) => phase.done.includes(id)) ? 'begin' : undefined;
    if (decision.topic !== 'act' || phase?.kind !== 'turn' || phase.figure !== hero.id) return undefined;
    const walks = decision.options.filter(
      ({ action: { type, fatigue, risk, pose = hero.pose } }) =>
        type === 'go' && !fatigue && !risk && way(pose) < way(hero.pose),
    );
    const best = lagging.includes(hero) ? minBy(walks, ({ action }) => way(action.pose ?? hero.pose)) : undefined;
    if (!best && lagging.includes(hero) && !phase.moved) return undefined;
    const rest = hero.fatigue > 0 ? decision.options.find(({ action }) => action.deed === 'rest') : undefined;
    return (best ?? rest)?.key ?? 'end';
  };
  return {
    answer: (view, decision) => answer(view, decision as QuestDecision),
    stopsAt: ({ type }) => NEWS.has(type),
  };
}

/** `bot` has the standard bot play out the seat's round, or its shopping and training. `end` passes for as long. */
export function errandFor(content: Content, orders: unknown, begun: View): Errand<View> {
  const { data } = ordersSchema.safeParse(orders);
  if (!data)
    throw new BadRequest(
      'An errand is { "type": "bot" }, { "type": "end" }, or { "type": "march" } with "to", a space, or "door".',
    );
  if (data.type === 'march') return march(content, data, begun);
  return data.type === 'bot' ? standIn(standardBot(content), begun, true) : standIn(idleBot, begun, false);
}
