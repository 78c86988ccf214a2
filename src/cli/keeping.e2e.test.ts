import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Browser } from '../server/testing/site';
import { ToyCommand } from './testing/toy-command';

const command = new ToyCommand();
const json = async (line) => JSON.parse((await command.run(`${line} --json`)).out);
const doorIn = (link) => ({ id: link.split('/').at(-2), key: link.split('/').at(-1) });
let site;

beforeAll(async () => {
  await command.build();
  site = await command.serve('--data data');
}, 60_000);
afterAll(() => command.dispose());

async function dug() {
  const browser = new Browser(site);
  const game = await browser.create({ config: { heroes: 1 } });
  const tab = await browser.enter(game);
  await tab.answer('ann', 'ready');
  await tab.answer('ann', 'dig');
  return { browser, game, tab };
}

it('exports a game in mid-step while serving, and imports it as a new one whose link works', async () => {
  const { game, tab } = await dug();
  expect(await command.run(`export ${game.id} mine.json --data data`)).toMatchObject({
    status: 0,
    out: 'Wrote mine.json.\n',
  });
  const saved = readFileSync(join(command.folder, 'mine.json'), 'utf8');
  await tab.answer('ann', 'yes');
  expect((await command.run(`export ${game.id} mine.json --data data`)).err).toContain('a file of that name already');
  expect(readFileSync(join(command.folder, 'mine.json'), 'utf8')).toBe(saved);

  const copy = await json('import mine.json --data data');
  expect((await new Browser(site).enter(doorIn(copy.players[0].link))).now.decisions[0].topic).toBe('double');
  const listed = await json('games --data data --url https://games.example/');
  expect(listed.map(({ id }) => id)).toEqual([copy.id, game.id]);
  expect(listed[1].players).toEqual([
    {
      name: 'Host',
      host: true,
      seats: [{ id: 'ann', name: 'ANN' }],
      link: `https://games.example/#/game/${game.id}/${game.key}`,
    },
  ]);

  writeFileSync(join(command.folder, 'cut.json'), saved.slice(0, 500));
  expect(await command.run('import cut.json --data elsewhere')).toMatchObject({
    status: 1,
    err: expect.stringContaining('cut short'),
  });
  expect(existsSync(join(command.folder, 'elsewhere'))).toBe(false);
});

it('exports a game of several people only once they have agreed', async () => {
  const { browser, game, tab } = await dug();
  await tab.send({ type: 'hold', seat: 'ann', holder: 'empty' });
  const friend = await new Browser(site).join(await browser.linkTo(game, 'invite'), 'Vey', ['ann']);
  expect((await command.run(`export ${game.id} ours.json --data data`)).err).toContain('would show their secrets');
  await tab.send({ type: 'ask-export' });
  await friend.send({ type: 'consent', proposal: 1, agree: true });
  await friend.answer('ann', 'yes');
  expect((await command.run(`export ${game.id} ours.json --data data`)).out).toContain(
    'as it was when its players agreed',
  );
});

it('restores a deleted game, and backs up while serving to a folder that can be served', async () => {
  const { browser, game, tab } = await dug();
  await browser.call('DELETE', `games/${game.id}`);
  expect(await json('games --deleted --data data')).toMatchObject([{ id: game.id, deleted: true }]);
  expect((await command.run(`restore ${game.id} --data data`)).out).toContain(game.key);

  const { to } = await json('backup --data data');
  browser.site = await command.serve(`--data ${to}`);
  expect((await browser.enter({ id: game.id })).now).toEqual({ ...tab.now, frames: [] });
  expect((await command.run(`backup ${to} --data data`)).err).toContain('would overwrite');
});

it.each([
  ['export 0123 a.json --data data', 'There is no game "0123"'],
  ['backup --data nowhere', 'No games are kept in'],
  ['games --database mysql://user:secret@host/name', 'Give --database an address like'],
])('gives one line for: %s', async (line, reason) => {
  const { status, err } = await command.run(line);
  expect([status, err.trim().split('\n')]).toEqual([1, [expect.stringContaining(reason)]]);
  expect(err).not.toContain('secret');
});
