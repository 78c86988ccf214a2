import { sumBy, unique } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Card } from '../model/cards';
import type { Role, Warband } from '../model/warband';
import {
  allItems,
  type Cards,
  EVERYTHING,
  gearCard,
  held,
  isNew,
  LONGEST_NAME,
  levelsToSpend,
  profileCard,
  STARTING_GOLD,
  type Switches,
  spellName,
  withRole,
} from './band';
import { owns, placesTaken, soldierLimit } from './bases';
import { itemFaults } from './carrying';
import { isGun, isPlain } from './items';
import { COMPANIONS, memberFaults } from './member-faults';
import { costOf } from './prices';
import { castingNumber, LOWEST_CASTING_NUMBER, STARTING_SPELLS, startingSpellFaults } from './schools';
import { unknownsIn, withoutUnknowns } from './unknowns';

export const SWITCH_NAMES: Readonly<Record<NonNullable<Card['needs']>, string>> = {
  captains: 'captains',
  blackPowder: 'black powder',
  horses: 'horses',
  orders: 'knightly orders',
};

export function nameFault(name: string): string | undefined {
  if (name.trim() === '') return 'A name cannot be empty.';
  if (/\p{Cc}/u.test(name))
    return `A name is one line, with no control characters: ${JSON.stringify(name.slice(0, 30))} is not.`;
  return name.length > LONGEST_NAME
    ? `A name has at most ${LONGEST_NAME} characters: "${name.slice(0, 20)}…" is longer.`
    : undefined;
}

/** The levels that the wizard's stats and spells account for. */
export function levelsSpent(band: Warband): number {
  const gains = sumBy(Object.values(withRole(band, 'wizard')?.gains ?? {}), (amount) => amount);
  const learned = Math.max(0, Object.keys(band.spells).length - STARTING_SPELLS);
  return gains + learned + sumBy(Object.values(band.spells), (lowered) => lowered);
}

function wizardryFaults(cards: Cards, band: Warband): string[] {
  const spells = Object.keys(band.spells);
  const faults = startingSpellFaults(cards, band.school, spells, isNew(band));
  for (const id of spells)
    if (castingNumber(cards, band, id) < LOWEST_CASTING_NUMBER)
      faults.push(`The casting number of ${spellName(cards, id)} cannot go below ${LOWEST_CASTING_NUMBER}.`);
  if (levelsToSpend(band) < 0) faults.push(`${band.experience} experience is too little for level ${band.level}.`);
  const spent = levelsSpent(band) - (isNew(band) ? Math.max(0, spells.length - STARTING_SPELLS) : 0);
  if (spent > band.level)
    faults.push(`The wizard's stats and spells take ${plural(spent, 'level')}, and the wizard has ${band.level}.`);
  return faults;
}

function rosterFaults(band: Warband): string[] {
  const { members } = band;
  const count = (role: Role): number => members.filter((member) => member.role === role).length;
  const faults = [band, ...members].flatMap(({ name }) => nameFault(name) ?? []);
  if (count('wizard') !== 1) faults.push(`A warband has 1 wizard, not ${count('wizard')}.`);
  for (const role of ['apprentice', 'captain'] as const)
    if (count(role) > 1) faults.push(`A warband has at most 1 ${role}, not ${count(role)}.`);
  if (placesTaken(band) > soldierLimit(band))
    faults.push(`The warband has room for ${soldierLimit(band)} soldiers, not ${placesTaken(band)}.`);
  const ids = members.map(({ id }) => id);
  for (const id of ids.filter((one, index) => ids.indexOf(one) < index))
    faults.push(`Two members have the id "${id}".`);
  const masters = members.filter(({ profile }) => COMPANIONS.includes(profile)).map(({ master }) => master);
  if (unique(masters).length < masters.length) faults.push('A spellcaster has at most 1 animal companion.');
  return faults;
}

function propertyFaults(cards: Cards, band: Warband): string[] {
  const horses = allItems(band).filter(({ id }) => id === 'horse').length;
  const faults = allItems(band).flatMap((item) => itemFaults(cards, item));
  if (band.gold < 0 && !isNew(band)) faults.push('A warband cannot be in debt.');
  if (band.base === null && band.resources.length > 0) faults.push('Resources need a base to keep them in.');
  if (unique(band.resources).length < band.resources.length) faults.push('A base has each resource only once.');
  if (horses > 1) faults.push(`A warband keeps at most 1 horse, not ${horses}.`);
  if (horses > 0 && !owns(band, 'stable')) faults.push('A horse needs a Stable.');
  return faults;
}

function foundingFaults(cards: Cards, band: Warband): string[] {
  const cost = costOf(cards, band);
  const faults: string[] = [];
  if (cost > STARTING_GOLD) faults.push(`A new warband has ${STARTING_GOLD}gc to spend, and this one costs ${cost}gc.`);
  else if (band.gold < 0 || cost + band.gold > STARTING_GOLD)
    faults.push(`A new warband that costs ${cost}gc has ${STARTING_GOLD - cost}gc left, not ${band.gold}gc.`);
  if (band.experience > 0 || band.members.some(({ experience }) => experience))
    faults.push('A new warband has no experience.');
  if (band.base !== null) faults.push('A warband has no base until it has played a game.');
  for (const card of allItems(band).map(({ id }) => gearCard(cards, id)))
    if (!isPlain(card) && !isGun(card))
      faults.push(`A new warband buys only plain arms and guns, and so no ${card.name}.`);
  return faults;
}

/** The cards that the warband would bring to the table, and that need a switch. */
export function switchedCards(cards: Cards, band: Warband): Card[] {
  const brought = band.members.flatMap((member): Card[] => [
    profileCard(cards, member.profile),
    ...member.items.map(({ id }) => gearCard(cards, id)),
    ...held(cards, member, 'order').flatMap((id) => cards.effects[id] ?? []),
  ]);
  return unique(brought).filter(({ needs }) => needs);
}

export const ordersIn = (cards: Cards, band: Warband): string[] =>
  unique(band.members.flatMap((member) => held(cards, member, 'order')));

/** The switches that must be set, and how, for a warband to play with all that it has. */
export function switchesFor(cards: Cards, band: Warband): Partial<Switches> {
  const switches: Partial<Switches> = {};
  for (const { needs } of switchedCards(cards, band)) if (needs) switches[needs] = true;
  if (owns(band, 'stable')) switches.horses = true;
  if (ordersIn(cards, band).length > 1) switches.oneOrder = false;
  return switches;
}

function switchFaults(cards: Cards, band: Warband, switches: Switches): string[] {
  const faults = switchedCards(cards, band).flatMap(({ name, needs }) =>
    needs && !switches[needs] ? `${name} needs the rules for ${SWITCH_NAMES[needs]}, which are switched off.` : [],
  );
  if (switches.oneOrder && ordersIn(cards, band).length > 1)
    faults.push(`This game allows a warband one knightly order, not ${ordersIn(cards, band).length}.`);
  return faults;
}

/** Every rule that a warband breaks, each in a sentence. */
export function faultsIn(cards: Cards, given: Warband, switches: Switches = EVERYTHING): string[] {
  const unknowns = unknownsIn(cards, given);
  const band = unknowns.length > 0 ? withoutUnknowns(cards, given) : given;
  return unique([
    ...unknowns,
    ...wizardryFaults(cards, band),
    ...rosterFaults(band),
    ...band.members.flatMap((member) => memberFaults(cards, band, member)),
    ...propertyFaults(cards, band),
    ...(isNew(band) ? foundingFaults(cards, band) : []),
    ...switchFaults(cards, band, switches),
  ]);
}
