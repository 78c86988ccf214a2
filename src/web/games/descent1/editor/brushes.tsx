import type { ReactNode } from 'react';
import { DUNGEON_MARKS, OUTDOOR_MARKS } from '../../../../games/descent1/campaign/levels/level';
import type { MonsterCard, TerrainCard } from '../../../../games/descent1/model/cards';
import { RUNES, type Rune, TIERS } from '../../../../games/descent1/model/keywords';
import type { Marker } from '../../../../games/descent1/model/state';
import { HEADINGS, layableTerrain } from '../../../../games/descent1/script/legend';
import { extentOf, isOblong } from '../../../../grid/base';
import { clustersOf } from '../../../../grid/notation';
import { unique } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import type { IconName } from '../../../art/icon-names';
import { distanceBetween, type Point } from '../../../board/geometry';
import { humanised } from '../../../editor/form/vocabulary';
import type { Outcome } from '../../../editor/format';
import { type Brush, buildingBrushes, Emblem } from '../../../editor/grid/brushes';
import { FLOOR } from '../../../editor/grid/chart';
import { Swatch } from '../../../editor/grid/Swatch';
import { block, boxed, doorway, endsOf, type Footprint, lastSpace, traced } from '../../../editor/grid/spaces';
import type { GridRules } from '../../../editor/grid/surface';
import { areEqual, type Fields, fieldsOf } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import { Picture as MarkerPicture } from '../board/Markers';
import { RUNE_LOOKS } from '../board/runes';
import { AreaLabel, MonsterFace } from './Picture';
import { beneath, type Dab, paint } from './painting';
import type { Survey } from './survey';
import { FIXTURES, MARK_NAMES, OCCUPANT } from './things';

const MARK_COLOUR = '#9fe3ff';
const MARK_ICONS: Readonly<Record<string, IconName>> = {
  portal: 'magic-portal',
  clear: 'shield',
  avatar: 'crowned-skull',
  bedroll: 'night-sleep',
  'dead-end': 'broken-wall',
  exit: 'direction-signs',
  glyph: 'rune-stone',
};

/** Lays one thing on all of some spaces, over the ground that they have in common. */
function place(survey: Survey, spaces: readonly Point[], thing: Fields, avoid?: readonly string[]): Outcome {
  const [first = {}, ...others] = spaces.map((space) => beneath(survey, space, [...OCCUPANT, ...FIXTURES]));
  const blocks = (value: unknown): boolean => survey.dialect.content.terrain[String(value)]?.blocksMovement === true;
  const shared = Object.entries(first).filter(
    ([key, value]) => others.every((other) => areEqual(other[key], value)) && !(key === 'terrain' && blocks(value)),
  );
  const ink = { ...thing, ...Object.fromEntries(shared), ...thing };
  return paint(
    survey,
    spaces.map((space) => [space, ink]),
    avoid,
  );
}

/** Sets one field of each space, under whatever stands there. What covers several spaces is left as it is. */
function underlay(survey: Survey, spaces: readonly Point[], fields: Fields, avoid?: readonly string[]): Outcome {
  const { chart, dialect } = survey;
  const isFixed = (space: Point): boolean => {
    const { monster, door, boulder, crushingWall } = survey.drawing.meanings[chart.letterAt(space)] ?? {};
    const isLarge = (dialect.content.monsters[monster ?? '']?.size ?? '1x1') !== '1x1';
    return (
      isLarge ||
      (door ?? boulder ?? crushingWall) !== undefined ||
      chart.notation.special.includes(chart.letterAt(space))
    );
  };
  const dabs = spaces
    .filter((space) => !isFixed(space))
    .map((space): Dab => [space, { ...beneath(survey, space, []), ...fields }]);
  return paint(survey, dabs, avoid);
}

