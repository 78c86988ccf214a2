import { didYouMean } from '../../script/spelling';
import { BadRequest } from '../scenario';
import { readSurgeLines, type TypedAttack } from '../typed-attack';
import type { Content } from './model/cards';
import { packs } from './pack/cards';
import { MOST_POWER_DICE } from './rules/dice';
import { type AttackMath, type Odds, oddsOf } from './rules/odds';

const MOST_DICE = 16;

/** An attack as someone types it. */
export interface OddsQuery extends TypedAttack {
  armor?: number;
  sorcery?: number;
  fear?: number;
}

function readDice(content: Content, text: string): string[] {
  const names = Object.keys(content.dice);
  const dice = text.split(',').map((name) => name.trim().toLowerCase());
  const unknown = dice.find((die) => !names.includes(die));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names);
    throw new BadRequest(
      `There is no die "${unknown}". ${hint.startsWith('Did') ? `${hint} ` : ''}The dice are ${names.join(', ')}, joined by commas.`,
    );
  }
  if (dice.length > MOST_DICE) throw new BadRequest(`That is ${dice.length} dice. Give at most ${MOST_DICE}.`);
  if (dice.filter((die) => content.dice[die]?.power).length > MOST_POWER_DICE)
    throw new BadRequest(
      `No attack rolls more than ${MOST_POWER_DICE} power dice. Leave some black, silver or gold ones out.`,
    );
  return dice;
}

function readOddsQuery(content: Content, query: OddsQuery): AttackMath {
  const { distance = 0, armor = 0, pierce, damage, range, sorcery: either, freeSurges: surges, fear } = query;
  return {
    dice: readDice(content, query.dice),
    lines: readSurgeLines(query.surge),
    distance,
    armor,
    pierce,
    damage,
    range,
    either,
    surges,
    fear,
  };
}

export function oddsFor(query: OddsQuery, under: readonly string[] = []): Odds {
  const { content } = packs.under(under);
  return oddsOf(content, readOddsQuery(content, query));
}
