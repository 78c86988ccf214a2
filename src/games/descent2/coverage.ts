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

/**
 * Only the campaign can bring every card in, so a single quest answers for its own monsters and influence. It answers for its
 * lieutenants' abilities too, since the campaign meets some of them in only one act.
 */
export function coverageOf(content: Content, isCampaign: boolean): Scenario<State, View>['coverage'] {
  const encounters = Object.values(content.quests).flatMap(({ id, encounters: each }) =>
    each.map((encounter) => ({ id, encounter })),
  );
  const abilitiesOf = (type: string): string[] =>
    Object.entries(content.sheets).flatMap(([id, sheet]) => (id.startsWith(`${type}/`) ? sheet.powers : []));
  const lieutenants = encounters.flatMap(({ encounter }) =>
    encounter.groups.flatMap(({ lieutenant }) => lieutenant ?? []),
  );
  const campaignCards = (): string[] => {
    const common = Object.keys(content.breeds).flatMap(abilitiesOf);
    const theirs = lieutenants.flatMap(abilitiesOf).filter((id) => !common.includes(id));
    return Object.values(content.powers)
      .filter(({ id, kind, gold }) => kind !== 'effect' && kind !== 'quest' && gold !== 0 && !theirs.includes(id))
      .map(({ id }) => id);
  };
  return {
    all: () => [
      ...(isCampaign ? campaignCards() : lieutenants.flatMap(abilitiesOf)).map((id) => `card ${id}`),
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
