import { everySide, type Scenario } from '../games/scenario';
import type { Answer, Decision } from '../kernel/decision';
import { Engine, type Progress } from '../kernel/engine';
import { clone } from '../kernel/json';
import { unique } from '../kernel/lists';
import { Random } from '../kernel/random';
import { faultUnder, type RuleSet } from '../kernel/rule-set';
import { begin } from '../match/begin';
import { RANDOM, seedFor } from '../match/bots';
import * as changes from '../match/changes';
import { messageOf } from '../match/errors';
import { snapshotAfter } from '../match/history';
import type { Ledger } from '../match/ledger';
import { completeConfig } from '../match/setup';
import { expectSame, throughJson } from './expect-same';
import { allSides, type GamePlan, type GameResult, playOut } from './play';
import { checkSecrecy, noted, type PlayedStep } from './secrecy';

/** One game of the conformance suite. Its setup comes from its seed. */
export interface Trial {
  seed: number;
  level: string;
  cap: number;
  /** Reaching the cap is a fault, unless the bots are random. */
  whole: boolean;
  /** Adds the costly checks: the twin, undo, secrecy and a second playing. */
  thorough: boolean;
}

export interface Findings {
  /** The first thing that went wrong. */
  fault?: string;
  /** What came into play, as `coverage` names it. */
  seen: string[];
  decisions: number;
  ended: boolean;
}

function checkDecisions({ rules, standingOrders }: Scenario, { open, state, betweenSteps }: Engine): void {
  if (unique(open.map(({ seat }) => seat)).length < open.length) throw new Error('A seat has two decisions open');
  if (open.length > 1 && !betweenSteps) throw new Error('Several seats are asked in the middle of a step');
  const seats = rules.seats(state);
  for (const decision of open) {
    const complain = (fault: string): never => {
      throw new Error(`The decision "${decision.topic}" ${fault}`);
    };
    if (!seats.some(({ id }) => id === decision.seat)) complain(`is put to "${decision.seat}", which is no seat`);
    if (decision.kind !== 'amount') {
      const keys = new Set<string>();
      for (const { key } of decision.options) {
        if (keys.has(key)) complain(`has two options with the key "${key}"`);
        keys.add(key);
      }
    }
    const illegal = faultUnder(rules, state, decision, decision.suggested);
    if (illegal) complain(`suggests an illegal answer, ${JSON.stringify(decision.suggested)}: ${illegal}`);
    if (!decision.standing) continue;
    const { order, answers } = decision.standing;
    const modes = standingOrders.find(({ id }) => id === order)?.modes ?? complain(`names no standing order: ${order}`);
    for (const [mode, answer] of Object.entries(answers)) {
      if (!modes.some(({ id }) => id === mode)) complain(`names no mode of the standing order ${order}: ${mode}`);
      if (faultUnder(rules, state, decision, answer))
        complain(`has an illegal answer under the standing order ${order}, ${mode}`);
    }
  }
}

const present = ({ state, open }: Engine): unknown => ({ state, open });

/** Shadows a game with a twin that is saved, undone and loaded again at every decision. */
class Twin {
  private readonly ledger: Ledger;

  constructor(scenario: Scenario, plan: GamePlan) {
    [, this.ledger] = begin(scenario, plan);
  }

  follow(decision: Decision, answer: Answer, real: Engine, progress: Progress<unknown>): void {
    const { ledger } = this;
    const { rules } = ledger.scenario;
    const before = ledger.snapshot;
    const stored = throughJson(before);
    const asItWas = clone(present(ledger.engine));

    const change = changes.answer(ledger, decision, answer, 'bot');
    expectSame(progress, change.progress, 'A twin loaded from JSON plays differently');
    const draft = ledger.draft(change);
    ledger.keep(draft);
    const recorded = snapshotAfter(stored, throughJson(draft.entry));
    expectSame(real.position(), recorded.position, 'The history does not lead to the position');
    expectSame(asItWas, present(new Engine(rules, before.position)), 'Undo does not restore the earlier position');

    ledger.engine = new Engine(rules, recorded.position);
    expectSame(present(real), present(ledger.engine), 'A twin loaded from JSON differs');
  }
}

/** The second playing is a rollout, so this also shows that being quiet changes nothing. */
function checkRepeats(scenario: Scenario, plan: GamePlan, first: Engine, result: GameResult): void {
  const again = Engine.start(scenario.rules, plan.config, plan.seed, { rollout: true });
  const second = { result: playOut(scenario, plan, again), state: again.state };
  expectSame({ result, state: first.state }, second, 'The same seed gave another game');
}

function rigged(scenario: Scenario, seed: number): Scenario {
  const { rules, coverage } = scenario;
  if (!coverage.rig) return scenario;
  const step: RuleSet['step'] = function* (game) {
    yield* rules.step(game);
    coverage.rig?.(game, seed);
  };
  return { ...scenario, rules: { ...rules, step } };
}

function runTrial(scenario: Scenario, trial: Trial, seen: Set<string>): GameResult {
  const { rules, coverage, settings } = scenario;
  const { seed, cap, thorough } = trial;
  const random = Random.seeded(seedFor(seed, 'trial'));
  const config = completeConfig(settings, coverage.configs(random, seed));
  const plan = { config, seed, cap, levels: allSides(scenario, trial.level) };
  const played: PlayedStep[] = [];

  rules.check(rules.setup(config));
  const engine = Engine.start(thorough ? noted(rules, played) : rules, config, seed);
  const inspect = (progress: Progress<unknown>): void => {
    for (const { state } of progress.steps) rules.check(state);
    checkDecisions(scenario, engine);
    for (const { state, events } of [...progress.steps, { state: engine.state, events: progress.events }])
      for (const name of coverage.seen(state, events)) seen.add(name);
    for (const step of played.splice(0, progress.steps.length))
      checkSecrecy(rules, step, random.pick(rules.seats(step.start)).id, random);
  };
  inspect(engine.opening);

  const twin = thorough ? new Twin(scenario, plan) : undefined;
  const result = playOut(scenario, plan, engine, (decision, answer) => {
    const progress = engine.answer(decision.seat, answer);
    twin?.follow(decision, answer, engine, progress);
    inspect(progress);
  });
  if (thorough && result.ending.type !== 'error') checkRepeats(scenario, plan, engine, result);
  return result;
}

function faultOf({ info }: Scenario, trial: Trial, { ending, decisions }: GameResult): string | undefined {
  if (ending.type === 'error') return `After ${decisions} decisions: ${ending.message}`;
  if (ending.type === 'won' && !everySide(info).includes(ending.side))
    return `The winner, "${ending.side}", is no side`;
  if (ending.type === 'unfinished' && trial.whole && trial.level !== RANDOM)
    return `The game did not end in ${trial.cap} answers`;
  return undefined;
}

/** Plays one game under every check that holds for all rule sets. */
export function checkGame(scenario: Scenario, trial: Trial): Findings {
  const seen = new Set<string>();
  try {
    const result = runTrial(rigged(scenario, trial.seed), trial, seen);
    const ended = result.ending.type === 'won' || result.ending.type === 'drawn';
    return { fault: faultOf(scenario, trial, result), seen: [...seen], decisions: result.decisions, ended };
  } catch (error) {
    return { fault: messageOf(error), seen: [...seen], decisions: 0, ended: false };
  }
}
