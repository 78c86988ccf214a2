import { createContext } from 'react';
import type { IconName } from '../../art/icon-names';

/** A place in a picture, which is four spaces wide and three high. */
export type Place = readonly [column: number, row: number];

export type Piece = readonly [at: Place, icon: IconName, look: 'friend' | 'foe' | 'thing' | 'card'];

/** A small scene, in the board's own manner. */
export interface Picture {
  ground: 'stone' | 'snow' | 'map' | 'table';
  pieces: readonly Piece[];
  lit?: readonly Place[];
  /** A walk or a line of sight, from its first place to its last. */
  way?: readonly Place[];
  /** The piece here is marked as a target. */
  target?: Place;
}

export interface Point {
  title: string;
  text: string;
  picture: Picture;
}

/** What a newcomer to one mode wants, and how to go about it. */
export interface Guide {
  /** A guide opens by itself only once for each id. */
  id: string;
  title: string;
  points: readonly Point[];
  /** Where to reopen it, if not from the rules reference. */
  foundAgain?: string;
}

/** Opens the guide of the screen on show, if it has one. */
export const OpenGuideContext = createContext<(() => void) | undefined>(undefined);
