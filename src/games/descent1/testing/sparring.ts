import { coopOf } from '../coop/table';
import type { Ranks } from '../model/keywords';
import { addRanks } from '../model/keywords';
import type { Play } from './play';
import { type TableOptions, table } from './table';

type Legend = NonNullable<Parameters<typeof table>[1]>;
type Entry = Legend[string];

export const tester = (more: Entry = {}): Entry => ({ hero: 'tester', ...more });

/**
 * A small monster with no armor and no ability but those given. It has speed 4 and, against one or two heroes,
 * 22 wounds. Its melee attack rolls red and green: 4 damage, unscripted.
 */
export function dummy(gives: Ranks = {}, more: Entry = {}): Entry {
  return { monster: 'beastman', gives: addRanks({ maxWounds: 20, armor: -2, damage: -1 }, gives), ...more };
}

/** A table whose monsters the test steers. */
export function steered(drawing: string, legend: Legend, options: TableOptions = {}): Play {
  return table(drawing, legend, {
    ...options,
    arrange(state, at) {
      coopOf(state).steering = true;
      options.arrange?.(state, at);
    },
  });
}

/** A steered table whose heroes have had their turns, with any monster that comes before `m` passed over. */
export function monsterActs(drawing: string, legend: Legend, options: TableOptions = {}): Play {
  const play = steered(drawing, legend, {
    ...options,
    arrange(state, at) {
      for (const hero of state.heroes) hero.acted = true;
      options.arrange?.(state, at);
    },
  });
  while (play.decision.topic === 'monster' && play.turn?.figure !== 'm') play.answer('end');
  return play;
}

/** Ends every turn of a steered table, and passes on every offer, until the next round. */
export function nextRound(play: Play): Play {
  const { round } = play.state;
  while (play.state.round === round) play.answer(play.keys.includes('pass') ? 'pass' : 'end');
  return play;
}

/** Hero `A` declares Battle and attacks monster `m`, which is beside it. */
export function heroStrikes(hero: Entry, monster: Entry, faces: Record<string, string> = {}): Play {
  return steered('Am', { A: tester(hero), m: monster })
    .declare('battle')
    .roll(faces)
    .attack('m');
}

/** Monster `m` attacks hero `A`, who is beside it. */
export function monsterStrikes(monster: Entry, hero: Entry = {}, faces: Record<string, string> = {}): Play {
  return monsterActs('Am', { A: tester(hero), m: monster })
    .roll(faces)
    .attack('A');
}
