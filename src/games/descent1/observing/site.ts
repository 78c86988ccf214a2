import { type Cell, cellAt } from '../../../grid/cell';
import { pointOf, sideOf } from '../../../grid/sketch';
import type { ChartedMap, MapSketch } from '../../observer';
import type { Content } from '../model/cards';
import type { Area } from '../model/state';
import type { Site } from '../quest/file/quest';
import { scriptsOf } from '../quest/library';
import { WALL } from '../rules/board';
import { featuresOf, groundOf } from './watching';

function spacesOf({ corner, rows }: Area): { cell: Cell; letter: string }[] {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((letter, x) => (letter === WALL ? [] : { cell: corner + cellAt(x, y), letter })),
  );
}

function sketchOf(content: Content, { areas, doors }: Site): MapSketch {
  const terrain = new Map(Object.values(content.terrain).map((card) => [card.letter, card]));
  return {
    squares: areas
      .flatMap(({ laid }) => spacesOf(laid))
      .map(({ cell, letter }) => ({ ...pointOf(cell), ground: groundOf(terrain.get(letter)) })),
    doors: doors.flatMap(({ cells, facing }) => cells.map((cell) => sideOf(pointOf(cell), facing))),
    labels: areas.map(({ laid, name }) => ({ text: name, squares: spacesOf(laid).map(({ cell }) => pointOf(cell)) })),
  };
}

/** A map that is laid out in advance: a quest's, or a campaign level's. */
export function chartedSite(content: Content, id: string, site: Site): ChartedMap {
  return { id, name: site.title, features: scriptsOf(site).flatMap(featuresOf), sketch: () => sketchOf(content, site) };
}
