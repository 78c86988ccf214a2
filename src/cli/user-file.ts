import { createReadStream } from 'node:fs';
import { messageOf } from '../match/errors';
import { NOT_TEXT, textIn } from '../script/encoding';

const MEGABYTE = 1024 * 1024;
/** The save of a long game is a few megabytes. */
export const FILE_BYTES = 64 * MEGABYTE;

/** The message reads well after the file's name. */
export class UnreadableFile extends Error {}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file. Check the name and the folder.',
  ENOTDIR: 'Part of that path is a file, not a folder.',
  EEXIST: 'That is a file, not a folder.',
  EISDIR: 'That is a folder. Name a file inside it.',
  EACCES: 'There is no permission to use it.',
  EPERM: 'There is no permission to use it.',
  EROFS: 'It is on a read-only disk.',
  ENOSPC: 'The disk is full.',
};

export function fileFault(error: unknown): string {
  return FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

/** Every file that a user names is read here. The text has no byte-order mark, and its lines end in `\n`. */
export async function readUserFile(path: string, limit = FILE_BYTES): Promise<string> {
  const parts: Buffer[] = [];
  try {
    // Reading stops just past the limit, so a pipe with no end is refused too.
    for await (const part of createReadStream(path, { end: limit })) parts.push(part as Buffer);
  } catch (cause) {
    throw new UnreadableFile(fileFault(cause), { cause });
  }
  const bytes = Buffer.concat(parts);
  if (bytes.length > limit) throw new UnreadableFile(`The file is larger than the limit of ${limit / MEGABYTE} MB.`);
  const text = textIn(bytes);
  if (text === undefined) throw new UnreadableFile(NOT_TEXT);
  return text.replace(/\r\n?/g, '\n');
}
