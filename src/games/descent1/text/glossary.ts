import { capitalised, plural } from '../../../kernel/words';
import { withPackFile } from '../../packs/files';
import { describeQuestCard, describeSpawnCard } from '../coop/card-text';
import { builtInFiles, contentFor } from '../coop/files';
import { type CoopContent, roomsOfKind } from '../coop/library';
import { lootTable } from '../coop/loot';
import { powers } from '../coop/powers';
import type { Room } from '../coop/rooms/room';
import type { Card, Content, HeroCard, ItemCard, MonsterCard, MonsterRank, Origin } from '../model/cards';
import { ATTACK_TYPES, DISCIPLINES, EFFECTS, TIERS } from '../model/keywords';
import { darkGlyphs, GLYPH_TREACHERY } from '../overlord/glyphs';
import { describeFace } from '../rules/dice';
import { describeEffects } from '../script/describe';
import { campaignEntries } from './campaign-entries';
import { campaignRulings } from './campaign-rulings';
import { campaignTopics } from './campaign-topics';
import { rulesText } from './cards';
import { describeCopies, describePrice } from './overlord-cards';
import { overlordTopics } from './overlord-topics';
import { describeRanks } from './ranks';
import { rulings } from './rulings';
import { coreTopics, questTopics, type Topic } from './topics';

export interface Entry {
  id: string;
  name: string;
  section: string;
  origin?: Origin;
  lines: readonly string[];
}

const counts = <Key extends string>(keys: readonly Key[], of: Record<Key, number>): string =>
  keys.flatMap((key) => (of[key] > 0 ? `${of[key]} ${key}` : [])).join(', ');

function heroLines({ wounds, fatigue, armor, speed, conquest, traits, skills }: HeroCard): string[] {
  return [
    `${wounds} wounds, ${fatigue} fatigue, ${armor} armor, speed ${speed}, conquest value ${conquest}.`,
    `Trait dice: ${counts(ATTACK_TYPES, traits)}. Skills: ${counts(DISCIPLINES, skills)}.`,
  ];
}

function monsterLines(content: Content, { size, type, normal, master, inert, bystander }: MonsterCard): string[] {
  const line = (title: string, { wounds, armor, speed, dice, gives }: MonsterRank): string =>
    [
      `${title}: ${wounds.join('/')} wounds, ${armor} armor, speed ${speed}`,
      dice.length > 0 && `Dice: ${dice.join(', ')}`,
      describeRanks(content, gives),
    ]
      .filter(Boolean)
      .map((part) => `${String(part)}.`)
      .join(' ');
  if (inert ?? bystander) return [];
  return [
    `${capitalised(type)} attacks, on a ${size.replace('x', '×')} base. Wounds are for 1, 2, 3 and 4 heroes.`,
    line('Normal', normal),
    line('Master', master),
  ];
}

function itemLines({ kind, weapon, hands, cost, copies, traits = [] }: ItemCard): string[] {
  const what = weapon
    ? `${weapon.type} weapon (${weapon.dice.join(', ')})`
    : kind === 'other' || kind === 'carried'
      ? 'item'
      : kind;
  const facts = [
    what,
    ...traits,
    hands && plural(hands, 'hand'),
    cost && `${cost} coins`,
    copies > 1 && `${copies} copies`,
  ];
  return [`${capitalised(facts.filter(Boolean).join(', '))}.`];
}

