import type { Seat } from '../../../kernel/decision';
import type { Outcome } from '../../../kernel/rule-set';
import type { Terrain } from '../geometry/piece';
import type { Body, Point, Spot } from '../geometry/point';
import type { Item, Role, Stats, Warband } from './warband';

/** The switches set at setup. */
export interface Options {
  wounds: boolean;
  criticals: boolean;
  encounters: boolean;
  captains: boolean;
  blackPowder: boolean;
  horses: boolean;
  orders: boolean;
  /** A warband's knights and templars are all of one order. */
  oneOrder: boolean;
  /** The edges by which a figure may leave. */
  exits: 'any' | 'own';
  /** The game ends after this turn. 0 is no limit. */
  turnLimit: number;
  /** Survival, experience and treasure are rolled after the game. */
  aftermath: boolean;
  /** A table's id, or `usual` for the one that each game names. */
  table: string;
  /** 0 has a generated table's seed rolled. */
  tableSeed: number;
  /** The crypt uses the core bestiary alone. */
  standIns: boolean;
}

/** An item as it is carried in a game. */
export interface Gear extends Item {
  /** Unique on its figure. */
  key: string;
  /** A soldier's standard gear: it fills no slot, and comes back after the game. */
  issued?: boolean;
  /** Shots ready in a weapon that must be reloaded. */
  loaded?: number;
  /** It must be cleaned before it is reloaded. */
  fouled?: boolean;
  /** Once-a-game uses, or points of power, spent in this game. A horse's is the Health that it has lost. */
  used?: number;
  /** Of no use for the rest of this game. */
  spoiled?: boolean;
  /** Chosen to fight with, over whatever would be best. */
  wielded?: boolean;
  /** Its own card does nothing, though its upgrades do: a horse that nobody rides. */
  idle?: boolean;
  /** A horse's: the warband that brought it. */
  owner?: Seat;
}

/** A lasting effect on a figure or on the table. `id` names its card among the effects. */
export interface Mark {
  id: string;
  /** The figure that caused it. */
  by?: string;
  /** The casting roll. Only a spell's mark has one, and so can be dispelled. */
  roll?: number;
  /** What else it bears on: a gear key, a spell, a piece, a seat. */
  ref?: string;
  count?: number;
  /** A mark on the table that has a place is drawn there. */
  at?: Spot;
  radius?: number;
  outline?: Point[];
}

export interface Activation {
  /** How many it has in all. All but one may be other than moves. */
  actions: number;
  /** Actions of every kind, so far. */
  spent: number;
  moves: number;
  /** Actions that were neither moves nor stood in for one. */
  deeds: number;
  /** It has moved into combat, and has not yet fought. */
  charged?: boolean;
}

export interface Figure extends Body {
  id: string;
  name: string;
  profile: string;
  role: Role | 'creature';
  /** The warband that it came with, or was raised or summoned for. */
  band: Seat | null;
  /** Who commands it now. Nobody commands an uncontrolled creature. */
  side: Seat | null;
  /** Its id on the roster, if it is on one. */
  member?: string;
  /** Before gear and effects. `Scene.stat` gives what it rolls with. */
  stats: Stats;
  health: number;
  gear: Gear[];
  marks: Mark[];
  /** The casting number of each spell that it knows. */
  spells?: Record<string, number>;
  activated: boolean;
  activation?: Activation;
  /** The role of each enemy that it has taken out. */
  kills: Figure['role'][];
}

/** A figure that is no longer on the table. */
export interface Departed extends Figure {
  /** `fell`: reduced to 0 Health. `left`: walked off. `vanished`: taken away by magic. `deserted`: quit for good. */
  fate: 'fell' | 'left' | 'vanished' | 'deserted';
  /** Added to its survival roll. */
  survival?: number;
}

export interface Treasure extends Body {
  id: string;
  /** The figure that carries it. Its own place is then out of date. */
  carrier: string | null;
  placedBy: Seat | null;
  /** It has been picked up at least once. */
  lifted: boolean;
}

/** What a warband has earned in this game. */
export interface Tally {
  secured: number;
  /** By what it was earned for. It is the wizard's or, when a captain goes in alone, his. */
  experience: Record<string, number>;
  /** Bounties. */
  gold: number;
  /** Treasure rolls that may be rolled again. */
  rerolls: number;
}

export type Edge = 'north' | 'south' | 'west' | 'east';
export type Scenery = 'ruin' | 'catacomb';
export type Stage = 'setup' | 'hasty' | 'wizard' | 'apprentice' | 'soldier' | 'creature' | 'over';

/** One game on one table. */
export interface Field {
  /** The id of the law that holds this game's own rules. */
  battle: string;
  scenery: Scenery;
  tableName: string;
  terrain: Terrain;
  /** The table's named places. */
  places: Readonly<Record<string, readonly Point[]>>;
  /** The seats in this game, in the order of initiative. */
  order: Seat[];
  edges: Record<Seat, Edge>;
  turn: number;
  stage: Stage;
  figures: Figure[];
  /** Figures that have yet to be deployed. */
  reserve: Figure[];
  gone: Departed[];
  treasures: Treasure[];
  /** Laws, spells that bear on everyone, and markers. */
  marks: Mark[];
  tallies: Record<Seat, Tally>;
  /** The token that each seat knows to be Fool's Gold. In a view, another seat's is null. */
  fakes: Record<Seat, string | null>;
  /** Numbers new figures, tokens and pieces. */
  serial: number;
}

/** An entry on the stack of things under way. Its kind's rules know its other fields. */
export interface Phase {
  kind: string;
}

export interface Result {
  battle: string;
  secured: Record<Seat, number>;
  winner: string | null;
  text: string;
}

export interface State {
  options: Options;
  /** By seat, which is also the side's name. */
  bands: Record<Seat, Warband>;
  /** The top one is last. */
  phases: Phase[];
  field: Field;
  /** The games that are over, in order. */
  results: Result[];
  /** Turns played over all of them. */
  round: number;
  outcome: Outcome | null;
}

/** Everything is on the table for all to see, but for `field.fakes`. */
export type View = State;
