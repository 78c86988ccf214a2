import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { content } from '../games/descent1/content';
import { powersInPlay } from '../games/descent1/overlord/table';
import { contentWithQuest } from '../games/descent1/quest/content';
import { spacesOf } from '../games/descent1/rules/board';
import { cornerOf } from '../grid/base';
import { Random } from '../kernel/random';
import { Scenarios } from '../match/scenarios';
import { tasksFor } from '../sim/tasks';
import { openSqliteStore } from '../store/sqlite';
import { startServer } from './server';
import { Tab } from './testing/tab';

const QUEST = 'tomb-of-ice/manticores-maze';
const HEROES = ['hero1', 'hero2', 'hero3', 'hero4'];
const EVERYONE = [...HEROES, 'overlord'];
const ROUNDS = 6;
/** Chests are numbered from here, so that a number cannot be mistaken for anything else. */
const FIRST_CHEST = 771_100;
const TIMEOUT = 120_000;

const { think } = tasksFor(catalog);
const entry = catalog.find(({ info }) => info.id === QUEST);
const honest = await entry.load();
const { quest } = contentWithQuest(...Object.entries(honest.files)[0]);
const cleanUps = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

/** A card whose name or id is also something else's, such as Aim, proves nothing by being mentioned. */
function unmistakable(deck) {
  const others = Object.values(content).filter((cards) => cards !== deck);
  const rest = JSON.stringify([
    others.flatMap((cards) => Object.values(cards).filter((card) => !card?.id?.startsWith('power-'))),
    honest.files,
  ]);
  return Object.values(deck).filter(({ id, name }) => !rest.includes(name) && !rest.includes(`"${id}"`));
}

const OVERLORD_CARDS = unmistakable(content.overlordCards);
const FEATS = unmistakable(content.feats);

/** Learns, from every state that the server shows anyone, which secrets there have been and which have come out. */
class Truth {
  held = new Set();
  faceUp = new Set();
  revealed = new Set();
  chests = 0;

  see(state) {
    const boons = [...state.heroes, ...state.monsters].flatMap((figure) => figure.boons.map(({ card }) => card));
    for (const id of [...state.plot.hand, ...Object.values(state.hands).flat()]) this.held.add(id);
    for (const id of [...state.overlord.discards, ...powersInPlay(state), ...state.featDiscards, ...boons])
      this.faceUp.add(id);
    for (const [index, { hidden }] of state.map.areas.entries()) if (!hidden) this.revealed.add(index);
    this.chests = Math.max(this.chests, Object.keys(state.chests.placed).length);
  }

  secretAmong(cards) {
    return cards.filter(({ id }) => this.held.has(id) && !this.faceUp.has(id));
  }
}

function showsHiddenContents({ map, markers, monsters }) {
  const hidden = map.areas.filter((area) => area.hidden).flatMap(spacesOf);
  const taken = [...markers.map(({ cell }) => cell), ...monsters.map(({ at }) => cornerOf(at ?? 0))];
  return hidden.some(({ cell, letter }) => letter !== '?' || taken.includes(cell));
}

/** The kinds of secret that some messages give away. */
function leaksIn(messages, truth) {
  const text = JSON.stringify(messages);
  const mentions = ({ id, name }) => text.includes(`"${id}"`) || text.includes(`:${id}"`) || text.includes(name);
  const unseen = quest.areas.filter((_, index) => !truth.revealed.has(index));
  const views = messages.flatMap(({ view, frames = [] }) => [view ?? [], ...frames.map((frame) => frame.view)].flat());
  const found = {
    hand: truth.secretAmong(OVERLORD_CARDS).some(mentions),
    feats: truth.secretAmong(FEATS).some(mentions),
    chests: new RegExp(`${FIRST_CHEST / 100}\\d\\d`).test(text),
    areas:
      views.some(showsHiddenContents) ||
      unseen.some(({ name, story, laid }) =>
        [name, story, laid.rows].some((part) => text.includes(JSON.stringify(part))),
      ),
  };
  return Object.keys(found).filter((kind) => found[kind]);
}

