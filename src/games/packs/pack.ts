import { z } from 'zod';
import { documentsIn } from '../../script/documents';
import type { Fault } from '../../script/fault';
import { headingIn } from '../../script/heading';
import { readYaml } from '../../script/read';
import { didYouMean } from '../../script/spelling';
import { catalog, readScenarioFile, userEntries } from '../catalog';
import { roadToLegendInfo } from '../descent1/campaign/info';
import { descentQuestInfo } from '../descent1/coop/info';
import { BadRequest, type Scenario } from '../scenario';
import { type Files, packsIn, withPackFile } from './files';
import { LONGEST_PACK, MOST_DOCUMENTS } from './kept';
import type { PackStack } from './stack';

/** A file that a person has named or picked. */
export interface NamedText {
  name: string;
  text: string;
}

export type FileFault = Fault & { file: string };

interface PackMap {
  /** Its name among a scenario's files, and the scenario that would play it alone. */
  name: string;
  scenario: string;
  text: string;
}

export interface Pack {
  id: string;
  title: string;
  game: string;
  /** Its documents of cards. The first gives the pack its id and title. */
  cards: { id: string; text: string }[];
  maps: PackMap[];
  /** All of it, as one YAML stream. */
  text: string;
}

export const PACK_STACKS: Readonly<Record<string, () => Promise<PackStack<unknown>>>> = {
  descent1: async () => (await import('../descent1/pack/cards')).packs,
  descent2: async () => (await import('../descent2/pack')).packs,
  frostgrave: async () => (await import('../frostgrave/pack')).packs,
};

