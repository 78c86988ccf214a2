// It tells zod not to compile code, which the page forbids, before the save's schema is made.
import '../script/fields';
import type { Bot, Weights } from '../games/planning';
import { everySide, type Scenario } from '../games/scenario';
import { type Answer, type Decision, isChoice, randomAnswer, type Seat } from '../kernel/decision';
import { Engine } from '../kernel/engine';
import { must } from '../kernel/lists';
import { Random } from '../kernel/random';
import { type Config, faultUnder } from '../kernel/rule-set';
import { begin } from '../match/begin';
import { botFor, firstImagining, imaginerFor, RANDOM, seedFor } from '../match/bots';
import * as changes from '../match/changes';
import { messageOf } from '../match/errors';
import type { Chunk } from '../match/history';
import { type Save, saveOf } from '../match/save';
import { DecisionIds } from './decision-ids';

export const STANDARD = 'standard';
/** Many times the length of a real game. */
const DECISION_CAP = 20_000;

/** A level may be the path of a bot that its user wrote. */
export const isModule = (level: string): boolean => /\.[cm]?js$/i.test(level);

export const capFor = ({ longest }: Pick<Scenario, 'longest'>): number => longest ?? DECISION_CAP;

export interface GamePlan {
  config: Config;
  seed: number;
  /** The bot level of each side. */
  levels: Readonly<Record<string, string>>;
  /** The game is stopped as unfinished after this many answers. */
  cap: number;
  /** Weights for the strong bots to use in place of their own. */
  weights?: Weights;
}

export type Ending =
  { type: 'won'; side: string } | { type: 'drawn' } | { type: 'unfinished' } | { type: 'error'; message: string };

export interface GameResult {
  ending: Ending;
  rounds: number;
  /** Only those with two or more answers. */
  decisions: number;
}

export function allSides(scenario: Scenario, level: string): GamePlan['levels'] {
  return Object.fromEntries(everySide(scenario.info).map((side) => [side, level]));
}

function levelsBySeat({ rules }: Scenario, state: unknown, { levels }: GamePlan): Record<Seat, string> {
  return Object.fromEntries(rules.seats(state).map(({ id, side }) => [id, levels[side] ?? STANDARD]));
}

const LONGEST_ANSWER_SHOWN = 80;

function shown(answer: unknown): string {
  const isPlain =
    typeof answer === 'string' || (Array.isArray(answer) && answer.every((key) => typeof key === 'string'));
  return (isPlain ? JSON.stringify(answer) : typeof answer === 'number' ? `${answer}` : typeof answer).slice(
    0,
    LONGEST_ANSWER_SHOWN,
  );
}

/** Lets the bots answer until the game ends, throws or reaches its cap. `give` puts an answer to the engine. */
export function playOut(
  scenario: Scenario,
  plan: GamePlan,
  engine: Engine,
  give: (decision: Decision, answer: Answer) => unknown = ({ seat }, answer) => engine.answer(seat, answer),
): GameResult {
  const random = Random.seeded(seedFor(plan.seed, 'bots'));
  const levels = levelsBySeat(scenario, engine.state, plan);
  const levelOf = ({ seat }: Decision): string => must(levels[seat], `the seat "${seat}"`);
  const isRandom = (decision: Decision): boolean => levelOf(decision) === RANDOM;
  const ids = Object.values(levels).every((level) => level === RANDOM) ? undefined : new DecisionIds(engine);
  const bots = new Map<string, Bot>(
    Object.values(levels).map((level) => [level, botFor(scenario, level, plan.weights)]),
  );
  const answerTo = (decision: Decision): Answer => {
    if (!ids || isRandom(decision)) return randomAnswer(decision, random);
    const { rules } = scenario;
    // A bot that thinks is seeded as a match seeds it, so that a served game with this seed is this game.
    const seed = seedFor(plan.seed, ids.of(decision.seat));
    const first = (): unknown => firstImagining(rules, engine.state, decision.seat, seed);
    const imagine = engine.betweenSteps ? imaginerFor(rules, first, decision.seat, seed) : undefined;
    const level = levelOf(decision);
    const answer = must(bots.get(level), 'a bot')(
      rules.view(engine.state, [decision.seat]),
      decision,
      Random.seeded(seed),
      imagine,
    );
    const fault = faultUnder(rules, engine.state, decision, answer);
    if (fault)
      throw new Error(`The bot ${level} gave an illegal answer to "${decision.topic}": ${shown(answer)}. ${fault}`);
    return answer;
  };
  let decisions = 0;
  let ending: Ending;
  try {
    for (let answers = 0; engine.open.length > 0 && answers < plan.cap; answers++) {
      const first = must(engine.open[0], 'a decision');
      const decision = engine.open.length > 1 && isRandom(first) ? random.pick(engine.open.filter(isRandom)) : first;
      give(decision, answerTo(decision));
      ids?.answered(decision.seat);
      if (isChoice(decision)) decisions++;
    }
    ending = endingOf(engine);
  } catch (error) {
    return failed(error, decisions);
  }
  return { ending, rounds: scenario.round(engine.state), decisions };
}

function endingOf({ outcome, open }: Engine): Ending {
  if (outcome) return outcome.winner === null ? { type: 'drawn' } : { type: 'won', side: outcome.winner };
  if (open.length === 0) throw new Error('The game is not over, but nobody is being asked');
  return { type: 'unfinished' };
}

function failed(error: unknown, decisions = 0): GameResult {
  return { ending: { type: 'error', message: messageOf(error) }, rounds: 0, decisions };
}

/** A game at full speed, with no checkpoints and no events. */
export function playRollout(scenario: Scenario, plan: GamePlan): GameResult {
  try {
    return playOut(scenario, plan, Engine.start(scenario.rules, plan.config, plan.seed, { rollout: true }));
  } catch (error) {
    return failed(error);
  }
}

/** The same game as the rollout, with its history. A game that throws is saved at its last good position. */
export function playRecorded(scenario: Scenario, plan: GamePlan): GameResult & { save?: Save } {
  try {
    // A save must open where the module is not.
    const seated = Object.entries(levelsBySeat(scenario, scenario.rules.setup(plan.config), plan));
    const holders = Object.fromEntries(seated.map(([seat, level]) => [seat, isModule(level) ? STANDARD : level]));
    const [setup, ledger] = begin(scenario, { ...plan, holders });
    const earlier: Chunk[] = [];
    const result = playOut(scenario, plan, ledger.engine, (decision, answer) => {
      const draft = ledger.draft(changes.answer(ledger, decision, answer, 'bot'));
      if (draft.rollover) earlier.push(draft.rollover.full);
      ledger.keep(draft);
    });
    return { ...result, save: saveOf(setup, ledger, earlier) };
  } catch (error) {
    return failed(error);
  }
}
