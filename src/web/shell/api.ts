import type { GameSummary, Kept, LogPage, NewGame, ScenarioListing, Shelf } from '../../match/protocol';

async function reasonFor(response: Response): Promise<string> {
  const body = (await response.json().catch(() => null)) as { error?: unknown } | null;
  return typeof body?.error === 'string' ? body.error : `The server answered with status ${response.status}.`;
}

async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error('The server cannot be reached. Is it still running?');
  });
  if (!response.ok) throw new Error(await reasonFor(response));
  return response;
}

async function read<Body>(path: string, init?: RequestInit): Promise<Body> {
  return (await (await request(path, init)).json()) as Body;
}

const sending = (method: string, body: unknown): RequestInit => ({
  method,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`;

export const listScenarios = (): Promise<ScenarioListing[]> => read('scenarios');

export const listGames = (): Promise<GameSummary[]> => read('games');

export const createGame = (game: NewGame): Promise<GameSummary> => read('games', sending('POST', game));

export async function deleteGame(id: string): Promise<void> {
  await request(gamePath(id), { method: 'DELETE' });
}

export const readLog = (id: string, before: number): Promise<LogPage> => read(`${gamePath(id)}/log?before=${before}`);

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