/** There is one of it, so the old one goes. */
function moveLetter(survey: Survey, spaces: readonly Point[], letter: string): Outcome {
  const old = survey.chart
    .drawnWith(letter)
    .filter((spot) => !spaces.some((space) => distanceBetween(space, spot) === 0));
  return paint(survey, [...old.map((spot): Dab => [spot, FLOOR]), ...spaces.map((space): Dab => [space, letter])]);
}

function terrainBrush(survey: Survey, { id, name, text }: TerrainCard): Brush {
  const { chart, drawing } = survey;
  const isLink = id === 'stairs' || id === 'gateway';
  // A character has two ends, so a third starts a pair of its own.
  const paired = (spaces: readonly Point[]): string[] =>
    Object.keys(drawing.meanings).filter((letter) => {
      const own = drawing.meanings[letter]?.terrain === id ? chart.drawnWith(letter) : [];
      return (
        clustersOf(own).length >= 2 && !own.some((spot) => spaces.some((space) => distanceBetween(spot, space) <= 1))
      );
    });
  return {
    id: `terrain/${id}`,
    label: name,
    hint: isLink ? `${text} Draw both ends.` : text,
    picture: <Swatch terrain={id} />,
    footprint: traced,
    paint: (spaces) => underlay(survey, spaces, { terrain: id }, isLink ? paired(spaces) : []),
  };
}

function monsterBrush(survey: Survey, { id, name, size }: MonsterCard): Brush {
  const { width, height } = extentOf(size, 0);
  return {
    id: `monster/${id}`,
    label: name,
    hint: `Click to place one${isOblong(size) ? ', or drag down to turn it' : ''}. Name it in the Selected tab.`,
    picture: <MonsterFace content={survey.dialect.content} entry={{ monster: id }} reach={{ x: 32, y: 32 }} />,
    modes: ['Normal', 'Master'],
    footprint: block(height, width),
    paint(spaces, { mode, points }) {
      // Two oblong bases with one character, side by side, could be read either way round.
      const beside = survey.chart.spots.filter(
        (spot) => isOblong(size) && spaces.some((space) => distanceBetween(space, spot) === 1),
      );
      const avoid = beside.flatMap(({ letter }) => (survey.chart.meaningOf(letter).monster === id ? letter : []));
      const outcome = place(survey, spaces, { monster: id, ...(mode === 'Master' && { master: true }) }, avoid);
      return { ...outcome, select: isOblong(size) ? points[0] : points.at(-1) };
    },
  };
}

function doorBrushes(survey: Survey): Brush[] {
  const { chart, dialect } = survey;
  const onEdge: Footprint = (stroke, frame) => {
    const { left, right, top, bottom } = chart.box;
    const { x, y } = frame.spaceAt(endsOf(stroke)[1]);
    const isLevel = Math.min(y - top, bottom - y) <= Math.min(x - left, right - x);
    const first = isLevel ? { x: Math.min(x, right - 1), y } : { x, y: Math.min(y, bottom - 1) };
    return [first, isLevel ? { ...first, x: first.x + 1 } : { ...first, y: first.y + 1 }];
  };
  if (dialect.kind === 'room')
    return [
      {
        id: 'way-in',
        label: 'Way in',
        hint: 'Click on the outer edge, where the heroes come in.',
        picture: <Emblem icon="exit-door" />,
        footprint: onEdge,
        paint: (spaces) => moveLetter(survey, spaces, 'E'),
      },
      {
        id: 'way-on',
        label: 'Way on',
        hint: 'Click on the outer edge, where a door leads further in.',
        picture: <Emblem icon="wooden-door" />,
        footprint: onEdge,
        paint: (spaces) =>
          paint(
            survey,
            spaces.map((space) => [space, 'X']),
          ),
      },
    ];
  const door = (kind: 'plain' | Rune): Brush => ({
    id: `door/${kind}`,
    label: kind === 'plain' ? 'Door' : `${capitalised(kind)} door`,
    hint: `Click across a corridor, or on a wall between two rooms.${kind === 'plain' ? '' : ` It needs the ${kind} runekey.`}`,
    picture: <Emblem icon="wooden-door" colour={kind === 'plain' ? '#c9935a' : RUNE_LOOKS[kind].colour} />,
    footprint: doorway(chart),
    refusal: 'A door is two spaces wide, and needs floor on both sides.',
    paint: (spaces) => place(survey, spaces, { door: kind }),
  });
  return [
    ...(['plain', ...RUNES] as const).map(door),
    {
      id: 'border',
      label: 'Border',
      hint: 'Drag a straight line. It parts two areas along its south or east side, with no door.',
      picture: <Emblem icon="footprint" colour={MARK_COLOUR} />,
      footprint: boxed,
      paint: (spaces) => place(survey, spaces, { door: 'none' }),
    },
  ];
}

