import type { GameResult } from '../play';
import { type CountEntry, Counts } from './counts';
import type { Details, Played } from './observe';
import { partySizeIn, planOf, type Run } from './run';

/** One game of a run. */
export interface Row extends GameResult {
  game: number;
  seed: number;
  heroes: number;
  details?: Details;
}

export interface Failure {
  seed: number;
  message: string;
  /** Only in a run of several party sizes. */
  heroes?: number;
}

export const hasEnded = ({ ending }: GameResult): boolean => ending.type === 'won' || ending.type === 'drawn';

export function rowOf(run: Run, game: number, { ending, rounds, decisions, observed }: Played): Row {
  const { seed, config } = planOf(run, game);
  return { game, seed, heroes: partySizeIn(config), ending, rounds, decisions, details: observed?.details };
}

export type Telling = 'shortest' | 'longest' | 'closest' | 'drawn' | 'unfinished' | `won ${string}`;

/** The titles that a game competes for, each with its rank. The lowest rank wins, and then the earliest game. */
function claimsOf(row: Row): [Telling, number][] {
  const { ending, rounds, details } = row;
  if (ending.type === 'error') return [];
  if (ending.type === 'unfinished') return [['unfinished', 0]];
  const closest: [Telling, number][] = details?.margin ? [['closest', details.margin.amount]] : [];
  return [
    ['shortest', rounds],
    ['longest', -rounds],
    ...closest,
    [ending.type === 'won' ? `won ${ending.side}` : 'drawn', 0],
  ];
}

const ERRORS_KEPT = 5;

/** What some games add up to. Its size depends on the scenario, and on the number of games only if they go wrong. */
export class Tally {
  games = 0;
  readonly failures: Failure[] = [];
  readonly unfinishedSeeds: number[] = [];
  /** The first game to throw each of the first few errors. */
  readonly errors: Row[] = [];
  readonly counts = new Counts();
  /** What the scenario's observer saw. The rest can be had again from the rows. */
  readonly observations = new Counts();
  private readonly picks = new Map<Telling, { rank: number; row: Row }>();

  constructor(readonly run: Run) {}

  /** Rows must come in the order of their games. */
  add(row: Row, observed: readonly CountEntry[] = []): void {
    const { ending, heroes, seed } = row;
    this.games++;
    this.observations.addAll(observed);
    this.counts.add('games', [heroes, ending.type, ending.type === 'won' ? ending.side : '']);
    this.counts.add('decisions', [], row.decisions);
    if (hasEnded(row)) this.counts.add('lengths', [heroes, row.rounds]);
    if (ending.type === 'unfinished') this.unfinishedSeeds.push(seed);
    if (ending.type === 'error') this.fail(row, ending.message);
    for (const [title, rank] of claimsOf(row))
      if (rank < (this.picks.get(title)?.rank ?? Number.POSITIVE_INFINITY)) this.picks.set(title, { rank, row });
  }

  pick(title: Telling): Row | undefined {
    return this.picks.get(title)?.row;
  }

  private fail(row: Row, message: string): void {
    this.failures.push({ seed: row.seed, message, ...(this.run.sizes.length > 1 && { heroes: row.heroes }) });
    const isKnown = this.errors.some(({ ending }) => ending.type === 'error' && ending.message === message);
    if (!isKnown && this.errors.length < ERRORS_KEPT) this.errors.push(row);
  }
}
