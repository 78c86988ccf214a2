import type { Scenario, Setting } from '../../scenario';
import type { DungeonEvent } from '../model/events';
import type { State } from '../model/state';
import { randomSwitches } from '../party/coverage';
import type { CampaignContent } from './library';
import { sortiesOf, WHOLE_CAMPAIGN } from './setup/sortie';
import { campaignOf } from './table';

/** A whole campaign takes about as long as this many single fights, so the soak spends half of its time on each. */
const FIGHTS_FOR_A_CAMPAIGN = 30;
/** Enough to reach every map. */
const SOAK_GAMES = 600;

/** It does nothing indoors, so no other mode can show it. It counts once a monster swoops or lands. */
const SOAR = 'soar';

/** A map, an incident or a lieutenant counts once a fight with it has ended. */
export function campaignCoverage(content: CampaignContent, settings: readonly Setting[]): Scenario<State>['coverage'] {
  const { levelFiles, realm } = content;
  return {
    all: () => [...levelFiles, ...Object.keys(realm.incidents), ...Object.keys(realm.lieutenants), SOAR],
    seen(state, events) {
      const { fight } = campaignOf(state);
      const ended = (events as readonly DungeonEvent[]).flatMap((event) => {
        if (event.type === 'fight') return event.over ? [event.level, event.against ?? ''] : [];
        if (event.type === 'used') return event.card === SOAR ? SOAR : [];
        return event.type === 'card' && event.deck === 'incident' && !realm.incidents[event.card]?.leader
          ? event.card
          : [];
      });
      return state.outcome && fight ? [...ended, fight.level, fight.incident ?? fight.lieutenant ?? ''] : ended;
    },
    soakGames: SOAK_GAMES,
    configs: (random) => ({
      ...randomSwitches(settings, random),
      fight: random.below(FIGHTS_FOR_A_CAMPAIGN) > 0 ? random.pick(sortiesOf(content, levelFiles)) : WHOLE_CAMPAIGN,
      short: random.below(3) > 0,
      start: random.pick(['copper', 'copper', 'silver']),
    }),
  };
}
