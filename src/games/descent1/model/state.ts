import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Seat } from '../../../kernel/decision';
import type { Deck } from '../../../kernel/deck';
import type { Outcome } from '../../../kernel/rule-set';
import type { Gifts, Origin } from './cards';
import type { AttackType, Category, Discipline, Effect, Order, Ranks, Rune, Tier } from './keywords';
import type { DarkGlyph, Foresight, Overlord, Plot } from './overlord';
import type { Story } from './story';

/** A hero's id is its seat. */
export type FigureId = string;

/** Something a figure holds for a while. It also has the hooks of the feat it names, if any. */
export interface Boon extends Gifts {
  /** The card that gave it. */
  card: string;
  /** The end of the next attack on the figure; the end of its turn; the start of its next turn, or of the overlord's; leaving the area. */
  until: 'attack' | 'turn-end' | 'next-turn' | 'dark-turn' | 'leaving';
  /** The hero whose next turn ends it, if not its holder's. */
  by?: FigureId;
}

interface FigureBase {
  id: FigureId;
  card: string;
  /** Null in town, in a stomach, or dead. */
  at: Pose | null;
  /** Wounds taken. */
  wounds: number;
  tokens: Partial<Record<Effect, number>>;
  boons: Boon[];
  /** It has had its turn this round. */
  acted: boolean;
}

export interface Growth {
  /** How many of each trait's dice are silver, and how many gold. */
  silver: Partial<Record<AttackType, number>>;
  gold: Partial<Record<AttackType, number>>;
  gives: Ranks;
}

export interface Hero extends FigureBase {
  kind: 'hero';
  /** Fatigue left to spend. */
  fatigue: number;
  coins: number;
  skills: string[];
  /** Items and potions in use, by card id. */
  equipped: string[];
  pack: string[];
  exhausted: string[];
  order: Order | null;
  /** The lasting potion in effect. */
  potion: string | null;
  training: Partial<Record<AttackType, number>>;
  /** What a campaign has made of the hero. */
  growth?: Growth;
  swallowedBy: FigureId | null;
  /** It is out of this fight, and not in town. The `dead` never come back. */
  away?: 'portal' | 'fled' | 'fallen' | 'dead';
  /** The overlord is making an attack with it. */
  charmed?: boolean;
  /** How many feats are in hand. Which ones is secret. */
  feats: number;
  /** Once-a-turn limits spent and facts that a card keeps, by the card's own keys. Cleared as anyone's turn starts. */
  notes: string[];
}

export interface Monster extends FigureBase {
  kind: 'monster';
  master: boolean;
  /** Which of its campaign forms it has, if any. */
  grade?: number;
  /** Only named monsters have one. */
  name?: string;
  /** What it is called, if it has a title but is not a named monster. */
  title?: string;
  /** What triggers know it by. */
  tag?: string;
  /** How it differs from its card. */
  extra?: Gifts;
  /** The objective is to kill it. */
  leader?: boolean;
  /** The monsters that one card brought. */
  band?: number;
  /** It cannot leave this area. */
  confinedTo?: number;
  /** Whether a Morph monster that came by a card was placed as a melee one. */
  closesIn?: boolean;
  /** The hero who has animated it, and for whom it fights. */
  owner?: FigureId;
  /** The last hero to wound it, if it has a tag. */
  hurtBy?: FigureId;
  /** It was this chest, whose contents wait for its death. */
  chest?: Chest;
  /** An item that a villager holds. */
  carrying?: string;
}

export interface Familiar extends FigureBase {
  kind: 'familiar';
  owner: FigureId;
  carrying?: string;
}

export type Figure = Hero | Monster | Familiar;

/** A piece of the map, as it was laid. */
export interface Area {
  /** The scenario file that it came from. */
  room: string;
  name: string;
  origin: Origin;
  setting: string;
  /** Its top left cell. */
  corner: Cell;
  /** One character a space: a space for wall, `.` for floor, else a terrain's letter. */
  rows: readonly string[];
  /** Only its outline is known. */
  hidden?: boolean;
}

export interface Door {
  id: string;
  /** The two spaces on the side from which it was first seen. */
  cells: readonly [Cell, Cell];
  /** The offset from each of them to its partner across the door. */
  facing: number;
  open: boolean;
  /** Nothing is known of what lies beyond, and no monster opens it. */
  unexplored: boolean;
  /** It cannot be opened before this round. */
  shutUntil?: number;
  /** Only heroes and named monsters work a rune door. */
  rune?: Rune;
  /** The party has not found its runekey. */
  locked?: boolean;
  /** It opens only for the hero who has this item. */
  key?: string;
}

/** A boulder or a crushing wall. */
export interface Mover {
  id: string;
  kind: 'boulder' | 'crushing-wall';
  cells: readonly Cell[];
  /** The offset that it moves along. */
  heading: number;
}

/** Two ends that are one step apart. Stairs also carry sight and attacks. */
export interface Link {
  kind: 'stairs' | 'gateway';
  ends: readonly [readonly Cell[], readonly Cell[]];
}

/** Replaced whole on any change, never edited, so that everything derived from it can be cached. */
export interface DungeonMap {
  readonly areas: readonly Area[];
  readonly doors: readonly Readonly<Door>[];
  readonly links: readonly Link[];
  readonly movers?: readonly Readonly<Mover>[];
}

/** A quest's chest. Its number is kept apart, under its id. */
export interface Chest {
  id: string;
  tier: Tier;
}

