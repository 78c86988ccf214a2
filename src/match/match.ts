import { BadRequest, type Errand, type Scenario } from '../games/scenario';
import { type Answer, type Decision, faultIn, type Seat } from '../kernel/decision';
import { IllegalAnswer } from '../kernel/engine';
import { clone } from '../kernel/json';
import { type Automatic, nextAutomatic, personsDecisions } from './automatic';
import { type Puzzle, seedFor } from './bots';
import * as changes from './changes';
import { messageOf, NotSaved, Refusal } from './errors';
import { type Chunk, type ChunkSource, lastSequence, snapshotAt } from './history';
import { type Change, type Commit, Ledger } from './ledger';
import { logBefore, logEndingAt } from './log';
import { personsSeats, type Summary, showChange, summaryOf, updateOf } from './outlook';
import type { Command, Frame, LogPage, ServerMessage, Update } from './protocol';
import { reopen, stillFits } from './reopen';
import type { Setup } from './save';
import { decisionId } from './table';

/** What a match needs from the world outside. */
export interface Services {
  /** Resolves once the commit would survive a power cut. If it rejects, nothing was stored. */
  append(commit: Commit, summary: Summary, returns?: Record<string, string>): Promise<void>;
  chunkAt: ChunkSource;
  think(puzzle: Puzzle): Promise<Answer>;
  /** Lets other games run. With `forSpectators`, it also leaves them time to watch the last move. */
  rest(forSpectators: boolean): Promise<void>;
  /** Hears of each failure that the player is told of, with its stack. */
  report(error: unknown): void;
}

export type Watcher = (message: ServerMessage) => void;

/** Counts the answers of bots and standing orders on the way, too. */
export const ERRAND_ANSWERS = 400;
const AUTOMATIC_ANSWERS_AN_UPDATE = 25;

/** One running game. It does one thing at a time, and shows nothing before it is stored. */
export class Match {
  private readonly watchers = new Set<Watcher>();
  private queue: Promise<unknown> = Promise.resolve();
  private driving: Promise<void> | undefined;
  private view: unknown;
  private unsent: { frames: Frame[]; log?: LogPage } = { frames: [] };
  /** Kept in memory alone: after a restart, perhaps on mended rules, the move is tried again. */
  private failure: string | null = null;

  private constructor(
    private readonly setup: Setup,
    private readonly ledger: Ledger,
    private readonly services: Services,
  ) {
    this.view = clone(ledger.scenario.rules.view(ledger.engine.state, this.seats));
  }

  /** Opens a match from the newest chunk of its history. */
  static async open(scenario: Scenario, setup: Setup, chunk: Chunk, services: Services): Promise<Match> {
    const engine = reopen(scenario.rules, snapshotAt(chunk, lastSequence(chunk)).position);
    const ledger = new Ledger(scenario, chunk, engine);
    const match = new Match(setup, ledger, services);
    if (!stillFits(engine, ledger.snapshot)) await match.commit(() => changes.reload(ledger));
    match.unsent = { frames: [] };
    return match;
  }

  /** Sends the welcome and the present, then every update. Bots play only while somebody watches. */
  watch(watcher: Watcher): Promise<void> {
    return this.inTurn(async () => {
      const { info, standingOrders, files, sharesFiles } = this.ledger.scenario;
      const log = await this.latestLog();
      const { config } = this.setup;
      watcher({ type: 'welcome', scenario: info, config, standingOrders, log, ...(sharesFiles && { files }) });
      watcher(updateOf(this.ledger, this.view, this.failure));
      this.watchers.add(watcher);
    });
  }

  unwatch(watcher: Watcher): Promise<void> {
    return this.inTurn(() => void this.watchers.delete(watcher));
  }

  log(before?: number): Promise<LogPage> {
    return this.inTurn(() => {
      if (before === undefined) return this.latestLog();
      if (before > this.ledger.sequence) throw new BadRequest('The log has no such page.');
      return logBefore(this.chunkAt, before, this.seats);
    });
  }

