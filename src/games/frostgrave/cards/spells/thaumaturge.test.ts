import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wild, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);
const pieces = [{ kind: 'wall', box: [5, 15, 10, 0.5], height: 4 }];

describe('Banish', () => {
  it('removes each demon in sight that fails a Will roll', () => {
    const play = wizardWith(
      'banish',
      { A: wild('imp', [16, 10]), B: wild('imp', [16, 6]), Hidden: wild('imp', [10, 20]), E: foe('thug', [4, 10]) },
      { pieces },
    );
    play.roll(10, 1, 20, 1).act('W', 'cast:banish');
    expect(['A', 'B', 'Hidden', 'E'].map((id) => play.health(id))).toEqual([0, 6, 6, 10]);
  });

  it('fells the possessed', () => {
    const play = wizardWith('banish', { E: { ...E, marks: ['possess'] } })
      .roll(10, 1)
      .act('W', 'cast:banish');
    expect(play.field.gone).toMatchObject([{ id: 'E', fate: 'fell' }]);
  });
});

describe('Blinding Light', () => {
  it('leaves Fight +0, Move 1 and nothing that needs sight, until a Will roll as a turn begins', () => {
    const play = wizardWith('blinding-light', {
      E: foe('wizard', [16, 10], { items: ['bow', 'staff'], spells: ['curse', 'awareness'] }),
    });
    play.roll(15, 1).act('W', 'cast:blinding-light:E').activate('E');
    expect([play.stat('E', 'fight'), play.stat('E', 'move')]).toEqual([0, 1]);
    expect([whyBarred(play, 'shoot:bow'), whyBarred(play, 'cast:curse')]).toEqual(['E is blinded.', 'E is blinded.']);
    expect(play.keys).toContain('cast:awareness');
    expect(play.roll(20, 1, 11).endTurn().marks('E')).toEqual(['blinding-light']);
    expect(play.roll(20, 1, 12).endTurn().marks('E')).toEqual([]);
  });
});

describe('Circle of Protection', () => {
  const cast = (figures, spells = '') =>
    wizardWith(`circle-of-protection${spells}`, figures).roll(12).act('W', 'cast:circle-of-protection');
  const drawn = (figures, spells, at = [10, 10]) => cast(figures, spells).answer('at', at);

  it('keeps out demons, but not the possessed', () => {
    const play = drawn({ D: foe('imp', [14, 10]), E: foe('thug', [10, 14], { marks: ['possess'] }) }).activate('D');
    expect([play.keys.includes('engage:W'), play.refusal('move', [11.9, 10])]).toEqual([false, 'D cannot go so near.']);
    expect(play.activate('E').keys).toContain('engage:W');
  });

  it('keeps off a wild demon too', () => {
    const play = drawn({ D: wild('imp', [14, 10]) }).endTurn();
    expect(play.scene.inCombat(play.figure('W'))).toBe(false);
  });

  it('stops a demon from stepping in to force combat', () => {
    const play = drawn({ D: wild('imp', [12.1, 10]), A: { at: [5, 5] } }).answer('move', [10.2, 10]);
    expect([play.at('W'), play.at('D')]).toEqual([
      [10.2, 10, 0],
      [12.1, 10, 0],
    ]);
  });

  it('goes anywhere that it touches the caster', () => {
    expect(cast().refusal('at', [12.2, 10])).toMatch(/within 1.5″ of W/);
    expect(cast().answer('at', [12, 10]).field.marks.at(-1).at).toEqual({ x: 1200, y: 1000, z: 0 });
  });

  it('stops a demon that is pushed at it, and nobody else', () => {
    const pushed = (is) =>
      drawn({ D: { is, at: [14, 10] }, P: foe('wizard', [20, 10], { spells: ['push'] }) })
        .answer('move', [10, 5])
        .activate('P')
        .roll(8, 8, 1)
        .answer('cast:push:D')
        .at('D')[0];
    expect([pushed('imp'), pushed('thug')]).toEqual([12, 6]);
  });

  it('has no demon summoned into it, or set on the caster within it', () => {
    const summoning = (die, at) =>
      drawn({}, ' summon-demon', at).endTurn().activate('W').roll(die).answer('cast:summon-demon');
    expect(summoning(12, [12, 10]).refusal('at', [11.2, 10])).toMatch(/cannot enter/);
    for (const die of [1, 12]) {
      const { side, at } = summoning(die).scene.figures.at(-1);
      expect([side, Math.hypot(at.x - 1000, at.y - 1000) >= 200]).toEqual([die === 1 ? null : 'red', true]);
    }
  });

  it('is drawn one at a time', () => {
    const play = drawn().answer('move', [15, 10]).roll(12).act('W', 'cast:circle-of-protection').answer('at', [15, 10]);
    expect(play.field.marks.filter(({ id }) => id === 'circle-of-protection')).toMatchObject([{ at: { x: 1500 } }]);
  });
});

