import type { FastifyInstance } from 'fastify';
import { BadRequest, type KeptKind, type Scenario } from '../games/scenario';
import type { Shelf } from '../match/protocol';
import { didYouMean } from '../script/spelling';
import type { Library, Loan } from '../store/store';
import { changedKeptSchema, checked, FRAME_BYTES, newKeptSchema } from './messages';

interface ForKept {
  Params: { kind: string; id: string };
}

const refusal = (statusCode: number, message: string): Error => Object.assign(new Error(message), { statusCode });

const gone = (kind: string): Error =>
  refusal(404, `There is no such ${kind} in the library. It may have been deleted.`);

/** The documents that a new game asks for, by setting. */
export function borrow(
  library: Library,
  { borrows }: Scenario,
  wanted: Readonly<Record<string, string>>,
): Promise<Loan[]> {
  return Promise.all(
    Object.entries(wanted).map(async ([setting, id]) => {
      if (!borrows?.settings.includes(setting))
        throw new BadRequest(`The setting "${setting}" takes nothing from the library.`);
      const kept = await library.find(borrows.kind, id);
      if (!kept) throw gone(borrows.kind);
      return { setting, kept: id, text: kept.text };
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
  // Each kind has its own limit, and names it.
  const roomy = { bodyLimit: FRAME_BYTES };

  app.get('/api/library', () => kinds.map(({ id, game, title }): Shelf => ({ id, game, title })));

  app.get<ForKept>('/api/library/:kind', ({ params }) => library.list(kindNamed(params.kind).id));

  app.post<ForKept>('/api/library/:kind', roomy, async ({ params, body }, reply) => {
    const text = await kindNamed(params.kind).tidy(checked(newKeptSchema, body).text);
    return reply.code(201).send(await library.add(params.kind, text));
  });

  app.get<ForKept>('/api/library/:kind/:id', async ({ params: { kind, id } }) => {
    const kept = await library.find(kindNamed(kind).id, id);
    if (!kept) throw gone(kind);
    return kept;
  });

  app.put<ForKept>('/api/library/:kind/:id', roomy, async ({ params: { kind, id }, body }) => {
    const { text, revision } = checked(changedKeptSchema, body);
    const kept = await library.replace(kind, id, revision, await kindNamed(kind).tidy(text));
    if (kept) return kept;
    if (!(await library.find(kind, id))) throw gone(kind);
    throw refusal(409, `This ${kind} has changed since it was opened, by a game or in another window.`);
  });

  app.delete<ForKept>('/api/library/:kind/:id', async ({ params: { kind, id } }, reply) => {
    if (!(await library.remove(kindNamed(kind).id, id))) throw gone(kind);
    return reply.code(204).send();
  });
}
