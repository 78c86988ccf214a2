import type { ReactElement } from 'react';
import { cardById, rulesText } from '../../../../games/descent1/text/cards';
import { must } from '../../../../kernel/lists';
import { type CardDressing, CardFrame } from './CardFrame';
import { useContent } from './content';
import { Explained } from './Explained';
import { ItemLine } from './ItemLine';
import { lookOf } from './looks';

const WORDY_LETTERS = 190;

/** An item, a skill, a feat or any other card that `content` holds. */
export function GameCard({ id, ...dressing }: CardDressing & { id: string }): ReactElement {
  const content = useContent();
  const card = must(cardById(content, id), `card ${id}`);
  const item = content.items[id];
  const lines = rulesText(content, card);
  return (
    <CardFrame
      name={card.name}
      origin={card.origin}
      wordy={lines.join('').length > WORDY_LETTERS}
      {...lookOf(id)}
      {...dressing}
    >
      {item && <ItemLine item={item} />}
      {lines.map((line, index) => (
        <p key={index}>
          <Explained text={line} except={card.name} />
        </p>
      ))}
    </CardFrame>
  );
}
