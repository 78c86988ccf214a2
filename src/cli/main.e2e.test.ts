import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { Tab } from '../server/testing/tab';
import { ToyCommand } from './testing/toy-command';

const command = new ToyCommand();
const { folder } = command;

beforeAll(() => command.build(), 60_000);
afterAll(() => command.dispose());

const run = (program, line) => command.run(line, program);
const torchfall = (line) => run('cli.js', line);
const json = async (line) => JSON.parse((await torchfall(`${line} --json`)).out);
const write = (name, text) => writeFileSync(join(folder, name), text);

it('lists the scenarios', async () => {
  expect(await json('list')).toEqual([{ id: 'toy', game: 'toys', title: 'The Mine', sides: ['heroes', 'mine'] }]);
  expect((await torchfall('list')).out).toMatch(/^toy +toys +The Mine +heroes, mine$/m);
});

it.each([
  '',
  'serve ',
  'list ',
  'simulate ',
  'merge ',
  'odds ',
  'odds descent1 ',
  'odds descent2 ',
  'odds frostgrave ',
  'odds frostgrave fight ',
  'odds frostgrave shot ',
  'odds frostgrave spell ',
  'validate ',
  'source ',
  'games ',
  'export ',
  'import ',
  'restore ',
  'backup ',
])('has an example in %s--help', async (name) => {
  const { status, out } = await torchfall(`${name}--help`);
  expect([status, out]).toEqual([0, expect.stringMatching(/Examples?:\n {2}torchfall/)]);
});

it.each([
  ['simulat toy', 2, 'Did you mean simulate?'],
  ['simulate', 2, "missing required argument 'scenario'"],
  ['simulate toy --games 0', 2, 'Give a whole number from 1'],
  ['simulate toy --bot random', 2, 'Write it like heroes=random'],
  ['--prot 1', 2, 'Did you mean --port?'],
  ['simulate tyo --json', 1, 'Did you mean "toy"?'],
  ['simulate toy --bot heros=random', 1, 'Did you mean "heroes"?'],
  ['simulate toy --bot all=standart', 1, 'Did you mean "standard"?'],
  ['simulate toy --option rok=slate', 1, 'Did you mean "rock"?'],
  ['simulate toy --heroes 9', 1, 'from 1 to 4'],
  ['simulate toy --option goal=1', 1, 'at least 1 gold a digger'],
  ['simulate toy --save cli.js', 1, 'That is a file, not a folder'],
  ['simulate missing.yaml', 1, 'missing.yaml: There is no such file'],
  ['source toy/shafts', 1, 'Did you mean "shaft"?'],
  ['serve --data cli.js/games', 1, 'Choose another folder with --data'],
])('refuses "%s" in a few lines', async (line, expected, reason) => {
  const { status, out, err } = await torchfall(line);
  expect([status, out, err]).toEqual([expected, '', expect.stringContaining(reason)]);
  expect(err.trim().split('\n').length).toBeLessThanOrEqual(expected === 1 ? 1 : 3);
});

it('prints the source of one file, or of all as one stream', async () => {
  expect((await torchfall('source toy/gallery')).out).toBe('name: gallery\n');
  const documents = parseAllDocuments((await torchfall('source toy')).out);
  expect(documents.map((document) => document.toJS())).toEqual([{ name: 'shaft' }, { name: 'gallery' }]);
});

describe('simulate', () => {
  it('gives the same result on any number of workers', async () => {
    const [one, three] = [await json('simulate toy --workers 1'), await json('simulate toy --workers 3')];
    expect({ ...one, seconds: 0 }).toEqual({ ...three, seconds: 0 });
    expect(one).toMatchObject({ scenario: 'toy', games: 100, draws: 0, unfinished: 0, errors: 0 });
    expect(one.wins.heroes + one.wins.mine).toBe(100);
    expect(Math.min(one.wins.heroes, one.wins.mine, one.meanRounds, one.decisions, one.seconds)).toBeGreaterThan(0);
  });

  it('counts games stopped at the cap as unfinished', async () => {
    const report = await json('simulate toy --games 3 --cap 5');
    expect(report).toMatchObject({ wins: { heroes: 0, mine: 0 }, unfinished: 3, decisions: 15 });
  });

  it('reports errors with seeds that bring them back, and exits 1', async () => {
    const line = 'simulate toy --bot heroes=random --bot all=standard --option cursed=true --option rounds=1';
    const { errors, failures } = await json(`${line} --games 20`);
    expect(errors).toBeGreaterThan(0);
    expect(errors).toBeLessThan(20);
    const { seed } = failures.at(-1);
    const { status, out } = await torchfall(`${line} --games 1 --seed ${seed}`);
    expect([status, out]).toEqual([1, expect.stringContaining(`Seed ${seed}: The tomb is cursed`)]);
  });

  it('plays a scenario file, or lists its faults', async () => {
    write('mine.yaml', Buffer.from('\ufeffname: mine\r\n', 'utf16le'));
    expect((await json('simulate mine.yaml --games 5')).meanRounds).toBeLessThan(3);
    write('twice.yaml', 'name: mine\n---\nname: pit\n');
    for (const command of ['simulate', 'validate']) {
      const { out, err } = await torchfall(`${command} twice.yaml`);
      expect(out + err).toContain('twice.yaml:2:1: An earlier document has the id');
    }
    write('faulty.yaml', 'name: mine\nsize\n');
    expect(await torchfall('simulate faulty.yaml')).toMatchObject({
      status: 1,
      err: expect.stringContaining('faulty.yaml:2:1: '),
    });
  });
});

