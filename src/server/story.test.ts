import { afterEach, describe, expect, it } from 'vitest';
import { ask } from '../kernel/flow';
import { patched } from '../match/patch';
import { REPLAY_PAGE } from '../match/protocol';
import { toy, toyRules } from '../match/testing/toy';
import { Sites } from './testing/site';

const sites = new Sites();

afterEach(() => sites.clear());

const serve = (scenario, options) =>
  sites.start({ catalog: [{ info: scenario.info, load: async () => scenario }], ...options });
const linesOf = (frames) => frames.flatMap(({ events }) => events.map(({ text }) => text));

/** The whole replay, each frame with its view. */
async function watch(browser, { id, key }, seats) {
  const query = seats === undefined ? '' : `?seats=${seats}`;
  const { body: replay } = await browser.call('GET', `games/${id}/replay${query}`, { key });
  expect(replay.error).toBeUndefined();
  const frames = [];
  for (const cursor of replay.pages) {
    let view;
    const { body } = await browser.call('GET', `games/${id}/replay/${cursor}${query}`, { key });
    const page = body.map((frame) => ({ ...frame, view: (view = patched(view, frame.patch ?? undefined)) }));
    frames.push(...page.slice(-Math.min(REPLAY_PAGE, replay.length - frames.length)));
  }
  return { ...replay, frames };
}

async function solo(game = {}, site = undefined) {
  const browser = (site ?? (await sites.start())).browser();
  const made = await browser.create(game);
  const tab = await browser.enter(made);
  for (const { seat } of tab.now.decisions) await tab.answer(seat, 'ready');
  return { browser, game: made, tab };
}

/** The host plays Ann and a friend Bob, and each has found a charm. */
async function pair(site) {
  const host = (site ?? (await sites.start())).browser();
  const game = await host.create({ gather: true, seed: undefined });
  const ann = await host.enter(game);
  await ann.send({ type: 'hold', seat: 'ann', holder: 'person' });
  const friend = host.site.browser();
  const bob = await friend.join(await host.linkTo(game, 'invite'), 'Vey', ['bob']);
  await ann.send({ type: 'begin' });
  const answer = async (tab, seat, given) => {
    await tab.send({ type: 'away', away: false });
    await tab.answer(seat, given);
  };
  for (const given of ['ready', 'search']) {
    await answer(ann, 'ann', given);
    await answer(bob, 'bob', given);
  }
  const charms = { ann: ann.now.view.diggers[0].hand[0], bob: bob.now.view.diggers[1].hand[0] };
  return { host, friend, game, ann, bob, answer, charms };
}

const copy = (browser, { id, key }, cursor) => browser.call('POST', `games/${id}/copy`, { key, json: { cursor } });

