import type { Seat } from '../kernel/decision';
import { clone } from '../kernel/json';
import { seatsSeenBy } from './company';

import type { Change, Ledger } from './ledger';
import { type LogSource, logEndingAt } from './log';
import { showChange, updateOf } from './outlook';
import { diff } from './patch';
import type { Frame, LogPage, ServerMessage, Update } from './protocol';

/** One connection to a game. */
export interface Watcher {
  /** Null for a spectator. */
  readonly player: string | null;
  send(message: ServerMessage): void;
}

/** All who are shown the same thing: one player's devices, or every spectator. */
interface Gallery {
  watchers: Set<Watcher>;
  view: unknown;
  unsent: { frames: Frame[]; log?: LogPage };
  shown: Update;
}

/** Who is watching a match, and what each has yet to be sent. Nobody is sent what their seats may not see. */
export class Audience {
  private readonly galleries = new Map<string | null, Gallery>();

  constructor(
    private readonly ledger: Ledger,
    private readonly logSource: LogSource,
  ) {}

  get isEmpty(): boolean {
    return this.galleries.size === 0;
  }

  get hasNews(): boolean {
    return [...this.galleries.values()].some(({ unsent }) => unsent.frames.length > 0);
  }

  seatsOf(player: string | null): Seat[] {
    return seatsSeenBy(this.ledger.table.company, player);
  }

  /** Sends the present to a new watcher. */
  admit(watcher: Watcher, failure: string | null): void {
    const { ledger } = this;
    const view = clone(ledger.scenario.rules.view(ledger.engine.state, this.seatsOf(watcher.player)));
    const shown = updateOf(ledger, watcher.player, view, failure);
    const watchers = this.galleries.get(watcher.player)?.watchers ?? new Set();
    this.galleries.set(watcher.player, { watchers: watchers.add(watcher), view, unsent: { frames: [] }, shown });
    watcher.send(shown);
  }

  remove(watcher: Watcher): void {
    const watchers = this.galleries.get(watcher.player)?.watchers;
    if (watchers?.delete(watcher) && watchers.size === 0) this.galleries.delete(watcher.player);
  }

  clear(): void {
    this.galleries.clear();
  }

  /** Works out what each will see of a change. What it returns adds that to their news, once the change is stored. */
  async prepare(change: Change): Promise<() => void> {
    const { company } = change.table;
    const showings = await Promise.all(
      [...this.galleries].map(async ([player, gallery]) => {
        const seats = seatsSeenBy(company, player);
        const { frames, view } = showChange(this.ledger.scenario, change, seats);
        const hasMoved = company.players.length > 1 && seats.join() !== this.seatsOf(player).join();
        const from = change.from ?? (hasMoved ? { sequence: this.ledger.sequence } : undefined);
        const log = from && (await logEndingAt(this.logSource, from, seats));
        return { gallery, frames, view, log };
      }),
    );
    return () => {
      for (const { gallery, frames, view, log } of showings) {
        gallery.view = view;
        gallery.unsent = log ? { frames, log } : { ...gallery.unsent, frames: [...gallery.unsent.frames, ...frames] };
      }
    };
  }

  /** One who has nothing new to see is sent nothing, so cannot count the passes of others. `busy` is asked nothing. */
  publish(failure: string | null, busy?: string): void {
    for (const [player, gallery] of this.galleries) {
      const { unsent, watchers } = gallery;
      const now = updateOf(this.ledger, player, gallery.view, failure);
      if (player === busy) Object.assign(now, { decisions: [], roll: null });
      if (unsent.frames.length === 0 && !unsent.log && !diff(gallery.shown, now)) continue;
      gallery.shown = now;
      gallery.unsent = { frames: [] };
      const update = { ...now, ...unsent };
      for (const watcher of watchers) watcher.send(update);
    }
  }
}
