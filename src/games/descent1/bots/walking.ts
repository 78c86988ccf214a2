import type { Cell } from '../../../grid/cell';
import { minBy } from '../../../kernel/lists';
import type { Hero } from '../model/state';
import { speedOf } from '../rules/stats';
import { doorAim, nearestGlyph, objectiveAim } from './aims';
import { dangerAt, quarryOf } from './fighting';
import { healingOf, worthOfTown } from './kit';
import type { Outlook } from './outlook';

const FINALISTS = 10;

export function escapeRoute(outlook: Outlook): boolean {
  const { scene, hero } = outlook;
  const glyph = nearestGlyph(outlook, hero.at ?? 0);
  return !!glyph && glyph.steps <= 2 * speedOf(scene, hero) + hero.fatigue - 1 && worthOfTown(scene, hero) >= 3;
}

interface Gait {
  keepBack?: number;
  /** The most fatigue to spend. */
  hurry?: number;
  /** What else a space is good for, in steps. It is asked only of those that are nearly the best. */
  merit?: (cell: Cell) => number;
}

export function stepToward(
  outlook: Outlook,
  cell: Cell,
  { keepBack = 0, hurry = 0, merit }: Gait = {},
): string | undefined {
  const { hero } = outlook;
  const way = outlook.wayTo(cell);
  const gap = (from: Cell): number => Math.max(way(from), keepBack) + 2 * outlook.crushAt(from);
  const shy = outlook.woundsLeft <= 4 ? 6 : 2;
  const moves = outlook
    .optionsOf('move')
    .filter(({ action }) => action.price.fatigue <= hurry && action.price.risk < outlook.woundsLeft);
  const score = ({ action: { to, price } }: (typeof moves)[number]): number =>
    gap(to) + price.risk * shy + price.movement * 0.01 + price.fatigue * 0.5;
  const least = Math.min(gap(hero.at ?? 0), ...moves.map(score));
  const finalists = moves
    .filter((move) => score(move) <= least + (merit ? 1.5 : 0))
    .sort((a, b) => score(a) - score(b));
  const total = (move: (typeof moves)[number]): number => score(move) - (merit?.(move.action.to) ?? 0);
  const best = minBy(finalists.slice(0, FINALISTS), total);
  if (best && total(best) < gap(hero.at ?? 0) - (merit?.(hero.at ?? 0) ?? 0)) return best.key;
  // Where only a hazard leads on, it has to be crossed.
  const bold =
    outlook.turn.trail.length === 1 &&
    gap(hero.at ?? 0) > keepBack + 3 &&
    minBy(moves, ({ action }) => gap(action.to) + action.price.risk / 2);
  if (bold && gap(bold.action.to) < gap(hero.at ?? 0)) return bold.key;
  return outlook.optionsOf('door').find(({ action }) => action.open && isInTheWay(outlook, action.door, cell))?.key;
}

function isInTheWay(outlook: Outlook, id: string, cell: Cell): boolean {
  const door = outlook.scene.state.map.doors.find((each) => each.id === id);
  return (
    !!door && !door.unexplored && outlook.wayTo(cell)(door.cells[0]) <= outlook.wayTo(cell)(outlook.hero.at ?? 0) + 1
  );
}

export function fallBack(outlook: Outlook): string | undefined {
  const here = outlook.hero.at ?? 0;
  const town = worthOfTown(outlook.scene, outlook.hero) >= 3 && outlook.offered('to-town');
  if (town) return town;
  const danger = ({ action: { to, price } }: ReturnType<typeof outlook.optionsOf<'move'>>[number]): number =>
    dangerAt(outlook, to) + price.risk * 2 + price.fatigue * 0.4;
  const best =
    outlook.turn.spent.movement < speedOf(outlook.scene, outlook.hero)
      ? minBy(outlook.optionsOf('move'), danger)
      : undefined;
  return best && danger(best) < dangerAt(outlook, here) - 0.2 ? best.key : undefined;
}

export function leaveTown(outlook: Outlook): string | undefined {
  const { scene, hero, turn } = outlook;
  const hasShopped = turn.notes.includes('shopped');
  const shop = !hasShopped && worthOfTown(scene, hero) >= 2 && outlook.offered('shop');
  if (shop) return shop;
  const objective = objectiveAim(outlook);
  const isOut = ({ id }: Hero): boolean => scene.state.story.leftBy[id] === objective?.cell;
  const others = isOut(hero) && !scene.state.heroes.every(isOut);
  if ((objective?.to === 'leave' && others) || (outlook.woundsLeft <= 5 && healingOf(hero) > 0 && hero.wounds >= 3))
    return undefined;
  const foe = quarryOf(outlook).find(({ leader }) => leader);
  const front = objective?.cell ?? (foe && scene.cellsOf(foe)[0]) ?? doorAim(outlook)?.cell;
  const way = outlook.wayTo(front ?? 0);
  return minBy(
    outlook.optionsOf('from-town'),
    ({ action }) =>
      way(action.cell) +
      3 * (scene.board.terrainAt(action.cell)?.hazard ?? 0) +
      (scene.state.overlord ? (8 * dangerAt(outlook, action.cell)) / outlook.woundsLeft : 0),
  )?.key;
}
