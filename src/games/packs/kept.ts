import { BadRequest, type KeptKind } from '../scenario';

export const LONGEST_PACK = 900_000;
export const MOST_DOCUMENTS = 500;

/** A pack, as one YAML stream. It is checked as a game takes it, since it may name the cards of another. */
export const keptPacks: KeptKind = {
  id: 'pack',
  game: 'workshop',
  title: 'Packs',
  tidy(text) {
    if (text.length > LONGEST_PACK)
      return Promise.reject(new BadRequest(`A pack is at most ${LONGEST_PACK} characters. Split it into several.`));
    // The database would cut the text off there.
    if (text.includes('\0')) return Promise.reject(new BadRequest('A pack cannot hold a NUL character. Remove it.'));
    return Promise.resolve(text);
  },
};
