import { didYouMean } from '../../../script/spelling';
import type { Warband } from '../model/warband';
import { allItems, type Cards } from './band';
import { BASES, RESOURCES } from './bases';

function among(what: string, known: readonly string[], ids: readonly string[]): string[] {
  return ids.filter((id) => !known.includes(id)).map((id) => `There is no ${what} "${id}". ${didYouMean(id, known)}`);
}

/** The ids in a warband that name no card. */
export function unknownsIn(cards: Cards, band: Warband): string[] {
  const items = [...allItems(band), ...(band.captured ? [band.captured] : [])];
  const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
  return [
    ...among('spell', Object.keys(cards.spells), [
      ...Object.keys(band.spells),
      ...items.flatMap(({ spell }) => spell ?? []),
    ]),
    ...among(
      'profile',
      Object.keys(cards.profiles),
      band.members.map(({ profile }) => profile),
    ),
    ...among(
      'item',
      Object.keys(cards.gear),
      items.flatMap(({ id, arrows = [] }) => [id, ...arrows]),
    ),
    ...among(
      'upgrade',
      Object.keys(cards.effects),
      items.flatMap(({ upgrades = [] }) => upgrades),
    ),
    ...among(
      'injury, trick or order',
      [...Object.keys(cards.effects), 'familiar'],
      band.members.flatMap(({ effects }) => effects),
    ),
    ...among('base', idsOf(BASES), band.base === null ? [] : [band.base]),
    ...among('resource', idsOf(RESOURCES), band.resources),
  ];
}

/** The same warband without them, so that its other faults can be named too. */
export function withoutUnknowns(cards: Cards, band: Warband): Warband {
  const has = (record: object, id: string): boolean => Object.hasOwn(record, id);
  const sound = (items: Warband['vault']): Warband['vault'] =>
    items.filter(
      ({ id, arrows = [], upgrades = [] }) =>
        [id, ...arrows].every((gear) => has(cards.gear, gear)) &&
        upgrades.every((effect) => has(cards.effects, effect)),
    );
  return {
    ...band,
    spells: Object.fromEntries(Object.entries(band.spells).filter(([id]) => has(cards.spells, id))),
    members: band.members
      .filter(({ profile }) => has(cards.profiles, profile))
      .map((member) => ({
        ...member,
        items: sound(member.items),
        effects: member.effects.filter((id) => has(cards.effects, id)),
      })),
    vault: sound(band.vault),
    captured: sound(band.captured ? [band.captured] : [])[0],
  };
}
