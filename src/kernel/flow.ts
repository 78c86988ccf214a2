import { type Answer, type Decision, isChoice, type Seat } from './decision';

export interface Die {
  id: string;
  sides: number;
}

/** What a table that rolls real dice is told of a roll. */
export interface RollCall {
  /** Whose dice they are. Null: a figure's that no seat commands. Left out: theirs whose move it is. */
  seat?: Seat | null | undefined;
  prompt: string;
}

export interface RollRequest {
  type: 'roll';
  dice: readonly Die[];
  /** Without one, only the generator rolls it. */
  call?: RollCall | undefined;
}

export type ChanceRequest = RollRequest | { type: 'draw'; deck: string; among: readonly string[] };

export type Request = ChanceRequest | { type: 'decide'; decisions: readonly Decision[] };

/** A stretch of rules that may pause for a seat or for chance. It must be deterministic between pauses. */
export type Flow<T = void> = Generator<Request, T, unknown>;

/** A flow that is over already. Returning it saves making a generator where there is nothing to do. */
export const NOTHING: Flow = (function* (): Flow {})();

// eslint-disable-next-line @typescript-eslint/unbound-method -- every generator inherits this one method
const { next } = NOTHING;

/** As `flow.next(reply)`, which is slow where it meets many kinds of flow. */
export const resume = (flow: Flow, reply?: unknown): IteratorResult<Request, void> => next.call(flow, reply);

/** Runs a flow as far as its first request, and returns the rest of it: `NOTHING`, if it asks for nothing. */
export function begun(flow: Flow): Flow {
  if (flow === NOTHING) return flow;
  const first = resume(flow);
  return first.done ? NOTHING : restOf(flow, first.value);
}

function* restOf(flow: Flow, request: Request): Flow {
  let step = resume(flow, yield request);
  while (!step.done) step = resume(flow, yield step.value);
}

export interface Reply {
  seat: Seat;
  answer: Answer;
}

/** The request of `askAny`, for the few flows that run too often to delegate. Its reply is a `Reply`. */
export const deciding = (decisions: readonly Decision[]): Request => ({ type: 'decide', decisions });

/** Opens a decision for each of several seats; the first to answer goes on. Only as a step's first request. */
export function* askAny(decisions: readonly Decision[]): Flow<Reply> {
  return (yield deciding(decisions)) as Reply;
}

/** Asks one seat. A decision with a single answer is not put. */
export function* ask<D extends Decision>(decision: D): Flow<D['suggested']> {
  if (!isChoice(decision)) return decision.suggested;
  return ((yield deciding([decision])) as Reply).answer;
}

/** The index of the face that each die shows. */
export function* roll(dice: readonly Die[], call?: RollCall): Flow<number[]> {
  return dice.length === 0 ? [] : ((yield { type: 'roll', dice, call }) as number[]);
}

/** Why these cannot be the faces that the dice show, or nothing if they can. */
export function faultInFaces(dice: readonly Die[], faces: readonly number[]): string | undefined {
  if (faces.length !== dice.length) return `Give one face for each die: ${dice.length}, not ${faces.length}.`;
  for (const [place, { id, sides }] of dice.entries()) {
    const face = faces[place] ?? -1;
    if (!Number.isInteger(face) || face < 0 || face >= sides)
      return `Die ${place + 1} (${id}) has no face ${face}. Its faces are numbered from 0 to ${sides - 1}.`;
  }
  return undefined;
}

/** One of `among`, each entry equally likely. */
export function* drawAmong(deck: string, among: readonly string[]): Flow<string> {
  return (yield { type: 'draw', deck, among }) as string;
}
