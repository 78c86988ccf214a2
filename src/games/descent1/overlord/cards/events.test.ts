import { describe, expect, it } from 'vitest';
import { darkTurn, handOf, pick, THREAT, terrainAt, threatOf, versus } from '../../testing/plots';
import { attackDice, hasMissed, rangeTo, woundsOn } from '../../testing/probes';
import { dummy, tester } from '../../testing/sparring';

const A = tester();
const B = tester();
const m = dummy();
const activated = (hand, legend = {}) => darkTurn('Am', { A, m, ...legend }, { hand }).answer('activate:m');
const heroAttacks = (hand, faces = {}, legend = {}, options = {}) =>
  versus('Am', { A: tester({ equipped: ['sword'] }), m, ...legend }, { hand }, options)
    .declare('battle')
    .roll(faces)
    .attack('m');
const played = (card, drawing, legend, options) =>
  darkTurn(drawing, legend, { hand: [card] }, options).answer(`play:${card}`);

describe("events on the overlord's attacks", () => {
  it('Aim re-rolls any dice', () => {
    const play = activated(['aim']).roll({ red: 'X 0/4' }).attack('A').answer('play:aim').answer(['die:0']);
    expect([play.hero('A').wounds, threatOf(play)]).toEqual([6, THREAT + 1 - 2]);
  });

  it('Dark Power rolls all 5 power dice, and shuts out a second event [D1-cards-per-trigger]', () => {
    const play = activated(['dark-power', 'aim'], { m: dummy({ powerDice: 2 }) })
      .attack('A')
      .answer('play:dark-power');
    expect([attackDice(play).filter((die) => die === 'black').length, play.decision.topic]).toEqual([5, 'monster']);
  });

  it('Critical Strike buys Pierce at 1 threat a rank', () => {
    const play = activated(['critical-strike'], { A: tester({ gives: { armor: 4 } }) }).attack('A');
    play.answer('play:critical-strike').answer(3);
    expect([play.hero('A').wounds, threatOf(play)]).toEqual([3, THREAT + 1 - 3]);
  });

  it('Crushing Blow destroys an item, by its price, in the place of the damage [TOI-relic-indestructible]', () => {
    const hero = tester({
      equipped: ['sword', 'ring-of-rogues'],
      pack: ['bane', 'bo-stick', 'longspear'],
      hand: ['blocked'],
    });
    const play = activated(['crushing-blow'], { A: hero }).attack('A');
    expect(
      play.options.flatMap(({ key, action }) => (action.type === 'play' ? `${key.split(':')[2]} ${action.cost}` : [])),
    ).toEqual(['sword 4', 'bane 4', 'bo-stick 8', 'longspear 12']);
    play.answer('play:crushing-blow:bo-stick');
    expect(play.hero('A')).toMatchObject({ wounds: 0, pack: ['bane', 'longspear'] });
    // The card goes before the hero's feat, which then has no blow to block.
    expect([threatOf(play), play.decision.topic]).toEqual([THREAT + 1 - 8, 'monster']);
  });
});

describe('events on an activation', () => {
  it.each([
    ['charge', {}, 8, 1],
    ['rage', {}, 4, 2],
    ['rage', { quickShot: 1 }, 4, 4],
    ['enraged', {}, 8, 2],
  ])('%s on a monster with %j gives %i movement and %i attacks', (card, gives, movement, attacks) => {
    expect(activated([card], { m: dummy(gives) }).answer(`play:${card}`).turn).toMatchObject({ movement, attacks });
  });

  it('come one at a time, before the monster has done anything [TOI-rage-limit]', () => {
    expect(activated(['rage', 'rage']).answer('play:rage').keys).not.toContain('play:rage');
    expect(activated(['rage']).attack('A').keys).not.toContain('play:rage');
  });

  it('Empower heals 1 wound a threat', () => {
    const play = activated(['empower'], { m: dummy({}, { wounds: 6 }) })
      .answer('play:empower')
      .answer(4);
    expect([play.monster('m').wounds, threatOf(play)]).toEqual([2, THREAT + 1 - 4]);
  });
});

describe("events on a hero's attack", () => {
  it('Dodge has dice rolled again, and is no miss [TOI-dodge-card]', () => {
    const play = heroAttacks(['dodge'], { red: '0/4 2/1~' }).answer('play:dodge').answer(['die:0']);
    expect(play.monster('m')).toMatchObject({ wounds: 1 + 2, boons: [] });
  });

  it('Weakness takes every power die, and none can be bought', () => {
    const hero = tester({ equipped: ['sword'], training: { melee: 3 } });
    const play = heroAttacks(['weakness'], {}, { A: hero }, { asks: ['spend', 'fatigue'] }).answer('play:weakness');
    expect([attackDice(play), play.decision.topic]).toEqual([['red', 'green'], 'turn']);
  });

  it('Sneak Up on the Prey gives an unnamed target Stealth for one attack', () => {
    const hand = ['sneak-up-on-the-prey'];
    const play = heroAttacks(hand, { stealth: 'X' }).answer('play:sneak-up-on-the-prey');
    expect([hasMissed(play), attackDice(play.attack('m'))]).toEqual([true, ['red', 'green']]);
    expect(heroAttacks(hand, {}, { m: dummy({}, { name: 'Named' }) }).decision.topic).toBe('turn');
  });

  it("Ambush activates up to 3 monsters before a hero's turn, unguarded, and they act again", () => {
    const legend = { A, B: tester({ order: 'guard' }), m, n: m, p: m, q: m };
    const play = versus('ABm\nnpq', legend, { hand: ['ambush'] })
      .answer('end', 'A')
      .answer('play:ambush');
    play.answer('figure:m').answer('figure:n').answer('figure:p');
    expect(woundsOn(play.attack('B').answer('end').attack('A').answer('end').answer('end'), 'AB')).toEqual([4, 4]);
    expect(play.open).toMatchObject([{ seat: 'hero2', topic: 'next' }]);
    expect(play.endRound().keys).toContain('activate:m');
  });
});

