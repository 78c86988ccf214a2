import { BadRequest, type KeptKind } from './scenario';

export const LONGEST_DRAFT = 150_000;

/** A scenario file that is still being written. It is kept exactly as it is, faults and all. */
export const keptDrafts: KeptKind = {
  id: 'draft',
  game: 'workshop',
  title: 'Drafts',
  tidy(text) {
    if (text.length > LONGEST_DRAFT)
      return Promise.reject(new BadRequest(`A draft is at most ${LONGEST_DRAFT} characters. Shorten it.`));
    // The database would cut the text off there.
    if (text.includes('\0')) return Promise.reject(new BadRequest('A draft cannot hold a NUL character. Remove it.'));
    return Promise.resolve(text);
  },
};