describe('Dispel', () => {
  it('picks spells in sight, and nothing that is not a spell', () => {
    const marks = [{ id: 'strength', roll: 10 }, 'poisoned'];
    const play = wizardWith('dispel', { E: { ...E, marks }, Hidden: foe('thug', [10, 20], { marks }) }, { pieces });
    expect(targetsOf(play, 'dispel')).toEqual(['E:strength']);
    expect(play.roll(12).answer('cast:dispel:E:strength').marks('E')).toEqual(['poisoned']);
  });

  it('does no more when the casting itself has ended the spell', () => {
    const marks = [
      { id: 'invisibility', roll: 12 },
      { id: 'shield', roll: 10 },
    ];
    const play = wizardWith('dispel', { W: { marks } }).roll(12).act('W', 'cast:dispel:W:invisibility');
    expect(play.marks('W')).toEqual(['shield']);
  });

  it('breaks control', () => {
    const play = wizardWith('dispel', { E: { ...E, marks: [{ id: 'mind-control', roll: 12, ref: 'red' }] } });
    expect(play.roll(12).act('W', 'cast:dispel:E:mind-control').figure('E').side).toBe('red');
  });

  it.each(['wall', 'fog', 'mud'])('takes away a %s', (spell) => {
    const play = wizardWith(`${spell} dispel`).roll(10).act('W', `cast:${spell}`, [14, 10]);
    if (play.decision.topic === 'lie') play.answer('across-the-line-of-sight');
    play.endTurn().roll(12).act('W', `cast:dispel:table:${spell}`);
    expect([play.field.terrain.pieces, play.field.marks.filter(({ id }) => id === spell)]).toEqual([[], []]);
  });
});

describe('Heal', () => {
  it('restores 5 by touch, up to the starting Health, and ends poison', () => {
    const start = () =>
      wizardWith('heal', { W: { health: 4 }, A: { at: [11, 10], health: 8, marks: ['poisoned'] }, Far: { health: 1 } });
    expect(targetsOf(start(), 'heal')).toEqual(['W', 'A']);
    expect(start().roll(8).act('W', 'cast:heal:W').health('W')).toBe(9);
    expect(start().roll(8).act('W', 'cast:heal:A').figure('A')).toMatchObject({ health: 10, marks: [] });
  });
});

describe('Shield', () => {
  it('gives +2 Armour', () => {
    expect(wizardWith('shield', { A: {} }).roll(10).act('W', 'cast:shield:A').stat('A', 'armour')).toBe(12);
  });
});

describe('a blinded figure', () => {
  it('cannot throw an Explosive Cocktail, though one who has forgotten Grenade can', () => {
    const throws = (mark) =>
      wizardWith('grenade', { W: { items: ['explosive-cocktail'], marks: [mark] } })
        .activate('W')
        .keys.includes('use:explosive-cocktail');
    expect([throws('blinding-light'), throws({ id: 'forget-spell', ref: 'grenade' })]).toEqual([false, true]);
  });
});
