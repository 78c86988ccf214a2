import type { Answer, Decision } from './decision';
import { Engine, type EngineOptions } from './engine';
import type { Random } from './random';
import type { RuleSet } from './rule-set';

/** Plays imagined games for a bot. Its budget is counted in steps and never in time, so a search is repeatable. */
export class Lookahead<State, View> {
  constructor(
    private readonly rules: RuleSet<State, View>,
    private readonly random: Random,
    private stepsLeft: number,
  ) {}

  get isSpent(): boolean {
    return this.stepsLeft <= 0;
  }

  /** For work that a search does outside an engine, such as weighing a position. */
  spend(steps: number): void {
    this.stepsLeft -= steps;
  }

  /**
   * A game of its own, from a copy of a state that lies between steps. Games given the same `luck` roll the same dice,
   * so that two plans can be compared fairly.
   */
  from(state: State, luck: Random = this.random, script?: EngineOptions['script']): Engine<State, View> {
    this.stepsLeft--;
    const position = { checkpoint: state, answers: [], random: luck.save(), seenDice: [] };
    return new Engine(this.rules, position, { rollout: true, ...(script && { script }) });
  }

  /** Answers for every seat until `policy` gives nothing or the game ends. A play once begun is finished, whatever the budget. */
  play(engine: Engine<State, View>, policy: (decision: Decision, state: State) => Answer | undefined): void {
    for (let decision = engine.open[0]; decision; decision = engine.open[0]) {
      const answer = policy(decision, engine.state);
      if (answer === undefined) return;
      this.stepsLeft--;
      engine.answer(decision.seat, answer);
    }
  }
}
