import type { Decision, Seat } from '../kernel/decision';
import type { Reply, Request } from '../kernel/flow';
import { clone } from '../kernel/json';
import { type Recorded, replyFrom } from '../kernel/position';
import type { Random } from '../kernel/random';
import { copyUnder, type GameEvent, isFor, type RuleSet } from '../kernel/rule-set';
import { messageOf } from '../match/errors';
import { expectSame, isSame } from './expect-same';

/** A step as it was played: the state it began from, and each reply it got. */
export interface PlayedStep {
  start: unknown;
  exchanges: { request: Request; record: Recorded }[];
}

function recordOf(request: Request, reply: unknown): Recorded {
  if (request.type === 'roll') return { dice: request.dice.map(({ id }) => id), faces: [...(reply as number[])] };
  if (request.type === 'draw') return { deck: request.deck, card: reply as string };
  const { seat, answer } = reply as Reply;
  return { seat, topic: request.decisions.find((decision) => decision.seat === seat)?.topic ?? '', answer };
}

/** The same rules, noting every step that they begin. */
export function noted(rules: RuleSet, steps: PlayedStep[]): RuleSet {
  return {
    setup: (config) => rules.setup(config),
    seats: (state) => rules.seats(state),
    view: (state, seats) => rules.view(state, seats),
    copy: (state) => copyUnder(rules, state),
    imagine: (state, seat, random) => rules.imagine(state, seat, random),
    outcome: (state) => rules.outcome(state),
    check: (state) => rules.check(state),
    faultAt: (state, option, point) => rules.faultAt?.(state, option, point),
    *step(game) {
      const played: PlayedStep = { start: clone(game.state), exchanges: [] };
      steps.push(played);
      const flow = rules.step(game);
      for (let next = flow.next(); !next.done; ) {
        // A draw's list is the deck itself, which is about to lose the card.
        const request = next.value.type === 'draw' ? clone(next.value) : next.value;
        const reply = yield next.value;
        played.exchanges.push({ request, record: recordOf(request, reply) });
        next = flow.next(reply);
      }
    },
  };
}

interface Seen {
  /** The decisions first put to the seat. Missing if another seat is asked first, as one may be about a secret card. */
  opening: Decision[] | undefined;
  /** Missing, if the records did not fit to the end. */
  rest?: { state: unknown; view: unknown; sent: { events: GameEvent[]; decisions: Decision[] } };
}

/** Plays one step again, and gathers what a seat is sent in it. */
function replay(rules: RuleSet, start: unknown, records: readonly Recorded[], seat: Seat): Seen {
  const state = clone(start);
  const events: GameEvent[] = [];
  const emit = (event: GameEvent): unknown => isFor(event, [seat]) && events.push(clone(event));
  const flow = rules.step({ state, quiet: false, emit });
  let next = flow.next();
  const asked = (): Decision[] =>
    !next.done && next.value.type === 'decide' ? clone(next.value.decisions.filter((open) => open.seat === seat)) : [];

  const waits = !next.done && next.value.type === 'decide' && asked().length === 0;
  const opening = waits ? undefined : asked();
  const decisions: Decision[] = [];
  for (const record of records) {
    const reply = next.done ? undefined : replyFrom(record, next.value, rules, state);
    if (reply === undefined) return { opening };
    next = flow.next(reply);
    decisions.push(...asked());
  }
  if (!next.done) return { opening };
  return { opening, rest: { state, view: rules.view(state, [seat]), sent: { events, decisions } } };
}

/** Two versions of a step that leave a seat with one view must have sent it the same things, unless a rule showed it a secret. */
function expectNoTell({ rest: real }: Seen, { rest: other }: Seen, complaint: string): void {
  if (real?.sent.events.some(({ discloses }) => discloses)) return;
  if (real && other && isSame(real.view, other.view)) expectSame(real.sent, other.sent, complaint);
}

function mentions(value: unknown, card: string): boolean {
  return JSON.stringify(value).includes(JSON.stringify(card));
}

/**
 * Checks that a seat learns no secret from a step. A secret is whatever `imagine` deals again,
 * and any card that is drawn into another seat's view but not into this one's.
 */
export function checkSecrecy(rules: RuleSet, { start, exchanges }: PlayedStep, seat: Seat, random: Random): void {
  const untouched = clone(start);
  const imagined = rules.imagine(start, seat, random);
  expectSame(untouched, start, 'Imagining changed the true state');
  try {
    rules.check(imagined);
  } catch (cause) {
    throw new Error(`A state imagined for ${seat} fails its check: ${messageOf(cause)}`, { cause });
  }
  expectSame(rules.view(start, [seat]), rules.view(imagined, [seat]), `An imagined state gives ${seat} another view`);

  const records = exchanges.map(({ record }) => record);
  const real = replay(rules, start, records, seat);
  const dealtAgain = replay(rules, imagined, records, seat);
  if (real.opening && dealtAgain.opening)
    expectSame(real.opening, dealtAgain.opening, `What ${seat} is asked depends on a secret`);
  expectNoTell(real, dealtAgain, `What ${seat} is sent depends on a secret`);

  const { rest } = real;
  for (const [index, { request, record }] of exchanges.entries()) {
    if (!rest || request.type !== 'draw' || !('card' in record) || mentions(rest.view, record.card)) continue;
    const heldBy = ({ id }: { id: Seat }): boolean =>
      mentions(rules.view(rest.state, [id]), record.card) && !mentions(rules.view(start, [id]), record.card);
    const card = request.among.find((other) => other !== record.card);
    if (card === undefined || !rules.seats(start).some(heldBy)) continue;
    const drawnOtherwise = replay(rules, start, records.with(index, { ...record, card }), seat);
    expectNoTell(real, drawnOtherwise, `What ${seat} is sent gives away another seat's draw`);
  }
}
