import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { ScenarioListing } from '../../../../match/protocol';
import type { Draft } from '../../../shell/game-module';

const BOT = 'standard';

/** Which sides the person plays. `alone` is the heroes with no overlord. */
export type Sides = 'heroes' | 'overlord' | 'both' | 'alone';

export const heroSeats = (count: number): string[] => Array.from({ length: count }, (_, place) => `hero${place + 1}`);

export function partySizes({ settings }: ScenarioListing): { sizes: number[]; usual: number } {
  const setting = settings.find(({ key }) => key === 'heroes');
  if (setting?.kind !== 'number') throw new Error('This scenario does not say how many heroes play it.');
  const { min, max } = setting;
  return { sizes: Array.from({ length: max - min + 1 }, (_, above) => min + above), usual: setting.default };
}

function holdersFor(sides: string, heroes: number): Draft['holders'] {
  if (sides === 'overlord') return Object.fromEntries(heroSeats(heroes).map((seat) => [seat, BOT]));
  return sides === 'heroes' ? { [OVERLORD]: BOT } : {};
}

export function seating(scenario: ScenarioListing, side: string): Draft['holders'] {
  return scenario.sides.includes('overlord') ? holdersFor(side, partySizes(scenario).usual) : {};
}

export function sidesOf({ config, holders }: Draft): Sides {
  if (config.overlord === false) return 'alone';
  if (holders[OVERLORD] === BOT) return 'heroes';
  return heroSeats(Number(config.heroes)).every((seat) => holders[seat] === BOT) ? 'overlord' : 'both';
}

export function withSides({ config }: Draft, sides: Sides): Draft {
  // A campaign always has an overlord, and no setting for one.
  const overlord = 'overlord' in config && { overlord: sides !== 'alone' };
  return { config: { ...config, ...overlord }, holders: holdersFor(sides, Number(config.heroes)) };
}

/** Seats that are gone lose their holders, and an overlord's new foes are bots like the others. */
export function withParty(draft: Draft, heroes: number, party: readonly string[]): Draft {
  const seats = [...heroSeats(heroes), OVERLORD];
  const kept = Object.entries(draft.holders).filter(([seat]) => seats.includes(seat));
  return {
    config: { ...draft.config, heroes, party: party.slice(0, heroes).join(',') },
    holders: sidesOf(draft) === 'overlord' ? holdersFor('overlord', heroes) : Object.fromEntries(kept),
  };
}
