import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { bundle, COMMAND } from '../../scripts/bundle.js';
import { root } from '../../scripts/shell.js';

// The real bundle, built inside the project to find piscina.
mkdirSync(join(root, '.cache'), { recursive: true });
const folder = mkdtempSync(join(root, '.cache/merge-test-'));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const write = (name, text) => writeFileSync(join(folder, name), text);

function torchfall(line) {
  return new Promise((resolve) => {
    execFile(process.execPath, ['cli.js', ...line.split(' ')], { cwd: folder }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, out, err }),
    );
  });
}

const QUEST = 'simulate nerekhall/a-demonstration';
const RUN = `${QUEST} --games 7 --heroes 2,3`;

beforeAll(async () => {
  await bundle(COMMAND, folder);
  for (const shard of [1, 2, 3, 4])
    write(`${shard}.json`, (await torchfall(`${RUN} --workers 1 --shard ${shard}/4`)).out);
  write('other.json', (await torchfall(`${RUN} --workers 1 --seed 9 --shard 1/4`)).out);
  write('cut.json', read('1.json').slice(0, -200));
  write('changed.json', read('1.json').replace(/"rounds":/, '"rounds":1'));
  write('plain.json', '{ "games": 7 }');
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

it('merges four shards into exactly the result, the report and the CSV of one run', async () => {
  write('3.json', Buffer.from(`\ufeff${JSON.stringify(JSON.parse(read('3.json')), null, 2)}\r\n`, 'utf16le'));
  const one = await torchfall(`${RUN} --workers 2 --json --report one.html --csv one.csv`);
  const merged = await torchfall('merge 3.json 1.json 4.json 2.json --json --report merged.html --csv merged.csv');
  const timeless = ({ out }) => out.replace(/"seconds": [\d.]+/, '');
  expect(timeless(merged)).toBe(timeless(one));
  expect([read('merged.html'), read('merged.csv')]).toEqual([read('one.html'), read('one.csv')]);
  expect(JSON.parse(one.out).byHeroes).toMatchObject([
    { heroes: 2, games: 4 },
    { heroes: 3, games: 3 },
  ]);
  expect(read('one.csv').trim().split('\n')).toHaveLength(8);
  expect(read('one.html')).toMatch(/\.report-page {[^]*The deadliest monsters/);
});

it('prints commands that bring a game of the report among the saved ones', async () => {
  await torchfall(`${QUEST} --games 1 --seed 5 --heroes 3 --report watch.html --csv watch.csv`);
  const [again, take] = /<pre>torchfall (.*)\ntorchfall (.*)<\/pre>/.exec(read('watch.html')).slice(1);
  await torchfall(`${again} --csv again.csv`);
  expect(read('again.csv')).toBe(read('watch.csv'));
  expect(await torchfall(`${take} --data data`)).toMatchObject({ status: 0, err: '' });
  expect(JSON.parse((await torchfall('games --data data --json')).out)).toMatchObject([
    { scenario: 'nerekhall/a-demonstration' },
  ]);
}, 60_000);

it.each([
  ['merge 1.json 3.json', 1, 'Missing from the run: shards 2/4, 4/4.'],
  ['merge 1.json 2.json 2.json 3.json 4.json', 1, '2.json and 2.json are both shard 2/4'],
  ['merge 2.json other.json', 1, 'they differ in --seed (1 and 9)'],
  ['merge cut.json', 1, 'cut.json is damaged or cut short'],
  ['merge changed.json', 1, 'changed.json was changed after it was written'],
  ['merge plain.json', 1, 'plain.json is no part of a run'],
  ['merge 1.json 2.json 3.json 4.json --csv 1.json', 1, '1.json is named twice'],
  [`${RUN} --shard 5/4`, 2, 'Write it like 2/4'],
  [`${RUN} --shard 1/4 --csv x.csv`, 2, 'cannot be used with'],
  [`${RUN} --report nowhere/x.html`, 1, 'There is no such folder'],
  [`${QUEST} --heroes 2,9`, 1, 'from 2 to 4'],
])('refuses "%s"', async (line, expected, reason) => {
  const { status, out, err } = await torchfall(line);
  expect([status, out, err]).toEqual([expected, '', expect.stringContaining(reason)]);
});

it('covers every party size in a report, and keeps the games played so far on Ctrl+C', async () => {
  const line = `cli.js ${QUEST} --games 100000 --workers 1 --json --report stopped.html --csv stopped.csv`;
  const child = spawn(process.execPath, line.split(' '), { cwd: folder });
  let out = '';
  child.stdout.on('data', (data) => (out += data));
  const closed = once(child, 'close');
  const draft = () => statSync(join(folder, `stopped.csv.${child.pid}.tmp`), { throwIfNoEntry: false });
  await expect
    .poll(() => draft()?.size, { timeout: 30_000 })
    .toBeGreaterThan(100)
    .finally(() => child.kill('SIGINT'));

  expect((await closed)[0]).toBe(130);
  const { games, stopped, byHeroes } = JSON.parse(out);
  expect([stopped, byHeroes.map(({ heroes }) => heroes)]).toEqual([true, [2, 3, 4]]);
  expect(read('stopped.csv').trim().split('\n')).toHaveLength(games + 1);
  expect(read('stopped.html')).toContain(`stopped after ${games} of 100,000 games`);
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});
