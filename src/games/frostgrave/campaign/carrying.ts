import { unique } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { GearCard, Make } from '../model/cards';
import type { Item, Member } from '../model/warband';
import { type Cards, gearCard, isCaster, profileCard } from './band';
import { isGun, isPlain, namesSpell, ORB, QUIVER, QUIVER_HOLDS } from './items';
import { slotsOf } from './profile';

const NON_RIDERS = ['animal', 'undead', 'demon', 'construct'];

export const standardGear = (cards: Cards, member: Member): GearCard[] =>
  (profileCard(cards, member.profile).gear ?? []).map((id) => gearCard(cards, id));

/** What is wrong with an item, whoever holds it. */
export function itemFaults(
  cards: Cards,
  { id, spell, upgrades = [], arrows = [], charges, blooded, lame }: Item,
): string[] {
  const { name, power = 0 } = gearCard(cards, id);
  const faults: string[] = [];
  if (namesSpell(id) !== (spell !== undefined))
    faults.push(`${name} ${spell ? 'holds no spell' : 'must name its spell'}.`);
  for (const upgrade of unique(upgrades)) {
    const effect = cards.effects[upgrade];
    if (!effect?.fits?.includes(id)) faults.push(`${effect?.name ?? upgrade} does not fit ${name}.`);
    else if (upgrades.indexOf(upgrade) !== upgrades.lastIndexOf(upgrade))
      faults.push(`${name} can have ${effect.name} only once.`);
  }
  if (arrows.length > 0 && id !== QUIVER) faults.push(`${name} holds no arrows.`);
  else if (arrows.length > QUIVER_HOLDS)
    faults.push(`${name} holds ${QUIVER_HOLDS} magic arrows, not ${arrows.length}.`);
  for (const arrow of unique(arrows).map((held) => gearCard(cards, held)))
    if (arrow.kind !== 'arrow') faults.push(`${arrow.name} is not a magic arrow.`);
  if (charges !== undefined && id !== ORB) faults.push(`${name} has no charges.`);
  else if ((charges ?? 0) > power) faults.push(`${name} holds at most ${power} points.`);
  if ((blooded || lame) && id !== 'horse') faults.push(`${name} is not a horse.`);
  return faults;
}

function raisesArmour(cards: Cards, { id, upgrades = [] }: Item): boolean {
  return [cards.gear[id], ...upgrades.map((upgrade) => cards.effects[upgrade])].some(
    (card) => (card?.gives?.armour ?? 0) > 0,
  );
}

/** What stops a member from holding these items. */
export function carryFaults(cards: Cards, member: Member, items: readonly Item[] = member.items): string[] {
  const { name } = member;
  const carried = items.map(({ id }) => gearCard(cards, id));
  const standard = standardGear(cards, member);
  const count = (among: GearCard[], ...makes: Make[]): number =>
    among.filter(({ make }) => make && makes.includes(make)).length;
  const everything = [...carried, ...standard];
  const slots = slotsOf(cards, member);
  const faults: string[] = [];

  if (carried.some(({ kind }) => kind === 'horse')) {
    if (profileCard(cards, member.profile).traits?.some((trait) => NON_RIDERS.includes(trait)))
      faults.push(`${name} cannot ride: no animal, undead, demon or construct can.`);
    if (items.some(({ lame }) => lame)) faults.push(`${name} cannot ride a horse that is still healing.`);
  }
  if (items.length > slots)
    faults.push(`${name} has ${slots === 0 ? 'no item slots' : `only ${plural(slots, 'item slot')}`}.`);
  if (isCaster(member) && carried.some(({ kind }) => kind === 'armour'))
    faults.push(`${name} is a spellcaster, and can use no armour or shield.`);
  if (member.role === 'soldier')
    for (const card of unique(carried)) {
      if (isPlain(card)) faults.push(`${name} is a soldier, and adds no plain weapon or armour to the standard gear.`);
      else if (card.make && !isGun(card) && count(standard, card.make) === 0)
        faults.push(`${name} cannot use ${card.name}: a soldier's magic arms must be of a kind in the standard gear.`);
    }
  if (count(carried, 'leather-armour', 'mail-armour') > 1) faults.push(`${name} can wear only one suit of armour.`);
  if (count(carried, 'shield') > 1) faults.push(`${name} can carry only one shield.`);
  if (count(everything, 'musket') > 1) faults.push(`${name} can carry only one musket.`);
  if (count(everything, 'shield') > 0 && count(everything, 'musket', 'blunderbuss') > 0)
    faults.push(`${name} cannot carry a shield with a musket or a blunderbuss.`);
  if (member.effects.includes('order-of-the-lance') && items.filter((item) => raisesArmour(cards, item)).length > 1)
    faults.push(`${name} is of the Order of the Lance, and may carry only one item that raises Armour.`);
  return faults;
}

export const whyNotCarry = (cards: Cards, member: Member, item: Item): string | undefined =>
  carryFaults(cards, member, [...member.items, item])[0];
