import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import type { Board } from '../map/board';
import type { QuestEvent } from './action';
import type { Book, Face, Keyword, Origin, Sheet, Slot } from './book';
import type { Act, Attribute, Condition, DieId, Field, Figure, Icon, Phase, Rolled, Span, State } from './state';

// Cards act on the game and the game holds the cards, so these types share a file.

export interface Surge {
  cost: number;
  text: string;
  damage?: number;
  range?: number;
  pierce?: number;
  condition?: Condition;
  blast?: true;
  /** What its other effects are worth just now, in damage. */
  worth?: (attack: Attack, game: Scene) => number;
  /** It cannot be bought unless this holds. */
  when?: (attack: Attack, game: Scene) => boolean;
  /** Before and after damage is dealt. */
  before?: (attack: Attack, game: Quest) => Effect;
  after?: (attack: Attack, game: Quest) => Effect;
}

export interface Weapon {
  id: string;
  name: string;
  type: 'melee' | 'ranged';
  dice: readonly DieId[];
  traits: readonly string[];
  hands: number;
  reach?: true;
  pierce?: number;
  range?: number;
  surges: readonly Surge[];
}

/** One figure that an attack affects. The numbers are added to what the dice show. */
export interface Victim {
  figure: Figure;
  targeted: boolean;
  pool: DieId[];
  dice: Rolled[];
  shields: number;
  /** Further shields if any of its dice is blank. */
  onBlank: number;
  /** Stands in for all its shields. */
  fixed: number | undefined;
  hearts: number;
  pierce: number;
  dealt: number;
}

/** An attack, from its plan to its result. The numbers are added to what the dice show. */
export interface Attack {
  attacker: Figure;
  weapon: Weapon;
  /** The space aimed at, and the spaces that range is counted from. No range is checked without them. */
  cell: Cell;
  from: readonly Cell[] | undefined;
  victims: Victim[];
  pool: DieId[];
  dice: Rolled[];
  hearts: number;
  /** Taken off the hearts rolled, but never the last. */
  dulled: number;
  range: number;
  surges: number;
  pierce: number;
  /** The least that it deals unless it misses. */
  atLeast: number;
  blast: boolean;
  /** An X is only a blank. */
  steady: boolean;
  /** The cards to which a surge must be paid, or it misses. */
  tolls: string[];
  abilities: Surge[];
  bought: Surge[];
  inflicts: Condition[];
  /** What cards have set up for later in this attack. */
  notes: string[];
  missed: boolean;
  /** The deed behind it, unless it is a plain attack. */
  source: string | undefined;
}

export interface Harm {
  figure: Figure;
  amount: number;
  /** For the log. */
  cause: string;
  by?: Figure | undefined;
  attack?: Attack | undefined;
  /** The card behind it. */
  card?: string | undefined;
}

export interface Trial {
  figure: Figure;
  attribute: Attribute;
  value: number;
  dice: Rolled[];
  passed: boolean;
}

interface About {
  figure: Figure;
}
type Amount = About & { value: number };
type InAttack = About & { attack: Attack };
type OnVictim = InAttack & { victim: Victim };

export interface Snare {
  cells: readonly Cell[];
  /** If every test is failed. */
  damage: number;
  /** It takes the figure away, so no walk goes on from it. */
  ends: boolean;
  once: boolean;
}

/** What modifiers may change. Each gets a scratch record about one figure, and changes nothing else. */
export interface Questions {
  /** These two may depend only on who holds which cards and marks. */
  health: Amount;
  speed: Amount;
  attribute: Amount & { attribute: Attribute };
  healing: Amount;
  recovery: Amount;
  /** Damage recovered on standing up or being revived. */
  rising: Amount;
  /** Movement points for one fatigue. */
  stride: Amount;
  /** The most move actions that it may take in a turn. */
  moves: Amount;
  /** Spaces that cost one more movement point. */
  drag: About & { cells: Cell[] };
  /** Spaces in which the quest's rules hurt it, or take it away, as it enters. */
  snares: About & { snares: Snare[] };
  weapons: About & { weapons: Weapon[] };
  /** Which figures do not block its sight. */
  sight: About & { weapon: Weapon; pastAdjacent: boolean; pastFriends: boolean };
  attack: InAttack;
  /** One victim of an attack, asked about the attacker and then about the victim. */
  strike: OnVictim;
  defense: OnVictim;
  /** Why it may not attack this target. */
  aim: About & { target: Figure; weapon: Weapon; reason: string | undefined };
  /** Whether an attack can affect it. */
  exposed: InAttack & { value: boolean };
  /** Further things that it can do. */
  deeds: About & { deeds: Deed[] };
}

