import type { Power } from '../../../games/descent2/model/powers';
import type { ReferenceEntry } from '../../shell/game-module';
import { CONDITION_LOOKS } from './cards/looks';
import { DOOR_RULES, GROUND_RULES, kindLine, sheetLines, titleOf, weaponLines } from './cards/words';
import { cards } from './in-use';
import { rulings } from './rulings';

const RULES = {
  'a-round':
    'The heroes take their turns in any order. The overlord then draws a card and activates each monster group.',
  actions:
    'A figure has two actions: move, attack, rest, search, revive, work a door, or use a skill. A monster attacks only once.',
  moving:
    'A move action gives movement points equal to Speed, which can be spent around other actions. A hero can suffer 1 fatigue for 1 more.',
  attacking:
    'Hearts less shields is the damage. An X misses, and so does a ranged attack that rolls less range than the distance. Surges buy abilities, each once.',
  'line-of-sight':
    'It runs from any corner of one space to any corner of the other. Walls, closed doors, obstacles and figures block it.',
  fatigue: 'Skills cost fatigue, up to Stamina. A hero who rests recovers all of it as the turn ends.',
  'attribute-tests': 'Roll a gray and a black die. The test passes if the shields are no more than the attribute.',
  'knocked-out':
    'A defeated hero leaves a token, and can spend a whole turn to stand up. A hero beside it can revive it with an action.',
  influence:
    'Some quests give the overlord a hidden effect, chosen in secret or drawn at random, and say when it is revealed.',
  'the-campaign':
    'An introduction, three Act I quests, an interlude, three Act II quests and a finale. The winner of a quest chooses the next.',
};

const SECTIONS: Readonly<Record<Power['kind'], string>> = {
  ability: 'Abilities',
  feat: 'Abilities',
  skill: 'Skills',
  item: 'Items',
  relic: 'Relics',
  search: 'Search cards',
  overlord: 'Overlord cards',
  citizen: 'Corrupt citizens',
  effect: 'Effects',
  quest: 'Effects',
};

const topics = (section: string, texts: Readonly<Record<string, string>>): ReferenceEntry[] =>
  Object.entries(texts).map(([id, text]) => ({ id: `rule/${id}`, name: titleOf(id), section, lines: [text] }));

function cardEntry(power: Power): ReferenceEntry {
  const { id, name, kind, origin, text, weapon, defense, gold, xp } = power;
  const heading = [kindLine(power), gold && `${gold} gold`, xp && `${xp} XP`].filter(Boolean).join(' · ');
  const armor = defense ? `Defense: ${defense.join(', ')}.` : '';
  const lines = [heading, ...(weapon ? weaponLines(weapon) : []), armor, text].filter(Boolean);
  return { id: `card/${id}`, name, section: SECTIONS[kind], origin, lines };
}

function sheetEntries(): ReferenceEntry[] {
  return Object.values(cards.sheets).flatMap((sheet) => {
    const [type = '', act, rank = ''] = sheet.id.split('/');
    const isHero = type in cards.heroes;
    if (!isHero && act === undefined) return [];
    const arm = cards.arms[sheet.id];
    const powers = sheet.powers.flatMap((id) => cards.powers[id] ?? []).map(({ name, text }) => `${name}: ${text}`);
    const grade = type in cards.lieutenants ? `${rank} heroes` : rank;
    return {
      id: `sheet/${sheet.id}`,
      name: isHero ? sheet.name : `${sheet.name} (Act ${act === '1' ? 'I' : 'II'}, ${grade})`,
      section: isHero ? 'Heroes' : 'Monsters',
      origin: sheet.origin,
      lines: [...sheetLines(sheet), ...(arm ? weaponLines(arm) : []), ...powers],
    };
  });
}

export const referenceEntries = (): ReferenceEntry[] => [
  ...topics('Rules', RULES),
  ...topics('The map', { ...GROUND_RULES, ...DOOR_RULES }),
  ...topics('Conditions', Object.fromEntries(Object.entries(CONDITION_LOOKS).map(([id, { text }]) => [id, text]))),
  ...Object.entries(rulings).map(([name, lines]) => ({
    id: name,
    name,
    section: 'Our rulings',
    origin: 'house',
    lines,
  })),
  ...sheetEntries(),
  ...Object.values(cards.powers).map(cardEntry),
];
