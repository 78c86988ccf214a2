import type { FastifyInstance } from 'fastify';
import { BadRequest } from '../games/scenario';
import { exportableBy } from '../match/consent';
import { textIn } from '../script/encoding';
import type { Imported } from '../sim/import-save';
import { saveText } from '../sim/save-file';
import type { Store } from '../store/store';
import { knownBrowser, requestPass } from './access';
import type { ForGame } from './api';
import { COSTS, LIMITS, refusal } from './limits';
import { makeGame } from './listing';
import type { Lobby } from './lobby';
import type { Queue } from './queue';

export interface TransferOptions {
  store: Store;
  /** Checking a long history takes seconds, so it is done on another thread. */
  importSave(text: string): Promise<Imported>;
}

function textOf(body: unknown): string {
  if (!(body instanceof Buffer) || body.length === 0)
    throw new BadRequest('The file is empty, or was not sent as a file.');
  const text = textIn(body);
  if (text === undefined) throw new BadRequest('This is not a save: it is not text.');
  return text;
}

/** The routes that move a game in and out. */
export function addTransfer(app: FastifyInstance, lobby: Lobby, inTurn: Queue, options: TransferOptions): void {
  const { store } = options;
  const config = { cost: COSTS.transfer };
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );

  app.post('/api/games/import', { bodyLimit: LIMITS.saveBytes, config }, async (request, reply) => {
    const made = await makeGame(store, request.ip, async () => {
      const text = textOf(request.body);
      const imported = await inTurn(() => options.importSave(text));
      if ('fault' in imported) throw new BadRequest(imported.fault);
      return { ...imported, browser: knownBrowser(request, reply) };
    });
    return reply.code(201).send(made);
  });

  app.get<ForGame>('/api/games/:id/export', { config }, async (request, reply) => {
    const { id } = request.params;
    const { player } = await requestPass(store.keys, request);
    if (player === null) throw refusal(403, 'Only a player can export a game.');
    const sequence = await lobby.briefly(id, ({ match }) => match.inspect((ledger) => exportableBy(ledger, player)));
    if (sequence === undefined)
      throw refusal(
        403,
        'A copy would show everyone’s secrets, so the others must agree first. Ask them from the game’s menu.',
      );
    return reply.type('application/json').send(saveText(await store.read(id, sequence)));
  });
}
