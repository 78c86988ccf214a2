import type { Scenario, Setting } from '../../scenario';
import type { State } from '../model/state';
import { randomSwitches, seenIn } from '../party/coverage';
import type { QuestContent } from './library';

/** What a quest adds to the cards that Descent Quest covers: its areas, with their monsters, items and triggers, and all that needs an overlord. */
export function questCoverage(content: QuestContent, settings: readonly Setting[]): Scenario<State>['coverage'] {
  const { quest, overlordCards, skills, feats, items } = content;
  const needy = [skills, feats, items].flatMap((cards) =>
    Object.values<{ id: string; needs?: string; threat?: number }>(cards),
  );
  return {
    all: () => [
      ...quest.areas.flatMap(({ laid, features, residents, triggers = [] }) => [
        laid.room,
        ...features.flatMap(({ entry }) => entry.item ?? entry.terrain ?? []),
        ...residents.flatMap(({ entry }) => [
          `${entry.master ? 'master-' : ''}${entry.monster ?? ''}`,
          ...Object.keys(entry.gives ?? {}),
        ]),
        ...triggers.map((_, index) => `${laid.room}#${index}`),
      ]),
      ...Object.values(overlordCards).flatMap(({ id, cost }) => (cost === null ? [] : `overlord/${id}`)),
      ...quest.doors.flatMap(({ key }) => key ?? []),
      'monkey',
      ...needy.flatMap(({ id, needs, threat }) => ((threat ?? (needs && needs !== 'allies')) ? id : [])),
    ],
    seen: (state, events) => seenIn(content, state, events),
    configs: (random) => ({
      ...randomSwitches(settings, random),
      heroes: 2 + random.below(3),
      surpriseDeck: random.below(4) > 0,
    }),
  };
}
