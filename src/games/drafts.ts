import { keptAsTyped } from './kept-as-typed';
import type { KeptKind } from './scenario';

export const LONGEST_DRAFT = 150_000;

/** A scenario file that is still being written. It is kept exactly as it is, faults and all. */
export const keptDrafts: KeptKind = {
  id: 'draft',
  game: 'workshop',
  title: 'Drafts',
  tidy: keptAsTyped('draft', LONGEST_DRAFT, 'Shorten it.'),
};
