import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../kernel/words';
import { type DataFlags, isPostgresUrl, notEmpty, storage, whereabouts, withDataFlags } from './data';
import { printJson } from './output';
import { examples, printable } from './run';

async function backup(target: string | undefined, flags: DataFlags & { json?: boolean }): Promise<void> {
  const { backUp, describePlace, holdsGames, newBackupFolder } = await storage();
  const from = whereabouts(flags);
  if (!holdsGames(from)) throw new Error(`No games are kept in ${from.folder}. Name their folder with --data.`);
  const to =
    target !== undefined && isPostgresUrl(target)
      ? { folder: from.folder, url: target }
      : { folder: resolve(target ?? newBackupFolder(from.folder, 'backup')) };
  const games = await backUp(from, to);
  if (flags.json) printJson({ games, to: describePlace(to) });
  else console.log(printable(`Copied ${plural(games, 'game')} and every library to ${describePlace(to)}`));
}

export function addBackup(program: Command): void {
  withDataFlags(program.command('backup').description('Copy all that is stored. A server can go on running meanwhile.'))
    .argument(
      '[to]',
      'a new folder, or an empty PostgreSQL database (default: under "backups" in the data folder)',
      notEmpty,
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('torchfall backup /mnt/usb/torchfall-monday', 'torchfall serve --data /mnt/usb/torchfall-monday'),
    )
    .action(backup);
}