/** By the text alone, so that a pack with a syntax fault is still told of it as a pack. */
export const isPack = (text: string): boolean => /(?:^\uFEFF?|[{,]\s*)["']?kind["']?\s*:\s*["']?pack\b/im.test(text);

const GAMES = Object.keys(PACK_STACKS);
const heading = z.object({ game: z.enum(GAMES), id: z.string(), title: z.string() });
const entries = [...catalog, ...userEntries];
export const gameOf = (scenario: string): string | undefined =>
  entries.find(({ info }) => info.id === scenario)?.info.game;

export const cardsOf = (packs: readonly Pack[], game: string): string[] =>
  packsIn(
    packs
      .flatMap((pack) => (pack.game === game ? pack.cards : []))
      .reduce<Files>((files, { id, text }) => withPackFile(files, id, text), {}),
  );

/** Where a pack goes among others: in the place of the one with its id, or else on top. */
function placeIn(stack: readonly string[], id: string | undefined): number {
  const place = stack.findIndex((text) => headingOf(text)?.id === id);
  return place < 0 ? stack.length : place;
}

/** Reads the files of one pack. It may name the cards of `earlier` packs, given by game. */
export async function readPack(
  files: readonly NamedText[],
  earlier: (game: string) => readonly string[] = () => [],
): Promise<{ pack: Pack } | { faults: FileFault[] }> {
  const refusal = (message: string): { faults: FileFault[] } => ({
    faults: [{ file: files[0]?.name ?? 'pack', line: 1, column: 1, message }],
  });
  if (files.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_PACK)
    return refusal(`A pack is at most ${LONGEST_PACK} characters. Split it into several.`);
  const documents = files.flatMap(({ name, text }) =>
    documentsIn(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')).map((part) => ({ ...part, file: name })),
  );
  if (documents.length > MOST_DOCUMENTS) return refusal(`A pack holds at most ${MOST_DOCUMENTS} documents. Split it.`);
  if (!documents.some(({ text }) => isPack(text)))
    return refusal(
      'This is no pack: no document in it has "kind: pack". Add one, with "format", "game", "id" and "title".',
    );

  const faults: FileFault[] = [];
  const report = ({ file, linesBefore }: (typeof documents)[number], found: readonly Fault[] | string): void => {
    for (const fault of typeof found === 'string' ? [{ line: 1, column: 1, message: found }] : found)
      faults.push({ ...fault, file, line: fault.line + linesBefore });
  };
  let pack: Pack | undefined;
  const laid = ({ game, cards }: Pack): readonly string[] =>
    cards.reduce((stack, { id, text }) => stack.toSpliced(placeIn(stack, id), 1, text), earlier(game));
  for (const document of documents.filter(({ text }) => isPack(text))) {
    const { text } = document;
    const { value, faults: headless, raw } = readYaml(text, heading, 'pack');
    const game = (raw as { game?: string } | undefined)?.game ?? '';
    const stack = GAMES.includes(game) ? await PACK_STACKS[game]?.() : undefined;
    const others = pack?.game === game ? laid(pack) : earlier(game);
    const found = stack?.faultsIn(text, others.slice(0, placeIn(others, value?.id))) ?? headless;
    if (!value || found.length > 0) report(document, found);
    else if (pack && pack.game !== game) report(document, `The pack is for ${pack.game}. Put this in another.`);
    else if (pack?.cards.some(({ id }) => id === value.id))
      report(document, `Another document has the id "${value.id}" too. Give each its own.`);
    else (pack ??= { ...value, cards: [], maps: [], text: '' }).cards.push({ id: value.id, text });
  }
  // Maps may name the pack's cards, so they cannot be judged while those are faulty.
  if (!pack || faults.length > 0) return { faults };

  for (const document of documents.filter(({ text }) => !isPack(text))) {
    const { text } = document;
    const { game } = headingIn(text);
    if (game !== undefined && game !== pack.game) {
      report(document, `This is for "${game}", but the pack is not. ${didYouMean(game, [pack.game])}`);
      continue;
    }
    const { game: own } = pack;
    const cards = laid(pack);
    const read = await readScenarioFile(text, (each) => (each === own ? cards : []));
    const name = 'faults' in read ? '' : (Object.keys(read.files).findLast((each) => read.files[each] === text) ?? '');
    if ('faults' in read) report(document, read.faults);
    else if (pack.maps.some((map) => map.name === name))
      report(document, `Another document has the id "${name}" too. Rename or remove one of the two.`);
    else pack.maps.push({ name, scenario: read.id, text });
  }
  if (faults.length > 0) return { faults };
  const parts = documents.map(
    ({ text }) => `${/^---\s/.test(text) ? '' : '---\n'}${text}${text.endsWith('\n') ? '' : '\n'}`,
  );
  return { pack: { ...pack, text: parts.join('') } };
}

const MOST_SHOWN = 20;

/** As `readPack`, but it throws `BadRequest` with the faults. */
export async function packFrom(...given: Parameters<typeof readPack>): Promise<Pack> {
  const read = await readPack(...given);
  if ('pack' in read) return read.pack;
  const lines = read.faults.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
  const more = lines.length > MOST_SHOWN ? [`And ${lines.length - MOST_SHOWN} more.`] : [];
  throw new BadRequest([...lines.slice(0, MOST_SHOWN), ...more].join('\n'));
}

/** These draw their maps from decks, which a pack can add to. Any other map replaces the one with its id. */
const DRAWN = [descentQuestInfo.id, roadToLegendInfo.id];
const CRYPT = 'frostgrave/alone-in-the-crypt';
const SKIRMISH = 'frostgrave/skirmish';

function isPlayed(map: PackMap, scenario: string, files: Files): boolean {
  if (DRAWN.includes(scenario) || DRAWN.includes(map.scenario)) return map.scenario === scenario;
  if ((scenario === CRYPT) !== (map.scenario === CRYPT)) return false;
  return Object.hasOwn(files, map.name) || (scenario === SKIRMISH && map.scenario === SKIRMISH);
}

export interface Packed {
  scenario: Scenario;
  /** The packs' maps that it does not play. */
  unused: string[];
}

/** A scenario with some packs laid on. With `ownMaps`, it takes only their cards. Throws `BadRequest`. */
export async function withPacks(
  source: { scenario: string; files?: Files | undefined },
  packs: readonly Pack[],
  ownMaps = false,
): Promise<Packed> {
  const entry = entries.find(({ info }) => info.id === source.scenario);
  if (!entry) throw new BadRequest(`The scenario "${source.scenario}" takes no packs.`);
  let files = source.files ?? (await entry.load()).files;
  const unused: string[] = [];
  for (const { title, game, cards, maps } of packs) {
    if (game !== gameOf(source.scenario))
      throw new BadRequest(`The pack "${title}" is for ${game}, and this is a game of ${entry.info.game}.`);
    for (const { id, text } of cards) files = withPackFile(files, id, text);
    for (const map of maps)
      if (!ownMaps && isPlayed(map, source.scenario, files)) files = { ...files, [map.name]: map.text };
      else unused.push(map.name);
  }
  return { scenario: await entry.load(files), unused };
}

/** Several packs, each of which may name the cards of those before it. Throws `BadRequest`. */
export async function packsFrom(given: readonly (readonly NamedText[])[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const files of given) packs.push(await packFrom(files, (game) => cardsOf(packs, game)));
  return packs;
}

/** What a kept pack calls itself, without the cost of checking it. */
export function headingOf(text: string): z.infer<typeof heading> | undefined {
  return readYaml(documentsIn(text).find((part) => isPack(part.text))?.text ?? '', heading).value;
}
