import type { Item, Member } from '../../model/warband';
import { allItems, discard, gearCard, isNew } from '../band';
import { whyNotCarry } from '../carrying';
import { SWITCH_NAMES } from '../faults';
import { isPlain, itemKey, itemName, priceOf, QUIVER, QUIVER_HOLDS, resaleOf } from '../items';
import { gearCost } from '../prices';
import type { Counter, Dealing } from './dealing';

const distinct = (items: readonly Item[]): Item[] => [...new Map(items.map((item) => [itemKey(item), item])).values()];

function armings({ cards }: Counter, member: Member): Dealing[] {
  return Object.values(cards.gear)
    .filter(isPlain)
    .map(({ id, name }) => ({
      key: `arm:${member.id}:${id}`,
      kind: 'arm',
      label: `Arm ${member.name}: ${name}`,
      price: gearCost(cards, member, [...member.items, { id }]) - gearCost(cards, member),
      barred: whyNotCarry(cards, member, { id }),
      member: member.id,
      item: { id },
      effect: () => void member.items.push({ id }),
    }));
}

/** Plain gear is thrown away, not stored. */
function stowing({ cards, band }: Counter, member: Member, item: Item): Dealing {
  const isKept = !isPlain(gearCard(cards, item.id));
  const rest = member.items.filter((other) => other !== item);
  return {
    key: `stow:${member.id}:${itemKey(item)}`,
    kind: 'stow',
    label: `${isKept ? 'Put in the vault' : 'Discard'}: ${itemName(cards, item)}`,
    price: !isKept && isNew(band) ? gearCost(cards, member, rest) - gearCost(cards, member) : 0,
    member: member.id,
    item,
    effect() {
      member.items = rest;
      if (isKept) band.vault.push(item);
    },
  };
}

function giving({ cards, band, switches }: Counter, item: Item, member: Member): Dealing {
  const { needs } = gearCard(cards, item.id);
  return {
    key: `give:${member.id}:${itemKey(item)}`,
    kind: 'give',
    label: `Give ${member.name}: ${itemName(cards, item)}`,
    price: 0,
    barred:
      needs && !switches[needs]
        ? `The rules for ${SWITCH_NAMES[needs]} are switched off.`
        : whyNotCarry(cards, member, item),
    member: member.id,
    item,
    effect() {
      discard(band, item);
      member.items.push(item);
    },
  };
}

function sale({ cards, band }: Counter, item: Item): Dealing {
  return {
    key: `sell:${itemKey(item)}`,
    kind: 'sell',
    label: `Sell: ${itemName(cards, item)}`,
    price: 0 - (isNew(band) ? priceOf(cards, item) : resaleOf(cards, item)),
    item,
    effect: () => discard(band, item),
  };
}

function quiverDealings({ cards, band }: Counter, stored: readonly Item[]): Dealing[] {
  const quivers = allItems(band).filter(({ id }) => id === QUIVER);
  const roomy = quivers.find(({ arrows = [] }) => arrows.length < QUIVER_HOLDS);
  const loose = quivers.length > 0 ? stored.filter(({ id }) => gearCard(cards, id).kind === 'arrow') : [];
  return loose.map((arrow) => ({
    key: `quiver:${arrow.id}`,
    kind: 'quiver',
    label: `Put in the quiver: ${itemName(cards, arrow)}`,
    price: 0,
    barred: roomy ? undefined : `A quiver holds ${QUIVER_HOLDS} magic arrows.`,
    item: arrow,
    effect() {
      discard(band, arrow);
      if (roomy) roomy.arrows = [...(roomy.arrows ?? []), arrow.id];
    },
  }));
}

/** A grimoire and the Elixir of Life are used from the vault, so nobody need carry them. */
const isCarried = ({ id }: Item): boolean => id !== 'grimoire' && id !== 'elixir-of-life';

export function gearDealings(counter: Counter): Dealing[] {
  const { members, vault } = counter.band;
  const stored = distinct(vault);
  return [
    ...members.flatMap((member) => (member.role === 'soldier' ? [] : armings(counter, member))),
    ...members.flatMap((member) => distinct(member.items).map((item) => stowing(counter, member, item))),
    ...stored.filter(isCarried).flatMap((item) => members.map((member) => giving(counter, item, member))),
    ...stored.map((item) => sale(counter, item)),
    ...quiverDealings(counter, stored),
  ];
}
