import type { Action, Choice } from '../../../../games/descent2/model/action';
import type { Barred } from '../../../../kernel/decision';
import type { OpenDecision } from '../../../../match/protocol';

export type Asked = OpenDecision<Action>;

/** What the board is taking clicks for: a deed's id, or one of these. With none, it takes all that is ordinary. */
export const WALKING = 'mode:walk';
export const STRAINING = 'mode:strain';

export const optionsOf = (decision: Asked | undefined): readonly Choice[] =>
  decision && decision.kind !== 'amount' ? decision.options : [];

export const barredIn = (decision: Asked | undefined): readonly Barred<Action>[] =>
  (decision?.kind === 'one' && decision.barred) || [];

/** A reaction names its holder, but is not aimed at it. */
export function isAimed({ action: { type, figure, pose, cell, token, door } }: Choice): boolean {
  const isTargeted = type === 'go' || type === 'deed' || type === 'pick';
  return isTargeted && (figure ?? pose ?? cell ?? token ?? door) !== undefined;
}

export const isPlainAttack = ({ action: { deed } }: Choice): boolean => deed === 'attack' || deed === 'bonus-attack';

export function aimedIn(options: readonly Choice[], mode: string | undefined): Choice[] {
  return options.filter(isAimed).filter(({ key, action: { type, deed, card, acts } }) => {
    if (mode === STRAINING) return type === 'go' && !acts;
    if (type === 'go') return (mode === undefined || mode === WALKING) && key.startsWith('go:');
    return mode === undefined ? type === 'pick' || (card === undefined && deed !== 'trade') : deed === mode;
  });
}

/** One deed's options, in the order that the rules list them. */
export function deedsAmong(options: readonly Choice[]): [deed: string, choices: Choice[]][] {
  const groups = new Map<string, Choice[]>();
  for (const option of options) {
    const { deed } = option.action;
    if (deed !== undefined) groups.set(deed, [...(groups.get(deed) ?? []), option]);
  }
  return [...groups];
}

export function priceOf({ acts, fatigue = 0 }: Action): string {
  return [acts && 'an action', fatigue > 0 && `${fatigue} fatigue`].filter(Boolean).join(' and ');
}
