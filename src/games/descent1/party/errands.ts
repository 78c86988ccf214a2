import { z } from 'zod';
import type { Answer, Decision } from '../../../kernel/decision';
import { minBy } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import { BadRequest, type Errand } from '../../scenario';
import { overlordBot } from '../bots/overlord';
import type { DungeonDecision, ErrandOrders } from '../model/actions';
import type { Content } from '../model/cards';
import { OVERLORD } from '../model/overlord';
import type { Hero, View } from '../model/state';
import { currentTurn } from '../rules/phases';
import { Scene } from '../rules/scene';
import { isMonsterAbout } from '../rules/spawn';

const ordersSchema: z.ZodType<Exclude<ErrandOrders, { type: 'fight-it-out' }>> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('end-round') }),
  z.strictObject({ type: z.literal('march'), to: z.number().int() }),
  z.strictObject({ type: z.literal('move-monsters'), figures: z.array(z.string().max(20)).max(100).optional() }),
]);

const NEWS = new Set(['runekey', 'spawned', 'card', 'wounded', 'revealed', 'ambush', 'tokens']);
const LONGEST_MARCH = 12;

const offers = (decision: Decision, key: string): string | undefined =>
  decision.kind === 'one' && decision.options.some((option) => option.key === key) ? key : undefined;

function endRound(round: number): Errand<View> {
  return {
    answer: (view, decision) => (view.round === round && ['next', 'turn'].includes(decision.topic) ? 'end' : undefined),
    stopsAt: ({ type }) => type === 'round',
  };
}

/** A party that already stands at a door is being told to open it. */
function openDoor(id: string): Errand<View> {
  return {
    answer(view, decision) {
      const isShut = view.map.doors.some((door) => door.id === id && !door.open);
      return isShut ? (offers(decision, `door:${id}`) ?? offers(decision, 'declare:advance')) : undefined;
    },
    stopsAt: ({ type }) => type === 'door' || NEWS.has(type),
  };
}

function march(content: Content, start: View, to: number): Errand<View> {
  const opening = new Scene(content, start);
  if (isMonsterAbout(opening)) throw new BadRequest('The party cannot march with monsters about.');
  const door = start.map.doors.find(({ cells, facing }) => cells.includes(to) || cells.includes(to - facing));
  const goal = opening.board.isOpen(to) ? to : door?.cells[0];
  if (goal === undefined || !opening.board.isOpen(goal)) throw new BadRequest('Nobody can stand there.');

  const slack = (start.heroes.length > 4 ? 2 : start.heroes.length > 1 ? 1 : 0) + (door ? 1 : 0);
  const isThere = ({ at }: Hero): boolean => at !== null && opening.board.wayTo(goal)(at) <= slack;
  if (door && !door.open && start.heroes.every(isThere)) return openDoor(door.id);

  const answer = (view: View, decision: DungeonDecision): Answer | undefined => {
    const scene = new Scene(content, view);
    const way = scene.board.wayTo(goal);
    const hero = scene.hero(decision.seat);
    const hasArrived = ({ at }: Hero): boolean => at !== null && way(at) <= slack;
    if (decision.kind !== 'one' || view.round > start.round + LONGEST_MARCH) return undefined;
    if (decision.topic === 'next') {
      if (view.heroes.every(hasArrived)) return undefined;
      // Those who wait for the others rest meanwhile.
      return offers(decision, hasArrived(hero) ? 'declare:ready-move' : 'declare:run') ?? 'begin';
    }
    const turn = currentTurn(view);
    if (decision.topic !== 'turn' || !turn) return undefined;
    if (turn.stage === 'prepare') return offers(decision, 'declare:run') ?? offers(decision, 'declare:move') ?? 'end';
    const steps = decision.options.flatMap(({ key, action }) => {
      if ((action.type !== 'move' && action.type !== 'from-town') || action.price.fatigue > 0 || action.price.risk >= 1)
        return [];
      return { key, left: way(action.type === 'move' ? action.to : action.cell) };
    });
    const best = minBy(steps, ({ left }) => left);
    if (best && (hero.at === null || best.left < way(hero.at))) return best.key;
    return offers(decision, 'order:rest') ?? 'end';
  };
  return {
    answer: (view, decision) => answer(view, decision as DungeonDecision),
    stopsAt: ({ type }) => NEWS.has(type),
  };
}

/** The bot moves and attacks. It spends none of the overlord's cards, and the turn is left for the person to end. */
function moveMonsters(content: Content, start: View, figures: readonly string[] | undefined): Errand<View> {
  if (!start.plot) throw new BadRequest('Only the overlord can hand the monsters to the bot.');
  const stranger = figures?.find((id) => !start.monsters.some((monster) => monster.id === id && !monster.owner));
  if (stranger !== undefined) throw new BadRequest(`The overlord has no monster "${stranger}".`);
  const bot = overlordBot(content);
  const isMeant = (id: string | undefined): boolean => !figures || figures.includes(id ?? '');
  const answer = (view: View, decision: DungeonDecision): Answer | undefined => {
    if (decision.seat !== OVERLORD || view.round !== start.round) return undefined;
    if (decision.kind === 'one' && decision.topic === 'overlord') {
      const next = decision.options.filter(({ action }) => action.type === 'activate' && isMeant(action.figure));
      return (next.find(({ advised }) => advised) ?? next[0])?.key;
    }
    const acting = view.monsters.find(({ id }) => id === currentTurn(view)?.figure);
    if (!acting || acting.owner || !isMeant(acting.id)) return undefined;
    if (decision.kind !== 'one') return decision.suggested;
    if (decision.topic === 'overlord-react') return 'pass';
    return bot(
      view,
      { ...decision, options: decision.options.filter(({ action }) => action.type !== 'play') },
      Random.seeded(0),
    );
  };
  return {
    answer: (view, decision) => answer(view, decision as DungeonDecision),
    stopsAt: ({ type }) => type === 'round',
  };
}

export function errandFor(content: Content, orders: unknown, view: View): Errand<View> {
  const { data } = ordersSchema.safeParse(orders);
  if (!data)
    throw new BadRequest(
      'An errand is { "type": "end-round" }, { "type": "march", "to": a space } or { "type": "move-monsters" }.',
    );
  if (data.type === 'move-monsters') return moveMonsters(content, view, data.figures);
  return data.type === 'end-round' ? endRound(view.round) : march(content, view, data.to);
}
