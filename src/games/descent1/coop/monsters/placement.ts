import { type Pose, posesAt } from '../../../../grid/base';
import { type Cell, spacesBetween } from '../../../../grid/cell';
import { type Distances, leastOver, UNREACHABLE } from '../../../../grid/grid';
import { flatMap, maxBy, minBy } from '../../../../kernel/lists';
import type { Monster } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { nearestRoom } from '../../rules/movement';
import { nearestSighting, sightOf } from '../../rules/sight';
import { addMonster } from '../../rules/spawn';

const FIRST_RANGE = 4;
const GAPS = [3, 2, 1];
/** How much deeper than its range a group may spill, when that ring of spaces is full. */
const SPILL = 2;

const ATTEMPTS = GAPS.flatMap((gap) =>
  [true, false].map((inFront) => ({ gap, spill: gap === 1 ? UNREACHABLE : SPILL, inFront })),
);

interface Site {
  pose: Pose;
  range: number;
}

/** One side of the heroes, and the range of the last monster placed there. */
interface Side {
  cells: readonly Cell[];
  last: number | undefined;
}

function rangesFromHeroes(game: Dungeon): Distances {
  const { board, state } = game;
  const heroes = state.heroes.flatMap((hero) => hero.at ?? []);
  const starts =
    heroes.length > 0
      ? heroes
      : state.markers.flatMap((marker) => (marker.kind === 'glyph' && marker.active ? marker.cell : []));
  return board.grid.flood(starts, undefined, (cell) => board.links.get(cell)?.ends);
}

function sitesFor(game: Dungeon, monster: Monster, cells: readonly Cell[], ranges: Distances): Site[] {
  const canStand = standingRoom(game, monster);
  const size = game.sizeOf(monster);
  const sites: Site[] = [];
  for (const cell of cells)
    for (const pose of posesAt(size, cell)) {
      if (!canStand(pose)) continue;
      const base = game.cellsOf(monster, pose);
      if (base.some((under) => (game.board.terrainAt(under)?.hazard ?? 0) >= 1)) continue;
      sites.push({ pose, range: leastOver(base, ranges) });
    }
  return sites;
}

/** Places for as much of a group as fits, nearest to the wanted range first and spread out as far as can be. */
function arrange(
  game: Dungeon,
  group: readonly Monster[],
  sites: readonly Site[],
  least: number,
  most: number,
): Site[] {
  const taken = flatMap(game.state.monsters, (monster) => game.cellsOf(monster));
  let open = sites.filter(({ range }) => range >= least && range <= most);
  const chosen: Site[] = [];
  for (const monster of group) {
    const nearest = minBy(open, ({ range }) => range)?.range;
    const apart = ({ pose }: Site): number => {
      const base = game.cellsOf(monster, pose);
      let least = 99;
      for (const cell of taken) for (const own of base) least = Math.min(least, spacesBetween(own, cell));
      return least;
    };
    const site = maxBy(
      open.filter(({ range }) => range === nearest),
      apart,
    );
    if (!site) break;
    const base = game.cellsOf(monster, site.pose);
    chosen.push(site);
    taken.push(...base);
    open = open.filter(({ pose }) => !game.cellsOf(monster, pose).some((cell) => base.includes(cell)));
  }
  return chosen;
}

/** A Morph monster counts as melee if it can stand at range 4 in sight of a hero. */
function isMelee(game: Dungeon, group: readonly Monster[], cells: readonly Cell[], ranges: Distances): boolean {
  const [monster] = group;
  if (!monster) return false;
  if (!game.has(monster, 'morph')) return game.content.monsters[monster.card]?.type === 'melee';
  const heroes = game.state.heroes.flatMap((hero) => hero.at ?? []);
  const sites = sitesFor(game, monster, cells, ranges).filter(({ range }) => range === FIRST_RANGE);
  const sight = sightOf(game, monster);
  const closesIn = sites.some(({ pose }) => nearestSighting(sight, game.cellsOf(monster, pose), heroes));
  for (const each of group) each.closesIn = closesIn;
  return closesIn;
}

/**
 * Places groups in order, melee ones first: the first at range 4 from the nearest hero, each later one 3 behind
 * the last. Short of room, a group goes to the other side of the heroes; then the gaps shrink; the rest stay away.
 */
export function placeGroups(game: Dungeon, groups: readonly Monster[][], area: number, behind = false): Monster[] {
  const { board } = game;
  const ranges = rangesFromHeroes(game);
  const ahead: Side = { cells: board.cellsIn(area), last: undefined };
  const back: Side = {
    cells: board.grid.cells.filter((cell) => board.areaOf(cell) !== area && ranges(cell) <= 16),
    last: undefined,
  };
  const [front, rear] = behind ? [back, ahead] : [ahead, back];
  const melee = groups.filter((group) => isMelee(game, group, front.cells, ranges));
  const placed: Monster[] = [];
  const unplaced: Monster[] = [];

  for (const group of [...melee, ...groups.filter((each) => !melee.includes(each))]) {
    const [first] = group;
    if (!first) continue;
    const sites = new Map<Side, Site[]>();
    const attempt = (side: Side, gap: number, spill: number): { side: Side; chosen: Site[] } => {
      const wanted = side.last === undefined ? FIRST_RANGE : side.last + gap;
      const there = sites.get(side) ?? sitesFor(game, first, side.cells, ranges);
      sites.set(side, there);
      // The heroes may be far from the area, or shut out of it: then its nearest spaces stand in for range 4.
      const least =
        side === front && side.last === undefined
          ? Math.max(wanted, Math.min(UNREACHABLE, ...there.map(({ range }) => range)))
          : wanted;
      return { side, chosen: arrange(game, group, there, least, least + spill) };
    };
    let best: ReturnType<typeof attempt> | undefined;
    for (const { gap, spill, inFront } of ATTEMPTS) {
      const tried = attempt(inFront ? front : rear, gap, spill);
      if (!best || tried.chosen.length > best.chosen.length) best = tried;
      if (best.chosen.length === group.length) break;
    }
    best?.chosen.forEach((site, index) => placed.push(addMonster(game, group[index] ?? first, site.pose)));
    if (best?.chosen.length) best.side.last = Math.max(...best.chosen.map(({ range }) => range));
    unplaced.push(...group.slice(best?.chosen.length));
  }
  // With no gap left to shrink, any space of the area will do, the furthest first.
  for (const monster of unplaced) {
    const site = maxBy(sitesFor(game, monster, front.cells, ranges), ({ range }) => range);
    if (site && site.range > 1) placed.push(addMonster(game, monster, site.pose));
  }
  return placed;
}

/** Places monsters as close as they fit to a space. */
export function placeAround(game: Dungeon, monsters: readonly Monster[], cell: Cell): Monster[] {
  return monsters.flatMap((monster) => {
    const room = nearestRoom(game, monster, cell);
    return room === undefined ? [] : addMonster(game, monster, room);
  });
}
