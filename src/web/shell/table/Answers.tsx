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

interface AmountProps {
  decision: PickAmount;
  onAnswer: (amount: number) => void;
}

const MOST_AMOUNT_BUTTONS = 8;

/** A button for each amount if they are few, and otherwise a counter. */
export function AmountAnswer(props: AmountProps): ReactElement {
  return props.decision.max - props.decision.min < MOST_AMOUNT_BUTTONS ? (
    <Amounts {...props} />
  ) : (
    <Counter {...props} />
  );
}

function Amounts({ decision: { min, max, suggested }, onAnswer }: AmountProps): ReactElement {
  useKey('enter', () => onAnswer(suggested));
  return (
    <>
      {Array.from({ length: max - min + 1 }, (_, above) => min + above).map((amount) => (
        <OptionButton
          key={amount}
          option={{ key: `${amount}`, label: `${amount}`, action: undefined }}
          suggested={amount === suggested}
          onChoose={() => onAnswer(amount)}
        />
      ))}
    </>
  );
}

function Counter({ decision, onAnswer }: AmountProps): ReactElement {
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
