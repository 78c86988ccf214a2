import type { Plan } from '../games/planning';
import { BadRequest, type Errand, type Scenario } from '../games/scenario';
import { type Answer, type Decision, faultIn } from '../kernel/decision';
import { clone } from '../kernel/json';
import { isFor } from '../kernel/rule-set';
import { Audience, type Watcher } from './audience';
import { type Automatic, decisionsOf, nextAutomatic, pendingReaction } from './automatic';
import { awaitedRoll } from './awaited-roll';
import { type Puzzle, puzzleFor, STRONG, seedFor } from './bots';
import * as changes from './changes';
import { checkPlaying, deedFor } from './commands';
import { type Company, playerAt } from './company';
import { messageOf, NotSaved, Overtaken, Refusal } from './errors';
import { type Chunk, type ChunkSource, lastSequence, snapshotAt } from './history';
import { isRefusal, Journal } from './journal';
import { Ledger } from './ledger';
import { type LogSource, logBefore, logEndingAt } from './log';
import { introductionTo } from './outlook';
import type { Command, LogPage } from './protocol';
import { rollUnasked } from './real-dice';
import { reopen, stillFits } from './reopen';
import type { Setup } from './save';
import type { Sender, Services } from './services';
import { decisionId, hasReceipt, PERSON, type Receipt } from './table';

/** Counts the answers of bots and standing orders on the way, too. */
export const ERRAND_ANSWERS = 400;
const AUTOMATIC_ANSWERS_AN_UPDATE = 25;

/** An errand under way. */
interface Mission {
  errand: Errand<unknown>;
  player: string;
  answers: number;
  mustStop: boolean;
}

/** One running game. It does one thing at a time, and shows nothing before it is stored. */
export class Match {
  private readonly audience: Audience;
  private readonly journal: Journal;
  private queue: Promise<unknown> = Promise.resolve();
  private driving: Promise<void> | undefined;
  /** Kept in memory alone: after a restart, perhaps on mended rules, the move is tried again. */
  private failure: unknown;
  /** An errand that has stopped for real dice, and goes on if they are the next thing to happen. */
  private halted: { mission: Mission; sequence: number } | undefined;

  private constructor(
    private readonly setup: Setup,
    private readonly ledger: Ledger,
    private readonly services: Services,
  ) {
    this.audience = new Audience(ledger, this.logSource);
    this.journal = new Journal(ledger, this.audience, services);
  }

  /** Opens a match from the newest chunk of its history. */
  static async open(scenario: Scenario, setup: Setup, chunk: Chunk, services: Services): Promise<Match> {
    const engine = reopen(scenario.rules, snapshotAt(chunk, lastSequence(chunk)).position);
    const ledger = new Ledger(scenario, chunk, engine);
    const match = new Match(setup, ledger, services);
    await match.journal.retrying(async () => {
      if (!stillFits(ledger.engine, ledger.snapshot)) await match.journal.commit(() => changes.reload(ledger));
    });
    return match;
  }

  get sequence(): number {
    return this.ledger.sequence;
  }

  get company(): Company {
    return this.ledger.table.company;
  }

  /** The player whose reaction the others are waiting for. */
  get awaited(): string | undefined {
    return this.isHeld || nextAutomatic(this.ledger) ? undefined : pendingReaction(this.ledger)?.player;
  }

  sidesOf(player: string | null): string[] {
    const seats = this.ledger.scenario.rules.seats(this.ledger.engine.state);
    return seats.flatMap(({ id, side }) => (playerAt(this.company, id) === player ? side : []));
  }

  /** Sends the welcome and the present, then every update. Bots play only while somebody watches. */
  watch(watcher: Watcher): Promise<void> {
    return this.inTurn(async () => {
      await this.journal.catchUp();
      this.publish();
      this.journal.isFollowing = false;
      const { standingOrders, borrows } = this.ledger.scenario;
      watcher.send({
        type: 'welcome',
        ...introductionTo(this.ledger.scenario, this.setup.config),
        standingOrders,
        log: await this.latestLog(watcher.player),
        ...(borrows && { brings: { shelf: borrows.kind, seats: Object.keys(borrows.settings) } }),
      });
      this.audience.admit(watcher, this.failureText);
    });
  }

  unwatch(watcher: Watcher): Promise<void> {
    return this.inTurn(() => this.audience.remove(watcher));
  }

  log(player: string | null, before?: string): Promise<LogPage> {
    return this.inTurn(() => {
      if (before === undefined) return this.latestLog(player);

      return logBefore(this.logSource, before, this.audience.seatsOf(player));
    });
  }

  /** Reads the match between two of its changes. */
  inspect<T>(read: (ledger: Ledger, setup: Setup) => T): Promise<T> {
    return this.inTurn(() => read(this.ledger, this.setup));
  }

