import { messageOf } from '../match/errors';
import { BadSave } from '../match/save';
import { NoSuchGame } from './access';
import { type Eviction, type Item, Room, type RoomOptions } from './room';

export interface LobbyOptions extends RoomOptions {
  /** How long a game stays in memory once nobody is at it. */
  idleMs: number;
  /** How often the games in memory are checked against the store. */
  checkMs: number;
}

/** The game itself is at fault, so trying again is of no use. */
export class CannotOpen extends Error {}

/** The store did not answer. */
export class OutOfReach extends Error {
  constructor(cause: unknown) {
    super(`The saved games are out of reach just now: ${messageOf(cause)}`, { cause });
  }
}

export interface Visit {
  room: Promise<Room>;
  leave(): void;
}

interface Slot {
  opening: Promise<Room>;
  room?: Room;
  visits: number;
  idleTimer?: NodeJS.Timeout;
}

/** The games in memory. Each is loaded by its first visitor, and dropped a while after its last. */
export class Lobby {
  private readonly slots = new Map<string, Slot>();
  private checker: NodeJS.Timeout | undefined;
  private isClosed = false;
  private isStoreLost = false;

  constructor(private readonly options: LobbyOptions) {}

  get gamesInMemory(): number {
    return this.slots.size;
  }

  async start(): Promise<void> {
    await this.options.store.news.subscribe((news) => {
      const { game, ...item } = news as Item & { game: string };
      this.slots.get(game)?.room?.hear(item);
    });
    this.checkLater();
  }

  async remove(id: string): Promise<void> {
    const { store } = this.options;
    if (!(await store.setDeleted(id, true))) throw new NoSuchGame();
    store.news.publish({ game: id, type: 'deleted' });
    void this.retire(id, 'deleted');
  }

  /** Keeps a game in memory until `leave`. Its `room` rejects with `NoSuchGame`, `CannotOpen` or `OutOfReach`. */
  visit(id: string): Visit {
    const slot = this.slots.get(id) ?? this.openSlot(id);
    clearTimeout(slot.idleTimer);
    slot.visits++;
    const leave = (): void => {
      if (--slot.visits > 0 || this.slots.get(id) !== slot) return;
      slot.idleTimer = setTimeout(() => void this.retire(id, 'reloading'), this.options.idleMs).unref();
    };
    return { room: slot.opening, leave };
  }

  async briefly<T>(id: string, use: (room: Room) => T | Promise<T>): Promise<T> {
    const visit = this.visit(id);
    try {
      const room = await visit.room;
      await room.match.catchUp();
      return await use(room);
    } finally {
      visit.leave();
    }
  }

  /** Sends everyone away, and waits for what their games have under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.checker);
    await Promise.all([...this.slots.keys()].map((id) => this.retire(id, 'reloading')));
  }

  private async retire(id: string, why: Eviction, slot = this.slots.get(id)): Promise<void> {
    if (!slot) return;
    if (this.slots.get(id) === slot) this.slots.delete(id);
    clearTimeout(slot.idleTimer);
    await slot.opening.then((room) => room.close(why)).catch(() => undefined);
  }

  private openSlot(id: string): Slot {
    const opening = Room.open(id, this.options, (why) => void this.retire(id, why, slot)).then(
      (room) => (slot.room = room),
      (cause: unknown) => {
        if (this.slots.get(id) === slot) this.slots.delete(id);
        throw this.explained(id, cause);
      },
    );
    const slot: Slot = { opening, visits: 0 };
    this.slots.set(id, slot);
    return slot;
  }

  private explained(id: string, cause: unknown): Error {
    if (cause instanceof NoSuchGame) return cause;
    this.options.report(`Opening game ${id}`, cause);
    if (!(cause instanceof BadSave)) return new OutOfReach(cause);
    return new CannotOpen(`This game cannot be opened, and has been left as it is. ${messageOf(cause)}`, { cause });
  }

  private checkLater(): void {
    if (!this.isClosed) this.checker = setTimeout(() => void this.check(), this.options.checkMs).unref();
  }

  private async check(): Promise<void> {
    const open = [...this.slots].filter(([, { room }]) => room);
    try {
      const sequences = await this.options.store.sequences(open.map(([id]) => id));
      this.isStoreLost = false;
      for (const [id, slot] of open) {
        const sequence = sequences.get(id);
        if (sequence === undefined) void this.retire(id, 'deleted', slot);
        else slot.room?.check(sequence);
      }
    } catch (error) {
      if (!this.isStoreLost && !this.isClosed) this.options.report('The database', error);
      this.isStoreLost = true;
    }
    this.checkLater();
  }
}
