import type { EffectCard, GearCard } from '../../model/cards';
import type { Item } from '../../model/warband';
import { gearCard, horseOf, isNew } from '../band';
import { owns } from '../bases';
import { freshItem, isGun, isPlain, itemKey, itemName, priceOf } from '../items';
import { type Counter, type Dealing, FIRST_GAME } from './dealing';

function whyNotBuy({ band }: Counter, card: GearCard): string | undefined {
  if (isNew(band) && !isGun(card)) return FIRST_GAME;
  if (card.kind !== 'horse') return undefined;
  if (!owns(band, 'stable')) return 'A horse needs a Stable.';
  return horseOf(band) && 'A warband keeps only one horse.';
}

function purchase(counter: Counter, item: Item): Dealing {
  const { cards, band } = counter;
  const card = gearCard(cards, item.id);
  const isAttuned = item.id === 'staff-of-casting';
  return {
    key: `buy:${itemKey(item)}`,
    kind: isGun(card) ? 'commission' : 'buy',
    label: `${isGun(card) ? 'Commission' : 'Buy'}: ${itemName(cards, item)}`,
    price: priceOf(cards, item),
    barred: whyNotBuy(counter, card),
    item,
    input: isAttuned ? 'spell' : undefined,
    effect: (spell) => void band.vault.push(isAttuned ? { ...item, spell } : { ...item }),
  };
}

function everyMix(upgrades: readonly EffectCard[]): string[][] {
  return upgrades.reduce<string[][]>((mixes, { id }) => [...mixes, ...mixes.map((mix) => [...mix, id])], [[]]);
}

/** A gun's upgrades are ordered with it, and cannot be added later. */
function waresOf({ cards }: Counter, card: GearCard): Item[] {
  const { id, kind } = card;
  if (kind === 'scroll' || kind === 'grimoire') return Object.keys(cards.spells).map((spell) => ({ id, spell }));
  if (!isGun(card)) return [freshItem(cards, id)];
  const fitting = Object.values(cards.effects).filter(({ fits }) => fits?.includes(id));
  return everyMix(fitting).map((upgrades) => (upgrades.length > 0 ? { id, upgrades } : { id }));
}

/** Whatever is bought goes to the vault. */
export function marketDealings(counter: Counter): Dealing[] {
  return Object.values(counter.cards.gear)
    .filter((card) => !isPlain(card) && (!card.needs || counter.switches[card.needs]))
    .flatMap((card) => waresOf(counter, card))
    .map((item) => purchase(counter, item));
}
