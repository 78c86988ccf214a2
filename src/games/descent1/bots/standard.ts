import type { Bot } from '../../scenario';
import type { Content } from '../model/cards';
import type { View } from '../model/state';

export const standardBot =
  (_: Content): Bot<View> =>
  (__, decision) =>
    decision.suggested;
