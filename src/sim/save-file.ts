import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Scenario } from '../games/scenario';
import { nestsDeeper } from '../kernel/json';
import { must } from '../kernel/lists';
import { messageOf } from '../match/errors';
import { type Chunk, type ChunkSource, lastSequence, snapshotAt } from '../match/history';
import { BadSave, checkPlayable, type PackedSave, readSave, SAVE_FORMAT, type Save } from '../match/save';
import type { Scenarios } from '../match/scenarios';
import type { Place } from '../match/table';

/** Several times what a whole campaign comes to, so that a damaged file cannot fill the memory. */
const LARGEST_HISTORY_MB = 256;
/** The server reads a chunk at a time on its main thread, so each must be small too. */
const LARGEST_CHUNK_MB = 8;
const DEEPEST_NESTING = 200;

export class BrokenJson extends BadSave {
  constructor(readonly offset: number) {
    super('The save is not whole JSON. It may have been cut short: copy it again.');
  }
}

/** It is of the values, so a file that an editor has only laid out afresh still passes. */
const checksumOf = (content: object): string => createHash('sha256').update(JSON.stringify(content)).digest('hex');

export function packSave({ version, setup, history }: Save): PackedSave {
  const older = history.slice(0, -1).map((chunk) => ({ first: chunk.first, data: gzipSync(JSON.stringify(chunk)) }));
  return { version, setup, older, newest: must(history.at(-1), 'a history') };
}

/** A stored game's history, unpacked as it is asked for, and the place where it ends. */
export function historyIn({ older, newest }: PackedSave): [ChunkSource, Place] {
  const chunkAt: ChunkSource = (sequence) => {
    const packed = sequence < newest.first ? older.findLast(({ first }) => first <= sequence) : undefined;
    return Promise.resolve(packed ? (JSON.parse(gunzipSync(packed.data).toString()) as Chunk) : newest);
  };
  return [chunkAt, { sequence: lastSequence(newest) }];
}

/** A save as a file has it: JSON, with the older chunks in base64, and a checksum. */
export function saveText({ version, setup, older, newest }: PackedSave): string {
  const history = [...older.map(({ data }) => Buffer.from(data).toString('base64')), newest];
  const content = { format: SAVE_FORMAT, version, setup, ...snapshotAt(newest, lastSequence(newest)), history };
  return JSON.stringify({ ...content, checksum: checksumOf(content) });
}

function parsed(json: string): unknown {
  if (nestsDeeper(json, DEEPEST_NESTING)) throw new BadSave(`The save nests deeper than ${DEEPEST_NESTING} levels.`);
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new BrokenJson(Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? json.length));
  }
}

function withHistoryUnpacked(data: unknown): unknown {
  const history = (data as { history?: unknown } | null)?.history;
  let room = LARGEST_HISTORY_MB * 2 ** 20;
  const unpack = (chunk: unknown, index: number): unknown => {
    try {
      const maxOutputLength = Math.max(1, Math.min(room, LARGEST_CHUNK_MB * 2 ** 20));
      const json =
        typeof chunk === 'string'
          ? gunzipSync(Buffer.from(chunk, 'base64'), { maxOutputLength }).toString()
          : JSON.stringify(chunk);
      if (json.length > maxOutputLength) throw new RangeError();
      room -= json.length;
      return parsed(json);
    } catch (error) {
      const cause =
        error instanceof RangeError
          ? `it unpacks to over ${LARGEST_CHUNK_MB} MB, or all of it to over ${LARGEST_HISTORY_MB} MB`
          : messageOf(error);
      throw new BadSave(`The save is damaged at history.${index}: ${cause}.`, ['history', index]);
    }
  };
  return Array.isArray(history) ? { ...(data as object), history: history.map(unpack) } : data;
}

/** Reads a save file, and checks that it can be played. Throws `BadSave`, or `BadRequest` for its scenario. */
export async function readSaveText(scenarios: Scenarios, text: string): Promise<{ save: Save; scenario: Scenario }> {
  const data = parsed(text);
  const save = readSave(withHistoryUnpacked(data));
  const scenario = await scenarios.load(save.setup);
  checkPlayable(scenario, save);
  // Last, because every other fault says more.
  const { checksum, ...content } = data as Record<string, unknown>;
  if (checksum !== checksumOf(content))
    throw new BadSave('The save has been changed since it was written. Export the game again.', ['checksum']);
  return { save, scenario };
}
