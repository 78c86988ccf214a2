import { type ReactElement, useState } from 'react';
import type { Barred, Option, PickAmount } from '../../../kernel/decision';
import { Button, type ButtonProps } from '../../ui/Button';
import { useKey } from '../../ui/use-key';

interface OptionButtonProps extends ButtonProps {
  option: Option | Barred;
  suggested?: boolean;
  onChoose: (key: string) => void;
}

/** One option as a button: lit if it is suggested, dimmed with its reason if it is barred. */
export function OptionButton({ option, suggested, onChoose, children, ...rest }: OptionButtonProps): ReactElement {
  return (
    <Button
      tone={suggested ? 'primary' : 'plain'}
      barred={'reason' in option ? option.reason : undefined}
      data-suggested={suggested || undefined}
      onClick={() => onChoose(option.key)}
      {...rest}
    >
      {children ?? option.label}
      {suggested && <kbd aria-hidden>↵</kbd>}
    </Button>
  );
}

export function AmountAnswer(props: { decision: PickAmount; onAnswer: (amount: number) => void }): ReactElement {
  const { decision, onAnswer } = props;
  const [amount, setAmount] = useState(decision.suggested);
  useKey('enter', () => onAnswer(amount));
  return (
    <>
      <Button
        aria-label="Less"
        barred={amount <= decision.min ? `The least is ${decision.min}.` : undefined}
        onClick={() => setAmount(amount - 1)}
      >
        −
      </Button>
      <output className="amount">{amount}</output>
      <Button
        aria-label="More"
        barred={amount >= decision.max ? `The most is ${decision.max}.` : undefined}
        onClick={() => setAmount(amount + 1)}
      >
        +
      </Button>
      <Button tone="primary" data-suggested onClick={() => onAnswer(amount)}>
        Confirm <kbd aria-hidden>↵</kbd>
      </Button>
    </>
  );
}
