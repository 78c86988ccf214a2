import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wild, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);

describe('Awareness', () => {
  it('adds 1 to initiative, once for a warband', () => {
    const play = wizardWith('awareness', { P: { is: 'apprentice', spells: ['awareness'] } })
      .roll(8)
      .act('W', 'cast:awareness');
    expect(whyBarred(play.activate('P'), 'cast:awareness')).toBe('The warband already has Awareness.');
    expect([play.roll(10, 10, 1, 20).endTurn().field.order, play.unrolled]).toEqual([
      ['red', 'blue'],
      [1, 20],
    ]);
  });
});

describe('Combat Awareness', () => {
  it('gives +2 Fight, on top of Strength', () => {
    const play = wizardWith('combat-awareness', { A: { at: [11, 10], marks: ['strength'] } });
    expect(play.roll(12).act('W', 'cast:combat-awareness:A').stat('A', 'fight')).toBe(6);
  });
});

describe('Forget Spell', () => {
  it('bars one chosen spell', () => {
    const play = wizardWith('forget-spell', { E: foe('wizard', [16, 10], { spells: ['strength', 'shield'] }) });
    play.roll(12, 1).act('W', 'cast:forget-spell:E:shield').activate('E');
    expect([whyBarred(play, 'cast:shield'), targetsOf(play, 'strength', 'E')]).toEqual(['E has forgotten it.', ['E']]);
  });
});

describe('Mind Control', () => {
  it('has a soldier act in the caster’s soldier phase, until a Will roll after an activation', () => {
    const play = wizardWith('mind-control', { E: foe('thug', [12, 10]) })
      .roll(15, 1)
      .act('W', 'cast:mind-control:E');
    expect(play.activate('E').roll(1).answer('end').figure('E').side).toBe('red');
    expect([play.activate('E').decision.seat, play.field.stage]).toEqual(['red', 'soldier']);
    expect([play.roll(20).answer('end').figure('E').side, play.marks('E')]).toEqual(['blue', []]);
  });

  it('has no hold on spellcasters or the strong-minded', () => {
    const play = wizardWith('mind-control', { E, P: foe('apprentice', [16, 13]), V: wild('vampire', [16, 16]) });
    expect(targetsOf(play, 'mind-control')).toEqual(['E']);
  });

  it('simply frees one of the caster’s own whom a rival has taken', () => {
    const play = wizardWith('mind-control', { E: { ...E, marks: [{ id: 'mind-control', ref: 'red', roll: 12 }] } });
    expect([play.roll(15, 1).act('W', 'cast:mind-control:E').figure('E').side, play.marks('E')]).toEqual(['red', []]);
  });
});

describe('Reveal Invisible', () => {
  it('ends every Invisibility within 24″, a friend’s too', () => {
    const marks = ['invisibility'];
    const play = wizardWith('reveal-invisible', {
      A: { marks },
      E: { ...E, marks },
      Far: foe('thug', [30, 30], { marks }),
    });
    play.roll(8).act('W', 'cast:reveal-invisible');
    expect(['A', 'E', 'Far'].map((id) => play.marks(id))).toEqual([[], [], marks]);
  });
});

describe('Will Power', () => {
  it('gives +3 Will', () => {
    expect(wizardWith('will-power').roll(10).act('W', 'cast:will-power:W').stat('W', 'will')).toBe(7);
  });
});

describe('Wizard Eye', () => {
  // The wall hides E. The pillar's north face looks past its end, and away from Behind.
  const pieces = [
    { kind: 'wall', box: [12, 4, 0.5, 9], height: 4 },
    { kind: 'pillar', box: [13, 19, 2, 2], height: 4 },
  ];
  const figures = { E, Behind: foe('thug', [16.5, 24]), P: { is: 'apprentice', at: [8, 9], spells: ['glow'] } };
  const watching = () =>
    wizardWith('wizard-eye glow crumble', figures, { pieces })
      .roll(8)
      .act('W', 'cast:wizard-eye', [14, 18.9])
      .endTurn();

  it('lets its own caster cast at what lies before it', () => {
    expect(targetsOf(wizardWith('glow', figures, { pieces }), 'glow')).toEqual([]);
    expect([targetsOf(watching(), 'glow'), targetsOf(watching(), 'glow', 'P')]).toEqual([['E'], []]);
  });

  it('ends with the next one, or when its wall crumbles', () => {
    const eyes = (key, at) =>
      watching()
        .roll(10)
        .act('W', key, at)
        .field.marks.flatMap((mark) => (mark.id === 'wizard-eye' ? mark.at.y : []));
    expect([eyes('cast:wizard-eye', [11.9, 10]), eyes('cast:crumble', [14, 18.9])]).toEqual([[1000], []]);
  });
});
