import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Answer, Seat } from '../../kernel/decision';
import { must } from '../../kernel/lists';
import type { Command, ServerMessage, Update } from '../../match/protocol';

/** What a browser tab is to the server: one real socket to one game. */
export class Tab {
  readonly received: ServerMessage[] = [];
  /** Resolves with the close code. */
  readonly closed: Promise<number>;
  /** Clear of the numbers in messages that a test writes out by hand. */
  private lastRequest = 1000;

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (bytes: Buffer) => this.received.push(JSON.parse(bytes.toString()) as ServerMessage));
    socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => socket.on('close', resolve));
  }

  /** Resolves at the first update, or at being turned away. */
  static async open(server: string, id: string, origin = server): Promise<Tab> {
    const tab = new Tab(new WebSocket(`${server.replace('http', 'ws')}/api/games/${id}/socket`, { origin }));
    await tab.first(({ type }) => type !== 'welcome');
    return tab;
  }

  get updates(): Update[] {
    return this.received.filter((message) => message.type === 'update');
  }

  get now(): Update {
    return must(this.updates.at(-1), 'an update');
  }

  async first(matches: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    for (;;) {
      const found = this.received.find(matches);
      if (found) return found;
      await once(this.socket, 'message');
    }
  }

  /** Resolves with the reply. */
  send(command: Command): Promise<ServerMessage> {
    const request = ++this.lastRequest;
    this.socket.send(JSON.stringify({ ...command, request }));
    return this.first((message) => 'request' in message && message.request === request);
  }

  answer(seat: Seat, answer: Answer): Promise<ServerMessage> {
    const decision = this.now.decisions.find((open) => open.seat === seat);
    return this.send({ type: 'answer', decision: must(decision, `a decision for ${seat}`).id, answer });
  }
}