export type Marker = { cell: Cell } & (
  | { kind: 'glyph'; active: boolean; dead?: boolean; dark?: DarkGlyph }
  | { kind: 'chest'; chest?: Chest }
  /** `watcher` keeps monsters from being spawned in its sight. */
  | { kind: 'coins' | 'encounter' | 'watcher' | 'portal' | 'exit' }
  | { kind: 'runekey'; rune: Rune }
  /** A potion, a relic or a quest's item. */
  | { kind: 'item'; item: string }
);

/** Something a prolonged action can finish. */
export interface Task {
  id: string;
  name: string;
  /** The hero must stand on or beside one of these. */
  cells: Cell[];
  traits: AttackType[];
  difficulty: number;
  /** Any break loses all progress. */
  continuous: boolean;
  pooled: boolean;
  progress: Record<FigureId, number>;
}

export interface RolledDie {
  die: string;
  face: number;
}

/** An attack that could be declared. */
export interface AttackPlan {
  /** An item's id, or `UNARMED`, or `NATURAL` for a monster's or a familiar's own attack, or a card's own name for one. */
  weapon: string;
  type: AttackType;
  /** The space that it is traced from. */
  from: Cell;
  /** The target space; for a template, its first space. */
  cell: Cell;
  /** The range that the roll must reach; 0 if range is ignored. */
  distance: number;
  /** The figure aimed at, if any. */
  target?: FigureId;
  /** The spaces of a template or a leap. */
  area?: Cell[];
  shape?: 'breath' | 'bolt' | 'leap';
}

export interface Attack extends AttackPlan {
  attacker: FigureId;
  /** The coloured dice to roll. Cards may change them before the roll. */
  pool: string[];
  /** Ranks that cards and surges have added since it was declared. */
  bonus: Ranks;
  rolled: RolledDie[];
  rerolled: boolean;
  /** Made by a Guard order or a card, outside the attacker's own actions. */
  interrupt: boolean;
  /** The card or order that granted it. */
  card?: string;
  /** Further attacks that it has earned and that have been made. */
  followUps?: number;
  missed: boolean;
  /** Figures that it misses, though it may hit others. */
  spared: FigureId[];
  killed: FigureId[];
}

export type ActionName = 'run' | 'battle' | 'advance' | 'ready-move' | 'ready-attack';
export type HalfAction = 'move' | 'attack' | 'order';

/** One figure's turn or activation. */
export interface Turn {
  type: 'turn';
  figure: FigureId;
  /** `start`: effects are to come. `prepare`: a hero may equip, and must declare. */
  stage: 'start' | 'prepare' | 'act' | 'end';
  action?: ActionName | HalfAction;
  /** What is left. */
  movement: number;
  attacks: number;
  orders: number;
  /** What has been used. */
  spent: { movement: number; attacks: number; orders: number };
  /** Every pose it has stood in this turn, from the first. */
  trail: Pose[];
  /** It began the turn stunned. */
  stunned?: boolean;
  /** A paid-for activity that lasts until the hero does something else. */
  busy?: 'equip' | 'shop';
  /** A scripted monster's chosen hero. */
  target?: FigureId;
  /** Facts that rules keep for this turn, such as `drank` and `travelled`. */
  notes: string[];
}

/** Whatever lasts longer than a step. A mode adds kinds of its own. */
export interface Phase {
  type: string;
}

/** In a campaign the party shares its coins, and the conquest that it would lose goes to the overlord. */
export interface Tally {
  treasury: number;
  darkConquest: number;
}

/** What each monster is given as it enters play. */
export interface Breeding {
  grades: Record<Category | 'unique', number>;
  /** By card. */
  gifts: Record<string, Ranks>;
}

/** Everything that every seat may see. */
export interface Table {
  round: number;
  /** The stack of phases; the last is running. */
  phases: Phase[];
  laws: string[];
  map: DungeonMap;
  markers: Marker[];
  tasks: Task[];
  heroes: Hero[];
  monsters: Monster[];
  familiars: Familiar[];
  /** Attacks under way, the innermost last. */
  attacks: Attack[];
  conquest: number;
  tally: Tally | null;
  breeding: Breeding | null;
  /** Copies of each shop card in stock. */
  shop: Record<string, number>;
  /** The heroes, skills and items that this game is played without, if any. */
  without?: string[];
  /** Which of a monster's wound ratings applies, from 0 for 2 players to 3 for 5. */
  monsterLevel: number;
  /** Numbers the next monster, door or band. */
  serial: number;
  outcome: Outcome | null;
  story: Story;
  overlord: Overlord | null;
  /** The mode's own public facts. */
  mode: unknown;
}

export type DeckName = Tier | `${Discipline}-skills` | `${Discipline}-feats`;

export interface State extends Table {
  decks: Record<DeckName, Deck>;
  featDiscards: string[];
  hands: Record<Seat, string[]>;
  /** The numbers of the chests still in the box, by colour, and of those placed, by id. */
  chests: { stock: Record<Tier, number[]>; placed: Record<string, number> };
  plot: Plot | null;
}

export interface View extends Table {
  /** Cards left in each deck. */
  deckSizes: Record<string, number>;
  /** The feats of the viewer's own seats. */
  hands: Record<Seat, string[]>;
  /** For the overlord alone. `chests` says what each placed chest holds, by id. */
  plot?: Plot & { chests: Record<string, string>; hiddenAreas: readonly Foresight[] };
}

export const UNARMED = 'unarmed';
export const NATURAL = 'natural';
