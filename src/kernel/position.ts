import { type Answer, type Seat } from './decision';
import type { Request } from './flow';
import type { RandomState } from './random';
import { faultUnder, type RuleSet } from './rule-set';

/** An answer from a seat or from chance, with the question it answered. */
export type Recorded =
  { seat: Seat; topic: string; answer: Answer } | { dice: string[]; faces: number[] } | { deck: string; card: string };

export interface SeenDie {
  die: string;
  face: number;
}

/** A whole game at any prompt, as plain JSON. Nothing changes a position once it is made. */
export interface Position<State = unknown> {
  /** The state as the current step began. */
  readonly checkpoint: State;
  readonly answers: readonly Recorded[];
  readonly random: RandomState;
  /** Dice rolled in a version of this step that no longer fits the rules. They are used again before new ones. */
  readonly seenDice: readonly SeenDie[];
  /** The game stops at each roll that has a call, and waits for its faces. */
  readonly stopsForDice?: true;
}

export function stoppingForDice<State>(position: Position<State>, stops: boolean): Position<State> {
  const { checkpoint, answers, random, seenDice } = position;
  return { checkpoint, answers, random, seenDice, ...(stops && { stopsForDice: true }) };
}

/** What to feed the flow, if the record still answers its request. */
export function replyFrom<State>(record: Recorded, request: Request, rules: RuleSet<State>, state: State): unknown {
  if (request.type === 'roll') {
    const fits = 'dice' in record && record.dice.join() === request.dice.map((die) => die.id).join();
    return fits ? [...record.faces] : undefined;
  }
  if (request.type === 'draw') {
    const fits = 'deck' in record && record.deck === request.deck && request.among.includes(record.card);
    return fits ? record.card : undefined;
  }
  if (!('seat' in record)) return undefined;
  const decision = request.decisions.find(({ seat, topic }) => seat === record.seat && topic === record.topic);
  return decision && !faultUnder(rules, state, decision, record.answer) ? record : undefined;
}

export function diceIn(records: readonly Recorded[]): SeenDie[] {
  return records.flatMap((record) =>
    'dice' in record ? record.dice.map((die, index) => ({ die, face: record.faces[index] ?? 0 })) : [],
  );
}
