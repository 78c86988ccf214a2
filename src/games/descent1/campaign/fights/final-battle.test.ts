import { describe, expect, it } from 'vitest';
import { powersInPlay } from '../../overlord/table';
import { realmContent } from '../content';
import { settleIn } from '../testing/campaign';
import {
  campaign,
  cast,
  deal,
  indoors,
  score,
  slay,
  stand,
  strike,
  takePortal,
  topic,
  until,
  week,
} from '../testing/staging';

const { ending } = realmContent.realm.plots['obsidian-shackles'];
const titan = realmContent.monsters.titan.master;
const dawn = () => week('time', { conquest: [300, 300], treasury: 5000 });
const inKeep = () => indoors({ campaign: { final: { heroes: 300, overlord: 300 } } });

/** Hero A has opened the Avatar's door. */
function facing(options = {}) {
  const play = deal(
    indoors({ campaign: { lieutenants: { 'sir-alric-farrow': 'titans-stair' } }, ...options }, 'lairs/titan-lair'),
    ['evil-genius'],
    9,
  );
  stand(cast(play, { m: { card: 'skeleton', at: [4, 3] } }), { A: [6, 1] }).declare('run', 'A');
  until(play.answer(play.keys.find((key) => key.startsWith('door:'))), 'turn');
  return play;
}

const kill = (play, letter) => {
  play.arrange((_, scene) => Object.assign(scene.hero(play.id(letter)), { wounds: 11 }));
  return until(strike(stand(play, { leader: [11, 0], [letter]: [10, 0] }), 'leader', letter), 'monster');
};

describe('the Final Battle', () => {
  it('gives one last upgrade and one training in Tamalir [RTL-final-preparation]', () => {
    const play = dawn().answer('upgrade:dark-strength');
    expect([topic(play), play.open.length, campaign(play).party]).toEqual(['town', 4, 'tamalir']);
    expect(play.answer('building:training-ground').answer('skill:mighty').barred('add-die:melee')).toMatch(
      /A week gives/,
    );
  });

  it("counts conquest from 0, through four levels and the Avatar's own [RTL-final-conquest-reset] [RTL-keep-levels]", () => {
    const play = until(dawn(), 'next');
    expect([score(play), campaign(play).party]).toEqual([[0, 0], 'titans-stair']);
    const shelves = [1, 2, 3, 4].map(() => campaign(settleIn(takePortal(play))).fight.level.split('/')[0]);
    expect([...shelves, campaign(play).fight.level]).toEqual([
      'levels',
      'levels',
      'levels',
      'lairs',
      'lairs/titan-lair',
    ]);
  });

  it('shuts the buildings, but not the way back [RTL-keep-town-closed]', () => {
    const play = stand(inKeep(), { A: null, B: null, D: null, E: null }).answer('begin', 'A');
    expect([play.barred('restock'), play.barred('flee')]).toEqual([
      "Tamalir's buildings are shut.",
      'There is no fleeing the Keep.',
    ]);
    expect(play.declare('run').options.some(({ action }) => action.type === 'from-town')).toBe(true);
  });

  it('is lost when the deck runs out three times on one level', () => {
    const play = inKeep();
    for (let run = 0; run < 2; run++) until(until(deal(play, [], 0, 2), 'overlord'), 'next');
    expect(deal(play, [], 0, 2).endRound().state.outcome.winner).toBe('overlord');
  });
});

describe('the Avatar', () => {
  it('sweeps away the other monsters and every card [RTL-avatar-appears]', () => {
    const play = until(facing(), 'overlord');
    expect(play.state.monsters.map(({ card }) => card)).toEqual(['titan']);
    expect([powersInPlay(play.state), play.state.plot.hand, play.state.plot.deck.flat()]).toEqual([[], [], []]);
  });

  it("adds wounds to both sides for the Keep's conquest [RTL-avatar-hero-wounds] [RTL-avatar-bonus-wounds]", () => {
    const { scene, state } = facing({ conquest: [15, 9], heroes: [{ wounds: 2 }] });
    expect([scene.rank(state.heroes[0], 'maxWounds'), state.heroes[0].wounds]).toEqual([12 + 7, 2]);
    expect(scene.rank(state.monsters[0], 'maxWounds')).toBe(titan.wounds[3] + 18);
  });

  it('may Battle or Run [RTL-avatar-actions]', () => {
    const declared = (action) =>
      until(cast(facing()), 'overlord').answer('activate:leader').answer(`declare:${action}`).turn;
    expect([declared('battle'), declared('run')]).toMatchObject([
      { movement: 0, attacks: 2 },
      { movement: 2 * titan.speed, attacks: 0 },
    ]);
  });

  it('kills for good, and heals 2 for each point of conquest value [RTL-avatar-kill]', () => {
    const play = cast(facing({ heroes: [{}, { tokens: { curse: 1 } }] })).arrange(
      (state) => (state.monsters[0].wounds = 20),
    );
    until(kill(play, 'B'), 'next');
    expect([play.monster('leader').wounds, play.hero('B').away, play.open.length]).toEqual([14, 'dead', 3]);
  });

  it('is not healed by a death that it did not deal, which is final all the same', () => {
    const play = cast(until(facing(), 'next'), { m: { card: 'skeleton', at: [9, 0] } }).arrange((state, scene) => {
      state.monsters[0].wounds = 20;
      scene.hero(state.heroes[1].id).wounds = 11;
    });
    until(strike(stand(play, { B: [10, 0] }), 'm', 'B'), 'next');
    expect([play.monster('leader').wounds, play.hero('B').away]).toEqual([20, 'dead']);
  });

  it('lets nobody leave, and drags back a hero in Tamalir', () => {
    const play = until(stand(facing(), { D: null }), 'next');
    expect(play.answer('begin', 'B').barred('to-town')).toMatch(/no leaving/);
    expect(until(play, 'next').answer('end', 'D').hero('D').at).not.toBeNull();
  });

  it("ends the campaign either way, with the plot's last card [RTL-campaign-end]", () => {
    const won = slay(stand(until(cast(facing()), 'next'), { leader: [11, 0] }), 'leader');
    expect(won.state.outcome).toEqual({ winner: 'heroes', text: expect.stringContaining(ending.heroes) });
    const lost = cast(facing()).arrange(({ heroes }) => {
      for (const hero of heroes.slice(1)) Object.assign(hero, { at: null, away: 'dead', acted: true });
      heroes[0].wounds = 11;
    });
    strike(stand(lost, { leader: [11, 0], A: [10, 0] }), 'leader', 'A');
    expect(lost.state.outcome).toEqual({ winner: 'overlord', text: expect.stringContaining(ending.overlord) });
  });
});
