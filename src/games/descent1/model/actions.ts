import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Decision, Option } from '../../../kernel/decision';
import type { AttackType, Discipline, Order, Ranks, Tier } from './keywords';
import type { ActionName, AttackPlan, FigureId, HalfAction } from './state';

/** What an action costs, with any walk that comes first. Fatigue buys the movement points that are lacking. */
export interface Price {
  movement: number;
  fatigue: number;
  /** Roughly the wounds to expect on the way. */
  risk: number;
  /** Each pose on the way, without the first. Left out when nobody is watching. */
  path?: Pose[];
}

/** What an option does, for the board and the bots. The rules alone decide which are offered. */
export type Action =
  /** Start this hero's turn without declaring yet, to equip or play a card first. */
  | { type: 'begin' }
  | { type: 'declare'; action: ActionName | HalfAction }
  | { type: 'move'; to: Pose; price: Price }
  /** `card` is what grants it, if it is not one of the turn's own attacks. */
  | { type: 'attack'; plan: AttackPlan; card?: string }
  /** Leads to a choice of any space in sight, empty or not. */
  | { type: 'attack-space'; weapon: string }
  | { type: 'door'; door: string; open: boolean; price: Price }
  | { type: 'chest'; cell: Cell; price: Price }
  | { type: 'take'; cell: Cell; item: string }
  | { type: 'to-town'; price: Price }
  | { type: 'from-town'; cell: Cell; price: Price }
  /** `to` is who gets it. */
  | { type: 'order'; order: Order; to: FigureId }
  | { type: 'drink'; item: string; price: Price }
  | { type: 'give'; item: string; to: FigureId; price: Price }
  | { type: 'equip' | 'stow' | 'drop'; item: string; price?: Price }
  /** Pay to start trading; the wares are then offered. */
  | { type: 'shop'; price: Price }
  | { type: 'buy' | 'sell'; item: string; coins: number }
  | { type: 'buy-treasure'; tier: Tier; coins: number }
  | { type: 'buy-skill'; discipline: Discipline; coins: number }
  | { type: 'train'; trait: AttackType; coins: number }
  /** Use a skill, feat, item, ability or terrain: `card` is its id. It may point at a figure or a space. */
  | { type: 'use'; card: string; figure?: FigureId; cell?: Cell; price?: Price }
  /** One way to spend a roll: what the surges buy, the totals, and the wounds that each figure would take. */
  | { type: 'spend'; bought: Ranks; hit: boolean; range: number; damage: number; wounds: Record<FigureId, number> }
  /** Adds power dice to an attack, or upgrades some. */
  | { type: 'add-die' }
  /** A die of the attack under way, by its place in `rolled`. */
  | { type: 'die'; index: number }
  /** `aim` is the attack that picking it would make. */
  | { type: 'cell'; cell: Cell; aim?: { figure: FigureId; plan: AttackPlan } }
  | { type: 'figure'; figure: FigureId }
  /** A card to show as a card: a skill to swap, a feat to discard, a potion to pick. */
  | { type: 'card'; card: string }
  /** The overlord plays a card, or pays to use a power in play. `cost` is in threat. */
  | { type: 'play'; card: string; cost: number; figure?: FigureId; cell?: Cell }
  | { type: 'discard'; card: string; threat: number }
  /** Sets or lifts the order to spring a trap at its first chance. */
  | { type: 'arm'; card: string; armed: boolean }
  | { type: 'activate'; figure: FigureId }
  /** Where a monster is placed. */
  | { type: 'spawn'; card: string; master: boolean; to: Pose }
  /** A change to the overlord's deck before play. `card` is an overlord card, or for the last two a dark glyph. */
  | { type: 'build'; change: 'buy' | 'return' | 'remove' | 'restore' | 'buy-glyph' | 'return-glyph'; card: string }
  /** An overlord card to show as a card. */
  | { type: 'overlord-card'; card: string }
  | OverlandAction
  /** A plain button. `cell` is the space that it is about. */
  | { type: 'choice'; cell?: Cell }
  | { type: 'pass' }
  | { type: 'end' };

/** A campaign's choice, outside its fights. `card` is an upgrade, a skill, a quest item, an Avatar or the like, by `does`. */
export interface OverlandAction {
  type: 'overland';
  does:
    | 'avatar'
    | 'plot'
    | 'march'
    | 'besiege'
    | 'upgrade'
    | 'plot-card'
    | 'treachery'
    | 'monsters'
    | 'travel'
    | 'train'
    | 'attack'
    | 'enter'
    | 'pick-up'
    | 'put-down'
    | 'party-upgrade'
    | 'building'
    | 'heal'
    | 'rumor'
    | 'site-rumor'
    | 'add-die'
    | 'silver-die'
    | 'gold-die'
    | 'skill'
    | 'secret-wounds'
    | 'secret-fatigue';
  place?: string;
  lieutenant?: string;
  card?: string;
  trait?: AttackType;
  coins?: number;
  xp?: number;
}

export type Choice = Option<Action>;
export type DungeonDecision = Decision<Action>;

/** Orders that answer the heroes' decisions for a while. */
export type ErrandOrders =
  | { type: 'end-round' }
  /** The standard bots play out this encounter or level of a campaign. */
  | { type: 'fight-it-out' }
  /** With no monster about, run everyone to a space, or to the spaces before a door. */
  | { type: 'march'; to: Cell }
  /** The standard bot moves these monsters for the overlord; with none listed, all that have yet to act. */
  | { type: 'move-monsters'; figures?: FigureId[] };

/** The referee's changes. */
export type Correction =
  | { type: 'wounds'; figure: FigureId; value: number }
  | { type: 'fatigue' | 'coins'; figure: FigureId; value: number }
  | { type: 'tokens'; figure: FigureId; effect: string; value: number }
  | { type: 'conquest' | 'threat'; value: number }
  /** A null cell sends a hero to town. */
  | { type: 'place'; figure: FigureId; cell: Cell | null }
  /** An item, a skill or a feat; or, with `overlord` for the figure, an overlord card. */
  | { type: 'give-card' | 'take-card'; figure: FigureId; card: string }
  | { type: 'add-monster'; card: string; master: boolean; cell: Cell }
  | { type: 'remove-monster'; figure: FigureId }
  /** The rest of a campaign's. `figure` is a seat, and `who` is `party` or a lieutenant. */
  | { type: 'treasury' | 'dark-conquest'; value: number }
  | { type: 'xp'; figure: FigureId; value: number }
  | { type: 'siege'; place: string; value: number }
  | { type: 'relocate'; who: string; place: string }
  /** While on, the first hero's player may overrule each monster. */
  | { type: 'steer-monsters'; value: boolean };
