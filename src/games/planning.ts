import type { Answer, Decision, Point } from '../kernel/decision';
import type { Random } from '../kernel/random';

/** Deals again all that the seat cannot know. Each call gives a new state, which the caller may change. */
export type Imagine<State> = () => State;

/** It sees its own seat's view, and between steps it may imagine states that fit it. The same inputs give the same answer. */
export type Bot<View = unknown, State = unknown> = (
  view: View,
  decision: Decision,
  random: Random,
  imagine?: Imagine<State>,
) => Answer;

/** What a planner cares about, and how much. `npm run tune` looks for better values. */
export type Weights = Readonly<Record<string, number>>;

/** Points are in the board's own measure: spaces from the map's corner to a base's centre, or hundredths of an inch. */
export interface PlanStep {
  text: string;
  /** From where the figure stands to where it stops. */
  walk?: readonly Point[];
  /** What it attacks, opens or casts at. */
  target?: Point;
}

/** The rest of a turn as the strong bot would play it. It is shown as a hint, so it tells only what the seat may know. */
export interface Plan {
  /** To the decision at hand. */
  answer: Answer;
  steps: readonly PlanStep[];
  reason: string;
}

export interface Situation<State, View> {
  view: View;
  decision: Decision;
  random: Random;
  /** There is none within a step. */
  imagine: Imagine<State> | undefined;
}

/** The strong bot of every side of a game. */
export interface Planner<State = unknown, View = unknown, Own extends Weights = Weights> {
  /** By side. */
  weights: Readonly<Record<string, Own>>;
  /** `changed` stands in for some of the asked side's weights. */
  answer(situation: Situation<State, View>, changed?: Partial<Own>): Answer;
  /** The same answer, with the plan that it begins. */
  explain(situation: Situation<State, View>): Plan;
  /** How well a side did in a game that is over, from -1 to 1. Tuning goes by it, since wins alone say little. */
  margin(state: State, side: string): number;
}
