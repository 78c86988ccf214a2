import type { ReactNode } from 'react';
import { ENTRANCE } from '../../../../games/descent2/map/layout';
import { TERRAINS } from '../../../../games/descent2/quest/schema';
import type { Point } from '../../../board/geometry';
import type { Outcome } from '../../../editor/format';
import { type Brush, buildingBrushes, Emblem } from '../../../editor/grid/brushes';
import { Swatch } from '../../../editor/grid/Swatch';
import { boxed, doorway, lastSpace, traced } from '../../../editor/grid/spaces';
import type { GridRules } from '../../../editor/grid/surface';
import { type Fields, listOf, textOf, without } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import { PICTURES } from '../board/Fixtures';
import { DOOR_RULES, GROUND_RULES, titleOf } from '../cards/words';
import { cards } from '../in-use';
import { Face } from './Picture';
import { type Occupant, placesOf, type Survey } from './survey';

const PLACE_COLOUR = '#9fe3ff';

const lay = ({ chart }: Survey, spaces: readonly Point[], change: (meaning: Fields) => Fields): Outcome =>
  chart.paint(spaces.map((space) => [space, change(chart.meaningAt(space))]));

/** A space may belong to several places. */
export function withPlaces(meaning: Fields, places: readonly string[]): Fields {
  const [first, ...more] = new Set(places);
  return first === undefined
    ? without(meaning, ['place'])
    : { ...meaning, place: more.length > 0 ? [first, ...more] : first };
}

const name = (survey: Survey, spaces: readonly Point[], place: string): Outcome =>
  lay(survey, spaces, (meaning) => withPlaces(meaning, [...placesOf(meaning), place]));

/** Marks a place out, and has something start on it. If that is listed already, it gains the spaces. */
function occupantBrush(
  survey: Survey,
  list: Occupant['list'],
  brush: Pick<Brush, 'id' | 'label' | 'hint' | 'picture' | 'asksName'>,
  make: (name: string) => Fields,
): Brush {
  return {
    ...brush,
    footprint: list === 'groups' ? boxed : lastSpace,
    paint(spaces, stroke) {
      const fresh = make(stroke.name);
      const [key = 'tag', id] =
        Object.entries(fresh).find(([field]) => ['monster', 'lieutenant', 'tag'].includes(field)) ?? [];
      const known = survey.occupants.find((occupant) => occupant.list === list && occupant.fields[key] === id);
      const at = textOf(known?.fields.at ?? id);
      const { text, shift } = name(survey, spaces, at);
      const listed = known
        ? withValue(text, [...known.path, 'at'], at)
        : withValue(text, [...survey.chart.notation.path, list], [...listOf(survey.encounter[list]), { ...fresh, at }]);
      return { text: listed, shift, select: stroke.points.at(-1) };
    },
  };
}

