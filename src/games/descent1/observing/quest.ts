import { pointOf } from '../../../grid/sketch';
import type { Observer } from '../../observer';
import type { State } from '../model/state';
import type { QuestContent } from '../quest/library';
import { chartedSite } from './site';
import { dungeonWatcher, notesOn, WORDS } from './watching';

export function questObserver(content: QuestContent): Observer<State> {
  const { quest } = content;
  return {
    words: WORDS,
    watch(state, notebook) {
      notebook.played(quest.id);
      return dungeonWatcher(state, notesOn(content, state, notebook, { mapOf: () => quest.id, pointOf }));
    },
    maps: () => [chartedSite(content, quest.id, quest)],
  };
}
