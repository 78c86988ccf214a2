import { didYouMean } from '../../script/spelling';
import { BadRequest } from '../scenario';
import { faces } from './cards/dice';
import { ATTACK_DICE, DEFENSE_DICE, type DieId } from './model/state';
import { type Gain, type Odds, oddsOf } from './rules/odds';

const MOST_DICE = 8;
const MOST_ABILITIES = 8;

/** An attack as someone types it. */
export interface TypedAttack {
  dice: string;
  defense?: string;
  surge: readonly string[];
  distance?: number;
  pierce?: number;
  damage?: number;
  range?: number;
  freeSurges?: number;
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

function readAbility(text: string): Gain {
  const [, cost, effects] = /^([1-9]\d?):(.+)$/.exec(text.replaceAll(' ', '').toLowerCase()) ?? [];
  const gain: Gain = { cost: Number(cost) };
  for (const effect of effects?.split(',') ?? ['']) {
    const [, name, amount] = /^(damage|range|pierce)\+([1-9]\d?)$/.exec(effect) ?? [];
    if (name !== 'damage' && name !== 'range' && name !== 'pierce')
      throw new BadRequest(
        `"${text}" is no surge ability. Write it as COST:EFFECT+N, with the effect damage, range or pierce.`,
      );
    gain[name] = (gain[name] ?? 0) + Number(amount);
  }
  return gain;
}

export function oddsFor({
  dice,
  defense,
  surge,
  distance = 0,
  range = 0,
  damage = 0,
  freeSurges = 0,
  pierce = 0,
  shields = 0,
}: TypedAttack): Odds {
  if (surge.length > MOST_ABILITIES)
    throw new BadRequest(`That is ${surge.length} surge abilities. Give at most ${MOST_ABILITIES}.`);
  return oddsOf(faces, {
    dice: readDice(dice, 'attack', ATTACK_DICE),
    defense: defense === undefined ? [] : readDice(defense, 'defense', DEFENSE_DICE),
    abilities: surge.map(readAbility),
    need: distance - range,
    hearts: damage,
    surges: freeSurges,
    pierce,
    shields,
  });
}
