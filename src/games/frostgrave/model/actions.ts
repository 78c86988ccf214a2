import type { Decision, Option } from '../../../kernel/decision';
import type { Box, Point, Spot } from '../geometry/point';
import type { Item } from './warband';

/** Which points a choice may name. Every condition that is given must hold. Lengths are in hundredths of an inch. */
export interface Aim {
  /** The figure gets there by a move of at most `allowance`. `toward` stops where the allowance runs out. */
  travel?: { figure: string; allowance: number; by: 'walk' | 'toward' | 'jump' };
  /** The radius of what is put there. It must stand clear of terrain, the table's edge and every base. */
  radius?: number;
  /** A figure that is itself being put there, and so is not in its own way. */
  placing?: string;
  /** Measured from the edge of each of these bases to the edge of what is placed. */
  ranges?: { from: Spot; radius: number; least?: number; most?: number; of: string }[];
  /** At least one of these must hold. */
  anyRange?: NonNullable<Aim['ranges']>;
  /** The figure must see the point. With `casting`, a Wizard Eye counts. */
  seenBy?: { figure: string; casting?: boolean };
  /** It may not touch an enemy of this side. */
  outOfCombat?: { side: string | null };
  zone?: { box: Box; name: string };
  /** The point must lie on or against terrain: any that is solid, or only what Crumble can break. */
  onTerrain?: 'solid' | 'built';
  /** The straight line to it may cross nothing that rises more than `height` above `from`, or to the ceiling. */
  clears?: { from: Spot; height: number };
  /** The highest ground that it may be on. */
  highest?: number;
  /** For the preview alone: the radius that the effect covers. */
  blast?: number;
}

/** What an option does, as data for the board and the bots. Whatever it names is lit on the table. */
export interface Action {
  type:
    | 'activate'
    | 'move'
    | 'fight'
    | 'shoot'
    | 'cast'
    | 'use'
    | 'place'
    | 'pick'
    | 'yes'
    | 'no'
    | 'end'
    /** A step in running a warband between games. */
    | 'deal';
  /** The figure that acts. */
  figure?: string;
  /** The figure or treasure that it is aimed at. */
  target?: string;
  /** The point that it is aimed at, or at which a move ends. */
  at?: Point;
  /** For the preview alone: the shape of what it puts on the table. */
  outline?: Point[];
  /** On a choice among a decision's `points`. */
  aim?: Aim;
  /** On an option that is one legal point of such a choice: that choice's key. */
  sampleOf?: string;
  spell?: string;
  /** The key of the gear that is used. */
  gear?: string;
  /** The id of the magic arrow that is shot. */
  arrow?: string;
  item?: Item;
  /** The id of any other card that it is about. */
  card?: string;
  member?: string;
  /** The move leaves the table. */
  leaves?: boolean;
  /** It throws an item away, which is seldom wanted. */
  discards?: boolean;
}

export type Choice = Option<Action>;
export type TableDecision = Decision<Action>;
