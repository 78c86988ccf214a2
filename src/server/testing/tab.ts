import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Answer, Seat } from '../../kernel/decision';
import { must } from '../../kernel/lists';
import type { Aside, Command, Hello, ServerMessage, Update } from '../../match/protocol';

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

  /** Resolves once it has been told all that there is, or at being turned away. */
  static async open(
    server: string,
    { id, ...hello }: { id: string } & Omit<Hello, 'type'>,
    headers: Record<string, string> = {},
  ): Promise<Tab> {
    const address = `${server.replace('http', 'ws')}/api/games/${id}/socket`;
    const tab = new Tab(new WebSocket(address, { headers: { origin: server, ...headers } }));
    await once(tab.socket, 'open');
    const { key, sender, publicOnly } = hello;
    tab.socket.send(JSON.stringify({ type: 'hello', key, sender, publicOnly }));
    await tab.first(({ type }) => type === 'presence' || type === 'refused');
    return tab;
  }

  all<Type extends ServerMessage['type']>(type: Type): Extract<ServerMessage, { type: Type }>[] {
    return this.received.filter((message): message is Extract<ServerMessage, { type: Type }> => message.type === type);
  }

  /** The key that it now holds. */
  get key(): string {
    return must(this.all('admitted').at(-1), 'an admission').key;
  }

  async until(condition: () => unknown): Promise<void> {
    while (!condition()) await once(this.socket, 'message');
  }

  get updates(): Update[] {
    return this.all('update');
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
  send(command: Command | Aside, request = ++this.lastRequest): Promise<ServerMessage> {
    this.socket.send(JSON.stringify({ ...command, request }));
    return this.first((message) => 'request' in message && message.request === request);
  }

  answer(seat: Seat, answer: Answer): Promise<ServerMessage> {
    const decision = this.now.decisions.find((open) => open.seat === seat);
    return this.send({ type: 'answer', decision: must(decision, `a decision for ${seat}`).id, answer });
  }
}
