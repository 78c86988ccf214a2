import type { GameEvent } from '../../../kernel/rule-set';
import type { Spot } from '../geometry/point';

/** One die as it is shown. */
export interface ShownRoll {
  label: string;
  figure?: string;
  die: number;
  total: number;
}

export type Happening =
  | { type: 'note' | 'turn' | 'result' }
  | { type: 'rolled'; rolls: ShownRoll[] }
  | { type: 'activated' | 'appeared' | 'fell' | 'left'; figure: string }
  | { type: 'spared'; figure: string; how: 'missed' | 'unharmed' }
  | { type: 'moved'; figure: string; path: Spot[]; how: Motion }
  | { type: 'attack'; figure?: string; from?: Spot; target: string; kind: 'fight' | 'shot' | 'blast'; spell?: string }
  | { type: 'harmed' | 'healed'; figure: string; amount: number }
  | { type: 'cast'; figure: string; spell: string; worked: boolean; target?: string; at?: Spot }
  | { type: 'burst'; at: Spot; radius: number }
  | { type: 'treasure'; figure: string; deed: 'lifted' | 'dropped' | 'secured' };

/** `forced` is a push or the like, and `placed` a figure that is simply put somewhere else. */
export type Motion = 'walk' | 'jump' | 'forced' | 'placed';

export type TableEvent = GameEvent & Happening;
