import type { Setting, StandingOrder } from '../../scenario';
import { featsSetting, letterSettings, OPTIONAL, partySettings, toggle } from '../party/settings';
import { ASK, auto } from '../party/standing-orders';
import { type CoopContent, roomsOfKind } from './library';
import { BY_STAGE } from './stronger-monsters';

export const MOST_HEROES = 6;
export const STANDARD_POOL = 20;

/** The first of the labels is the default. */
function choice(group: string, key: string, label: string, help: string, labels: Record<string, string>): Setting {
  const choices = Object.entries(labels).map(([value, name]) => ({ value, label: name }));
  return { kind: 'choice', group, key, label, help, default: choices[0]?.value ?? '', choices };
}

/** The options that hold wherever there is no overlord. */
export function coopSettings(group: string): Setting[] {
  return [
    toggle(group, 'skeletonRange', 'Wary skeletons', 'Skeletons stop at range 4, and their masters at 5.'),
    toggle(group, 'surgeDamage', 'Surge damage', 'Monsters deal +1 damage for every 2 surges that they roll.'),
    choice(
      group,
      'monsterDice',
      "Monsters' power dice",
      "The Road to Legend's finer dice, in the place of black ones.",
      {
        black: 'Black',
        silver: 'Silver',
        gold: 'Gold',
        [BY_STAGE]: 'As the treasure',
      },
    ),
    choice(
      group,
      'monsterGrade',
      "Monsters' cards",
      "The Road to Legend's stronger monsters, whatever the party's size.",
      {
        standard: 'Standard',
        silver: 'Silver',
        gold: 'Gold',
        diamond: 'Diamond',
        [BY_STAGE]: 'As the treasure',
      },
    ),
    {
      kind: 'number',
      group,
      key: 'threatPool',
      label: 'Threat pool',
      help: 'A larger pool brings dark powers more slowly.',
      default: STANDARD_POOL,
      min: STANDARD_POOL,
      max: 60,
    },
  ];
}

export function settingsFor(content: CoopContent): Setting[] {
  const objectives = roomsOfKind(content.library, 'objective').map(({ id, title }) => ({ value: id, label: title }));
  return [
    ...partySettings(content, { min: 1, max: MOST_HEROES, help: 'Rooms get crowded with more than four.' }),
    {
      kind: 'choice',
      group: 'Dungeon',
      key: 'objective',
      label: 'Objective',
      help: 'What waits at the end.',
      default: 'random',
      choices: [{ value: 'random', label: 'A secret' }, ...objectives],
    },
    featsSetting,
    ...coopSettings(OPTIONAL),
    toggle(OPTIONAL, 'soloGlyph', 'Lone luck', 'A lone hero rolls twice for the glyph of each area.'),
    toggle(
      OPTIONAL,
      'scaledConquest',
      'Conquest by party',
      'Start with 6 conquest for one hero, and 1 less for each further hero.',
    ),
    ...letterSettings,
  ];
}

export const coopOrders: readonly StandingOrder[] = [
  {
    id: 'early-door',
    side: 'heroes',
    label: 'Opening a door before the event roll',
    default: 'auto',
    modes: [ASK, auto('Roll first')],
  },
];
