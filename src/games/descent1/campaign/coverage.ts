import type { Scenario, Setting } from '../../scenario';
import type { DungeonEvent } from '../model/events';
import type { State } from '../model/state';
import { randomSwitches } from '../party/coverage';
import type { CampaignContent } from './library';
import { campaignOf } from './table';

/** A map, an incident or a lieutenant counts once a fight with it has ended. */
export function campaignCoverage(
  { levelFiles, realm }: CampaignContent,
  settings: readonly Setting[],
): Scenario<State>['coverage'] {
  return {
    all: () => [...levelFiles, ...Object.keys(realm.incidents), ...Object.keys(realm.lieutenants)],
    seen(state, events) {
      const { fight } = campaignOf(state);
      const ended = (events as readonly DungeonEvent[]).flatMap((event) => {
        if (event.type === 'fight') return event.over ? [event.level, event.against ?? ''] : [];
        return event.type === 'card' && event.deck === 'incident' && !realm.incidents[event.card]?.leader
          ? event.card
          : [];
      });
      return state.outcome && fight ? [...ended, fight.level] : ended;
    },
    configs: (random) => ({
      ...randomSwitches(settings, random),
      short: random.below(3) > 0,
      start: random.pick(['copper', 'copper', 'silver']),
    }),
  };
}
