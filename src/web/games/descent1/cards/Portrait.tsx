import type { CSSProperties, ReactElement } from 'react';
import { Icon } from '../../../art/Icon';
import { emblemOf } from '../board/emblems';

export function Portrait({ card, size }: { card: string; size: number }): ReactElement {
  const { icon, hue } = emblemOf(card);
  return (
    <span className="portrait" style={{ '--hue': hue, fontSize: size } as CSSProperties}>
      <Icon name={icon} size="0.7em" />
    </span>
  );
}
