import { must } from '../../../kernel/lists';
import type { Content, EffectCard, GearCard, Profile } from '../model/cards';
import type { Options } from '../model/state';
import type { Item, Member, Role, School, Warband } from '../model/warband';
import { nameFor } from './names';

export type Cards = Pick<Content, 'profiles' | 'gear' | 'spells' | 'effects'>;

/** The switches that bear on what a warband may hold. */
export type Switches = Pick<Options, 'captains' | 'blackPowder' | 'horses' | 'orders' | 'oneOrder'>;

/** Away from any game, a warband may hold whatever some game would allow. */
export const EVERYTHING: Switches = { captains: true, blackPowder: true, horses: true, orders: true, oneOrder: false };
export const CORE_ONLY: Switches = {
  captains: false,
  blackPowder: false,
  horses: false,
  orders: false,
  oneOrder: false,
};

export const STARTING_GOLD = 500;
export const LEVEL_COST = 100;
export const LONGEST_NAME = 60;

export const gearCard = (cards: Cards, id: string): GearCard => must(cards.gear[id], `the gear ${id}`);
export const profileCard = (cards: Cards, id: string): Profile => must(cards.profiles[id], `the profile ${id}`);
export const spellName = (cards: Cards, id: string): string => cards.spells[id]?.name ?? id;

export const effectsOfKind = (cards: Cards, kind: EffectCard['kind']): EffectCard[] =>
  Object.values(cards.effects).filter((effect) => effect.kind === kind);

/** The member's effects of one kind, by id. */
export const held = (cards: Cards, member: Member, kind: EffectCard['kind']): string[] =>
  member.effects.filter((id) => cards.effects[id]?.kind === kind);

export const withRole = (band: Warband, role: Role): Member | undefined =>
  band.members.find((member) => member.role === role);

export const wizardOf = (band: Warband): Member => must(withRole(band, 'wizard'), `the wizard of ${band.name}`);

export const memberOf = (band: Warband, id: string): Member =>
  must(
    band.members.find((member) => member.id === id),
    `the member ${id}`,
  );

export const isCaster = ({ role }: Pick<Member, 'role'>): boolean => role === 'wizard' || role === 'apprentice';

export const knows = (band: Warband, spell: string): boolean => Object.hasOwn(band.spells, spell);

/** It has yet to play, so it is still being built: it keeps to the starting budget, and gets its money back in full. */
export const isNew = (band: Warband): boolean => band.games === 0;

export const allItems = (band: Warband): Item[] => [...band.members.flatMap(({ items }) => items), ...band.vault];

export const horseOf = (band: Warband): Item | undefined => allItems(band).find(({ id }) => id === 'horse');

export function levelsToSpend({ experience = 0, level = 0 }: Pick<Member, 'experience' | 'level'>): number {
  return Math.floor(experience / LEVEL_COST) - level;
}

/** Takes an item out of whichever slot or vault holds it. */
export function discard(band: Warband, item: Item): void {
  band.vault = band.vault.filter((other) => other !== item);
  for (const member of band.members) member.items = member.items.filter((other) => other !== item);
}

const ROLES: readonly Role[] = ['wizard', 'apprentice', 'captain', 'soldier'];

/** Adds a member with a name and an id of its own. */
export function enlist(band: Warband, profile: string, more: Partial<Member> = {}): Member {
  let serial = (band.serial ?? 0) + 1;
  while (band.members.some(({ id }) => id === `m${serial}`)) serial++;
  band.serial = serial;
  const role = ROLES.find((name) => name === profile) ?? 'soldier';
  const name = nameFor(band, profile, serial);
  const member: Member = { id: `m${serial}`, name, role, profile, items: [], gains: {}, effects: [], ...more };
  if (role === 'captain') Object.assign(member, { experience: 0, level: 0 });
  band.members.push(member);
  band.members.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
  return member;
}

/** A lone wizard with a staff and a full purse. */
export function foundBand(name: string, school: School, spells: readonly string[]): Warband {
  const band: Warband = {
    name,
    school,
    gold: STARTING_GOLD,
    experience: 0,
    level: 0,
    games: 0,
    spells: Object.fromEntries(spells.map((id) => [id, 0])),
    members: [],
    vault: [],
    base: null,
    resources: [],
  };
  enlist(band, 'wizard', { items: [{ id: 'staff' }] });
  return band;
}
