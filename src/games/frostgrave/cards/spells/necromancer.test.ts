import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wild, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);

describe('Bone Dart', () => {
  it('is a +5 shot that is not magic', () => {
    const after = (is) =>
      wizardWith('bone-dart', { E: foe(is, [16, 10]) })
        .roll(8, 9, 1)
        .act('W', 'cast:bone-dart:E')
        .health('E');
    expect([after('thug'), after('wraith')]).toEqual([10 - 4, 6]);
  });
});

describe('Bones of the Earth', () => {
  const gripped = (target = E) =>
    wizardWith('bones-of-the-earth push', { E: target }).roll(10).act('W', 'cast:bones-of-the-earth:E');

  it('holds a figure until it damages the hand, which hits back', () => {
    const play = gripped().activate('E');
    expect(whyBarred(play, 'move')).toBe('A bony hand grips E.');
    play.roll(1, 13).answer('fight-hand');
    expect([play.health('E'), play.marks('E')]).toEqual([7, ['bones-of-the-earth']]);
    expect(play.endTurn().activate('E').roll(9, 1).answer('fight-hand').keys).toContain('move');
  });

  it('lets go of one that magic moves', () => {
    expect(gripped().endTurn().roll(8, 5, 1).act('W', 'cast:push:E').marks('E')).toEqual([]);
  });

  it('is fought by a wild creature, which then has one action left', () => {
    const after = (...dice) =>
      gripped(wild('wolf', [16, 10]))
        .roll(...dice)
        .endTurn();
    expect(after(1, 5).at('E')).toEqual([16, 10, 0]);
    expect([after(15, 1).at('E')[0] < 11.1, after(15, 1).health('W')]).toEqual([true, 14]);
  });

  it('reaches only the ground, within 18″', () => {
    const pieces = [{ kind: 'tomb', box: [9, 14, 2, 2], height: 1 }];
    const play = wizardWith(
      'bones-of-the-earth',
      { E, High: foe('thug', [10, 15]), Far: foe('thug', [30, 5]) },
      { pieces },
    );
    expect(targetsOf(play, 'bones-of-the-earth')).toEqual(['E']);
  });
});

describe('Control Undead', () => {
  it('holds one undead creature at a time, and the last goes back to its master', () => {
    const play = wizardWith('control-undead', { E, A: foe('zombie', [30, 10]), B: wild('zombie', [30, 30]) });
    expect(targetsOf(play, 'control-undead')).toEqual(['A', 'B']);
    expect(play.roll(12, 1).answer('cast:control-undead:A').figure('A').side).toBe('red');
    play.endTurn().roll(12, 1).act('W', 'cast:control-undead:B');
    expect([play.figure('A').side, play.figure('B').side]).toEqual(['blue', 'red']);
  });
});

describe('Raise Zombie', () => {
  it('puts a zombie against the caster, one to a warband, beyond dispelling', () => {
    const play = wizardWith('raise-zombie dispel').roll(8).act('W', 'cast:raise-zombie');
    expect(play.refusal('at', [12, 10])).toContain('short');
    const zombie = play.answer('at', [11, 10]).field.figures.at(-1);
    expect(zombie).toMatchObject({ profile: 'zombie', side: 'red', at: { x: 1100, y: 1000 } });
    expect(whyBarred(play.endTurn().activate('W'), 'cast:raise-zombie')).toBe('The warband already has a zombie.');
    expect(targetsOf(play, 'dispel')).toEqual([]);
  });
});

describe('Reveal Death', () => {
  it('makes a figure that fails its Will roll miss one activation', () => {
    const actsIn = (will) =>
      wizardWith('reveal-death', { E }).roll(12, will).act('W', 'cast:reveal-death:E').activate('E').field.turn;
    expect([actsIn(1), actsIn(20)]).toEqual([2, 1]);
  });
});

describe('Spell Eater', () => {
  it('ends a spell, and deals the caster 1 if it does', () => {
    const after = (die) => {
      const play = wizardWith('spell-eater', { E: { ...E, marks: [{ id: 'strength', roll: 10 }] } });
      return [play.roll(die).act('W', 'cast:spell-eater:E:strength').marks('E'), play.health('W')];
    };
    expect([after(12), after(11)]).toEqual([
      [[], 13],
      [['strength'], 14],
    ]);
  });
});

describe('Steal Health', () => {
  it('takes 3 and gives 3, even from one who had less, up to the starting Health', () => {
    const after = (mine, theirs) => {
      const play = wizardWith('steal-health', { W: { health: mine }, E: { ...E, health: theirs } });
      return [play.roll(10, 1).act('W', 'cast:steal-health:E').health('W'), play.health('E')];
    };
    expect([after(8, 1), after(13, 10)]).toEqual([
      [11, 0],
      [14, 7],
    ]);
  });

  it('has no hold on the undead, and drives a friend away for good', () => {
    const play = wizardWith('steal-health', { A: {}, Z: foe('zombie', [16, 10]) });
    expect(targetsOf(play, 'steal-health')).toEqual(['A']);
    expect(play.roll(10, 1).answer('cast:steal-health:A').field.gone).toMatchObject([{ id: 'A', fate: 'deserted' }]);
  });
});

describe('Strike Dead', () => {
  it('fells a figure within 8″, whatever shields it', () => {
    const play = wizardWith('strike-dead', {
      E: { ...E, marks: [{ id: 'elemental-shield', count: 3 }] },
      Far: foe('thug', [10, 19.5]),
    });
    expect(targetsOf(play, 'strike-dead')).toEqual(['E']);
    play.roll(18, 1).answer('cast:strike-dead:E');
    expect([play.health('E'), play.health('W'), play.figure('W').kills]).toEqual([0, 13, ['soldier']]);
  });

  it('costs 1 Health when it fails too', () => {
    expect(wizardWith('strike-dead', { E }).roll(17).act('W', 'cast:strike-dead:E').health('W')).toBe(13);
  });

  it('lets even a soldier empower his Will roll', () => {
    const play = wizardWith('strike-dead', { E: { ...E, stats: { will: 0 } } }, { asks: ['empower'] });
    play.roll(18, 12).act('W', 'cast:strike-dead:E').answer(0);
    expect(play.decision).toMatchObject({ seat: 'blue', suggested: 7 });
    expect(play.answer(7).health('E')).toBe(3);
  });
});
