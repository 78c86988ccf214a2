/** What each table of counts is keyed by. A party size of 0 means that the scenario has none to choose. */
interface Tables {
  games: [heroes: number, ending: 'won' | 'drawn' | 'unfinished' | 'error', winner: string];
  decisions: [];
  /** Games that ended after so many rounds. */
  lengths: [heroes: number, rounds: number];
  /** Games in which a side had this score at the end of this round. */
  scores: [heroes: number, side: string, round: number, score: number];
  /** Games in which a map came into play, and in which a room was entered or a trigger fired. */
  played: [map: string];
  reached: [map: string, feature: string];
  /** On a map's squares. Harm that came on no map has the map ''. */
  wounds: [map: string, x: number, y: number];
  deaths: [map: string, x: number, y: number];
  woundsBy: [kind: 'monster' | 'other', name: string];
  deathsBy: [kind: 'monster' | 'other', name: string];
}

export type TableName = keyof Tables;
export type CountEntry = readonly [key: string, count: number];

const keyOf = (table: TableName, key: readonly unknown[]): string => JSON.stringify([table, ...key]);

/** Whole numbers that are only ever added to, so the order in which games come makes no difference. */
export class Counts {
  private readonly counts = new Map<string, number>();

  add<Name extends TableName>(table: Name, key: Tables[Name], amount = 1): void {
    if (amount !== 0) this.addKeyed(keyOf(table, key), amount);
  }

  /** Counts something once, however often it happens. */
  mark<Name extends TableName>(table: Name, key: Tables[Name]): void {
    this.counts.set(keyOf(table, key), 1);
  }

  addAll(entries: readonly CountEntry[]): void {
    for (const [key, count] of entries) this.addKeyed(key, count);
  }

  of<Name extends TableName>(table: Name, key: Tables[Name]): number {
    return this.counts.get(keyOf(table, key)) ?? 0;
  }

  /** In an order that depends on the keys alone. */
  entries(): CountEntry[] {
    return [...this.counts].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  rows<Name extends TableName>(table: Name): { key: Tables[Name]; count: number }[] {
    const start = keyOf(table, []).slice(0, -1);
    return [...this.counts.keys()]
      .filter((key) => key.startsWith(start))
      .sort()
      .map((key) => ({
        key: (JSON.parse(key) as unknown[]).slice(1) as Tables[Name],
        count: this.counts.get(key) ?? 0,
      }));
  }

  private addKeyed(key: string, amount: number): void {
    this.counts.set(key, (this.counts.get(key) ?? 0) + amount);
  }
}
