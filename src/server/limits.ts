const KB = 1024;
const MB = KB * KB;

/** docs/hosting.md states each of these. A client is an address. */
export const LIMITS = {
  /** Real messages are a few hundred bytes. A larger one than this is refused with a reason. */
  messageBytes: 64 * KB,
  /** A message larger than this is not even read: its connection is closed. */
  frameBytes: MB,
  /** A new game may bring a whole campaign's files. */
  newGameBytes: 2 * MB,
  saveBytes: 32 * MB,
  nesting: 32,
  gamesADay: 500,
  documentsOnAShelf: 500,
  socketsOfAClient: 500,
  socketsOfAPlayer: 20,
  /** With one game's invitation, or its link to watch. */
  socketsWithALink: 100,
  /** Commands from one connection that may be waiting at once. */
  waiting: 32,
} as const;

/** What a request counts for, if it is more work than a move. */
export const COSTS = {
  chat: 10,
  ping: 5,
  hint: 25,
  newGame: 10,
  document: 5,
  replayPage: 5,
  history: 25,
  transfer: 50,
} as const;

/** Reading a body takes time in proportion to its size. */
export const BYTES_A_REQUEST = 2 * KB;

/** A client may save up this many seconds of its rate. */
const BURST_SECONDS = 10;

export const TOO_FAST = 'Too many requests have come from your address. Wait a moment, then try again.';

export const refusal = (statusCode: number, message: string): Error =>
  Object.assign(new Error(message), { statusCode });

/** Keeps each client to a rate, over its requests and its sockets together. */
export class Throttle {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();
  private readonly sockets = new Map<string, number>();
  private sweptAt = 0;

  constructor(
    private readonly perSecond: number,
    private readonly now = (): number => performance.now(),
  ) {}

  allows(client: string, cost = 1): boolean {
    const at = this.now();
    const full = this.perSecond * BURST_SECONDS;
    this.sweep(at);
    const last = this.buckets.get(client) ?? { tokens: full, at };
    const tokens = Math.min(full, last.tokens + ((at - last.at) / 1000) * this.perSecond);
    // However large a request is, it takes no more than half, so that the page that sent it can go on.
    const price = Math.min(cost, full / 2);
    const isAllowed = tokens >= price;
    this.buckets.set(client, { tokens: isAllowed ? tokens - price : tokens, at });
    return isAllowed;
  }

  /** Returns what gives the place up again, or nothing if the client has too many. */
  openSocket(client: string): (() => void) | undefined {
    const count = (): number => this.sockets.get(client) ?? 0;
    if (count() >= LIMITS.socketsOfAClient) return undefined;
    this.sockets.set(client, count() + 1);
    return () => {
      if (count() > 1) this.sockets.set(client, count() - 1);
      else this.sockets.delete(client);
    };
  }

  /** A bucket that has had time to fill is the same as none. */
  private sweep(now: number): void {
    if (now - this.sweptAt < BURST_SECONDS * 1000) return;
    for (const [client, { at }] of this.buckets) if (at < this.sweptAt) this.buckets.delete(client);
    this.sweptAt = now;
  }
}
