import { OVERLORD } from '../../../../games/descent2/model/state';
import type { Draft, GameModule } from '../../../shell/game-module';

export const BOT = 'standard';
export const HERO_SEATS = ['hero1', 'hero2', 'hero3', 'hero4'];

/** `side` is what the person plays: `heroes`, `overlord` or `both`. */
export function holdersFor(side: string, heroes: number): Draft['holders'] {
  if (side === 'overlord') return Object.fromEntries(HERO_SEATS.slice(0, heroes).map((seat) => [seat, BOT]));
  return side === 'heroes' ? { [OVERLORD]: BOT } : {};
}

export const seating: GameModule['seating'] = (_, side) => holdersFor(side, HERO_SEATS.length);

export function sideOf({ config, holders }: Draft): string {
  if (holders[OVERLORD] === BOT) return 'heroes';
  return HERO_SEATS.slice(0, Number(config.heroes)).every((seat) => holders[seat] === BOT) ? 'overlord' : 'both';
}
