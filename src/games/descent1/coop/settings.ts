import type { Setting, StandingOrder } from '../../scenario';
import type { CoopContent } from './library';
import { roomsOfKind } from './library';

export const MOST_HEROES = 6;
export const STANDARD_POOL = 20;

const toggle = (group: string, key: string, label: string, help: string, on = false): Setting => ({
  kind: 'switch',
  group,
  key,
  label,
  help,
  default: on,
});

export function settingsFor(content: CoopContent): Setting[] {
  const optional = 'Optional rules';
  const rulings = 'By the letter';
  const objectives = roomsOfKind(content.library, 'objective').map(({ id, title }) => ({ value: id, label: title }));
  const heroes = Object.values(content.heroes).map(({ id, name }) => ({ value: id, label: name }));
  return [
    {
      kind: 'number',
      group: 'Party',
      key: 'heroes',
      label: 'Heroes',
      help: 'Rooms get crowded with more than four.',
      default: 4,
      min: 1,
      max: MOST_HEROES,
    },
    {
      kind: 'list',
      group: 'Party',
      key: 'party',
      label: 'Party',
      help: 'Heroes to play. The rest are drawn at random.',
      default: '',
      choices: heroes,
    },
    toggle(
      'Party',
      'fullSetup',
      'Shop for yourself',
      'Swap a skill and spend 300 coins, instead of starting with a suggested kit.',
    ),
    {
      kind: 'choice',
      group: 'Dungeon',
      key: 'objective',
      label: 'Objective',
      help: 'What waits at the end.',
      default: 'random',
      choices: [{ value: 'random', label: 'A secret' }, ...objectives],
    },
    toggle(optional, 'feats', 'Feats', 'Heroes draw and play feat cards.', true),
    toggle(optional, 'skeletonRange', 'Wary skeletons', 'Skeletons stop at range 4, and their masters at 5.'),
    toggle(optional, 'surgeDamage', 'Surge damage', 'Monsters deal +1 damage for every 2 surges that they roll.'),
    toggle(optional, 'soloGlyph', 'Lone luck', 'A lone hero rolls twice for the glyph of each area.'),
    toggle(
      optional,
      'scaledConquest',
      'Conquest by party',
      'Start with 6 conquest for one hero, and 1 less for each further hero.',
    ),
    {
      kind: 'number',
      group: optional,
      key: 'threatPool',
      label: 'Threat pool',
      help: 'A larger pool brings dark powers more slowly.',
      default: STANDARD_POOL,
      min: STANDARD_POOL,
      max: 60,
    },
    toggle(
      rulings,
      'fliersPerch',
      'Fliers perch',
      "Fliers may stop on rubble and water, as Tomb of Ice's summary has it.",
    ),
    toggle(
      rulings,
      'leapHitsAll',
      'Reckless leaps',
      "A Leap strikes the friends that it passes over, as Tomb of Ice's summary has it.",
    ),
    toggle(
      rulings,
      'corruptionForAll',
      'Hungry ground',
      "Corrupted ground feeds on monsters' wounds too, as Road to Legend has it.",
    ),
  ];
}

const ASK = { id: 'ask', label: 'Always ask' };
const NEVER = { id: 'never', label: 'Never' };
const sensible = (label = 'Ask when it looks useful'): { id: string; label: string } => ({ id: 'sensible', label });
const auto = (label = 'Decide for me'): { id: string; label: string } => ({ id: 'auto', label });

export const standingOrders: readonly StandingOrder[] = [
  {
    id: 'guard',
    label: 'Guard',
    default: 'sensible',
    modes: [ASK, sensible('Hold it until a monster stops or attacks'), auto(), NEVER],
  },
  { id: 'shield', label: 'Shields', default: 'auto', modes: [ASK, auto('Always use them'), NEVER] },
  { id: 'reroll', label: 'Dodge and other re-rolls', default: 'auto', modes: [ASK, auto('Pick the dice for me')] },
  { id: 'aim', label: 'Aim', default: 'auto', modes: [ASK, auto('Use it on the next attack'), NEVER] },
  { id: 'feats', label: 'Feats', default: 'sensible', modes: [ASK, sensible(), auto(), NEVER] },
  { id: 'skills', label: 'Skills, abilities and items', default: 'sensible', modes: [ASK, sensible(), auto(), NEVER] },
  {
    id: 'spend',
    label: 'Spending a roll',
    default: 'ask',
    modes: [{ id: 'ask', label: 'Ask when there is a real choice' }, auto()],
  },
  {
    id: 'fatigue',
    label: 'Fatigue before a roll',
    default: 'never',
    modes: [ASK, sensible(), auto(), { id: 'never', label: 'Wait until I see the dice' }],
  },
  {
    id: 'followers',
    label: 'Familiars and raised monsters',
    default: 'auto',
    modes: [{ id: 'ask', label: 'I move them' }, auto('They move themselves')],
  },
  {
    id: 'effect-order',
    label: 'Order of start-of-turn effects',
    default: 'auto',
    modes: [ASK, auto('Helpful ones first')],
  },
  {
    id: 'early-door',
    label: 'Opening a door before the event roll',
    default: 'auto',
    modes: [ASK, auto('Roll first')],
  },
  {
    id: 'feat-deck',
    label: 'Which feat deck to draw from',
    default: 'auto',
    modes: [ASK, auto("The hero's strongest")],
  },
  { id: 'redraw', label: 'Cards with no use in this game', default: 'auto', modes: [ASK, auto('Draw again')] },
];
