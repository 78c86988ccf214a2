import { countWhere } from '../../../kernel/lists';
import type { LogEntry } from '../model/state';

export const INTRODUCTION = 'a-demonstration';
export const ACT_ONE = [
  'civil-war',
  'without-mercy',
  'local-politics',
  'prey',
  'price-of-power',
  'the-incident',
  'rat-thing-king',
  'respected-citizen',
];
/** The first of each pair is played if the heroes lead. */
export const INTERLUDES = ['the-true-enemy', 'traitors-among-us'];
export const FINALES = ['the-black-realm', 'the-city-falls'];
export const ACT_TWO = [
  ['overdue-demise', 'arise-my-friends'],
  ['into-the-dark', 'widespread-panic'],
  ['nightmares', 'lost'],
];

export const QUESTS_PER_ACT = 3;
/** How many quests have been played when the interlude is over. */
export const ACT_CHANGE = QUESTS_PER_ACT + 2;
export const CAMPAIGN_LENGTH = ACT_CHANGE + QUESTS_PER_ACT + 1;

function byLead(pair: readonly string[], log: readonly LogEntry[]): string[] {
  const lead = countWhere(log.slice(-QUESTS_PER_ACT), ({ winner }) => winner === 'heroes') >= 2;
  return lead ? pair.slice(0, 1) : pair.slice(1);
}

export function nextQuests(log: readonly LogEntry[]): string[] {
  if (log.length === 0) return [INTRODUCTION];
  if (log.length <= QUESTS_PER_ACT) return ACT_ONE.filter((id) => !log.some(({ quest }) => quest === id));
  if (log.length < ACT_CHANGE) return byLead(INTERLUDES, log);
  return log.length >= CAMPAIGN_LENGTH ? [] : (ACT_TWO[log.length - ACT_CHANGE] ?? byLead(FINALES, log));
}
