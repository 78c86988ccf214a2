import { sumBy, unique } from '../kernel/lists';
import type { Presence } from '../match/protocol';

/** A server that has said nothing for this long is taken for dead, and its people for gone. */
const SILENCE_MS = 8000;

/** Who is at one game, on this server and on others, and how long the rest have been gone. */
export class Attendance {
  private readonly servers = new Map<string, Presence & { at: number }>();
  private readonly leftAt = new Map<string, number>();
  /** They have been waited for once, and are not waited for again until they are back. */
  private readonly overdue = new Set<string>();
  now: Presence = { here: [], spectators: 0 };

  /** `openedAt` stands in for when they left, for those who may be on their way back from a server that died. */
  constructor(private readonly openedAt: number) {}

  /** Takes in one server's people, and says whether the whole has changed. */
  update(server: string, presence: Presence, at: number): boolean {
    this.servers.set(server, { ...presence, at });
    for (const [name, heard] of this.servers) if (at - heard.at > SILENCE_MS) this.servers.delete(name);
    const all = [...this.servers.values()];
    const before = this.now;
    const here = unique(all.flatMap((each) => each.here)).sort();
    this.now = { here, spectators: sumBy(all, ({ spectators }) => spectators) };
    for (const player of before.here) if (!here.includes(player)) this.leftAt.set(player, at);
    for (const player of here) this.overdue.delete(player);
    return JSON.stringify(before) !== JSON.stringify(this.now);
  }

  /** When a bot should answer a reaction that was put to a player at `askedAt`; never, while they are here. */
  deadline(player: string, askedAt: number, waitMs: number): number | undefined {
    if (this.now.here.includes(player)) return undefined;
    if (this.overdue.has(player)) return askedAt;
    const leftAt = this.leftAt.get(player);
    if (leftAt !== undefined) return Math.max(askedAt, leftAt) + waitMs;
    return Math.max(askedAt + waitMs, this.openedAt + Math.min(waitMs, SILENCE_MS));
  }

  giveUpOn(player: string): void {
    this.overdue.add(player);
  }
}
