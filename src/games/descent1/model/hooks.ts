import type { Cell } from '../../../grid/cell';
import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import type { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import type { Choice } from './actions';
import type { ItemCard, Need, Weapon } from './cards';
import type { AttackType, Keyword, Ranks, Tier } from './keywords';
import type { OverlordCard } from './overlord';
import type { Attack, AttackPlan, Chest, Door, Figure, Hero, Monster, Task, Turn } from './state';

/** Why a figure is taking wounds. */
export interface Harm {
  /** For the log: "the pit", "Burn". */
  name: string;
  /** The ability, effect, terrain or card behind it, or `attack`, or `trap` for a trap card. */
  cause: string;
  by?: Figure;
  /** Armor was ignored, and most shields are too. */
  direct: boolean;
  attack?: Attack;
  /** The deck of the card behind it. */
  deck?: string | undefined;
}

/** One attack's result on one figure. */
export interface Blow {
  attack: Attack;
  attacker: Figure;
  victim: Figure;
  /** Before armor. */
  damage: number;
  /** Wounds actually lost. */
  wounds: number;
  /** All the ranks that the attack had. */
  ranks: Ranks;
}

type Asks<Value, Subject = unknown, Of = Figure> = { value: Value; subject: Subject & { figure: Of } };

/** The questions that modifiers may change the answer to. Each is about one figure. */
export type ModifierTable = Record<Keyword, Asks<number, { attack?: AttackPlan; attacker?: Figure; ranks?: Ranks }>> & {
  /** Ranks added to this figure's attack. Return a new object, or the same one untouched. */
  attack: Asks<Ranks, { plan: AttackPlan; target: Figure | undefined }>;
  /** Whether an attack can affect this figure at all. */
  exposed: Asks<boolean, { plan: AttackPlan; attacker: Figure }>;
  /** Whether this figure's area attack leaves its friends alone. */
  sparesFriends: Asks<boolean, { plan: AttackPlan }>;
  /** Whether it may stop on an obstacle that blocks movement. */
  perches: Asks<boolean>;
  /** Damage that this figure takes from an attack, before armor. */
  damageTaken: Asks<number, { plan: AttackPlan; ranks: Ranks }>;
  /** The weapons that it can attack with, by id. */
  weapons: Asks<Readonly<Record<string, Weapon>>>;
  /** The spaces that it can trace an attack from. */
  origins: Asks<readonly Cell[], { type: AttackType }>;
  /** Further spaces that it can trace sight from, though the attack and its range start from its own. */
  vantages: Asks<readonly Cell[], { type: AttackType }>;
  /** The most spaces that it may still move in this turn. */
  mostSteps: Asks<number>;
  /** Movement points for a deed. */
  cost: Asks<number, { deed: Deed; item?: string }>;
  /** Whether anything would come of waking the altar that it stands on. */
  altarAnswers: Asks<boolean>;
  /** Why it may not do something. */
  forbidden: Asks<string | undefined, { deed: Deed | Restraint; item?: string; door?: Door }>;
  /** The most that its printed speed can be. */
  speedCap: Asks<number, unknown, Hero>;
  barsRunes: Asks<boolean, unknown, Hero>;
  wearsArmor: Asks<boolean, unknown, Hero>;
  /** Hands that these items take up together. */
  handsUsed: Asks<number, { items: readonly ItemCard[] }, Hero>;
  conquestValue: Asks<number, unknown, Hero>;
  coinsLostOnDeath: Asks<number, unknown, Hero>;
  /** Coins that this hero earns for a kill. */
  bounty: Asks<number, { victim: Monster }, Hero>;
  /** Extra cards that this hero draws for a treasure, to bury all but one. */
  treasureChoices: Asks<number, unknown, Hero>;
  /** Rolls that it makes for a prolonged action. */
  prolongedRolls: Asks<number, { trait: AttackType }, Hero>;
  /** Power dice that it rolls to escape a trap card. */
  trapDice: Asks<number, unknown, Hero>;
  /** Threat that the dark gains in a round for this hero. */
  threat: Asks<number, unknown, Hero>;
  /** The most threat that a card of this hero's could take from the dark now. */
  drainable: Asks<number, unknown, Hero>;
  /** The treasure decks that the town sells this hero. */
  treasureForSale: Asks<readonly Tier[], unknown, Hero>;
  /** Whether the table lacks what a card needs. */
  lacks: Asks<boolean, { need: Need }, Hero>;
  /** Threat that the overlord pays for a card on top of its price, on this hero's account. */
  cardSurcharge: Asks<number, unknown, Hero>;
  /** The same, for a trap card that this hero sets off. */
  trapSurcharge: Asks<number, unknown, Hero>;
  /** Why the overlord cannot play a kind of card now. It is about the first hero. */
  cardBarred: Asks<string | undefined, { kind: OverlordCard['kind'] }, Hero>;
  /** For the overlord's advice: how much of the dungeon is still to come. It is about the first hero. */
  shareLeft: Asks<number, unknown, Hero>;
  /** The seat that makes its choices. With none, it takes the suggested answers. */
  controller: Asks<Seat | undefined>;
};

export type Deed = 'door' | 'chest' | 'drink' | 'give' | 'equip' | 'glyph' | 'shop' | 'search';
/** `move` is spending any movement point at all; immunity to `restraint` lifts it. */
export type Restraint = 'move' | 'attack' | 'surges' | 'fatigue' | 'aim' | 'dodge' | 'take' | 'drop' | 'declare';

type About<Facts = unknown, Of = Figure> = Facts & { figure: Of };

/** The timing windows, each with the figure that it is about. Fields marked "may change" are for reactions to edit. */
export interface WindowTable {
  /** A hero has joined the party, with skills drawn. */
  joined: About<unknown, Hero>;
  /** A hero's turn is next. It is about the first of those who have yet to act. */
  heroDue: About<unknown, Hero>;
  /** Before any lingering effect acts. */
  waking: About<{ turn: Turn }>;
  /** Lingering effects and the like, in the order that the figure's player likes. */
  turnStart: About<{ turn: Turn }>;
  /** Only `may`: more options for the figure's own turn. A hero's is at stage `prepare` until the action is declared. */
  turn: About<{ turn: Turn }>;
  declared: About<{ turn: Turn }, Hero>;
  turnEnd: About<{ turn: Turn }>;
  /** It has stepped into a space. `how` is `forced` when something else moved it. */
  entered: About<{ how: 'walk' | 'forced' }>;
  /** Its movement for the turn is over, and it did move. */
  stopped: About;
  /** The attacker has named its target. Interrupts belong here. */
  attackDeclared: About<{ attack: Attack }>;
  /** The attacker is about to roll. */
  aiming: About<{ attack: Attack }>;
  /** About each figure in the attack's path, before the roll. */
  targeted: About<{ attack: Attack; attacker: Figure }>;
  /** About the attacker, before Aim or Dodge has any die rolled again. */
  thrown: About<{ attack: Attack; victims: readonly Figure[] }>;
  /** The dice lie as they will stay, unless a card here changes them. Nothing is spent yet. */
  rolled: About<{ attack: Attack; attacker: Figure }>;
  /**
   * About the attacker, once the attack is known to hit. `spareRange` is what the roll had beyond the distance, and
   * `shortOfKill` the least further damage that would fell another enemy, or 0 if none is left to fell.
   */
  hit: About<{
    attack: Attack;
    victims: readonly Figure[];
    spareRange: number;
    spareSurges: number;
    shortOfKill: number;
  }>;
  /** About each figure that the attack is about to strike, for `wounds` before any is cancelled. `standIn` may change, to take the blow. */
  beingHit: About<{ attack: Attack; attacker: Figure; wounds: number; standIn?: Figure }>;
  /** About each figure that lives through a blow, before the blow's effects are laid on it. */
  damaged: About<{ damage: number }>;
  /** About each figure struck, after its wounds and effects. It may be dead. */
  struck: About<{ blow: Blow }>;
  /** About the attacker, when all is resolved. */
  attacked: About<{ attack: Attack; victims: readonly Figure[] }>;
  /** `amount` may change. */
  wounding: About<{ amount: number; harm: Harm }>;
  wounded: About<{ amount: number; harm: Harm }>;
  /** It has no wounds left. A reaction saves it by changing its `wounds`. */
  dying: About<{ harm: Harm }>;
  /** It is dead for good, and still where it fell. `removed` may change, to keep a monster on the map. */
  killed: About<{ harm: Harm; removed: boolean }>;
  /** It has left the map, and its bounty or conquest is settled. `cells` is where it fell. */
  fallen: About<{ harm: Harm; cells: readonly Cell[] }>;
  /** Its equipment has changed, potions and things that take no room aside. `item` is what it put on, if anything. */
  regeared: About<{ item?: ItemCard }, Hero>;
  /** `conquest` may change. */
  lighting: About<{ cell: Cell; conquest: number }, Hero>;
  glyphLit: About<{ cell: Cell }, Hero>;
  /** An unlit glyph has been laid. It is about the first hero. */
  glyphLaid: About<{ cell: Cell }, Hero>;
  /** It has been given an order. */
  ordered: About<unknown, Hero>;
  /** It has picked an item up off the map. */
  pickedUp: About<{ item: string }, Hero>;
  /** `tokens` may change. */
  afflicting: About<{ effect: string; tokens: number }>;
  rested: About<unknown, Hero>;
  /** A hero has paid to open a door. `opens` may change, to hold it shut. */
  openingDoor: About<{ door: Door; opens: boolean }, Hero>;
  /** `door` is as it was before. If it was unexplored, the mode lays what is beyond. */
  doorOpened: About<{ door: Door }, Hero>;
  /** The overlord has opened a door to a hidden area. */
  doorForced: About<{ door: Door }, Hero>;
  /** A campaign's map is on the table, with nobody on it yet. It is about the first hero. */
  mapLaid: About<unknown, Hero>;
  /** What an area's map shows is in place, and none of its triggers has fired. `monsters` may grow. */
  furnished: About<{ area: number; monsters: Monster[] }, Hero>;
  /** A quest's area has been furnished. It is about the hero who saw it. */
  revealed: About<{ area: number; monsters: Monster[] }, Hero>;
  /** The mode says what a chest holds. */
  chestOpened: About<{ cell: Cell; chest?: Chest | undefined }, Hero>;
  /** The moments for the overlord's traps. `held` may change, to keep a chest's contents back. */
  spaceTrap: About<{ cell: Cell }, Hero>;
  doorTrap: About<{ door: Door; area: number | undefined }, Hero>;
  chestTrap: About<{ cell: Cell; chest: Chest | undefined; held: boolean }, Hero>;
  /** It is about to roll for a search of this terrain. */
  searching: About<{ cell: Cell; terrain: string }, Hero>;
  /** It is about to receive a treasure card. `replaced` may change. */
  treasureDue: About<{ tier: Tier; replaced: boolean }, Hero>;
  /** About each hero, as the overlord plays a card. `cancelled` may change. */
  cardPlayed: About<{ card: string; cost: number; cancelled: boolean }, Hero>;
  /** A hero's card looks at so many of the overlord's, and one is discarded. The mode says what that means. */
  spying: About<{ cards: number; picker: 'hero' | 'overlord'; pays: boolean }, Hero>;
  /** A villager has left by a glyph. */
  rescued: About<unknown, Monster>;
  /** This hero is about to draw a chest's treasure for the party. `drawer` may change, to share it out. */
  sharing: About<{ drawer: Hero | undefined }, Hero>;
  /** A treasure card received, not bought. */
  treasureFound: About<unknown, Hero>;
  /** A trap card is about to act on this hero. `cancelled` may change. */
  trapped: About<{ cancelled: boolean }, Hero>;
  /** A card takes threat from the dark. The mode says what that means. */
  threatDrained: About<{ amount: number }>;
  /** It has lost wounds on corrupted ground. The mode says what that means. */
  corrupted: About<{ wounds: number }>;
  /** It has opened a chest with curses. The mode says what that means. */
  cursed: About<{ curses: number }, Hero>;
  altarWoken: About<{ cell: Cell }>;
  taskDone: About<{ task: Task }, Hero>;
  /** It has exhausted a shield. */
  shielded: About<{ item: string }, Hero>;
  /** It is about to go to town by the glyph on `cell`. */
  travelling: About<{ cell: Cell }, Hero>;
  /** It has come back from town by the glyph on `cell`. */
  returned: About<{ cell: Cell }, Hero>;
  /** About each hero in turn, as the monsters' turn starts. */
  monstersTurn: About<unknown, Hero>;
  /** Only `may`: more options for the overlord's own turn. This and the next two are about the first hero. */
  overlordTurn: About<unknown, Hero>;
  /** The overlord's turn has begun, and no card has been played. */
  overlordBegun: About<unknown, Hero>;
  /** The overlord has drawn the last card of the deck. */
  deckSpent: About<unknown, Hero>;
}

export type ModifierName = keyof ModifierTable;
export type WindowName = keyof WindowTable;

export type Modifiers<Holder> = {
  [Name in ModifierName]?: (
    value: ModifierTable[Name]['value'],
    subject: ModifierTable[Name]['subject'],
    scene: Scene,
    holder: Holder,
  ) => ModifierTable[Name]['value'];
};

export type Reactions<Holder> = {
  [Name in WindowName]?: (game: Dungeon, facts: WindowTable[Name], holder: Holder) => Flow;
};

/** Which standing order covers an offer. */
export type Habit = 'guard' | 'aim' | 'shield' | 'feats' | 'skills' | 'fatigue' | 'upgrades';

/** Something that a seat may choose to do now. */
export interface Offer extends Choice {
  /** By default the holder's; for a law, that of the figure that the window is about. */
  seat?: Seat;
  /** By default `skills`. */
  habit?: Habit;
  /** It cannot be taken, and is shown dimmed with this reason. */
  reason?: string;
  /** It may be taken again in the same window. */
  repeatable?: boolean;
  run(): Flow;
}

export type Offers<Holder> = {
  [Name in WindowName]?: (
    game: Dungeon,
    facts: WindowTable[Name],
    holder: Holder,
  ) => Offer | readonly Offer[] | undefined;
};

export interface Offering<Holder> {
  /** Offered to the holder, in windows about the holder. */
  may?: Offers<Holder>;
  /** Offered to the holder, in windows about anyone. */
  mayAny?: Offers<Holder>;
}

/**
 * The plain forms run for questions and windows about the holder, the `Any` forms for those about anyone.
 * A law or a terrain has no holder, and uses the plain forms.
 *
 * The order is: the figure's own (sheet, skills, items, potion, order, boons, effects, abilities); the terrain
 * under it; everyone's `Any` forms, in figure order; the laws. In a window, all reactions come before all offers.
 */
export interface Hooks<Holder> extends Offering<Holder> {
  modify?: Modifiers<Holder>;
  modifyAny?: Modifiers<Holder>;
  on?: Reactions<Holder>;
  onAny?: Reactions<Holder>;
}
