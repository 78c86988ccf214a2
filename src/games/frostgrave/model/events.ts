import type { Seat } from '../../../kernel/decision';
import type { GameEvent } from '../../../kernel/rule-set';
import type { Spot } from '../geometry/point';
import type { Harm, Roll } from './hooks';

/** One die as it is shown. */
export interface ShownRoll {
  label: string;
  purpose: Roll['purpose'];
  figure?: string;
  die: number;
  total: number;
}

/** The figure that did some harm, if one did, and how. */
export interface Blame {
  by?: string | undefined;
  cause?: Harm['cause'] | undefined;
}

export type Happening =
  | { type: 'note' | 'turn' | 'result' }
  | { type: 'rolled'; rolls: ShownRoll[] }
  | { type: 'activated' | 'appeared' | 'left'; figure: string }
  /** The figure is off the table already, so this says where it stood and whose it was. */
  | ({ type: 'fell'; figure: string; at: Spot; band: Seat | null } & Blame)
  | { type: 'spared'; figure: string; how: 'missed' | 'unharmed' }
  | { type: 'moved'; figure: string; path: Spot[]; how: Motion }
  | { type: 'attack'; figure?: string; from?: Spot; target: string; kind: 'fight' | 'shot' | 'blast'; spell?: string }
  | ({ type: 'harmed'; figure: string; amount: number } & Blame)
  | { type: 'healed'; figure: string; amount: number }
  | { type: 'cast'; figure: string; spell: string; worked: boolean; target?: string; at?: Spot }
  | { type: 'burst'; at: Spot; radius: number }
  | { type: 'treasure'; figure: string; deed: 'lifted' | 'dropped' | 'secured' };

/** `forced` is a push or the like, and `placed` a figure that is simply put somewhere else. */
export type Motion = 'walk' | 'jump' | 'forced' | 'placed';

export type TableEvent = GameEvent & Happening;
