import type { ReactElement } from 'react';
import type { PickAmount } from '../../../../kernel/decision';
import { AmountAnswer } from '../../../shell/table/Answers';
import { Button } from '../../../ui/Button';

interface EmpoweringProps {
  decision: PickAmount;
  onAnswer: (amount: number) => void;
}

/** Any amount, with the two that are nearly always wanted a click away: just enough, and none. */
export function Empowering({ decision, onAnswer }: EmpoweringProps): ReactElement {
  const { enough, suggested } = decision;
  return (
    <>
      <AmountAnswer decision={decision} onAnswer={onAnswer} />
      {enough !== undefined && enough !== suggested && (
        <Button onClick={() => onAnswer(enough)}>Add the {enough} that it needs</Button>
      )}
      {suggested > 0 && <Button onClick={() => onAnswer(0)}>Add none</Button>}
    </>
  );
}
