import { createContext, use } from 'react';
import type { Point } from '../../../../games/frostgrave/geometry/point';
import type { Action, Choice } from '../../../../games/frostgrave/model/actions';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import type { Answer } from '../../../../kernel/decision';
import { must } from '../../../../kernel/lists';
import type { OpenDecision, SeatStatus } from '../../../../match/protocol';
import type { Asked, Plan } from './plans';

export type Overlay = { type: 'menu' } | { type: 'sheet'; figure: string };

/** The referee is waiting for a point on the table. */
export interface Pointing {
  prompt: string;
  onPoint: (point: Point) => void;
}

export interface Play {
  /** The table on show, which is ahead of `asked` while frames are played. */
  scene: Scene;
  seats: readonly SeatStatus[];
  /** What is asked may be stale, and must not be answered. */
  busy: boolean;
  asked: (Asked & { decision: OpenDecision<Action> }) | undefined;
  /** The keys ticked so far, where several are to be picked. */
  marked: readonly string[];
  answer: (answer: Answer) => void;
  /** Answers with an option, or ticks it. */
  choose: (key: string) => void;
  follow: (plan: Plan) => void;
  takeUp: (tool: string | undefined) => void;
  /** The option whose button is being pointed at. */
  considered: Choice | undefined;
  consider: (choice: Choice | undefined) => void;
  overlay: Overlay | undefined;
  show: (overlay: Overlay | undefined) => void;
  pointing: Pointing | undefined;
  point: (pointing: Pointing | undefined) => void;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  return must(use(PlayContext), 'game in play');
}
