// The odds of a fight, a shot and a spell from bare numbers, for the command line.
import { type Blow, meanOf, type Odds, type Spellwork, spellOdds, strikeOdds } from './rules/chances';
import { COVER, HASTY_SHOT, LARGE_TARGET } from './rules/odds';

/** The same fields as the odds of an attack in any other game. */
export interface Wounds {
  miss: number;
  mean: number;
  wounds: number[];
}

interface Clash {
  damage: number;
  enemyFight: number;
  enemyArmor: number;
  criticals?: boolean;
}

export interface FightQuery extends Clash {
  fight: number;
  armor: number;
  enemyDamage: number;
}

export interface ShotQuery extends Clash {
  shoot: number;
  cover: keyof typeof COVER;
  intervening: number;
  hasty?: boolean;
  large?: boolean;
}

const woundsOf = (odds: Odds): Wounds => ({ miss: 1 - odds.hit, mean: meanOf(odds), wounds: odds.damage });

const blow = (bonus: number, damage: number, armour: number): Blow => ({ bonus, damage, armour, times: 1 });

export function fightOddsFor(query: FightQuery): Wounds & { taken: Wounds } {
  const { fight, damage, armor, enemyFight, enemyDamage, enemyArmor, criticals = false } = query;
  const rules = { ties: true, criticals };
  return {
    ...woundsOf(strikeOdds(blow(fight, damage, enemyArmor), enemyFight, rules)),
    taken: woundsOf(strikeOdds(blow(enemyFight, enemyDamage, armor), fight, rules)),
  };
}

export function shotOddsFor(query: ShotQuery): Wounds {
  const { shoot, damage, enemyFight, enemyArmor, cover, intervening, hasty, large, criticals = false } = query;
  const dodge = enemyFight + COVER[cover] + intervening + (hasty ? HASTY_SHOT : 0) + (large ? LARGE_TARGET : 0);
  return woundsOf(strikeOdds(blow(shoot, damage, enemyArmor), dodge, { ties: false, criticals }));
}

/** `wounds` is the Health that the caster loses. */
export function spellOddsFor(query: Spellwork): Wounds & { works: number } {
  const { cast, works, cost } = spellOdds(query);
  return { ...woundsOf({ hit: cast, damage: cost }), works };
}
