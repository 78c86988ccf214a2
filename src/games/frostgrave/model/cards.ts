import type { Flow } from '../../../kernel/flow';
import type { Outcome } from '../../../kernel/rule-set';
import type { Terrain } from '../geometry/piece';
import type { Body, Point, Spot } from '../geometry/point';
import type { Battle } from '../rules/battle';
import type { Scene } from '../rules/scene';
import type { Aim } from './actions';
import type { Attack, Rules } from './hooks';
import type { Figure, Gear, Mark, Options, Phase } from './state';
import type { School, Stats } from './warband';

export type Origin = 'printed' | 'inferred' | 'house';

export interface Card {
  id: string;
  name: string;
  origin: Origin;
  /** Its rule in our words. What its data says (stats, price, range) is shown beside this, and is not repeated. */
  text?: string;
  /** The switch that brings it into the game. */
  needs?: keyof Pick<Options, 'captains' | 'blackPowder' | 'horses' | 'orders'>;
}

/** What the core rules ask of a figure by name. */
export type Tag =
  | 'animal'
  | 'undead'
  | 'construct'
  | 'demon'
  | 'large'
  /** Passes through terrain. */
  | 'ethereal'
  /** Climbs at no extra cost. */
  | 'climber'
  /** Ignores rough ground. */
  | 'strider'
  | 'pack-hunter'
  /** Only magic harms it. */
  | 'magic-only'
  /** It takes no damage at all. */
  | 'invulnerable'
  | 'poison-proof'
  | 'never-wounded'
  /** Beauty, Monstrous Form and Invisibility mean nothing to it. */
  | 'true-sight'
  | 'strong-minded'
  /** Touching it is not combat. */
  | 'aloof'
  /** Treasure does not slow it. */
  | 'unburdened'
  | 'feather-fall'
  /** It does not keep its warband in the game. */
  | 'bystander'
  /** Silver bullets hurt it. */
  | 'fears-silver';

/** A card that changes whoever holds it. */
interface Bearing {
  gives?: Partial<Stats>;
  tags?: readonly Tag[];
}

/** A trait, an injury, a trick, a knightly order, an upgrade, a law of the game or what a spell leaves behind. */
export interface EffectCard extends Card, Bearing, Rules<Mark> {
  kind: 'trait' | 'injury' | 'trick' | 'order' | 'upgrade' | 'training' | 'condition' | 'spell' | 'law' | 'marker';
  /** An upgrade's or a training's. */
  price?: number;
  /** An upgrade's: the ids of the gear that it fits. */
  fits?: readonly string[];
  /** An upgrade's: how the weapon now fights hand to hand, and how many shots it holds. */
  melee?: Melee;
  barrels?: number;
  /** An upgrade's or a training's: added to rolls for a misfire or a stumble. */
  mishap?: number;
  /** An order's: stats in the place of the profile's, and slots in all. */
  replaces?: Partial<Stats>;
  slots?: number;
  /** Whether it helps its holder. It guides bots, and the colour of its badge. */
  boon?: boolean;
  /** It has put its holder under another's command. The mark's `ref` is the seat that it goes back to, if any. */
  controls?: boolean;
  /** On the table, it blocks sight up to this many inches. */
  hides?: number;
  /** Undoes whatever else it changed, as its mark is taken away. */
  ended?(battle: Battle, mark: Mark, holder: Figure | undefined): Flow | undefined;
}

export interface Profile extends Card {
  kind: 'spellcaster' | 'captain' | 'soldier' | 'creature';
  /** A soldier's include his standard gear. */
  stats: Stats;
  /** The price of hiring it. */
  price?: number;
  slots: number;
  /** Standard gear, by id. */
  gear?: readonly string[];
  /** Effects, by id. */
  traits?: readonly string[];
  /** Gold for the warband that kills it. */
  bounty?: number;
}

/** The plain kinds of weapon and armour. A soldier can use a magic one only of a kind that he already has. */
export type Make =
  | 'dagger'
  | 'hand-weapon'
  | 'two-handed-weapon'
  | 'staff'
  | 'bow'
  | 'crossbow'
  | 'pistol'
  | 'musket'
  | 'blunderbuss'
  | 'leather-armour'
  | 'mail-armour'
  | 'shield';

export interface Melee {
  /** A `sidearm` gives +1 Fight beside a `hand` weapon. A `staff` also softens the enemy's blows. */
  grip: 'sidearm' | 'hand' | 'two-handed' | 'staff' | 'makeshift';
  damage: number;
  fight?: number;
}

export interface Missile {
  /** In inches. */
  range: number;
  damage: number;
  shoot?: number;
  /** It holds one shot, and starts loaded. */
  reloads?: boolean;
  /** Everyone within this many inches of the target is shot at too. */
  spread?: number;
}

export interface GearCard extends Card, Bearing, Rules<Gear> {
  kind: 'weapon' | 'armour' | 'potion' | 'item' | 'arrow' | 'scroll' | 'grimoire' | 'horse';
  price: number;
  /** What it sells for, if not half its price. */
  resale?: number;
  make?: Make;
  enchanted?: boolean;
  melee?: Melee;
  missile?: Missile;
  /** Points that may be spent in place of Health when empowering. */
  power?: number;
  /** An arrow that is shot at a spot rather than at a figure. */
  atSpot?: {
    aim: Aim;
    /** The spell that it works there. */
    spell: string;
    effect(battle: Battle, shooter: Figure, at: Spot): Flow;
    worth(scene: Scene, shooter: Figure, at: Spot): number;
    tries(scene: Scene, shooter: Figure): Point[];
  };
  /** What a bot gains by a hit with this arrow beyond its damage, less what it costs to be without it. */
  worth?(scene: Scene, shooter: Figure, target: Figure): number;
}

