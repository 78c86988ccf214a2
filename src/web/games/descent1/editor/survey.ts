import type { z } from 'zod';
import type { Content } from '../../../../games/descent1/model/cards';
import { CORNER, type Plan, planOf } from '../../../../games/descent1/quest/file/plan';
import type { AreaText } from '../../../../games/descent1/quest/file/quest';
import { spacesOf } from '../../../../games/descent1/rules/board';
import { type Drawing, readDrawing } from '../../../../games/descent1/script/drawing';
import { type LegendEntry, SETTINGS } from '../../../../games/descent1/script/legend';
import { type Cell, xOf, yOf } from '../../../../grid/cell';
import type { Locator } from '../../../../script/read';
import type { Point } from '../../../board/geometry';
import type { Chart } from '../../../editor/grid/chart';
import { isShown } from '../../../editor/grid/surface';
import { type Fields, fieldsOf, textOf, valueAt } from '../../../editor/text/data';

/** What sets a quest, a room and a level apart. */
export interface Dialect {
  kind: 'quest' | 'room' | 'level';
  content: Content;
  schema: z.ZodType;
  legend: z.ZodType<LegendEntry>;
  trigger: z.ZodType;
  standard(data: Fields): Record<string, LegendEntry>;
}

/** A map as the game's own reader cuts it up, whatever its faults. */
export interface Survey {
  dialect: Dialect;
  chart: Chart;
  drawing: Drawing;
  plan: Plan;
  /** The id of the area that a space is in. It is empty for none. */
  areaAt(space: Point): string;
}

export const spaceOf = (cell: Cell): Point => ({ x: xOf(cell) - xOf(CORNER), y: yOf(cell) - yOf(CORNER) });

const NOWHERE = { line: 1, column: 1, message: '' };
const SILENT: Locator = { at: () => NOWHERE, inBlock: () => NOWHERE };

const settingOf = (fields: unknown): AreaText['setting'] => SETTINGS.find((each) => each === fieldsOf(fields).setting);

/** A faulty field is left out, so that a monster does not vanish while its name is being typed. */
function soundPartOf(schema: Dialect['legend'], entry: unknown): LegendEntry {
  const sound = Object.entries(fieldsOf(entry)).map(([key, value]) => schema.safeParse({ [key]: value }).data);
  return Object.assign({}, ...sound) as LegendEntry;
}

export function surveyOf(dialect: Dialect, chart: Chart): Survey {
  const { content, kind } = dialect;
  const { data } = chart.draft;
  const legend = Object.fromEntries(
    Object.entries(chart.legend).map(([letter, entry]) => [letter, soundPartOf(dialect.legend, entry)]),
  );
  const map = chart.rows.map((row, y) => row.filter((_, x) => isShown({ x, y })).join('')).join('\n');
  const drawing = readDrawing(
    content,
    { map, legend },
    { longestSide: Infinity, standard: dialect.standard(data), reserved: '' },
    SILENT,
    [],
  );
  const ids = [
    ...Object.keys(fieldsOf(data.areas)),
    ...drawing.spots.flatMap(({ letter }) => drawing.meanings[letter]?.area ?? []),
    '',
  ];
  const areas = Object.fromEntries(
    ids.map((id): [string, AreaText] => {
      const area = valueAt(data, ['areas', id]);
      return [id, { name: textOf(fieldsOf(area).name), setting: settingOf(area) }];
    }),
  );
  const file = { id: '', areas, setting: settingOf(data), rubbleIsWall: data.rubbleIsWall === true };
  const whole = planOf(content, file, drawing, () => undefined, kind === 'level');
  const byPlace = new Map(
    whole.areas.flatMap(({ id, laid }) =>
      spacesOf(laid).map(({ cell }) => [JSON.stringify(spaceOf(cell)), id] as const),
    ),
  );
  return { dialect, chart, drawing, plan: whole, areaAt: ({ x, y }) => byPlace.get(JSON.stringify({ x, y })) ?? '' };
}
