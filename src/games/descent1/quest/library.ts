import { must } from '../../../kernel/lists';
import type { CoopContent } from '../coop/library';
import type { Scene } from '../rules/scene';
import type { Quest } from './file/quest';

/** Descent Quest's library comes along, for play with no overlord. */
export interface QuestContent extends CoopContent {
  quest: Quest;
}

export function questOf({ content }: Scene): Quest {
  return must((content as Partial<QuestContent>).quest, 'a quest');
}
