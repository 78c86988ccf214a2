import { type BaseSize, type Pose, posesAt } from '../../../grid/base';
import { type Cell, spacesBetween } from '../../../grid/cell';
import type { Barred, PickOne } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { areSame, countWhere, flatMap, mapped, maxBy, minBy, repeat } from '../../../kernel/lists';
import type { Action, Choice } from '../model/actions';
import { OVERLORD, type Spawn } from '../model/overlord';
import type { DungeonMap, Figure, Monster } from '../model/state';
import { choose, questionFor } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { fits, litGlyphs, standingRoom } from '../rules/footing';
import { rankOf } from '../rules/profile';
import type { Scene } from '../rules/scene';
import { type Sight, sightOf, UNSEEN } from '../rules/sight';
import { addMonster, announceMonsters, bred, newMonster } from '../rules/spawn';
import { removeMonster } from '../rules/wounds';
import { heroesInDungeon, stepsToParty } from './advice';

interface Eye {
  fault: string;
  cell: Cell;
  sight: Sight;
}

/** Why no monster can be spawned on a space, if none can. Good for as long as `Scene.occupancy`. */
export function spawnFaults(scene: Scene): (cell: Cell) => string | undefined {
  const { board, state } = scene;
  const watchful = scene.mightHave('watchful');
  const watchers = scene.figures.filter(
    (figure) =>
      figure.at !== null && (figure.kind === 'hero' || (watchful.includes(figure) && scene.has(figure, 'watchful'))),
  );
  const wards = scene.mightHave('wardRadius').filter((figure) => figure.at !== null && scene.has(figure, 'wardRadius'));
  const glyphs = litGlyphs(scene);
  const eyeOf = (name: string, viewer: Figure, cell: Cell): Eye => ({
    fault: `${name} can see that space.`,
    cell,
    sight: sightOf(scene, viewer, { throughMonsters: true }),
  });
  const eyes = mapped(watchers, (viewer) => eyeOf(scene.nameOf(viewer), viewer, viewer.at ?? 0));
  // A watcher's marker sees as a hero standing there would.
  for (const { kind, cell } of state.markers)
    if (kind === 'watcher' && state.heroes[0]) eyes.push(eyeOf('A watcher', state.heroes[0], cell));
  const occupant = scene.occupancy();
  return (cell) => {
    const terrain = board.terrainAt(cell);
    if (board.isHidden(cell)) return 'That area has not been revealed.';
    if (terrain?.blocksMovement || terrain?.sunken || (terrain?.hazard ?? 0) >= 1) return 'There is an obstacle there.';
    if (occupant(cell)) return 'A figure stands there.';
    if (glyphs.includes(cell)) return 'No monster is placed on a lit glyph.';
    for (const ward of wards)
      if (scene.reaches(ward, cell, scene.rank(ward, 'wardRadius'))) return `It is too near ${scene.nameOf(ward)}.`;
    for (const { cell: from, sight, fault } of eyes)
      if (board.mightSee(from, cell) && sight(from, cell) !== UNSEEN) return fault;
    return undefined;
  };
}

function spawnCells(scene: Scene): Cell[] {
  const faultAt = spawnFaults(scene);
  const solid = flatMap(scene.state.familiars, ({ card, at }) =>
    at !== null && scene.content.familiars[card]?.solid ? [at] : [],
  );
  return scene.board.revealed.filter((cell) => !faultAt(cell) && !solid.includes(cell));
}

function posesAmong(scene: Scene, monster: Monster, cells: readonly Cell[]): readonly Pose[] {
  const size = scene.sizeOf(monster);
  if (size === '1x1') return cells;
  const open = new Set(cells);
  return flatMap(cells, (cell) => posesAt(size, cell)).filter(
    (pose) => fits(scene.board, size, pose) && scene.cellsOf(monster, pose).every((cell) => open.has(cell)),
  );
}

/** Where a monster could stand next to any of some spaces. */
export function posesBeside(scene: Scene, monster: Monster, cells: readonly Cell[]): Pose[] {
  const { grid } = scene.board;
  const ring = new Set(cells.flatMap((cell) => grid.neighbours(cell)));
  const near = grid.cells.filter((cell) => cells.some((other) => spacesBetween(cell, other) <= 3));
  return near
    .flatMap((cell) => posesAt(scene.sizeOf(monster), cell))
    .filter(standingRoom(scene, monster))
    .filter((pose) => scene.cellsOf(monster, pose).some((cell) => ring.has(cell)));
}

