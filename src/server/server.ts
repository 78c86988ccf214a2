import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { keptKinds } from '../games/catalog';
import { BadRequest, type KeptKind } from '../games/scenario';
import { messageOf } from '../match/errors';
import { addApi } from './api';
import { addLibrary } from './library';
import { CannotOpen, Lobby, type LobbyOptions, NoSuchGame } from './lobby';
import { FRAME_BYTES, MESSAGE_BYTES } from './messages';
import { crossSiteFault } from './origin';

export interface ServerOptions extends LobbyOptions {
  host: string;
  /** 0 for any that is free. */
  port: number;
  /** Names that the server answers to, besides `localhost` and addresses. */
  allowedHosts: readonly string[];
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
  return (error as { statusCode?: number }).statusCode ?? 500;
}

/** Serves the built files, and the page itself at any other address that a person might open. */
async function addPage(app: FastifyInstance, root: string): Promise<void> {
  const built = existsSync(join(root, 'index.html'));
  if (built) await app.register(staticFiles, { root });
  app.setNotFoundHandler(({ method, url }, reply) => {
    const isPage = (method === 'GET' || method === 'HEAD') && !/^\/(api|assets)([/?]|$)|^[^?]*\.\w+(\?|$)/.test(url);
    if (!isPage) return refuse(reply, 404, 'There is nothing at this address.');
    return built ? reply.sendFile('index.html') : refuse(reply, 503, 'The page has not been built. Run npm run build.');
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const lobby = new Lobby(options);
  const app = Fastify({
    bodyLimit: MESSAGE_BYTES,
    forceCloseConnections: true,
    frameworkErrors: (error, _request, reply) => void refuse(reply, 400, error.message),
  });
  // Whether to insist on TLS is for the proxy that provides it.
  await app.register(helmet, { contentSecurityPolicy: CONTENT_POLICY, strictTransportSecurity: false });
  await app.register(websocket, { options: { maxPayload: FRAME_BYTES } });

  app.addHook('onRequest', (request, reply, done) => {
    const fault = crossSiteFault(request.headers, options.allowedHosts);
    if (fault) refuse(reply, 403, fault);
    else done();
  });
  app.setErrorHandler((error, request, reply) => {
    const status = statusOf(error);
    if (status >= 500 && !(error instanceof CannotOpen)) options.report(`${request.method} ${request.url}`, error);
    return refuse(reply, status, messageOf(error));
  });

  app.get('/healthz', () => ({ status: 'ok' }));
  addApi(app, lobby, options);
  addLibrary(app, options.store.library, options.keptKinds ?? keptKinds);
  await addPage(app, options.page);

  await app.listen({ host: options.host, port: options.port });
  const close = async (): Promise<void> => {
    await lobby.close();
    // A peer that never answers the closing handshake must not hold up the exit.
    for (const socket of app.websocketServer.clients) socket.terminate();
    await app.close();
  };
  return { port: (app.server.address() as AddressInfo).port, lobby, close };
}
