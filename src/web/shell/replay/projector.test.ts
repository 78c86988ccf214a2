import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { REPLAY_PAGE } from '../../../match/protocol';
import { Projector } from './projector';
import { Reel } from './reel';
import { sameMoment, viewpointsOf } from './viewpoints';

const LENGTH = 20 * REPLAY_PAGE + 7;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Each frame's view, and its one line, is its own number. */
async function project() {
  const pages = Array.from({ length: 21 }, (_, page) => `${Math.min(LENGTH, (page + 1) * REPLAY_PAGE) - 1}`);
  const replay = { length: LENGTH, pages, rounds: [{ frame: 0 }], seats: [], shown: [] };
  const server = { fetched: 0, isDown: false };
  const reel = new Reel(replay, async (cursor) => {
    if (server.isDown) throw new Error('The server cannot be reached.');
    server.fetched++;
    return Array.from({ length: REPLAY_PAGE }, (_, index) => Number(cursor) + 1 - REPLAY_PAGE + index).map((frame) => ({
      events: [{ text: `${frame}` }],
      patch: { set: frame },
    }));
  });
  const projector = new Projector('game', replay, reel);
  projector.session.open();
  const settle = async () => {
    await vi.advanceTimersByTimeAsync(2000);
    const { view, log } = projector.session.store.getState();
    return { view, lines: log.map(({ event }) => Number(event.text)), ...projector.store.getState() };
  };
  await settle();
  return { projector, server, settle };
}

const upTo = (first, last) => Array.from({ length: last + 1 - first }, (_, index) => first + index);

it('fetches little of what is scrubbed past, and shows the log up to where it stops', async () => {
  const { projector, server, settle } = await project();
  for (let frame = 0; frame <= 760; frame += 10) projector.goTo(frame);
  expect(await settle()).toMatchObject({ view: 760, lines: upTo(700, 760) });
  expect(server.fetched).toBeLessThan(5);
  await projector.session.loadOlderLog();
  expect((await settle()).lines).toEqual(upTo(650, 760));
});

it('plays over the edge of a page to the end, and stops there', async () => {
  const { projector, settle } = await project();
  projector.goTo(LENGTH - 10);
  projector.togglePlay();
  expect(await settle()).toMatchObject({ view: LENGTH - 1, lines: upTo(950, LENGTH - 1), isPlaying: false });
});

it('stays where it was when the server is lost, and goes on when it is back', async () => {
  const { projector, server, settle } = await project();
  server.isDown = true;
  projector.goTo(500);
  expect(await settle()).toMatchObject({ view: 0, frame: 0 });
  server.isDown = false;
  projector.goTo(500);
  expect(await settle()).toMatchObject({ view: 500, frame: 500 });
});

it('keeps to the same turn when another seat’s frames are shown', () => {
  const [from, to] = [{ turns: [2, 9] }, { turns: [4, 7], length: 12 }];
  expect([0, 3, 8, 9, 20].map((frame) => sameMoment(frame, from, to))).toEqual([0, 5, 6, 7, 11]);
});

it.each([
  [
    ['a', 'b', 'o'],
    {},
    ['Everything shown', 'As the heroes saw it', 'As A saw it', 'As B saw it', 'As O saw it', 'No secrets shown'],
  ],
  [['a'], null, ['As A saw it', 'No secrets shown']],
  [[], {}, ['No secrets shown']],
])('offers one who may see %j only those points of view', (allowed, outcome, labels) => {
  const seats = ['a', 'b', 'o'].map((id) => ({ id, name: id.toUpperCase(), side: id === 'o' ? 'overlord' : 'heroes' }));
  expect(viewpointsOf({ seats, allowed, outcome }).map(({ label }) => label)).toEqual(labels);
});
