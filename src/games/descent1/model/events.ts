import type { Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { GameEvent } from '../../../kernel/rule-set';
import type { Origin } from './cards';
import type { AttackPlan, FigureId, RolledDie } from './state';

export type Happening = { text?: string; detail?: string } & (
  | { type: 'round'; round: number }
  | { type: 'turn'; figure: FigureId }
  | { type: 'monsters-turn' }
  /** One step. `to` is null for a figure that leaves the map, and `from` for one that arrives. */
  | { type: 'moved'; figure: FigureId; from: Pose | null; to: Pose | null; how: 'walk' | 'jump' | 'forced' | 'appear' }
  | { type: 'attack'; figure: FigureId; plan: AttackPlan }
  /** For an attack, all its dice as they now lie, with the places of those just rolled in `fresh`. */
  | { type: 'dice'; figure?: FigureId; purpose: string; dice: RolledDie[]; fresh?: number[] }
  | { type: 'missed'; figure: FigureId; cell: Cell }
  /** The attack's arithmetic against one figure, before shields. */
  | { type: 'struck'; figure: FigureId; by: FigureId; wounds: number; keywords: string[] }
  /** `cause` names what did it, such as "the pit". */
  | { type: 'wounded' | 'healed'; figure: FigureId; amount: number; by?: FigureId; cause?: string }
  | { type: 'killed'; figure: FigureId; by?: FigureId; cause?: string }
  | { type: 'tokens'; figure: FigureId; effect: string; change: number }
  | { type: 'spawned'; figures: FigureId[] }
  | { type: 'door'; door: string; open: boolean }
  /** For a room that was turned to fit, `spaces` says where each space of its drawing now lies. */
  | { type: 'revealed'; area: number; reveals: true; spaces?: Cell[] }
  | { type: 'glyph'; figure: FigureId; cell: Cell }
  /** `dark-conquest` is a campaign overlord's, `threat` Descent Quest's pool, and `overlord-threat` what the overlord has to spend. */
  | { type: 'conquest' | 'dark-conquest' | 'threat' | 'overlord-threat'; change: number }
  /** A boulder or a crushing wall has moved a space, to `cells`. With none, it is gone. */
  | { type: 'rolling'; mover: string; cells: readonly Cell[] }
  | { type: 'runekey'; rune: string }
  | { type: 'gained'; figure: FigureId; card?: string; coins?: number }
  /** A card that a figure holds took effect. */
  | { type: 'used'; figure: FigureId; card: string }
  /** A card of the dungeon's or the overlord's, or a piece of story, to be shown face up. */
  | { type: 'card'; deck: string; card: string; name: string; story?: string; rules: string; origin: Origin }
  /** A campaign's week begins; the party (`who` is `party`) or a lieutenant moves; a fight begins or ends. */
  | { type: 'week'; week: number }
  | { type: 'travelled'; who: string; from: string; to: string }
  | { type: 'fight'; over: boolean; level: string; against?: string }
  | { type: 'ambush' }
  | { type: 'referee' }
  | { type: 'note'; figure?: FigureId; trigger?: string; reveals?: true; discloses?: true }
  | { type: 'ended' }
);

export type DungeonEvent = Happening & GameEvent;
