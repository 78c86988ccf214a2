import { describe, expect, it } from 'vitest';
import { readPickedFile } from './files';

const TEXT = '{"name": "Zoë’s"}';
const read = (bytes) => readPickedFile(new Blob([bytes]), 100);

describe('a picked file', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ])('is read in %s', async (_, bytes) => {
    expect(await read(bytes)).toBe(TEXT);
  });

  it.each([
    ['is empty', Buffer.from('')],
    ['longer than the limit', Buffer.alloc(401, 'a')],
    ['not text in UTF-8', Buffer.from('Zoë', 'latin1')],
  ])('is refused with “%s”', async (cause, bytes) => {
    await expect(read(bytes)).rejects.toThrow(cause);
  });
});
