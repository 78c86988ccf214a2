import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GAME_UNAVAILABLE } from '../../../match/protocol';
import { useToast } from '../toasts';
import { Session } from './session';

let sockets;

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  sent = [];

  constructor() {
    sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  hear(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }

  drop(code = 1006) {
    this.readyState = 3;
    this.onclose({ code });
  }
}

const page = (...lines) => ({ events: lines.map((text) => ({ type: 'note', text })), before: null });
const frame = (view, ...lines) => ({ view, events: page(...lines).events });
const update = (view, frames = [], more = {}) => ({
  type: 'update',
  view,
  frames,
  decisions: [],
  seats: [],
  company: {},
  ...more,
});
const logOf = (session) => session.store.getState().log.map(({ event }) => event.text);
const settle = () => vi.advanceTimersByTimeAsync(0);

async function opened() {
  const session = new Session('game');
  session.open();
  sockets[0].hear({ type: 'welcome', log: page('old') });
  sockets[0].hear(update('start'));
  await settle();
  return session;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('location', { protocol: 'http:', host: 'localhost' });
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('addEventListener', vi.fn());
  vi.stubGlobal('reportError', vi.fn());
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('holds the view back while a frame plays, and skips to the end with every line logged once', async () => {
  const session = await opened();
  let finish;
  const play = vi.fn(({ events }, record) => {
    record(events[0]);
    return new Promise((resolve) => (finish = resolve));
  });
  const glance = vi.fn();
  session.showOn({ animates: () => true, glance, play, skip: () => finish() });
  sockets[0].hear(update('second', [frame('first', 'a', 'b'), frame('second', 'c')]));
  sockets[0].hear(update('third', [frame('third', 'd')]));
  await settle();
  expect(session.store.getState()).toMatchObject({ view: 'start', playing: true });
  expect(logOf(session)).toEqual(['old', 'a']);

  session.skip();
  await settle();
  expect(session.store.getState()).toMatchObject({ view: 'third', playing: false });
  expect(logOf(session)).toEqual(['old', 'a', 'b', 'c', 'd']);
  expect(play).toHaveBeenCalledOnce();
  expect(glance.mock.calls.map(([{ view }]) => view)).toEqual(['second', 'third']);
});

it('goes on when an animation throws', async () => {
  const session = await opened();
  session.showOn({ animates: () => true, play: () => Promise.reject(new Error('no canvas')), skip: vi.fn() });
  sockets[0].hear(update('next', [frame('next', 'a')]));
  await settle();
  expect(session.store.getState()).toMatchObject({ view: 'next', playing: false });
  expect(logOf(session)).toEqual(['old', 'a']);
  expect(reportError).toHaveBeenCalledOnce();
});

it('replaces the log after an undo', async () => {
  const session = await opened();
  sockets[0].hear(update('earlier', [], { log: page('older') }));
  await settle();
  expect(logOf(session)).toEqual(['older']);
});

it('shows why a command was refused', async () => {
  const session = await opened();
  const sent = session.send({ type: 'undo' });
  sockets[0].hear({ type: 'refused', request: sockets[0].sent[0].request, reason: 'Nothing to undo.' });
  expect(await sent).toBe(false);
  expect(useToast.getState().message).toBe('Nothing to undo.');
});

it('reconnects under the same name and its latest key, and sends again what was not answered', async () => {
  const session = await opened();
  sockets[0].onopen();
  sockets[0].hear({ type: 'admitted', key: 'mine', as: 'player' });
  const sent = session.send({ type: 'undo' });
  sockets[0].drop();
  expect(session.store.getState()).toMatchObject({ link: 'offline', sending: 1 });
  expect(await session.send({ type: 'resume' })).toBe(false);

  await vi.advanceTimersByTimeAsync(1000);
  sockets[1].hear({ type: 'refused', request: null, reason: 'The database is away.' });
  sockets[1].drop(1013);
  expect(session.store.getState().outage).toBe('The database is away.');
  await vi.advanceTimersByTimeAsync(1000);
  sockets[2].onopen();
  sockets[2].hear({ type: 'welcome', log: page('old') });
  const [hello, undo] = sockets[0].sent;
  expect(sockets[2].sent).toEqual([{ ...hello, key: 'mine' }, undo]);
  sockets[2].hear({ type: 'accepted', request: undo.request });
  expect([await sent, session.store.getState().link]).toEqual([true, 'online']);
});

it('takes a socket that has gone silent for lost, and not one that answers', async () => {
  const session = await opened();
  for (let beats = 0; beats < 6; beats++) {
    await vi.advanceTimersByTimeAsync(8000);
    sockets[0].hear({ type: 'accepted', request: sockets[0].sent.at(-1).request });
  }
  expect([sockets.length, session.store.getState().link]).toEqual([1, 'online']);
  await vi.advanceTimersByTimeAsync(25_000);
  expect([sockets.length, session.store.getState().link]).toEqual([2, 'offline']);
});

it('keeps what happened since the last move and while the page was hidden, until the next move', async () => {
  const session = await opened();
  sockets[0].hear({ type: 'welcome', log: { ...page('mine', 'theirs'), sinceOwnMove: 1 } });
  sockets[0].hear(update('next', [frame('next', 'seen')]));
  await vi.advanceTimersByTimeAsync(1000);
  document.hidden = true;
  sockets[0].hear(update('last', [frame('last', 'unseen')]));
  await settle();
  expect(session.store.getState().missed.map(({ text }) => text)).toEqual(['theirs', 'unseen']);
  void session.send({ type: 'undo' });
  expect(session.store.getState().missed).toEqual([]);
});

it('gives up on a game that is gone', async () => {
  const session = await opened();
  sockets[0].drop(GAME_UNAVAILABLE);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(session.store.getState().link).toBe('unavailable');
  expect(sockets).toHaveLength(1);
});

it("plays a shared screen only what its side may see, and logs the other side's lines in their place", async () => {
  const session = await opened();
  const seats = ['heroes', 'overlord'].map((side) => ({ id: side, side, holder: 'person' }));
  sockets[0].hear(update('start', [], { seats }));
  session.liftCurtain('heroes');
  const shown = [];
  const play = async ({ view, events }, record) => {
    shown.push(view, ...events.map(({ text }) => text));
    events.forEach(record);
  };
  session.showOn({ animates: () => true, narrow: (view, to) => `${view} for ${to}`, play, skip: vi.fn() });
  const events = [['overlord'], 'all', ['overlord'], ['heroes']].map((audience, line) => ({
    audience,
    text: `${line}`,
  }));
  sockets[0].hear(update('next', [{ view: 'next', events }], { seats }));
  await settle();
  expect(shown).toEqual(['next for heroes', '1', '3']);
  expect(logOf(session)).toEqual(['old', '0', '1', '2', '3']);
});
