import { createHash } from 'node:crypto';
import type { WebSocket } from '@fastify/websocket';
import { BadRequest } from '../games/scenario';
import { findPlayer } from '../match/company';
import { messageOf } from '../match/errors';
import { type ClientMessage, type Command, GAME_UNAVAILABLE, type Hello, type ServerMessage } from '../match/protocol';
import type { Sender } from '../match/services';
import { newId, newKey } from '../store/keys';
import type { Pass, Store } from '../store/store';
import { NoSuchGame, passFor } from './access';
import { findKept } from './library';
import { COSTS, LIMITS, type Throttle, TOO_FAST } from './limits';
import { CannotOpen, type Lobby, OutOfReach, type Visit } from './lobby';
import { readMessage } from './messages';
import { Crowded, type Eviction, type Room, type Visitor } from './room';

const CLOSE = { flooding: 1008, restarting: 1012, tryLater: 1013 } as const;
/** A reader this far behind is cut off. It catches up by reconnecting. */
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;
/** A connection that misses a ping is taken for dead, so that its player shows as away and its game can leave memory. */
const PING_MS = 15_000;
const HELLO_MS = 10_000;
/** After this many in a row for coming too fast, even refusing is too much work. */
const MOST_REFUSALS = 200;

export interface Caller {
  lobby: Lobby;
  store: Store;
  throttle: Throttle;
  game: string;
  /** Its address. */
  client: string;
  browser: string | undefined;
}

interface Seated {
  room: Room;
  pass: Pass;
  visitor: Visitor;
}

function dropWhenSilent(socket: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, PING_MS).unref();
  socket.on('pong', () => {
    answered = true;
  });
  socket.on('close', () => clearInterval(timer));
}

