import type { z } from 'zod';
import type { Scenario } from '../games/scenario';
import type { Config } from '../kernel/rule-set';
import { messageOf } from './errors';
import { type Chunk, lastSequence, type Snapshot, snapshotAt } from './history';
import type { Ledger } from './ledger';
import { MIGRATIONS } from './migrations';
import { diff } from './patch';
import { reopen } from './reopen';
import { saveSchema } from './save-schema';
import { checkHolder } from './setup';

/** What a game was started with. It never changes. */
export interface Setup {
  scenario: string;
  config: Config;
  seed: number;
  /** A copy of the scenario in play, so that later edits cannot break the game. */
  files: Readonly<Record<string, string>>;
}

export const SAVE_FORMAT = 'torchfall-save';

/** A whole match as plain JSON. Its `table` has the holders and the standing orders. */
export interface Save extends Snapshot {
  format: typeof SAVE_FORMAT;
  version: number;
  setup: Setup;
  history: Chunk[];
}

/** A save as it is stored and sent: every chunk of its history but the newest is JSON in gzip. */
export interface PackedSave {
  version: number;
  setup: Setup;
  older: { first: number; data: Uint8Array }[];
  newest: Chunk;
}

export const SAVE_VERSION = MIGRATIONS.length + 1;

/** A save that cannot be used. */
export class BadSave extends Error {
  constructor(
    message: string,
    /** The keys that lead to the faulty part. */
    readonly path: readonly PropertyKey[] = [],
  ) {
    super(message);
  }
}

/** `earlier` is every chunk before the ledger's own. */
export function saveOf(setup: Setup, ledger: Ledger, earlier: readonly Chunk[] = []): Save {
  return { format: SAVE_FORMAT, version: SAVE_VERSION, setup, ...ledger.snapshot, history: [...earlier, ledger.chunk] };
}

export function checkVersion(version: unknown, latest = SAVE_VERSION): asserts version is number {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new BadSave('The save has no valid version.', ['version']);
  if (version > latest)
    throw new BadSave(`The save is version ${version}, and this Torchfall reads up to ${latest}. Update Torchfall.`, [
      'version',
    ]);
}

/** Reads one part of a save, or names its first fault. */
export function parsePart<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  throw new BadSave(`The save is damaged${path.length > 0 ? ` at ${path.join('.')}` : ''}: ${message}.`, path);
}

export function looksLikeSave(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && 'format' in data && data.format === SAVE_FORMAT;
}

/** Brings a save of any released version up to date, and checks that its parts agree. Throws `BadSave`. */
export function readSave(data: unknown, migrations = MIGRATIONS): Save {
  if (!looksLikeSave(data)) throw new BadSave(`This is not a save: it lacks "format": "${SAVE_FORMAT}".`);
  const latest = migrations.length + 1;
  checkVersion(data.version, latest);
  try {
    const current = migrations.slice(data.version - 1).reduce((save, migrate) => migrate(save), data);
    const save: Save = { format: SAVE_FORMAT, version: latest, ...parsePart(saveSchema, current) };
    checkHistory(save);
    return save;
  } catch (error) {
    throw error instanceof BadSave ? error : new BadSave(`The save is damaged: ${messageOf(error)}.`);
  }
}

function checkHistory({ history, position, table }: Save): void {
  let first = 0;
  for (const [index, chunk] of history.entries()) {
    const following = history[index + 1]?.keyframe ?? { position, table };
    const isHollow = chunk.entries.length === 0 && (index === 0 || index < history.length - 1);
    if (isHollow || chunk.first !== first || diff(snapshotAt(chunk, lastSequence(chunk)), following))
      throw new BadSave('The save is damaged: its history does not lead to its position.', ['history', index]);
    first = lastSequence(chunk) + 1;
  }
}

/** Checks a save against its scenario's rules. Throws `BadSave`. */
export function checkPlayable(scenario: Scenario, { position, table }: Save): void {
  try {
    for (const holder of Object.values(table.holders)) checkHolder(scenario, holder);
    scenario.rules.check(position.checkpoint);
    const { state } = reopen(scenario.rules, position);
    const seats = scenario.rules.seats(state).map(({ id }) => id);
    scenario.rules.view(state, seats);
  } catch (error) {
    throw new BadSave(`The saved game cannot be played: ${messageOf(error)}`, ['position']);
  }
}