function areaBrushes(survey: Survey): Brush[] {
  const { chart, dialect, drawing } = survey;
  if (dialect.kind === 'room') return [];
  const ids = Object.keys(fieldsOf(chart.draft.data.areas));
  const next = String(Math.max(-1, ...ids.map(Number).filter(Number.isInteger)) + 1);
  const label = (spaces: readonly Point[], area: string): Outcome =>
    paint(
      survey,
      spaces.map((space) => [space, { ...beneath(survey, space, [...OCCUPANT, ...FIXTURES]), area }]),
    );
  const unlabelled = ids.filter((id) => !drawing.spots.some(({ letter }) => drawing.meanings[letter]?.area === id));
  return [
    {
      id: 'area',
      label: 'New area',
      hint: 'Click in a part of the map that walls and doors close off. The heroes see it only once it is opened.',
      picture: <AreaLabel id={next} />,
      footprint: lastSpace,
      paint(spaces, { points }) {
        const { text, shift } = label(spaces, next);
        return { shift, text: withValue(text, ['areas', next], { name: `Area ${next}` }), select: points.at(-1) };
      },
    },
    ...unlabelled.map(
      (id): Brush => ({
        id: `area/${id}`,
        label: `Area ${id}`,
        hint: 'Click where this area is.',
        picture: <AreaLabel id={id} />,
        footprint: lastSpace,
        paint: (spaces) => label(spaces, id),
      }),
    ),
  ];
}

function thingBrushes(survey: Survey): Brush[] {
  const { kind, content } = survey.dialect;
  const isOutdoors = survey.chart.draft.data.deck === 'outdoors';
  const pictureOf = (marker: Marker): ReactNode => <MarkerPicture marker={marker} />;
  const thing = (label: string, hint: string, marker: Marker, fields: Fields): Brush => ({
    id: `thing/${label}`,
    label,
    hint,
    picture: pictureOf(marker),
    footprint: lastSpace,
    paint: (spaces, { points }) => ({ ...place(survey, spaces, fields), select: points.at(-1) }),
  });
  const mover = (field: string, label: string, hint: string, icon: IconName, footprint: Footprint): Brush => ({
    id: field,
    label,
    hint,
    picture: <Emblem icon={icon} colour="#b9ab90" />,
    modes: HEADINGS.map(capitalised),
    footprint,
    paint: (spaces, { mode }) => place(survey, spaces, { [field]: mode.toLowerCase() }),
  });
  const cell = 0;
  const chestHint = kind === 'quest' ? 'What it holds is listed in the Setup tab.' : 'Click to place a chest.';
  const chests =
    kind === 'room'
      ? [thing('Chest', chestHint, { kind: 'chest', cell }, { marker: 'chest' })]
      : TIERS.slice(0, kind === 'level' ? 1 : undefined).map((tier) =>
          thing(
            kind === 'level' ? 'Chest' : `${capitalised(tier)} chest`,
            chestHint,
            { kind: 'chest', cell, chest: { id: '', tier } },
            { chest: tier },
          ),
        );
  const forMaps = [
    thing(
      'Glyph',
      'An unlit glyph, for the heroes to light.',
      { kind: 'glyph', active: false, cell },
      { marker: 'glyph' },
    ),
    ...RUNES.map((rune) =>
      thing(
        `${capitalised(rune)} key`,
        `It opens the ${rune} rune doors.`,
        { kind: 'runekey', rune, cell },
        { runekey: rune },
      ),
    ),
    mover('boulder', 'Boulder', 'Pick the way that it rolls, and click.', 'stone-sphere', block(2, 2)),
    mover('crushingWall', 'Crushing wall', 'Pick its way, and drag a line across it.', 'spiky-pit', boxed),
  ];
  return [
    {
      id: 'start',
      label: isOutdoors ? 'Watch stump' : 'Start',
      hint: 'Click where the heroes start.',
      picture: pictureOf({ kind: 'glyph', active: true, cell }),
      footprint: lastSpace,
      paint: (spaces) => moveLetter(survey, spaces, '@'),
    },
    ...chests,
    thing('Coins', 'A pile of coins.', { kind: 'coins', cell }, { marker: 'coins' }),
    thing(
      'Potion or item',
      `It starts as a ${content.items['healing-potion']?.name}. Change it in the Selected tab.`,
      { kind: 'item', item: 'healing-potion', cell },
      { item: 'healing-potion' },
    ),
    thing(
      'Event marker',
      'An encounter marker. A trigger says what happens when a hero steps on it.',
      { kind: 'encounter', cell },
      { marker: 'encounter' },
    ),
    ...(kind === 'room' ? [] : forMaps),
  ];
}

