import './cards.css';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { classes } from '../../../ui/classes';
import { Origin } from '../../../ui/Origin';

export interface Dressing {
  /** A word across its picture, such as "Known". */
  stamp?: string | undefined;
  dimmed?: boolean;
  /** What can be done with it, under the card. */
  actions?: ReactNode;
}

interface FrameProps extends Dressing {
  name: string;
  icon: IconName;
  /** Picks its colour: a school, or a kind of card. */
  suit: string;
  kind: string;
  origin: string;
  /** A number to set beside the picture. */
  seal?: ReactNode;
  lines: readonly string[];
  /** Set above the lines. */
  children?: ReactNode;
}

export function Frame(props: FrameProps): ReactElement {
  const { name, icon, suit, kind, origin, seal, lines, stamp, dimmed, actions, children } = props;
  return (
    <article className={classes('frost-card', dimmed && 'dimmed')} data-hue={suit} aria-label={name}>
      <div className="frost-face">
        <h4>{name}</h4>
        <div className="frost-art">
          <Icon name={icon} />
          {seal}
          {stamp && <span className="frost-stamp">{stamp}</span>}
        </div>
        <div className="frost-text">
          {children}
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <footer>
          {kind}
          <Origin origin={origin} />
        </footer>
      </div>
      {actions && <div className="frost-actions">{actions}</div>}
    </article>
  );
}
