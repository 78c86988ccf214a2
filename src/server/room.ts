import { getRandomValues } from 'node:crypto';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { BadRequest } from '../games/scenario';

import { unique } from '../kernel/lists';
import type { Watcher } from '../match/audience';

import { findPlayer } from '../match/company';
import { messageOf, NotSaved } from '../match/errors';
import type { Entry } from '../match/history';
import { Match } from '../match/match';
import type { Aside, ChatLine, Presence, ServerMessage } from '../match/protocol';
import { BadSave, type Setup } from '../match/save';
import type { Scenarios } from '../match/scenarios';
import type { Sender, Services } from '../match/services';
import type { Tasks } from '../sim/tasks';
import { newId } from '../store/keys';
import type { Store } from '../store/store';
import { NoSuchGame } from './access';
import { Attendance } from './attendance';
import { cursorsFor } from './cursors';
import { LIMITS } from './limits';

export interface RoomOptions {
  scenarios: Scenarios;
  store: Store;
  bots: Pick<Tasks, 'think' | 'explain'>;
  /** The pause after each move of a game in which bots hold every seat. */
  paceMs: number;
  report(context: string, error: unknown): void;
}

/** Why a visitor is sent away. After `reloading`, they should come back. */
export type Eviction = 'deleted' | 'dismissed' | 'reloading';

export interface Visitor extends Watcher {
  /** The key that it came with. */
  key: string;
  away: boolean;
  evict(why: Eviction): void;
}

/** What servers tell each other of a game. */
export type Item =
  | { type: 'moved'; sequence: number }
  | { type: 'deleted' }
  | { type: 'presence'; server: string; presence: Presence; isNew: boolean }
  | { type: 'chat'; line: ChatLine }
  | { type: 'ping'; player: string; x: number; y: number; sides: string[] | null };

export class Crowded extends Error {}

const CHAT_LINES_SHOWN = 300;
/** Within what a timer can count. A longer wait is looked at again by then. */
const LONGEST_TIMER_MS = 3_600_000;

export const freshRandom: Services['freshRandom'] = () => [...getRandomValues(new Int32Array(4))];

/** One game in memory, with the people who are at it. */
export class Room {
  match!: Match;
  private readonly visitors = new Set<Visitor>();
  /** Visitors, and those who are on their way in. */
  private readonly places = new Set<Visitor>();
  private readonly attendance = new Attendance(Date.now());
  private readonly server = newId();
  private askedAt = 0;
  private spokenAt = 0;
  private checkedSequence = -1;
  private closedFor: Eviction | undefined;
  private standIn: NodeJS.Timeout | undefined;

  private constructor(
    private readonly id: string,
    private readonly options: RoomOptions,
    /** Has the room taken out of memory. */
    private readonly retire: (why: Eviction) => void,
  ) {}

  static async open(id: string, options: RoomOptions, retire: (why: Eviction) => void): Promise<Room> {
    const stored = await options.store.open(id);
    if (!stored) throw new NoSuchGame();
    const { setup, chunk, updatedAt, secret } = stored;
    const room = new Room(id, options, retire);
    room.askedAt = Date.parse(updatedAt);
    try {
      room.match = await Match.open(await options.scenarios.load(setup), setup, chunk, room.servicesFor(setup, secret));
    } catch (error) {
      throw error instanceof NotSaved ? error : new BadSave(messageOf(error));
    }
    return room;
  }

  async enter(visitor: Visitor): Promise<void> {
    // Counted by key, so that no crowd of spectators can keep a player out.
    const most = visitor.player === null ? LIMITS.socketsWithALink : LIMITS.socketsOfAPlayer;
    if ([...this.places].filter(({ key }) => key === visitor.key).length >= most)
      throw new Crowded(`This link has its limit of ${most} connections.`);
    this.places.add(visitor);
    await this.match.watch(visitor);
    if (this.closedFor) {
      visitor.evict(this.closedFor);
      return;
    }
    this.visitors.add(visitor);
    const lines = await this.options.store.chat.latest(this.id, CHAT_LINES_SHOWN);
    visitor.send({ type: 'chat', lines: lines.filter(({ sides }) => this.mayHear(visitor, sides)) });
    if (!this.takeAttendance(true)) visitor.send({ type: 'presence', ...this.attendance.now });
  }

  async leave(visitor: Visitor): Promise<void> {
    this.places.delete(visitor);
    if (this.visitors.delete(visitor)) this.takeAttendance();
    await this.match.unwatch(visitor);
  }

  /** What a command may depend on that the match does not know. */
  get whereabouts(): Pick<Sender, 'isAway' | 'stillMs'> {
    return { isAway: (player) => !this.attendance.now.here.includes(player), stillMs: Date.now() - this.askedAt };
  }

  /** `id` makes a line that is sent again the same line. */
  async takeAside(visitor: Visitor, aside: Aside, id: string): Promise<void> {
    if (aside.type === 'away') {
      visitor.away = aside.away;
      this.takeAttendance();
      return;
    }
    const speaker = findPlayer(this.match.company, visitor.player);
    if (!speaker) throw new BadRequest('Spectators can only watch.');
    if (aside.toSide && this.match.company.gathering) throw new BadRequest('There are no sides until the game begins.');
    const sides = aside.toSide ? unique(this.match.sidesOf(speaker.id)) : null;
    if (sides?.length === 0) throw new BadRequest('You hold no seat, so you have no side to tell.');
    if (aside.type === 'ping') {
      this.share({ type: 'ping', player: speaker.id, x: aside.x, y: aside.y, sides });
      return;
    }
    // Lines are sorted by time, so no two may share one.
    this.spokenAt = Math.max(Date.now(), this.spokenAt + 1);
    const at = new Date(this.spokenAt).toISOString();
    const line = { id, player: speaker.id, name: speaker.name, text: aside.text, sides, at };
    await this.options.store.chat.add(this.id, line);
    this.share({ type: 'chat', line });
  }