it('validates scenario files and the saves that simulate writes, with every fault at once', async () => {
  await torchfall('simulate toy --games 2 --seed 7 --save saves');
  expect(readdirSync(join(folder, 'saves'))).toEqual(['toy-7.json', 'toy-8.json']);
  write('good.yaml', 'name: good\n');
  expect(await torchfall('validate good.yaml saves/toy-7.json')).toMatchObject({
    status: 0,
    out: 'good.yaml: a valid scenario\nsaves/toy-7.json: a valid save\n',
  });

  const save = readFileSync(join(folder, 'saves/toy-7.json'), 'utf8');
  write('cut.json', save.slice(0, 500));
  write('newer.json', JSON.stringify({ ...JSON.parse(save), version: 99 }, null, 2));
  write('bad.yaml', 'one\n\x1b[2Jtwo\n');
  const { status, out } = await torchfall('validate cut.json newer.json bad.yaml saves');
  expect([status, ...out.trim().split('\n')]).toEqual([
    1,
    expect.stringMatching(/^cut.json:1:501: .*cut short/),
    expect.stringMatching(/^newer.json:3:3: .*Update Torchfall/),
    'bad.yaml:1:1: Unknown: one',
    'bad.yaml:2:1: Unknown: \\x1b[2Jtwo',
    expect.stringMatching(/^saves:1:1: That is a folder/),
  ]);
  expect(await json('validate good.yaml')).toEqual([{ file: 'good.yaml', kind: 'scenario', valid: true, faults: [] }]);
});

it('soaks, and exits 1 if something never came into play', async () => {
  expect(await run('soak.js', '--games 40')).toMatchObject({ status: 0, out: expect.stringContaining('No faults') });
  expect(await run('soak.js', '--games 1 --seed 1')).toMatchObject({
    status: 1,
    out: expect.stringContaining('never came'),
  });
});

describe('serve', () => {
  const serve = () => command.serve('--data data --pace 0');

  it('is the default, thinks on a worker, loses nothing to SIGKILL, and ends cleanly on SIGTERM', async () => {
    const first = await serve();
    const body = JSON.stringify({ scenario: 'toy', holders: { bob: 'standard' } });
    const made = await fetch(`${first.url}/api/games`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const game = await made.json();
    const tab = await Tab.open(first.url, game);
    await tab.answer('ann', 'ready');
    await tab.first(({ view }) => view?.round === 1);
    await tab.answer('ann', 'dig');
    first.child.kill('SIGKILL');
    await once(first.child, 'exit');

    const second = await serve();
    expect((await Tab.open(second.url, game)).now).toEqual({ ...tab.now, frames: [] });
    second.child.kill('SIGTERM');
    expect(await once(second.child, 'exit')).toEqual([0, null]);
  });

  it('gives one line for a taken port', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port } = squatter.address();
    const result = await torchfall(`serve --data data --port ${port}`);
    squatter.close();
    const err = `error: Port ${port} is taken. Stop whatever is using it, or choose another with --port.\n`;
    expect(result).toEqual({ status: 1, out: '', err });
  });
});

describe('odds', () => {
  it('counts both sides of a Frostgrave fight, in which a tie hits both', async () => {
    const { miss, wounds, taken } = await json('odds frostgrave fight --damage 2 --enemy-damage -1');
    expect([miss, taken.miss]).toEqual([190 / 400, 190 / 400].map((chance) => expect.closeTo(chance)));
    expect([wounds.length - 1, wounds.at(-1), taken.wounds.length - 1]).toEqual([12, 1 / 20, 9]);
  });

  it("adds a shot's modifiers to the target's roll", async () => {
    const { miss } = await json('odds frostgrave shot --shoot 2 --cover light --intervening 1 --hasty --large');
    expect(miss).toBeCloseTo(210 / 400);
  });

  it('weighs a spell with empowering and a Will roll', async () => {
    const { miss, works, wounds } = await json('odds frostgrave spell --number 20 --empower 1 --will 1');
    expect([miss, works]).toEqual([0.9, 0.1 * 0.95].map((chance) => expect.closeTo(chance)));
    expect(wounds).toEqual([4 / 20, 6 / 20, 10 / 20]);
  });

  it('counts every face of a red die against armor', async () => {
    const { miss, mean, wounds } = await json('odds descent1 --dice red --armor 2 --surge 1:damage+2');
    // X, 4, 3, 3 and a surge, 2, 1 and a surge: so 0, 2, 1, 3, 0 and 1 wounds.
    expect([miss, mean, ...wounds].map((chance) => Math.round(chance * 6))).toEqual([1, 7, 2, 2, 1, 1]);
  });

  it('rolls the dice of every --dice', async () => {
    expect(await json('odds descent1 --dice red --dice green')).toEqual(await json('odds descent1 --dice red,green'));
  });

  it.each([
    ['descent1 --dice rad', 'Did you mean "red"? The dice are red, blue, white'],
    ['descent1 --dice red --surge 2:stun', 'Write it as COST:EFFECT+N'],
    ['descent1 --dice red --surge 0:damage+1', 'Write it as COST:EFFECT+N'],
    ['descent1 --dice red,black,black,black,black,silver,gold', 'more than 5 power dice'],
    ['decent1 --dice red', 'Did you mean "descent1"?'],
  ])('gives the valid forms for odds %s', async (line, message) => {
    expect(await torchfall(`odds ${line}`)).toMatchObject({
      status: 1,
      out: '',
      err: expect.stringContaining(message),
    });
  });
});
