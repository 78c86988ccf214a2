import type { Answer, Decision, Seat } from './decision';
import { type ChanceRequest, type Die, type Flow, faultInFaces, type Request, type RollRequest, resume } from './flow';
import { removeOne } from './lists';
import { diceIn, type Position, type Recorded, replyFrom, type SeenDie, stoppingForDice } from './position';
import { Random } from './random';
import { type Config, copyUnder, faultUnder, type Game, type GameEvent, type Outcome, type RuleSet } from './rule-set';

/** The answer was refused, and nothing changed. */
export class IllegalAnswer extends Error {}

/** A rule threw. Unless this is a rollout, the game is back at its last decision. */
export class RuleFailure extends Error {}

export interface EngineOptions {
  /** Keeps no checkpoints and no events: fast, but it cannot be saved or recover from a failure. */
  rollout?: boolean;
  /** Answers chance in the generator's place: faces for a roll, a card for a draw, or nothing to leave it. */
  script?: (request: ChanceRequest) => number[] | string | undefined;
}

/** What one answer set in motion, up to the next decision. */
export interface Progress<State> {
  /** Each step that finished, with the state it left. */
  steps: { events: GameEvent[]; state: State }[];
  /** Events of the step that is still under way. */
  events: GameEvent[];
  /** A die or a draw was seen, so undoing this is no longer free. */
  chance: boolean;
}

const STEPS_WITHOUT_A_DECISION = 20_000;
const noProgress = <State>(): Progress<State> => ({ steps: [], events: [], chance: false });

/** Runs a rule set from decision to decision. */
export class Engine<State = unknown, View = unknown> {
  /** The decisions now open, at most one a seat. Empty once the game is over. */
  open: readonly Decision[] = [];
  /** The roll whose faces the game is waiting for. No decision is open meanwhile. */
  awaitedRoll: RollRequest | undefined;
  /** From the next roll on. */
  stopsForDice = false;
  /** What happened between the position this engine was given and its first decision. */
  readonly opening: Progress<State>;
  /** How many steps it has finished. A rollout's `Progress` does not tell. */
  stepsFinished = 0;
  private game!: Game<State>;
  private flow!: Flow;
  private random!: Random;
  private checkpoint!: State;
  private answers: Recorded[] = [];
  private midStep = false;
  private seenDice: SeenDie[] = [];
  private progress = noProgress<State>();

  static start<State, View>(
    rules: RuleSet<State, View>,
    config: Config,
    seed: number,
    options?: EngineOptions,
  ): Engine<State, View> {
    const position = { checkpoint: rules.setup(config), answers: [], random: Random.seeded(seed).save(), seenDice: [] };
    return new Engine(rules, position, options);
  }

  /** Loading, undo and forking are all this: clone the checkpoint and feed the answers again. */
  constructor(
    readonly rules: RuleSet<State, View>,
    position: Position<State>,
    private readonly options: EngineOptions = {},
  ) {
    this.opening = this.load(position);
  }

