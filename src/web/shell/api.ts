import type { Plan } from '../../games/planning';
import type { Seat } from '../../kernel/decision';
import type {
  Deeds,
  GameSummary,
  Kept,
  Links,
  LogPage,
  MadeGame,
  NewGame,
  Replay,
  ReplayFrame,
  ScenarioListing,
  Shelf,
} from '../../match/protocol';

async function reasonFor(response: Response): Promise<string> {
  const body = (await response.json().catch(() => null)) as { error?: unknown } | null;
  return typeof body?.error === 'string' ? body.error : `The server answered with status ${response.status}.`;
}

async function send(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error('The server cannot be reached. Is it still running?');
  });
  if (!response.ok) throw new Error(await reasonFor(response));
  return response;
}

let browserKey: Promise<string> | undefined;

/** Has the server give this browser its cookie, or renew it. */
export function knownBrowser(): Promise<string> {
  browserKey ??= send('browser', { method: 'POST' })
    .then(async (response) => ((await response.json()) as { key: string }).key)
    .catch((error: unknown) => {
      browserKey = undefined;
      throw error;
    });
  return browserKey;
}

async function request(path: string, init?: RequestInit): Promise<Response> {
  await knownBrowser();
  return send(path, init);
}

async function read<Body>(path: string, init?: RequestInit): Promise<Body> {
  return (await (await request(path, init)).json()) as Body;
}

const bearing = (key?: string): Record<string, string> => (key === undefined ? {} : { authorization: `Bearer ${key}` });

const sending = (method: string, body: unknown, key?: string): RequestInit => ({
  method,
  headers: { 'content-type': 'application/json', ...bearing(key) },
  body: JSON.stringify(body),
});

const withKey = (key?: string): RequestInit => ({ headers: bearing(key) });

export async function joinBrowser(key: string): Promise<void> {
  await request('browser', sending('PUT', { key }));
  browserKey = Promise.resolve(key);
}

const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`;

export const listScenarios = (): Promise<ScenarioListing[]> => read('scenarios');

export const listOfferedPacks = (): Promise<string[]> => read('packs');

export const listGames = (): Promise<GameSummary[]> => read('games');

export const createGame = (game: NewGame): Promise<MadeGame> => read('games', sending('POST', game));

export const importGame = (file: Blob): Promise<MadeGame> =>
  read('games/import', { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body: file });

export const exportGame = async (id: string, key?: string): Promise<string> =>
  (await request(`${gamePath(id)}/export`, withKey(key))).text();

export async function restoreGame(id: string): Promise<void> {
  await request(`${gamePath(id)}/restore`, { method: 'POST' });
}

export const readLinks = (id: string, key?: string): Promise<Links> => read(`${gamePath(id)}/links`, withKey(key));

export async function deleteGame(id: string): Promise<void> {
  await request(gamePath(id), { method: 'DELETE' });
}

export const readLog = (id: string, before: string, key?: string): Promise<LogPage> =>
  read(`${gamePath(id)}/log?before=${before}`, withKey(key));

export const readHint = (id: string, decision: string, key?: string): Promise<Plan> =>
  read(`${gamePath(id)}/hint?decision=${encodeURIComponent(decision)}`, withKey(key));

const seenBy = (seats: readonly Seat[] | undefined): string =>
  seats ? `?seats=${encodeURIComponent(seats.join())}` : '';

export const readReplay = (id: string, seats: readonly Seat[] | undefined, key?: string): Promise<Replay> =>
  read(`${gamePath(id)}/replay${seenBy(seats)}`, withKey(key));

export const readFrames = (id: string, cursor: string, seats: readonly Seat[], key?: string): Promise<ReplayFrame[]> =>
  read(`${gamePath(id)}/replay/${cursor}${seenBy(seats)}`, withKey(key));

export const copyGame = (id: string, cursor: string, key?: string): Promise<MadeGame> =>
  read(`${gamePath(id)}/copy`, sending('POST', { cursor }, key));

export const readDeeds = (id: string, key?: string): Promise<Deeds> => read(`${gamePath(id)}/deeds`, withKey(key));

const keptPath = (shelf: string, id: string): string => `library/${shelf}/${encodeURIComponent(id)}`;

export const listShelves = (): Promise<Shelf[]> => read('library');

export const listKept = (shelf: string): Promise<Kept[]> => read(`library/${shelf}`);

export const readKept = (shelf: string, id: string): Promise<Kept> => read(keptPath(shelf, id));

export const addKept = (shelf: string, text: string): Promise<Kept> =>
  read(`library/${shelf}`, sending('POST', { text }));

export const replaceKept = (shelf: string, { id, revision }: Kept, text: string): Promise<Kept> =>
  read(keptPath(shelf, id), sending('PUT', { text, revision }));

export async function deleteKept(shelf: string, id: string): Promise<void> {
  await request(keptPath(shelf, id), { method: 'DELETE' });
}

export const socketAddress = (id: string): string =>
  `${location.protocol === 'https:' ? 'wss' : 'ws'}://${location.host}/api/${gamePath(id)}/socket`;