const isSameFigure = (a: Monster, b: Monster): boolean => a.card === b.card && a.master === b.master;

function figuresLeft(scene: Scene, monster: Monster): number {
  const supply = scene.content.monsters[monster.card]?.figures[Number(monster.master)] ?? 0;
  return supply - scene.state.monsters.filter((other) => isSameFigure(other, monster)).length;
}

function liftable({ state }: Scene, monster: Monster, spared: readonly Figure[] = []): Monster[] {
  const isPlain = (other: Monster): boolean =>
    !(other.name ?? other.title ?? other.tag ?? other.owner ?? other.chest) &&
    !state.heroes.some((hero) => hero.swallowedBy === other.id);
  return state.monsters.filter((other) => isSameFigure(other, monster) && isPlain(other) && !spared.includes(other));
}

/** Steps from a pose to the nearest hero or, with the dungeon empty, to a glyph that one may come back by. */
export function remoteness(scene: Scene, monster: Monster): (pose: Pose) => number {
  const heroes = heroesInDungeon(scene).map(({ at }) => at ?? 0);
  const ways = (heroes.length > 0 ? heroes : litGlyphs(scene)).map((cell) => scene.board.wayTo(cell));
  return (pose) => {
    let least = 999;
    for (const cell of scene.cellsOf(monster, pose)) for (const way of ways) least = Math.min(least, way(cell));
    return least;
  };
}

/** A figure this far from the party is of more use lifted and spawned again. */
const LEFT_BEHIND = 14;

/** Frees a figure if none is left in the box, and says whether there is one now. */
function* findFigure(game: Dungeon, monster: Monster, spared: readonly Monster[]): Flow<boolean> {
  while (figuresLeft(game, monster) <= 0) {
    const others = liftable(game, monster, spared);
    const furthest = maxBy(others, (other) => stepsToParty(game, other));
    const lifts = others.map((other) => ({
      key: `lift:${other.id}`,
      label: `Lift this ${game.nameOf(other)}`,
      action: { type: 'figure', figure: other.id } as const,
      advised: other === furthest && stepsToParty(game, other) > LEFT_BEHIND,
    }));
    const prompt = `No ${game.nameOf(monster)} is left in the box. Lift one off the board?`;
    const skip = { key: 'skip', label: 'Leave it out', action: { type: 'pass' } } as const;
    const { key } = yield* choose<Choice>(game, OVERLORD, { topic: 'lift', prompt, routine: 'placing' }, [
      skip,
      ...lifts,
    ]);
    const lifted = others.find(({ id }) => key === `lift:${id}`);
    if (!lifted) return false;
    game.emit({
      type: 'moved',
      figure: lifted.id,
      from: lifted.at,
      to: null,
      how: 'appear',
      text: `The overlord lifts a ${game.nameOf(lifted)}.`,
    });
    removeMonster(game, lifted);
  }
  return true;
}

export interface Placing {
  poses: readonly Pose[];
  /** Why each other space will not do, to be shown dimmed. */
  faultAt?: (cell: Cell) => string | undefined;
  optional?: boolean;
  /** The suggestion is this many steps from the heroes, as near as may be. */
  standOff?: number;
}

/** Every pose but the legal ones, with the first fault of any space that it covers. */
function refusedPoses(
  scene: Scene,
  monster: Monster,
  legal: readonly Pose[],
  faultAt: (cell: Cell) => string | undefined,
): { pose: Pose; reason: string }[] {
  const size = scene.sizeOf(monster);
  const allowed = new Set(legal);
  return scene.board.grid.cells
    .flatMap((cell) => posesAt(size, cell))
    .filter((pose) => !allowed.has(pose))
    .map((pose) => {
      const faults = fits(scene.board, size, pose) ? scene.cellsOf(monster, pose).map(faultAt) : [];
      return { pose, reason: faults.find(Boolean) ?? 'It does not fit there.' };
    });
}

