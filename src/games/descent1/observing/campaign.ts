import { pointOf } from '../../../grid/sketch';
import type { Observer } from '../../observer';
import type { CampaignContent } from '../campaign/library';
import { WHOLE_CAMPAIGN } from '../campaign/setup/sortie';
import { campaignOf, type Score, scoreOf } from '../campaign/table';
import type { DungeonEvent } from '../model/events';
import type { State } from '../model/state';
import { chartedSite } from './site';
import { notesOn, WORDS } from './watching';

export function campaignObserver(content: CampaignContent): Observer<State> {
  return {
    words: { ...WORDS, round: 'week' },
    watch(state, notebook) {
      const mapOf = (): string => campaignOf(state).fight?.level ?? '';
      const note = notesOn(content, state, notebook, { mapOf, pointOf });
      // The Final Battle spends conquest as wounds, so the score stands as it was when that began.
      const score = (): Score => campaignOf(state).final ?? scoreOf(state);
      return {
        see(happening) {
          const event = happening as DungeonEvent;
          if (event.type === 'fight' && !event.over) notebook.played(event.level);
          note(event);
        },
        scores: () => ({ ...score() }),
        margin() {
          const { heroes, overlord } = score();
          return { amount: Math.abs(heroes - overlord), text: `Conquest ended at ${heroes} to ${overlord}.` };
        },
      };
    },
    maps: ({ fight }, played) =>
      (fight === WHOLE_CAMPAIGN ? content.levelFiles : played).map((file) =>
        chartedSite(content, file, content.levelIn(file)),
      ),
  };
}