/** One connection to a game, from its hello until either goes. */
class Line {
  private seated: Promise<Seated> | undefined;
  private visit: Visit | undefined;
  private sender: string | undefined;
  private waiting = 0;
  private refusals = 0;
  private isJoining = false;
  private isOver = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly caller: Caller,
  ) {}

  get hasGreeted(): boolean {
    return this.seated !== undefined;
  }

  receive(bytes: Buffer): void {
    const { throttle, client } = this.caller;
    if (this.socket.readyState !== this.socket.OPEN) return;
    const message = readMessage(bytes);
    const request = 'request' in message ? message.request : null;
    const cost = 'type' in message && (message.type === 'chat' || message.type === 'ping') ? COSTS[message.type] : 1;
    const isGreeting = 'type' in message && message.type === 'hello' && !this.seated;
    if (!isGreeting && (this.waiting >= LIMITS.waiting || !throttle.allows(client, cost))) {
      this.refuse(request, TOO_FAST);
      if (++this.refusals >= MOST_REFUSALS) this.socket.close(CLOSE.flooding);
      return;
    }
    this.refusals = 0;
    if ('reason' in message) this.refuse(request, message.reason);
    else if (message.type === 'hello') this.greet(message);
    else if (this.seated) void this.answer(this.seated, message);
    else this.refuse(request, 'Send a hello first.');
  }

  async hangUp(): Promise<void> {
    this.isOver = true;
    await this.seated?.then(({ room, visitor }) => room.leave(visitor)).catch(() => undefined);
    this.visit?.leave();
  }

  turnAway(error: unknown): void {
    const isFinal = error instanceof NoSuchGame || error instanceof CannotOpen || error instanceof BadRequest;
    this.refuse(
      null,
      messageOf(isFinal || error instanceof OutOfReach || error instanceof Crowded ? error : new OutOfReach(error)),
    );
    this.socket.close(isFinal ? GAME_UNAVAILABLE : CLOSE.tryLater);
  }

  private readonly send = (message: ServerMessage): void => {
    const { socket } = this;
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  };

  private refuse(request: number | null, reason: string): void {
    this.send({ type: 'refused', request, reason });
  }

  private readonly evict = (why: Eviction): void => {
    if (why === 'reloading') this.socket.close(CLOSE.restarting);
    else this.turnAway(why === 'deleted' ? new NoSuchGame() : new BadRequest('The host has sent you from the table.'));
  };

  private greet(hello: Hello): void {
    if (this.seated) {
      this.refuse(null, 'This connection has had its hello.');
      return;
    }
    this.sender = hello.sender;
    this.seated = this.admit(hello);
    this.seated.catch((error: unknown) => this.turnAway(error));
  }

  private async admit({ key, publicOnly }: Hello): Promise<Seated> {
    const { lobby, store, game, browser } = this.caller;
    const own = await passFor(store.keys, game, key, browser);
    const pass = publicOnly ? (await store.keys.of(game)).find(({ as }) => as === 'spectator') : own;
    if (!pass) throw new NoSuchGame();
    this.visit = lobby.visit(game);
    return this.seat(await this.visit.room, pass);
  }

  private async seat(room: Room, pass: Pass): Promise<Seated> {
    const visitor = { player: pass.player, key: pass.key, away: false, send: this.send, evict: this.evict };
    this.send({ type: 'admitted', key: pass.key, as: pass.as });
    await room.enter(visitor).catch(async (error: unknown) => {
      await room.leave(visitor);
      throw error;
    });
    return { room, pass, visitor };
  }

  private async answer(seated: Promise<Seated>, { request, ...message }: ClientMessage): Promise<void> {
    this.waiting++;
    // One that was turned away has been told why, and its sender may try the request again.
    const place = await seated.catch(() => undefined);
    if (!place) return;
    const { room, pass, visitor } = place;
    try {
      if (message.type === 'chat' || message.type === 'ping' || message.type === 'away')
        await room.takeAside(visitor, message, this.idFor(pass, request));
      else if (pass.player !== null) await room.match.perform(message, this.senderAt(place, pass.player, request));
      else await this.join(place, message, request);
      this.send({ type: 'accepted', request });
    } catch (error) {
      this.refuse(request, messageOf(error));
    }
    this.waiting--;
  }

  private async join(place: Seated, command: Command, request: number): Promise<void> {
    const { room, pass, visitor } = place;
    const { store, game, browser } = this.caller;
    if (pass.as === 'spectator') throw new BadRequest('Spectators can only watch.');
    if (command.type !== 'join') throw new BadRequest('Join the table first.');
    if (!(await store.keys.find(game, pass.key)))
      throw new BadRequest('This invitation is no longer good. Ask for a new one.');
    if (this.isJoining) throw new BadRequest('You are already joining.');
    this.isJoining = true;
    const admission = { player: newId(), key: newKey(), browser };
    try {
      await room.match.perform(command, { ...this.senderAt(place, admission.player, request), admission });
      if (!findPlayer(room.match.company, admission.player))
        throw new BadRequest('You have joined already. Open your own seat link.');
    } catch (error) {
      this.isJoining = false;
      throw error;
    }
    if (this.isOver) return;
    this.seated = room
      .leave(visitor)
      .then(() => this.seat(room, { key: admission.key, as: 'player', player: admission.player }));
    await this.seated.catch((error: unknown) => this.turnAway(error));
  }

  private senderAt({ room, pass }: Seated, player: string, request: number): Sender {
    const { store, browser } = this.caller;
    return {
      ...room.whereabouts,
      player,
      receipt: this.sender === undefined ? undefined : { sender: `r${this.idFor(pass, 0)}`, request },
      readKept: (kind, id) =>
        findKept(store.library, browser, kind, id).then(
          ({ text }) => text,
          (error: unknown) => Promise.reject(new BadRequest(messageOf(error))),
        ),
    };
  }

  /** Others can see it, in the chat or in a save. The key in it keeps them from sending under it. */
  private idFor({ key }: Pass, request: number): string {
    if (this.sender === undefined) return newId();
    return createHash('sha256').update(`${key}/${this.sender}/${request}`).digest('hex').slice(0, 16);
  }
}

export function serveSocket(socket: WebSocket, caller: Caller): void {
  const line = new Line(socket, caller);
  const giveUpPlace = caller.throttle.openSocket(caller.client);
  if (!giveUpPlace) {
    line.turnAway(new Crowded(`Your address has its limit of ${LIMITS.socketsOfAClient} connections.`));
    return;
  }
  const impatience = setTimeout(() => line.hasGreeted || socket.terminate(), HELLO_MS).unref();
  socket.on('message', (bytes: Buffer) => line.receive(bytes));
  socket.on('close', () => {
    clearTimeout(impatience);
    giveUpPlace();
    void line.hangUp();
  });
  dropWhenSilent(socket);
}
