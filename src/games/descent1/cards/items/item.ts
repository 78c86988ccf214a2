import { idOf } from '../../../../kernel/words';
import type { ItemCard, SurgeLine, Weapon } from '../../model/cards';
import type { AttackType, Ranks } from '../../model/keywords';
import { pool } from '../dice';

export const surge = (cost: number, gives: Ranks): SurgeLine => ({ cost, gives });

type More = Partial<ItemCard>;

export const RUNE: More = { traits: ['rune'] };
export const STAFF: More = { traits: ['staff'] };

/** Names that take no "the": a spell's, or one that starts with somebody's own. */
const PROPER = new Set([
  ...['Immolation', 'Blinding Light', 'Sunburst', 'Remove Curse', 'Bane', 'Crystalize', 'Pacify', 'Cone of Fire'],
  ...['Mana Weave', 'Minor Healing', 'Greater Healing', 'Superior Healing', 'Drain Life', 'Ice Storm', 'Petrify'],
  ...["Dragon's Breath", 'Flame Strike', 'Deflect', "Aldar's Mirror", 'Soulbiter'],
]);

/** Makers for the cards of one deck. */
export function deck(name: ItemCard['deck']): {
  item: (kind: ItemCard['kind'], title: string, more: More) => ItemCard;
  weapon: (
    title: string,
    type: AttackType,
    hands: number,
    dice: string,
    stats: Partial<Weapon>,
    more?: More,
  ) => ItemCard;
  cache: (reward: NonNullable<ItemCard['cache']>, copies?: number) => ItemCard;
} {
  const item = (kind: ItemCard['kind'], title: string, more: More): ItemCard => ({
    id: idOf(title),
    name: title,
    origin: 'printed',
    kind,
    deck: name,
    copies: 1,
    ...(PROPER.has(title) && { proper: true }),
    ...more,
  });
  return {
    item,
    weapon: (title, type, hands, dice, stats, more) =>
      item('weapon', title, { hands, weapon: { type, dice: pool(dice), ...stats }, ...more }),
    cache: (reward, copies = 1) =>
      item('cache', 'Treasure Cache', { id: `${name}-cache-${reward.potion ?? 'coins'}`, cache: reward, copies }),
  };
}
