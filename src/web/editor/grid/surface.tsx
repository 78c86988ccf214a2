import type { ReactNode } from 'react';
import type { Spot } from '../../../grid/notation';
import { CELL, grown, middleOf, type Point } from '../../board/geometry';
import { SightLine } from '../../board/highlights';
import type { Outcome, Selection, Surface } from '../format';
import { SightField } from '../map/marks';
import { areEqual, type Fields, fieldsOf, startsWith, without } from '../text/data';
import { type Brush, type Painter, toolOf } from './brushes';
import { type Chart, FLOOR, type Ink } from './chart';
import { Frame, isSame } from './spaces';

/** What lies on a space, and all the spaces that it covers. */
export interface Thing {
  title: string;
  lines: readonly string[];
  spaces: readonly Spot[];
  /** The legend's fields that it may be given. With none, it has no form. */
  fields: readonly string[];
  /** Where it can be dragged: the part of its meaning that stays behind. */
  leaves?: Fields;
  /** For a thing that is described outside the legend. */
  own?: Pick<Selection, 'form' | 'remove'>;
  /** The spaces that it would cover with another meaning, if they are not its own. */
  footprint?: (meaning: Fields) => readonly Point[] | undefined;
  /** Fills in what follows from a change to its meaning. */
  complete?: (meaning: Fields) => Fields;
}

/** What a rule set knows of a drawn map. */
export interface GridRules {
  picture: ReactNode;
  brushes: readonly { name: string; brushes: readonly Brush[] }[];
  paint: Painter;
  thingAt(spot: Spot): Thing;
  /** The range from one space to each other, where it can be seen. */
  sight(from: Point): (to: Point) => number | undefined;
  /** Mends whatever else must follow from a new meaning. */
  settle?(outcome: Outcome): Outcome;
}

/** No map of any format is wider. */
const FURTHEST = 140;

export const isShown = ({ x, y }: Point): boolean => x < FURTHEST && y < FURTHEST;

function selectionOf(chart: Chart, frame: Frame, rules: GridRules, spot: Spot): Selection {
  const { title, lines, spaces, fields, leaves, complete, footprint, own } = rules.thingAt(spot);
  const all = chart.drawnWith(spot.letter);
  const box = frame.boxOf(spaces);
  const lifted = spaces.map((space) => [space, leaves ?? FLOOR] as const);
  const isOwn = (space: Point): boolean => spaces.some((each) => isSame(each, space));

  /** Lifts it off its ground, and sets it down on whatever ground the new spaces share. */
  function setDown(landing: readonly Point[], meaning: Fields): Outcome {
    const isFree = (space: Point): boolean =>
      isOwn(space) || (chart.isFloor(space) && !rules.thingAt({ ...space, letter: chart.letterAt(space) }).leaves);
    if (!landing.every(isFree)) throw new Error('There is no room for it there.');
    const [first = {}, ...others] = landing.map((space) => (isOwn(space) ? (leaves ?? {}) : chart.meaningAt(space)));
    const ground = Object.entries(first).filter(([key, value]) => others.every((other) => areEqual(other[key], value)));
    const landed = { ...Object.fromEntries(ground), ...without(meaning, Object.keys(leaves ?? {})) };
    const keepsLetter = chart.notation.special.includes(spot.letter) || areEqual(landed, chart.meaningOf(spot.letter));
    const vacated = lifted.filter(([space]) => !landing.some((each) => isSame(each, space)));
    const outcome = rules.paint([
      ...vacated,
      ...landing.map((space): [Point, Ink] => [space, keepsLetter ? spot.letter : landed]),
    ]);
    return { ...outcome, select: middleOf(frame.boxOf(landing.slice(0, 1))) };
  }
  const move = (by: Point): Outcome =>
    setDown(
      spaces.map(({ x, y }) => ({ x: x + Math.round(by.x / CELL), y: y + Math.round(by.y / CELL) })),
      chart.meaningOf(spot.letter),
    );
  function change(value: unknown, everywhere: boolean): Outcome {
    const meaning = complete?.(fieldsOf(value)) ?? fieldsOf(value);
    const resized = footprint?.(meaning);
    if (resized) return setDown(resized, meaning);
    const outcome = chart.redefine(everywhere ? all : spaces, meaning);
    return rules.settle?.(outcome) ?? outcome;
  }
  return {
    title,
    lines,
    box,
    ...(fields.length > 0 && {
      form: {
        path: [...chart.notation.path, 'legend', spot.letter],
        value: chart.meaningOf(spot.letter),
        fields,
        change,
      },
    }),
    ...(spot.letter in chart.legend && !own && { alike: Math.ceil(all.length / spaces.length) }),
    ...(leaves && { move }),
    ...(spot.letter !== FLOOR && { remove: () => chart.paint(lifted) }),
    ...own,
  };
}

export function gridSurface(chart: Chart, rules: GridRules): Surface {
  const frame = new Frame(chart.draft.shift);
  const { path } = chart.notation;
  const { left, top, right, bottom } = chart.box;
  const spotAt = (point: Point): Spot | undefined => {
    const space = frame.spaceAt(point);
    return chart.isFloor(space) ? { ...space, letter: chart.letterAt(space) } : undefined;
  };
  return {
    extent: grown(
      frame.boxOf([
        { x: left, y: top },
        { x: Math.min(right, FURTHEST), y: Math.min(bottom, FURTHEST) },
      ]),
      1.5 * CELL,
    ),
    picture: rules.picture,
    tools: rules.brushes.map(({ name, brushes }) => ({ name, tools: brushes.map((brush) => toolOf(chart, brush)) })),
    pick(point) {
      const spot = spotAt(point);
      return spot && selectionOf(chart, frame, rules, spot);
    },
    sight(point) {
      const from = spotAt(point);
      if (!from) return undefined;
      const rangeTo = rules.sight(from);
      const seen = chart.spots.filter((spot) => isShown(spot) && !isSame(spot, from) && rangeTo(spot) !== undefined);
      const eye = frame.boxOf([from]);
      return {
        picture: <SightField from={frame.cellOf(from)} seen={seen.map(frame.cellOf)} />,
        toward(other) {
          const to = spotAt(other);
          const range = to && rangeTo(to);
          if (!to || isSame(to, from)) return { text: `${seen.length} spaces are in sight.`, picture: null };
          if (range === undefined) return { text: 'No line of sight.', picture: null };
          return { text: `In sight, at range ${range}.`, picture: <SightLine from={eye} to={frame.boxOf([to])} /> };
        },
      };
    },
    boxOfFault({ path: at, spot }) {
      if (spot && startsWith(at, [...path, 'map'])) return isShown(spot) ? frame.boxOf([spot]) : undefined;
      const [first] = startsWith(at, [...path, 'legend']) ? chart.drawnWith(String(at[path.length + 1])) : [];
      return first && frame.boxOf(rules.thingAt(first).spaces);
    },
  };
}
