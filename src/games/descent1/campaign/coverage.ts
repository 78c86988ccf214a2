import { must } from '../../../kernel/lists';
import type { Scenario, Setting } from '../../scenario';
import type { DungeonEvent } from '../model/events';
import type { State } from '../model/state';
import { randomSwitches } from '../party/coverage';
import type { CampaignContent } from './library';
import { sortiesOf, WHOLE_CAMPAIGN } from './setup/sortie';
import { campaignOf } from './table';

/** A whole campaign takes about as long as the single fights between two, so the soak spends half of its time on each. */
const GAMES_TO_A_CAMPAIGN = 31;
/** Enough to play every map and incident several times. */
const SOAK_GAMES = 600;

/** It does nothing indoors, so no other mode can show it. It counts once a monster swoops or lands. */
const SOAR = 'soar';
/** Only an ambush at camp brings it. */
const SLEEP = 'sleep';

/** A map, an incident or a lieutenant counts once a fight with it has ended. */
export function campaignCoverage(content: CampaignContent, settings: readonly Setting[]): Scenario<State>['coverage'] {
  const { levelFiles, realm } = content;
  const sorties = sortiesOf(content, levelFiles);
  return {
    all: () => [...levelFiles, ...Object.keys(realm.incidents), ...Object.keys(realm.lieutenants), SOAR, SLEEP],
    seen(state, events) {
      const { fight } = campaignOf(state);
      const ended = (events as readonly DungeonEvent[]).flatMap((event) => {
        if (event.type === 'fight') return event.over ? [event.level, event.against ?? ''] : [];
        if (event.type === 'used') return event.card === SOAR ? SOAR : [];
        return event.type === 'card' && event.deck === 'incident' && !realm.incidents[event.card]?.leader
          ? event.card
          : [];
      });
      if (state.heroes.some(({ tokens }) => tokens.sleep)) ended.push(SLEEP);
      return state.outcome && fight ? [...ended, fight.level, fight.incident ?? fight.lieutenant ?? ''] : ended;
    },
    soakGames: SOAK_GAMES,
    configs: (random, seed) => ({
      ...randomSwitches(settings, random),
      // In turn, since chance would leave some out.
      fight: seed % GAMES_TO_A_CAMPAIGN === 0 ? WHOLE_CAMPAIGN : must(sorties[seed % sorties.length], 'a fight'),
      short: random.below(3) > 0,
      start: random.pick(['copper', 'copper', 'silver']),
    }),
  };
}
