import { type Doers, heroesOf } from '../../script/context';
import type { LevelVerb } from '../../script/effect';
import { earnRumor, gainTreasury, gainXp, makePermanent } from '../rewards';

export const levelVerbs: Doers<LevelVerb> = {
  *treasury(game, coins) {
    gainTreasury(game, coins);
  },
  *xp(game, amount) {
    gainXp(game, amount);
  },
  *permanent(game, { who, gives }, context) {
    for (const hero of yield* heroesOf(game, who, context)) makePermanent(game, hero, gives);
  },
  reward: (game, _, { hero }) => earnRumor(game, hero),
};
