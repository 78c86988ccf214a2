import { BadRequest, type Scenario } from '../../games/scenario';
import { unique } from '../../kernel/lists';
import type { Config } from '../../kernel/rule-set';
import type { ScenarioSource } from '../../match/scenarios';
import { completeConfig, LARGEST_SEED } from '../../match/setup';
import type { GamePlan } from '../play';

export const HEROES = 'heroes';

/** All that decides which games are played. Its games are numbered from 0. */
export interface Run extends GamePlan {
  source: ScenarioSource;
  games: number;
  /** The party sizes, which take turns. It is [0] for a scenario that has none to choose. */
  sizes: number[];
  sides: string[];
}

/** Games from `first` up to, but not including, `end`. */
export interface Span {
  first: number;
  end: number;
}

export interface Shard {
  /** From 1. */
  number: number;
  of: number;
}

export const partySizeIn = (config: Config): number => Number(config[HEROES] ?? 0);

const withSize = (config: Config, size: number): Config => (size === 0 ? config : { ...config, [HEROES]: size });

function isPlayable({ rules }: Scenario, config: Config): boolean {
  try {
    rules.setup(config);
    return true;
  } catch (error) {
    if (error instanceof BadRequest) return false;
    throw error;
  }
}

/** Every party size that these settings can be played with. None, if the scenario has no such setting. */
export function partySizesOf(scenario: Scenario, config: Config): number[] {
  const setting = scenario.settings.find(({ key }) => key === HEROES);
  if (setting?.kind !== 'number') return [];
  const sizes = Array.from({ length: setting.max - setting.min + 1 }, (_, index) => setting.min + index);
  return sizes.filter((size) => isPlayable(scenario, withSize(config, size)));
}

/** With no sizes, the settings' own. A mix that cannot be played is refused here, not counted as an error in every game. */
export function newRun(scenario: Scenario, wanted: Omit<Run, 'sides'>): Run {
  const { rules, settings, info } = scenario;
  const configs =
    wanted.sizes.length === 0
      ? [wanted.config]
      : unique(wanted.sizes)
          .sort((a, b) => a - b)
          .map((size) => completeConfig(settings, { ...wanted.config, [HEROES]: size }));
  const seats = configs.flatMap((config) => rules.seats(rules.setup(config)));
  const { source, levels, seed, cap, games } = wanted;
  return {
    source,
    config: configs[0] ?? wanted.config,
    levels,
    seed,
    cap,
    games,
    sizes: configs.map(partySizeIn),
    sides: unique([...info.sides, ...seats.map(({ side }) => side)]),
  };
}

export function planOf({ config, levels, cap, seed, sizes }: Run, game: number): GamePlan {
  const size = sizes[game % sizes.length] ?? 0;
  return { config: withSize(config, size), levels, cap, seed: (seed + game) % (LARGEST_SEED + 1) };
}

/** Shards are stretches of the run, end to end, so their rows join in the order of one run's. */
export function spanOf({ games }: Run, { number, of }: Shard = { number: 1, of: 1 }): Span {
  return { first: Math.floor((games * (number - 1)) / of), end: Math.floor((games * number) / of) };
}

export const saveName = ({ source }: Run, seed: number): string =>
  `${source.scenario.replaceAll('/', '-')}-${seed}.json`;
