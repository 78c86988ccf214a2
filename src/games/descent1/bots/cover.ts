import { type Cell, spacesBetween } from '../../../grid/cell';
import { sumBy } from '../../../kernel/lists';
import { sightOf, UNSEEN } from '../rules/sight';
import type { Outlook } from './outlook';

/** A monster spawned further off than this does not reach the party in the same turn. */
const STRIKING_DISTANCE = 7;

/** For each space, how much of the overlord's room to spawn near the party a hero standing there would take away. */
export function coverOf(outlook: Outlook, around: Cell): (cell: Cell) => number {
  const { scene, hero } = outlook;
  const { board } = scene;
  const others = scene.state.heroes.filter((other) => other !== hero && other.at !== null);
  const ways = [around, ...others.flatMap(({ at, acted }) => (acted ? (at ?? []) : []))].map((cell) =>
    board.wayTo(cell),
  );
  const stepsTo = (cell: Cell): number => Math.min(...ways.map((way) => way(cell)));
  const sight = sightOf(scene, hero, { throughFigures: true });
  const posts = others.flatMap(({ at, acted }) => (acted ? (at ?? []) : []));
  const unseen = board.grid.cells
    .filter(
      (cell) =>
        spacesBetween(cell, around) <= 2 * STRIKING_DISTANCE &&
        stepsTo(cell) <= STRIKING_DISTANCE &&
        board.isOpen(cell),
    )
    .filter((cell) => posts.every((post) => sight(post, cell) === UNSEEN))
    .map((cell) => ({ cell, weight: 1 - stepsTo(cell) / (STRIKING_DISTANCE + 3) }));
  // The last few spaces matter most: one nook is enough for a spawn.
  return (from) => -Math.sqrt(sumBy(unseen, ({ cell, weight }) => (sight(from, cell) === UNSEEN ? weight : 0)));
}
