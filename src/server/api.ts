import type { FastifyInstance } from 'fastify';
import type { ScenarioListing } from '../match/protocol';
import type { Lobby, LobbyOptions } from './lobby';
import { checked, logQuerySchema, NEW_GAME_BYTES, newGameSchema } from './messages';
import { serveSocket } from './socket';

interface ForGame {
  Params: { id: string };
}

/** The routes for games that protocol.ts lists. */
export function addApi(app: FastifyInstance, lobby: Lobby, { scenarios, store }: LobbyOptions): void {
  app.get('/api/scenarios', () =>
    Promise.all(
      scenarios.catalog.map(async ({ info }): Promise<ScenarioListing> => {
        const { settings } = await scenarios.load({ scenario: info.id });
        return { ...info, settings };
      }),
    ),
  );

  app.get('/api/games', () => store.list());

  app.post('/api/games', { bodyLimit: NEW_GAME_BYTES }, async (request, reply) =>
    reply.code(201).send(await lobby.create(checked(newGameSchema, request.body))),
  );

  app.delete<ForGame>('/api/games/:id', async (request, reply) => {
    await lobby.remove(request.params.id);
    return reply.code(204).send();
  });

  app.get<ForGame>('/api/games/:id/log', async (request) => {
    const { before } = checked(logQuerySchema, request.query);
    const visit = lobby.visit(request.params.id);
    try {
      return await (await visit.match).log(before);
    } finally {
      visit.leave();
    }
  });

  app.get<ForGame>('/api/games/:id/socket', { websocket: true }, (socket, request) =>
    serveSocket(socket, lobby, request.params.id),
  );
}
