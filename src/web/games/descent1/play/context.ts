import { createContext, use } from 'react';
import type { Action, Choice } from '../../../../games/descent1/model/actions';
import type { Figure, FigureId, View } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import type { Cell } from '../../../../grid/cell';
import { must } from '../../../../kernel/lists';
import type { OpenDecision, SeatStatus } from '../../../../match/protocol';
import type { CardEvent } from '../cards/DungeonCard';
import type { Group, Layout, Shown } from './options';

/** What lies over the board. */
export type Overlay =
  | { type: 'menu' }
  | { type: 'discards' }
  | { type: 'campaign' }
  | { type: 'referee'; figure: FigureId }
  | { type: 'sheet'; figure: FigureId }
  | { type: 'card'; drawn: CardEvent };

/** The referee is to point at a space. */
export interface Pointing {
  prompt: string;
  onSpace: (cell: Cell) => void;
}

/** The game on show and the player's half-made choices, for every part of the screen. */
export interface Play {
  scene: Scene<View>;
  seats: readonly SeatStatus[];
  playing: boolean;
  /** Nothing can be answered just now. */
  busy: boolean;
  decisions: readonly OpenDecision<Action>[];
  /** Of the open decisions, the one on show. */
  decision: OpenDecision<Action> | undefined;
  actor: Figure | undefined;
  options: readonly Shown[];
  /** By key, what an option comes to, where that says more than the option does. */
  meanings: ReadonlyMap<string, Choice>;
  layout: Layout;
  suggested: string | undefined;
  /** The keys picked so far, in a decision that takes several. */
  marked: readonly string[];
  /** Answers with an option or, in a decision that takes several, marks or unmarks it. */
  choose: (key: string) => void;
  answer: (answer: string | readonly string[] | number) => void;
  pickSeat: (seat: string) => void;
  group: Group | undefined;
  openGroup: (id: string | undefined) => void;
  weapon: string | undefined;
  pickWeapon: (weapon: string | undefined) => void;
  preview: Choice | undefined;
  consider: (option: Choice | undefined) => void;
  overlay: Overlay | undefined;
  show: (overlay: Overlay | undefined) => void;
  /** The town or the outfitting screen is open. */
  trading: boolean;
  setTrading: (trading: boolean) => void;
  pointing: Pointing | undefined;
  point: (pointing: Pointing | undefined) => void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  return must(use(PlayContext), 'game on show');
}
