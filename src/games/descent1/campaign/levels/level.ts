import type { Layout, Site } from '../../quest/file/quest';
import type { PowerResult } from '../../rules/dice';
import type { Effect } from '../../script/effect';

export const BOXES = ['well-of-darkness', 'altar-of-despair', 'tomb-of-ice'] as const;
export type Box = (typeof BOXES)[number];

export const LEVEL_DECKS = ['dungeon', 'rumor', 'legendary', 'lair', 'outdoors'] as const;
export type LevelDeck = (typeof LEVEL_DECKS)[number];

export const MINION_GROUPS = ['A', 'B', 'C', 'D'] as const;

/** How many of each monster, by its id, with `master-` before a master's. */
export type Minions = Readonly<Partial<Record<string, number>>>;

export interface RumorText {
  /** What is said in the tavern. */
  heard: string;
  /** The fewest trails between the party and its dungeon. */
  distance: number;
  /** Done as soon as it is drawn. */
  first?: Effect[];
  reward: Effect[];
  /** A trigger says when it is earned. Otherwise the last leader's death does. */
  byTrigger?: boolean;
}

/** One of the campaign's maps, as written: a dungeon level, or a place to fight in the open. */
export interface LevelFile extends Layout {
  kind: 'level';
  deck: LevelDeck;
  number?: number;
  /** The expansion without which it is left out. */
  box?: Box;
  goal?: string;
  /** Its leaders do not carry the red runekey. */
  keyless?: boolean;
  /** The overlord picks one group. */
  minions?: Partial<Record<(typeof MINION_GROUPS)[number], Minions>>;
  rumor?: RumorText;
  /** The faces of a power die on which the party is caught asleep. */
  ambush?: PowerResult[];
}

export type Level = Site & Omit<LevelFile, 'areas'>;

/** The marks that the campaign's own rules look for, by the character that draws each. */
export const DUNGEON_MARKS = { P: 'portal', ',': 'clear', '&': 'avatar' } as const;
export const OUTDOOR_MARKS = { '@': 'watch', '=': 'bedroll', E: 'dead-end', ',': 'clear', X: 'exit' } as const;
