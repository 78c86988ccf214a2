import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Seat } from '../kernel/decision';
import { exportableBy } from '../match/consent';
import { stateAt } from '../match/history';
import { introductionTo, summaryOf } from '../match/outlook';
import type { Deeds, Replay, ReplayFrame } from '../match/protocol';
import type { PackedSave } from '../match/save';
import { carryOn } from '../match/story/carry-on';
import { framesEndingAt, placeNamed, viewpoint } from '../match/story/replay';
import type { Tasks } from '../sim/tasks';
import { pack } from '../store/sql-history';
import type { Founding, Store } from '../store/store';
import { knownBrowser, requestPass } from './access';
import type { ForGame } from './api';
import { COSTS, refusal } from './limits';
import { makeGame } from './listing';
import type { Lobby } from './lobby';
import { checked, copySchema, replayQuerySchema } from './messages';
import type { Queue } from './queue';
import { freshRandom, type Room } from './room';

export interface StoryOptions {
  store: Store;
  /** Reading a whole history can take seconds, so it is done on another thread. */
  historian: Pick<Tasks, 'outline' | 'deeds'>;
}

const READINGS_KEPT = 32;

function seatsAskedFor({ query }: FastifyRequest): Seat[] | undefined {
  return checked(replayQuerySchema, query).seats?.split(',').filter(Boolean);
}

/** The copy holds the history as far as its first step, and so all that an export up to there would. */
async function copyOf(store: Store, id: string, { match }: Room, player: string, cursor: string): Promise<Founding> {
  const from = placeNamed(match.logSource.cursors, cursor);
  const [scenario, table, limit] = await match.inspect(
    (ledger) => [ledger.scenario, ledger.table, exportableBy(ledger, player)] as const,
  );
  if (limit === undefined || limit < from.sequence)
    throw refusal(
      403,
      'A copy would show everyone’s secrets, so the others must agree to an export first. Ask them from the game’s menu.',
    );
  const save = await store.read(id, from.sequence);
  const state = stateAt(await store.chunkAt(id, from.sequence), from);
  const [ledger, change] = carryOn(scenario, save.newest, { from, state }, table, freshRandom());
  const draft = ledger.draft(change);
  ledger.keep(draft);
  const full = draft.rollover?.full;
  const older = full ? [...save.older, { first: full.first, data: await pack(full) }] : save.older;
  return { save: { ...save, older, newest: ledger.chunk }, summary: summaryOf(scenario, ledger) };
}

/** The routes that read a game's history: its replay, its deeds, and a copy that carries on from some point. */
export function addStory(app: FastifyInstance, lobby: Lobby, inTurn: Queue, { store, historian }: StoryOptions): void {
  const readings = new Map<string, Promise<unknown>>();
  /** A history never changes up to an entry, so everyone at a table can share one reading of it. */
  function readOnce<T>(id: string, sequence: number, what: string, read: (save: PackedSave) => Promise<T>): Promise<T> {
    const key = `${id} ${sequence} ${what}`;
    const reading = (readings.get(key) as Promise<T> | undefined) ?? inTurn(() => store.read(id, sequence).then(read));
    readings.set(key, reading);
    reading.catch(() => readings.delete(key));
    for (const oldest of [...readings.keys()].slice(0, -READINGS_KEPT)) readings.delete(oldest);
    return reading;
  }
  const whole = { config: { cost: COSTS.history } };

  app.get<ForGame>('/api/games/:id/replay', whole, async (request): Promise<Replay> => {
    const { id } = request.params;
    const { player } = await requestPass(store.keys, request);
    const { sequence, cursors, ...replay } = await lobby.briefly(id, ({ match }) =>
      match.inspect((ledger, { config }) => ({
        ...introductionTo(ledger.scenario, config),
        seats: ledger.scenario.rules.seats(ledger.engine.state),
        ...viewpoint(ledger, player, seatsAskedFor(request)),
        outcome: ledger.outcome ?? null,
        mayCopy: player !== null && exportableBy(ledger, player) !== undefined,
        sequence: ledger.sequence,
        cursors: match.logSource.cursors,
      })),
    );
    const seats = replay.shown;
    const outline = await readOnce(id, sequence, `for ${seats.join()}`, (save) => historian.outline({ save, seats }));
    return { ...replay, ...outline, pages: outline.pages.map((place) => cursors.seal(place)) };
  });

  app.get<{ Params: { id: string; cursor: string } }>(
    '/api/games/:id/replay/:cursor',
    { config: { cost: COSTS.replayPage } },
    async (request): Promise<ReplayFrame[]> => {
      const { player } = await requestPass(store.keys, request);
      return lobby.briefly(request.params.id, async ({ match }) => {
        const [scenario, { shown }] = await match.inspect(
          (ledger) => [ledger.scenario, viewpoint(ledger, player, seatsAskedFor(request))] as const,
        );
        return framesEndingAt(scenario, match.logSource, request.params.cursor, shown);
      });
    },
  );

  app.get<ForGame>('/api/games/:id/deeds', whole, async (request): Promise<Deeds> => {
    const { id } = request.params;
    await requestPass(store.keys, request);
    const end = await lobby.briefly(id, ({ match }) => match.inspect(({ outcome, sequence }) => outcome && sequence));
    if (end === undefined) throw refusal(409, 'Deeds are counted once the game is over.');
    return readOnce(id, end, 'deeds', (save) => historian.deeds({ save }));
  });

  app.post<ForGame>('/api/games/:id/copy', { config: { cost: COSTS.transfer } }, async (request, reply) => {
    const { id } = request.params;
    const { player } = await requestPass(store.keys, request);
    const { cursor } = checked(copySchema, request.body);
    if (player === null) throw refusal(403, 'Only a player can carry on from a game.');
    const made = await makeGame(store, request.ip, async () => ({
      ...(await lobby.briefly(id, (room) => copyOf(store, id, room, player, cursor))),
      browser: knownBrowser(request, reply),
    }));
    return reply.code(201).send(made);
  });
}
