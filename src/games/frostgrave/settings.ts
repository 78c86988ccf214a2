import type { Config } from '../../kernel/rule-set';
import type { Setting } from '../scenario';
import { effectsOfKind } from './campaign/band';
import { LONGEST_FILE } from './campaign/file';
import { CAPTAIN_GIFTS, statName, statsIn } from './campaign/profile';
import { schoolName } from './campaign/schools';
import { SEATS } from './info';
import type { Content } from './model/cards';
import type { Options } from './model/state';
import { SCHOOLS } from './model/warband';
import { LARGEST_TABLE_SEED } from './rules/battle-phase';

const OPTIONAL = 'Optional rules';
const SPELLCASTER = 'From Spellcaster 1';

const toggle = (group: string, key: keyof Options, on: boolean, label: string, help: string): Setting => ({
  kind: 'switch',
  group,
  key,
  default: on,
  label,
  help,
});

const COMBAT: readonly Setting[] = [
  toggle(
    OPTIONAL,
    'wounds',
    true,
    'Wounded figures',
    'At Health 4 or less a figure has one action and -2 on its rolls.',
  ),
  toggle(OPTIONAL, 'criticals', false, 'Critical hits', 'A natural 20 wins a fight or a shot, and doubles the damage.'),
];

const keptBand = (seat: string): Setting => ({
  kind: 'text',
  group: 'Warbands',
  key: `${seat}Band`,
  default: '',
  longest: LONGEST_FILE,
  label: `Your own warband for ${seat}`,
  help: 'The text of a warband’s file. It takes the place of the ready band.',
});

function bandSettings(seat: string, index: number): Setting[] {
  const choices = SCHOOLS.map((school) => ({ value: school, label: schoolName(school) }));
  const school = ['elementalist', 'necromancer', 'enchanter', 'summoner'][index] ?? 'witch';
  return [
    {
      kind: 'choice',
      group: 'Warbands',
      key: seat,
      default: school,
      choices,
      label: `The ${seat} warband`,
      help: 'The school of a ready band.',
    },
    keptBand(seat),
  ];
}

function tableSettings({ tables }: Content, own: string | undefined): Setting[] {
  const choices = [
    { value: 'usual', label: 'As the game has it' },
    { value: 'ruin', label: 'Generated ruins' },
    { value: 'catacomb', label: 'Generated catacombs' },
    ...Object.values(tables).map(({ id, name }) => ({ value: id, label: name })),
  ];
  return [
    {
      kind: 'choice',
      group: 'The table',
      key: 'table',
      default: own ?? 'usual',
      choices,
      label: 'Table',
      help: 'All are house designs.',
    },
    {
      kind: 'number',
      group: 'The table',
      key: 'tableSeed',
      default: 0,
      min: 0,
      max: LARGEST_TABLE_SEED,
      label: 'Seed of a generated table',
      help: 'The same seed gives the same table. 0 rolls one.',
    },
  ];
}

/** `own` is the id of a user's table, which is then the one that is played on. */
export function battleSettings(content: Content, most: number, own?: string): Setting[] {
  const count: Setting = {
    kind: 'number',
    group: 'Warbands',
    key: 'warbands',
    default: 2,
    min: 2,
    max: most,
    label: 'Warbands',
    help: 'How many take part.',
  };
  const exits = [
    { value: 'any', label: 'Any edge' },
    { value: 'own', label: 'Their own edge' },
  ];
  return [
    ...(most > 2 ? [count] : []),
    ...SEATS.slice(0, most).flatMap(bandSettings),
    ...tableSettings(content, own),
    ...COMBAT,
    toggle(OPTIONAL, 'encounters', true, 'Random encounters', 'Picking up a treasure may bring creatures.'),
    toggle(
      OPTIONAL,
      'captains',
      false,
      'Captains',
      'A warband may hire one captain, with tricks and levels of his own.',
    ),
    toggle(OPTIONAL, 'aftermath', true, 'After the game', 'Roll for survival and finds, and spend levels and gold.'),
    {
      kind: 'choice',
      group: OPTIONAL,
      key: 'exits',
      default: 'any',
      choices: exits,
      label: 'Figures leave by',
      help: 'Our sources do not say, so this is a ruling.',
    },
    {
      kind: 'number',
      group: OPTIONAL,
      key: 'turnLimit',
      default: 0,
      min: 0,
      max: 99,
      label: 'Turn limit',
      help: 'A house rule: treasure that is being carried then counts. 0 is no limit.',
    },
    toggle(
      SPELLCASTER,
      'blackPowder',
      false,
      'Black powder',
      'Pistols, muskets and blunderbusses, and the soldiers who carry them.',
    ),
    toggle(SPELLCASTER, 'horses', false, 'Horses', 'A warband with a stable may keep one horse.'),
    toggle(SPELLCASTER, 'orders', false, 'Knightly orders', 'A knight or templar may belong to one of eleven orders.'),
    toggle(SPELLCASTER, 'oneOrder', true, 'One order to a warband', 'The limit that the magazine recommends.'),
  ];
}

export function cryptSettings(content: Content): Setting[] {
  const group = 'The hero';
  const heroes = [
    { value: 'ranger', label: 'A ranger' },
    { value: 'captain', label: 'A captain' },
  ];
  const gifts = statsIn(CAPTAIN_GIFTS).map((stat) => ({
    value: stat,
    label: `+${CAPTAIN_GIFTS[stat] ?? 0} ${statName(stat)}`,
  }));
  const tricks = effectsOfKind(content, 'trick').map(({ id, name }) => ({ value: id, label: name }));
  return [
    {
      kind: 'choice',
      group,
      key: 'hero',
      default: 'ranger',
      choices: heroes,
      label: 'Hero',
      help: 'Either has five item slots.',
    },
    {
      kind: 'choice',
      group,
      key: 'gift',
      default: 'fight',
      choices: gifts,
      label: 'A captain’s gift',
      help: 'Added to his profile.',
    },
    {
      kind: 'list',
      group,
      key: 'tricks',
      default: 'furious-attack,steady-hand',
      choices: tricks,
      label: 'A captain’s two tricks',
      help: 'Each can be used once.',
    },
    { ...keptBand('heroes'), label: 'Your own warband', help: 'Its captain goes in, and keeps what he earns.' },
    ...COMBAT,
    toggle(
      OPTIONAL,
      'standIns',
      false,
      'Stand-in creatures',
      'Two ghouls in place of the frost wraith, and a vampire in place of the zombie troll.',
    ),
  ];
}

/** A switch that a scenario does not offer is off. */
export function optionsFrom(config: Config): Options {
  const on = (key: keyof Options): boolean => config[key] === true;
  return {
    wounds: on('wounds'),
    criticals: on('criticals'),
    encounters: on('encounters'),
    captains: on('captains'),
    blackPowder: on('blackPowder'),
    horses: on('horses'),
    orders: on('orders'),
    oneOrder: on('oneOrder'),
    standIns: on('standIns'),
    aftermath: on('aftermath'),
    exits: config.exits === 'own' ? 'own' : 'any',
    turnLimit: Number(config.turnLimit ?? 0),
    table: String(config.table ?? 'usual'),
    tableSeed: Number(config.tableSeed ?? 0),
  };
}
