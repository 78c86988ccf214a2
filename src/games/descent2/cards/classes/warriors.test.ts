import { describe, expect, it } from 'vitest';
import { bout, FAR } from '../../testing/bout';

const CROWD = '...m..../.ahz..../......../........';

describe('the Berserker', () => {
  const axe = 'chipped-greataxe';
  it('adds 1 damage with Rage', () => {
    const game = bout('berserker', '').act('h', `rage:${axe}:z`);
    expect([game.damage('z'), game.fatigue('h')]).toEqual([5, 1]);
  });
  it('has 4 more Health as a Brute, and rises with 2 more', () => {
    expect(
      bout('berserker', 'brute', { h: { down: true } })
        .act('h', 'stand-up')
        .damage('h'),
    ).toBe(18 - 6);
  });
  it('hits back with Counter Attack', () => {
    const game = bout('berserker', 'counter-attack').attack('z', 'h').answer('counter-attack', `${axe}:z`);
    expect([game.damage('z'), game.fatigue('h')]).toEqual([4, 1]);
  });
  it('Immobilizes with Cripple only on a pass', () => {
    expect(bout('berserker', 'cripple').act('h', 'cripple:z').figure('z').conditions).toEqual(['immobilized']);
    expect(bout('berserker', 'cripple').fail().act('h', 'cripple:z').figure('z').conditions).toEqual([]);
  });
  it('moves and attacks for one action with Charge', () => {
    const game = bout('berserker', 'charge', { map: FAR }).act('h', 'charge').pick([4, 1]).answer(`${axe}:z`);
    expect([game.damage('z'), game.turn.actions]).toEqual([4, 1]);
  });
  it('gains a surge with Weapon Mastery', () => {
    expect(bout('berserker', 'weapon-mastery').attack('h', 'z').answer('weapon-mastery', 'best').damage('z')).toBe(5);
  });
  it('hits every adjacent monster with Whirlwind', () => {
    const game = bout('berserker', 'whirlwind', { map: CROWD }).act('h', `whirlwind:${axe}`);
    expect([game.damage('z'), game.has('m'), game.damage('a')]).toEqual([4, false, 0]);
  });
  it('turns his wounds into damage with Death Rage', () => {
    expect(
      bout('berserker', 'death-rage', { h: { damage: 9 } })
        .roll('blue:221')
        .act('h', `death-rage:${axe}:z`, 'best')
        .damage('z'),
    ).toBe(8);
  });
  it('turns fatigue into damage with Execute', () => {
    const game = bout('berserker', 'execute').attack('h', 'z').answer('execute', 3);
    expect([game.damage('z'), game.fatigue('h')]).toEqual([7, 3]);
  });
});

describe('the Knight', () => {
  const sword = 'iron-longsword';
  it('jumps to a friend’s enemy with Oath of Honor', () => {
    const game = bout('knight', '', { map: '######/h.a.../###z##' }).act('h', 'oath-of-honor:z', `${sword}:z`);
    expect([game.at('h'), game.damage('z')]).toEqual([[3, 1], 4]);
  });
  it('moves on and attacks after a kill with Advance', () => {
    const game = bout('knight', 'advance', { map: '.ahm.z' })
      .attack('h', 'm')
      .answer('advance')
      .pick([4, 0])
      .answer(`${sword}:z`);
    expect([game.damage('z'), game.turn.actions]).toEqual([4, 1]);
  });
  it('deals and takes 1 more under a Challenge', () => {
    const game = bout('knight', 'challenge').act('h', 'challenge:z').attack('h', 'z').attack('z', 'h').answer('pass');
    expect([game.damage('z'), game.damage('h')]).toEqual([5, 5]);
  });
  it('takes a friend’s blow with Defend', () => {
    const game = bout('knight', 'defend', { map: 'zah' }).attack('z', 'a').answer('defend', 'knight-shield');
    expect([game.damage('a'), game.damage('h')]).toEqual([0, 3]);
  });
  it('adds a brown die with Defense Training, and uses the Shield twice', () => {
    const game = bout('knight', 'defense-training', { map: CROWD }).attack('z', 'h').answer('knight-shield');
    game.attack('m', 'h').answer('defense-training', 'knight-shield');
    expect([game.rolls[1], game.damage('h')]).toEqual(['gray brown', 6]);
  });
  it('interrupts a monster with Guard', () => {
    expect(bout('knight', 'guard', { map: FAR }).go('z', [3, 1]).answer('guard', `${sword}:z`).damage('z')).toBe(4);
  });
  it('Stuns with Shield Slam', () => {
    expect(bout('knight', 'shield-slam').attack('h', 'z', 'blue:221').answer('best').figure('z').conditions).toEqual([
      'stunned',
    ]);
  });
  it('lifts the fatigue of those beside him with Inspiration', () => {
    const game = bout('knight', 'inspiration', { h: { fatigue: 2 }, a: { fatigue: 2 } }).activate('h');
    expect([game.fatigue('h'), game.fatigue('a')]).toEqual([1, 1]);
  });
  it('strikes once more before he falls with Stalwart', () => {
    const game = bout('knight', 'stalwart', { h: { damage: 15 } })
      .attack('z', 'h')
      .answer('pass', 'stalwart', 'pass', `${sword}:z`);
    expect([game.damage('z'), game.figure('h').down, game.damage('h')]).toEqual([4, true, 16]);
  });
});

