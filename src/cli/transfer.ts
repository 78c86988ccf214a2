import { rm, writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { must } from '../kernel/lists';
import { exportNeedsConsent } from '../match/consent';
import { lastSequence, snapshotAt } from '../match/history';
import { importSave } from '../sim/import-save';
import { saveText } from '../sim/save-file';
import type { Store } from '../store/store';
import type { Context } from './context';
import { type DataFlags, whereabouts, withDataFlags, withStore } from './data';
import { gameNamed, type LinkFlags, listingOf, printListing, withGames, withLinkFlags } from './games';
import { printJson } from './output';
import { examples, printable } from './run';
import { fileFault, readUserFile } from './user-file';

/** The entry up to which the game may be exported: the last, or the one that the players agreed to. */
async function exportable(store: Store, id: string): Promise<number> {
  const { deleted, summary } = await gameNamed(store, id);
  if (deleted) throw new Error(`The game "${id}" was deleted. Bring it back with "torchfall restore ${id}".`);
  const { chunk } = must(await store.open(id), 'the game');
  const { table } = snapshotAt(chunk, lastSequence(chunk));
  const { players, exportable: agreed } = table.company;
  const outcome = summary?.outcome ?? undefined;
  if (players.some((player) => !exportNeedsConsent({ table, outcome }, player.id))) return lastSequence(chunk);
  if (agreed) return agreed.sequence;
  throw new Error(
    'Several people are playing, and a copy would show their secrets. One of them can ask the others, with Export in the game’s menu.',
  );
}

async function writeNew(file: string, text: string): Promise<void> {
  try {
    await writeFile(file, text, { flag: 'wx', flush: true });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'EEXIST')
      throw new Error(`${file}: There is a file of that name already. Choose another.`, { cause });
    // Half a save must not be taken for a whole one.
    await rm(file, { force: true }).catch(() => undefined);
    throw new Error(`${file}: ${fileFault(cause)}`, { cause });
  }
}

export function addTransfer(program: Command, { scenarios }: Context): void {
  withDataFlags(program.command('export').description('Write a stored game to a new save file.'))
    .argument('<id>', 'its id, from "torchfall games"')
    .argument('<file>', 'the file to make')
    .addHelpText('after', examples('torchfall export 3f9a1c0b7d2e4a65 our-campaign.json'))
    .action((id: string, file: string, flags: DataFlags) =>
      withGames(flags, async (store) => {
        const sequence = await exportable(store, id);
        await writeNew(file, saveText(await store.read(id, sequence)));
        const isEarlier = sequence < ((await store.sequences([id])).get(id) ?? 0) - 1;
        console.log(printable(`Wrote ${file}${isEarlier ? ', with the game as it was when its players agreed' : ''}.`));
      }),
    );

  withLinkFlags(program.command('import').description('Store a save file as a new game, and print its links.'))
    .argument('<file>', 'the save file')
    .addHelpText('after', examples('torchfall import our-campaign.json'))
    .action(async (file: string, flags: LinkFlags) => {
      const text = await readUserFile(file).catch((cause: unknown) => {
        throw new Error(`${file}: ${fileFault(cause)}`, { cause });
      });
      const imported = await importSave(scenarios, text);
      if ('fault' in imported) throw new Error(`${file}: ${imported.fault}`);
      await withStore(whereabouts(flags), async (store) => {
        const { game } = await store.create(imported);
        (flags.json ? printJson : printListing)(await listingOf(store, game, flags.url));
      });
    });
}
