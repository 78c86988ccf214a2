import type { BaseSize } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Die, Flow } from '../../../kernel/flow';
import type { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import type { Blow, Hooks, Offering } from './hooks';
import type { Ability, AttackType, Category, Discipline, Effect, Order, Ranks, Tier } from './keywords';
import type { OverlordCard } from './overlord';
import type { Attack, Familiar, Figure, Hero, Monster } from './state';

/** From a rulebook or a sourced fact; derived or recalled; or designed here. */
export type Origin = 'printed' | 'inferred' | 'house';

export interface Card {
  id: string;
  name: string;
  origin: Origin;
  /** Only what the data cannot say. `rulesText` writes the rest. */
  text?: string;
  /** For a pack's card, the built-in one whose hooks it has. They know it by that id. */
  like?: string;
}

export interface SurgeLine {
  cost: number;
  gives: Ranks;
}

/** What something does for the figure that holds it. */
export interface Gifts {
  /** Always, to the figure and to all of its attacks. */
  gives?: Ranks;
  /** To its attacks of one type. */
  attacks?: Partial<Record<AttackType, Ranks>>;
  /** Armor against one type of attack. */
  armorAgainst?: Partial<Record<AttackType, number>>;
  /** Surge lines for all of its attacks. */
  surges?: readonly SurgeLine[];
  /** Abilities, effects and terrain, by id, that do not affect it. */
  immune?: readonly string[];
}

/** Anything a figure can hold: a sheet, a skill, an item, an order, an effect, an ability. */
export interface Source<Holder = Figure> extends Card, Gifts {
  hooks?: Hooks<Holder>;
}

/** A rule of the whole game, such as a mode or a dark power. Its hooks run for every figure, once per copy in play. */
export interface Law extends Card {
  hooks: Hooks<undefined>;
}

export interface Face {
  miss?: boolean;
  range?: number;
  damage?: number;
  surges?: number;
  /** This much range or this much damage. */
  enhancement?: number;
}

export interface DieCard extends Die, Card {
  faces: readonly Face[];
  power?: boolean;
}

export interface Weapon {
  type: AttackType;
  dice: readonly string[];
  gives?: Ranks;
  surges?: readonly SurgeLine[];
  /** Added to an attack with the one-handed melee weapon in the other hand. */
  offHand?: Ranks;
  /** Only its own card offers attacks with it. */
  byCardOnly?: boolean;
}

export interface HeroCard extends Source<Hero> {
  wounds: number;
  fatigue: number;
  armor: number;
  speed: number;
  traits: Record<AttackType, number>;
  skills: Record<Discipline, number>;
  conquest: number;
  familiars?: readonly string[];
  /** Items that the hero starts with. */
  carries?: readonly string[];
}

export interface MonsterRank {
  speed: number;
  armor: number;
  /** For 2, 3, 4 and 5 players. */
  wounds: readonly [number, number, number, number];
  dice: readonly string[];
  gives: Ranks;
}

export interface MonsterCard extends Card {
  size: BaseSize;
  type: AttackType;
  /** Normal and master figures in the box. */
  figures: readonly [number, number];
  normal: MonsterRank;
  master: MonsterRank;
  /** A `unique` one is a lieutenant or an Avatar. */
  category?: Category | 'unique';
  /** Its campaign forms, from copper up. */
  grades?: readonly { normal: MonsterRank; master: MonsterRank; origin: Origin }[];
  /** A thing, not a creature: it can be attacked, but never acts and blocks no sight. */
  inert?: boolean;
  /** It is on the heroes' side, never attacks, ignores traps, and moves once they all have. */
  bystander?: boolean;
  hooks?: Hooks<Monster>;
}

export interface FamiliarCard extends Source {
  speed: number;
  /** It and other figures never stop in the same space. */
  solid?: boolean;
  /** Left to itself, it keeps beside an enemy. */
  harries?: boolean;
  /** Where it heads if left to itself, when that is not to its owner. */
  goal?(scene: Scene, familiar: Familiar): Cell | undefined;
}

/** What a card needs from the table to be of any use. A mode without it lets the card be drawn again. */
export type Need = 'overlord' | 'spawning' | 'allies';

export interface SkillCard extends Source<Hero> {
  discipline: Discipline;
  familiars?: readonly string[];
  needs?: Need;
}

export interface FeatCard extends Card {
  discipline: Discipline;
  copies: number;
  needs?: Need;
  /** When it can be played, and what it does. The rules add the limit of one a turn, and the discard. */
  play: Offering<Hero>;
  /** For a feat that stays with its hero as a boon. */
  hooks?: Hooks<Hero>;
}

/** `carried` things take no room. */
export type ItemKind = 'weapon' | 'shield' | 'armor' | 'other' | 'potion' | 'carried' | 'cache';

export interface ItemCard extends Source<Hero> {
  kind: ItemKind;
  /** `potion` is the town's endless stock; `quest` items come only from a scenario or a hero's sheet. */
  deck: 'shop' | Tier | 'relic' | 'dark-relic' | 'potion' | 'quest';
  copies: number;
  cost?: number;
  hands?: number;
  traits?: readonly ('rune' | 'staff' | 'cursed')[];
  weapon?: Weapon;
  /** Exhaust it to cancel this many wounds. */
  shield?: { cancels: number; evenDirect?: boolean };
  speedCap?: number;
  barsRunes?: boolean;
  /** What the overlord pays to deal it. A dark relic is equipped at once, and never taken off. */
  threat?: number;
  /** It can only lie in the pack. */
  packOnly?: boolean;
  /** It needs no slot while dark relics fill them all. */
  overRelics?: boolean;
  /** Its name takes no "the". */
  proper?: boolean;
  /** Why a hero cannot pick it up or be given it. */
  refuses?(scene: Scene, hero: Hero): string | undefined;
  /** Its familiars are in play while it is equipped. */
  familiars?: readonly string[];
  needs?: Need;
  /** A cache gives this, and another draw. */
  cache?: { coins?: number; potion?: string };
  /** A potion. With `lasts`, its gifts and hooks apply once drunk, and not while it is carried. */
  potion?: { lasts?: boolean; drink?(game: Dungeon, hero: Hero): Flow; advised: Advice<Hero> };
}

/** A rule of thumb for suggested answers and bots. */
export type Advice<Holder> = (scene: Scene, holder: Holder) => boolean;

export interface AbilityCard extends Source {
  id: Ability;
  text: string;
  /** Its rank is printed, as in "Pierce 2". */
  ranked?: boolean;
  /** Its ranks belong to attacks that have it, wherever they came from. These run for such an attack. */
  onAttack?: {
    /** When the attacker is about to roll. */
    aiming?(game: Dungeon, attacker: Figure, attack: Attack): Flow;
    /** When the dice are down. */
    rolled?(game: Dungeon, attacker: Figure, attack: Attack): Flow;
    /** Once, when the attack hits. */
    hit?(game: Dungeon, attacker: Figure, rank: number): Flow;
    /** For each figure that took 1 or more damage before armor, is not immune, and is still standing. */
    struck?(game: Dungeon, blow: Blow, rank: number): Flow;
  };
}

export interface TerrainCard extends Card {
  text: string;
  /** Its character in an area's rows, and by default in a scenario's map. */
  letter: string;
  /** Whatever ignores that terrain ignores this one. */
  countsAs?: string;
  /** Fatigue spent and wounds taken here feed the dark. */
  corrupt?: boolean;
  /** It turns a boulder to this offset. */
  ramp?: number;
  /** The rules lay it, and no map can. */
  unlisted?: boolean;
  blocksMovement?: boolean;
  /** Even fliers cannot cross it. */
  impassable?: boolean;
  blocksSight?: boolean;
  /** Sight into or out of it reaches one space. */
  shrouds?: boolean;
  /** Touching spaces make one hollow: it is entered once, left for 2 movement points, and seen out of only to its rim. */
  sunken?: boolean;
  elevated?: boolean;
  /** Movement points to step in, if not 1. */
  cost?: number;
  jumpable?: boolean;
  /** It catches fliers too, and any part of a large figure. */
  trap?: boolean;
  /** Roughly the wounds that entering costs, for routes and warnings. */
  hazard?: number;
  enter?(game: Dungeon, figure: Figure, how: 'walk' | 'forced'): Flow;
  /** Run for a figure that has any of its spaces here. */
  hooks?: Hooks<undefined>;
}

export interface Content {
  dice: Readonly<Record<string, DieCard>>;
  heroes: Readonly<Record<string, HeroCard>>;
  monsters: Readonly<Record<string, MonsterCard>>;
  familiars: Readonly<Record<string, FamiliarCard>>;
  skills: Readonly<Record<string, SkillCard>>;
  feats: Readonly<Record<string, FeatCard>>;
  items: Readonly<Record<string, ItemCard>>;
  abilities: Readonly<Record<Ability, AbilityCard>>;
  /** One that `strips` leaves a hero's items with no effect. */
  effects: Readonly<Record<Effect, Source & { strips?: boolean }>>;
  orders: Readonly<Record<Order, Source<Hero>>>;
  terrain: Readonly<Record<string, TerrainCard>>;
  laws: Readonly<Record<string, Law>>;
  overlordCards: Readonly<Record<string, OverlordCard>>;
  /** The cards that a pack's cards are like. */
  borrowed?: ReadonlySet<string>;
  /** The width of each row of a template, counting out from the attacker. */
  templates: Readonly<Record<'breath' | 'bolt', { origin: Origin; widths: readonly number[] }>>;
}

export type MonsterSpec = Pick<Monster, 'card' | 'master'> &
  Partial<Pick<Monster, 'name' | 'title' | 'tag' | 'extra' | 'leader' | 'band' | 'confinedTo' | 'owner' | 'chest'>>;