  /** Resolves once the command is stored and its update sent. Rejects with a `Refusal`. */
  perform(command: Command): Promise<void> {
    return this.inTurn(async () => {
      try {
        await this.carryOut(command);
      } catch (cause) {
        if (cause instanceof BadRequest || cause instanceof IllegalAnswer) throw new Refusal(cause.message);
        if (cause instanceof NotSaved) this.services.report(cause);
        else {
          this.fail(cause);
          this.publish();
        }
        throw new Refusal(explain(cause), { cause });
      }
      await this.guarded(() => this.finishStep());
      this.publish();
    });
  }

  /** Resolves when nothing is left that the match will do by itself. */
  async settled(): Promise<void> {
    await this.queue;
    while (this.driving) await this.driving;
  }

  /** Stops the bots, and resolves when whatever was under way is stored. */
  async close(): Promise<void> {
    await this.inTurn(() => this.watchers.clear());
  }

  private get seats(): Seat[] {
    return personsSeats(this.ledger.scenario, this.ledger.table, this.ledger.engine.state);
  }

  private get automatic(): Automatic | undefined {
    return this.failure !== null || this.ledger.table.paused ? undefined : nextAutomatic(this.ledger);
  }

  private readonly chunkAt: ChunkSource = async (sequence) =>
    sequence >= this.ledger.chunk.first ? this.ledger.chunk : this.services.chunkAt(sequence);

  private latestLog(): Promise<LogPage> {
    return logEndingAt(this.chunkAt, { sequence: this.ledger.sequence }, this.seats);
  }

