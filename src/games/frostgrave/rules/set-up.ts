import { type PickOne, pointIn, type Seat } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import { nearestFit } from '../geometry/placing';
import { along, type Body, type Box, bearing, distance, INCH, inBox, type Point } from '../geometry/point';
import type { Action, Aim, Choice } from '../model/actions';
import type { Edge, Figure, Phase } from '../model/state';
import { pickPoint, rangeFrom } from './aiming';
import { pickOne, standing } from './asking';
import type { Battle } from './battle';
import { muster } from './muster';
import type { Scene } from './scene';
import { middleOf } from './spawn';
import { layTreasure, TOKEN_RADIUS } from './treasure';
import { bandName, rollOff } from './turn';

const FACING: Readonly<Record<Edge, Edge>> = { north: 'south', south: 'north', west: 'east', east: 'west' };
const DEPLOYMENT = 6;
const TREASURES_APART = 6;
export const TREASURE_FROM_EDGE = 9;

export interface Placing extends Phase {
  kind: 'place-treasure';
  seat: Seat;
  /** The least distance from any starting edge, in inches. */
  fromEdge: number;
}

export interface Deploying extends Phase {
  kind: 'deploy';
  seat: Seat;
  /** In inches from the seat's edge. */
  depth?: number;
}

export const edgeOf = ({ field }: Scene, seat: Seat): Edge => must(field.edges[seat], `the edge of ${seat}`);

/** The table less a margin along each edge. */
export function inset({ field: { terrain } }: Scene, margin: (edge: Edge) => number): Box {
  return {
    left: margin('west'),
    top: margin('north'),
    right: terrain.width - margin('east'),
    bottom: terrain.depth - margin('south'),
  };
}

/** Where the centre of a base may be if it is within some inches of a seat's edge. Neighbours keep out of the corners. */
export function zoneOf(scene: Scene, seat: Seat, radius: number, inches = DEPLOYMENT): Box {
  const own = edgeOf(scene, seat);
  const { width, depth } = scene.field.terrain;
  const across = own === 'north' || own === 'south' ? depth : width;
  const taken = Object.values(scene.field.edges);
  return inset(scene, (edge) => {
    if (edge === FACING[own]) return across - inches * INCH - radius;
    return edge !== own && taken.includes(edge) ? (DEPLOYMENT + 3) * INCH + radius : radius;
  });
}

/** The winner of a roll-off picks an edge. Of two warbands the other faces it; of more, each picks in turn. */
export function* chooseEdges(battle: Battle, phase: Phase): Flow {
  const { field } = battle;
  const { order, detail } = yield* rollOff(battle, field.order);
  field.order = order;
  battle.say(`First choice of edge: ${bandName(battle, must(order[0], 'a seat'))}.`, detail);
  for (const seat of order) {
    const taken = Object.values(field.edges);
    const free =
      order.length === 2 && taken[0]
        ? [FACING[taken[0]]]
        : (['south', 'north', 'west', 'east'] as const).filter((edge) => !taken.includes(edge));
    const picks = free.map((edge) => ({
      key: edge,
      label: `The ${edge} edge`,
      value: edge,
      about: { at: middleOf(battle, edge) },
    }));
    const prompt = `Which edge will ${bandName(battle, seat)} come in by?`;
    field.edges[seat] = must(yield* pickOne({ seat, topic: 'edge', prompt, order: 'placing' }, picks), 'an edge');
  }
  battle.finish(phase);
  for (const seat of order) muster(battle, seat);
  battle.push(...must(battle.content.battles[field.battle], 'a battle').setUp(battle));
}

/** Where a token, or a marker in the place of one, may go: apart from the others, and well in from the starting edges. */
export function treasureAim(
  scene: Scene,
  fromEdge = TREASURE_FROM_EDGE,
  others: readonly Body[] = scene.field.treasures,
): Aim {
  const starts = Object.values(scene.field.edges);
  return {
    radius: TOKEN_RADIUS,
    zone: {
      box: inset(scene, (edge) => TOKEN_RADIUS + (starts.includes(edge) ? fromEdge * INCH : 0)),
      name: `at least ${fromEdge}″ from every starting edge`,
    },
    ranges: others.map((other) => rangeFrom(other, 'another token', { least: TREASURES_APART })),
  };
}

/** Points on the ground for a seat's token, the best first: near its own edge, and towards the middle of it. */
export function treasureWishes(scene: Scene, seat: Seat, { zone }: Aim): Point[] {
  const { left, top, right, bottom } = zone?.box ?? inset(scene, () => INCH);
  const home = middleOf(scene, edgeOf(scene, seat));
  const points: Point[] = [];
  for (let x = left + 2; x < right; x += (right - left - 4) / 24)
    for (let y = top + 2; y < bottom; y += (bottom - top - 4) / 12) points.push({ x: Math.round(x), y: Math.round(y) });
  // A treasure that nobody has to fight for makes a dull game, so the suggestion is not at the very limit.
  const ideal = along(home, bearing(home, middleOf(scene, FACING[edgeOf(scene, seat)])), 13 * INCH);
  const awkward = (point: Point): number => (scene.board.topAt(point, INCH) ? 6 * INCH : 0);
  return points
    .map((point) => ({ point, cost: distance(point, ideal) + awkward(point) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ point }) => point);
}

