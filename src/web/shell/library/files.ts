import { NOT_TEXT, textIn } from '../../../script/encoding';

/** Characters take at most this many bytes each, in UTF-8 or UTF-16. */
const WIDEST_CHARACTER = 4;

/** The text of a file that the user has picked. `longest` is in characters. */
export async function readPickedFile(file: Blob, longest: number): Promise<string> {
  if (file.size === 0) throw new Error('The file is empty.');
  if (file.size > longest * WIDEST_CHARACTER)
    throw new Error(`The file is longer than the limit of ${longest} characters.`);
  const text = textIn(new Uint8Array(await file.arrayBuffer()));
  if (text === undefined) throw new Error(NOT_TEXT);
  return text;
}

/** Hands a text to the browser's downloads. */
export function download(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
