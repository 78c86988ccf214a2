import { didYouMean } from '../../script/spelling';
import { BadRequest } from '../scenario';
import { content } from './content';
import { MOST_POWER_DICE } from './rules/dice';
import { type AttackMath, type Odds, oddsOf, type WoundLine } from './rules/odds';

const MOST_DICE = 16;
const MOST_LINES = 8;
const SURGE_FORMS =
  'Write it as COST:EFFECT+N, with the effect damage, range or pierce: 2:range+1, or 1:damage+1,pierce+1 for several.';

/** An attack as someone types it. */
export interface OddsQuery {
  dice: string;
  surge: readonly string[];
  distance?: number;
  armor?: number;
  pierce?: number;
  damage?: number;
  range?: number;
  sorcery?: number;
  freeSurges?: number;
  fear?: number;
}

function readDice(text: string): string[] {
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

function readSurgeLine(text: string): WoundLine {
  const [, cost, effects] = /^([1-9]\d?):(.+)$/.exec(text.replaceAll(' ', '').toLowerCase()) ?? [];
  const line: WoundLine = { cost: Number(cost) };
  for (const effect of effects?.split(',') ?? ['']) {
    const [, name, amount] = /^(damage|range|pierce)\+([1-9]\d?)$/.exec(effect) ?? [];
    if (name !== 'damage' && name !== 'range' && name !== 'pierce')
      throw new BadRequest(`"${text}" is no surge line. ${SURGE_FORMS}`);
    line[name] = (line[name] ?? 0) + Number(amount);
  }
  return line;
}

function readOddsQuery(query: OddsQuery): AttackMath {
  const { distance = 0, armor = 0, pierce, damage, range, sorcery: either, freeSurges: surges, fear } = query;
  if (query.surge.length > MOST_LINES)
    throw new BadRequest(`That is ${query.surge.length} surge lines. Give at most ${MOST_LINES}.`);
  return {
    dice: readDice(query.dice),
    lines: query.surge.map(readSurgeLine),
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

export function oddsFor(query: OddsQuery): Odds {
  return oddsOf(content, readOddsQuery(query));
}
