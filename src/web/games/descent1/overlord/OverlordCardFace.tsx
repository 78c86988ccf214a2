import './overlord.css';
import type { ReactElement } from 'react';
import type { OverlordCard } from '../../../../games/descent1/model/overlord';
import { describePrice } from '../../../../games/descent1/text/overlord-cards';
import { Icon } from '../../../art/Icon';
import { type CardDressing, CardFrame } from '../cards/CardFrame';
import { Explained, keywordsIn, Meaning } from '../cards/Explained';
import { overlordLookOf } from './looks';

interface OverlordCardProps extends CardDressing {
  card: OverlordCard;
  /** What it costs now, if that is not what is printed. */
  price?: number | undefined;
}

export function OverlordCardFace({ card, price, ...dressing }: OverlordCardProps): ReactElement {
  const cost = price ?? card.cost;
  const corners = (
    <>
      {cost !== null && (
        <span className="card-cost" role="img" aria-label={`Costs ${cost} threat`}>
          {cost}
        </span>
      )}
      <span className="card-value" role="img" aria-label={`Gives ${card.value} threat if discarded`}>
        <Icon name="card-burn" />+{card.value}
      </span>
    </>
  );
  return (
    <CardFrame name={card.name} origin={card.origin} corners={corners} {...overlordLookOf(card)} {...dressing}>
      <p>
        <Explained text={card.text} except={card.name} />
      </p>
    </CardFrame>
  );
}

export function OverlordCardTip({ card }: { card: OverlordCard }): ReactElement {
  return (
    <div className="card-tip">
      <strong>{card.name}</strong> <span className="origin">{card.origin}</span>
      <p>{card.text}</p>
      <div className="faint">
        <p>{describePrice(card)}</p>
        {keywordsIn([card.text]).map((keyword) => keyword !== card.name && <Meaning key={keyword} keyword={keyword} />)}
      </div>
    </div>
  );
}
