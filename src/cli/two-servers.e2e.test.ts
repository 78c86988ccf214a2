import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { Browser, Sites } from '../server/testing/site';
import { lacksPostgres, TestPostgres } from '../store/testing/postgres';
import { ToyCommand } from './testing/toy-command';

const LONG_GAME = { rounds: 5000, goal: 100_000 };

describe.skipIf(lacksPostgres)('two servers on one PostgreSQL', () => {
  const postgres = new TestPostgres();
  const sites = new Sites();
  let command;
  let database;
  let near;
  let far;

  const serve = () => command.serve(`--data data --rate 100000 --database ${database}`);

  beforeAll(async () => {
    command = new ToyCommand();
    await Promise.all([command.build(), postgres.create()]);
    database = await postgres.newDatabase();
    near = await sites.start({ database });
    far = await serve();
  }, 120_000);

  afterAll(async () => {
    command.dispose();
    await sites.clear();
    await postgres.dispose();
  }, 60_000);

  /** Ann plays on the near server, and Bob on the far one. Any other seat is a bot's. */
  async function seated(heroes = 2) {
    const browsers = [near.browser(), new Browser(far)];
    const game = await browsers[0].create({ config: { heroes, ...LONG_GAME }, gather: true });
    const ann = await browsers[0].enter(game);
    await ann.send({ type: 'hold', seat: 'ann', holder: 'person' });
    const bob = await browsers[1].join(await browsers[0].linkTo(game, 'invite'), 'Bo', ['bob']);
    await ann.send({ type: 'begin' });
    await bob.until(() => bob.now.decisions.length > 0);
    await Promise.all([ann.answer('ann', 'ready'), bob.answer('bob', 'ready')]);
    return { browsers, game, ann, bob };
  }

  const reach = (round, ...tabs) =>
    Promise.all(tabs.map((tab) => tab.until(() => tab.now.view.round === round && tab.now.decisions.length > 0)));

  async function causesIn({ id }) {
    return (await near.store.entriesAfter(id, -1)).map(({ cause }) => cause).filter(({ topic }) => topic === 'turn');
  }

  it('give exactly one winner of two simultaneous answers, over more than a chunk of history', async () => {
    const { game, ann, bob } = await seated();
    const annsPhone = await new Browser(far).enter(game);
    const rounds = 55;
    for (let round = 1; round <= rounds; round++) {
      await reach(round, ann, annsPhone, bob);
      const replies = await Promise.all([
        ann.answer('ann', 'rest'),
        annsPhone.answer('ann', 'search'),
        bob.answer('bob', 'rest'),
      ]);
      expect([
        replies
          .slice(0, 2)
          .map(({ type }) => type)
          .sort(),
        replies[2].type,
      ]).toEqual([['accepted', 'refused'], 'accepted']);
    }
    await reach(rounds + 1, ann, annsPhone);
    expect(await causesIn(game)).toHaveLength(2 * rounds);
    const story = (tab) =>
      tab.updates
        .flatMap(({ frames }) => frames.flatMap(({ events }) => events))
        .filter(({ type }) => type !== 'table');
    expect(story(annsPhone).slice(-100)).toEqual(story(ann).slice(-100));
  });

  it('share who is here, chat, pings and a deletion', async () => {
    const { browsers, game, ann, bob } = await seated();
    await bob.send({ type: 'chat', text: 'Hello' });
    await bob.send({ type: 'ping', x: 1, y: 2 });
    await ann.until(() => ann.all('ping').length > 0);
    expect(ann.all('chat').at(-1).lines).toMatchObject([{ name: 'Bo', text: 'Hello' }]);
    for (const tab of [ann, bob]) await tab.until(() => tab.all('presence').at(-1).here.length === 2);
    await browsers[0].call('DELETE', `games/${game.id}`);
    await bob.closed;
    expect(bob.received.at(-1).reason).toContain('deleted');
  });

  it('refuse moves while the database is away, and play on when it is back', async () => {
    const { browsers, game, ann, bob } = await seated();
    await reach(1, ann, bob);
    await postgres.stop();
    expect((await bob.answer('bob', 'rest')).reason).toContain('could not be saved');
    const latecomer = await browsers[1].enter({ id: game.id });
    expect([await latecomer.closed, latecomer.received[0].reason]).toEqual([
      1013,
      expect.stringContaining('out of reach'),
    ]);
    await postgres.start();
    await vi.waitFor(async () => expect((await bob.answer('bob', 'rest')).type).toBe('accepted'), 20_000);
    await ann.answer('ann', 'rest');
    await reach(2, ann, bob);
    expect(await causesIn(game)).toHaveLength(2);
  });

  it('make each move of a bot once, and play on when one of them is killed', async () => {
    const { browsers, game, ann, bob } = await seated(4);
    const play = async (round, bobs) => {
      await reach(round, ann, bobs);
      await ann.answer('ann', 'rest');
      await bobs.answer('bob', 'rest');
    };
    for (const round of [1, 2, 3]) await play(round, bob);
    // The far server has just been left the bots' turn.
    await far.kill();
    await reach(4, ann);
    browsers[1].site = near;
    const back = await browsers[1].enter({ id: game.id });
    for (const round of [4, 5]) await play(round, back);
    await reach(6, ann, back);
    const turns = (await causesIn(game)).map(({ seat }) => seat);
    expect(turns).toEqual(Array(5).fill(['ann', 'bob', 'cat', 'dan']).flat());
  });
});
