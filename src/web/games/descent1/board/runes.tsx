import type { ReactElement } from 'react';
import type { Rune } from '../../../../games/descent1/model/keywords';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';

/** A key and its doors share a sign as well as a colour. */
export const RUNE_LOOKS: Record<Rune, { colour: string; deep: string; icon: IconName }> = {
  red: { colour: '#ff7663', deep: '#7c1712', icon: 'flame' },
  blue: { colour: '#7dbcff', deep: '#173f86', icon: 'drop' },
  yellow: { colour: '#ffe066', deep: '#7d6208', icon: 'sun' },
};

export function RuneSeal({ rune, radius }: { rune: Rune; radius: number }): ReactElement {
  const { colour, deep, icon } = RUNE_LOOKS[rune];
  const size = radius * 1.45;
  return (
    <>
      <circle r={radius + 2} fill="#000b" />
      <circle r={radius} fill={deep} stroke={colour} strokeWidth="2.2" />
      <Icon name={icon} size={size} x={-size / 2} y={-size / 2} fill="#fff" />
    </>
  );
}
