import { capitalised, listed, plural } from '../../../kernel/words';
import { locationLaws } from '../campaign/cards/locations';
import { realmContent } from '../campaign/content';
import { darkCardText, incidentText, lieutenantText } from '../campaign/describe';
import type { Avatar, City, Place } from '../campaign/realm';
import type { Card, Content, MonsterCard, MonsterRank } from '../model/cards';
import { CATEGORIES, GRADES } from '../model/keywords';
import { TREACHERY } from '../model/overlord';
import { rulesText } from './cards';
import type { Entry } from './glossary';
import { cardName } from './names';
import { describeRanks } from './ranks';

type Line = string | false | undefined;

const { realm } = realmContent;

function section<C extends Card>(
  name: string,
  cards: Readonly<Record<string, C>> | readonly C[],
  lines: (card: C) => Line[],
): Entry[] {
  return Object.values<C>(cards).map((card) => ({
    id: card.id,
    name: card.name,
    section: name,
    origin: card.origin,
    lines: lines(card).filter((line): line is string => !!line),
  }));
}

function formLine(title: string, { wounds, armor, speed, dice, gives }: MonsterRank): string {
  const parts = [
    `${title}: ${wounds[3]} wounds, ${armor} armor, speed ${speed}`,
    dice.length > 0 && `Dice: ${dice.join(', ')}`,
    describeRanks(realmContent, gives),
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}

function villainLines(id: string): Line[] {
  const { grades = [], type = '', size = '', text } = realmContent.monsters[id] ?? {};
  return [
    `${capitalised(type)} attacks, on a ${size.replace('x', '×')} base. ${text ?? ''}`,
    ...grades.map(({ master }, grade) =>
      formLine(grades.length > 1 ? capitalised(GRADES[grade] ?? '') : 'In its lair', master),
    ),
  ];
}

function gradeLines({ id, category, grades = [] }: MonsterCard): Line[] {
  return [
    `${capitalised(category ?? '')}. A reinforcement costs ${realm.reinforcements[id] ?? 0} threat. The extra dice are house numbers, and the gold and diamond forms are inferred, but for the Beastman's.`,
    ...grades.flatMap(({ normal, master }, grade) => {
      const name = capitalised(GRADES[grade] ?? '');
      return [formLine(name, normal), formLine(`${name} master`, master)];
    }),
  ];
}

function avatarLines({ id, story, text, keep, monsterXp, treacheryXp, mostTreachery }: Avatar): Line[] {
  return [
    story,
    text,
    `Keep: ${realm.places[keep]?.name ?? keep}.`,
    ...villainLines(id),
    `XP for a grade: ${listed(CATEGORIES.map((category) => `${category} ${monsterXp[category]}`))}.`,
    `XP for a point of treachery: ${listed(TREACHERY.map((colour) => `${colour} ${treacheryXp[colour]} (at most ${mostTreachery[colour]})`))}.`,
  ];
}

function cityLines({ sways, traits, text, origin }: City): Line[] {
  const ratings = (['defense', 'alchemist', 'market', 'temple'] as const).map((rating) =>
    sways[rating] ? `${rating} ${sways[rating]}` : `no ${rating}`,
  );
  return [
    `${capitalised(listed(ratings))}. It trains ${listed([...traits])}.`,
    text,
    origin === 'house' && 'Its ratings, traits and special are house designs.',
  ];
}

function placeLines({ id, kind, skills, opensAt }: Place): Line[] {
  const city = realm.cities[id];
  const what = {
    city: 'A city',
    dungeon: 'A dungeon',
    legendary: 'A legendary area',
    master: 'A secret master',
    keep: "An Avatar's Keep",
  }[kind];
  const trails = realm.trails.flatMap(({ ends, kind: way, shield, dice }) => {
    const other = realm.places[ends.find((end) => end !== id) ?? ''];
    return ends.includes(id) && other ? `${other.name} (${way}, ${shield} ${dice})` : [];
  });
  return [
    `${what}${opensAt ? `, open at the ${capitalised(opensAt)} level` : ''}.`,
    ...(city ? cityLines(city) : []),
    skills && `It teaches ${listed(skills.map((skill) => cardName(realmContent, skill)))}.`,
    `Trails, of house design: ${listed(trails)}.`,
  ];
}

/** The standard cards that the campaign leaves out, and those whose rules it changes. */
function changes(standard: Content): Entry[] {
  const decks = ['heroes', 'skills', 'items', 'abilities', 'effects', 'overlordCards'] as const;
  const pairs = decks.flatMap((deck) => {
    const now: Readonly<Record<string, Card>> = realmContent[deck];
    return Object.values<Card>(standard[deck]).map((card) => ({ card, changed: now[card.id] }));
  });
  const removed = pairs.flatMap(({ card, changed }) => (changed || standard.items[card.id]?.cache ? [] : card.name));
  const title = 'Changed in the campaign';
  return [
    {
      id: 'cards-left-out',
      name: 'Cards left out',
      section: title,
      origin: 'printed',
      lines: [`${listed(removed)}.`, 'So are the treasure caches that hold an Invulnerability Potion.'],
    },
    ...section(
      title,
      pairs.flatMap(({ card, changed }) => (changed && changed.text !== card.text ? changed : [])),
      (card) => rulesText(realmContent, card),
    ),
  ];
}

const QUIET_POND: Card = { id: 'quiet-pond', name: 'Quiet Pond', origin: 'printed', text: 'There is never an ambush.' };

/** The campaign's cards. Its levels and rumors are files, which the page never loads: each is read out when it is met. */
export function campaignEntries(standard: Content): Entry[] {
  const graded = Object.values(standard.monsters).filter(({ grades }) => grades);
  return [
    ...changes(standard),
    ...section('Terrinoth', realm.places, placeLines),
    ...section('Party upgrades', realm.partyUpgrades, ({ xp, coins, text }) => [
      xp !== undefined && `Each hero pays ${xp} XP.`,
      coins !== undefined && `It costs ${plural(coins, 'coin')}.`,
      text,
    ]),
    ...section('Avatars', realm.avatars, avatarLines),
    ...section('Avatar upgrades', realm.upgrades, (card) => [
      `${card.xp} XP, for ${realm.avatars[card.avatar ?? '']?.name ?? 'any Avatar'}.`,
      darkCardText(realmContent, card),
    ]),
    ...section('Lieutenants', realm.lieutenants, (card) => [
      card.story,
      lieutenantText(realmContent, card),
      ...villainLines(card.id),
    ]),
    ...Object.values(realm.plots).flatMap((plot) => [
      ...section('Plots', [plot], ({ text, ending }) => [text, `It ends with the card ${ending.name}.`]),
      ...section('Plots', [plot.opener, ...plot.steps], (card) => [
        card.story,
        card === plot.opener ? `It opens ${plot.name}.` : `${card.xp} XP, in ${plot.name}.`,
        darkCardText(realmContent, card),
      ]),
    ]),
    ...section('Quest items', realm.questItems, ({ text }) => [
      text ?? 'The plot Eternal Night brings it to light, and needs it.',
    ]),
    ...section('Incidents', realm.incidents, (card) => [
      card.story,
      `Met on ${listed([...card.shields], 'or')} trails.`,
      incidentText(realmContent, card),
    ]),
    ...section('Locations', [...locationLaws, QUIET_POND], ({ text }) => [text]),
    ...section('Campaign monsters', graded, gradeLines).map(
      (entry): Entry => ({ ...entry, id: `${entry.id}-grades`, origin: 'inferred' }),
    ),
  ];
}
