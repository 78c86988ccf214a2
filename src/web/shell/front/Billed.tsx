import type { CSSProperties, ReactElement } from 'react';
import type { Billing } from '../../../games/scenario';
import { Icon } from '../../art/Icon';
import type { IconName } from '../../art/icon-names';

export function Emblem({ billing }: { billing: Billing | undefined }): ReactElement {
  return (
    <div className="emblem" style={{ '--hue': billing?.hue ?? 35 } as CSSProperties}>
      <Icon name={(billing?.emblem ?? 'torch') as IconName} />
    </div>
  );
}

/** How many play, and for how long. */
export function Facts({ billing }: { billing: Billing | undefined }): ReactElement | null {
  if (!billing) return null;
  return (
    <p className="facts">
      <span>
        <Icon name="three-friends" /> {billing.players > 1 ? `1–${billing.players} players` : '1 player'}
      </span>
      <span>
        <Icon name="hourglass" /> {billing.time}
      </span>
    </p>
  );
}
