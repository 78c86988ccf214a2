import { BadRequest, type Scenario } from '../../games/scenario';
import type { Answer, Decision, Seat } from '../../kernel/decision';
import { Engine, IllegalAnswer } from '../../kernel/engine';
import { Random, type RandomState } from '../../kernel/random';
import type { Outcome, SeatInfo } from '../../kernel/rule-set';
import { botLevels, firstImagining, puzzleFor, seedFor, solve } from '../../match/bots';
import { completeConfig, LARGEST_SEED } from '../../match/setup';
import { didYouMean } from '../../script/spelling';
import { STANDARD } from '../play';
import type { Game, GameOptions } from './index';

function diceFrom(seed: number): RandomState {
  if (Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED) return Random.seeded(seed).save();
  throw new BadRequest(`A seed is a whole number from 0 to ${LARGEST_SEED}, not ${String(seed)}.`);
}

const engineAt = ({ rules }: Scenario, checkpoint: unknown, seed: number): Engine =>
  new Engine(rules, { checkpoint, answers: [], random: diceFrom(seed), seenDice: [] });

/** An engine, behind the library's face. */
class OpenGame implements Game {
  readonly #scenario: Scenario;
  readonly #engine: Engine;

  constructor(scenario: Scenario, engine: Engine) {
    this.#scenario = scenario;
    this.#engine = engine;
  }

  get seats(): SeatInfo[] {
    return this.#scenario.rules.seats(this.#engine.state);
  }

  get decisions(): readonly Decision[] {
    return structuredClone(this.#engine.open);
  }

  get round(): number {
    return this.#scenario.round(this.#engine.state);
  }

  get outcome(): Outcome | undefined {
    return structuredClone(this.#engine.outcome);
  }

  view(seat: Seat): unknown {
    this.#checkSeat(seat);
    return structuredClone(this.#scenario.rules.view(this.#engine.state, [seat]));
  }

  answer(seat: Seat, answer: Answer): void {
    this.#decisionOf(seat);
    this.#engine.answer(seat, typeof answer === 'object' ? structuredClone(answer) : answer);
  }

  botAnswer(seat: Seat, level = STANDARD): Answer {
    const levels = botLevels(this.#scenario);
    if (!levels.includes(level)) throw new BadRequest(`There is no bot level "${level}". ${didYouMean(level, levels)}`);
    const { answers, random } = this.#engine.position();
    const seed = seedFor(this.#engine.stepsFinished, `${answers.length} ${random.join()}`);
    return structuredClone(solve(this.#scenario, puzzleFor(this.#engine, this.#decisionOf(seat), level, seed)));
  }

  fork(seed?: number): Game {
    const position = this.#engine.position();
    const random = seed === undefined ? position.random : diceFrom(seed);
    const engine = new Engine(this.#scenario.rules, { ...position, random });
    engine.stepsFinished = this.#engine.stepsFinished;
    return new OpenGame(this.#scenario, engine);
  }

  imagine(seat: Seat, seed: number): Game | undefined {
    const { rules, state, betweenSteps } = this.#engine;
    const asked = { decision: this.#decisionOf(seat), view: rules.view(state, [seat]) };
    return betweenSteps
      ? imaginedGame(this.#scenario, firstImagining(rules, state, seat, seed), asked, seed)
      : undefined;
  }

  #checkSeat(seat: Seat): void {
    const seats = this.seats.map(({ id }) => id);
    if (!seats.includes(seat)) throw new BadRequest(`There is no seat "${seat}". The seats are ${seats.join(', ')}.`);
  }

  #decisionOf(seat: Seat): Decision {
    const decision = this.#engine.open.find((open) => open.seat === seat);
    if (decision) return decision;
    this.#checkSeat(seat);
    throw new IllegalAnswer(this.#engine.outcome ? 'The game is over.' : `The seat "${seat}" is not being asked.`);
  }
}

export function startGame(scenario: Scenario, { seed = 1, options = {} }: GameOptions): Game {
  const state = scenario.rules.setup(completeConfig(scenario.settings, options));
  return new OpenGame(scenario, engineAt(scenario, state, seed));
}

/** A step may have changed the state before its first question. Begun again, it would look different, and there is no game. */
export function imaginedGame(
  scenario: Scenario,
  state: unknown,
  { decision, view }: { decision: Decision; view: unknown },
  seed: number,
): Game | undefined {
  const engine = engineAt(scenario, state, seed);
  const looksTheSame =
    engine.betweenSteps &&
    engine.open.some(({ seat, topic }) => seat === decision.seat && topic === decision.topic) &&
    JSON.stringify(scenario.rules.view(engine.state, [decision.seat])) === JSON.stringify(view);
  return looksTheSame ? new OpenGame(scenario, engine) : undefined;
}