describe('a replay', () => {
  it('tells a long game as it was seen live, and runs no step of the rules', async () => {
    let steps = 0;
    const counted = { ...toy(), rules: { ...toyRules, step: (game) => ++steps && toyRules.step(game) } };
    const browser = (await serve(counted)).browser();
    const game = await browser.create({
      config: { rounds: 45, goal: 100_000 },
      holders: { ann: 'standard', bob: 'random' },
    });
    const tab = await browser.enter(game);
    await tab.until(() => tab.now.outcome);
    const played = steps;

    const { frames, length, rounds, turns } = await watch(browser, game, '');
    expect(linesOf(frames)).toEqual(linesOf(tab.updates.flatMap((update) => update.frames)));
    expect([frames.length, frames.at(-1).view, steps]).toEqual([length, tab.now.view, played]);
    expect(length).toBeGreaterThan(2 * REPLAY_PAGE);
    expect(linesOf(rounds.slice(1).map(({ frame }) => frames[frame]))).toEqual(
      rounds.slice(1).map(({ label }) => label),
    );
    expect(linesOf(turns.map((frame) => frames[frame])).filter((line) => line.startsWith('Round'))).toEqual([]);
  });

  it('leaves out what was undone or gone back on, and a step that is still under way', async () => {
    const { browser, game, tab } = await solo();
    await tab.answer('ann', 'search');
    await tab.send({ type: 'undo' });
    await tab.answer('ann', 'rest');
    await tab.answer('bob', 'rest');
    await tab.answer('bob', 'search');
    await tab.send({ type: 'go-back', landmark: tab.now.landmarks[0].id });
    await tab.answer('ann', 'dig');
    const { frames } = await watch(browser, game);
    expect(linesOf(frames)).toEqual([
      'Round 1',
      'ann rests in round 1',
      'bob rests in round 1',
      'The referee goes back to: Round 2',
      'Round 2',
    ]);
    expect(frames.flatMap(({ view }) => view.diggers.flatMap(({ hand }) => hand))).toEqual([]);
  });

  it('shows each player their own secrets while the game runs, and all once it is over, but a spectator none', async () => {
    const { host, friend, game, ann, bob, charms } = await pair();
    const watching = await host.linkTo(game, 'watch');
    const charmsSeen = async (...reader) => {
      const text = JSON.stringify(await watch(...reader));
      return Object.keys(charms).filter((seat) => text.includes(charms[seat]));
    };
    expect([
      await charmsSeen(host, game),
      await charmsSeen(friend, { id: game.id }),
      await charmsSeen(host, watching),
    ]).toEqual([['ann'], ['bob'], []]);
    const [cursor] = (await watch(host, game)).pages;
    for (const path of ['replay', `replay/${cursor}`])
      expect(await host.call('GET', `games/${game.id}/${path}?seats=ann,bob`)).toEqual({
        status: 400,
        body: { error: 'The seat "bob" is not yours, so its secrets are kept until the game is over.' },
      });

    await bob.send({ type: 'resign' });
    await ann.send({ type: 'resign' });
    expect([
      await charmsSeen(host, game),
      await charmsSeen(host, game, 'bob'),
      await charmsSeen(host, watching),
    ]).toEqual([['ann', 'bob'], ['bob'], []]);
    expect((await host.call('GET', `games/${game.id}/replay?seats=ann`, watching)).body.error).toContain('spectator');
  });

  it('reads the same whether or not another player was asked in secret, and passed', async () => {
    const replays = [];
    for (const asks of [0, 2]) {
      function* step(game) {
        const types = [];
        yield* toyRules.step({ ...game, emit: (event) => types.push(event.type) && game.emit(event) });
        if (!types.includes('rested')) return;
        const options = ['heckle', 'pass'].map((key) => ({ key, label: key, action: null }));
        for (let asked = 0; asked < asks; asked++)
          yield* ask({
            kind: 'one',
            seat: 'bob',
            topic: 'heckle',
            prompt: '',
            options,
            suggested: 'pass',
            standing: { order: 'double', answers: {} },
          });
        game.emit({ type: 'snored', audience: 'all', text: 'Snoring is heard' });
      }
      const { host, game, ann, bob, answer, charms } = await pair(
        await serve({ ...toy(), rules: { ...toyRules, step } }),
      );
      await answer(ann, 'ann', 'rest');
      for (let asked = 0; asked < asks; asked++) await answer(bob, 'bob', 'pass');
      replays.push(
        JSON.stringify(await watch(host, game))
          .replace(/"[\da-f]{32}"/g, 'CURSOR')
          .replaceAll(charms.ann, 'CHARM'),
      );
      await sites.stop();
    }
    expect(replays[0]).toContain('Snoring');
    expect(replays[1]).toBe(replays[0]);
  });

  it('shows neither side at first to one who plays both', async () => {
    const seats = (state) => toyRules.seats(state).map((seat) => ({ ...seat, side: seat.id }));
    const { browser, game } = await solo({}, await serve({ ...toy(), rules: { ...toyRules, seats } }));
    expect(await watch(browser, game)).toMatchObject({ allowed: ['ann', 'bob'], shown: [] });
  });

  it('refuses a stranger, an unknown seat, and a cursor that is forged or another game’s', async () => {
    const { browser, game } = await solo();
    const [foreign] = (await watch(browser, await browser.create())).pages;
    for (const path of ['replay', `replay/${foreign}`, 'deeds'])
      expect((await browser.site.browser().call('GET', `games/${game.id}/${path}`)).status).toBe(404);
    expect((await browser.call('GET', `games/${game.id}/replay?seats=bab`)).body.error).toContain(
      'Did you mean "bob"?',
    );
    expect((await browser.call('GET', `games/${game.id}/replay?seats=ann&seats=bob`)).status).toBe(400);
    for (const cursor of [foreign, '3', '0'.repeat(32)]) {
      const refusal = { status: 400, body: { error: 'The replay has no such frame.' } };
      expect([
        await browser.call('GET', `games/${game.id}/replay/${cursor}`),
        await copy(browser, game, cursor),
      ]).toEqual([refusal, refusal]);
    }
    expect([(await copy(browser, game, 7)).status, browser.site.reports]).toEqual([400, []]);
  });
});

