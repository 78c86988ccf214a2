import type { ReactElement } from 'react';
import type { ItemCard } from '../../../../games/descent1/model/cards';
import { capitalised, plural } from '../../../../kernel/words';
import { DicePool } from '../dice/Die';

/** What an item's rules text leaves out: its type of attack, its traits, the hands it takes and its dice. */
export function ItemLine({ item: { weapon, traits = [], hands } }: { item: ItemCard }): ReactElement | null {
  const words = [...(weapon ? [weapon.type] : []), ...traits, ...(hands ? [plural(hands, 'hand')] : [])];
  if (words.length === 0) return null;
  return (
    <p className="item-line">
      {capitalised(words.join(', '))}
      {weapon && <DicePool dice={weapon.dice} />}
    </p>
  );
}
