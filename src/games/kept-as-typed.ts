import { BadRequest, type KeptKind } from './scenario';

/** The `tidy` of a document that is stored exactly as it was typed. `cure` says what to do with one that is too long. */
export function keptAsTyped(noun: string, longest: number, cure: string): KeptKind['tidy'] {
  return (text) => {
    if (text.length > longest)
      return Promise.reject(new BadRequest(`A ${noun} is at most ${longest} characters. ${cure}`));
    // The database would cut the text off there.
    if (text.includes('\0')) return Promise.reject(new BadRequest(`A ${noun} cannot hold a NUL character. Remove it.`));
    return Promise.resolve(text);
  };
}
