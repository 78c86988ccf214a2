import { z } from 'zod';
import type { Answer, Decision } from '../../../kernel/decision';
import { minBy } from '../../../kernel/lists';
import { BadRequest, type Errand } from '../../scenario';
import type { DungeonDecision, ErrandOrders } from '../model/actions';
import type { Content } from '../model/cards';
import type { Hero, View } from '../model/state';
import { currentTurn } from '../rules/phases';
import { Scene } from '../rules/scene';
import { hostiles } from '../coop/monsters/turn';

const ordersSchema: z.ZodType<ErrandOrders> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('end-round') }),
  z.strictObject({ type: z.literal('march'), to: z.number().int() }),
]);

const NEWS = new Set(['spawned', 'card', 'wounded', 'revealed', 'ambush', 'tokens']);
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
  if (hostiles(opening).length > 0) throw new BadRequest('The party cannot march with monsters about.');
  const door = start.map.doors.find(({ cells, facing }) => cells.includes(to) || cells.includes(to - facing));
  const goal = opening.board.grid.has(to) ? to : door?.cells[0];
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

export function errandFor(content: Content, orders: unknown, view: View): Errand<View> {
  const { data } = ordersSchema.safeParse(orders);
  if (!data) throw new BadRequest('An errand is { "type": "end-round" } or { "type": "march", "to": a space }.');
  return data.type === 'end-round' ? endRound(view.round) : march(content, view, data.to);
}
