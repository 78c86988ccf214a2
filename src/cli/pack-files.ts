import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Option } from 'commander';
import { MOST_DOCUMENTS } from '../games/packs/kept';
import { cardsOf, type NamedText, type Pack, packsFrom } from '../games/packs/pack';
import { BadRequest } from '../games/scenario';
import { messageOf } from '../match/errors';
import { readUserFile, UnreadableFile } from './user-file';

export interface PackFlags {
  pack?: string[];
}

const FILE_BYTES = 4 * 1024 * 1024;

export const packOption = (what: string): Option =>
  new Option('--pack <FILE|DIR>', `${what} (repeatable)`).argParser((path, earlier?: string[]) => [
    ...(earlier ?? []),
    path,
  ]);

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  );

/** A pack's one file, or the YAML files in its folder and below, in the order of their names. */
export async function packFilesAt(path: string): Promise<NamedText[]> {
  const listed = (await isFolder(path)) ? await readdir(path, { recursive: true }) : undefined;
  const names = listed
    ?.filter((name) => /\.ya?ml$/i.test(name) && !/(^|[\\/])\./.test(name))
    .map((name) => join(path, name))
    .sort() ?? [path];
  if (names.length === 0) throw new UnreadableFile('That is a folder with no .yaml file, so it is no pack.');
  if (names.length > MOST_DOCUMENTS) throw new BadRequest(`${path}: A pack holds at most ${MOST_DOCUMENTS} files.`);
  const files: NamedText[] = [];
  for (const name of names) {
    const text = await readUserFile(name, FILE_BYTES).catch((error: unknown) => {
      throw new BadRequest(`${name}: ${messageOf(error)}`);
    });
    files.push({ name, text });
  }
  return files;
}

export async function packsAt(paths: readonly string[] = []): Promise<Pack[]> {
  const filesAt = (path: string): Promise<NamedText[]> =>
    packFilesAt(path).catch((error: unknown) => {
      throw error instanceof UnreadableFile ? new BadRequest(`${path}: ${error.message}`) : error;
    });
  return packsFrom(await Promise.all(paths.map(filesAt)));
}

/** The cards of some packs, all of which must be for one game. */
export async function cardsAt(paths: readonly string[] | undefined, game: string): Promise<string[]> {
  const packs = await packsAt(paths);
  const stray = packs.find((pack) => pack.game !== game);
  if (stray) throw new BadRequest(`The pack "${stray.title}" is for ${stray.game}, not ${game}.`);
  return cardsOf(packs, game);
}