/** The moments at which a card may react. Each is about one figure, or about the overlord. */
export interface Windows {
  'encounter-start': About;
  'encounter-end': About;
  'turn-start': About;
  'turn-end': About;
  'overlord-start': About;
  'overlord-end': About;
  'round-end': About;
  /** The overlord has picked a monster, which has not begun. */
  picked: About;
  acted: About;
  /** It takes the rest action, and later recovers by it. */
  resting: About;
  rested: Amount;
  /** It spent this much fatigue on movement. */
  strained: Amount;
  leaving: About & { cell: Cell };
  /** `empty` says that it could stop there, and so be interrupted. */
  entered: About & {
    cell: Cell;
    empty: boolean;
    moving: boolean;
    inMoveAction: boolean;
    /** Sets a large figure's whole base down, before an enemy reacts. */
    interrupt?: (() => Flow) | undefined;
  };
  summoned: About;
  declared: InAttack;
  guarding: OnVictim;
  /** Its defense dice are settled, and about to be rolled. */
  rolling: OnVictim;
  rolled: InAttack;
  defended: OnVictim;
  /** It has not missed, and no damage has been dealt. */
  hit: InAttack;
  /** The attacker dealt this victim at least 1 damage. */
  wounded: OnVictim;
  attacked: InAttack;
  harming: Harm;
  harmed: Harm;
  healed: Amount & { card: string | undefined };
  falling: About & { by: Figure | undefined; attack: Attack | undefined };
  defeated: About & { cell: Cell; by: Figure | undefined; attack: Attack | undefined };
  risen: About & { by: Figure | undefined };
  tested: About & { trial: Trial };
  passed: About & { trial: Trial };
  found: About & { card: string };
  unique: About;
  searched: About;
  opened: About;
  drawn: About & { card: string };
  played: About & { card: string };
}

/** Plain changes to the state need no generator. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- a rule may be a function that returns nothing
export type Effect = Flow | void;

export interface Cost {
  fatigue?: number;
  exhaust?: true;
  once?: Span;
  /** The search card is turned face down. */
  usesUp?: true;
}

export interface Reaction<W extends keyof Windows = keyof Windows> extends Cost {
  window: W;
  /** It answers to any figure, and not only to its holder. */
  any?: true;
  forced?: true;
  /** The figure that it is about decides, and not the holder. */
  offered?: true;
  /** A second copy can follow at the same moment, on another target. */
  again?: true;
  label?: string;
  when?(event: Windows[W], me: Figure, game: Scene): boolean;
  /** Whether it is worth its cost now. Left out, it always is. */
  advised?(event: Windows[W], me: Figure, game: Scene): boolean;
  run(event: Windows[W], me: Figure, game: Quest): Effect;
}

/** What a deed is done to. */
export interface Aim {
  key: string;
  label?: string;
  figure?: Figure;
  /** A second target. */
  also?: Figure;
  cell?: Cell;
  from?: readonly Cell[];
  weapon?: Weapon;
  token?: string;
  door?: number;
}

/** Something that a figure can do in its own turn. */
export interface Deed extends Cost {
  id: string;
  label: string;
  /** The card that it is printed on. */
  card?: string;
  action?: true;
  /** It holds an attack, of which a monster has one. */
  attacks?: true;
  /** It can be done while knocked out, and only then. */
  whileDown?: true;
  /** It can be done while Stunned, or Bleeding, at no further cost. */
  cures?: Condition;
  /** Fatigue that depends on the position. */
  toll?(me: Figure, game: Scene): number;
  when?(me: Figure, game: Scene): boolean;
  aims?(me: Figure, game: Scene): readonly Aim[];
  /** The attack that it would make. */
  plan?(aim: Aim, me: Figure, game: Scene): Attack;
  /** A rule of thumb, in damage. A plan's own worth is added to it. */
  worth?(aim: Aim, me: Figure, game: Scene): number;
  run(aim: Aim, me: Figure, game: Quest): Effect;
}

