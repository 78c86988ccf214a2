/** Node and every browser have it, but the types of portable code do not. */
declare const TextDecoder: new (encoding: string, options: { fatal: true }) => { decode(bytes: Uint8Array): string };

/** By its byte-order mark or, as YAML has it, by where the zero byte of a first ASCII character falls. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

export const NOT_TEXT = 'The file is not text in UTF-8 or UTF-16. Save it again as UTF-8.';

/** A file's text without its byte-order mark, or nothing if it is not text. */
export function textIn(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
