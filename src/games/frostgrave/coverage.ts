import type { Random } from '../../kernel/random';
import type { Config } from '../../kernel/rule-set';
import type { Scenario, Setting } from '../scenario';
import { writeWarband } from './campaign/file';
import { seasonedBand } from './campaign/ready';
import { SEATS } from './info';
import type { Content } from './model/cards';
import type { TableEvent } from './model/events';
import type { State, View } from './model/state';
import { optionsFrom } from './settings';

/** Every switch and choice at random, and more often than not a veteran band in each seat. */
function randomConfig(content: Content, settings: readonly Setting[], random: Random): Config {
  const config: Record<string, Config[string]> = {};
  for (const setting of settings) {
    if (setting.kind === 'switch') config[setting.key] = random.below(3) > 0;
    if (setting.kind === 'choice') config[setting.key] = random.pick(setting.choices).value;
    if (setting.kind === 'list')
      config[setting.key] = random
        .shuffled(setting.choices)
        .slice(0, 2)
        .map(({ value }) => value)
        .join();
    if (setting.kind === 'number' && setting.key === 'warbands') config.warbands = random.pick([2, 2, 2, 3, 4]);
    if (setting.key === 'rounds') config.rounds = 2;
  }
  for (const seat of SEATS.filter((each) => each in config && random.below(4) > 0))
    config[`${seat}Band`] = writeWarband(seasonedBand(content, random, optionsFrom(config)));
  return config;
}

export function coverageOf(content: Content, settings: readonly Setting[]): Scenario<State, View>['coverage'] {
  const { profiles, gear, spells, effects } = content;
  const chosen = Object.values(effects).filter(({ kind }) =>
    ['order', 'trick', 'injury', 'upgrade', 'training'].includes(kind),
  );
  return {
    all: () => [
      ...Object.keys(profiles).map((id) => `profile ${id}`),
      ...Object.keys(gear).map((id) => `item ${id}`),
      ...Object.values(spells).flatMap(({ id, casting }) => (casting ? `spell ${id}` : [])),
      ...chosen.map(({ id }) => `effect ${id}`),
    ],
    seen: ({ field, bands }, events) => [
      ...field.figures.flatMap((figure) => [
        `profile ${figure.profile}`,
        ...figure.gear.flatMap(({ id, arrows = [] }) => [id, ...arrows]).map((id) => `item ${id}`),
        ...[...figure.marks.map(({ id }) => id), ...figure.gear.flatMap(({ upgrades = [] }) => upgrades)].map(
          (id) => `effect ${id}`,
        ),
      ]),
      ...Object.values(bands).flatMap(({ vault }) => vault.map(({ id }) => `item ${id}`)),
      ...(events as readonly TableEvent[]).flatMap((event) =>
        event.type === 'cast' && event.worked ? `spell ${event.spell}` : [],
      ),
    ],
    configs: (random) => randomConfig(content, settings, random),
  };
}
