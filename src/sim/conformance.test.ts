import { describe, expect, it } from 'vitest';
import { askAny } from '../kernel/flow';
import { toy, toyRules } from '../match/testing/toy';
import { checkGame } from './conformance';
import { soak, trialFor } from './soak';
import { tasksFor } from './tasks';

const TRIAL = { seed: 1, level: 'standard', cap: 500, whole: true, thorough: true };
const withRules = (changed) => ({ ...toy(), rules: { ...toyRules, ...changed } });

const afterEachStep = (change) =>
  withRules({
    *step(game) {
      yield* toyRules.step(game);
      yield* change(game) ?? [];
    },
  });

/** Changes the decisions of each request on their way to the engine. */
const withDecisions = (change) =>
  withRules({
    *step(game) {
      const flow = toyRules.step(game);
      for (let next = flow.next(); !next.done; ) {
        const request = next.value;
        const decisions = request.decisions?.flatMap((decision) => change(decision, game.state));
        next = flow.next(yield decisions ? { ...request, decisions } : request);
      }
    },
  });

const withEvents = (change) =>
  withRules({ step: (game) => toyRules.step({ ...game, emit: (event) => game.emit(change(event, game.state)) }) });

const everyHand = (state) => state.diggers.flatMap(({ hand }) => hand).join();
const nudge = (state) => void state.goal--;
let counter = 0;

it.each(['standard', 'random'])('passes a sound game played by %s bots', (level) => {
  for (let seed = 0; seed < 20; seed++)
    expect(checkGame(toy(), { ...TRIAL, level, seed })).toMatchObject({ fault: undefined, ended: true });
});

it('lets a scenario rig a game, for the twin and the second playing too', () => {
  const scenario = toy();
  const rig = ({ state }, seed) => void (state.goal = 100 + seed);
  const coverage = { ...scenario.coverage, rig, seen: ({ goal }) => [`goal ${goal}`] };
  const { fault, seen } = checkGame({ ...scenario, coverage }, { ...TRIAL, cap: 30, whole: false });
  expect([fault, seen.at(-1)]).toEqual([undefined, 'goal 101']);
});

describe('each check can fail:', () => {
  const waiting = (seat) => ({ kind: 'amount', seat, topic: 'wait', prompt: '', min: 0, max: 1, suggested: 0 });

  it.each([
    [
      'a rule that throws',
      afterEachStep(({ state }) => (state.round > 2 ? state.nothing.here : undefined)),
      'Cannot read',
    ],
    ['a broken invariant', afterEachStep(({ state }) => void state.deck.pop()), 'A charm is lost'],
    ['no legal answer', withDecisions((decision) => ({ ...decision, options: [] })), 'suggests an illegal answer'],
    ['a repeated key', withDecisions((it) => ({ ...it, options: [...it.options, ...it.options] })), 'two options'],
    ['two decisions for a seat', withDecisions((decision) => [decision, decision]), 'two decisions open'],
    ['a decision for nobody', withDecisions((it) => ({ ...it, seat: `${it.seat}x` })), 'which is no seat'],
    ['nobody being asked', withDecisions(() => []), 'nobody is being asked'],
    [
      'a race in the middle of a step',
      afterEachStep(() => askAny([waiting('ann'), waiting('bob')])),
      'in the middle of a step',
    ],
    [
      'an illegal standing answer',
      withDecisions((it) => ({ ...it, standing: { order: 'double', answers: { always: 'fly' } } })),
      'illegal answer under the standing order',
    ],
    ['an unknown standing order', { ...toy(), standingOrders: [] }, 'names no standing order'],
    ['a bot that cheats', { ...toy(), bots: { standard: () => 'win' } }, 'not one of the choices'],
    ['a game without end', withRules({ outcome: () => undefined }), 'did not end in 500 answers'],
    ['a winner who is no side', withRules({ outcome: () => ({ winner: 'cat', text: '' }) }), 'is no side'],
    [
      'state that is not JSON',
      afterEachStep(({ state }) => {
        state.best = Number.POSITIVE_INFINITY;
      }),
      'does not lead to the position. At checkpoint.best',
    ],
    [
      'state kept in a module',
      afterEachStep(({ state }) => {
        state.tick = counter++;
      }),
      'A twin loaded from JSON plays differently. At steps.0.state.tick',
    ],
    [
      'a question that is not the same when asked again',
      withDecisions((decision) => ({ ...decision, prompt: decision.topic === 'outfit' ? `${counter++}` : '' })),
      'Undo does not restore the earlier position',
    ],
    [
      'a rollout that plays otherwise',
      afterEachStep(({ state, quiet }) => (quiet ? nudge(state) : undefined)),
      'The same seed gave another game',
    ],
    [
      'a bot with a memory',
      { ...toy(), bots: { standard: (_, it) => (it.topic === 'turn' && counter++ % 97 < 9 ? 'rest' : it.suggested) } },
      'The same seed gave another game',
    ],
    [
      'imagining a broken state',
      withRules({ imagine: (state) => ({ ...state, deck: [] }) }),
      'fails its check: A charm is lost',
    ],
    ['imagining in place', withRules({ imagine: (state) => nudge(state) ?? state }), 'changed the true state'],
    [
      'a secret in a view',
      withRules({ view: (state, seats) => ({ ...toyRules.view(state, seats), hands: everyHand(state) }) }),
      'another view',
    ],
    [
      'a secret in a prompt',
      withDecisions((it, state) => ({ ...it, prompt: everyHand(state) })),
      'asked depends on a secret',
    ],
    [
      'a secret in an event',
      withEvents((event, state) => (event.type === 'dawn' ? { ...event, detail: everyHand(state) } : event)),
      'sent depends on a secret',
    ],
    ['a private draw told to all', withEvents((event) => ({ ...event, audience: 'all' })), "another seat's draw"],
  ])('%s', (_, scenario, fault) => {
    const faults = [1, 2, 3].map((seed) => checkGame(scenario, { ...TRIAL, seed }).fault);
    expect(faults).toContainEqual(expect.stringContaining(fault));
  });
});

it('lets a rule show a secret on purpose', () => {
  const scenario = withEvents((event, state) =>
    event.type === 'dawn' ? { ...event, detail: everyHand(state), discloses: true } : event,
  );
  for (const seed of [1, 2, 3]) expect(checkGame(scenario, { ...TRIAL, seed }).fault).toBeUndefined();
});

describe('the soak', () => {
  const soakOf = (scenario) =>
    soak(tasksFor([{ info: scenario.info, load: async () => scenario }]), [scenario], {
      games: 30,
      seed: 1,
      threads: 1,
    });

  it('lists what never came into play', async () => {
    const { coverage } = toy();
    const report = await soakOf({ ...toy(), coverage: { ...coverage, all: () => [...coverage.all(), 'pearl'] } });
    expect(report).toMatchObject({ games: 30, ended: 30, faults: [], unseen: ['pearl'] });
  });

  it('reports each fault with its seed, and lets random bots alone reach the cap', async () => {
    const report = await soakOf({ ...toy(), bots: { standard: () => 'win' } });
    expect(report.faults.map(({ seed }) => seed).slice(0, 5)).toEqual([1, 2, 3, 4, 6]);
    expect(checkGame(withRules({ outcome: () => undefined }), trialFor(5))).toMatchObject({
      fault: undefined,
      ended: false,
    });
  });
});
