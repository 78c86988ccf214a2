export type Files = Readonly<Record<string, string>>;

/** A scenario's files hold each pack's cards under `pack:PLACE:ID`, since a store need not keep their order. */
const PACK_FILE = /^pack:(\d+):(.*)$/;

const placeOf = (name: string): number => Number(PACK_FILE.exec(name)?.[1] ?? 0);

const packNames = (files: Files): string[] =>
  Object.keys(files)
    .filter((name) => PACK_FILE.test(name))
    .sort((a, b) => placeOf(a) - placeOf(b));

/** The packs' cards, in the order in which they are laid on. They hold no secret. */
export const packsIn = (files: Files): string[] => packNames(files).map((name) => files[name] ?? '');

export const mapsIn = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !PACK_FILE.test(name)));

/** A pack takes the place of an earlier one with its id, and otherwise goes on top. */
export function withPackFile(files: Files, id: string, text: string): Files {
  const names = packNames(files);
  const earlier = names.find((name) => PACK_FILE.exec(name)?.[2] === id);
  return { ...files, [earlier ?? `pack:${placeOf(names.at(-1) ?? '') + 1}:${id}`]: text };
}
