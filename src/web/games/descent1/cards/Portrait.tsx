import type { CSSProperties, ReactElement } from 'react';
import type { Figure } from '../../../../games/descent1/model/state';
import { Icon } from '../../../art/Icon';
import { emblemOf } from '../board/emblems';

export function Portrait({
  card,
  size,
  rank,
}: {
  card: string;
  size: number;
  rank?: 'normal' | 'master';
}): ReactElement {
  const { icon, hue } = emblemOf(card);
  return (
    <span className="portrait" data-rank={rank} style={{ '--hue': hue, fontSize: size } as CSSProperties}>
      <Icon name={icon} size="0.7em" />
    </span>
  );
}

/** A monster takes the colour of its token. */
export function FigurePortrait({ figure, size }: { figure: Figure; size: number }): ReactElement {
  const rank = figure.kind === 'monster' ? (figure.master ? 'master' : 'normal') : undefined;
  return <Portrait card={figure.card} size={size} rank={rank} />;
}
