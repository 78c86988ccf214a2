import type { Content } from '../../../../games/descent1/model/cards';
import { rankOf } from '../../../../games/descent1/rules/profile';
import { type LegendEntry, MONSTER_FIELDS, type MonsterEntry } from '../../../../games/descent1/script/legend';
import { cardName } from '../../../../games/descent1/text/names';
import { describeRanks } from '../../../../games/descent1/text/ranks';
import { extentOf } from '../../../../grid/base';
import { clustersOf, type Spot } from '../../../../grid/notation';
import { capitalised } from '../../../../kernel/words';
import { asName } from '../../../editor/form/vocabulary';
import type { Outcome } from '../../../editor/format';
import { isSame, rectangle } from '../../../editor/grid/spaces';
import type { Thing } from '../../../editor/grid/surface';
import { type Fields, textOf, valueAt, withField, without } from '../../../editor/text/data';
import { withValue } from '../../../editor/text/edit';
import type { Survey } from './survey';

/** The marks that the game's own rules look for. */
export const MARK_NAMES: Readonly<Partial<Record<string, { label: string; hint: string }>>> = {
  portal: { label: 'Portal', hint: 'The way down to the next level.' },
  clear: { label: 'No minions', hint: 'The overlord places no monster here. Outdoors it is the starting tile.' },
  avatar: { label: 'Avatar', hint: 'Where the Avatar appears. A lair needs six such spaces or more.' },
  watch: { label: 'Watch stump', hint: 'Where the hero on watch stands.' },
  bedroll: { label: 'Bedroll', hint: 'Where a hero sleeps. Three are needed.' },
  'dead-end': { label: 'Dead end', hint: 'The closed edge of the map. Four spaces are needed.' },
  exit: { label: 'Exit', hint: 'Where figures may leave the map. Two spaces are needed.' },
  glyph: { label: 'Rolled glyph', hint: 'Where a glyph goes, if one is rolled as the room is explored.' },
};

export const kindName = (content: Content, { monster = '', master }: MonsterEntry): string =>
  `${master ? 'Master ' : ''}${cardName(content, monster)}`;

export const monsterName = (content: Content, entry: MonsterEntry): string =>
  entry.name ?? entry.title ?? kindName(content, entry);

function doorName(content: Content, { door, key }: LegendEntry): string {
  if (door === 'none') return 'Open border';
  return `${door === 'plain' ? 'Door' : `${capitalised(door ?? '')} rune door`}${key ? `, opened by ${cardName(content, key)}` : ''}`;
}

/** All that a character stands for, in a few words each. */
export function namesOf({ dialect: { content, kind }, drawing, plan }: Survey, letter: string): string[] {
  const entry = drawing.meanings[letter];
  if (!entry) return [`“${letter}”, which means nothing`];
  const { monster, door, chest, runekey, item, marker, boulder, crushingWall, area, mark, terrain } = entry;
  const glyph = letter === '@' ? 'Starting glyph' : 'Unlit glyph';
  return [
    kind === 'room' && { E: 'Way in', X: 'Way on' }[letter],
    monster && monsterName(content, entry),
    door && doorName(content, entry),
    chest && (kind === 'level' ? 'Chest' : `${capitalised(chest)} chest`),
    runekey && `${capitalised(runekey)} runekey`,
    item && cardName(content, item),
    marker && { chest: 'Chest', coins: 'Coins', glyph, encounter: 'Encounter marker' }[marker],
    boulder && `Boulder, rolling ${boulder}`,
    crushingWall && `Crushing wall, moving ${crushingWall}`,
    area !== undefined && `Area ${area}: ${plan.areas.find(({ id }) => id === area)?.name ?? ''}`,
    terrain && cardName(content, terrain),
    mark && (MARK_NAMES[mark]?.label ?? `The mark “${mark}”`),
  ].filter((name): name is string => typeof name === 'string');
}

function cardLine(content: Content, entry: MonsterEntry): string {
  const { wounds, armor, speed, gives } = rankOf(content, { card: entry.monster ?? '', master: entry.master ?? false });
  const abilities = describeRanks(content, gives);
  return `${kindName(content, entry)}’s card: ${wounds[1]} to ${wounds[3]} wounds, ${armor} armor, speed ${speed}${abilities && `, ${abilities}`}.`;
}

