import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import type { Body, Point, Spot } from '../geometry/point';
import type { Route } from '../geometry/route';
import type { Battle } from '../rules/battle';
import type { Scene } from '../rules/scene';
import type { Action } from './actions';
import type { Motion } from './events';
import type { Activation, Departed, Figure, Gear, Treasure } from './state';
import type { StatName } from './warband';

/** One term of a sum, as the log shows it. */
export interface Part {
  name: string;
  amount: number;
}

/** One figure's blow at another. A fight is two of them. */
export interface Attack {
  /** A blast is rolled like a shot, but takes none of the modifiers for shooting. */
  kind: 'fight' | 'shot' | 'blast';
  by?: Figure;
  target: Figure;
  /** Where it comes from, if not from `by`. */
  from?: Body;
  weapon?: Gear;
  /** The id of a magic arrow. Its card's hooks count as the attacker's. */
  arrow?: string;
  spell?: string;
  /** Rolled with in place of Shoot. */
  bonus?: number;
  /** In a fight: `by` is the one who spent the action. */
  begun?: boolean;
  /** A further roll of one shot, such as a blunderbuss's spread. */
  extra?: boolean;
  /** Says whether it is magic, whatever it is made with. */
  magic?: boolean;
  /** Its damage is worked out but not dealt. */
  harmless?: boolean;
  /** Terms that a reaction has added to this attack alone. */
  added?: { damage?: Part[]; armour?: Part[] };
}

export interface Roll {
  purpose: 'fight' | 'shoot' | 'dodge' | 'will' | 'cast' | 'stat' | 'table';
  label: string;
  figure?: Figure;
  /** Whose die it is, if no figure's. */
  seat?: Seat;
  /** 0 until it is rolled. */
  die: number;
  parts: Part[];
  /** The total that succeeds. In an opposed roll it is known only once both dice are down. */
  needs?: number;
  /** The other side's roll, once both dice are down. */
  opposed?: Roll;
  /** The blow that the roller means to land, and the one aimed at him. */
  attack?: Attack;
  against?: Attack;
  /** The spell that is cast or resisted. */
  spell?: string;
  /** Anyone may spend Health on it, and not just a spellcaster. */
  open?: boolean;
  /** Every point by which it falls short counts, and not just whether it does. */
  graded?: boolean;
  /** On a table: the faces that the roller would rather not see. */
  bad?: (die: number) => boolean;
}

export interface Harm {
  amount: number;
  cause: 'attack' | 'spell' | 'fall' | 'casting' | 'empowering' | 'hazard';
  by?: Figure;
  attack?: Attack;
  spell?: string;
  /** Added to the survival roll of a figure that this fells. */
  survival?: number;
}

/** What each modifier is asked. It answers with an amount to add. */
export interface Sums {
  stat: { stat: StatName };
  /** On every roll that adds a stat, and on casting rolls. */
  anyRoll: object;
  /** Asked of the attacker, in a fight or a shot. */
  attackRoll: { attack: Attack };
  /** Asked of the target of a shot or a blast. */
  dodgeRoll: { attack: Attack };
  /** Asked of the attacker. */
  damage: { attack: Attack };
  /** Asked of the attacker: +1 doubles the damage, +2 trebles it. */
  multiplier: { attack: Attack };
  /** Asked of the target. */
  armour: { attack: Attack };
  /** Asked of the attacker, last: a change to the target's Armour, which so far is `armour`. */
  piercing: { attack: Attack; armour: number };
  /** Asked of the target in a fight: the enemies who count as supporting the attacker. */
  supporters: object;
  castingRoll: { spell: string };
  willRoll: object;
  /** What the roller could still choose to add, now that the die is down. */
  inHand: { roll: Roll };
  /** The soldiers that it may take along in the soldier phase. */
  escorts: object;
}

export type Deed =
  | 'activate'
  | 'move'
  /** Being moved by a push after a fight. */
  | 'budge'
  | 'climb'
  | 'jump'
  | 'leave'
  | 'fight'
  | 'shoot'
  | 'cast'
  | 'use'
  | 'lift'
  | 'intercept'
  /** Calling a group in the soldier phase, and being called along by anyone. */
  | 'lead'
  | 'follow';

