import { randomInt } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { BadRequest } from '../games/scenario';
import { must } from '../kernel/lists';
import { begin } from '../match/begin';
import { summaryOf } from '../match/outlook';
import type { Links, NewGame, ScenarioListing } from '../match/protocol';
import { SAVE_VERSION } from '../match/save';
import type { ScenarioSource, Scenarios } from '../match/scenarios';
import { LARGEST_SEED } from '../match/setup';
import type { Founding, Store } from '../store/store';
import { browserOf, knownBrowser, NoSuchGame, requestPass } from './access';
import { borrow } from './library';
import { COSTS, LIMITS, refusal, type Throttle } from './limits';
import { isHostOf, listed, makeGame } from './listing';
import type { Lobby } from './lobby';
import { checked, hintQuerySchema, logQuerySchema, newGameSchema } from './messages';
import { reachOf } from './reach';
import { serveSocket } from './socket';

export interface ApiOptions {
  scenarios: Scenarios;
  store: Store;
  /** Why a user's files cannot be played, if so. It is found on another thread, so that junk holds up no game. */
  faultInFiles(source: ScenarioSource): Promise<string | undefined>;
  /** The address to listen on. */
  host: string;
  /** Packs to offer to new games, each as one YAML stream. */
  packs?: readonly string[];
}

export interface ForGame {
  Params: { id: string };
}

async function founding(options: ApiOptions, browser: string, wanted: NewGame): Promise<Founding> {
  const { scenarios, store } = options;
  const fault = wanted.files && (await options.faultInFiles({ scenario: wanted.scenario, files: wanted.files }));
  if (fault !== undefined) throw new BadRequest(fault);
  const { seed = randomInt(LARGEST_SEED), kept = {}, holders, gather, realDice } = wanted;
  const scenario = await scenarios.load(wanted);
  const loans = await borrow(store.library, browser, scenario, kept);
  const config = { ...wanted.config, ...Object.fromEntries(loans.map(({ setting, text }) => [setting, text])) };
  const seedKnown = wanted.seed !== undefined;
  const [setup, ledger] = begin(scenario, { config, seed, holders, gather, seedKnown, realDice });
  const save = { version: SAVE_VERSION, setup, older: [], newest: ledger.chunk };
  return { save, summary: summaryOf(scenario, ledger), loans, browser };
}

/** The routes for games that protocol.ts lists, but for import and export. */
export function addApi(app: FastifyInstance, lobby: Lobby, throttle: Throttle, options: ApiOptions): void {
  const { scenarios, store } = options;
  let listings: Promise<ScenarioListing[]> | undefined;

  app.get('/api/scenarios', () => {
    listings ??= Promise.all(
      scenarios.catalog.map(async ({ info }) => ({
        ...info,
        settings: (await scenarios.load({ scenario: info.id })).settings,
      })),
    );
    return listings;
  });

  app.get('/api/packs', () => options.packs ?? []);

  app.get('/api/games', async (request) => {
    const browser = browserOf(request);
    const held = browser === undefined ? [] : await store.listFor(browser);
    return held.map(({ game, pass }) => listed(game, pass)).filter(({ deleted, isHost }) => isHost || !deleted);
  });

  app.post(
    '/api/games',
    { bodyLimit: LIMITS.newGameBytes, config: { cost: COSTS.newGame } },
    async (request, reply) => {
      const wanted = checked(newGameSchema, request.body);

      const made = await makeGame(store, request.ip, () => founding(options, knownBrowser(request, reply), wanted));
      return reply.code(201).send(made);
    },
  );

  app.delete<ForGame>('/api/games/:id', async (request, reply) => {
    const { id } = request.params;
    const pass = await requestPass(store.keys, request);
    const browser = browserOf(request);
    if (isHostOf(must(await store.find(id), 'the game'), pass)) await lobby.remove(id);
    else if (browser !== undefined) await store.keys.forget(browser, id);
    else throw refusal(403, 'Only the host can delete a game.');
    return reply.code(204).send();
  });

  app.post<ForGame>('/api/games/:id/restore', async (request, reply) => {
    const { id } = request.params;
    const pass = await requestPass(store.keys, request);
    if (!isHostOf(must(await store.find(id), 'the game'), pass)) throw new NoSuchGame();
    await store.setDeleted(id, false);
    return reply.code(204).send();
  });

  app.get<ForGame>('/api/games/:id/links', async (request): Promise<Links> => {
    const pass = await requestPass(store.keys, request);
    const passes = await store.keys.of(request.params.id);
    const keyFor = (role: string): string | undefined => passes.find(({ as }) => as === role)?.key;
    return {
      ...reachOf(options.host, request.socket.localPort ?? 0, request.hostname),
      own: pass.key,
      watch: must(keyFor('spectator'), 'a key to watch with'),
      invite: pass.as === 'spectator' ? undefined : keyFor('guest'),
    };
  });

  app.get<ForGame>('/api/games/:id/log', async (request) => {
    const { player } = await requestPass(store.keys, request);
    const { before } = checked(logQuerySchema, request.query);
    return lobby.briefly(request.params.id, ({ match }) => match.log(player, before));
  });

  app.get<ForGame>('/api/games/:id/hint', { config: { cost: COSTS.hint } }, async (request) => {
    const { player } = await requestPass(store.keys, request);
    const { decision } = checked(hintQuerySchema, request.query);
    return lobby.briefly(request.params.id, ({ match }) => match.hint(player, decision));
  });

  app.get<ForGame>('/api/games/:id/socket', { websocket: true }, (socket, request) =>
    serveSocket(socket, {
      lobby,
      store,
      throttle,
      game: request.params.id,
      client: request.ip,
      browser: browserOf(request),
    }),
  );
}
