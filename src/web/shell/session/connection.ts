import {
  type Aside,
  type Command,
  GAME_UNAVAILABLE,
  type Hello,
  type LogPage,
  type ServerMessage,
} from '../../../match/protocol';

export type Link = 'connecting' | 'online' | 'offline' | 'unavailable';
/** Shown in order, as fast as the animations allow. */
export type News = Extract<ServerMessage, { type: 'welcome' | 'update' }>;
/** Shown at once. */
export type Word = Extract<ServerMessage, { type: 'admitted' | 'presence' | 'chat' | 'ping' }>;

export interface Listener {
  onLink(link: Link): void;
  onNews(news: News): void;
  onWord(word: Word): void;
  onRefusal(reason: string): void;
  onTurnedAway(reason: string): void;
}

/** Where a session's news comes from: a socket, or a recording. */
export interface Feed {
  open(): void;
  close(): void;
  send(message: Command | Aside): Promise<boolean>;
  /** Left out, older pages are read from the server's log. */
  readLog?(before: string): Promise<LogPage>;
}

interface Pending {
  message: Command | Aside;
  settle(accepted: boolean): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** A socket that has been silent for one beat is sent something, and after a second it is taken for dead. */
const BEAT_MS = 8000;

const randomName = (): string =>
  `t${[...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('')}`;

/**
 * A socket to one game, which opens itself again whenever it is lost. What the server has not answered is sent again
 * under the same number, by which the server knows it if it was stored after all.
 */
export class Connection implements Feed {
  private socket: WebSocket | undefined;
  private isWelcome = false;
  private silentBeats = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryAfter = FIRST_RETRY_MS;
  private requests = 0;
  private readonly pending = new Map<number, Pending>();
  private readonly hello: Hello;
  private stop = (): void => undefined;

  constructor(
    private readonly address: string,
    entrance: Pick<Hello, 'key' | 'publicOnly'>,
    private readonly listener: Listener,
  ) {
    this.hello = { type: 'hello', sender: randomName(), ...entrance };
  }

  open(): void {
    const beat = setInterval(() => this.beat(), BEAT_MS);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('offline', () => this.lost(), { signal });
    addEventListener('online', () => this.socket ?? this.connect(), { signal });
    addEventListener('visibilitychange', () => this.sayIfAway(), { signal });
    this.stop = () => {
      clearInterval(beat);
      listening.abort();
    };
    this.connect();
  }

  close(): void {
    this.stop();
    this.hangUp();
    this.giveUp();
  }

  /** Whether the server stored it. If the connection is lost first, this waits until it is back. */
  send(message: Command | Aside): Promise<boolean> {
    if (!this.isWelcome) {
      this.listener.onRefusal('The server is out of reach, so nothing was changed.');
      return Promise.resolve(false);
    }
    const request = this.transmit(message);
    return new Promise((settle) => this.pending.set(request, { message, settle }));
  }

  private transmit(message: Command | Aside, request = ++this.requests): number {
    this.socket?.send(JSON.stringify({ ...message, request }));
    return request;
  }

  private connect(): void {
    clearTimeout(this.retry);
    this.silentBeats = 0;
    const socket = (this.socket = new WebSocket(this.address));
    socket.onopen = () => socket.send(JSON.stringify(this.hello));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as ServerMessage);
    socket.onclose = ({ code }) => this.lost(code);
  }

  private sayIfAway(): void {
    if (this.isWelcome) this.transmit({ type: 'away', away: document.hidden });
  }

  private beat(): void {
    if (!this.socket) return;
    if (++this.silentBeats > 2) this.lost();
    else this.sayIfAway();
  }

  private receive(message: ServerMessage): void {
    this.silentBeats = 0;
    switch (message.type) {
      case 'accepted':
      case 'refused':
        this.settle(message.request, message.type === 'refused' ? message.reason : undefined);
        break;
      case 'welcome':
      case 'update':
        this.listener.onNews(message);
        if (message.type === 'welcome' && !this.isWelcome) this.resume();
        break;
      default:
        if (message.type === 'admitted' && !this.hello.publicOnly) this.hello.key = message.key;
        this.listener.onWord(message);
    }
  }

  private resume(): void {
    this.isWelcome = true;
    this.retryAfter = FIRST_RETRY_MS;
    this.listener.onLink('online');
    for (const [request, { message }] of this.pending) this.transmit(message, request);
    if (document.hidden) this.sayIfAway();
  }

  private settle(request: number | null, refusal: string | undefined): void {
    if (request === null) {
      this.listener.onTurnedAway(refusal ?? '');
      if (this.isWelcome && this.pending.size > 0) this.listener.onRefusal(refusal ?? '');
      if (this.isWelcome) this.giveUp();
      return;
    }
    const pending = this.pending.get(request);
    this.pending.delete(request);
    if (pending && refusal !== undefined) this.listener.onRefusal(refusal);
    pending?.settle(refusal === undefined);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = undefined;
    this.isWelcome = false;
  }

  private lost(code?: number): void {
    if (code === GAME_UNAVAILABLE) {
      this.close();
      this.listener.onLink('unavailable');
      return;
    }
    this.hangUp();
    this.listener.onLink('offline');
    this.retry = setTimeout(() => this.connect(), this.retryAfter);
    this.retryAfter = Math.min(this.retryAfter * 2, LONGEST_RETRY_MS);
  }

  private giveUp(): void {
    for (const pending of this.pending.values()) pending.settle(false);
    this.pending.clear();
  }
}
