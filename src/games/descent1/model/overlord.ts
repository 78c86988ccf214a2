import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Deck } from '../../../kernel/deck';
import type { Flow } from '../../../kernel/flow';
import type { Dungeon } from '../rules/dungeon';
import type { Card, MonsterSpec } from './cards';
import type { Hooks, WindowName, WindowTable } from './hooks';
import type { FigureId, Marker } from './state';

export const OVERLORD = 'overlord';

export const TREACHERY = ['event', 'trap', 'monster'] as const;
export type Treachery = (typeof TREACHERY)[number];
export type Budget = Record<Treachery, number>;

export const DARK_GLYPHS = ['summoning', 'sundered', 'power'] as const;
export type DarkGlyph = (typeof DARK_GLYPHS)[number];

/** What everyone may see of the overlord. Powers in play are among the table's laws. */
export interface Overlord {
  threat: number;
  handSize: number;
  deckSize: number;
  /** Face up. */
  discards: string[];
  treachery: Budget;
  /** The basic deck has the cards of the other expansions too. */
  expanded: boolean;
  /** Cards that are not in this game. */
  without?: string[];
  /** No card is drawn, and the discards never come back. */
  deckless?: boolean;
  /** Named monsters' special abilities are no secret. */
  candid?: boolean;
}

/** What only the overlord may see. */
export interface Plot {
  hand: string[];
  deck: Deck;
  /** Traps that are to be sprung at their first chance. */
  armed: string[];
  /** Cards bought with treachery, and the basic cards that they replace. */
  bought: string[];
  removed: string[];
  /** Dark glyphs still to be placed. */
  glyphPool: DarkGlyph[];
  /** The unlit glyphs that are dark, by space. */
  darkGlyphs: Record<Cell, DarkGlyph>;
}

/** What a hidden area will hold, as the overlord reads it in the quest. */
export interface Foresight {
  area: number;
  name: string;
  rows: readonly string[];
  monsters: (MonsterSpec & { at: Pose })[];
  markers: Marker[];
}

/** One way to play a card now. */
export interface Play {
  /** Tells apart several plays of one card. */
  variant?: string;
  /** What it does, after the card's name. */
  label?: string;
  figure?: FigureId;
  cell?: Cell;
  /** In the place of the card's own cost. */
  cost?: number;
  /** Why it cannot be played, beyond its cost. */
  reason?: string | undefined;
  /** Roughly the wounds that it is worth to the overlord, for suggestions and bots. */
  worth: number;
  run(): Flow;
}

type Playing<Facts> = (game: Dungeon, facts: Facts) => Play | readonly Play[] | undefined;

/** A card's triggers: any window, or the start of the overlord's own turn. */
export type Plays = { [Name in WindowName]?: Playing<WindowTable[Name]> } & { ownTurn?: Playing<undefined> };

/** So many normal and master figures of one kind. */
export interface Spawn {
  monster: string;
  normal: number;
  master: number;
}

/** The numbers of the overlord's own rules that a power can raise. */
export type Sway = 'draws' | 'wasted' | 'emptyDeck' | 'trapDiscount' | 'trapWounds';

export interface OverlordCard extends Card {
  kind: 'event' | 'trap' | 'spawn' | 'power';
  text: string;
  /** As printed: a number, a choice such as `4/8/12` or `X`, or null if it is only for discarding. */
  cost: number | string | null;
  /** The threat that discarding it gives. */
  value: number;
  /** Copies in the basic deck, and further ones that come with the other expansions. */
  basic?: number;
  expansion?: number;
  treachery?: { colour: Treachery; cost: number; copies: number };
  spawns?: readonly Spawn[];
  plays?: Plays;
  /** What a power does while in play, and what it lets the overlord pay for. */
  hooks?: Hooks<undefined>;
  uses?: Plays;
  sways?: Partial<Record<Sway, number>>;
  /** Roughly the wounds to hope for from it, for deciding what to keep. */
  promise?: number;
}
