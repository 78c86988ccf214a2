import type { Answer, Decision } from '../kernel/decision';

/** Passes whenever it may: a yardstick. `passes` are the keys with which a rule set declines. */
export const passingBot =
  (...passes: string[]) =>
  (_view: unknown, decision: Decision): Answer =>
    (decision.kind === 'one' ? decision.options.find(({ key }) => passes.includes(key))?.key : undefined) ??
    decision.suggested;
