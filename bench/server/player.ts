import { once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import { WebSocket } from 'ws';
import { randomAnswer } from '../../src/kernel/decision';
import { Random } from '../../src/kernel/random';
import type { Chunk } from '../../src/match/history';
import type { ClientMessage, MadeGame, ServerMessage, Update } from '../../src/match/protocol';
import type { Served } from './served';

/** How often it takes the suggested answer. Its other answers are random, so that figures move and fight. */
const SUGGESTED_IN_TEN = 5;

type Sent = Extract<ClientMessage, { type: 'answer' }> & { said: string };

/** One person at one game, who holds all its seats. Like the page, it sends again what was not answered. */
export class Player {
  /** Each answer that the server said it had stored. */
  readonly acknowledged: string[] = [];
  private readonly random: Random;
  private socket: WebSocket | undefined;
  private latest: Update | undefined;
  private unanswered: Sent | undefined;
  private requests = 0;

  private constructor(
    private readonly server: Served,
    private readonly game: MadeGame,
    seed: number,
  ) {
    this.random = Random.seeded(seed);
  }

  static async start(server: Served, scenario: string, seed: number): Promise<Player> {
    const player = new Player(server, (await server.post('/api/games', { scenario, seed })) as MadeGame, seed);
    await player.connect();
    return player;
  }

  get isOver(): boolean {
    return Boolean(this.latest?.outcome);
  }

  async connect(): Promise<void> {
    const socket = new WebSocket(`${this.server.url.replace('http', 'ws')}/api/games/${this.game.id}/socket`);
    this.socket = socket.on('error', () => undefined);
    socket.on('message', (bytes: Buffer) => {
      const message = JSON.parse(bytes.toString()) as ServerMessage;
      if (message.type === 'update') this.latest = message;
      socket.emit(message.type, message);
    });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', key: this.game.key, sender: `bench-${this.game.id}` }));
    const [refused] = (await Promise.race([once(socket, 'presence').then(() => []), once(socket, 'refused')])) as [
      unknown?,
    ];
    if (refused) throw new Error(`A game did not open: ${JSON.stringify(refused)}`);
    if (this.unanswered) await this.send(this.unanswered);
  }

  /** The milliseconds from answer to acknowledgement; nothing, if there was no question or the server died. */
  async answer(): Promise<number | undefined> {
    const decision = this.latest?.decisions[0];
    if (this.latest?.failure) throw new Error(this.latest.failure);
    if (!decision || this.unanswered || this.socket?.readyState !== WebSocket.OPEN) return undefined;
    const answer = this.random.below(10) < SUGGESTED_IN_TEN ? decision.suggested : randomAnswer(decision, this.random);
    const said = JSON.stringify([decision.seat, decision.topic, answer]);
    return this.send({ type: 'answer', request: ++this.requests, decision: decision.id, answer, said });
  }

  hangUp(): void {
    this.socket?.terminate();
  }

  /** Compares what was acknowledged with the game's stored history. */
  async audit(): Promise<{ lost: number; doubled: number }> {
    const { history } = (await this.server.get(`/api/games/${this.game.id}/export`, this.game.key)) as {
      history: (string | Chunk)[];
    };
    const stored = history
      .map((chunk) =>
        typeof chunk === 'string' ? (JSON.parse(gunzipSync(Buffer.from(chunk, 'base64')).toString()) as Chunk) : chunk,
      )
      .flatMap(({ entries }) => entries)
      .flatMap(({ cause }) =>
        cause.type === 'answer' && cause.by === 'person' ? JSON.stringify([cause.seat, cause.topic, cause.answer]) : [],
      );
    let found = 0;
    for (const said of stored) if (said === this.acknowledged[found]) found++;
    return { lost: this.acknowledged.length - found, doubled: stored.length - found };
  }

  private send(sent: Sent): Promise<number | undefined> {
    const { socket } = this;
    const { said, ...message } = (this.unanswered = sent);
    const began = performance.now();
    return new Promise((resolve, reject) => {
      const settle = (result: number | undefined): void => {
        socket?.removeAllListeners('accepted').removeAllListeners('refused').off('close', lost);
        resolve(result);
      };
      const lost = (): void => settle(undefined);
      socket?.once('close', lost).once('refused', ({ reason }: { reason: string }) => reject(new Error(reason)));
      socket?.once('accepted', () => {
        this.unanswered = undefined;
        this.acknowledged.push(said);
        settle(performance.now() - began);
      });
      socket?.send(JSON.stringify(message));
    });
  }
}