export function* placeTreasure(battle: Battle, phase: Placing): Flow {
  const { seat, fromEdge } = phase;
  const aim = treasureAim(battle, fromEdge);
  const prompt = `Place a treasure: 6″ from any other, and ${fromEdge}″ from every starting edge.`;
  const wished = treasureWishes(battle, seat, aim);
  const at = yield* pickPoint(battle, {
    seat,
    topic: 'place-treasure',
    prompt,
    order: 'placing',
    aim,
    label: 'Place it',
    wished,
  });
  battle.finish(phase);
  if (at) layTreasure(battle, at, seat);
  battle.say(at ? `A treasure is placed by ${bandName(battle, seat)}.` : 'There is no room for another treasure.');
}

/** Each seat in turn, `each` times over. */
export function inTurns<Kind extends Phase>({ field }: Scene, each: number, phaseOf: (seat: Seat) => Kind): Kind[] {
  return Array.from({ length: each }, () => field.order.map(phaseOf)).flat();
}

export function treasurePhases(scene: Scene, each: number, fromEdge = TREASURE_FROM_EDGE): Placing[] {
  return inTurns(scene, each, (seat) => ({ kind: 'place-treasure', seat, fromEdge }));
}

/** Spells cast before the game, and then deployment. */
export function arrivals(scene: Scene): Phase[] {
  return ['prepare', 'deploy'].flatMap((kind) => inTurns(scene, 1, (seat) => ({ kind, seat })));
}

/** A first draft of a deployment: a knot round each spellcaster, at the front of the zone and facing the treasure. */
function drawUp(battle: Battle, { seat, depth }: Deploying, figures: readonly Figure[]): void {
  const { field } = battle;
  const home = middleOf(battle, edgeOf(battle, seat));
  const ahead = bearing(home, middleOf(battle, FACING[edgeOf(battle, seat)]));
  const front = along(home, ahead, (depth ?? DEPLOYMENT) * INCH);
  const casters = figures.filter((figure) => battle.isCaster(figure));
  const soldiers = figures.filter((figure) => !battle.isCaster(figure));
  for (const figure of [...soldiers, ...casters]) {
    const index = battle.isCaster(figure) ? casters.indexOf(figure) : soldiers.indexOf(figure);
    const wing = figures.length > 3 ? (index % 2 === 0 ? -5 : 5) : 0;
    const file = battle.isCaster(figure) || figures.length === 1 ? 0 : ([-0.7, 0.7, -2.1, 2.1][(index >> 1) % 4] ?? 0);
    const line = along(front, ahead + Math.PI / 2, (wing + file) * INCH);
    const wish = along(line, ahead, battle.isCaster(figure) ? -2 * INCH : -figure.radius);
    const zone = zoneOf(battle, seat, figure.radius, depth);
    const fitting = (ground: boolean): Figure['at'] | undefined =>
      nearestFit(battle.board, wish, figure.radius, field.figures, (at) => inBox(at, zone) && (!ground || at.z === 0));
    figure.at = must(fitting(true) ?? fitting(false), `room to deploy ${figure.name}`);
    field.figures.push(figure);
  }
  field.reserve = field.reserve.filter((figure) => !figures.includes(figure));
}

export function* deploy(battle: Battle, phase: Deploying): Flow {
  const { seat, depth = DEPLOYMENT } = phase;
  const waiting = battle.field.reserve.filter(({ side }) => side === seat);
  if (waiting.length > 0) {
    drawUp(battle, phase, waiting);
    battle.say(`Deployed: ${bandName(battle, seat)}.`);
    return;
  }
  const points = battle.commandedBy(seat).map(({ id, name, radius }): Choice => {
    const zone = { box: zoneOf(battle, seat, radius, depth), name: `within ${depth}″ of your edge` };
    return {
      key: `place:${id}`,
      label: name,
      action: { type: 'place', figure: id, aim: { radius, placing: id, zone, outOfCombat: { side: seat } } },
    };
  });
  const decision: PickOne<Action> = {
    kind: 'one',
    seat,
    topic: 'deploy',
    prompt: `Deploy within ${depth}″ of your edge: pick a figure and then its place, or keep them as they stand.`,
    options: [{ key: 'done', label: 'Begin', action: { type: 'end' } }],
    points,
    suggested: 'done',
    standing: standing('placing', 'done', true),
  };
  const moved = pointIn(decision, yield* ask(decision));
  const figure = battle.find(moved?.option.action.figure);
  if (!moved || !figure) {
    battle.finish(phase);
    return;
  }
  const path = [figure.at, battle.board.spotAt(moved.point)];
  figure.at = battle.board.spotAt(moved.point);
  battle.emit({ type: 'moved', figure: figure.id, path, how: 'placed' });
}
