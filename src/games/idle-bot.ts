import type { Bot } from './scenario';

/** Passes whenever it may: a yardstick. `passes` are the keys with which a rule set declines. */
export const passingBot =
  (...passes: string[]): Bot =>
  (_view, decision) =>
    (decision.kind === 'one' ? decision.options.find(({ key }) => passes.includes(key))?.key : undefined) ??
    decision.suggested;
