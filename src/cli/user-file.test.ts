import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { readUserFile } from './user-file';

const folder = mkdtempSync(join(tmpdir(), 'torchfall-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

function readBytes(bytes, limit) {
  writeFileSync(join(folder, 'file'), bytes);
  return readUserFile(join(folder, 'file'), limit);
}

const TEXT = 'name: Höhle 🔥\nsize: 2\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads %s', async (_, bytes) => {
  expect(await readBytes(bytes)).toBe(TEXT);
});

it('names what is wrong with a file', async () => {
  await expect(readUserFile(join(folder, 'missing'))).rejects.toThrow('There is no such file');
  await expect(readUserFile(folder)).rejects.toThrow('That is a folder');
  await expect(readBytes(Buffer.from('Höhle', 'latin1'))).rejects.toThrow('Save it again as UTF-8');
  await expect(readBytes(Buffer.alloc(8))).rejects.toThrow('not text');
  await expect(readBytes('x'.repeat(2 ** 20 + 1), 2 ** 20)).rejects.toThrow('larger than the limit of 1 MB');
  expect(await readBytes('x'.repeat(2 ** 20), 2 ** 20)).toHaveLength(2 ** 20);
});
