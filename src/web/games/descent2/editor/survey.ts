import { type Layout, layoutOf, MARGIN, PLAIN_LEGEND } from '../../../../games/descent2/map/layout';
import { type Space, space as spaceSchema } from '../../../../games/descent2/quest/schema';
import { type Cell, cellAt, xOf, yOf } from '../../../../grid/cell';
import type { Point } from '../../../board/geometry';
import type { Draft } from '../../../editor/format';
import { Chart } from '../../../editor/grid/chart';
import { isShown } from '../../../editor/grid/surface';
import { type Fields, fieldsOf, listOf, type Path, textOf, valueAt } from '../../../editor/text/data';
import { titleOf } from '../cards/words';
import { cards } from '../in-use';

/** A group, figure or token, which starts on a place. */
export interface Occupant {
  list: 'groups' | 'figures' | 'tokens';
  path: Path;
  fields: Fields;
  name: string;
}

/** One encounter's map as the game's own reader has it, whatever its faults. */
export interface Survey {
  chart: Chart;
  encounter: Fields;
  layout: Layout;
  occupants: readonly Occupant[];
  spaceAt(letter: string): Space;
}

export const cellOfSpace = ({ x, y }: Point): Cell => cellAt(x + MARGIN, y + MARGIN);
export const spaceOfCell = (cell: Cell): Point => ({ x: xOf(cell) - MARGIN, y: yOf(cell) - MARGIN });

export const placesOf = ({ place }: Fields): string[] => [place ?? []].flat().map(textOf);

export function groupName({ monster, lieutenant, tag }: Fields): string {
  const name = cards.breeds[textOf(monster)]?.name ?? cards.lieutenants[textOf(lieutenant)];
  return typeof name === 'string' ? name : titleOf(textOf(tag ?? monster ?? lieutenant) || 'open group');
}

export function surveyOf(draft: Draft, part: number): Survey {
  const path = ['encounters', part];
  const chart = new Chart(draft, { path, standard: PLAIN_LEGEND, special: '' });
  const encounter = fieldsOf(valueAt(draft.data, path));
  const legend = Object.fromEntries(
    Object.entries(chart.legend).map(([letter, entry]) => [letter, spaceSchema.safeParse(entry).data ?? {}]),
  );
  const map = chart.rows.map((row, y) => row.filter((_, x) => isShown({ x, y })).join('')).join('\n');
  const occupants = (['groups', 'figures', 'tokens'] as const).flatMap((list) =>
    listOf(encounter[list])
      .map(fieldsOf)
      .map((fields, index) => ({
        list,
        fields,
        path: [...path, list, index],
        name: list === 'groups' ? groupName(fields) : textOf(fields.name),
      })),
  );
  return {
    chart,
    encounter,
    layout: layoutOf(map, legend),
    occupants,
    spaceAt: (letter) => legend[letter] ?? PLAIN_LEGEND[letter] ?? {},
  };
}

/** All that a character stands for, in a few words each. */
export function namesOf(survey: Survey, letter: string): string[] {
  const space = survey.spaceAt(letter);
  const { terrain, high, stairs, door, locked, open, search } = space;
  const places = placesOf(space);
  return [
    ...survey.occupants.flatMap(({ fields, name }) => (places.includes(textOf(fields.at)) ? name : [])),
    door && titleOf([locked && 'locked', open && 'open', door].filter(Boolean).join(' ')),
    search && `Search token, for ${search} or more heroes`,
    terrain && titleOf(terrain),
    high && 'High ground',
    stairs && 'Stairs',
    ...places.map((place) => `The place “${titleOf(place)}”`),
  ].filter((name): name is string => typeof name === 'string');
}
