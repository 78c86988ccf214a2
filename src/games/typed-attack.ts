import { BadRequest } from './scenario';

const MOST_LINES = 8;
const SURGE_FORMS =
  'Write it as COST:EFFECT+N, with the effect damage, range or pierce: 2:range+1, or 1:damage+1,pierce+1 for several.';

/** What someone types of an attack in either edition of Descent. */
export interface TypedAttack {
  dice: string;
  surge: readonly string[];
  distance?: number;
  pierce?: number;
  damage?: number;
  range?: number;
  freeSurges?: number;
}

export interface TypedSurge {
  cost: number;
  damage?: number;
  range?: number;
  pierce?: number;
}

function readSurgeLine(text: string): TypedSurge {
  const [, cost, effects] = /^([1-9]\d?):(.+)$/.exec(text.replaceAll(' ', '').toLowerCase()) ?? [];
  const line: TypedSurge = { cost: Number(cost) };
  for (const effect of effects?.split(',') ?? ['']) {
    const [, name, amount] = /^(damage|range|pierce)\+([1-9]\d?)$/.exec(effect) ?? [];
    if (name !== 'damage' && name !== 'range' && name !== 'pierce')
      throw new BadRequest(`"${text}" is no surge line. ${SURGE_FORMS}`);
    line[name] = (line[name] ?? 0) + Number(amount);
  }
  return line;
}

export function readSurgeLines(lines: readonly string[]): TypedSurge[] {
  if (lines.length > MOST_LINES)
    throw new BadRequest(`That is ${lines.length} surge lines. Give at most ${MOST_LINES}.`);
  return lines.map(readSurgeLine);
}
