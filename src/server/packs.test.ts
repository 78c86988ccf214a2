import { afterEach, beforeEach, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { BLANK_HALL, packed, packText } from '../games/packs/testing/packs';
import { Sites } from './testing/site';

const QUEST = 'tomb-of-ice/the-hive';
const DICE =
  'monsters: { beastman: { normal: { dice: [green, green, green, green] } } }\nheroes: { Brenna: { like: mordrog } }';
const sites = new Sites();
let site;
let ann;

beforeEach(async () => {
  site = await sites.start({ catalog, packs: ['offered'] });
  ann = site.browser();
});

afterEach(() => sites.clear());

const keep = async (body, id) =>
  (await ann.call('POST', 'library/pack', { json: { text: packText('descent1', body, id) } })).body.id;

async function packedGame(more = {}) {
  const { files } = await packed(QUEST, 'descent1', `${DICE}\n---\n${BLANK_HALL}`);
  return ann.create({ scenario: QUEST, files, config: { heroes: 2, party: 'brenna,mordrog' }, seed: 1, ...more });
}

it('offers its own packs', async () => {
  expect((await ann.call('GET', 'packs')).body).toEqual(['offered']);
});

it("opens and plays a game with a pack's dice and map after the pack is deleted, and sends no map", async () => {
  const id = await keep(`${DICE}\n---\n${BLANK_HALL}`);
  const game = await packedGame({ holders: { hero1: 'idle', hero2: 'idle', overlord: 'standard' } });
  expect((await ann.call('DELETE', `library/pack/${id}`)).status).toBe(204);
  await sites.stop();
  ann.site = await sites.start({ catalog });

  const tab = await ann.enter(game);
  expect(tab.now.view.map.areas.map(({ name }) => name)).toEqual(['The Printed Hall']);
  const [welcome] = tab.all('welcome');
  expect(welcome.packs.join()).toContain('green, green');
  expect(JSON.stringify(welcome)).not.toContain('legend');
  await expect
    .poll(() => JSON.stringify(tab.updates).match(/("die":"green"[^\]]*?){4}/), { timeout: 20_000 })
    .not.toBeNull();
});

it('lets the referee bring in a pack once the others agree, and logs it', async () => {
  const game = await packedGame({ gather: true });
  const host = await ann.enter(game);
  await host.send({ type: 'hold', seat: 'hero1', holder: 'person' });
  const bob = await site.browser().join(await ann.linkTo(game, 'invite'), 'Bo', ['hero2']);
  await host.send({ type: 'begin' });
  await host.send({ type: 'amend', kept: await keep('items: { axe: { cost: 5 } }', 'errata') });
  await bob.until(() => JSON.stringify(bob.updates).includes('asks to bring in the pack'));
  expect((await ann.enter(game)).all('welcome')[0].packs).toHaveLength(1);

  await bob.send({ type: 'consent', proposal: 1, agree: true });
  await expect.poll(() => host.socket.readyState).toBe(host.socket.CLOSED);
  const [welcome] = (await ann.enter(game)).all('welcome');
  expect(welcome.packs).toHaveLength(2);
  expect(welcome.log.events.map(({ text }) => text)).toContain('The referee brings in the pack "Mine".');
});

it.each([
  ['lacks a hero in play', '', 'mine', /cannot go on from here.*brenna/],
  ['redraws the map', `---\n${BLANK_HALL.replace('.....', '......')}`, 'errata', /is on the table/],
  ['is faulty', 'items: { axe: { cots: 5 } }', 'errata', /no field "cots"/],
])('refuses a pack that %s, and changes nothing', async (_, body, id, reason) => {
  const game = await packedGame();
  const tab = await ann.enter(game);
  const before = (await site.store.open(game.id)).setup;
  expect(JSON.stringify(await tab.send({ type: 'amend', kept: await keep(body, id) })).replaceAll('\\', '')).toMatch(
    reason,
  );
  expect((await site.store.open(game.id)).setup).toEqual(before);
});

it('does not carry on from before a pack changed a map', async () => {
  const game = await packedGame({ holders: { overlord: 'standard' } });
  const host = await ann.enter(game);
  await host.until(() => host.now.decisions.length > 0);
  const { key } = game;
  const [cursor] = (await ann.call('GET', `games/${game.id}/replay`, { key })).body.pages;
  const copy = () => ann.call('POST', `games/${game.id}/copy`, { key, json: { cursor } });
  expect((await copy()).status).toBe(201);

  await host.send({
    type: 'amend',
    kept: await keep(`${DICE}\n---\n${BLANK_HALL.replace('Printed', 'Mended')}`, 'errata'),
  });

  expect((await copy()).body.error).toMatch(/A pack has changed the maps since then/);
});
