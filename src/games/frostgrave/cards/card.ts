import { idOf } from '../../../kernel/words';
import type { Card, Origin } from '../model/cards';
import type { Stats } from '../model/warband';

export const named = (name: string, origin: Origin = 'printed'): Card => ({ id: idOf(name), name, origin });

/** Move, Fight, Shoot, Armour, Will and Health. */
export type StatLine = readonly [number, number, number, number, number, number];

export function statLine([move, fight, shoot, armour, will, health]: StatLine): Stats {
  return { move, fight, shoot, armour, will, health };
}
