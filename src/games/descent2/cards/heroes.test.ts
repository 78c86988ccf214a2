import { describe, expect, it } from 'vitest';
import { bout, FAR } from '../testing/bout';

const PAIR = '...m..../.ahz..../......../........';
const axe = 'chipped-greataxe';
const as = (hero, more = {}) => bout(`${hero}/berserker`, '', more);

describe('heroes’ abilities', () => {
  it('let Grisban rest off a condition', () => {
    expect(
      as('grisban', { h: { conditions: ['bleeding'] } })
        .act('h', 'rest', 'grisban-ability')
        .figure('h').conditions,
    ).toEqual([]);
  });
  it('refresh Syndrael only if she stays put', () => {
    expect(
      as('syndrael', { h: { fatigue: 3 } })
        .act('h', 'end')
        .fatigue('h'),
    ).toBe(1);
    expect(
      as('syndrael', { h: { fatigue: 3 } })
        .go('h', [2, 2])
        .answer('end')
        .fatigue('h'),
    ).toBe(3);
  });
  it('let heroes near Avric heal by a surge', () => {
    expect(
      as('avric', { map: 'haz', a: { damage: 2 } })
        .attack('a', 'z', 'blue:221')
        .answer('best')
        .damage('a'),
    ).toBe(1);
  });
  it('Stun a minion that starts next to Ashrian', () => {
    expect(as('ashrian').activate('z').figure('z').conditions).toEqual(['stunned']);
  });
  it('take a heart from monsters near Leoric, but not the last', () => {
    expect(as('leoric').attack('z', 'h').damage('h')).toBe(3);
    expect(as('leoric').attack('z', 'h', 'blue:510 yellow:101').answer('pass').damage('h')).toBe(1);
  });
  it('give Tarha one re-roll a round', () => {
    expect(as('tarha').attack('h', 'z', 'blue:X').answer('tarha-ability').attack('h', 'z', 'blue:X').damage('z')).toBe(
      4,
    );
  });
  it('let Jain take damage as fatigue', () => {
    const game = as('jain').attack('z', 'h').answer('jain-ability', 3);
    expect([game.damage('h'), game.fatigue('h')]).toEqual([1, 3]);
  });
  it('lend Tomble a friend’s defense', () => {
    expect(as('tomble').attack('z', 'h').answer('tomble-ability').rolls[1]).toBe('gray gray');
  });
  it('let Orkell step away when hurt', () => {
    expect(as('orkell').attack('z', 'h').answer('orkell-ability').pick([1, 2]).at('h')).toEqual([1, 2]);
  });
  it('restore Rendiel when he revives', () => {
    const game = as('rendiel', { h: { damage: 3, fatigue: 3 }, a: { down: true } }).act('h', 'revive:a');
    expect([game.damage('h'), game.fatigue('h')]).toEqual([1, 1]);
  });
  it('give Ravaella a shield for a blank', () => {
    expect(as('ravaella').attack('z', 'h').answer('pass').damage('h')).toBe(3);
    expect(as('ravaella').attack('z', 'h', 'black:2').answer('pass').damage('h')).toBe(2);
  });
  it('refresh Tinashi for a kill', () => {
    expect(
      as('tinashi', { map: PAIR, h: { fatigue: 2 } })
        .attack('h', 'm')
        .fatigue('h'),
    ).toBe(1);
  });
});

describe('heroic feats', () => {
  it('give Grisban a free attack', () => {
    const game = as('grisban').act('h', `grisban-feat:${axe}:z`);
    expect([game.damage('z'), game.turn.actions]).toEqual([4, 2]);
  });
  it('move Syndrael and a friend for free', () => {
    const game = as('syndrael').act('h', 'syndrael-feat:a').pick([5, 3]).go('h', [6, 2]);
    expect([game.at('a'), game.at('h'), game.turn.actions]).toEqual([[5, 3], [6, 2], 2]);
  });
  it('heal all near Avric', () => {
    const game = as('avric', { h: { damage: 5 }, a: { damage: 6 } }).act('h', 'avric-feat');
    expect([game.damage('h'), game.damage('a')]).toEqual([1, 2]);
  });
  it('let Ashrian Stun a whole group', () => {
    expect(as('ashrian', { map: 'ahz.....m' }).act('h', 'ashrian-feat:z').figure('m').conditions).toEqual(['stunned']);
  });
  it('let Leoric hit everyone next to him', () => {
    const game = bout('leoric/runemaster', '').act('h', 'leoric-feat:arcane-bolt');
    expect([game.damage('z'), game.damage('a')]).toEqual([4, 4]);
  });
  it('let Tarha hit two monsters with one roll', () => {
    const game = as('tarha', { map: PAIR }).act('h', `tarha-feat:${axe}:z+m`, 'pass');
    expect([game.damage('z'), game.has('m')]).toEqual([4, false]);
  });
  it('let Jain attack in the middle of a double move', () => {
    const game = as('jain', { map: FAR }).act('h', 'jain-feat').pick([4, 1]).answer(`${axe}:z`).pick([0, 3]);
    expect([game.damage('z'), game.at('h'), game.turn.actions]).toEqual([4, [0, 3], 1]);
  });
  it('take Tomble off the map until his next turn', () => {
    const game = as('tomble').act('h', 'tomble-feat');
    expect(game.figure('h').pose).toBe(-1);
    expect(game.endRound().answerAs('h', 'begin').pick([6, 3]).at('h')).toEqual([6, 3]);
  });
  it('raise Orkell whole, or shoving, with both actions', () => {
    const game = as('orkell', { h: { down: true } }).act('h', 'orkell-feat', 'first');
    expect([game.damage('h'), game.turn.actions]).toEqual([0, 2]);
    expect(
      as('orkell', { h: { down: true } })
        .act('h', 'orkell-feat', 'second')
        .pick([4, 1])
        .at('z'),
    ).toEqual([4, 1]);
  });
  it('let Rendiel revive a hero whole', () => {
    const game = as('rendiel', { a: { down: true } }).act('h', 'rendiel-feat:a');
    expect([game.damage('a'), game.fatigue('a')]).toEqual([0, 0]);
  });
  it('give Ravaella 3 shields for each pass', () => {
    expect(as('ravaella').attack('z', 'h', 'black:0 blue:221').fail().answer('ravaella-feat', 'best').damage('h')).toBe(
      1,
    );
  });
  it('let Tinashi jump over an enemy', () => {
    const game = as('tinashi', { map: 'ahz..' }).act('h', 'tinashi-feat').pick([4, 0]);
    expect([game.at('h'), game.turn.actions]).toEqual([[4, 0], 2]);
  });
});
