import { randomBytes, randomInt } from 'node:crypto';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../kernel/decision';
import { begin } from '../match/begin';
import type { Puzzle } from '../match/bots';
import { messageOf } from '../match/errors';
import { Match, type Services } from '../match/match';
import { summaryOf } from '../match/outlook';
import type { GameSummary, NewGame } from '../match/protocol';
import { type Setup, saveOf } from '../match/save';
import type { ScenarioSource, Scenarios } from '../match/scenarios';
import { LARGEST_SEED } from '../match/setup';
import { Conflict, type Store } from '../store/store';
import { borrow } from './library';

export interface LobbyOptions {
  scenarios: Scenarios;
  store: Store;
  think(source: ScenarioSource, puzzle: Puzzle): Promise<Answer>;
  /** The pause after each move of a game in which bots hold every seat. */
  paceMs: number;
  /** How long a game stays in memory once nobody is at it. */
  idleMs: number;
  report(context: string, error: unknown): void;
}

export class NoSuchGame extends Error {
  constructor() {
    super('There is no such game. It may have been deleted.');
  }
}

export class CannotOpen extends Error {}

/** Why a game left memory under its visitors. After `reloading`, they should come back. */
export type Eviction = 'deleted' | 'reloading';

export interface Visit {
  match: Promise<Match>;
  leave(): void;
}

interface Room {
  match: Promise<Match>;
  visitors: Set<{ evict(why: Eviction): void }>;
  idleTimer?: NodeJS.Timeout;
}

const GAME_ID = /^[\w-]{1,64}$/;

/** The games in memory. Each is loaded by its first visitor, and dropped a while after its last. */
export class Lobby {
  private readonly rooms = new Map<string, Room>();

  constructor(private readonly options: LobbyOptions) {}

  get gamesInMemory(): number {
    return this.rooms.size;
  }

  async create({
    scenario: id,
    files,
    seed = randomInt(LARGEST_SEED),
    kept = {},
    ...choices
  }: NewGame): Promise<GameSummary> {
    const scenario = await this.options.scenarios.load({ scenario: id, files });
    const loans = await borrow(this.options.store.library, scenario, kept);
    const config = { ...choices.config, ...Object.fromEntries(loans.map(({ setting, text }) => [setting, text])) };
    const [setup, ledger] = begin(scenario, { ...choices, config, seed });
    const summary = summaryOf(scenario, ledger.engine.state);
    return this.options.store.create(randomBytes(12).toString('base64url'), saveOf(setup, ledger), summary, loans);
  }

  async remove(id: string): Promise<void> {
    if (!GAME_ID.test(id) || !(await this.options.store.remove(id))) throw new NoSuchGame();
    this.evict(id, 'deleted');
  }

  /** Keeps a game in memory until `leave`. Its `match` rejects with `NoSuchGame` or `CannotOpen`. */
  visit(id: string, evict: (why: Eviction) => void = () => undefined): Visit {
    const room = this.rooms.get(id) ?? this.openRoom(id);
    const visitor = { evict };
    clearTimeout(room.idleTimer);
    room.visitors.add(visitor);
    const leave = (): void => {
      if (!room.visitors.delete(visitor) || room.visitors.size > 0 || this.rooms.get(id) !== room) return;
      room.idleTimer = setTimeout(() => this.rooms.delete(id), this.options.idleMs).unref();
    };
    return { match: room.match, leave };
  }

  /** Sends everyone away, and waits for what their games have under way. */
  async close(): Promise<void> {
    const rooms = [...this.rooms];
    for (const [id] of rooms) this.evict(id, 'reloading');
    await Promise.allSettled(rooms.map(async ([, { match }]) => (await match).close()));
  }

  private evict(id: string, why: Eviction): void {
    const room = this.rooms.get(id);
    if (!room) return;
    this.rooms.delete(id);
    clearTimeout(room.idleTimer);
    for (const visitor of room.visitors) visitor.evict(why);
  }

  private openRoom(id: string): Room {
    const room: Room = { match: this.load(id), visitors: new Set() };
    this.rooms.set(id, room);
    room.match.catch(() => this.rooms.get(id) === room && this.rooms.delete(id));
    return room;
  }

  private async load(id: string): Promise<Match> {
    const { store, scenarios } = this.options;
    try {
      const stored = GAME_ID.test(id) ? await store.open(id) : undefined;
      if (!stored) throw new NoSuchGame();
      const { setup, chunk } = stored;
      return await Match.open(await scenarios.load(setup), setup, chunk, this.servicesFor(id, setup));
    } catch (cause) {
      if (cause instanceof NoSuchGame) throw cause;
      this.options.report(`Opening game ${id}`, cause);
      throw new CannotOpen(`This game cannot be opened, and has been left as it is. ${messageOf(cause)}`, { cause });
    }
  }

  private servicesFor(id: string, { scenario, files }: Setup): Services {
    const { options } = this;
    return {
      append: (commit, summary, returns) =>
        options.store.append(id, commit, summary, returns).catch((error: unknown) => {
          // What is in memory is out of date. Visitors hear the refusal first, then come back to the stored game.
          if (error instanceof Conflict) void setImmediate().then(() => this.evict(id, 'reloading'));
          throw error;
        }),
      chunkAt: (sequence) => options.store.chunkAt(id, sequence),
      think: (puzzle) => options.think({ scenario, files }, puzzle),
      rest: (forSpectators) => (forSpectators && options.paceMs > 0 ? sleep(options.paceMs) : setImmediate()),
      report: (error) => options.report(`Game ${id}`, error),
    };
  }
}
