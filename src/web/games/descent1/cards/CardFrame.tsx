import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../../art/Icon';
import { classes } from '../../../ui/classes';
import { Origin } from '../../../ui/Origin';
import type { Look } from './looks';

export interface CardDressing {
  /** A word across its corner, such as "Exhausted". */
  stamp?: string | undefined;
  dimmed?: boolean;
  /** What can be done with it, under the card. */
  actions?: ReactNode;
}

interface CardFrameProps extends Look, CardDressing {
  name: string;
  origin?: string;
  /** It has enough text to want a wider frame, where there is room. */
  wordy?: boolean;
  /** Numbers to set over the picture. */
  corners?: ReactNode;
  children: ReactNode;
}

export function CardFrame(props: CardFrameProps): ReactElement {
  const { name, icon, suit, kind, origin, wordy, stamp, dimmed, actions, corners, children } = props;
  return (
    <article className={classes('card', dimmed && 'dimmed', wordy && 'wordy')} data-suit={suit} aria-label={name}>
      <div className="card-face">
        <h4>{name}</h4>
        <div className="card-art">
          <Icon name={icon} />
          {corners}
          {stamp && <span className="stamp">{stamp}</span>}
        </div>
        <div className="card-text">{children}</div>
        <footer>
          {kind}
          {origin && <Origin origin={origin} />}
        </footer>
      </div>
      {actions && <div className="card-actions">{actions}</div>}
    </article>
  );
}
