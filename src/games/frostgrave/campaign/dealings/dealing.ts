import type { Item, Warband } from '../../model/warband';
import type { Cards, Switches } from '../band';

export type DealingKind =
  | 'hire'
  | 'dismiss'
  | 'heal'
  | 'rename'
  /** A captain who has yet to play changes his gift or a trick. */
  | 'retrain'
  /** Plain weapons and armour, bought for one member. */
  | 'arm'
  | 'buy'
  | 'commission'
  | 'sell'
  | 'give'
  | 'stow'
  | 'quiver'
  | 'train'
  | 'keep-horse'
  | 'base'
  | 'resource'
  | 'improve'
  | 'practise'
  | 'learn'
  | 'promote';

/** One thing that can be done to a warband between games. */
export interface Dealing {
  key: string;
  kind: DealingKind;
  label: string;
  /** In gold crowns. What brings money in has a negative price. */
  price: number;
  barred?: string;
  /** The member that it concerns, by id. */
  member?: string;
  item?: Item;
  /** The profile, spell, stat, effect, base or resource that it concerns. */
  card?: string;
  /** What goes with that: an order, or the trick that is given up. */
  variant?: string;
  /** What it must be told: a name, or a spell picked at random. */
  input?: 'name' | 'spell';
  /** Changes the warband that it was listed for, all but its gold. */
  effect(input: string): void;
}

/** What the dealings are listed for. */
export interface Counter {
  cards: Cards;
  band: Warband;
  switches: Switches;
}

export const FIRST_GAME = 'That must wait until the warband has played a game.';
