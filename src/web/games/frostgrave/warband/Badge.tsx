import './warband.css';
import type { ReactElement } from 'react';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';

/** A round emblem, in the colour of a school or a kind of card. */
export function Badge({ icon, hue, size = 40 }: { icon: IconName; hue: string; size?: number }): ReactElement {
  return (
    <span className="band-badge" data-hue={hue} style={{ fontSize: size }}>
      <Icon name={icon} size="0.66em" />
    </span>
  );
}
