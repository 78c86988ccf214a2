import type { Face } from '../../../../games/descent1/model/cards';
import { plural } from '../../../../kernel/words';

export function faceInWords({ miss, range, damage, surges, enhancement }: Face): string {
  const parts = [
    miss && 'a miss',
    range && `${range} range`,
    damage && `${damage} damage`,
    surges && plural(surges, 'surge'),
    enhancement && plural(enhancement, 'enhancement'),
  ];
  return parts.filter(Boolean).join(', ') || 'blank';
}
