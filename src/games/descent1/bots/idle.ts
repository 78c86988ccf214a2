import type { Bot } from '../../scenario';
import type { View } from '../model/state';

/** Passes whenever it may: a yardstick. */
export const idleBot: Bot<View> = (_, decision) =>
  (decision.kind === 'one' ? decision.options.find(({ key }) => key === 'end' || key === 'pass')?.key : undefined) ??
  decision.suggested;