/** What each window tells its listeners, who may change it. */
export interface Windows {
  /** Setting `actions` lower takes actions away. */
  activating: { activation: Activation };
  /** After `activating`, on a figure that has actions left and is about to be given orders. */
  readied: { activation: Activation };
  /** It has carried out one order. */
  acted: object;
  activated: object;
  /** It has called this many soldiers into a group activation. */
  leading: { followers: number };
  /** Before a die is rolled, and once it is down. A term added to `parts` counts. */
  rolling: { roll: Roll };
  rolled: { roll: Roll };
  /** Opened on the target before an action is spent. A refusal cancels the deed, and the action is kept. */
  threatened: { by: Figure; deed: 'attack' | 'contact'; refused: boolean };
  /** On the attacker and then on the target, before the dice. */
  attacking: { attack: Attack };
  attacked: { attack: Attack };
  /** On the shooter, once the dice are down. A lost shot does nothing more. */
  shooting: { attack: Attack; roll: Roll; lost: boolean };
  /** On the attacker and then on the target: the blow has landed, and its damage can still change. */
  striking: { attack: Attack; damage: number };
  struck: { attack: Attack; damage: number };
  /** On the attacker, after a hit's damage has been dealt, even if that was none. */
  hit: { attack: Attack; damage: number };
  /** On the shooter, after every roll of a shooting action. */
  shot: { weapon: Gear; rolls: Roll[] };
  harming: { harm: Harm };
  harmed: { harm: Harm };
  /** The figure is off the table by now. Its own hooks still hear this. */
  departed: { fate: Departed['fate']; by?: Figure; harm?: Harm };
  /** Setting `halted` keeps it from going on off the table. */
  moved: { how: Motion; route?: Route; halted?: boolean };
  /** Before the roll and after the effect. A scroll or an item opens both as well. */
  casting: { spell: string };
  cast: { spell: string; worked: boolean; rolled: boolean };
  /** On the target of a control spell that it failed to resist, before it changes sides. */
  seized: { by: Figure };
  lifted: { treasure: Treasure; first: boolean };
  /** On an archer whose arrow is to work Crumble at a spot. A game with its own rule for that says `done`. */
  crumbling: { at: Spot; done: boolean };
}

/** Moments of the whole table. Every card in play hears them, with its holder if it has one. */
export interface Moments {
  /** The warbands are deployed. */
  battleBegins: object;
  /** A term added to `parts` counts for that seat. */
  initiative: { seat: Seat; parts: Part[] };
  /** After initiative. */
  turnBegins: object;
  creaturesActed: object;
  turnEnds: object;
  /** Before treasure and experience are counted. */
  battleEnds: object;
}

/** `source` is the mark or the gear that the hook came by. */
export interface Asked<Source> {
  scene: Scene;
  figure: Figure;
  source: Source;
  /** The figure that holds the source. On a card's own hooks that is `figure`. */
  holder: Figure | undefined;
}

export interface Told<Source> extends Omit<Asked<Source>, 'scene'> {
  battle: Battle;
}

/** Something that a figure can do in its activation. */
export interface Offer {
  key: string;
  label: string;
  action: Action;
  /** A `stand-in` uses an action, but counts as the move that one of them must be. */
  cost: 'move' | 'action' | 'stand-in' | 'free';
  barred?: string;
  /** `point` is given if the action has an aim. Returning false gives the action back. */
  run(battle: Battle, point: Point): Flow<unknown> | undefined;
  /** What a bot gains by it, reckoned in points of an enemy's Health. Without this a bot leaves it alone. */
  worth?(point?: Point): number;
  /** For a spell that must be rolled: what a bot gains if it works and is not resisted. */
  worthIfCast?(point?: Point): number;
  /** Points that a bot should weigh, for an action with an aim. Those that are illegal are dropped. */
  tries?(): Point[];
}

/** Something that stops a move which comes within `reach` of it. `trip` may let it go on, by returning false. */
export interface Tripwire {
  body: Body;
  reach: number;
  /** A bot's reckoning of what tripping it costs, in Health. */
  danger: number;
  /** What the preview of a move warns of. */
  warning: string;
  trip?(battle: Battle): Flow<boolean>;
}

/** A disc that a figure cannot enter. A `firm` one stops it even when it is thrown. */
export interface Obstacle extends Body {
  firm?: boolean;
}

/**
 * Hooks run in this order: the figure's traits, its gear and its marks, and then whatever watches it from
 * other figures and from the table. Sums are added up, and then the lowest `limit` applies.
 */
export interface Hooks<Source> {
  add?: { [Name in keyof Sums]?: (asked: Asked<Source> & Sums[Name]) => number };
  /** The most that a stat, or the number of actions, can be. */
  limit?: (asked: Asked<Source> & { of: StatName | 'actions' }) => number | undefined;
  /** Why the figure may not do this. */
  bars?: (asked: Asked<Source> & { deed: Deed; spell?: string }) => string | undefined;
  /** Why the figure may not be picked out like this. */
  shields?: (asked: Asked<Source> & { by: Figure; from: 'attack' | 'spell' }) => string | undefined;
  /** Whether an attack of the figure's counts as magic. */
  magic?: (asked: Asked<Source> & { attack: Attack }) => boolean;
  offers?: (asked: Asked<Source>) => Offer[];
  tripwires?: (asked: Asked<Source>) => Tripwire[];
  obstacles?: (asked: Asked<Source>) => Obstacle[];
  /** Further places from which the figure may trace its spells, each seeing half a circle around `facing`. */
  eyes?: (asked: Asked<Source>) => (Body & { facing: number })[];
  /** Whom an uncontrolled creature goes for, in place of the nearest figure that it sees. */
  quarry?: (asked: Asked<Source>) => Figure | undefined;
  /** An uncontrolled figure's whole activation, in place of the usual one. */
  behaviour?: (told: Told<Source>) => Flow | undefined;
  on?: { [Name in keyof Windows]?: (told: Told<Source> & { event: Windows[Name] }) => Flow | undefined };
}

/** A card's rules. */
export interface Rules<Source> extends Hooks<Source> {
  /** Hooks on every figure on the table, its holder included. */
  watch?: Hooks<Source>;
  at?: {
    [Name in keyof Moments]?: (told: Omit<Told<Source>, 'figure'> & { event: Moments[Name] }) => Flow | undefined;
  };
}
