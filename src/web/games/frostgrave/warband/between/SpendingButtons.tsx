import type { ReactElement } from 'react';
import { DONE } from '../../../../../games/frostgrave/campaign/aftermath/spending';
import { useSession } from '../../../../shell/session/context';
import { Button } from '../../../../ui/Button';
import { Price } from '../workshop/Deal';
import { type Desk, keyed } from '../workshop/desk';
import { type Asked, followAdvice } from './asking';

interface SpendingButtonsProps {
  desk: Desk;
  decision: Asked;
  busy: boolean;
  onAnswer: (key: string) => void;
}

export function SpendingButtons({ desk, decision, busy, onAnswer }: SpendingButtonsProps): ReactElement {
  const session = useSession();
  const advice = keyed(desk, decision.suggested);
  return (
    <>
      {advice && (
        <>
          <span className="faint">Suggested:</span>
          <Button tone="primary" className="advice" data-suggested onClick={() => onAnswer(advice.key)}>
            {advice.label} <Price price={advice.price} />
          </Button>
          <Button
            tip="Take every suggestion, which includes selling what nobody uses. Undo takes them back, one at a time."
            onClick={() => busy || void followAdvice(session, decision)}
          >
            Spend for me
          </Button>
        </>
      )}
      <Button
        tone={advice ? 'plain' : 'primary'}
        data-suggested={advice ? undefined : true}
        tip="Unspent levels and gold are kept."
        onClick={() => onAnswer(DONE)}
      >
        Done
      </Button>
    </>
  );
}