describe('carrying on', () => {
  it('starts a new game at any frame, with its past, and leaves the old one as it was', async () => {
    const { browser, game, tab } = await solo({ config: { heroes: 1, rounds: 200 } });
    for (let round = 1; round <= 101; round++) await tab.answer('ann', 'rest');
    const exported = async ({ id }) => (await browser.call('GET', `games/${id}/export`)).body;
    const [before, { frames }] = [await exported(game), await watch(browser, game)];
    // The copy's own entry fills a chunk of history, in one of these.
    for (const at of [0, 1, 192, 194, 196, 198]) {
      const { status, body: made } = await copy(browser, game, frames[at].cursor);
      expect(status).toBe(201);
      const replay = await watch(browser, made);
      expect(linesOf(replay.frames.slice(0, at + 2))).toEqual([
        ...linesOf(frames.slice(0, at + 1)),
        'The game is carried on from here, with fresh dice.',
      ]);
      expect(replay.frames[at + 1].view).toEqual(frames[at].view);
      const own = await browser.enter(made);
      expect([own.now.undo, (await own.answer('ann', own.now.decisions[0].suggested)).type]).toEqual([
        'none',
        'accepted',
      ]);
      const save = await exported(made);
      expect(save.position.random).not.toEqual(before.position.random);
      expect((await browser.call('POST', 'games/import', { file: JSON.stringify(save) })).status).toBe(201);
    }
    expect(await exported(game)).toEqual(before);
  });

  it('needs the others’ consent to an export while the game runs, and reaches no further than that', async () => {
    const { host, game, ann, bob, answer } = await pair();
    const latest = async () => (await watch(host, game)).pages.at(-1);
    const agreedAt = await latest();
    expect([(await watch(host, game)).mayCopy, (await copy(host, game, agreedAt)).status]).toEqual([false, 403]);
    await ann.send({ type: 'ask-export' });
    await bob.send({ type: 'consent', proposal: ann.now.company.proposal.id, agree: true });
    await answer(ann, 'ann', 'rest');
    expect((await copy(host, game, await latest())).status).toBe(403);
    expect((await copy(host, await host.linkTo(game, 'watch'), agreedAt)).status).toBe(403);
    const { now } = await host.enter((await copy(host, game, agreedAt)).body);
    expect([now.company.players.length, now.seats.map(({ holder }) => holder)]).toEqual([1, ['person', 'person']]);
  });

  it('writes nothing home to the library, and cannot start at the very end', async () => {
    const borrows = {
      kind: 'diary',
      settings: { ann: 'diary' },
      returns: ({ diggers: [{ gold }] }) => (gold >= 55 ? { diary: `${gold} gold` } : {}),
    };
    const settings = [...toy().settings, { key: 'diary', kind: 'text', default: '', longest: 50 }];
    const site = await serve(
      { ...toy(), settings, borrows },
      { keptKinds: [{ id: 'diary', tidy: async (text) => text }] },
    );
    const browser = site.browser();
    const { body: diary } = await browser.call('POST', 'library/diary', { json: { text: 'Blank' } });
    const game = await browser.create({ kept: { diary: diary.id } });
    const strike = async (door, gold) =>
      (await browser.enter(door)).send({ type: 'correct', correction: { seat: 'ann', gold } });
    await strike(game, 60);
    const { frames } = await watch(browser, game);
    expect((await copy(browser, game, frames.at(-1).cursor)).body.error).toContain('The game ends there');
    expect((await strike((await copy(browser, game, frames[0].cursor)).body, 99)).type).toBe('accepted');
    expect((await browser.call('GET', 'library/diary')).body.map(({ text }) => text)).toEqual(['60 gold']);
  });
});

it('counts deeds and luck once the game is over, without what was undone', async () => {
  const { browser, game, tab } = await solo({ realDice: 'own', config: { goal: 9 } });
  const dig = async (seat, face) => {
    await tab.answer(seat, 'dig');
    await tab.send({ type: 'roll', roll: tab.now.roll.id, faces: [face] });
    await tab.answer(seat, 'no');
  };
  await dig('ann', 0);
  for (let undos = 0; undos < 3; undos++) await tab.send({ type: 'undo' });
  await dig('ann', 5);
  expect((await browser.call('GET', `games/${game.id}/deeds`)).status).toBe(409);
  await tab.answer('bob', 'rest');
  await dig('ann', 3);
  const { doers } = (await browser.call('GET', `games/${game.id}/deeds`)).body;
  expect(doers).toMatchObject([
    {
      seat: 'ann',
      counts: [{ label: 'Gold', count: 10 }],
      luck: { rolls: 2, rolled: 10, expected: 7, deviation: expect.closeTo(Math.sqrt(35 / 6)) },
    },
    { seat: 'bob', counts: [], bestBlow: null, luck: { rolls: 0 } },
  ]);
});