export type Modifiers = { [Q in keyof Questions]?: (subject: Questions[Q], me: Figure, game: Scene) => void };

/** A card, an ability, a lasting effect or a quest's rules. */
export interface Power {
  id: string;
  name: string;
  kind: 'ability' | 'feat' | 'skill' | 'item' | 'relic' | 'search' | 'overlord' | 'citizen' | 'effect' | 'quest';
  text: string;
  origin: Origin;
  health?: number;
  stamina?: number;
  speed?: number;
  defense?: readonly DieId[];
  keywords?: readonly Keyword[];
  /** Modifiers for questions about its holder, and for questions about anyone. */
  own?: Modifiers;
  any?: Modifiers;
  reactions?: readonly Reaction[];
  deeds?: readonly Deed[];
  /** It works though its holder is knocked out or off the map. */
  always?: true;
  /** Once exhausted, it stays so for the encounter. */
  slowRefresh?: true;
  weapon?: Weapon;
  slot?: Slot;
  traits?: readonly string[];
  /** Its price, or what a search card is worth. Starting equipment and relics have none. */
  gold?: number;
  act?: Act;
  /** The class that it belongs to, for a hero or for the overlord. */
  calling?: string;
  xp?: number;
  copies?: number;
  /** A rule of thumb: it is among the first of its class to buy. */
  favoured?: true;
  plot?: 'event' | 'magic' | 'trap';
  /** A search card that is resolved as it is drawn. */
  onFound?(me: Figure, game: Quest): Effect;
}

export type Onward = 'skip' | 'again';

export interface CityEntry {
  text: string;
  /** It may say that the next stop draws no card, or that this one draws again. */
  run(game: Quest): Flow<Onward | undefined> | Flow | Onward;
}

export interface CityEvent {
  id: string;
  origin: Origin;
  entries: Partial<Record<Icon, CityEntry>>;
}

export type PhaseRule<K extends Phase['kind']> = (game: Quest, phase: Extract<Phase, { kind: K }>) => Effect;

export interface Content extends Book {
  faces: Readonly<Record<DieId, readonly Face[]>>;
  powers: Readonly<Record<string, Power>>;
  /** The weapon of each sheet that has one. */
  arms: Readonly<Record<string, Weapon>>;
  cityEvents: Readonly<Record<string, CityEvent>>;
  phases: { [K in Phase['kind']]: PhaseRule<K> };
}

/** What a figure's sheet and cards add up to. */
export interface Stats {
  sheet: Sheet;
  health: number;
  stamina: number;
  speed: number;
  defense: readonly DieId[];
  keywords: readonly Keyword[];
  deeds: readonly Deed[];
}

export interface Hook<Rule> {
  rule: Rule;
  power: Power;
  holder: Figure;
  any: boolean;
}

/** A position to ask questions of. Bots and the page make one from a view. */
export interface Scene {
  readonly content: Content;
  readonly state: State;
  readonly field: Field;
  readonly board: Board;
  readonly heroes: readonly Figure[];
  power(id: string): Power;
  find(id: string | null | undefined): Figure | undefined;
  figure(id: string): Figure;
  /** The figure that blocks a space. */
  at(cell: Cell): Figure | undefined;
  stats(figure: Figure): Stats;
  has(figure: Figure, keyword: Keyword): boolean;
  modify<Q extends keyof Questions>(question: Q, subject: Questions[Q]): Questions[Q];
  reactions(window: keyof Windows): readonly Hook<Reaction>[];
  /** Sets a figure down, and does what `moved` would. */
  setDown(figure: Figure, pose: Pose, shrunk: boolean): void;
  /** To be called when a figure has moved, fallen or risen. */
  moved(): void;
  /** To be called when figures, cards or marks have come or gone. */
  changed(): void;
  /** Enough when only the overlord's hand has changed. */
  handChanged(): void;
}

/** A game in the middle of a step. */
export interface Quest extends Scene {
  readonly quiet: boolean;
  say(text: string | undefined, event?: Partial<QuestEvent>): void;
}
