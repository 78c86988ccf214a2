import { keptPacks, LONGEST_PACK } from '../../../games/packs/kept';
import type { Pack } from '../../../games/packs/pack';
import type { Kept } from '../../../match/protocol';
import { addKept, listKept, listOfferedPacks, replaceKept } from '../api';
import { readPickedFile } from '../library/files';
import { messageOf } from '../toasts';

/** The readers bring the rules with them, so they are fetched only when there is a pack to read. */
export const packReader = (): Promise<typeof import('../../../games/packs/pack')> =>
  import('../../../games/packs/pack');

/** A pack in the library or, with no `kept`, one that the server offers. */
export interface Shelved {
  key: string;
  id: string;
  title: string;
  game: string;
  text: string;
  kept?: Kept;
}

export async function listPacks(): Promise<Shelved[]> {
  const [offered, own] = await Promise.all([listOfferedPacks(), listKept(keptPacks.id)]);
  const all = [
    ...offered.map((text) => ({ text, kept: undefined })),
    ...own.map((kept) => ({ text: kept.text, kept })),
  ];
  if (all.length === 0) return [];
  const { headingOf } = await packReader();
  return all.map(({ text, kept }) => {
    const { id = '', title = 'A pack that cannot be read', game = '' } = headingOf(text) ?? {};
    return { key: kept?.id ?? `offered:${game}:${id}`, id, title, game, text, ...(kept && { kept }) };
  });
}

export const readPacks = async (chosen: readonly Shelved[]): Promise<Pack[]> =>
  chosen.length === 0 ? [] : (await packReader()).packsFrom(chosen.map(({ title, text }) => [{ name: title, text }]));

/** Checks picked files as one pack and keeps it, in the place of one with its id. It may name the cards of `earlier` packs. */
export async function keepPack(
  picked: readonly File[],
  earlier: (game: string) => readonly string[],
): Promise<Shelved> {
  const pathOf = (file: File): string => file.webkitRelativePath || file.name;
  const wanted = picked.filter((file) => file.webkitRelativePath === '' || /\/[^./][^/]*\.ya?ml$/i.test(pathOf(file)));
  if (wanted.length === 0) throw new Error('The folder has no .yaml file.');
  const files = await Promise.all(
    wanted
      .toSorted((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1))
      .map(async (file) => ({
        name: pathOf(file),
        text: await readPickedFile(file, LONGEST_PACK).catch((cause: unknown) => {
          throw new Error(`${pathOf(file)}: ${messageOf(cause)}`, { cause });
        }),
      })),
  );
  const { id, title, game, text } = await (await packReader()).packFrom(files, earlier);
  const old = (await listPacks()).find((each) => each.kept && each.id === id && each.game === game)?.kept;
  const kept = await (old ? replaceKept(keptPacks.id, old, text) : addKept(keptPacks.id, text));
  return { key: kept.id, id, title, game, text, kept };
}
