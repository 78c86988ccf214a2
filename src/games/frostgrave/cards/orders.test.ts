import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

/** A is a knight with Fight +3, and B has Armour 10 and 30 Health. */
const facing = (order, is, knight = {}, others = {}, options = {}) =>
  table(
    {
      A: { is: 'knight', at: [10, 10], marks: [`order-of-${order}`], stats: { fight: 3 }, ...knight },
      B: { is, at: [is === 'bear' ? 11.25 : 11, 10], side: 'blue', stats: { armour: 10, health: 30 } },
      ...others,
    },
    options,
  );
const dealt = (order, is) => 30 - facing(order, is).roll(12, 1).act('A', 'fight:B').health('B');

describe('a knight', () => {
  it('of the Sun has +2 Fight against undead and demons [FG-order-sun]', () => {
    expect(['thug', 'zombie', 'imp'].map((is) => dealt('the-sun', is))).toEqual([5, 7, 7]);
  });

  it('of the Hammer has +2 Fight and +2 damage against constructs [FG-order-hammer]', () => {
    expect(['zombie', 'small-construct'].map((is) => dealt('the-hammer', is))).toEqual([5, 9]);
  });

  it('of the Tower has +1 Fight and +1 damage against Large creatures [FG-order-tower]', () => {
    expect(['wolf', 'bear'].map((is) => dealt('the-tower', is))).toEqual([5, 7]);
  });

  it('of the Snake poisons, which leaves one action [FG-order-snake] [FGC-poison-effect]', () => {
    const play = facing('the-snake', 'thug').roll(12, 1).act('A', 'fight:B').activate('B');
    expect([play.marks('B'), play.figure('B').activation.actions]).toEqual([['poisoned'], 1]);
    expect(facing('the-snake', 'zombie').roll(12, 1).act('A', 'fight:B').marks('B')).toEqual([]);
  });

  it('of the Diamond is never wounded [FG-order-diamond]', () => {
    const actions = (order) =>
      facing(order, 'thug', { health: 3 }, {}, { config: { wounds: true } })
        .activate('A')
        .figure('A').activation.actions;
    expect([actions('the-sun'), actions('the-diamond')]).toEqual([1, 2]);
  });

  it('of Fire has +4 Armour against elemental magic alone [FG-order-fire]', () => {
    const hurt = (spell) => {
      const W = { is: 'wizard', at: [5, 20], side: 'blue', spells: [spell] };
      return (
        12 -
        facing('fire', 'thug', { at: [5, 10] }, { W })
          .roll(15, 14, 1)
          .act('W', `cast:${spell}:A`)
          .health('A')
      );
    };
    expect([hurt('elemental-bolt'), hurt('bone-dart')]).toEqual([14 + 8 - 17, 14 + 5 - 13]);
  });

  it.each(['beauty', 'monstrous-form', 'invisibility'])('of the Mirror ignores %s [FG-order-mirror]', (spell) => {
    const W = { is: 'wizard', at: [5, 13], side: 'blue', marks: [{ id: spell, roll: 30 }] };
    const play = facing('the-mirror', 'thug', { at: [5, 10] }, { W });
    expect(play.act('A', 'engage:W').roll(12, 1).answer('fight:W').health('W')).toBeLessThan(14);
  });

  it('of the River regains 3 Health once a game [FG-order-river]', () => {
    const play = facing('the-river', 'thug', { at: [5, 10], health: 5 }).act('A', 'second-wind');
    expect(play.health('A')).toBe(8);
    expect(play.endTurn().activate('A').keys).not.toContain('second-wind');
  });

  it('of the Gauntlet takes one soldier along in the soldier phase [FG-order-gauntlet]', () => {
    const friends = { C: { is: 'thug', at: [8, 10] }, D: { is: 'thug', at: [10, 8] } };
    expect(facing('the-sun', 'thug', {}, friends).keys).not.toContain('group:A');
    expect(facing('the-gauntlet', 'thug', {}, friends).answer('group:A').decision).toMatchObject({
      topic: 'group',
      max: 1,
    });
  });
});

it('counts a Large creature that has a soldier’s place as Large for the Order of the Tower', () => {
  const B = { is: 'bear', at: [11.25, 10], side: 'blue', role: 'soldier', stats: { health: 30 } };
  expect(facing('the-tower', 'bear', {}, { B }).roll(12, 1).act('A', 'fight:B').health('B')).toBe(
    30 - (12 + 3 + 1 + 1 - 10),
  );
});
