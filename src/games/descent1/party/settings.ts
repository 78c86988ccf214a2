import type { Setting } from '../../scenario';
import type { Content } from '../model/cards';

export const toggle = (group: string, key: string, label: string, help: string, on = false): Setting => ({
  kind: 'switch',
  group,
  key,
  label,
  help,
  default: on,
});

export function partySettings(
  content: Content,
  { min, max, help }: { min: number; max: number; help: string },
): Setting[] {
  const heroes = Object.values(content.heroes).map(({ id, name }) => ({ value: id, label: name }));
  return [
    { kind: 'number', group: 'Party', key: 'heroes', label: 'Heroes', help, default: 4, min, max },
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
  ];
}

export const OPTIONAL = 'Optional rules';
export const featsSetting = toggle(OPTIONAL, 'feats', 'Feats', 'Heroes draw and play feat cards.', true);

const rulings = 'By the letter';

export const letterSettings: readonly Setting[] = [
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
