import type { Random } from '../../kernel/random';
import type { Config } from '../../kernel/rule-set';
import type { Scenario } from '../scenario';
import type { QuestEvent } from './model/action';
import type { Content } from './model/powers';
import type { State, View } from './model/state';

function randomConfig({ heroes, callings }: Content, isCampaign: boolean, random: Random): Config {
  const free = random.shuffled(Object.values(callings));
  const party = random
    .shuffled(Object.values(heroes))
    .slice(0, 4)
    .map((hero, index): [string, string] => {
      const [calling] = free.splice(
        free.findIndex(({ archetype }) => archetype === hero.archetype),
        1,
      );
      return [`hero${index + 1}`, `${hero.id}/${calling?.id}`];
    });
  return {
    heroes: 2 + random.below(3),
    ...Object.fromEntries(party),
    ...(isCampaign ? {} : { level: random.pick(['basic', 'advanced', 'expert']) }),
  };
}

/** Only the campaign can bring every card in, so a single quest answers for its own monsters and influence. */
export function coverageOf(content: Content, isCampaign: boolean): Scenario<State, View>['coverage'] {
  const encounters = Object.values(content.quests).flatMap(({ id, encounters: each }) =>
    each.map((encounter) => ({ id, encounter })),
  );
  return {
    all: () => [
      ...Object.values(content.powers)
        .filter(({ kind, gold }) => isCampaign && kind !== 'effect' && kind !== 'quest' && gold !== 0)
        .map(({ id }) => `card ${id}`),
      ...encounters.flatMap(({ id, encounter }) => [
        ...encounter.groups
          .flatMap(({ monster, lieutenant }) => monster ?? lieutenant ?? [])
          .map((type) => `figure ${type}`),
        ...(encounter.influence?.effects ?? []).map((effect) => `note ${id} ${effect.id}`),
      ]),
    ],
    seen: ({ figures, overlord, notes, field }, events) => [
      ...[
        ...figures.flatMap(({ cards }) => cards),
        ...overlord.discards,
        ...(events as readonly QuestEvent[]).flatMap(({ type, card }) => (type === 'used' ? (card ?? []) : [])),
      ].map((id) => `card ${id}`),
      ...figures.map(({ type }) => `figure ${type}`),
      ...notes.map((note) => `note ${field?.quest} ${note}`),
    ],
    configs: (random) => randomConfig(content, isCampaign, random),
  };
}
