import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import type { Cursors } from '../match/log';

const BLOCK_BYTES = 16;

/** One block of AES: the entry's number, its steps counted from 1, and then zeros by which a forgery is known. */
export function cursorsFor(secret: string): Cursors {
  const key = createHash('sha256').update(secret).digest();
  return {
    seal({ sequence, steps = -1 }) {
      const block = Buffer.alloc(BLOCK_BYTES);
      block.writeUInt32BE(sequence);
      block.writeUInt32BE(steps + 1, 4);
      return createCipheriv('aes-256-ecb', key, null).setAutoPadding(false).update(block).toString('hex');
    },
    open(cursor) {
      if (!/^[\da-f]{32}$/.test(cursor)) return undefined;
      const block = createDecipheriv('aes-256-ecb', key, null).setAutoPadding(false).update(cursor, 'hex');
      if (block.subarray(8).some((byte) => byte !== 0)) return undefined;
      const steps = block.readUInt32BE(4) - 1;
      return { sequence: block.readUInt32BE(), ...(steps >= 0 && { steps }) };
    },
  };
}
