const BAR_WIDTH = 30;

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    const cells = row.map((cell, column) => cell.padEnd(width(column)));
    console.log(cells.join('  ').trimEnd());
  }
}

/** A bar on standard error, if that is a terminal. It clears itself at the end. */
export function progressBar(total: number): (done: number) => void {
  return (done) => {
    if (!process.stderr.isTTY) return;
    const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(done < total ? `\r${bar} ${done}/${total}` : '\r\x1b[K');
  };
}

export const percent = (chance: number): string => `${(chance * 100).toFixed(2)}%`;

/** The chance of each amount from 0, and of at least that. */
export function printChances(heading: string, chances: readonly number[]): void {
  const atLeast = (count: number): number => chances.slice(count).reduce((sum, chance) => sum + chance, 0);
  printTable([
    [heading, 'Exactly', 'At least'],
    ...chances.map((chance, count) => [String(count), percent(chance), percent(atLeast(count))]),
  ]);
}