export const AREA_FIELDS = ['name', 'story', 'rules', 'setting', 'triggers'];
const GROUND = ['terrain', 'mark'];
const LOOT = ['marker', 'chest', 'runekey', 'item'];
export const OCCUPANT = ['monster', ...MONSTER_FIELDS];
export const FIXTURES = [...LOOT, 'door', 'key', 'boulder', 'crushingWall', 'area'];

/** A monster that is given a name is given a tag to match, so that triggers can pick it at once. */
function withTag(entry: Fields, old: Fields, file: Fields): Fields {
  const tagFor = ({ name }: Fields): string | undefined => asName(textOf(name).trim()) || undefined;
  const isInUse =
    old.tag !== undefined && JSON.stringify([file.areas, file.triggers]).includes(JSON.stringify(old.tag));
  return entry.name !== old.name && old.tag === tagFor(old) && !isInUse
    ? withField(entry, 'tag', tagFor(entry))
    : entry;
}

export function thingAt(survey: Survey, spot: Spot): Thing {
  const { dialect, chart, drawing } = survey;
  const { content } = dialect;
  const entry = drawing.meanings[spot.letter] ?? {};
  const [title = 'Floor', ...more] = namesOf(survey, spot.letter);
  const written = chart.meaningOf(spot.letter);
  const holds = (spaces: readonly Spot[]): boolean => spaces.some((space) => isSame(space, spot));
  const cluster = (): readonly Spot[] => clustersOf(chart.drawnWith(spot.letter)).find(holds) ?? [spot];
  const lines = [
    more.join(' · '),
    content.terrain[entry.terrain ?? '']?.text,
    MARK_NAMES[entry.mark ?? '']?.hint,
  ].filter((line): line is string => !!line);
  if (chart.notation.special.includes(spot.letter))
    return { title, lines, spaces: spot.letter === '@' ? [spot] : cluster(), fields: [], leaves: {} };
  if ('monster' in written) {
    const spaces = drawing.monsters.find(({ base }) => holds(base))?.base ?? [spot];
    const fields = ['monster', 'master', 'name', 'tag', 'leader', ...OCCUPANT, ...LOOT, ...GROUND];
    const card = entry.monster ? [cardLine(content, entry)] : [];
    return {
      title,
      lines: [...card, ...lines],
      spaces,
      fields: [...new Set(fields)],
      leaves: without(written, OCCUPANT),
      footprint({ monster }) {
        const size = content.monsters[textOf(monster)]?.size;
        if (!size || size === content.monsters[entry.monster ?? '']?.size) return undefined;
        const [{ x, y } = spot] = spaces;
        const { width, height } = extentOf(size, 0);
        return rectangle({ x, y }, { x: x + width - 1, y: y + height - 1 });
      },
      complete: (changed) => withTag(changed, written, chart.draft.data),
    };
  }
  if (entry.area !== undefined) {
    const { draft } = chart;
    const path = ['areas', entry.area];
    const change = (value: unknown): Outcome => ({ ...draft, text: withValue(draft.text, path, value) });
    const form = { path, value: valueAt(draft.data, path), fields: AREA_FIELDS, change };
    return { title, lines, spaces: [spot], fields: [], leaves: without(written, ['area']), own: { form } };
  }
  if (entry.door ?? entry.boulder ?? entry.crushingWall) {
    const fields = [
      ...(entry.door ? ['door', 'key'] : ['boulder', 'crushingWall'].filter((field) => field in entry)),
      ...GROUND,
    ];
    return { title, lines, spaces: cluster(), fields, leaves: without(written, FIXTURES) };
  }
  const fields = [...LOOT, ...GROUND];
  if (LOOT.some((field) => field in entry))
    return { title, lines, spaces: [spot], fields, leaves: without(written, [...LOOT, 'mark']) };
  return { title, lines, spaces: (entry.terrain ?? entry.mark) ? cluster() : [spot], fields };
}
