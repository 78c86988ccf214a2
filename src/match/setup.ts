import { BadRequest, type Scenario, type Setting } from '../games/scenario';
import type { Seat } from '../kernel/decision';
import type { Config } from '../kernel/rule-set';
import { didYouMean } from '../script/spelling';
import { botLevels } from './bots';
import type { Holder } from './protocol';
import { PERSON } from './table';

type Value = Config[string];

/** The generator takes 32 bits. */
export const LARGEST_SEED = 2 ** 32 - 1;

const SWITCH_WORDS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

function settingNamed(settings: readonly Setting[], key: string): Setting {
  const setting = settings.find((candidate) => candidate.key === key);
  if (setting) return setting;
  const keys = settings.map((candidate) => candidate.key);
  throw new BadRequest(`There is no setting "${key}". ${didYouMean(key, keys)}`);
}

function checkChoice({ key, choices }: Extract<Setting, { choices: unknown }>, value: string): string {
  const values = choices.map((choice) => choice.value);
  if (values.includes(value)) return value;
  throw new BadRequest(`The setting "${key}" has no choice "${value}". ${didYouMean(value, values)}`);
}

function checkValue(setting: Setting, value: Value): Value {
  const wrong = (wanted: string): BadRequest =>
    new BadRequest(`The setting "${setting.key}" must be ${wanted}, not ${JSON.stringify(value)}.`);
  switch (setting.kind) {
    case 'switch':
      if (typeof value !== 'boolean') throw wrong('true or false');
      return value;
    case 'number':
      if (typeof value !== 'number' || !Number.isInteger(value) || value < setting.min || value > setting.max)
        throw wrong(`a whole number from ${setting.min} to ${setting.max}`);
      return value;
    case 'text':
      if (typeof value !== 'string') throw wrong('text');
      if (value.length > setting.longest)
        throw new BadRequest(`The setting "${setting.key}" is over ${setting.longest} characters long.`);
      return value;
    case 'choice':
      return checkChoice(setting, String(value));
    case 'list': {
      if (typeof value !== 'string') throw wrong('a list of choices joined by commas');
      const items = value.split(',').flatMap((item) => (item.trim() ? checkChoice(setting, item.trim()) : []));
      const twice = items.find((item, index) => items.indexOf(item) < index);
      if (twice !== undefined) throw new BadRequest(`The setting "${setting.key}" lists "${twice}" twice.`);
      return items.join(',');
    }
  }
}

/** A value for every setting: the one given, checked, or else the default. */
export function completeConfig(settings: readonly Setting[], given: Config): Config {
  const config: Record<string, Value> = Object.fromEntries(settings.map((setting) => [setting.key, setting.default]));
  for (const [key, value] of Object.entries(given)) config[key] = checkValue(settingNamed(settings, key), value);
  return config;
}

/** The same, from values typed as text. */
export function configFromText(settings: readonly Setting[], typed: readonly (readonly [string, string])[]): Config {
  const converted = typed.map(([key, text]): [string, Value] => {
    const { kind } = settingNamed(settings, key);
    if (kind === 'switch') return [key, SWITCH_WORDS.get(text.toLowerCase()) ?? text];
    return [key, kind === 'number' && /^-?\d+$/.test(text) ? Number(text) : text];
  });
  return completeConfig(settings, Object.fromEntries(converted));
}

export function checkSeat(scenario: Scenario, state: unknown, seat: Seat): void {
  const seats = scenario.rules.seats(state).map(({ id }) => id);
  if (!seats.includes(seat)) throw new BadRequest(`There is no seat "${seat}". ${didYouMean(seat, seats)}`);
}

export function checkHolder(scenario: Scenario, holder: Holder): void {
  const holders = [PERSON, ...botLevels(scenario)];
  if (!holders.includes(holder))
    throw new BadRequest(`A seat cannot be held by "${holder}". ${didYouMean(holder, holders)}`);
}
