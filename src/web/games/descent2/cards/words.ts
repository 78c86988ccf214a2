import type { Sheet } from '../../../../games/descent2/model/book';
import type { Power, Weapon } from '../../../../games/descent2/model/powers';
import type { Terrain } from '../../../../games/descent2/quest/schema';
import { capitalised, plural } from '../../../../kernel/words';

export const GROUND_RULES: Readonly<Record<Terrain | 'high ground' | 'stairs', string>> = {
  obstacle: 'It blocks movement and line of sight.',
  water: 'It costs 2 movement points to enter.',
  pit: 'A small figure that enters suffers 2 damage and stops. Climbing out takes an action.',
  hazard: 'Entering deals 1 damage. A figure that ends its turn wholly in hazard spaces is defeated.',
  'high ground': 'A figure cannot walk across the elevation line round it, but can attack across. Use the stairs.',
  stairs: 'They join high ground to low.',
};

export const DOOR_RULES = {
  door: 'Closed, it blocks movement and line of sight. A figure beside it opens or closes it with an action.',
  portcullis: 'Closed, it blocks movement but not line of sight. A figure beside it opens or closes it with an action.',
} as const;

export const titleOf = (slug: string): string => capitalised(slug.replaceAll('-', ' '));

export function armsLine({ type, reach, pierce, range }: Weapon): string {
  return [capitalised(type), reach && 'Reach', pierce && `Pierce ${pierce}`, range && `+${range} range`]
    .filter(Boolean)
    .join(', ');
}

export function weaponLines(weapon: Weapon): string[] {
  return [
    `${armsLine(weapon)}: ${weapon.dice.join(', ')}.`,
    ...weapon.surges.map(({ cost, text }) => `${plural(cost, 'surge')}: ${text}`),
  ];
}

export function kindLine({ kind, plot, calling, slot, traits = [] }: Power): string {
  const words = slot ? [...traits, slot] : [calling, plot ?? kind];
  return words.flatMap((word) => (word ? titleOf(word) : [])).join(' · ');
}

export function sheetLines({ speed, health, stamina, defense, attributes }: Sheet): string[] {
  const numbers = `Speed ${speed}, Health ${health}${stamina > 0 ? `, Stamina ${stamina}` : ''}, defense ${defense.join(' and ') || 'none'}.`;
  const tests = Object.entries(attributes ?? {}).map(([name, value]) => `${capitalised(name)} ${value}`);
  return tests.length > 0 ? [numbers, `${tests.join(', ')}.`] : [numbers];
}
