import type { GearCard } from '../model/cards';
import type { Item, Member, Warband } from '../model/warband';
import { type Cards, gearCard, isCaster, knows } from './band';
import { standardGear } from './carrying';
import { isGun, QUIVER } from './items';

/** The spells that a bot casts most, the best first. It practises, learns and writes these before others. */
const FAVOURITES = [
  'elemental-bolt',
  'bone-dart',
  'grenade',
  'mind-control',
  'summon-demon',
  'leap',
  'heal',
  'elemental-ball',
  'push',
  'fleet-feet',
  'blinding-light',
  'strength',
  'curse',
  'telekinesis',
  'raise-zombie',
];

export function spellAppeal(cards: Cards, spell: string): number {
  if (FAVOURITES.includes(spell)) return FAVOURITES.length + 1 - FAVOURITES.indexOf(spell);
  return cards.spells[spell]?.category === 'out-of-game' ? 0.5 : 1;
}

const CASTERS_ONLY = ['staff-of-casting', 'gloves-of-casting', 'candle-of-summoning', 'scroll'];

const meleeWorth = ({ melee, enchanted }: GearCard): number =>
  melee ? (melee.fight ?? 0) * 2 + melee.damage + Number(enchanted ?? 0) + 2 : 0;

function weaponUse(cards: Cards, member: Member, card: GearCard): number {
  const carried = member.items.map(({ id }) => gearCard(cards, id));
  const all = [...carried, ...standardGear(cards, member)];
  if (isGun(card)) return member.role === 'captain' && !all.some(({ missile }) => missile) ? 2 : 0;
  if (carried.some(({ make, enchanted }) => enchanted && make === card.make)) return 0;
  if (card.missile) return isCaster(member) ? 0 : 4;
  const rivals = all.filter(({ melee }) => (melee?.grip === 'sidearm') === (card.melee?.grip === 'sidearm'));
  return meleeWorth(card) > Math.max(0, ...rivals.map(meleeWorth)) ? (isCaster(member) ? 2 : 4) : 0;
}

/** How much good an item would do a member who may carry it. 0 is none. */
export function useOf(cards: Cards, band: Warband, member: Member, item: Item): number {
  const card = gearCard(cards, item.id);
  const rank = { wizard: 3, apprentice: 2, captain: 1.5, soldier: 1 }[member.role];
  const hasBow = [...member.items, ...standardGear(cards, member)].some(({ id }) => cards.gear[id]?.make === 'bow');
  if (member.absent || member.items.some(({ id }) => id === item.id)) return 0;
  if (card.power !== undefined || CASTERS_ONLY.includes(item.id)) {
    const needed = item.id === 'candle-of-summoning' ? 'summon-demon' : item.id === 'staff-of-casting' && item.spell;
    const isIdle =
      item.charges === 0 ||
      (needed && !knows(band, needed)) ||
      (card.kind === 'scroll' && spellAppeal(cards, item.spell ?? '') < 1);
    return isCaster(member) && !isIdle ? rank + 1 : 0;
  }
  if (card.kind === 'weapon') return weaponUse(cards, member, card);
  if (card.kind === 'arrow' || item.id === QUIVER) return hasBow && item.arrows?.length !== 0 ? 1 : 0;
  if (card.kind === 'horse') return isCaster(member) || hasBow ? 0 : 2 + rank;
  if (item.id === 'banner-of-courage' || item.id === 'gloves-of-strength') return isCaster(member) ? 0 : rank;
  return card.kind === 'potion' ? rank / 2 : rank + 1;
}
