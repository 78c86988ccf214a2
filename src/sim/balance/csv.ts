import type { Run } from './run';
import type { Row } from './tally';

type Value = string | number | undefined;

/** A spreadsheet would run text that begins so as a formula. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

function field(value: Value): string {
  if (typeof value !== 'string') return `${value ?? ''}`;
  const text = FORMULA.test(value) ? `'${value}` : value;
  // Some spreadsheets split at semicolons and tabs too.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const line = (values: readonly Value[]): string => `${values.map(field).join(',')}\r\n`;

export function csvHeading({ sides }: Run): string {
  const scores = sides.map((side) => `score_${side}`);
  return line([
    'game',
    'seed',
    'heroes',
    'result',
    'winner',
    'rounds',
    'decisions',
    'wounds',
    'deaths',
    ...scores,
    'ending',
  ]);
}

export function csvLine({ sides }: Run, { game, seed, heroes, ending, rounds, decisions, details }: Row): string {
  return line([
    game + 1,
    seed,
    heroes || undefined,
    ending.type,
    ending.type === 'won' ? ending.side : undefined,
    ending.type === 'error' ? undefined : rounds,
    decisions,
    details?.wounds,
    details?.deaths,
    ...sides.map((side) => details?.scores[side]),
    ending.type === 'error' ? ending.message : details?.text,
  ]);
}
