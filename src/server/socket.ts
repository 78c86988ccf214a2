import type { WebSocket } from '@fastify/websocket';
import { messageOf } from '../match/errors';
import { type ClientMessage, GAME_UNAVAILABLE, type ServerMessage } from '../match/protocol';
import { type Lobby, NoSuchGame } from './lobby';
import { readMessage } from './messages';

const SERVICE_RESTART = 1012;
/** Commands from one connection that may be waiting at once. */
const MOST_WAITING = 32;
/** A reader this far behind is cut off. It catches up by reconnecting. */
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;
/** A connection that misses a ping is taken for dead, so that its game can leave memory. */
const PING_MS = 30_000;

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

/** Joins one connection to a game, until either goes. */
export function serveSocket(socket: WebSocket, lobby: Lobby, id: string): void {
  const send = (message: ServerMessage): void => {
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  };
  const refuse = (request: number | null, reason: string): void => send({ type: 'refused', request, reason });
  const turnAway = (error: unknown): void => {
    refuse(null, messageOf(error));
    socket.close(GAME_UNAVAILABLE);
  };

  const visit = lobby.visit(id, (why) =>
    why === 'deleted' ? turnAway(new NoSuchGame()) : socket.close(SERVICE_RESTART),
  );
  const joined = visit.match.then(async (match) => {
    await match.watch(send);
    return match;
  });
  joined.catch(turnAway);

  let waiting = 0;
  const perform = async (message: ClientMessage): Promise<void> => {
    waiting++;
    try {
      await (await joined).perform(message);
      send({ type: 'accepted', request: message.request });
    } catch (error) {
      refuse(message.request, messageOf(error));
    }
    waiting--;
  };
  socket.on('message', (bytes: Buffer) => {
    const message = readMessage(bytes);
    if ('reason' in message) refuse(message.request, message.reason);
    else if (waiting >= MOST_WAITING)
      refuse(message.request, 'Too many requests are waiting. Send them one at a time.');
    else void perform(message);
  });
  socket.on('close', () => {
    joined
      .then((match) => match.unwatch(send))
      .catch(() => undefined)
      .finally(() => visit.leave());
  });
  dropWhenSilent(socket);
}
