import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { LevelFile } from '../../../../games/descent1/campaign/levels/level';
import type { RoomFile } from '../../../../games/descent1/coop/rooms/room';
import type { Content } from '../../../../games/descent1/model/cards';
import { sumOfRanks, TIERS } from '../../../../games/descent1/model/keywords';
import type { QuestFile } from '../../../../games/descent1/quest/file/quest';
import { rankOf } from '../../../../games/descent1/rules/profile';
import type { MonsterEntry } from '../../../../games/descent1/script/legend';
import { cardName } from '../../../../games/descent1/text/names';
import { describeRanks } from '../../../../games/descent1/text/ranks';
import { countOf, unique } from '../../../../kernel/lists';
import { capitalised, listed, plural } from '../../../../kernel/words';
import type { IconName } from '../../../art/icon-names';
import { GridPrint, type Sign } from '../../../editor/sheet/GridPrint';
import { Facts, Masthead, Rules, Story, Table } from '../../../editor/sheet/parts';
import { emblemOf } from '../board/emblems';
import { lookOf } from '../cards/looks';
import { waysOf } from './Picture';
import { Teller } from './sentences';
import { type Survey, spaceOf } from './survey';
import { kindName, monsterName, namesOf } from './things';

type AnyFile = Pick<RoomFile, 'title'> & Partial<Omit<QuestFile, 'kind'> & Omit<LevelFile, 'kind'> & RoomFile>;

const MARKER_ICONS: Readonly<Record<string, IconName>> = {
  chest: 'locked-chest',
  coins: 'two-coins',
  glyph: 'pentacle',
  encounter: 'scroll-unfurled',
};

function signOf(survey: Survey, letter: string): Sign | undefined {
  const { monster, master, area, terrain, chest, runekey, item, marker, boulder, crushingWall, tag, mark, heroes } =
    survey.drawing.meanings[letter] ?? {};
  const names = namesOf(survey, letter);
  const text = [
    names.join(' · '),
    ...(heroes ? [`with ${heroes} or more heroes`] : []),
    ...(tag && !survey.drawing.meanings[letter]?.name ? [`tagged “${tag}”`] : []),
  ].join(', ');
  if (names.length === 0) return undefined;
  if (monster) return { text, look: master ? 'master' : 'figure', icon: emblemOf(monster).icon };
  if (area !== undefined) return { text, look: 'area', mark: area.slice(0, 2) };
  const isSolid =
    survey.dialect.content.terrain[terrain ?? '']?.blocksMovement ?? (boulder ?? crushingWall) !== undefined;
  const icon = chest ? 'locked-chest' : runekey ? 'key' : item ? lookOf(item).icon : MARKER_ICONS[marker ?? ''];
  return { text, look: isSolid ? 'solid' : terrain || (mark && !icon && mark !== 'clear') ? 'ground' : 'plain', icon };
}

/** A monster's numbers as the game works them out, for two, three and four heroes. */
export function numbersOf(
  content: Content,
  entry: MonsterEntry,
): { wounds: string; armor: string; speed: string; abilities: string } {
  const card = rankOf(content, { card: entry.monster ?? '', master: entry.master ?? false });
  const { stats = {}, gives, perHero, immune = [], confined, leader } = entry;
  const ranksFor = (heroes: number): ReturnType<typeof sumOfRanks> =>
    sumOfRanks(sumOfRanks(card.gives, gives), perHero, heroes);
  const byParty = (number: (heroes: number) => number): string => {
    const numbers = [2, 3, 4].map(number);
    return (unique(numbers).length > 1 ? numbers : numbers.slice(0, 1)).join('/');
  };
  const others = (ranks: MonsterEntry['gives']): string =>
    describeRanks(content, { ...ranks, maxWounds: 0, armor: 0, speed: 0 });
  const abilities = [
    leader && 'Leader',
    others(ranksFor(0)),
    others(perHero) && `for each hero ${others(perHero)}`,
    immune.length > 0 && `immune to ${listed(immune.map((id) => cardName(content, id)))}`,
    confined && 'never leaves its area',
  ];
  return {
    wounds: byParty((heroes) => (stats.wounds ?? card.wounds[heroes - 1] ?? 0) + (ranksFor(heroes).maxWounds ?? 0)),
    armor: byParty((heroes) => (stats.armor ?? card.armor) + (ranksFor(heroes).armor ?? 0)),
    speed: byParty((heroes) => (stats.speed ?? card.speed) + (ranksFor(heroes).speed ?? 0)),
    abilities: capitalised(abilities.filter(Boolean).join('; ')),
  };
}

function monsterRow(
  { dialect: { content, kind } }: Survey,
  sign: string,
  count: string,
  entry: MonsterEntry,
): ReactNode[] {
  const [name, kindOf] = [monsterName(content, entry), kindName(content, entry)];
  const { dice } = rankOf(content, { card: entry.monster ?? '', master: entry.master ?? false });
  const attack =
    dice.length > 0
      ? `${capitalised(content.monsters[entry.monster ?? '']?.type ?? '')}: ${unique(dice)
          .map((die) => (countOf(dice, die) > 1 ? `${countOf(dice, die)} ${die}` : die))
          .join(', ')}`
      : '';
  const first = [<b key="sign">{sign}</b>, name === kindOf ? name : `${name} (${kindOf})`, count];
  if (kind === 'level') {
    // A campaign's monsters have whatever numbers the overlord has bred.
    const { gives, perHero, leader, immune = [], stats = {} } = entry;
    const extras = [
      leader && 'Leader',
      ...Object.entries(stats).map(([stat, value]) => `${stat} ${value}`),
      describeRanks(content, gives),
      perHero && `for each hero ${describeRanks(content, perHero)}`,
      ...immune.map((id) => `immune to ${cardName(content, id)}`),
      entry.confined && 'never leaves its area',
    ];
    return [...first, extras.filter(Boolean).join('; ')];
  }
  const { wounds, armor, speed, abilities } = numbersOf(content, entry);
  return [...first, wounds, armor, speed, attack, abilities];
}

