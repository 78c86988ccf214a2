import type { BaseSize, Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Deck } from '../../../kernel/deck';
import type { Outcome } from '../../../kernel/rule-set';

export const SIDES = ['heroes', 'overlord'] as const;
export type Side = (typeof SIDES)[number];
export const OVERLORD = 'overlord';
export const otherSide = (side: Side): Side => (side === 'heroes' ? 'overlord' : 'heroes');

export const CONDITIONS = ['poisoned', 'diseased', 'immobilized', 'stunned', 'bleeding'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const ATTRIBUTES = ['might', 'knowledge', 'willpower', 'awareness'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTACK_DICE = ['blue', 'red', 'yellow', 'green'] as const;
export const DEFENSE_DICE = ['brown', 'gray', 'black'] as const;
export type DieId = (typeof ATTACK_DICE)[number] | (typeof DEFENSE_DICE)[number];

export interface Rolled {
  die: DieId;
  face: number;
}

export type Act = 1 | 2;

/** The pose of a figure that is not on the map. */
export const OFF_MAP = -1;

/** `turn` ends with any figure's turn; `own-start` and `own-end` with the turn of the figure that `by` names. */
export type Span = 'turn' | 'own-start' | 'own-end' | 'round' | 'overlord-start' | 'encounter';

/** A lasting effect. Its id names a power, whose hooks hold while the mark does. */
export interface Mark {
  id: string;
  until: Span;
  by?: string;
  /** The figure, card or group that it is about. */
  on?: string;
  cell?: Cell;
}

export type Kind = 'hero' | 'monster' | 'lieutenant' | 'familiar' | 'image' | 'ally' | 'object' | 'overlord';

export interface Figure {
  id: string;
  kind: Kind;
  /** Whom it fights for just now. */
  side: Side;
  name: string;
  /** Its hero, monster or lieutenant. */
  type: string;
  sheet: string;
  group: string;
  /** What the quest calls it. */
  tag: string;
  master: boolean;
  /** The hero who controls it. */
  owner: string | null;
  size: BaseSize;
  pose: Pose;
  /** A large figure in mid-move stands on one space. */
  shrunk: boolean;
  /** Knocked out: its pose is that of its token. */
  down: boolean;
  /** Defeated, with its last reactions still to come. */
  falling: boolean;
  damage: number;
  fatigue: number;
  conditions: Condition[];
  /** Everything that works for it: abilities, skills, equipped items and unused search cards. */
  cards: string[];
  /** Items that are not equipped, and used search cards. */
  pack: string[];
  exhausted: string[];
  /** What it may do only once, and until when. */
  used: Mark[];
  marks: Mark[];
  /** What the quest says in place of its sheet. */
  own: { health?: number; extraHealth?: number; speed?: number; defense?: DieId[] };
  /** A hero's class. */
  calling: string;
  xp: number;
}

export interface Token {
  id: string;
  tag: string;
  name: string;
  cell: Cell;
  carrier: string | null;
  /** Work done on it by each side. */
  progress: Record<Side, number>;
}

export interface Door {
  open: boolean;
  locked: boolean;
  /** The quest has taken it away for good. */
  gone: boolean;
}

export interface Group {
  id: string;
  /** A monster or a lieutenant. */
  type: string;
}

/** The attack under way, for a view to show. */
export interface ShownAttack {
  attacker: string;
  weapon: string;
  dice: Rolled[];
  victims: { figure: string; dice: Rolled[] }[];
}

/** One encounter. */
export interface Field {
  quest: string;
  encounter: number;
  round: number;
  /** In the order of the layout's doors. */
  doors: Door[];
  /** Hazard spaces that are not on the printed map. */
  burning: Cell[];
  tokens: Token[];
  /** One of the search tokens is still the unique one. */
  uniqueHidden: boolean;
  groups: Group[];
  score: Record<Side, number>;
  /** `chosen` is the overlord's secret until it is revealed. A shuffled token is drawn only then. */
  influence: { chosen: string | null; revealed: boolean };
  attack: ShownAttack | null;
  winner: Side | null;
  serial: number;
}

export interface Overlord {
  /** It never stands on the map. It holds the quest's rules, and the effects of cards that last. */
  self: Figure;
  owned: string[];
  deck: Deck;
  hand: string[];
  discards: string[];
  relics: string[];
  /** By lieutenant, for this quest. */
  wielded: Record<string, string>;
  citizens: string[];
}

export interface Turn {
  kind: 'turn';
  figure: string;
  stage: 'start' | 'act' | 'end';
  actions: number;
  mp: number;
  /** Move actions taken, and actions that held an attack. */
  moves: number;
  attacks: number;
  /** Move actions and plain attacks that cost no action. */
  bonusMoves: number;
  bonusAttacks: number;
  /** The equip step is over. */
  begun: boolean;
  acted: boolean;
  rested: boolean;
  moved: boolean;
  /** Where the figure stood as the turn began. */
  from: Pose;
  /** The last space that a large figure counted, until it does something else. */
  stoppedAt: Cell | null;
  /** It is one action that another figure has granted, with no start and no end. */
  borrowed: boolean;
}

export const ICONS = ['street', 'building', 'tower', 'sewer', 'hazard'] as const;
export type Icon = (typeof ICONS)[number];

export type Phase =
  | Turn
  | { kind: 'round'; done: string[] }
  | { kind: 'overlord'; stage: 'start' | 'activate'; done: string[]; group: string | null }
  | { kind: 'quest'; quest: string; encounter: number }
  | { kind: 'muster'; stage: 'groups' | 'deck' | 'heroes' | 'monsters' | 'start' }
  | { kind: 'travel'; route: Icon[]; stop: number; drawn: string[] }
  | { kind: 'shop'; stock: string[] | null; whole: boolean; done: string[] }
  | { kind: 'train'; done: string[] }
  | { kind: 'new-act' }
  | { kind: 'campaign' };

export interface LogEntry {
  quest: string;
  winner: Side;
  /** Before any was spent. */
  gold: number;
  heroXp: number[];
  overlordXp: number;
  /** What XP was spent on after it. */
  learnt: { seat: string; card: string; xp: number }[];
}

export interface State {
  campaign: boolean;
  act: Act;
  /** Rounds played in all. */
  rounds: number;
  phases: Phase[];
  /** The heroes come first, and stay from quest to quest. */
  figures: Figure[];
  overlord: Overlord;
  field: Field | null;
  /** What has happened in this quest that its later rules ask about. */
  notes: string[];
  /** What the quest has promised, to be handed over when it ends. */
  earned: { gold: number; citizens: string[] };
  gold: number;
  /** Each hero's own purse before a single quest. */
  allowance: Record<string, number>;
  shopDeck: string[];
  searchDeck: string[];
  log: LogEntry[];
  outcome: Outcome | null;
}

/** As the state, but the heroes get an empty hand and deck, and no chosen influence. */
export interface View extends State {
  handSize: number;
  deckSize: number;
  influenceChosen: boolean;
}
