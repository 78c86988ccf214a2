import type { FastifyInstance, FastifyRequest } from 'fastify';
import { BadRequest, type KeptKind, type Scenario } from '../games/scenario';
import type { Kept, Shelf } from '../match/protocol';
import type { Loan } from '../match/services';
import { didYouMean } from '../script/spelling';
import { isId } from '../store/keys';
import type { Library, Shelving } from '../store/store';
import { browserOf, knownBrowser } from './access';
import { COSTS, LIMITS, refusal } from './limits';
import { changedKeptSchema, checked, newKeptSchema } from './messages';

interface ForKept {
  Params: { kind: string; id: string };
}

const gone = (kind: string): Error =>
  refusal(404, `There is no such ${kind} in the library. It may have been deleted.`);

/** A browser that has no key yet has an empty library. */
const NOBODY = '';

export async function findKept(library: Library, owner: string | undefined, kind: string, id: string): Promise<Kept> {
  const kept = isId(id) ? await library.find({ owner: owner ?? NOBODY, kind }, id) : undefined;
  if (!kept) throw gone(kind);
  return kept;
}

/** The documents that a new game asks for, by setting. */
export function borrow(
  library: Library,
  owner: string,
  { borrows }: Scenario,
  wanted: Readonly<Record<string, string>>,
): Promise<Loan[]> {
  return Promise.all(
    Object.entries(wanted).map(async ([setting, id]) => {
      if (!borrows || !Object.values(borrows.settings).includes(setting))
        throw new BadRequest(`The setting "${setting}" takes nothing from the library.`);
      return { setting, kept: id, text: (await findKept(library, owner, borrows.kind, id)).text };
    }),
  );
}

/** The routes for the library that protocol.ts lists. */
export function addLibrary(app: FastifyInstance, library: Library, kinds: readonly KeptKind[]): void {
  const kindNamed = (id: string): KeptKind => {
    const kind = kinds.find((candidate) => candidate.id === id);
    if (kind) return kind;
    throw refusal(
      404,
      `The library has no shelf "${id}". ${didYouMean(
        id,
        kinds.map((known) => known.id),
      )}`,
    );
  };
  const shelfOf = (request: FastifyRequest<ForKept>, owner = browserOf(request) ?? NOBODY): Shelving => ({
    owner,
    kind: kindNamed(request.params.kind).id,
  });
  const find = (request: FastifyRequest<ForKept>): Promise<Kept> =>
    findKept(library, browserOf(request), shelfOf(request).kind, request.params.id);
  // Each kind has its own limit, and names it.
  const writing = { bodyLimit: LIMITS.frameBytes, config: { cost: COSTS.document } };

  app.get('/api/library', () => kinds.map(({ id, game, title }): Shelf => ({ id, game, title })));

  app.get<ForKept>('/api/library/:kind', (request) => library.list(shelfOf(request)));

  app.post<ForKept>('/api/library/:kind', writing, async (request, reply) => {
    const shelf = shelfOf(request, knownBrowser(request, reply));
    const text = await kindNamed(shelf.kind).tidy(checked(newKeptSchema, request.body).text);
    if ((await library.list(shelf)).length >= LIMITS.documentsOnAShelf)
      throw refusal(409, `The library has its limit of ${LIMITS.documentsOnAShelf} of these. Delete one first.`);
    return reply.code(201).send(await library.add(shelf, text));
  });

  app.get<ForKept>('/api/library/:kind/:id', find);

  app.put<ForKept>('/api/library/:kind/:id', writing, async (request) => {
    const { text, revision } = checked(changedKeptSchema, request.body);
    const shelf = shelfOf(request);
    const tidied = await kindNamed(shelf.kind).tidy(text);
    const kept = await library.replace(shelf, (await find(request)).id, revision, tidied);
    if (kept) return kept;
    throw refusal(409, `This ${shelf.kind} has changed since it was opened, by a game or in another window.`);
  });

  app.delete<ForKept>('/api/library/:kind/:id', async (request, reply) => {
    await library.remove(shelfOf(request), (await find(request)).id);
    return reply.code(204).send();
  });
}
