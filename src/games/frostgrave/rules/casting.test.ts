import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wizardWith } from '../testing/casting';

const enemy = { E: foe('thug', [16, 10]) };

describe('a casting roll', () => {
  it('works at the casting number and not below it, and takes the action either way [FGC-casting-roll]', () => {
    const [hit, miss] = [10, 9].map((die) => wizardWith('strength', { A: {} }).roll(die).act('W', 'cast:strength:A'));
    expect([hit.marks('A'), miss.marks('A')]).toEqual([['strength'], []]);
    for (const play of [hit, miss]) expect(play.keys.filter((key) => key.startsWith('cast'))).toEqual([]);
    expect(miss.keys).toContain('move');
  });

  it('is 2 lower for an apprentice', () => {
    const cast = (die) =>
      wizardWith('strength', { W: { is: 'apprentice' } })
        .roll(die)
        .act('W', 'cast:strength:W')
        .marks('W');
    expect([cast(11), cast(12)]).toEqual([[], ['strength']]);
  });

  it.each([
    [1, 0],
    [4, 0],
    [5, 1],
    [9, 1],
    [10, 2],
    [19, 2],
    [20, 5],
  ])('missed by %i deals the caster %i [FGC-casting-failure]', (missedBy, damage) => {
    const arrange = (_, battle) => void (battle.figure('W').spells.strength = 21);
    const play = wizardWith('strength', {}, { arrange });
    expect(
      play
        .roll(21 - missedBy)
        .act('W', 'cast:strength:W')
        .health('W'),
    ).toBe(14 - damage);
  });

  it('cannot be made in combat', () => {
    const play = wizardWith('strength', { E: foe('thug', [11, 10]) }).activate('W');
    expect(whyBarred(play, 'cast:strength')).toBe('W is in combat.');
  });

  it('earns the warband 10 experience only if it works', () => {
    const earned = (die) => wizardWith('strength').roll(die).act('W', 'cast:strength:W').field.tallies.red.experience;
    expect([earned(10), earned(9)]).toEqual([{ 'Spells cast': 10 }, {}]);
  });
});

describe('empowering', () => {
  const asks = { asks: ['empower'] };

  it('adds 1 to a casting roll for each Health, once the die is seen, but never the last [FGC-casting-empower]', () => {
    const play = wizardWith('strength', {}, asks).roll(7).act('W', 'cast:strength:W');
    expect(play.decision).toMatchObject({
      topic: 'empower-health',
      max: 13,
      enough: 3,
      prompt: expect.stringContaining('3 short'),
    });
    play.answer(3);
    expect([play.health('W'), play.marks('W')]).toEqual([11, ['strength']]);
  });

  it('raises the roll that the target must beat [FGC-casting-empower] [FGC-will-resist]', () => {
    const play = wizardWith('curse', enemy, asks).roll(10, 15).act('W', 'cast:curse:E');
    expect(play.answer(4).marks('E')).toEqual(['curse']);
  });

  it('is open to a spellcaster on a Will roll, and not to a soldier [FGC-casting-empower]', () => {
    const cursing = (is) =>
      wizardWith('curse', { E: foe(is, [16, 10]) }, asks)
        .roll(12, 7)
        .act('W', 'cast:curse:E')
        .answer(0);
    const caster = cursing('wizard');
    expect(caster.decision).toMatchObject({ seat: 'blue', topic: 'empower-health' });
    expect([caster.answer(2).health('E'), caster.marks('E')]).toEqual([12, []]);
    expect([cursing('thug').decision.topic, cursing('thug').marks('E')]).toEqual(['act', ['curse']]);
  });
});

describe('a Will roll', () => {
  it('must beat the casting roll, and a tie does not [FGC-will-resist]', () => {
    const marks = (die) =>
      wizardWith('curse', { E: foe('thug', [16, 10], { stats: { will: 2 } }) })
        .roll(14, die)
        .act('W', 'cast:curse:E')
        .marks('E');
    expect([marks(12), marks(13)]).toEqual([['curse'], []]);
  });
});

describe('a spell’s category', () => {
  const figures = { Near: { at: [11, 10] }, Far: { at: [10, 30] }, Hidden: { at: [20, 10] } };
  const pieces = [{ kind: 'wall', box: [15, 5, 0.5, 10], height: 3 }];

  it('decides whom it can be cast on [FGC-spell-categories]', () => {
    const play = wizardWith('strength combat-awareness elemental-shield call-storm brew-potion', figures, { pieces });
    expect(targetsOf(play, 'strength')).toEqual(['W', 'Near', 'Far']);
    expect(targetsOf(play, 'combat-awareness')).toEqual(['W', 'Near']);
    expect(play.keys).toEqual(expect.arrayContaining(['cast:elemental-shield', 'cast:call-storm']));
    expect(play.keys.join()).not.toContain('brew-potion');
  });
});

describe('a spell’s shot', () => {
  const damage = (figures, ...dice) =>
    10 -
    wizardWith('bone-dart', { W: { stats: { shoot: 4 } }, ...figures })
      .roll(8, ...dice)
      .act('W', 'cast:bone-dart:E')
      .health('E');

  it('uses the spell’s bonus in place of Shoot, with the usual modifiers [FGC-spell-shots]', () => {
    expect(damage(enemy, 10, 12)).toBe(10 + 5 - 10);
    expect(damage(enemy, 10, 13)).toBe(0);
    expect(damage({ ...enemy, Between: { at: [13, 10] } }, 10, 12)).toBe(0);
  });

  it('into combat may go to a friend', () => {
    const play = wizardWith('bone-dart', { ...enemy, A: { at: [16, 11] } });
    play.roll(8, 10, 1).draw('A').act('W', 'cast:bone-dart:E');
    expect([play.health('E'), play.health('A')]).toEqual([10, 5]);
  });
});

describe('a scroll', () => {
  const items = [{ id: 'scroll', spell: 'curse' }];

  it('casts an unknown spell once with no roll, and is resisted at the base number [FGC-scroll-use]', () => {
    const read = (will) =>
      wizardWith('heal', { W: { items }, E: foe('thug', [16, 10], { stats: { will: 0 } }) })
        .roll(will)
        .act('W', 'use:scroll:E');
    expect([read(10).marks('E'), read(11).marks('E')]).toEqual([['curse'], []]);
    expect(read(10).figure('W')).toMatchObject({ gear: [], activation: { deeds: 1 } });
  });

  it('is of no use to a soldier [FGC-scroll-use]', () => {
    const play = wizardWith('heal', { A: { items }, ...enemy }).activate('A');
    expect(play.keys.join()).not.toContain('scroll');
  });
});