/** A spell as it is being weighed or cast. */
export interface Intent {
  caster: Figure;
  /** The caster, for a spell that picks no figure. */
  target: Figure;
  /** The point named, or else where the target stands. */
  at: Spot;
  /** What `Casting.choices` or `Casting.variants` named, if anything. */
  choice: string;
}

export interface Cast extends Intent {
  spell: string;
  /** The casting roll, and the number that it had to reach. */
  roll: number;
  needed: number;
}

/** How a spell is cast during a game. */
export interface Casting {
  /** What it picks: nothing but its caster, one figure, or a point. */
  picks: 'nothing' | 'figure' | 'point';
  /** In inches. Touch and Line of Sight come from the spell's category. */
  range?: number;
  /** Whether a figure is the kind that it can be cast on. With this, a spell that picks a point may pick a figure too. */
  suits?(scene: Scene, caster: Figure, target: Figure): boolean;
  /** What more must be named on a figure, such as a weapon: each an option of its own. */
  variants?(scene: Scene, caster: Figure, target: Figure): { choice: string; label: string }[];
  /** Conditions on a point, beyond range and sight. */
  aim?(scene: Scene, caster: Figure): Aim;
  /** In place of picking: the things that it can be cast on, each an option of its own. */
  choices?(scene: Scene, caster: Figure): { choice: string; label: string; target?: string; at?: Spot }[];
  /** Why it cannot be cast just now. */
  barred?(scene: Scene, caster: Figure): string | undefined;
  /** It counts as an attack on its target. */
  hostile?: boolean;
  /** The bonus of its shot at the target, for the preview's odds. */
  shot?: number;
  /** The attacks of a spell that makes several, for the preview's odds. */
  attacks?(scene: Scene, intent: Intent): Attack[];
  /** The target may resist with a Will roll, which the core makes before `effect`. */
  will?: boolean;
  /** Anyone may spend Health on that Will roll. */
  open?: boolean;
  effect(battle: Battle, cast: Cast): Flow | undefined;
  /** After every attempt, whatever came of it. */
  after?(battle: Battle, cast: Cast, worked: boolean): Flow | undefined;
  /** With this, a natural 1 fails and cannot be empowered. It comes after the failure's usual damage. */
  fumbled?(battle: Battle, cast: Cast): Flow | undefined;
  /** What a bot gains if it works and is not resisted, in points of an enemy's Health. */
  worth(scene: Scene, intent: Intent): number;
  /** Points that a bot should weigh. */
  tries?(scene: Scene, caster: Figure): Point[];
}

export interface SpellCard extends Card {
  school: School;
  /** The base casting number. */
  number: number;
  category: 'self' | 'touch' | 'sight' | 'area' | 'out-of-game';
  /** It can be cast out of game as well. */
  alsoOutOfGame?: boolean;
  casting?: Casting;
  /** The effect of the mark that it leaves, which has the spell's id. */
  lasting?: Omit<EffectCard, keyof Card | 'kind'>;
}

/** Runs one step of a phase that is on top of the stack. It takes the phase off when that is done. */
export type PhaseRules<Kind extends Phase = never> = (battle: Battle, phase: Kind) => Flow | undefined;

/** One of the games that can be played on a table. Its own rules are the hooks of its law. */
export interface BattleCard extends Card {
  /** Its usual table: an id, or `ruin` or `catacomb` to have one generated. */
  table: string;
  law: Omit<EffectCard, keyof Card | 'kind'>;
  /** What must be done, in one line. */
  objective: string;
  story: string;
  /** In place of the usual laws, which give experience and bring random encounters. */
  alone?: boolean;
  /** The phases between laying the table and the first turn. */
  setUp(scene: Scene): Phase[];
  /** The roll on a first pick-up that brings a random encounter, whatever the setup says. */
  encounterOn?: number;
  /** Places besides the treasure that a bot should send figures to. */
  goals?(scene: Scene): Body[];
  /** In place of the usual ending: the winner and why, once there is one. */
  ending?(scene: Scene): Outcome | undefined;
}

/** A table as it is laid. */
export interface TableCard extends Card {
  scenery: 'ruin' | 'catacomb';
  terrain: Terrain;
  /** Named places, for a game that needs them. */
  places: Readonly<Record<string, readonly Point[]>>;
}

export interface Content {
  profiles: Readonly<Record<string, Profile>>;
  gear: Readonly<Record<string, GearCard>>;
  spells: Readonly<Record<string, SpellCard>>;
  effects: Readonly<Record<string, EffectCard>>;
  battles: Readonly<Record<string, BattleCard>>;
  tables: Readonly<Record<string, TableCard>>;
  phases: Readonly<Record<string, PhaseRules>>;
  /** The random encounter table: a column for each level, and in each row the profiles that appear. */
  encounters: readonly { upTo: number; rows: readonly (readonly string[])[] }[];
}