async function serve(truth, seatsShown) {
  const rules = {
    ...honest.rules,
    setup(config) {
      const state = honest.rules.setup(config);
      for (const stock of Object.values(state.chests.stock))
        stock.splice(0, stock.length, ...stock.map((number) => FIRST_CHEST + number));
      return state;
    },
    view(state, seats) {
      truth.see(state);
      return honest.rules.view(state, seatsShown(seats));
    },
  };
  const folder = mkdtempSync(join(tmpdir(), 'torchfall-secrets-'));
  const store = await openSqliteStore(folder);
  const { port, close } = await startServer({
    host: '127.0.0.1',
    port: 0,
    allowedHosts: [],
    page: folder,
    scenarios: new Scenarios([{ info: entry.info, load: async () => ({ ...honest, rules }) }]),
    store,
    think: (source, puzzle) => think({ source, puzzle }),
    paceMs: 0,
    idleMs: 10,
    report: () => undefined,
  });
  cleanUps.push(async () => {
    await close();
    await store.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return `http://127.0.0.1:${port}`;
}

/** Plays some seats through a socket against bots, reads all that arrives, and at the end reconnects and reads the log. */
async function play(seats, { rounds = ROUNDS, seatsShown = (held) => held } = {}) {
  const truth = new Truth();
  const url = await serve(truth, seatsShown);
  const holders = Object.fromEntries(
    EVERYONE.filter((seat) => !seats.includes(seat)).map((seat) => [seat, 'standard']),
  );
  const body = JSON.stringify({ scenario: QUEST, holders, seed: 4 });
  const created = await fetch(`${url}/api/games`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  const { id } = await created.json();
  const tab = await Tab.open(url, id);
  const random = Random.seeded(1);
  const leaks = new Set();
  let read = 0;
  for (;;) {
    await tab.first((message) => message === tab.now && (message.decisions.length > 0 || message.outcome !== null));
    const { view, decisions, outcome } = tab.now;
    // A hero's card may lay some of the hand bare, and a card in mid-play is in no pile.
    const fresh = tab.received.slice(read);
    for (const event of fresh.flatMap(({ frames = [] }) => frames.flatMap(({ events }) => events))) {
      if (event.audience === 'all' && ['card', 'used'].includes(event.type)) truth.faceUp.add(event.card);
      if (event.text?.includes("sees the overlord's"))
        for (const card of OVERLORD_CARDS) if (event.text.includes(card.name)) truth.faceUp.add(card.id);
    }
    for (const leak of leaksIn(fresh, truth)) leaks.add(leak);
    read = tab.received.length;
    if (outcome || view.round > rounds || truth.revealed.size >= quest.areas.length - 2) break;
    const reply = await tab.answer(decisions[0].seat, honest.bots.standard(view, decisions[0], random));
    expect(reply.type).toBe('accepted');
  }

  const later = [...(await Tab.open(url, id)).received, await (await fetch(`${url}/api/games`)).json()];
  for (let { before } = later[0].log; before !== null; { before } = later.at(-1))
    later.push(await (await fetch(`${url}/api/games/${id}/log?before=${before}`)).json());
  return { truth, leaks: [...new Set([...leaks, ...leaksIn(later, truth)])].sort() };
}

function expectSecretsToKeep(truth) {
  expect(truth.revealed.size).toBeGreaterThan(1);
  expect(truth.revealed.size).toBeLessThan(quest.areas.length);
  expect(truth.chests).toBeGreaterThan(0);
  expect(truth.secretAmong(OVERLORD_CARDS)).not.toEqual([]);
  expect(truth.secretAmong(FEATS)).not.toEqual([]);
}

describe('what a browser receives in a quest', { timeout: TIMEOUT }, () => {
  it("gives the heroes their feats, and never the overlord's hand, a hidden area's contents or a chest's number", async () => {
    const { truth, leaks } = await play(HEROES);
    expect(leaks).toEqual(['feats']);
    expectSecretsToKeep(truth);
  });

  it("gives the overlord those three, and never the heroes' feats", async () => {
    const { truth, leaks } = await play(['overlord']);
    expect(leaks).toEqual(['areas', 'chests', 'hand']);
    expectSecretsToKeep(truth);
  });

  it('is caught showing all four, by a server that shows everyone everything', async () => {
    const { leaks } = await play(HEROES, { rounds: 3, seatsShown: () => EVERYONE });
    expect(leaks).toEqual(['areas', 'chests', 'feats', 'hand']);
  });
});
