import { keptAsTyped } from '../kept-as-typed';
import type { KeptKind } from '../scenario';

export const LONGEST_PACK = 900_000;
export const MOST_DOCUMENTS = 500;

/** A pack, as one YAML stream. It is checked as a game takes it, since it may name the cards of another. */
export const keptPacks: KeptKind = {
  id: 'pack',
  game: 'workshop',
  title: 'Packs',
  tidy: keptAsTyped('pack', LONGEST_PACK, 'Split it into several.'),
};