  /** The strong bot's plan for one of a player's open decisions. The game does not wait for it. */
  async hint(player: string | null, id: string): Promise<Plan> {
    const puzzle = await this.inTurn(() => {
      const { table, scenario } = this.ledger;
      const decision =
        player === null
          ? undefined
          : decisionsOf(this.ledger, player).find(({ seat }) => decisionId(table, seat) === id);
      if (!decision) throw new BadRequest('A hint is for a question that you are being asked now.');
      if (!scenario.planner) throw new BadRequest('This game has no hints.');
      // A view shares objects with the state, which may move on before a thread is free.
      return clone(this.puzzleFor(STRONG, decision));
    });
    return this.services.explain(puzzle);
  }

  /** Resolves once the command is stored and its update sent. Rejects with a `Refusal`. */
  perform(command: Command, sender: Sender): Promise<void> {
    return this.inTurn(async () => {
      try {
        await this.journal.retrying(() => this.carryOut(command, sender));
        await this.guarded(() => this.finishStep());
      } catch (cause) {
        if (isRefusal(cause)) throw new Refusal(cause.message);
        if (cause instanceof NotSaved) this.services.report(cause);
        else this.fail(cause);
        throw new Refusal(explain(cause), { cause });
      } finally {
        this.publish();
      }
    });
  }

  /** Shows what other servers have stored. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      if (await this.journal.catchUp()) this.publish();
    });
  }

  /** For a game that has been still a while: bots play on that another server left, or that the store had refused. */
  nudge(): void {
    if (!this.journal.isFollowing && !(this.failure instanceof NotSaved)) return;
    this.inTurn(() => {
      this.journal.isFollowing = false;
      if (this.failure instanceof NotSaved) this.failure = undefined;
      if (!this.automatic) this.publish();
    }).catch((error: unknown) => this.fail(error));
  }

  /** A bot answers the reaction, or the generator makes the roll, that this player is awaited for, if they still are. */
  standInFor(player: string): Promise<void> {
    return this.inTurn(async () => {
      const standIn = this.awaited === player ? pendingReaction(this.ledger)?.standIn : undefined;
      if (standIn) await this.playFrom(standIn);
    }).catch((error: unknown) => this.fail(error));
  }

  /** Resolves when nothing is left that the match will do by itself. */
  async settled(): Promise<void> {
    await this.queue;
    while (this.driving) await this.driving;
  }

  /** Stops the bots, and resolves when whatever was under way is stored. */
  async close(): Promise<void> {
    await this.inTurn(() => this.audience.clear());
  }

  private get failureText(): string | null {
    return this.failure === undefined ? null : explain(this.failure);
  }

  private get isHeld(): boolean {
    return this.failure !== undefined || this.ledger.table.paused || this.journal.isOutdated;
  }

  private get automatic(): Automatic | undefined {
    return this.isHeld ? undefined : nextAutomatic(this.ledger);
  }

  private get shouldDrive(): boolean {
    return !this.audience.isEmpty && !this.journal.isFollowing && this.automatic !== undefined;
  }

  private readonly chunkAt: ChunkSource = async (sequence) =>
    sequence >= this.ledger.chunk.first ? this.ledger.chunk : this.services.chunkAt(sequence);

  get logSource(): LogSource {
    return { chunkAt: this.chunkAt, cursors: this.services.cursors };
  }

  private latestLog(player: string | null): Promise<LogPage> {
    return logEndingAt(this.logSource, { sequence: this.ledger.sequence }, this.audience.seatsOf(player));
  }