describe("events as the overlord's turn starts", () => {
  it("Gust of Wind holds the heroes' sight to 5 spaces for a round", () => {
    const play = played('gust-of-wind', 'A....56', { A }).answer('end');
    expect([rangeTo(play, 'A', '5'), rangeTo(play, 'A', '6')]).toEqual([5, undefined]);
    expect(rangeTo(play.endRound(), 'A', '6')).toBe(6);
  });

  it('Gust of Wind outlasts the death of a hero', () => {
    const play = played('gust-of-wind', 'Am@', { A: tester({ wounds: 11 }), m });
    play.answer('activate:m').attack('A').answer('end').answer('end');
    const limit = () => play.scene.rank(play.hero('A'), 'sightLimit');
    expect([play.hero('A').at, limit()]).toEqual([null, 5]);
    play.endRound();
    expect(limit()).toBe(0);
  });

  it("Dark Balm clears one monster's tokens", () => {
    const sick = () => dummy({}, { tokens: { burn: 2, stun: 1 } });
    const play = played('dark-balm', 'Amn', { A, m: sick(), n: sick() }).answer('figure:n');
    expect(play.state.monsters.map(({ tokens }) => tokens)).toEqual([{ burn: 2, stun: 1 }, {}]);
  });

  it('Dark Servant makes an unhurt master of an unnamed normal monster', () => {
    const legend = { A, n: dummy({}, { name: 'Named' }), m: { monster: 'beastman', wounds: 1 } };
    const play = played('dark-servant', 'Anm', legend);
    expect([play.monster('m'), play.monster('n')]).toMatchObject([{ master: true, wounds: 0 }, { master: false }]);
    expect(play.scene.has(play.monster('m'), 'command')).toBe(true);
  });

  it('Time Slips Away draws 2, and keeps the hand limit', () => {
    const hand = ['time-slips-away', ...Array(5).fill('aim')];
    const play = darkTurn('A', { A }, { hand, top: ['aim', 'aim', 'rage', 'mimic'] }).answer('play:time-slips-away');
    expect(handOf(play.answer('discard:aim'))).toEqual([...Array(6).fill('aim'), 'rage', 'mimic']);
  });

  it.each([
    ['spell-of-binding', 'web', [1, 0, 0, 1, 1]],
    ['spell-of-burning', 'burn', [1, 0, 0, 1, 1]],
    ['spell-of-frost', 'frost', [1, 0, 0, 1, 0]],
    ['spell-of-thunder', 'stun', [1, 0, 0, 0, 1]],
  ])('%s lays %s tokens within 3 spaces and in sight', (card, effect, tokens) => {
    const play = played(card, 'Dr1mEAB', { A, B, D: A, E: A, m }).roll({ black: 'surge blank surge' });
    pick(play, '1');
    expect(Array.from('ABDEm', (letter) => play.scene.figure(play.id(letter)).tokens[effect] ?? 0)).toEqual(tokens);
  });

  it('Smash! removes a door or rubble beside a monster, but no door to a hidden area', () => {
    const smashing = (door) =>
      played('smash', 'Arm1\n#r.1', { A, m }, { doors: [{ at: '1', facing: 'west', ...door }] });
    expect(smashing().answer('door:door1').state.map.doors).toEqual([]);
    const hidden = smashing({ slots: [0, 8] });
    expect([hidden.keys.length, terrainAt(pick(hidden, 'r'), 'r')]).toEqual([2, undefined]);
  });

  it('Poltergeist throws each figure and marker once, up to 2 spaces, and shuts doors', () => {
    const doors = [{ at: '1', facing: 'east', open: true }];
    const play = played('poltergeist', 'A.o3$1.\n@...21.', { A }, { doors }).answer('figure:hero1');
    expect(play.keys).not.toContain(`cell:${play.at('3')}`);
    expect(pick(play, 'o').keys).toEqual(['done', 'marker:0']);
    pick(play.answer('marker:0'), '2').answer('door1');
    expect(play.hero('A')).toMatchObject({ at: play.at('o'), wounds: 1 });
    expect([play.state.markers[0].cell, play.state.map.doors[0].open]).toEqual([play.at('2'), false]);
  });

  it('Poltergeist throws nothing over water, and leaves a watcher alone', () => {
    const legend = { A, k: { marker: { kind: 'runekey', rune: 'red' } }, w: { marker: { kind: 'watcher' } } };
    const play = played('poltergeist', 'wA1k~2', legend);
    expect(play.keys).toEqual(['done', 'figure:hero1', 'marker:0']);
    expect(play.answer('marker:0').keys).toEqual(Array.from('A1k', (letter) => `cell:${play.at(letter)}`));
  });
});
