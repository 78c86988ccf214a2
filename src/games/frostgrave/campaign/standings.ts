import type { Seat } from '../../../kernel/decision';
import type { Result } from '../model/state';

export const POINTS = { won: 3, drawn: 1, lost: 0 } as const;

export interface Standing {
  seat: Seat;
  /** From 1. Warbands that cannot be parted share a place. */
  place: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  /** Treasures secured, and treasures that its opponents secured. */
  secured: number;
  conceded: number;
  points: number;
}

const byMerit = (a: Standing, b: Standing): number =>
  b.points - a.points || b.secured - a.secured || a.conceded - b.conceded;

/** The best first: by points, then by more treasure secured, then by less conceded. */
export function standingsOf(seats: readonly Seat[], results: readonly Result[]): Standing[] {
  const rows = seats.map((seat) => {
    const row: Standing = { seat, place: 1, played: 0, won: 0, drawn: 0, lost: 0, secured: 0, conceded: 0, points: 0 };
    for (const { secured, winner } of results.filter((result) => seat in result.secured)) {
      const ending = winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
      row.played++;
      row[ending]++;
      row.points += POINTS[ending];
      for (const [side, count] of Object.entries(secured)) row[side === seat ? 'secured' : 'conceded'] += count;
    }
    return row;
  });
  return rows
    .sort(byMerit)
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => byMerit(other, row) < 0).length }));
}

export interface Fixture {
  /** From 1. */
  round: number;
  seats: [Seat, Seat];
}

/** Every game of a league, in order. One seat stays put while the rest go round, and with an odd number one sits out. */
export function fixturesOf(seats: readonly Seat[], rounds: number): Fixture[] {
  const [fixed, ...circle] = seats.length % 2 === 0 ? seats : [undefined, ...seats];
  return Array.from({ length: rounds }, (_, index) => {
    const turn = index % circle.length;
    const ring = [fixed, ...circle.slice(turn), ...circle.slice(0, turn)];
    return ring.slice(0, ring.length / 2).flatMap((home, place): Fixture[] => {
      const away = ring.at(-1 - place);
      return home && away ? [{ round: index + 1, seats: [home, away] }] : [];
    });
  }).flat();
}
