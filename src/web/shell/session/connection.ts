import { type Command, GAME_UNAVAILABLE, type ServerMessage } from '../../../match/protocol';

export type Link = 'connecting' | 'online' | 'offline' | 'unavailable';
export type News = Extract<ServerMessage, { type: 'welcome' | 'update' }>;

export interface Listener {
  onLink(link: Link): void;
  onNews(news: News): void;
  onRefusal(reason: string): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** A socket to one game, which opens itself again whenever it is lost. */
export class Connection {
  private socket: WebSocket | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private retryAfter = FIRST_RETRY_MS;
  private requests = 0;
  private readonly unanswered = new Map<number, (accepted: boolean) => void>();

  constructor(
    private readonly address: string,
    private readonly listener: Listener,
  ) {}

  open(): void {
    const socket = (this.socket = new WebSocket(this.address));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as ServerMessage);
    socket.onclose = ({ code }) => this.lost(code);
  }

  close(): void {
    clearTimeout(this.retry);
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.giveUpRequests();
  }

  /** Whether the server stored it. A command is never sent twice: an undo must not be. */
  send(command: Command): Promise<boolean> {
    if (this.socket?.readyState !== WebSocket.OPEN) {
      this.listener.onRefusal('The server is out of reach, so nothing was changed.');
      return Promise.resolve(false);
    }
    const request = ++this.requests;
    this.socket.send(JSON.stringify({ ...command, request }));
    return new Promise((resolve) => this.unanswered.set(request, resolve));
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'welcome') {
      this.retryAfter = FIRST_RETRY_MS;
      this.listener.onLink('online');
    }
    if (message.type === 'refused') this.listener.onRefusal(message.reason);
    if (message.type === 'welcome' || message.type === 'update') this.listener.onNews(message);
    else if (message.request === null) this.giveUpRequests();
    else {
      this.unanswered.get(message.request)?.(message.type === 'accepted');
      this.unanswered.delete(message.request);
    }
  }

  private lost(code: number): void {
    this.giveUpRequests();
    this.listener.onLink(code === GAME_UNAVAILABLE ? 'unavailable' : 'offline');
    if (code === GAME_UNAVAILABLE) return;
    this.retry = setTimeout(() => this.open(), this.retryAfter);
    this.retryAfter = Math.min(this.retryAfter * 2, LONGEST_RETRY_MS);
  }

  private giveUpRequests(): void {
    for (const resolve of this.unanswered.values()) resolve(false);
    this.unanswered.clear();
  }
}