export function brushesFor(survey: Survey): GridRules['brushes'] {
  const { chart, layout, occupants } = survey;
  const ground = (
    id: string,
    label: string,
    hint: string,
    picture: ReactNode,
    change: (meaning: Fields) => Fields,
  ): Brush => ({
    id,
    label,
    hint,
    picture,
    footprint: traced,
    paint: (spaces) => lay(survey, spaces, change),
  });
  const door = (kind: 'door' | 'portcullis'): Brush => ({
    id: kind,
    label: titleOf(kind),
    hint: `Click across a corridor, or on a wall between two rooms. ${DOOR_RULES[kind]}`,
    picture: <Emblem icon={kind === 'door' ? 'wooden-door' : 'dungeon-gate'} colour="#c9935a" />,
    footprint: doorway(chart),
    refusal: 'A door is two spaces wide, and needs floor on both sides.',
    paint: (spaces) => lay(survey, spaces, (meaning) => ({ ...meaning, door: kind })),
  });
  const place = (id: string): Brush => ({
    id: `place/${id}`,
    label: id === ENTRANCE ? 'Heroes start' : titleOf(id),
    hint:
      id === ENTRANCE
        ? 'Drag over at least four spaces for the heroes to start on.'
        : 'Drag over more spaces to add them to this place.',
    picture: <Emblem icon={id === ENTRANCE ? 'exit-door' : 'flying-flag'} colour={PLACE_COLOUR} />,
    footprint: boxed,
    paint: (spaces) => name(survey, spaces, id),
  });
  const group = (id: string, label: string, fields: Fields): Brush =>
    occupantBrush(
      survey,
      'groups',
      {
        id: `group/${id}`,
        label,
        hint: 'Drag out the spaces where the overlord places it.',
        picture: <Face fields={fields} />,
      },
      () => fields,
    );
  const figure = (kind: 'ally' | 'object', hint: string): Brush =>
    occupantBrush(
      survey,
      'figures',
      {
        id: kind,
        label: titleOf(kind),
        hint: `Type a name, and click. ${hint}`,
        asksName: kind === 'ally' ? 'villager' : 'idol',
        picture: <Face fields={{ kind }} />,
      },
      (tag) => ({ tag, name: titleOf(tag), kind, health: 8, ...(kind === 'object' && { side: 'overlord' }) }),
    );
  const opens = occupants.filter(({ fields }) => 'open' in fields).length;
  return [
    {
      name: 'Build',
      brushes: [...buildingBrushes(chart, (dabs) => chart.paint(dabs)), door('door'), door('portcullis')],
    },
    {
      name: 'Terrain',
      brushes: [
        ...TERRAINS.map((terrain) =>
          ground(
            terrain,
            titleOf(terrain),
            GROUND_RULES[terrain],
            <Swatch terrain={PICTURES[terrain]} />,
            (meaning) => ({ ...meaning, terrain }),
          ),
        ),
        ground(
          'high',
          'High ground',
          GROUND_RULES['high ground'],
          <Emblem icon="podium-winner" colour="#b9ab90" />,
          (meaning) => ({ ...without(meaning, ['stairs']), high: true }),
        ),
        ground('stairs', 'Stairs', GROUND_RULES.stairs, <Swatch terrain="stairs" />, (meaning) => ({
          ...without(meaning, ['high']),
          stairs: true,
        })),
      ],
    },
    {
      name: 'Things',
      brushes: [
        {
          id: 'search',
          label: 'Search token',
          hint: 'Pick the least party that gets it, and click.',
          picture: <Emblem icon="locked-chest" colour="#8fc4f0" />,
          modes: ['2+', '3+', '4'],
          footprint: lastSpace,
          paint: (spaces, { mode }) =>
            lay(survey, spaces, (meaning) => ({ ...meaning, search: Number.parseInt(mode) })),
        },
        occupantBrush(
          survey,
          'tokens',
          {
            id: 'token',
            label: 'Quest token',
            hint: 'Type a name, and click. An objective can have it used or carried.',
            asksName: 'lever',
            picture: <Emblem icon="flying-flag" colour="#ff8a6e" />,
          },
          (tag) => ({ tag, name: titleOf(tag) }),
        ),
        figure('ally', 'It counts as a hero.'),
        figure('object', 'It can be attacked.'),
      ],
    },
    {
      name: 'Monsters',
      brushes: [
        occupantBrush(
          survey,
          'groups',
          {
            id: 'open',
            label: 'Open group',
            hint: 'Drag out its spaces. The overlord picks its monsters by their traits.',
            asksName: `open-group-${opens + 1}`,
            picture: <Face fields={{}} />,
          },
          (tag) => ({ open: ['building', 'cave', 'dark'], tag }),
        ),
        ...Object.values(cards.breeds).map(({ id, name: label }) => group(id, label, { monster: id })),
        ...Object.entries(cards.lieutenants).map(([id, label]) => group(id, label, { lieutenant: id })),
      ],
    },
    {
      name: 'Places',
      brushes: [
        {
          id: 'place',
          label: 'New place',
          hint: 'Type a name, and drag over the spaces that an objective or a trigger will speak of.',
          picture: <Emblem icon="quill" colour={PLACE_COLOUR} />,
          asksName: `place-${layout.places.size}`,
          footprint: boxed,
          paint: (spaces, stroke) => ({ ...name(survey, spaces, stroke.name), tool: `place/${stroke.name}` }),
        },
        ...[...new Set([ENTRANCE, ...layout.places.keys()])].map(place),
      ],
    },
  ];
}
