import type { FigureId, Hero, Phase, Table } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { openPhase } from '../decide';
import { placeOf } from '../realm';

export const BUILDINGS = ['alchemist', 'market', 'tavern', 'temple', 'training-ground'] as const;

/** A city's five, and the three that stand alone. */
export type Building = (typeof BUILDINGS)[number] | 'master' | 'outfitter' | 'pedlar';

export const BUILDING_NAMES: Readonly<Record<Building, string>> = {
  alchemist: 'Alchemist',
  market: 'Market',
  tavern: 'Tavern',
  temple: 'Temple',
  'training-ground': 'Training Ground',
  master: 'Secret Master',
  outfitter: 'Outfitter',
  pedlar: 'Alchemist',
};

/** One hero's time in a town. */
export interface Stay {
  building: Building | null;
  /** What the building has given: a trait upgrade counts 1, and a skill, a secret, a healing or a rumor 2. */
  served: number;
  done: boolean;
}

/** `start` is the shopping before the first week, and `pedlar` an incident's. */
export interface Town extends Phase {
  type: 'town';
  mode: 'visit' | 'train' | 'restock' | 'start' | 'pedlar';
  place: string;
  stays: Record<FigureId, Stay>;
  /** The potions that the pedlar has sold. */
  sold: number;
}

export const FULL_SERVICE = 2;

export const townOf = ({ phases }: Table): Town | undefined =>
  phases.findLast((phase): phase is Town => phase.type === 'town');

export function openTown(
  game: Dungeon,
  mode: Town['mode'],
  place: string,
  heroes: readonly Hero[] = game.state.heroes,
): void {
  const only =
    mode === 'start'
      ? 'outfitter'
      : mode === 'pedlar'
        ? mode
        : placeOf(game, place).kind === 'master'
          ? 'master'
          : null;
  const stays = Object.fromEntries(
    heroes.map(({ id }): [FigureId, Stay] => [id, { building: only, served: 0, done: false }]),
  );
  openPhase<Town>(game, { type: 'town', mode, place, stays, sold: 0 });
}
