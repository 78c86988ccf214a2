import type { Scenario } from '../../games/scenario';
import type { Answer, Seat } from '../../kernel/decision';
import { must } from '../../kernel/lists';
import { type Beginning, begin } from '../begin';
import { explain, type Puzzle, solve } from '../bots';
import { FOUNDER } from '../company';
import { Overtaken } from '../errors';
import { type Chunk, lastSequence, type Snapshot, snapshotAt } from '../history';
import { Match } from '../match';
import type { Command, ServerMessage, Update } from '../protocol';
import type { Setup } from '../save';
import type { Services } from '../services';
import type { Place } from '../table';
import { type ToyView, toy } from './toy';

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** A match with one watcher, over a history kept in memory as JSON. */
export class Harness {
  match!: Match;
  readonly received: ServerMessage<ToyView>[] = [];
  readonly puzzles: Puzzle[] = [];
  readonly rests: boolean[] = [];
  readonly history: Chunk[];
  chunksRead = 0;
  diskFull = false;
  private readonly setup: Setup;

  private constructor(scenario: Scenario, beginning: Beginning) {
    const [setup, ledger] = begin(scenario, beginning);
    this.setup = setup;
    this.history = [throughJson(ledger.chunk)];
  }

  static async start(beginning: Partial<Beginning> = {}, scenario = toy() as Scenario): Promise<Harness> {
    const harness = new Harness(scenario, { seed: 1, ...beginning });
    await harness.restart(scenario);
    return harness;
  }

  get updates(): Update<ToyView>[] {
    return this.received.filter((message) => message.type === 'update');
  }

  get now(): Update<ToyView> {
    return must(this.updates.at(-1), 'an update');
  }

  get stored(): Snapshot {
    return snapshotAt(this.newest, lastSequence(this.newest));
  }

  async restart(scenario = toy() as Scenario): Promise<void> {
    this.match = await Match.open(scenario, this.setup, throughJson(this.newest), this.services(scenario));
    await this.watch(FOUNDER, this.received);
    await this.match.settled();
  }

  /** Returns all that this player, or a spectator, is sent from now on. */
  async watch(player: string | null, received: ServerMessage<ToyView>[] = []): Promise<ServerMessage<ToyView>[]> {
    await this.match.watch({
      player,
      send: (message) => received.push(throughJson(message) as ServerMessage<ToyView>),
    });
    return received;
  }

  async send(command: Command, player = FOUNDER): Promise<void> {
    await this.match.perform(command, { player, admission: { player, key: player } });
    await this.match.settled();
  }

  idOf(seat: Seat): string {
    return must(
      this.now.decisions.find((decision) => decision.seat === seat),
      `a decision for ${seat}`,
    ).id;
  }

  async answer(seat: Seat, ...answers: Answer[]): Promise<void> {
    for (const answer of answers) await this.send({ type: 'answer', decision: this.idOf(seat), answer });
  }

  /** Every line of the log, page by page. */
  async log(): Promise<string[]> {
    let page = await this.match.log(FOUNDER);
    const events = page.events;
    while (page.before !== null) {
      page = await this.match.log(FOUNDER, page.before);
      events.unshift(...page.events);
    }
    return events.map(({ text }) => text ?? '');
  }

  private get newest(): Chunk {
    return must(this.history.at(-1), 'a chunk');
  }

  private services(scenario: Scenario): Services {
    return {
      append: ({ entry, rollover }) => {
        if (this.diskFull) return Promise.reject(new Error('The disk is full'));
        if (entry.sequence !== lastSequence(this.newest) + 1) return Promise.reject(new Overtaken('Too late'));
        this.newest.entries.push(throughJson(entry));
        if (rollover) this.history.push(throughJson(rollover.next));
        return Promise.resolve();
      },
      chunkAt: (sequence) => {
        this.chunksRead++;
        const chunk = this.history.findLast(({ first }) => first <= sequence);
        return Promise.resolve(must(chunk, 'a chunk'));
      },
      entriesAfter: (sequence) =>
        Promise.resolve(this.history.flatMap(({ entries }) => entries.filter((entry) => entry.sequence > sequence))),
      freshRandom: () => [11, 22, 33, 44],
      cursors: { seal: (place) => JSON.stringify(place), open: (cursor) => JSON.parse(cursor) as Place },
      moved: () => undefined,
      explain: (puzzle) => Promise.resolve(explain(scenario, puzzle)),
      think: async (puzzle) => {
        this.puzzles.push(throughJson(puzzle));
        return solve(scenario, await Promise.resolve(puzzle));
      },
      rest: (forSpectators) => {
        this.rests.push(forSpectators);
        return Promise.resolve();
      },
      report: () => undefined,
    };
  }
}
