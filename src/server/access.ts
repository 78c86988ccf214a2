import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { isKey, newKey } from '../store/keys';
import type { Keys, Pass } from '../store/store';
import { refusal } from './limits';
import { checked, keySchema } from './messages';

const COOKIE = 'torchfall';
/** The longest that browsers allow. Every visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** A wrong key gets the same words as a wrong id, so neither can be found out by trying. */
export class NoSuchGame extends Error {
  constructor() {
    super('There is no such game, or this link does not open it. It may have been deleted.');
  }
}

/** The key that stands for this browser, if it has been given one. */
export function browserOf({ headers }: FastifyRequest): string | undefined {
  const key = new RegExp(`(?:^|;\\s*)${COOKIE}=([^;]*)`).exec(headers.cookie ?? '')?.[1];
  return key !== undefined && isKey(key) ? key : undefined;
}

/** Gives the browser a key if it has none. Only writes do, so that two first reads cannot hand out two. */
export function knownBrowser(
  request: FastifyRequest,
  reply: FastifyReply,
  key = browserOf(request) ?? newKey(),
): string {
  const secure = request.protocol === 'https' ? '; Secure' : '';
  reply.header('set-cookie', `${COOKIE}=${key}; Path=/api; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${secure}`);
  return key;
}

/** The pass that a key names, or else the one that the browser holds. Throws `NoSuchGame`. */
export async function passFor(keys: Keys, game: string, key?: string, browser?: string): Promise<Pass> {
  const given = key === undefined ? undefined : await keys.find(game, key);
  const held = browser === undefined ? undefined : await keys.heldBy(browser, game);
  // A player who follows the invitation again is still that player. A link to watch never shows more.
  const pass =
    key === undefined || (given?.as !== 'player' && given?.as !== 'spectator' && held?.as === 'player') ? held : given;
  if (!pass) throw new NoSuchGame();
  const isBetter = !held || (held.as !== 'player' && pass.as !== 'spectator' && held.key !== pass.key);
  if (browser !== undefined && isBetter) await keys.hold(browser, game, pass.key);
  return pass;
}

export function requestPass(keys: Keys, request: FastifyRequest<{ Params: { id: string } }>): Promise<Pass> {
  const key = /^Bearer (.*)$/i.exec(request.headers.authorization ?? '')?.[1];
  return passFor(keys, request.params.id, key, browserOf(request));
}

/** The routes for browsers that protocol.ts lists. */
export function addBrowsers(app: FastifyInstance, keys: Keys): void {
  app.post('/api/browser', (request, reply) => ({ key: knownBrowser(request, reply) }));

  app.put('/api/browser', async (request, reply) => {
    const { key } = checked(keySchema, request.body);
    if (!isKey(key)) throw refusal(400, 'That link is not whole. Copy it again.');
    const own = browserOf(request);
    if (own !== undefined) await keys.merge(own, key);
    knownBrowser(request, reply, key);
    return reply.code(204).send();
  });
}
