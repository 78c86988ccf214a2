import type { CSSProperties, ReactElement } from 'react';
import type { Figure } from '../../../../games/frostgrave/model/state';
import { Icon } from '../../../art/Icon';
import { lookOf } from '../board/looks';
import { profileIcon } from '../cards';

export function Portrait({ figure, size }: { figure: Pick<Figure, 'profile' | 'side'>; size: number }): ReactElement {
  const style = { '--face': lookOf(figure.side).face, fontSize: size } as CSSProperties;
  return (
    <span className="battle-portrait" style={style}>
      <Icon name={profileIcon(figure.profile)} size="0.76em" />
    </span>
  );
}

export function Sigil({ side }: { side: string | null }): ReactElement {
  const { sigil, bright } = lookOf(side);
  return (
    <svg className="battle-sigil" viewBox="-9 -9 18 18" width="14" height="14" aria-hidden>
      <path d={sigil} fill={bright} />
    </svg>
  );
}