function markBrushes(survey: Survey): Brush[] {
  const { dialect, drawing, chart } = survey;
  const { deck } = chart.draft.data;
  const forLevel = Object.values(deck === 'outdoors' ? OUTDOOR_MARKS : DUNGEON_MARKS).filter(
    (mark) => mark !== 'watch' && (mark !== 'avatar' || deck === 'lair'),
  );
  const known: readonly string[] = { room: ['glyph'], quest: [], level: forLevel }[dialect.kind];
  const drawn = drawing.spots.flatMap(({ letter }) => (letter === '@' ? [] : (drawing.meanings[letter]?.mark ?? [])));
  const marks = unique([...known, ...drawn]);
  const brush = (mark: string): Brush => ({
    id: `mark/${mark}`,
    label: MARK_NAMES[mark]?.label ?? humanised(mark),
    hint: MARK_NAMES[mark]?.hint ?? 'Drag over more spaces to give them this mark.',
    picture: <Emblem icon={MARK_ICONS[mark] ?? 'flying-flag'} colour={MARK_COLOUR} />,
    footprint: traced,
    paint: (spaces) => underlay(survey, spaces, { mark }),
  });
  return [
    {
      id: 'mark',
      label: 'New mark',
      hint: 'Type a name, and drag over the spaces that a trigger will speak of.',
      picture: <Emblem icon="quill" colour={MARK_COLOUR} />,
      asksName: `mark-${marks.length - known.length + 1}`,
      footprint: traced,
      paint: (spaces, { name }) => ({ ...underlay(survey, spaces, { mark: name }), tool: `mark/${name}` }),
    },
    ...marks.map(brush),
  ];
}

export function brushesFor(survey: Survey): GridRules['brushes'] {
  const { content, kind } = survey.dialect;
  const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);
  const monsters = Object.values(content.monsters).filter(({ category }) => category !== 'unique');
  return [
    { name: 'Build', brushes: buildingBrushes(survey.chart, (dabs) => paint(survey, dabs)) },
    { name: kind === 'room' ? 'Doors' : 'Doors and areas', brushes: [...doorBrushes(survey), ...areaBrushes(survey)] },

    { name: 'Terrain', brushes: layableTerrain(content).map((card) => terrainBrush(survey, card)) },
    { name: 'Things', brushes: thingBrushes(survey) },
    { name: 'Monsters', brushes: monsters.sort(byName).map((card) => monsterBrush(survey, card)) },
    { name: 'Marks', brushes: markBrushes(survey) },
  ];
}