/** Asks the overlord where a monster goes. The suggestion, which stands where there is no overlord, is the nearest to the heroes. */
export function* choosePose(
  game: Dungeon,
  monster: Monster,
  { poses, faultAt, optional, standOff = 0 }: Placing,
): Flow<Pose | undefined> {
  const steps = remoteness(game, monster);
  const best = minBy(poses, (pose) => Math.abs(steps(pose) - standOff));
  if (best === undefined || !game.state.overlord) return best;
  const { card, master } = monster;
  const choiceOf = (to: Pose): Choice => ({
    key: `spawn:${to}`,
    label: 'Place it here',
    action: { type: 'spawn', card, master, to },
  });
  const barred: Barred<Action>[] =
    faultAt && !game.quiet
      ? refusedPoses(game, monster, poses, faultAt).map(({ pose, reason }) => ({ ...choiceOf(pose), reason }))
      : [];
  const skip = { key: 'skip', label: 'Leave it out', action: { type: 'pass' } } as const;
  const suggested = choiceOf(best).key;
  const asking = {
    topic: 'spawn',
    prompt: `Where does ${monster.name ?? `the ${game.nameOf(monster)}`} go?`,
    routine: 'placing',
  };
  const key = yield* ask<PickOne<Action>>({
    kind: 'one',
    ...questionFor(OVERLORD, asking, suggested),
    options: [...poses.map(choiceOf), ...(optional ? [skip] : [])],
    barred,
    suggested,
  });
  return key === skip.key ? undefined : Number(key.slice('spawn:'.length));
}

function monstersOf(spawns: readonly Spawn[]): Monster[] {
  return flatMap(spawns, ({ monster: card, normal, master }) =>
    [...repeat(true, master), ...repeat(false, normal)].map((isMaster) => newMonster({ card, master: isMaster })),
  );
}

/** Places monsters out of the heroes' sight, as far as the figures and the spaces allow. */
export function* spawn(game: Dungeon, spawns: readonly Spawn[]): Flow {
  const placed: Monster[] = [];
  for (const monster of monstersOf(spawns)) {
    if (!(yield* findFigure(game, monster, placed))) continue;
    const poses = posesAmong(game, monster, spawnCells(game));
    if (poses.length === 0) game.note(`There is nowhere out of sight for a ${game.nameOf(monster)}.`);
    const pose = yield* choosePose(game, monster, { poses, faultAt: spawnFaults(game), optional: true });
    if (pose !== undefined) placed.push(addMonster(game, monster, pose));
  }
  announceMonsters(game, placed);
}

interface Openings {
  key: number[];
  map: DungeonMap;
  cells: Cell[];
  /** Steps from the party to the nearest place for each size of base, if it has one. */
  nearest: Map<BaseSize, number | undefined>;
}

const lately = new WeakMap<Scene, Openings>();

/** Several spawn cards in one hand ask about the same spaces. */
function openingsNow(scene: Scene): Openings {
  const { figures, state } = scene;
  const key = [state.round, state.serial, state.markers.length];
  for (const { at, boons } of figures) key.push(at ?? -1, boons.length);
  const known = lately.get(scene);
  if (known?.map === state.map && areSame(known.key, key)) return known;
  const openings: Openings = { key, map: state.map, cells: spawnCells(scene), nearest: new Map() };
  lately.set(scene, openings);
  return openings;
}

/** What some monsters would be worth, spawned now; nothing, if none has anywhere to go. */
export function spawnWorth(scene: Scene, spawns: readonly Spawn[]): number | undefined {
  const { cells, nearest: bySize } = openingsNow(scene);
  if (cells.length === 0) return undefined;
  const monsters = monstersOf(spawns);
  const stepsFromNearest = (monster: Monster): number | undefined => {
    const size = scene.sizeOf(monster);
    if (!bySize.has(size)) {
      const steps = remoteness(scene, monster);
      const pose = minBy(posesAmong(scene, monster, cells), steps);
      bySize.set(size, pose === undefined ? undefined : steps(pose));
    }
    return bySize.get(size);
  };
  const worthOf = (monster: Monster, index: number, nearest: number): number => {
    const earlier = countWhere(monsters.slice(0, index), (other) => isSameFigure(other, monster));
    const lacking = earlier + 1 - figuresLeft(scene, monster);
    const isSpare = (other: Monster): boolean => stepsToParty(scene, other) > LEFT_BEHIND;
    if (lacking > 0 && lacking > countWhere(liftable(scene, monster), isSpare)) return 0;
    const { speed, dice, wounds, armor } = rankOf(scene.content, bred(scene, monster));
    const range = scene.content.monsters[monster.card]?.type === 'melee' ? 1 : 3;
    const turns = Math.max(1, (nearest + index / 2 - range) / speed);
    return (dice.length * 0.8 + (wounds[0] + 2 * armor) / 6) / (turns > 1 ? 0.4 + turns * 0.8 : 1);
  };
  let total: number | undefined;
  monsters.forEach((monster, index) => {
    const nearest = stepsFromNearest(monster);
    if (nearest !== undefined) total = (total ?? 0) + worthOf(monster, index, nearest);
  });
  return total;
}
