import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { keptKinds } from '../games/catalog';
import { BadRequest, type KeptKind } from '../games/scenario';
import { nestsDeeper } from '../kernel/json';
import { messageOf } from '../match/errors';
import { addBrowsers, NoSuchGame } from './access';
import { type ApiOptions, addApi } from './api';
import { addLibrary } from './library';
import { BYTES_A_REQUEST, LIMITS, refusal, Throttle, TOO_FAST } from './limits';
import { CannotOpen, Lobby, type LobbyOptions, OutOfReach } from './lobby';
import { TOO_DEEP } from './messages';
import { crossSiteFault } from './origin';
import { newQueue } from './queue';
import { addStory, type StoryOptions } from './story';
import { addTransfer, type TransferOptions } from './transfer';

export interface ServerOptions extends LobbyOptions, ApiOptions, TransferOptions, StoryOptions {
  /** 0 for any that is free. */
  port: number;
  /** Names that the server answers to, besides `localhost` and addresses. */
  allowedHosts: readonly string[];
  /** How many proxies stand in front, whose word is taken for a client's address. */
  proxies: number;
  /** Requests and messages a second, from one client. */
  rate: number;
  /** The folder of the built page. */
  page: string;
  /** What the library holds, if not the catalog's kinds. */
  keptKinds?: readonly KeptKind[];
}

export interface RunningServer {
  port: number;
  lobby: Lobby;
  /** Leaves the store open. */
  close(): Promise<void>;
}

const CONTENT_POLICY = {
  useDefaults: false,
  directives: {
    defaultSrc: ["'self'"],
    // Dialogs and menus add a style element to lock scrolling.
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
    fontSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
};

const refuse = (reply: FastifyReply, status: number, error: string): FastifyReply => reply.code(status).send({ error });

function statusOf(error: unknown): number {
  if (error instanceof BadRequest) return 400;
  if (error instanceof NoSuchGame) return 404;
  if (error instanceof OutOfReach) return 503;
  return (error as { statusCode?: number }).statusCode ?? 500;
}

/** Serves the built files, and the page itself at any other address that a person might open. */
async function addPage(app: FastifyInstance, root: string): Promise<void> {
  const built = existsSync(join(root, 'index.html'));
  if (built) await app.register(staticFiles, { root, preCompressed: true });
  app.setNotFoundHandler(({ method, url }, reply) => {
    const isPage = (method === 'GET' || method === 'HEAD') && !/^\/(api|assets)([/?]|$)|^[^?]*\.\w+(\?|$)/.test(url);
    if (!isPage) return refuse(reply, 404, 'There is nothing at this address.');
    return built ? reply.sendFile('index.html') : refuse(reply, 503, 'The page has not been built. Run npm run build.');
  });
}

/** Turns away what other sites send, and what comes too fast or too deep. */
function addGuards(app: FastifyInstance, throttle: Throttle, { allowedHosts }: ServerOptions): void {
  app.addHook('onRequest', (request, reply, done) => {
    const fault = crossSiteFault(request.headers, allowedHosts);
    const { url = '', config } = request.routeOptions;
    const { cost: usual = 1 } = config as { cost?: number };
    const cost = usual + Math.floor(Number(request.headers['content-length'] ?? 0) / BYTES_A_REQUEST);
    const isApi = url.startsWith('/api/');
    if (isApi) reply.header('cache-control', 'no-store');
    if (fault) refuse(reply, 403, fault);
    else if (isApi && !throttle.allows(request.ip, cost)) refuse(reply, 429, TOO_FAST);
    else done();
  });
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, done) => {
    if (nestsDeeper(body, LIMITS.nesting)) done(refusal(400, TOO_DEEP));
    else void parseJson(request, body, done);
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const lobby = new Lobby(options);
  const throttle = new Throttle(options.rate);
  const app = Fastify({
    bodyLimit: LIMITS.messageBytes,
    trustProxy: options.proxies > 0 && ((_address, hop) => hop < options.proxies),
    forceCloseConnections: true,
    frameworkErrors: (error, _request, reply) => void refuse(reply, 400, error.message),
  });
  // Whether to insist on TLS is for the proxy that provides it.
  await app.register(helmet, { contentSecurityPolicy: CONTENT_POLICY, strictTransportSecurity: false });
  await app.register(websocket, { options: { maxPayload: LIMITS.frameBytes } });

  addGuards(app, throttle, options);
  app.setErrorHandler((error, request, reply) => {
    const status = statusOf(error);
    if (status >= 500 && !(error instanceof CannotOpen)) options.report(`${request.method} ${request.url}`, error);
    const limit = request.routeOptions.bodyLimit / 1024;
    return refuse(
      reply,
      status,
      status === 413 ? `The request is too large: the limit is ${limit} KB.` : messageOf(error),
    );
  });

  app.get('/healthz', () => ({ status: 'ok', gamesInMemory: lobby.gamesInMemory }));
  addBrowsers(app, options.store.keys);
  addApi(app, lobby, throttle, options);
  // Whole histories are read one at a time, so that a thread is always left for the bots.
  const inTurn = newQueue();
  addTransfer(app, lobby, inTurn, options);
  addStory(app, lobby, inTurn, options);
  addLibrary(app, options.store.library, options.keptKinds ?? keptKinds);
  await addPage(app, options.page);

  await app.listen({ host: options.host, port: options.port });
  await lobby.start();
  const close = async (): Promise<void> => {
    await lobby.close();
    // A peer that never answers the closing handshake must not hold up the exit.
    for (const socket of app.websocketServer.clients) socket.terminate();
    await app.close();
  };
  return { port: (app.server.address() as AddressInfo).port, lobby, close };
}