  private inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(task).finally(() => {
      if (this.watchers.size > 0 && this.automatic) this.driving ??= this.drive();
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async carryOut(command: Command): Promise<void> {
    const { ledger, chunkAt } = this;
    switch (command.type) {
      case 'hold':
        await this.commit(() => changes.hold(ledger, command.seat, command.holder));
        return;
      case 'standing':
        await this.commit(() => changes.setStanding(ledger, command.seats, command.order, command.mode));
        return;
      case 'correct':
        await this.commit(() => changes.correct(ledger, command.correction, this.seats));
        return;
      case 'errand':
        return this.runErrand(ledger.scenario.errand(command.orders, this.view));
      case 'answer': {
        const joinsLast = command.sequel && ledger.table.undo?.chance === false;
        await this.commit(() =>
          changes.answer(ledger, this.decisionNamed(command.decision), command.answer, 'person', !joinsLast),
        );
        break;
      }
      case 'undo':
        await this.commit(() => changes.undo(ledger, chunkAt));
        break;
      case 'go-back':
        await this.commit(() => changes.goBack(ledger, command.landmark, chunkAt));
        break;
      case 'resume':
        if (ledger.table.paused) await this.commit(() => changes.resume(ledger));
    }
    this.failure = null;
  }

  private decisionNamed(id: string): Decision {
    const { ledger } = this;
    const decision = personsDecisions(ledger).find(({ seat }) => decisionId(ledger.table, seat) === id);
    if (decision) return decision;
    throw new BadRequest(ledger.engine.outcome ? 'The game is over.' : 'That question is no longer open.');
  }

  /** Makes a change and stores it, or else leaves everything as it was. Returns what the person will see. */
  private async commit(make: () => Change | Promise<Change>): Promise<Frame[]> {
    const { ledger } = this;
    try {
      const change = await make();
      const draft = ledger.draft(change);
      const { frames, view } = showChange(ledger.scenario, change);
      const summary = summaryOf(ledger.scenario, change.engine.state);
      const log = change.from && (await logEndingAt(this.chunkAt, change.from, this.seats));
      const returns = ledger.scenario.borrows?.returns(change.engine.state);
      await this.services.append(draft, summary, returns).catch((cause: unknown) => {
        throw new NotSaved(messageOf(cause), { cause });
      });
      ledger.keep(draft);
      this.view = view;
      this.unsent = log ? { frames, log } : { ...this.unsent, frames: [...this.unsent.frames, ...frames] };
      return frames;
    } catch (error) {
      if (!(error instanceof IllegalAnswer)) ledger.discard();
      throw error;
    }
  }

  private async answerAutomatically(next: Automatic): Promise<Frame[]> {
    const { by, decision } = next;
    const answer = next.by === 'standing' ? next.answer : await this.askBot(next.level, decision);
    checkLegal(next.by === 'bot' ? `The ${next.level} bot` : 'A standing order', decision, answer);
    return this.commit(() => changes.answer(this.ledger, decision, answer, by));
  }

  private askBot(level: string, decision: Decision): Promise<Answer> {
    const { scenario, engine, table } = this.ledger;
    const view = scenario.rules.view(engine.state, [decision.seat]);
    // Seeded by the decision's id, so it does not matter how its answers fall among those of other seats.
    const seed = seedFor(this.setup.seed, decisionId(table, decision.seat));
    return this.services.think({ level, view, decision, seed });
  }

  /** Standing orders, and bots within a step, answer before the next update, so that no question flickers. */
  private async finishStep(): Promise<void> {
    for (let answers = 0; answers < AUTOMATIC_ANSWERS_AN_UPDATE; answers++) {
      const next = this.automatic;
      if (!next || (next.by === 'bot' && this.ledger.engine.betweenSteps)) return;
      await this.answerAutomatically(next);
    }
  }

  /** Plays a step at a time, each in its turn, so that the person's commands get in between. */
  private async drive(): Promise<void> {
    let shown = false;
    do {
      await this.services.rest(shown && this.seats.length === 0);
      shown = await this.inTurn(() => this.playStep());
    } while (this.watchers.size > 0 && this.automatic);
    this.driving = undefined;
  }

  /** Says whether there was anything to see. */
  private async playStep(): Promise<boolean> {
    const next = this.automatic;
    if (!next || this.watchers.size === 0) return false;
    await this.guarded(async () => {
      await this.answerAutomatically(next);
      await this.finishStep();
    });
    const shown = this.unsent.frames.length > 0;
    this.publish();
    return shown;
  }

  private async runErrand(errand: Errand<unknown>): Promise<void> {
    const first = await this.answerFor(errand, true);
    if (!first) throw new BadRequest('That order leaves nothing to do just now.');
    this.failure = null;
    // From here on something is stored, so a failure ends the errand but does not refuse it.
    await this.guarded(async () => {
      let frames: Frame[] | undefined = first;
      for (let answers = 1; frames && answers < (errand.longest ?? ERRAND_ANSWERS); answers++) {
        if (frames.some(({ events }) => events.some((event) => errand.stopsAt(event)))) return;
        if (this.unsent.frames.length > 0) this.publish({ decisions: [] });
        await this.services.rest(false);
        const next = this.automatic;
        frames = await (next ? this.answerAutomatically(next) : this.answerFor(errand, false));
      }
    });
  }

  private async answerFor(errand: Errand<unknown>, isFirst: boolean): Promise<Frame[] | undefined> {
    for (const decision of personsDecisions(this.ledger)) {
      const answer = errand.answer(this.view, decision);
      if (answer === undefined) continue;
      checkLegal('The errand', decision, answer);
      return this.commit(() => changes.answer(this.ledger, decision, answer, 'errand', isFirst));
    }
    return undefined;
  }

  private async guarded(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.failure = explain(error);
    this.services.report(error);
  }

  private publish(overrides?: Partial<Update>): void {
    const update = { ...updateOf(this.ledger, this.view, this.failure), ...this.unsent, ...overrides };
    this.unsent = { frames: [] };
    for (const watcher of this.watchers) watcher(update);
  }
}

function checkLegal(answerer: string, decision: Decision, answer: Answer): void {
  const fault = faultIn(decision, answer);
  if (fault) throw new Error(`${answerer} gave an illegal answer to "${decision.topic}". ${fault}`);
}

function explain(error: unknown): string {
  return error instanceof NotSaved
    ? `The move could not be saved, so it was not made: ${error.message}`
    : `Something went wrong, and the game is at its last good position: ${messageOf(error)}`;
}