function cardEntries(content: Content): Entry[] {
  const section = <C extends Card>(
    name: string,
    cards: readonly C[],
    lead: (card: C) => string[] = () => [],
  ): Entry[] =>
    cards
      .map((card) => ({
        id: card.id,
        name: card.name,
        section: name,
        origin: card.origin,
        lines: [...lead(card), ...rulesText(content, card)],
      }))
      .sort((a, b) => a.name.localeCompare(b.name));
  const items = (deck: ItemCard['deck']): ItemCard[] =>
    Object.values(content.items).filter((card) => card.deck === deck);
  const inflicts = ({ id }: Card): boolean => (EFFECTS as readonly string[]).includes(id);
  return [
    ...section('Orders', Object.values(content.orders)),
    ...section(
      'Abilities',
      Object.values(content.abilities).filter((card) => !inflicts(card)),
    ),
    ...section('Lingering effects', Object.values(content.effects), ({ id }) =>
      Object.values(content.abilities).flatMap((card) => (card.id === id ? card.text : [])),
    ),
    ...section('Terrain', Object.values(content.terrain)),
    ...section('Dice', Object.values(content.dice), ({ faces }) => [
      `${capitalised(faces.map(describeFace).join('; '))}.`,
    ]),
    ...section('Heroes', Object.values(content.heroes), heroLines),
    ...section('Skills', Object.values(content.skills), ({ discipline }) => [`${capitalised(discipline)} skill.`]),
    ...section('Feats', Object.values(content.feats), ({ discipline, copies }) => [
      `${capitalised(discipline)} feat, ${plural(copies, 'copy', 'copies')}.`,
    ]),
    ...section('Familiars', Object.values(content.familiars), ({ speed }) => [`Speed ${speed}.`]),
    ...section('Shop', [...items('shop'), ...items('potion')], itemLines),
    ...TIERS.flatMap((tier) => section(`${capitalised(tier)} treasure`, items(tier), itemLines)),
    ...section('Relics and burdens', [...items('relic'), ...items('quest')], itemLines),
    ...section('Monsters', Object.values(content.monsters), (card) => monsterLines(content, card)),
    ...section('Dark powers', powers),
    ...section('Dark relics', items('dark-relic'), (card) => [
      ...itemLines(card),
      `It costs the overlord ${card.threat ?? 0} threat.`,
    ]),
    ...section('Overlord cards', Object.values(content.overlordCards), (card) => [
      describePrice(card),
      describeCopies(card),
    ]),
    ...section(
      'Dark glyphs',
      Object.entries(darkGlyphs).map(([id, glyph]) => ({ id, origin: 'printed' as const, ...glyph })),
      ({ colour }) => [`It costs ${GLYPH_TREACHERY} ${colour} treachery, and looks like any other until it is lit.`],
    ),
  ];
}

function questEntries(content: CoopContent): Entry[] {
  const { library } = content;
  const deck = <C extends Card & { story: string }>(
    section: string,
    cards: Readonly<Record<string, C>>,
    rules: (card: C) => string,
  ): Entry[] =>
    Object.values(cards).map((card) => ({
      id: card.id,
      name: card.name,
      section,
      origin: card.origin,
      lines: [card.story, ...rules(card).split('\n')],
    }));
  const rooms = (section: string, kind: Room['kind']): Entry[] =>
    roomsOfKind(library, kind).map(({ id, title, origin = 'house', story, goal, rules }) => ({
      id,
      name: title,
      section,
      origin,
      lines: [story, goal, rules].filter((line) => line !== undefined),
    }));
  const loot = TIERS.map((tier): Entry => {
    const lines = Object.entries(lootTable(tier)).map(([roll, effects]) => {
      const [enhancements = 0, surges = 0] = roll.split('-').map(Number);
      return `${plural(enhancements, 'enhancement')}, ${plural(surges, 'surge')}: ${describeEffects(content, effects, '')}`;
    });
    return {
      id: `loot-${tier}`,
      name: `${capitalised(tier)} loot`,
      section: 'Loot table',
      origin: 'inferred',
      lines: [...lines, 'Five blanks: nothing.'],
    };
  });
  return [
    ...rooms('Objectives', 'objective'),
    ...rooms('Dungeon cards', 'dungeon-card'),
    ...deck('Monster cards', library.spawns, (card) => describeSpawnCard(content, card)),
    ...deck('Event cards', library.events, (card) => describeQuestCard(content, card, 'event')),
    ...deck('Door cards', library.doors, (card) => describeQuestCard(content, card, 'door')),
    ...loot,
  ];
}

/** Every rule, ruling, keyword and card, from the same text that the hovers show. */
export function glossary(packs: readonly string[] = []): Entry[] {
  const content = contentFor(packs.reduce((files, text, place) => withPackFile(files, `${place}`, text), builtInFiles));
  const topics = (section: string, all: Record<string, Topic>): Entry[] =>
    Object.entries(all).map(([id, topic]) => ({ id, section, ...topic }));
  const feats = Object.values(content.laws).filter(({ id }) => id === 'feats');
  return [
    ...topics('The rules', coreTopics),
    ...feats.map((law) => ({
      id: law.id,
      name: law.name,
      section: 'The rules',
      origin: law.origin,
      lines: rulesText(content, law),
    })),
    ...topics('Descent Quest', questTopics),
    ...topics('The overlord and quests', overlordTopics),
    ...topics('The Road to Legend', campaignTopics),
    ...Object.entries({ ...rulings, ...campaignRulings }).map(
      ([name, lines]): Entry => ({ id: name, name, section: 'Our rulings', origin: 'house', lines }),
    ),
    ...cardEntries(content),
    ...questEntries(content),
    ...campaignEntries(contentFor()),
  ];
}
