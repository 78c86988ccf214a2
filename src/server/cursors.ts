import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import type { Cursors } from '../match/log';

const BLOCK_BYTES = 16;

/** One block of AES: the number, and then zeros by which a forgery is known. */
export function cursorsFor(secret: string): Cursors {
  const key = createHash('sha256').update(secret).digest();
  return {
    seal(sequence) {
      const block = Buffer.alloc(BLOCK_BYTES);
      block.writeUInt32BE(sequence);
      return createCipheriv('aes-256-ecb', key, null).setAutoPadding(false).update(block).toString('hex');
    },
    open(cursor) {
      if (!/^[\da-f]{32}$/.test(cursor)) return undefined;
      const block = createDecipheriv('aes-256-ecb', key, null).setAutoPadding(false).update(cursor, 'hex');
      return block.subarray(4).every((byte) => byte === 0) ? block.readUInt32BE() : undefined;
    },
  };
}
