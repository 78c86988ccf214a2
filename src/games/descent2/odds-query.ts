import { didYouMean } from '../../script/spelling';
import { BadRequest } from '../scenario';
import { readSurgeLines, type TypedAttack } from '../typed-attack';
import { ATTACK_DICE, DEFENSE_DICE, type DieId } from './model/state';
import { packs } from './pack';
import { type Odds, oddsOf } from './rules/odds';

const MOST_DICE = 8;

/** An attack as someone types it. */
export interface OddsQuery extends TypedAttack {
  defense?: string;
  shields?: number;
}

function readDice(text: string, kind: string, names: readonly DieId[]): DieId[] {
  const typed = text.split(',').map((name) => name.trim().toLowerCase());
  if (typed.length > MOST_DICE)
    throw new BadRequest(`That is ${typed.length} ${kind} dice. Give at most ${MOST_DICE}.`);
  return typed.map((name) => {
    const die = names.find((each) => each === (name === 'grey' ? 'gray' : name));
    if (!die) throw new BadRequest(`There is no ${kind} die "${name}". ${didYouMean(name, names)}`);
    return die;
  });
}

export function oddsFor(
  { dice, defense, surge, distance = 0, range = 0, damage = 0, freeSurges = 0, pierce = 0, shields = 0 }: OddsQuery,
  under: readonly string[] = [],
): Odds {
  return oddsOf(packs.under(under).faces, {
    dice: readDice(dice, 'attack', ATTACK_DICE),
    defense: defense === undefined ? [] : readDice(defense, 'defense', DEFENSE_DICE),
    abilities: readSurgeLines(surge),
    need: distance - range,
    hearts: damage,
    surges: freeSurges,
    pierce,
    shields,
  });
}