  hear(item: Item): void {
    switch (item.type) {
      case 'moved':
        if (item.sequence > this.match.sequence) this.catchUp();
        break;
      case 'deleted':
        this.retire('deleted');
        break;
      case 'presence':
        if (this.attendance.update(item.server, item.presence, Date.now())) this.showAttendance();
        if (item.isNew) this.takeAttendance();
        break;
      case 'chat':
        this.tell(item.line.sides, { type: 'chat', lines: [item.line] });
        break;
      case 'ping':
        this.tell(item.sides, { type: 'ping', player: item.player, x: item.x, y: item.y });
    }
  }

  /** Now and then, with the game's last stored entry: makes up for news that was lost, and for a server that died. */
  check(stored: number): void {
    const { sequence } = this.match;
    if (stored > sequence) this.catchUp();
    else if (sequence === this.checkedSequence) this.match.nudge();
    this.checkedSequence = sequence;
    if (this.visitors.size > 0 && !this.takeAttendance()) this.watchForAbsence();
  }

  /** Sends everyone away, and resolves when whatever was under way is stored. */
  close(why: Eviction): Promise<void> {
    this.closedFor = why;
    clearTimeout(this.standIn);
    const visitors = [...this.visitors];
    this.visitors.clear();
    for (const visitor of visitors) visitor.evict(why);
    return this.match.close();
  }

  private publish(item: Item): void {
    this.options.store.news.publish({ game: this.id, ...item });
  }

  private share(item: Item): void {
    this.hear(item);
    this.publish(item);
  }

  private mayHear({ player }: Visitor, sides: readonly string[] | null): boolean {
    return sides === null || this.match.sidesOf(player).some((side) => sides.includes(side));
  }

  private tell(sides: readonly string[] | null, message: ServerMessage): void {
    for (const visitor of this.visitors) if (this.mayHear(visitor, sides)) visitor.send(message);
  }

  private catchUp(): void {
    this.match.catchUp().catch((error: unknown) => this.options.report(`Following game ${this.id}`, error));
  }

  /** Says whether that was news. With `isNew`, other servers answer with their own. */
  private takeAttendance(isNew = false): boolean {
    const visitors = [...this.visitors];
    const presence = {
      here: unique(visitors.flatMap(({ player, away }) => (player === null || away ? [] : player))),
      spectators: visitors.filter(({ player }) => player === null).length,
    };
    this.publish({ type: 'presence', server: this.server, presence, isNew });
    const hasChanged = this.attendance.update(this.server, presence, Date.now());
    if (hasChanged) this.showAttendance();
    return hasChanged;
  }

  private showAttendance(): void {
    this.tell(null, { type: 'presence', ...this.attendance.now });
    this.watchForAbsence();
  }

  private watchForAbsence(): void {
    clearTimeout(this.standIn);
    const { awaited, company } = this.match;
    if (awaited === undefined || company.waitSeconds === null || this.visitors.size === 0) return;
    const deadline = this.attendance.deadline(awaited, this.askedAt, company.waitSeconds * 1000);
    const delay = Math.max(0, (deadline ?? Infinity) - Date.now());
    if (delay > LONGEST_TIMER_MS) return;
    this.standIn = setTimeout(() => {
      this.attendance.giveUpOn(awaited);
      void this.match.standInFor(awaited);
    }, delay).unref();
  }

  private moved({ cause }: Entry): void {
    if (cause.type !== 'company' && cause.type !== 'standing') this.askedAt = Date.now();
    // Whoever made the move hears that it was stored, first.
    void setImmediate().then(() => {
      if (cause.type === 'setup') this.retire('reloading');
      if (this.visitors.size === 0) return;
      for (const visitor of this.visitors)
        if (visitor.player !== null && !findPlayer(this.match.company, visitor.player)) visitor.evict('dismissed');
      this.watchForAbsence();
    });
  }

  private servicesFor({ scenario, files }: Setup, secret: string): Services {
    const { id, options } = this;
    const { store } = options;
    return {
      append: async (commit, summary, enclosures) => {
        await store.append(id, commit, summary, enclosures);
        this.publish({ type: 'moved', sequence: commit.entry.sequence });
      },
      chunkAt: (sequence) => store.chunkAt(id, sequence),
      cursors: cursorsFor(secret),
      entriesAfter: (sequence) => store.entriesAfter(id, sequence),
      think: (puzzle) => options.bots.think({ source: { scenario, files }, puzzle }),
      explain: (puzzle) => options.bots.explain({ source: { scenario, files }, puzzle }),
      rest: (forSpectators) => (forSpectators && options.paceMs > 0 ? sleep(options.paceMs) : setImmediate()),
      freshRandom,
      moved: (entry) => this.moved(entry),
      report: (error) => options.report(`Game ${id}`, error),
    };
  }
}
