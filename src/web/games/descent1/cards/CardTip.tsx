import type { ReactElement } from 'react';
import type { Card } from '../../../../games/descent1/model/cards';
import { rulesText } from '../../../../games/descent1/text/cards';
import { useContent } from './content';
import { keywordsIn, Meaning } from './Explained';
import { ItemLine } from './ItemLine';

/** A card's rules for a tip. Nothing in a tip can be hovered, so its keywords are spelled out below. */
export function CardTip({ card }: { card: Card }): ReactElement {
  const content = useContent();
  const lines = rulesText(content, card);
  const item = content.items[card.id];
  return (
    <div className="card-tip">
      <strong>{card.name}</strong> <span className="origin">{card.origin}</span>
      {item && <ItemLine item={item} />}
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <div className="faint">
        {keywordsIn(lines).map((keyword) => keyword !== card.name && <Meaning key={keyword} keyword={keyword} />)}
      </div>
    </div>
  );
}