describe('the Skirmisher', () => {
  const jagged = 'attack:jagged-handaxe:z';
  const rusted = (game, target = 'z') => game.act('h', `attack:rusted-handaxe:${target}`, 'pass', 'pass');
  it('borrows the other axe’s surge with Dual Strike', () => {
    const game = bout('skirmisher', '').act('h', jagged, 'dual-strike', 'pass', 'best');
    expect([game.damage('z'), game.fatigue('h')]).toEqual([6, 2]);
  });
  it('moves as he stands up with Back in Action', () => {
    const game = bout('skirmisher', 'back-in-action', { h: { down: true } })
      .act('h', 'stand-up')
      .pick([0, 3]);
    expect([game.at('h'), game.damage('h')]).toEqual([[0, 3], 12]);
  });
  it('adds 1 damage and Bleeding with Deep Wounds', () => {
    const game = rusted(bout('skirmisher', 'deep-wounds')).answer('deep-wounds');
    expect([game.damage('z'), game.figure('z').conditions]).toEqual([4, ['bleeding']]);
  });
  it('pierces with Keen Edge', () => {
    expect(rusted(bout('skirmisher', 'keen-edge').roll('brown:2')).damage('z')).toBe(2);
  });
  it('recovers on a kill with Born in Battle', () => {
    const game = rusted(bout('skirmisher', 'born-in-battle', { map: CROWD, h: { damage: 2, fatigue: 1 } }), 'm');
    expect([game.damage('h'), game.fatigue('h')]).toEqual([1, 0]);
  });
  it('breaks free and rolls clear with Ever in Motion', () => {
    const game = bout('skirmisher', 'ever-in-motion', { h: { damage: 13, conditions: ['stunned'] } })
      .answerAs('h', 'begin')
      .answer('ever-in-motion/1');
    expect(game.figure('h').conditions).toEqual([]);
    expect(game.attack('z', 'h').answer('ever-in-motion').pick([0, 3]).at('h')).toEqual([0, 3]);
  });
  it('follows with the other hand with Unrelenting', () => {
    expect(
      rusted(bout('skirmisher', 'unrelenting')).answer('unrelenting', 'jagged-handaxe:z', 'pass').damage('z'),
    ).toBe(7);
  });
  it('hits all whom he passes through with Carve a Path', () => {
    const game = bout('skirmisher', 'carve-a-path', { map: 'ahzm..' })
      .act('h', 'carve-a-path')
      .pick([4, 0])
      .answer('jagged-handaxe', 'pass');
    expect([game.stats('h').speed, game.damage('z'), game.has('m')]).toEqual([4, 4, false]);
  });
  it('turns an X with Unstoppable', () => {
    const game = bout('skirmisher', 'unstoppable').roll('blue:X').act('h', jagged, 'pass', 'unstoppable', 'best');
    expect([game.stats('h').stamina, game.damage('z')]).toEqual([5, 4]);
  });
});