function kindLine({ kind }: Survey['dialect'], file: AnyFile): string {
  if (kind === 'level') return `The Road to Legend · ${file.deck ?? ''}${file.number ? ` ${file.number}` : ''}`;
  return kind === 'quest'
    ? 'A quest for Descent, first edition · for the overlord’s eyes'
    : `Descent Quest · ${file.kind?.replace('-', ' ')}`;
}

export function Sheet({ survey }: { survey: Survey }): ReactElement {
  const { dialect, chart, drawing, plan } = survey;
  const { content } = dialect;
  const file = chart.draft.data as unknown as AnyFile;
  const teller = new Teller(content, chart.draft.data);
  const letters = unique(drawing.monsters.flatMap(({ base }) => base[0]?.letter ?? []));
  const monsters = [
    ...letters.map((letter) =>
      monsterRow(
        survey,
        letter,
        `${drawing.monsters.filter(({ base }) => base[0]?.letter === letter).length}`,
        drawing.meanings[letter] ?? {},
      ),
    ),
    ...(file.reserves ?? []).map((entry) => monsterRow(survey, '', 'Reserve', entry)),
  ];
  const chests = TIERS.flatMap((tier) =>
    (file.chests?.[tier] ?? []).map(({ curses, conquest, coins, treasure, feats }, index) => [
      `${capitalised(tier)} ${index + 1}`,
      [curses && plural(curses, 'curse'), conquest && `${conquest} conquest`].filter(Boolean).join(', '),
      [coins && `${coins} coins`, treasure && plural(treasure, `${tier} treasure`), feats && plural(feats, 'feat')]
        .filter(Boolean)
        .join(', '),
    ]),
  );
  const minions = Object.entries(file.minions ?? {}).map(([group, kinds]) => [
    group,
    Object.entries(kinds)
      .map(
        ([kind, count]) =>
          `${count} × ${kindName(content, { monster: kind.replace(/^master-/, ''), master: kind.startsWith('master-') })}`,
      )
      .join(', '),
  ]);
  const terrain = unique(
    drawing.spots.flatMap(({ letter }) => content.terrain[drawing.meanings[letter]?.terrain ?? ''] ?? []),
  );
  const doors = [...plan.doors.map(({ cells, facing }) => ({ spaces: cells.map(spaceOf), facing })), ...waysOf(survey)];
  return (
    <>
      <Masthead title={file.title} kind={kindLine(dialect, file)} />
      <Story text={file.story} />
      <Facts
        facts={[
          ['Goal', file.goal],
          ['Conquest', file.conquest && `The party starts with ${file.conquest}.`],
          [
            'Treachery',
            Object.entries(file.treachery ?? {})
              .map(([kind, count]) => `${count} ${kind}`)
              .join(', '),
          ],
          [
            'Rumor',
            file.rumor && `“${file.rumor.heard}” It lies at least ${plural(file.rumor.distance, 'trail')} away.`,
          ],
          ['As it is drawn', file.rumor?.first && `${capitalised(teller.effects(file.rumor.first))}.`],
          ['Reward', file.rumor && `${capitalised(teller.effects(file.rumor.reward))}.`],
          ['Ambush', file.ambush && `On a ${listed(file.ambush, 'or')}.`],
          [
            'Exploring',
            [file.monsterCard === false && 'Draw no monster card.', file.glyphRoll === false && 'Roll for no glyph.']
              .filter(Boolean)
              .join(' '),
          ],
          ['Rubble', file.rubbleIsWall && 'It is as solid as wall.'],
          ['Red runekey', file.keyless && 'No leader holds it.'],
          ['Special rules', file.rules],
        ]}
      />
      <GridPrint
        spots={drawing.spots}
        signOf={(letter) => signOf(survey, letter)}
        bases={drawing.monsters.map(({ base }) => base)}
        doors={doors}
      />
      <Table
        title="Monsters"
        columns={[
          '',
          'Monster',
          'Number',
          ...(dialect.kind === 'level'
            ? ['Beyond its campaign card']
            : ['Wounds', 'Armor', 'Speed', 'Attack', 'Abilities']),
        ]}
        rows={monsters}
      />
      {dialect.kind !== 'level' && monsters.length > 0 && (
        <p className="print-story">Numbers with slashes are for 2/3/4 heroes.</p>
      )}
      <Table title="Minions" columns={['Group', 'The overlord picks one']} rows={minions} />
      <Table title="Chests" columns={['Chest', 'For the party', 'For each hero']} rows={chests} />
      {(file.areas ?? file.triggers) && <h2>{file.areas ? 'Areas' : 'Rules'}</h2>}
      <Rules lines={(file.triggers ?? []).map((trigger) => teller.trigger(trigger))} />
      {Object.entries(file.areas ?? {}).map(([id, { name, story, rules, triggers = [] }]) => (
        <Fragment key={id}>
          <h3>
            {id}. {name}
          </h3>
          <Story text={story} />
          <Facts facts={[['Special rules', rules]]} />
          <Rules lines={triggers.map((trigger) => teller.trigger(trigger))} />
        </Fragment>
      ))}
      {terrain.length > 0 && <h2>Terrain</h2>}
      <Facts facts={terrain.map(({ name, text }) => [name, text])} />
    </>
  );
}
