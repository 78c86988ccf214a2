import type { CSSProperties, ReactElement } from 'react';
import { Icon } from '../art/Icon';
import type { IconName } from '../art/icon-names';

interface MeterProps {
  label: string;
  icon: IconName;
  colour: string;
  value: number;
  max: number;
}

export function Meter({ label, icon, colour, value, max }: MeterProps): ReactElement {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return (
    <span
      className="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      style={{ '--fill': colour } as CSSProperties}
    >
      <i style={{ width: `${share * 100}%` }} />
      <span>
        <Icon name={icon} size={11} />
        {value}/{max}
      </span>
    </span>
  );
}
