import { afterEach, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { Sites } from './testing/site';

const sites = new Sites();

afterEach(() => sites.clear());

it('asks a lone shopper where a purchase goes, and takes the suggestion while a friend is shopping too', async () => {
  const site = await sites.start({ catalog });
  const host = site.browser();
  const game = await host.create({ scenario: 'descent-quest', config: { heroes: 2, fullSetup: true } });
  const tab = await host.enter(game);
  const asked = (at, seat) => at.now.decisions.find((decision) => decision.seat === seat);
  while (tab.now.decisions[0].topic !== 'outfit')
    await tab.answer(tab.now.decisions[0].seat, tab.now.decisions[0].suggested);
  await tab.answer('hero1', 'buy:leather-armor');
  await tab.answer('hero1', 'buy:leather-armor');
  expect(tab.now.decisions.map(({ topic }) => topic)).toEqual(['receive']);
  await tab.send({ type: 'undo' });

  await tab.send({ type: 'hold', seat: 'hero2', holder: 'empty' });
  const friend = await site.browser().join(await host.linkTo(game, 'invite'), 'Vey', ['hero2']);
  const [{ id }, seen] = [asked(friend, 'hero2'), friend.updates.length];
  await tab.answer('hero1', 'buy:leather-armor');
  await friend.answer('hero2', 'buy:sword');
  expect(friend.now.view.heroes[0].pack).toEqual(['leather-armor']);
  expect(friend.updates.slice(seen).map(({ decisions }) => decisions[0]?.id === id)).toEqual([true, false]);
});