  private inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.queue.then(task).finally(() => {
      if (this.shouldDrive)
        this.driving ??= this.drive()
          .catch((error: unknown) => this.fail(error))
          .finally(() => this.stopDriving());
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async carryOut(command: Command, sender: Sender): Promise<void> {
    const { ledger, setup, chunkAt, services } = this;
    if (sender.receipt && hasReceipt(ledger.table, sender.receipt)) return;
    if (command.type === 'errand') return this.runErrand(command.orders, sender);
    const circumstances = { ledger, setup, sender, chunkAt, freshRandom: () => services.freshRandom() };
    const commit = (): Promise<void> => this.journal.commit(() => deedFor(circumstances, command), sender.receipt);
    if (command.type === 'roll' && this.halted?.sequence === ledger.sequence)
      return this.pursue(this.halted.mission, commit);
    if (command.type === 'resume' && !ledger.table.paused) checkPlaying(ledger, sender.player);
    else await commit();
    if (['answer', 'roll', 'undo', 'go-back', 'resume', 'consent'].includes(command.type)) this.failure = undefined;
  }

  private async answerAutomatically(next: Automatic): Promise<void> {
    if (next.by === 'generator') return this.journal.commit(() => rollUnasked(this.ledger));
    const { by, decision } = next;
    const answer = next.by === 'standing' ? next.answer : await this.askBot(next.level, decision);
    checkLegal(next.by === 'bot' ? `The ${next.level} bot` : 'A standing order', decision, answer);
    await this.journal.commit(() => changes.answer(this.ledger, decision, answer, by));
  }

  private askBot(level: string, decision: Decision): Promise<Answer> {
    return this.services.think(this.puzzleFor(level, decision));
  }

  private puzzleFor(level: string, decision: Decision): Puzzle {
    const { engine, table } = this.ledger;
    // Seeded by the decision's id, so it does not matter how its answers fall among those of other seats.
    return puzzleFor(engine, decision, level, seedFor(this.setup.seed, decisionId(table, decision.seat)));
  }

  /** Standing orders, and bots within a step, answer before the next update, so that no question flickers. */
  private async finishStep(): Promise<void> {
    for (let answers = 0; answers < AUTOMATIC_ANSWERS_AN_UPDATE; answers++) {
      const next = this.automatic;
      if (!next || (next.by === 'bot' && this.ledger.engine.betweenSteps)) return;
      await this.answerAutomatically(next);
    }
  }

  /** Plays a step at a time, each in its turn, so that people's commands get in between. */
  private async drive(): Promise<void> {
    let shown = false;
    do {
      await this.services.rest(shown && !Object.values(this.ledger.table.holders).includes(PERSON));
      shown = await this.inTurn(async () => {
        const next = this.shouldDrive ? this.automatic : undefined;
        return next !== undefined && (await this.playFrom(next));
      });
    } while (this.shouldDrive);
  }

  /** A command may have come in as the last step ended. */
  private stopDriving(): void {
    this.driving = undefined;
    if (this.shouldDrive) void this.inTurn(() => undefined);
  }

  /** Says whether there was anything to see. */
  private async playFrom(next: Automatic): Promise<boolean> {
    await this.guarded(async () => {
      await this.answerAutomatically(next);
      await this.finishStep();
    });
    const shown = this.audience.hasNews;
    this.publish();
    return shown;
  }

  private runErrand(orders: unknown, { player, receipt }: Sender): Promise<void> {
    checkPlaying(this.ledger, player);
    // An errand may keep this view, which must not move on with the game.
    const errand = this.ledger.scenario.errand(orders, clone(this.viewOf(player)));
    return this.pursue({ errand, player, answers: 0, mustStop: false }, async () => {
      if (!(await this.answerFor(errand, player, { receipt })))
        throw new BadRequest('That order leaves nothing to do just now.');
    });
  }

  /** Stores one thing, which may be refused, and then goes on with the errand for as long as it can. */
  private async pursue(mission: Mission, first: () => Promise<void>): Promise<void> {
    const { ledger, audience, journal } = this;
    const { errand, player } = mission;
    journal.listener = (events) => {
      mission.mustStop ||= events.some((event) => isFor(event, audience.seatsOf(player)) && errand.stopsAt(event));
    };
    const goOn = async (): Promise<boolean> => {
      if (mission.mustStop) return false;
      const roll = awaitedRoll(ledger);
      const next = errand.skipsRealDice && roll?.player === player ? ({ by: 'generator' } as const) : this.automatic;
      if (next) await this.answerAutomatically(next);
      else if (roll) this.halted = { mission, sequence: ledger.sequence };
      return next !== undefined || this.answerFor(errand, player);
    };
    try {
      await first();
      this.failure = undefined;
      // From here on something is stored, so a failure ends the errand but does not refuse it.
      await this.guarded(async () => {
        while (!mission.mustStop && ++mission.answers < (errand.longest ?? ERRAND_ANSWERS)) {
          if (audience.hasNews) audience.publish(null, player);
          await this.services.rest(false);
          if (!(await journal.retrying(goOn))) return;
        }
      });
    } finally {
      journal.listener = undefined;
    }
  }

  private viewOf(player: string): unknown {
    return this.ledger.scenario.rules.view(this.ledger.engine.state, this.audience.seatsOf(player));
  }

  /** Says whether the errand had an answer. Only its `first` is a point that undo returns to. */
  private async answerFor(errand: Errand<unknown>, player: string, first?: { receipt?: Receipt }): Promise<boolean> {
    const view = this.viewOf(player);
    for (const decision of decisionsOf(this.ledger, player)) {
      const answer = errand.answer(view, decision);
      if (answer === undefined) continue;
      checkLegal('The errand', decision, answer);
      await this.journal.commit(
        () => changes.answer(this.ledger, decision, answer, 'errand', first !== undefined),
        first?.receipt,
      );
      return true;
    }
    return false;
  }

  /** If another server got there first, the move has been made, and that server plays on. */
  private async guarded(work: () => Promise<void>): Promise<void> {
    await work().catch(async (error: unknown) => {
      if (!(error instanceof Overtaken && (await this.journal.catchUp().catch(() => false)))) this.fail(error);
    });
  }

  private fail(error: unknown): void {
    this.failure = error ?? new Error('It gave no reason');
    this.services.report(error);
  }

  private publish(): void {
    this.audience.publish(this.failureText);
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
