import { afterEach, describe, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { content } from '../games/descent1/content';
import { powersInPlay } from '../games/descent1/overlord/table';
import { contentWithQuest } from '../games/descent1/quest/content';
import { spacesOf } from '../games/descent1/rules/board';
import { cornerOf } from '../grid/base';
import { Random } from '../kernel/random';
import { patched } from '../match/patch';
import { Sites } from './testing/site';

const QUEST = 'tomb-of-ice/manticores-maze';
const HEROES = ['hero1', 'hero2', 'hero3', 'hero4'];
const EVERYONE = [...HEROES, 'overlord'];
const ROUNDS = 6;
/** Chests are numbered from here, so that a number cannot be mistaken for anything else. */
const FIRST_CHEST = 771_100;
const TIMEOUT = 120_000;

const entry = catalog.find(({ info }) => info.id === QUEST);
const honest = await entry.load();
const { quest } = contentWithQuest(...Object.entries(honest.files)[0]);
const sites = new Sites();

afterEach(() => sites.clear());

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
  return sites.start({ catalog: [{ info: entry.info, load: async () => ({ ...honest, rules }) }] });
}

/** All that a key gives on connecting, with the whole log and the whole replay. */
async function allReadBy(browser, { id, key }) {
  const tab = await browser.enter({ id, key });
  const pages = [tab.all('welcome')[0].log];
  while (pages.at(-1).before !== null)
    pages.push((await browser.call('GET', `games/${id}/log?before=${pages.at(-1).before}`, { key })).body);
  const { body: replay } = await browser.call('GET', `games/${id}/replay`, { key });
  const frames = [];
  for (const cursor of replay.pages)
    for (const frame of (await browser.call('GET', `games/${id}/replay/${cursor}`, { key })).body)
      frames.push({ ...frame, view: patched(frames.at(-1)?.view, frame.patch ?? undefined) });
  expect(frames.length).toBeGreaterThan(20);
  return [...tab.received, ...pages, replay, ...frames];
}

/** Notes the cards that some messages show to have been laid bare. A card in mid-play is in no pile. */
function noteFaceUp(messages, truth) {
  for (const event of messages.flatMap(({ frames = [] }) => frames.flatMap(({ events }) => events))) {
    if (event.audience === 'all' && ['card', 'used'].includes(event.type)) truth.faceUp.add(event.card);
    if (event.text?.includes("sees the overlord's"))
      for (const card of OVERLORD_CARDS) if (event.text.includes(card.name)) truth.faceUp.add(card.id);
  }
}

/** Plays some seats through a socket against bots, reads all that arrives, and at the end reconnects and reads the log. */
async function play(seats, { rounds = ROUNDS, seatsShown = (held) => held } = {}) {
  const truth = new Truth();
  const site = await serve(truth, seatsShown);
  const holders = Object.fromEntries(
    EVERYONE.filter((seat) => !seats.includes(seat)).map((seat) => [seat, 'standard']),
  );
  const browser = site.browser();
  const game = await browser.create({ scenario: QUEST, holders, seed: 4 });
  const tab = await browser.enter(game);
  const random = Random.seeded(1);
  const leaks = new Set();
  let read = 0;
  for (;;) {
    await tab.first((message) => message === tab.now && (message.decisions.length > 0 || message.outcome !== null));
    const { view, decisions, outcome } = tab.now;
    const fresh = tab.received.slice(read);
    noteFaceUp(fresh, truth);
    for (const leak of leaksIn(fresh, truth)) leaks.add(leak);
    read = tab.received.length;
    if (outcome || view.round > rounds || truth.revealed.size >= quest.areas.length - 2) break;
    const reply = await tab.answer(decisions[0].seat, honest.bots.standard(view, decisions[0], random));
    expect(reply.type).toBe('accepted');
  }

  const later = [...(await allReadBy(browser, game)), (await browser.call('GET', 'games')).body];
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

  it('keeps each from the other when people play both sides, and everything from a spectator and a big screen', async () => {
    const truth = new Truth();
    const site = await serve(truth, (held) => held);
    const host = site.browser();
    const game = await host.create({ scenario: QUEST, seed: 4, gather: true });
    const heroes = await host.enter(game);
    const overlord = await site.browser().join(await host.linkTo(game, 'invite'), 'Vey', ['overlord']);
    const watch = await host.linkTo(game, 'watch');
    const tabs = [heroes, overlord, await site.browser().enter(watch), await host.enter({ ...game, publicOnly: true })];
    for (const seat of HEROES) await heroes.send({ type: 'hold', seat, holder: 'person' });
    await overlord.send({ type: 'away', away: false });
    expect(tabs.map((tab) => leaksIn(tab.received, truth))).toEqual([[], [], [], []]);

    await heroes.send({ type: 'begin' });
    const random = Random.seeded(1);
    const [leaks, read] = [tabs.map(() => new Set()), tabs.map(() => 0)];
    while (heroes.now.view.round <= 4) {
      await Promise.all(tabs.map((tab) => tab.send({ type: 'away', away: false })));
      noteFaceUp(heroes.received.slice(read[0]), truth);
      for (const [index, tab] of tabs.entries()) {
        for (const leak of leaksIn(tab.received.slice(read[index]), truth)) leaks[index].add(leak);
        read[index] = tab.received.length;
      }
      const asked = tabs.find((tab) => tab.now.decisions.length > 0);
      const [decision] = asked?.now.decisions ?? [];
      await asked?.answer(decision.seat, honest.bots.standard(asked.now.view, decision, random));
    }
    expect(leaks.map((kinds) => [...kinds].sort())).toEqual([['feats'], ['areas', 'chests', 'hand'], [], []]);
    expect(leaksIn(await allReadBy(site.browser(), watch), truth)).toEqual([]);
  });

  it('is caught showing all four, by a server that shows everyone everything', async () => {
    const { leaks } = await play(HEROES, { rounds: 3, seatsShown: () => EVERYONE });
    expect(leaks).toEqual(['areas', 'chests', 'feats', 'hand']);
  });
});