  /** The live state, which may be in the middle of a step. Read it; never keep or change it. */
  get state(): State {
    return this.game.state;
  }

  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.state);
  }

  /** Nothing has been answered or rolled in the current step. */
  get betweenSteps(): boolean {
    return !this.midStep;
  }

  position(): Position<State> {
    if (this.options.rollout) throw new Error('A rollout keeps no position');
    const { checkpoint, answers, seenDice } = this;
    const position = { checkpoint, answers: [...answers], random: this.random.save(), seenDice: [...seenDice] };
    return this.stopsForDice ? stoppingForDice(position, true) : position;
  }

  answer(seat: Seat, answer: Answer): Progress<State> {
    const decision = this.open.find((open) => open.seat === seat);
    if (!decision) throw new IllegalAnswer(this.outcome ? 'The game is over.' : 'That seat is not being asked.');
    const fault = faultUnder(this.rules, this.state, decision, answer);
    if (fault) throw new IllegalAnswer(fault);

    const lastGood = this.options.rollout ? undefined : this.position();
    const record = { seat, topic: decision.topic, answer };
    try {
      this.progress = noProgress();
      this.record(record);
      return this.runFrom(resume(this.flow, record));
    } catch (cause) {
      throw this.failure(cause, lastGood);
    }
  }

  /** Answers the awaited roll with the faces of real dice or, without them, from the generator. */
  roll(faces?: readonly number[]): Progress<State> {
    const request = this.awaitedRoll;
    if (!request) throw new IllegalAnswer('There are no dice to roll.');
    const fault = faces && faultInFaces(request.dice, faces);
    if (fault) throw new IllegalAnswer(fault);

    const lastGood = this.position();
    try {
      this.progress = noProgress();
      this.awaitedRoll = undefined;
      return this.runFrom(resume(this.flow, this.resolve(request, faces && [...faces])));
    } catch (cause) {
      throw this.failure(cause, lastGood);
    }
  }

  private failure(cause: unknown, lastGood: Position<State> | undefined): RuleFailure {
    if (lastGood) this.load(lastGood);
    return new RuleFailure(cause instanceof Error ? cause.message : String(cause), { cause });
  }

  private load(position: Position<State>): Progress<State> {
    const quiet = this.options.rollout ?? false;
    this.game = {
      state: copyUnder(this.rules, position.checkpoint),
      quiet,
      emit: (event) => quiet || this.progress.events.push(event),
    };
    this.random = Random.restore(position.random);
    this.checkpoint = position.checkpoint;
    this.answers = [];
    this.midStep = false;
    this.progress = noProgress();
    this.open = [];
    this.awaitedRoll = undefined;
    this.stopsForDice = position.stopsForDice ?? false;
    if (this.outcome) return this.progress;

    this.flow = this.rules.step(this.game);
    let next = this.flow.next();
    for (const record of position.answers) {
      const reply = next.done ? undefined : replyFrom(record, next.value, this.rules, this.state);
      if (reply === undefined) break;
      this.record(record);
      next = this.flow.next(reply);
    }
    this.seenDice = [...position.seenDice, ...diceIn(position.answers.slice(this.answers.length))];
    return this.runFrom(next);
  }

  private runFrom(first: IteratorResult<Request, void>): Progress<State> {
    let next = first;
    for (let steps = 0; steps < STEPS_WITHOUT_A_DECISION; ) {
      const request = next.done ? undefined : next.value;
      if (request && request.type !== 'decide') {
        if (this.stopsForDice && request.type === 'roll' && request.call && !this.outcome) {
          this.open = [];
          this.awaitedRoll = request;
          return this.progress;
        }
        next = resume(this.flow, this.resolve(request, this.options.script?.(request)));
        continue;
      }
      const over = this.outcome !== undefined;
      if (request && !over) {
        this.open = request.decisions;
        return this.progress;
      }
      this.finishStep();
      if (over) {
        this.open = [];
        return this.progress;
      }
      steps++;
      this.flow = this.rules.step(this.game);
      next = resume(this.flow);
    }
    throw new Error(`${STEPS_WITHOUT_A_DECISION} steps ran without a decision`);
  }

  private record(answer: Recorded): void {
    this.midStep = true;
    if (!this.options.rollout) this.answers.push(answer);
  }

  private finishStep(): void {
    this.stepsFinished++;
    this.midStep = false;
    if (this.seenDice.length > 0) this.seenDice = [];
    if (this.options.rollout) return;
    this.answers = [];
    this.checkpoint = copyUnder(this.rules, this.state);
    this.progress.steps.push({ events: this.progress.events, state: this.checkpoint });
    this.progress.events = [];
  }

  private resolve(request: ChanceRequest, given: number[] | string | undefined): number[] | string {
    this.progress.chance = true;
    if (request.type === 'draw') {
      const card = typeof given === 'string' ? given : this.random.pick(request.among);
      this.record({ deck: request.deck, card });
      return card;
    }
    const faces = Array.isArray(given) ? given : request.dice.map((die) => this.rollOne(die));
    this.record({ dice: request.dice.map((die) => die.id), faces });
    return [...faces];
  }

  private rollOne(die: Die): number {
    const seen = this.seenDice.find((earlier) => earlier.die === die.id);
    if (!seen) return this.random.below(die.sides);
    removeOne(this.seenDice, seen);
    return seen.face;
  }
}
