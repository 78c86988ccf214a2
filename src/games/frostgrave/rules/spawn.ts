import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import { nearestFit } from '../geometry/placing';
import { INCH, type Point, type Spot, touching } from '../geometry/point';
import type { Edge, Figure, Gear } from '../model/state';
import { type Item, STATS, type Stats } from '../model/warband';
import { armsOf, barrelsOf, wornBy } from './arms';
import { pickAtRandom } from './asking';
import type { Battle } from './battle';
import { rollOnTable, rowFor } from './dice';
import type { Scene } from './scene';
import { statOf } from './stats';

const BASE = INCH / 2;
const LARGE_BASE = 75;

export const EDGES: readonly Edge[] = ['north', 'south', 'west', 'east'];

export function radiusOf(scene: Scene, profile: string): number {
  const traits = scene.profileOf({ profile }).traits ?? [];
  return traits.some((id) => scene.effect(id).tags?.includes('large')) ? LARGE_BASE : BASE;
}

/** Gives a figure an item, loaded if it is a weapon that must be. */
export function equip(scene: Scene, { gear: carried }: Pick<Figure, 'gear'>, item: Item, issued = false): Gear {
  let key = item.id;
  for (let copy = 2; carried.some((other) => other.key === key); copy++) key = `${item.id}-${copy}`;
  const gear: Gear = {
    ...item,
    key,
    ...(item.upgrades && { upgrades: [...item.upgrades] }),
    ...(item.arrows && { arrows: [...item.arrows] }),
  };
  if (issued) gear.issued = true;
  if (scene.gearCard(gear).missile?.reloads) gear.loaded = barrelsOf(scene, gear);
  carried.push(gear);
  return gear;
}

/** A soldier's profile includes his standard gear. It is taken out here, so that losing the gear loses its bonus. */
function withoutGear(scene: Scene, figure: Pick<Figure, 'gear' | 'marks' | 'profile'>, stats: Stats): Stats {
  const bare = { ...stats };
  for (const gear of wornBy(scene, figure))
    for (const stat of STATS) bare[stat] -= scene.gearCard(gear).gives?.[stat] ?? 0;
  if (figure.gear.length > 0) bare.fight -= armsOf(scene, figure).fight;
  return bare;
}

export interface Recruit extends Partial<Pick<Figure, 'name' | 'role' | 'member' | 'stats' | 'spells' | 'marks'>> {
  /** The warband that it belongs to and that commands it. */
  seat?: Seat | null;
  items?: readonly Item[];
}

/** A figure at full Health, not yet on the table. */
export function newFigure(
  battle: Battle,
  profile: string,
  { seat = null, items = [], stats, ...rest }: Recruit = {},
): Figure {
  const card = battle.profileOf({ profile });
  const namesakes = [...battle.figures, ...battle.field.reserve].filter((other) => other.profile === profile);
  let name = card.name;
  for (let copy = 2; namesakes.some((other) => other.name === name); copy++) name = `${card.name} ${copy}`;
  const figure: Figure = {
    id: battle.newId('f'),
    name,
    profile,
    role: card.kind === 'soldier' ? 'soldier' : 'creature',
    band: seat,
    side: seat,
    at: { x: 0, y: 0, z: 0 },
    radius: radiusOf(battle, profile),
    stats: card.stats,
    health: 0,
    gear: [],
    marks: [],
    activated: false,
    kills: [],
    ...rest,
  };
  for (const id of card.gear ?? []) equip(battle, figure, { id }, true);
  figure.stats = withoutGear(battle, figure, stats ?? card.stats);
  for (const item of items) equip(battle, figure, item);
  figure.health = Math.max(1, statOf(battle, figure, 'health'));
  return figure;
}

/** Puts a new figure on the table, as near to a point as it fits without being in combat. */
export function spawn(battle: Battle, profile: string, near: Point, recruit?: Recruit): Figure {
  const figure = newFigure(battle, profile, recruit);
  const { radius } = figure;
  const isClear = (at: Spot): boolean => !battle.enemiesOf(figure).some((enemy) => touching(enemy, { at, radius }));
  const centre = battle.board.keptOn(near, radius);
  const inTheWay = [...battle.figures, ...battle.gathered('obstacles', figure)];
  figure.at = must(nearestFit(battle.board, centre, radius, inTheWay, isClear), 'room on the table');
  battle.figures.push(figure);
  battle.emit({ type: 'appeared', figure: figure.id }, `${figure.name} appears.`);
  return figure;
}

export function middleOf({ field: { terrain } }: Scene, edge: Edge): Point {
  const { width, depth } = terrain;
  const [x, y] = { north: [0.5, 0], south: [0.5, 1], west: [0, 0.5], east: [1, 0.5] }[edge];
  return { x: Math.round(width * (x ?? 0)), y: Math.round(depth * (y ?? 0)) };
}

/** One result of the random encounter table. */
export function* rollCreatures(battle: Battle): Flow<readonly string[]> {
  const { rows } = rowFor(battle.content.encounters, yield* rollOnTable(battle, 'Encounter level'));
  return must(rows[(yield* rollOnTable(battle, 'Encounter')) - 1], 'an encounter');
}

/** A random encounter, which comes on at the middle of a random edge. */
export function* encounter(battle: Battle): Flow {
  const profiles = yield* rollCreatures(battle);
  const { id: edge } = yield* pickAtRandom(
    'edge',
    EDGES.map((id) => ({ id })),
  );
  battle.say(`Something comes in from the ${edge}.`);
  for (const profile of profiles) spawn(battle, profile, middleOf(battle, edge));
}
