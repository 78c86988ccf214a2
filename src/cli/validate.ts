import type { Command } from 'commander';
import { cardsOf, type FileFault, isPack, type NamedText, type Pack, readPack } from '../games/packs/pack';
import { messageOf } from '../match/errors';
import { BadSave, SAVE_FORMAT } from '../match/save';
import { describeFault, type Fault } from '../script/fault';
import { BrokenJson, readSaveText } from '../sim/save-file';
import type { Context } from './context';
import { printJson } from './output';
import { isFolder, type PackFlags, packFilesAt, packOption, packsAt } from './pack-files';
import { EXIT_BAD_INPUT, examples, printable } from './run';
import { readScenarioStream } from './scenario-file';
import { readUserFile, UnreadableFile } from './user-file';

interface Verdict {
  file: string;
  /** Null, if the file could not be read. */
  kind: 'scenario' | 'pack' | 'save' | null;
  valid: boolean;
  /** One in a pack's folder names its own file. */
  faults: (Fault & Partial<FileFault>)[];
}

/** Goes by the text, so that a save that was cut short is still reported as a save. */
export function isSaveText(text: string): boolean {
  return text.trimStart().startsWith('{') && text.includes(`"${SAVE_FORMAT}"`);
}

function faultAt(text: string, offset: number, message: string): Fault {
  const lines = text.slice(0, Math.max(offset, 0)).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message };
}

async function faultsInSave(text: string, { scenarios }: Context): Promise<Fault[]> {
  try {
    await readSaveText(scenarios, text);
    return [];
  } catch (error) {
    if (error instanceof BrokenJson) return [faultAt(text, error.offset, error.message)];
    // The message has the full path. The column points to the section that it starts in.
    const section = error instanceof BadSave ? error.path[0] : 'setup';
    return [faultAt(text, section === undefined ? 0 : text.indexOf(`"${String(section)}"`), messageOf(error))];
  }
}

async function verdictOn(file: string, packs: readonly Pack[], context: Context): Promise<Verdict> {
  const verdict = (kind: Verdict['kind'], faults: Fault[]): Verdict => ({
    file,
    kind,
    valid: faults.length === 0,
    faults,
  });
  const cards = (game: string): string[] => cardsOf(packs, game);
  const onPack = async (files: NamedText[]): Promise<Verdict> => {
    const read = await readPack(files, cards);
    return verdict('pack', 'faults' in read ? read.faults : []);
  };
  try {
    if (await isFolder(file)) return await onPack(await packFilesAt(file));
    const text = await readUserFile(file);
    if (isSaveText(text)) return verdict('save', await faultsInSave(text, context));
    if (isPack(text)) return await onPack([{ name: file, text }]);
    const read = await readScenarioStream(text, (part) => context.readScenarioFile(part, cards));
    return verdict('scenario', 'faults' in read ? read.faults : []);
  } catch (error) {
    // One file that cannot be checked must not stop the others.
    return verdict(error instanceof UnreadableFile ? null : 'scenario', [faultAt('', 0, messageOf(error))]);
  }
}

function printVerdict({ file, kind, valid, faults }: Verdict): void {
  if (valid) console.log(printable(`${file}: a valid ${kind ?? 'file'}`));
  for (const fault of faults) console.log(printable(describeFault(fault.file ?? file, fault)));
}

export function addValidate(program: Command, context: Context): void {
  program
    .command('validate')
    .description('Check scenario files, packs and save files.')
    .argument('<file...>', "the files to check, or a pack's folder")
    .addOption(packOption('a pack whose cards the files may name'))
    .option('--json', 'print JSON')
    .addHelpText('after', examples('torchfall validate my-lair.yaml saves/*.json'))
    .action(async (files: string[], { json, pack }: PackFlags & { json?: boolean }) => {
      const packs = await packsAt(pack);
      const verdicts: Verdict[] = [];
      for (const file of files) verdicts.push(await verdictOn(file, packs, context));
      if (json) printJson(verdicts);
      else verdicts.forEach(printVerdict);
      if (verdicts.some(({ valid }) => !valid)) process.exitCode = EXIT_BAD_INPUT;
    });
}
