import type { ReactElement } from 'react';
import type { Dealing } from '../../../../../games/frostgrave/campaign/dealings';
import { Button, type ButtonProps } from '../../../../ui/Button';
import { useDesk } from './desk';

export function Price({ price }: { price: number }): ReactElement | null {
  return price === 0 ? null : <span className="band-price">{price < 0 ? `+${-price}` : price}gc</span>;
}

/** The button for one dealing, with its price. It is read aloud by the dealing's whole label. */
export function Deal({
  dealing,
  children,
  ...rest
}: ButtonProps & { dealing: Dealing | undefined }): ReactElement | null {
  const { deal, advised } = useDesk();
  if (!dealing) return null;
  return (
    <Button
      tone={dealing.key === advised ? 'primary' : 'plain'}
      aria-label={dealing.label}
      barred={dealing.barred}
      onClick={() => deal(dealing)}
      {...rest}
    >
      {children}
      <Price price={dealing.price} />
    </Button>
  );
}
