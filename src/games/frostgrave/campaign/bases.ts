import { named } from '../cards/card';
import type { Card } from '../model/cards';
import type { Warband } from '../model/warband';

/** A base, or a resource that is kept in one. */
export interface Holding extends Card {
  text: string;
  /** A base is free. */
  price: number;
  /** What it adds to the casting rolls of some spells. */
  casting?: Readonly<Record<string, number>>;
  /** What it takes off the price of a soldier. */
  discount?: number;
}

function holding(name: string, price: number, text: string, more: Partial<Holding> = {}): Holding {
  return { ...named(name), price, text, ...more };
}

export const BASES: readonly Holding[] = [
  holding('Inn', 0, 'Room for one more soldier.'),
  holding('Temple', 0, '+1 to cast Miraculous Cure and Restore Life.', {
    casting: { 'miraculous-cure': 1, 'restore-life': 1 },
  }),
  holding('Crypt', 0, '+2 to cast Raise Zombie.', { casting: { 'raise-zombie': 2 } }),
  holding('Tower', 0, '+2 to cast Reveal Secret.', { casting: { 'reveal-secret': 2 } }),
  holding(
    'Treasury',
    0,
    'After each game you may roll: on 1 a member misses the next game, 2 to 18 is that much gold, 19 is 100gc, and 20 a treasure.',
  ),
  holding('Brewery', 0, 'Soldiers cost 5gc less, and it earns 10gc after each game.', { discount: 5 }),
  holding('Library', 0, 'Roll after each game: 17 to 19 turns up a scroll, and 20 a grimoire.'),
  holding('Laboratory', 0, 'The wizard gains 20 experience after each game.'),
];

export const RESOURCES: readonly Holding[] = [
  holding('Kennel', 250, 'Keeps one war hound beyond the limit on soldiers.'),
  holding('Giant Cauldron', 250, '+1 to cast Brew Potion.', { casting: { 'brew-potion': 1 } }),
  holding("Enchanter's Workshop", 400, '+1 to cast Animate Construct and Embed Enchantment.', {
    casting: { 'animate-construct': 1, 'embed-enchantment': 1 },
  }),
  holding('Crystal Ball', 250, '+1 to cast Reveal Secret.', { casting: { 'reveal-secret': 1 } }),
  holding('Scriptorium', 300, '+1 to cast Write Scroll and Create Grimoire.', {
    casting: { 'write-scroll': 1, 'create-grimoire': 1 },
  }),
  holding('Celestial Telescope', 250, '+2 on one initiative roll in each game.'),
  holding('Carrier Pigeons', 5, 'Soldiers cost 1gc less.', { discount: 1 }),
  holding('Arcane Candle', 100, '+1 to cast Bind Demon.', { casting: { 'bind-demon': 1 } }),
  holding(
    'Summoning Circle',
    300,
    'Before a game the wizard may cast Summon Demon and then Bind Demon. If both work, the demon serves for that game.',
  ),
  holding(
    'Sarcophagus of Healing',
    200,
    "A badly wounded wizard is fit for the next game, and the wizard's Niggling Injury costs 10gc less.",
  ),
  holding('Stable', 300, 'Keeps one horse.', { needs: 'horses' }),
];

export const holdingNamed = (id: string): Holding | undefined =>
  [...BASES, ...RESOURCES].find((candidate) => candidate.id === id);

export const owns = (band: Warband, id: string): boolean => band.base === id || band.resources.includes(id);

export const holdingsOf = (band: Warband): Holding[] => [...BASES, ...RESOURCES].filter(({ id }) => owns(band, id));

const SOLDIERS = 8;

export const soldierLimit = (band: Warband): number => SOLDIERS + Number(band.base === 'inn');

/** Those who count against the limit, were these profiles hired too. A captain does, and a kennelled hound does not. */
export function placesTaken(band: Warband, ...hired: string[]): number {
  const profiles = [...band.members.map(({ profile }) => profile), ...hired].filter(
    (profile) => profile !== 'wizard' && profile !== 'apprentice',
  );
  return profiles.length - Number(owns(band, 'kennel') && profiles.includes('war-hound'));
}

export const hasPlaceFor = (band: Warband, profile: string): boolean =>
  placesTaken(band, profile) <= soldierLimit(band);
