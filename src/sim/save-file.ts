import { gunzipSync, gzipSync } from 'node:zlib';
import { messageOf } from '../match/errors';
import { BadSave, type Save } from '../match/save';

/** Far more than any chunk holds, so that a damaged file cannot fill the memory. */
const LARGEST_CHUNK = 64 * 2 ** 20;

/** A save as a file has it: JSON, with every chunk of its history but the newest as gzip in base64. */
export function saveText(save: Save): string {
  const packed = save.history.slice(0, -1).map((chunk) => gzipSync(JSON.stringify(chunk)).toString('base64'));
  return JSON.stringify({ ...save, history: [...packed, ...save.history.slice(-1)] });
}

function unpack(chunk: unknown, index: number): unknown {
  if (typeof chunk !== 'string') return chunk;
  try {
    return JSON.parse(gunzipSync(Buffer.from(chunk, 'base64'), { maxOutputLength: LARGEST_CHUNK }).toString());
  } catch (error) {
    throw new BadSave(`The save is damaged at history.${index}: ${messageOf(error)}.`, ['history', index]);
  }
}

/** A file's JSON with its history unpacked, for `readSave`. Throws `BadSave`. */
export function withHistoryUnpacked(data: unknown): unknown {
  const history = (data as { history?: unknown } | null)?.history;
  return Array.isArray(history) ? { ...(data as object), history: history.map(unpack) } : data;
}
