import type { Aftermath } from '../../../../games/frostgrave/campaign/aftermath/account';
import type { Prepare } from '../../../../games/frostgrave/campaign/prepare';
import type { View } from '../../../../games/frostgrave/model/state';
import type { Question } from '../../../../kernel/decision';

/** What is asked before a game and needs no table to answer. Placing a spell's treasure does need it. */
const CAMP_TOPICS = [
  'niggling-injury',
  'read-scroll',
  'animal-companion',
  'animate-construct',
  'illusionary-soldier',
  'brew-potion',
];

export function aftermathOf({ phases }: View): Aftermath | undefined {
  const phase = phases.at(-1);
  return phase?.kind === 'aftermath' ? (phase as Aftermath) : undefined;
}

export function prepareOf({ phases }: View): Prepare | undefined {
  const phase = phases.at(-1);
  return phase?.kind === 'prepare' ? (phase as Prepare) : undefined;
}

/**
 * Whether `Between` should cover the table: after a game, at a league's pauses and its end, and while one of the
 * person's open `decisions` is about preparing for a game.
 */
export function isBetweenGames(view: View, decisions: readonly Question[] = []): boolean {
  if (prepareOf(view)) return decisions.some(({ topic }) => CAMP_TOPICS.includes(topic));
  return aftermathOf(view) !== undefined || (view.phases.at(-1)?.kind === 'league' && view.results.length > 0);
}
