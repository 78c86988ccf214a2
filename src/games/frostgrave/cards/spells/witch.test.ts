import { describe, expect, it } from 'vitest';
import { foe, targetsOf, wild, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);

describe('Control Animal', () => {
  it('takes command of an animal for the game', () => {
    const play = wizardWith('control-animal', { E, Bear: wild('bear', [10, 16]) });
    expect(targetsOf(play, 'control-animal')).toEqual(['Bear']);
    expect(play.roll(12, 1).answer('cast:control-animal:Bear').endTurn().activate('Bear').decision.seat).toBe('red');
  });

  it('throws the rider of a horse that it takes', () => {
    const play = wizardWith('control-animal', { E: { ...E, items: ['horse'] } });
    play.roll(12, 1).act('W', 'cast:control-animal:E:horse');
    expect(play.figure('E')).toMatchObject({ side: 'blue', health: 9 });
    expect(play.field.figures.at(-1)).toMatchObject({ profile: 'horse', side: 'red' });
  });
});

describe('Curse', () => {
  it('takes 1 from Fight, Shoot and Will, as many as five times', () => {
    const play = wizardWith('curse', { E: { ...E, stats: { will: 0 } } });
    for (let turn = 0; turn < 5; turn++) play.roll(10, 1).act('W', 'cast:curse:E').endTurn();
    expect(['fight', 'shoot', 'will'].map((stat) => play.stat('E', stat))).toEqual([-3, -5, -5]);
    expect(targetsOf(play, 'curse')).toEqual([]);
  });
});

describe('Fog', () => {
  const foggy = (lie = 'across-the-line-of-sight') =>
    wizardWith('fog', { E: foe('thug', [17, 10]), F: foe('thug', [17, 13]) })
      .roll(8)
      .act('W', 'cast:fog', [13.5, 10])
      .answer(lie);
  const sees = (play, id = 'E') => play.scene.sees(play.figure('W'), play.figure(id));

  it('blocks sight but not movement, the way that it is laid', () => {
    expect([sees(foggy()), sees(foggy(), 'F'), sees(foggy('along-the-line-of-sight'), 'F')]).toEqual([
      false,
      false,
      true,
    ]);
    expect(foggy().answer('move', [15, 10]).at('W')).toEqual([15, 10, 0]);
  });

  it('lifts on 19+ as a turn begins', () => {
    expect([18, 19].map((die) => sees(foggy().roll(20, 1, die).endTurn()))).toEqual([false, true]);
  });
});

describe('Mud', () => {
  it('makes the ground within 3″ rough', () => {
    const play = wizardWith('mud', { E }).roll(10).act('W', 'cast:mud', [16, 10]).activate('E');
    expect([play.refusal('move', [19, 10]), play.refusal('move', [19.5, 10])]).toEqual([
      undefined,
      expect.stringContaining('short'),
    ]);
  });
});

describe('Poison Dart', () => {
  const darted = (target, die) =>
    wizardWith('poison-dart', { E: target }).roll(10, die, 1).act('W', 'cast:poison-dart:E');

  it('poisons in place of damage, if it beats the Armour', () => {
    const play = darted(E, 6);
    expect([play.health('E'), play.activate('E').figure('E').activation.actions]).toEqual([10, 1]);
    expect(darted(E, 5).marks('E')).toEqual([]);
  });

  it('does nothing to the undead', () => {
    expect(darted(foe('zombie', [16, 10]), 19).figure('E')).toMatchObject({ health: 6, marks: [] });
  });
});
