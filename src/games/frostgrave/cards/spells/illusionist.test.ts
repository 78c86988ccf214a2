import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wild, wizardWith } from '../../testing/casting';

const E = foe('thug', [14, 10]);
const archer = foe('archer', [16, 10], { stats: { shoot: 0 } });

describe('Beauty', () => {
  const lovely = (figures) => wizardWith('beauty monstrous-form', figures).roll(14).act('W', 'cast:beauty');

  it('stops an attack on a failed Will roll, at no cost, for that activation', () => {
    const play = lovely({ E: archer, A: { at: [16, 14] } })
      .activate('E')
      .roll(1)
      .answer('shoot:bow:W');
    expect([play.health('W'), play.figure('E').activation.spent]).toEqual([14, 0]);
    expect(whyBarred(play, 'shoot:bow:W')).toBe('E cannot bear to harm W.');
    expect(play.keys).toContain('shoot:bow:A');
    expect(play.endTurn().activate('E').roll(20, 15, 1).answer('shoot:bow:W').health('W')).toBe(9);
  });

  it('means nothing to a creature', () => {
    expect(
      lovely({ Wolf: wild('wolf', [14, 10]) })
        .roll(14, 1)
        .endTurn()
        .health('W'),
    ).toBe(14 - 5);
  });

  it('takes 1 Fight from one whom a spell makes fight', () => {
    const play = lovely({ E: { ...E, marks: [{ id: 'mind-control', ref: 'red', roll: 30 }] } });
    play.act('E', 'engage:W').roll(1, 14, 1).answer('fight:W');
    expect(play.health('W')).toBe(14 - (14 + 2 - 1 - 10));
  });

  it('cannot be worn with Monstrous Form', () => {
    expect(whyBarred(lovely().endTurn(), 'cast:monstrous-form')).toBe('W already wears Beauty.');
  });
});

describe('Glow', () => {
  it('gives +3 to shots at the target, and nothing to its own', () => {
    const play = wizardWith('glow', { E: archer, A: { is: 'archer', stats: { shoot: 0 } } })
      .roll(10)
      .act('W', 'cast:glow:E');
    expect(play.activate('A').roll(12, 1).answer('shoot:bow:E').health('E')).toBe(10 - (12 + 3 - 11));
    expect(play.activate('E').roll(12, 1).answer('shoot:bow:W').health('W')).toBe(14 - 2);
  });
});

describe('Invisibility', () => {
  const unseen = (figures, options) =>
    wizardWith('invisibility strength', figures, options).roll(12).act('W', 'cast:invisibility:A');
  const A = { is: 'archer', at: [10, 11] };

  it('keeps off attacks and spells, but not blasts', () => {
    const play = unseen({ A, E: foe('wizard', [16, 11], { items: ['bow'], spells: ['curse', 'grenade'] }) }).activate(
      'E',
    );
    expect([whyBarred(play, 'shoot:bow:A'), targetsOf(play, 'curse', 'E')]).toEqual(['A is invisible.', ['W']]);
    expect([play.keys.includes('engage:A'), play.refusal('move', [11, 11.1])]).toEqual([false, 'E cannot go so near.']);
    expect(play.roll(10, 12, 1).answer('cast:grenade', [10, 12.5]).health('A')).toBe(10 - 4);
  });

  it('hides nothing from true sight', () => {
    expect(unseen({ A, E: foe('vampire', [14, 12]) }).activate('E').keys).toContain('engage:A');
  });

  it('ends with an attack, a treasure or a spell, and not with a move', () => {
    const start = () => unseen({ A, E }, { treasures: [[10, 11.8]] });
    expect(start().act('A', 'move', [8, 12]).marks('A')).toEqual(['invisibility']);
    for (const key of ['shoot:bow:E', 'lift:t1']) expect(start().act('A', key).marks('A')).toEqual([]);
    const caster = wizardWith('invisibility strength').roll(12).act('W', 'cast:invisibility:W').endTurn();
    expect([caster.marks('W'), caster.roll(9).act('W', 'cast:strength:W').marks('W')]).toEqual([['invisibility'], []]);
  });
});

describe('Monstrous Form', () => {
  const facing = (enemy) =>
    wizardWith('monstrous-form', { E: enemy }).roll(14).act('W', 'cast:monstrous-form').activate('E');

  it('turns back a figure that fails its Will roll, which can then only move away', () => {
    const play = facing(E).roll(1).answer('engage:W');
    expect([play.at('E'), play.keys.includes('engage:W')]).toEqual([[14, 10, 0], false]);
    expect(play.refusal('move', [13, 10])).toBe('E cannot go so near.');
    expect(play.answer('move', [17, 10]).at('E')).toEqual([17, 10, 0]);
  });

  it('lets through one that passes, and the undead with no roll', () => {
    expect(facing(E).roll(20).answer('engage:W').keys).toContain('fight:W');
    expect(
      facing(foe('ghoul', [14, 10]))
        .roll(1)
        .answer('engage:W').keys,
    ).toContain('fight:W');
  });
});

describe('Teleport', () => {
  it('goes to any point in sight and out of combat, and ends the activation', () => {
    const play = wizardWith('teleport', { E }, { pieces: [{ kind: 'wall', box: [5, 15, 10, 0.5], height: 3 }] });
    expect(play.refusal('cast:teleport', [10, 20])).toBe('W cannot see that spot.');
    expect(play.refusal('cast:teleport', [15, 10])).toBe('That would be in combat with E.');
    play.roll(10).answer('cast:teleport', [34, 10]);
    expect([play.at('W'), play.decision.seat]).toEqual([[34, 10, 0], 'blue']);
  });
});

describe('Transpose', () => {
  it('swaps two figures within 10″ of each other, with no roll for friends', () => {
    const play = wizardWith('transpose', { A: { at: [15, 10] }, Far: { at: [30, 10] } });
    expect(targetsOf(play, 'transpose')).toEqual(['W', 'A']);
    play.roll(12, 20).answer('cast:transpose:W');
    expect([play.at('W'), play.at('A'), play.unrolled]).toEqual([[15, 10, 0], [10, 10, 0], [20]]);
  });

  it('picks one figure, and then any other that is near it and in sight', () => {
    const figures = {
      A: { at: [15, 10] },
      B: { at: [22, 10] },
      Unseen: foe('thug', [15, 14], { marks: ['invisibility'] }),
    };
    const play = wizardWith('transpose', figures).roll(12).act('W', 'cast:transpose:A');
    expect(play.keys).toEqual(['W', 'B']);
    expect(play.answer('B').at('A')).toEqual([22, 10, 0]);
  });

  it('is cancelled if either enemy resists', () => {
    const after = (...wills) =>
      wizardWith('transpose', { E, F: foe('thug', [14, 15]) })
        .roll(12, ...wills)
        .act('W', 'cast:transpose:E')
        .answer('F')
        .at('E');
    expect([after(1, 1), after(1, 20), after(20)]).toEqual([
      [14, 15, 0],
      [14, 10, 0],
      [14, 10, 0],
    ]);
  });
});
