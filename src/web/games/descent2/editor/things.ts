import { Board } from '../../../../games/descent2/map/board';
import { clustersOf, type Spot } from '../../../../grid/notation';
import type { Point } from '../../../board/geometry';
import type { Outcome } from '../../../editor/format';
import { isSame } from '../../../editor/grid/spaces';
import type { Thing } from '../../../editor/grid/surface';
import { textOf, textsUnder, without } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import { DOOR_RULES, GROUND_RULES } from '../cards/words';
import { withPlaces } from './brushes';
import { cellOfSpace, namesOf, type Occupant, placesOf, type Survey } from './survey';

const FIELDS: Record<Occupant['list'], readonly string[]> = {
  groups: [
    'monster',
    'lieutenant',
    'open',
    'tag',
    'masterTag',
    'at',
    'only',
    'extraHealth',
    'speed',
    'reinforce',
    'unlimited',
    'knockedOut',
  ],
  figures: ['name', 'tag', 'kind', 'side', 'at', 'health', 'defense', 'speed', 'gains'],
  tokens: ['name', 'tag', 'at'],
};

/** Its place goes with it, unless something else speaks of that. */
function removed({ chart, encounter }: Survey, { path, fields }: Occupant): Outcome {
  const place = textOf(fields.at);
  const rules = without(encounter, ['legend']);
  const uses = ['at', 'to', 'place', 'send', 'unlock', 'destroy', 'ignite']
    .flatMap((key) => textsUnder(rules, key))
    .filter((name) => name === place);
  const spaces = uses.length > 1 ? [] : chart.spots.filter((spot) => placesOf(chart.meaningAt(spot)).includes(place));
  const { text, shift } = chart.paint(
    spaces.map((spot) => [
      spot,
      withPlaces(
        chart.meaningAt(spot),
        placesOf(chart.meaningAt(spot)).filter((each) => each !== place),
      ),
    ]),
  );
  return { shift, text: withValue(text, path, undefined) };
}

export function thingAt(survey: Survey, spot: Spot): Thing {
  const { chart, occupants } = survey;
  const space = survey.spaceAt(spot.letter);
  const { terrain, high, stairs, door, search, place } = space;
  const [title = 'Floor', ...more] = namesOf(survey, spot.letter);
  const rules = [
    door && DOOR_RULES[door],
    terrain && GROUND_RULES[terrain],
    high && GROUND_RULES['high ground'],
    stairs && GROUND_RULES.stairs,
  ];
  const lines = [more.join(' · '), ...rules].filter((line): line is string => !!line);
  const isAlone = Object.keys(space).length === 0 || search !== undefined;
  const spaces = (isAlone
    ? undefined
    : clustersOf(chart.drawnWith(spot.letter)).find((cluster) => cluster.some((each) => isSame(each, spot)))) ?? [spot];
  const occupant = occupants.find(({ fields }) => placesOf(space).includes(textOf(fields.at)));
  const change = (value: unknown): Outcome => ({
    ...chart.draft,
    text: withValue(chart.draft.text, occupant?.path ?? [], value),
  });
  return {
    title,
    lines,
    spaces,
    fields: [...(door ? ['door', 'locked', 'open'] : ['terrain', 'high', 'stairs', 'search']), 'place'],
    ...((door ?? search ?? place) !== undefined && {
      leaves: without(space, ['door', 'locked', 'open', 'search', 'place']),
    }),
    ...(occupant && {
      own: {
        form: { path: occupant.path, value: occupant.fields, fields: FIELDS[occupant.list], change },
        remove: () => removed(survey, occupant),
      },
    }),
  };
}

/** The rules' own sight, with the doors as they start. Allies and objects block it; monsters are not placed until play. */
export function sightFrom({ layout, occupants }: Survey, from: Point): (to: Point) => number | undefined {
  const board = new Board(
    layout,
    layout.doors.filter(({ open }) => !open),
  );
  const eye = cellOfSpace(from);
  const taken = occupants.flatMap(({ list, fields }) =>
    list === 'figures' ? (layout.places.get(textOf(fields.at)) ?? []) : [],
  );
  const blocks = (cell: number): boolean =>
    cell === eye || board.isObstacle(cell) || (taken.includes(cell) && board.terrainAt(cell) !== 'pit');
  return (to) => {
    const cell = cellOfSpace(to);
    if (!board.isFloor(eye) || !board.isFloor(cell)) return undefined;
    const isSeen = board.near.touches(eye, cell) || (board.terrainAt(eye) !== 'pit' && board.sees(eye, cell, blocks));
    return isSeen ? board.distance(eye, cell) : undefined;
  };
}
