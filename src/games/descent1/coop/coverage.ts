import type { Scenario } from '../../scenario';
import type { State } from '../model/state';
import { randomChoices, randomSwitches, seenIn } from '../party/coverage';
import { LAWS_BY_THE_LETTER } from '../party/letter';
import { coopLaws } from './laws';
import type { CoopContent } from './library';
import { powers } from './powers';
import { MOST_HEROES, settingsFor } from './settings';

/** What only the quests and the campaign have. They answer for the cards that need an overlord, too. */
const ONLY_IN_QUESTS = [
  'bodyguard',
  'monkey',
  'sleep',
  'soar',
  'villager',
  'ice-pillar',
  'iced-sarcophagus',
  'smouldering-heart',
  'ring-of-rogues',
];

export function coverageOf(content: CoopContent): Scenario<State>['coverage'] {
  const { library, heroes, skills, feats, items, abilities, effects, orders } = content;
  type Card = { id: string; needs?: string; threat?: number; familiars?: readonly string[] };
  const needsOverlord = ({ needs, threat }: Card): boolean =>
    threat !== undefined || needs === 'overlord' || needs === 'spawning';
  const cards = [heroes, skills, feats, items, abilities, effects, orders].flatMap((deck) => Object.values<Card>(deck));
  const absent = [
    ...ONLY_IN_QUESTS,
    ...cards.filter(needsOverlord).flatMap(({ id, familiars = [] }) => [id, ...familiars]),
  ];
  return {
    all: () =>
      [
        ...[...cards, ...coopLaws, ...powers, ...Object.values(LAWS_BY_THE_LETTER)].map(({ id }) => id),
        ...Object.keys(content.familiars),
        ...Object.values(content.monsters).flatMap(({ id, figures }) => (figures[1] > 0 ? [id, `master-${id}`] : [id])),
        ...Object.values(content.terrain).flatMap(({ id, unlisted, ramp }) => ((unlisted ?? ramp) ? [] : id)),
        ...[library.events, library.doors, library.spawns].flatMap(Object.keys),
        ...Object.values(library.rooms).flatMap(({ id, triggers = [] }) => [
          id,
          ...triggers.map((_, index) => `${id}#${index}`),
        ]),
      ].filter((name) => !absent.includes(name)),
    seen: (state, events) => seenIn(content, state, events),
    configs: (random) => ({
      ...randomSwitches(settingsFor(content), random),
      ...randomChoices(settingsFor(content), ['monsterDice', 'monsterGrade'], random),
      heroes: 1 + random.below(MOST_HEROES),
      threatPool: random.pick([20, 20, 30]),
    }),
  };
}
