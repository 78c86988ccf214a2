import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { declarationsOf } from '../../scripts/bootstrap.js';
import { bundle, COMMAND, LIBRARY } from '../../scripts/bundle.js';

const guide = readFileSync('docs/bots.md', 'utf8');
const QUICK = 'simulate nerekhall/a-demonstration --games 1 --workers 1 --seed 5';
let folder;

const node = (...args) =>
  new Promise((done) => {
    execFile(process.execPath, args, { cwd: folder }, (error, out, err) =>
      done({ status: error?.code ?? 0, out, err }),
    );
  });
const torchfall = (line) => node('node_modules/torchfall/dist/cli.js', ...line.split(' '));

function withBot(source, flags = '') {
  writeFileSync(join(folder, 'bot.js'), source);
  return torchfall(`${QUICK} --bot heroes=./bot.js${flags}`);
}

beforeAll(async () => {
  // Within the project, so that the bundle finds the packages that it leaves out.
  mkdirSync('.cache', { recursive: true });
  folder = mkdtempSync('.cache/authors-');
  await bundle({ ...COMMAND, ...LIBRARY }, join(folder, 'node_modules/torchfall/dist'));
  copyFileSync('package.json', join(folder, 'node_modules/torchfall/package.json'));
  writeFileSync(join(folder, 'node_modules/torchfall/dist/index.d.ts'), await declarationsOf(LIBRARY.index));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  for (const [, name, code] of guide.matchAll(/```js\n\/\/ (\S+)\n(.*?)```/gs)) writeFileSync(join(folder, name), code);
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe('docs/bots.md', { timeout: 60_000 }, () => {
  it('has a bot that plays whole games, and not as the standard one does', async () => {
    const [, line] = /^torchfall (simulate .*my-bot\.js)$/m.exec(guide);
    const runs = [line, line.replace('./my-bot.js', 'standard')].map((each) => torchfall(`${each} --workers 1 --json`));

    const [own, standard] = (await Promise.all(runs)).map(({ out }) => JSON.parse(out));

    expect(own).toMatchObject({ games: 2, errors: 0, unfinished: 0 });
    expect(own.decisions).not.toBe(standard.decisions);
  });

  it('has examples that pass a strict type check against the shipped declarations', async () => {
    const compilerOptions = { strict: true, checkJs: true, noEmit: true, module: 'nodenext', types: [] };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['my-bot.js', 'play.js'] }));

    expect(await node(resolve('node_modules/typescript/bin/tsc'))).toMatchObject({ status: 0, out: '' });
  });

  it('has a program that imports the package and plays a game', async () => {
    expect(await node('play.js')).toMatchObject({ status: 0, out: expect.stringMatching(/^Round \d+: \w/) });
  });
});

describe("an author's bot", { timeout: 60_000 }, () => {
  it('can search imagined games and spoil its copies, and its saves open without it', async () => {
    const source = `export default (turn) => {
      const answer = turn.standard();
      const game = turn.imagine();
      if (turn.decision.topic === 'act' && game) {
        game.answer(turn.decision.seat, answer);
        console.error('searched');
      }
      turn.view.phases.length = 0;
      return answer;
    };`;

    const { status, err } = await withBot(source, ' --save saves');
    const [save] = readdirSync(join(folder, 'saves'));

    expect([status, err]).toEqual([0, expect.stringContaining('searched')]);
    expect(readFileSync(join(folder, 'saves', save), 'utf8')).not.toContain('bot.js');
  });

  it.each([
    ["() => 'dance'", /[Ss]eed 5\b.*The bot \.\/bot\.js gave an illegal answer to "[\w-]+": "dance"/],
    ["() => { throw new Error('lost'); }", /[Ss]eed 5\b.*The bot \.\/bot\.js threw at "[\w-]+": lost/],
    ['async ({ standard }) => standard()', /returned a promise/],
    ['42', /must export a function/],
    ['(', /could not be loaded/],
  ])('is reported if it is %s', async (source, report) => {
    const { status, out, err } = await withBot(`export default ${source}`);

    expect([status, out + err]).toEqual([1, expect.stringMatching(report)]);
  });
});
