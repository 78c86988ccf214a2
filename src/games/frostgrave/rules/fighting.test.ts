import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

const duel = (red = {}, blue = {}, options = {}) =>
  table({ A: { is: 'thug', at: [10, 10], ...red }, B: { is: 'thug', at: [11, 10], side: 'blue', ...blue } }, options);

describe('a fight', () => {
  it('is won by the higher total, which less Armour is the damage [FGC-fight-roll] [FGC-fight-damage]', () => {
    const play = duel().roll(13, 12).act('A', 'fight:B');
    expect([play.health('A'), play.health('B')]).toEqual([10, 10 - (13 + 2 - 10)]);
  });

  it('hurts both on a tie, and nobody is pushed [FGC-fight-roll] [FGC-fight-push]', () => {
    const play = duel({}, {}, { asks: ['push'] })
      .roll(12, 12)
      .act('A', 'fight:B');
    expect([play.health('A'), play.health('B'), play.decision.topic]).toEqual([6, 6, 'act']);
  });
});

const armed = (...items) => ({ is: 'captain', items });
const STOUT = { stats: { health: 30 } };
const dealt = (play, ...dice) =>
  30 -
  play
    .roll(...dice)
    .act('A', 'fight:B')
    .health('B');

describe('arms', () => {
  it.each([
    [['dagger'], 3],
    [['hand-weapon'], 4],
    [['two-handed-weapon'], 6],
    [['staff'], 3],
    [['hand-weapon', 'dagger'], 5],
  ])('%j deal %i on a roll of 12 [FGC-melee-weapons]', (items, damage) => {
    expect(dealt(duel(armed(...items), STOUT), 12, 1)).toBe(damage);
  });

  it('soften the enemy’s blow if they are a staff [FGC-melee-weapons]', () => {
    expect(duel(armed('staff')).roll(1, 12).act('A', 'fight:B').health('A')).toBe(9);
  });

  it('are missed at -2 Fight and -2 damage, but not by a creature [FGC-unarmed-penalty]', () => {
    expect([dealt(duel(armed(), STOUT), 15, 1), dealt(duel({ is: 'ghoul' }, STOUT), 15, 1)]).toEqual([3, 7]);
  });

  it('of leather, mail and a shield add Armour, and mail slows [FGC-armour-values]', () => {
    const worn = (...items) => ['armour', 'move'].map((stat) => duel(armed(...items)).stat('A', stat));
    expect([worn('leather-armour'), worn('shield'), worn('mail-armour', 'shield')]).toEqual([
      [11, 6],
      [11, 6],
      [13, 5],
    ]);
  });
});

describe('a combat', () => {
  const thug = (at, side = 'red') => ({ is: 'thug', at, side });
  const melee = (others) => table({ A: thug([10, 10]), B: { ...thug([11, 10], 'blue'), ...STOUT }, ...others });

  it('gives +2 for each friend who fights nobody else, less the enemy’s [FGC-fight-support]', () => {
    const friends = { C: thug([12, 10]), D: thug([11, 11]) };
    expect(dealt(melee({ C: friends.C }), 12, 1)).toBe(6);
    expect(dealt(melee(friends), 12, 1)).toBe(8);
    expect(dealt(melee({ ...friends, E: thug([9, 10], 'blue') }), 12, 1)).toBe(6);
    expect(dealt(melee({ C: friends.C, E: thug([13, 10], 'blue') }), 12, 1)).toBe(4);
  });

  it('gives no more than +6 [FGC-fight-support]', () => {
    const ring = { C: thug([12, 10]), D: thug([11.5, 10.87]), E: thug([11.5, 9.13]), F: thug([10.49, 10.88]) };
    expect(dealt(melee(ring), 12, 1)).toBe(10);
  });

  it('allows no move, spell, shot or item [FGC-in-combat]', () => {
    const play = duel({ is: 'wizard', spells: ['beauty'], items: ['crossbow', 'potion-of-strength'] }).activate('A');
    for (const key of ['move', 'cast:beauty', 'shoot:crossbow', 'use:potion-of-strength'])
      expect(play.refusal(key)).toMatch(/in combat/);
  });

  it('lets the winner push the loser back an inch, or step back [FGC-fight-push]', () => {
    const parted = (how) =>
      duel({}, {}, { asks: ['push'] })
        .roll(12, 1)
        .act('A', 'fight:B')
        .answer(how);
    expect(parted('push').at('B')[0]).toBeCloseTo(12, 0);
    expect(parted('step').at('A')[0]).toBeCloseTo(9, 0);
  });
});

describe('an optional rule', () => {
  it('leaves a wounded figure one action at -2, unless it is undead or was always frail [FGC-wounded-state]', () => {
    const hurt = (red, wounds = true) => duel({ health: 4, ...red }, STOUT, { config: { wounds } });
    const actions = (play) => play.activate('A').figure('A').activation.actions;
    expect([actions(hurt()), dealt(hurt(), 14, 1)]).toEqual([1, 4]);
    const spared = [hurt({ health: 5 }), hurt({ is: 'ghoul' }), hurt({ is: 'wild-dog' }), hurt({}, false)];
    expect(spared.map(actions)).toEqual([2, 2, 2, 2]);
  });

  it('has a natural 20 win and deal double [FGC-critical-hit]', () => {
    const champion = { stats: { health: 30, fight: 9 } };
    expect(dealt(duel({}, champion, { config: { criticals: true } }), 20, 19)).toBe(24);
    expect(dealt(duel({}, champion), 20, 19)).toBe(0);
  });
});
