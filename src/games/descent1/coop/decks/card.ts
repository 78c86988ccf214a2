import { idOf } from '../../../../kernel/words';
import type { Effect } from '../../script/effect';
import type { QuestCard } from '../library';

export function card(
  name: string,
  story: string,
  effects: readonly Effect[],
  more: Partial<QuestCard> = {},
): QuestCard {
  return { id: idOf(name).replace(/[^a-z-]/g, ''), name, origin: 'house', story, do: effects, ...more };
}
