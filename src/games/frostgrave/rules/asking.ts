import type { Answer, Question, Seat } from '../../../kernel/decision';
import { ask, drawAmong, type Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { StandingOrder } from '../../scenario';
import type { Action, Choice } from '../model/actions';

const MODES = [
  { id: 'ask', label: 'Always ask' },
  { id: 'worth', label: 'Ask only when it looks worth it' },
  { id: 'auto', label: 'Decide for me' },
];

const ORDERS = {
  intercept: 'Forcing combat on an enemy who passes',
  push: 'Pushing back after winning a fight',
  empower: 'Spending Health on a roll',
  boost: 'Tricks and once-a-game items',
  withdraw: 'Withdrawing a spell as a turn ends',
  placing: 'Choosing an edge, placing treasure and deploying',
} as const;

export type OrderId = keyof typeof ORDERS;

export const tableOrders: readonly StandingOrder[] = Object.entries(ORDERS).map(([id, label]) =>
  id === 'placing'
    ? { id, label, default: 'ask', modes: MODES.filter((mode) => mode.id !== 'worth') }
    : { id, label, reaction: true, default: 'worth', modes: MODES },
);

/** Unless the question is `worthAsking`, the middle mode takes the suggestion too. */
export function standing(order: OrderId, suggested: Answer, worthAsking: boolean): Question['standing'] {
  return { order, answers: { auto: suggested, ...(!worthAsking && order !== 'placing' && { worth: suggested }) } };
}

export interface Asking {
  /** With no seat, as for an uncontrolled creature, the suggestion is taken. */
  seat: Seat | null;
  topic: string;
  prompt: string;
  order?: OrderId;
}

/** A yes or a no. `about` says what the board should light. */
export function* confirm(
  { seat, topic, prompt, order }: Asking,
  label: string,
  advised: boolean,
  about: Omit<Action, 'type'> = {},
): Flow<boolean> {
  if (seat === null) return advised;
  const suggested = advised ? 'yes' : 'no';
  const options: Choice[] = [
    { key: 'yes', label, action: { ...about, type: 'yes' }, advised },
    { key: 'no', label: 'No', action: { type: 'no' } },
  ];
  const under = order && { standing: standing(order, suggested, advised) };
  return (yield* ask({ kind: 'one', seat, topic, prompt, options, suggested, ...under })) === 'yes';
}

export interface Pick<Value> {
  key: string;
  label: string;
  value: Value;
  about?: Omit<Action, 'type'>;
}

/** One of several things, the first of which is suggested. Nothing, if there are none. */
export function* pickOne<Value>(
  { seat, topic, prompt, order }: Asking,
  picks: readonly Pick<Value>[],
  worthAsking = true,
): Flow<Value | undefined> {
  const [first] = picks;
  if (!first || seat === null) return first?.value;
  const options = picks.map(({ key, label, about }): Choice => ({ key, label, action: { ...about, type: 'pick' } }));
  const under = order && { standing: standing(order, first.key, worthAsking) };
  const key = yield* ask({ kind: 'one', seat, topic, prompt, options, suggested: first.key, ...under });
  return must(
    picks.find((pick) => pick.key === key),
    'the pick',
  ).value;
}

/** One of several things, each equally likely. */
export function* pickAtRandom<Thing extends { id: string }>(what: string, things: readonly Thing[]): Flow<Thing> {
  const ids = things.map((thing) => thing.id);
  const id = ids.length === 1 ? ids[0] : yield* drawAmong(what, ids);
  return must(
    things.find((thing) => thing.id === id),
    what,
  );
}
