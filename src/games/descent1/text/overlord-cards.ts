import { capitalised, plural } from '../../../kernel/words';
import type { OverlordCard } from '../model/overlord';

/** Its kind, its cost and its value, in a sentence. */
export function describePrice({ kind, cost, value }: OverlordCard): string {
  return `${capitalised(kind)}. ${cost === null ? 'No cost' : `It costs ${cost} threat`}, and gives ${value} if discarded.`;
}

export function describeCopies({ basic, expansion, treachery }: OverlordCard): string {
  const parts = [
    basic && `${basic} in the basic deck`,
    expansion && `${expansion} among the other expansions' basic cards`,
    treachery && `${plural(treachery.copies, 'copy', 'copies')} for ${treachery.cost} ${treachery.colour} treachery`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}
