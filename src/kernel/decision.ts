import type { Random } from './random';

/** One hero, the overlord or one warband. A person or a bot holds one or more. */
export type Seat = string;

export interface Option<Action = unknown> {
  /** Names the choice itself, so that it means the same after any reload or release. */
  key: string;
  label: string;
  /** What choosing it does, as data for boards and bots. A cell or a path is an option whose action names it. */
  action: Action;
  /** The rules' own rule of thumb says that this is worth doing now. */
  advised?: boolean;
}

/** Something a player might look for but cannot do now. It is shown dimmed. */
export interface Barred<Action = unknown> extends Option<Action> {
  reason: string;
}

export type Answer = string | readonly string[] | number;

/** The key of the option that declines a reaction. Nobody else can tell that it was chosen. */
export const PASS_KEY = 'pass';

export interface Question {
  seat: Seat;
  /** Names the question. A recorded answer is only ever fed back to the same topic. */
  topic: string;
  prompt: string;
  /** Several seats answer this side by side, as when shopping, so a bot need not wait for a person. */
  sideBySide?: boolean;
  /** The answer can be changed freely afterwards, so the suggestion is taken where asking would keep other people waiting. */
  amendable?: boolean;
  /** The standing order that covers this question, and its answer under each mode. A mode left out asks. */
  standing?: { order: string; answers: Readonly<Record<string, Answer>> };
}

export interface PickOne<Action = unknown> extends Question {
  kind: 'one';
  options: readonly Option<Action>[];
  barred?: readonly Barred<Action>[];
  /** Choices that also name a point, answered with `keyAt`. `RuleSet.faultAt` says which points are legal. */
  points?: readonly Option<Action>[];
  suggested: string;
}

export interface PickSome<Action = unknown> extends Question {
  kind: 'some';
  options: readonly Option<Action>[];
  min: number;
  max: number;
  suggested: readonly string[];
}

export interface PickAmount extends Question {
  kind: 'amount';
  min: number;
  max: number;
  suggested: number;
  /** The least amount that gains what is at stake, where there is one. */
  enough?: number;
}

export type Decision<Action = unknown> = PickOne<Action> | PickSome<Action> | PickAmount;

export interface Point {
  x: number;
  y: number;
}

export const keyAt = (key: string, { x, y }: Point): string => `${key}@${x},${y}`;

const KEY_AT = /^(.+)@(0|-?[1-9]\d{0,8}),(0|-?[1-9]\d{0,8})$/;

/** The choice and the point that an answer names, if it names one of the decision's `points`. */
export function pointIn<Action>(
  decision: Decision<Action>,
  answer: unknown,
): { option: Option<Action>; point: Point } | undefined {
  if (decision.kind !== 'one' || !decision.points || typeof answer !== 'string') return undefined;
  const [, key, x, y] = KEY_AT.exec(answer) ?? [];
  const option = decision.points.find((candidate) => candidate.key === key);
  return option && { option, point: { x: Number(x), y: Number(y) } };
}

const span = ({ min, max }: PickSome | PickAmount): string => (min === max ? `${min}` : `from ${min} to ${max}`);

/** Why an answer is illegal, or nothing if it is legal. Players, bots and the server all go through this. */
export function faultIn(decision: Decision, answer: unknown): string | undefined {
  switch (decision.kind) {
    case 'one':
      if (typeof answer !== 'string') return 'Answer with the key of one option.';
      if (decision.options.some((option) => option.key === answer) || pointIn(decision, answer)) return undefined;
      return decision.barred?.find((option) => option.key === answer)?.reason ?? 'That is not one of the choices.';
    case 'some':
      if (!Array.isArray(answer)) return 'Answer with a list of option keys.';
      if (new Set(answer).size < answer.length) return 'A choice is listed twice.';
      if (!answer.every((key) => decision.options.some((option) => option.key === key)))
        return 'One of those is not among the choices.';
      return answer.length < decision.min || answer.length > decision.max ? `Choose ${span(decision)}.` : undefined;
    case 'amount':
      return typeof answer === 'number' && Number.isInteger(answer) && answer >= decision.min && answer <= decision.max
        ? undefined
        : `Answer with a whole number, ${span(decision)}.`;
  }
}

/** Whether there are two or more legal answers. */
export function isChoice(decision: Decision): boolean {
  if (decision.kind === 'one') return decision.options.length > 1 || Boolean(decision.points?.length);
  if (decision.kind === 'amount') return decision.max > decision.min;
  return decision.max > 0 && decision.min < decision.options.length;
}

export function randomAnswer(decision: Decision, random: Random): Answer {
  if (decision.kind === 'one') return random.pick(decision.options).key;
  const amount = decision.min + random.below(decision.max - decision.min + 1);
  if (decision.kind === 'amount') return amount;
  return random
    .shuffled(decision.options)
    .slice(0, amount)
    .map((option) => option.key);
}
