import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wild, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);

describe('Call Storm', () => {
  const archer = { E: foe('archer', [16, 10], { stats: { shoot: 0 } }) };
  const storms = (count) => ({
    arrange: ({ field }) => field.marks.push(...Array.from({ length: count }, () => ({ id: 'call-storm' }))),
  });

  it('takes 1 from bows for each casting', () => {
    const play = wizardWith('call-storm', archer, storms(1)).roll(12).act('W', 'cast:call-storm');
    expect(play.activate('E').roll(18, 1).answer('shoot:bow:W').health('W')).toBe(14 - (18 - 2 - 10));
  });

  it('leaves spells alone, and stops at -10', () => {
    const play = wizardWith('call-storm bone-dart', { E }, storms(10));
    expect(whyBarred(play, 'cast:call-storm')).toBe('The storm can get no worse.');
    expect(play.roll(8, 10, 1).act('W', 'cast:bone-dart:E').health('E')).toBe(5);
  });
});

describe('Destructive Sphere', () => {
  it('attacks friend and foe within 3″ at +5, but not the caster', () => {
    const play = wizardWith('destructive-sphere', { A: {}, E: foe('thug', [14, 10]), Far: foe('thug', [5.9, 10]) });
    play.roll(12, 10, 1, 12, 1).act('W', 'cast:destructive-sphere');
    expect(['W', 'A', 'E', 'Far'].map((id) => play.health(id))).toEqual([14, 5, 3, 10]);
  });
});

describe('Elemental Ball', () => {
  it('makes a +5 shot at its target and at each figure within 1½″ of it', () => {
    const play = wizardWith('elemental-ball', { E, A: { at: [16, 12.4] }, Far: foe('thug', [16, 7.4]) });
    play.roll(12, 10, 1, 12, 1).act('W', 'cast:elemental-ball:E');
    expect(['E', 'A', 'Far'].map((id) => play.health(id))).toEqual([5, 3, 10]);
  });

  it('cannot pick an enemy who is screened or beyond 24″', () => {
    const play = wizardWith('elemental-ball', { E, Behind: foe('thug', [20, 10]), Far: foe('thug', [30, 30]) });
    expect(targetsOf(play, 'elemental-ball')).toEqual(['E']);
  });
});

describe('Elemental Bolt', () => {
  it('is a +8 shot, and magic', () => {
    const play = wizardWith('elemental-bolt', { E: foe('wraith', [16, 10]) });
    expect(play.roll(12, 6, 1).act('W', 'cast:elemental-bolt:E').health('E')).toBe(6 - 4);
  });
});

describe('Elemental Hammer', () => {
  it('waits for a hit that deals damage, adds 5 to it, and is spent', () => {
    const play = wizardWith('elemental-hammer', { A: { at: [17, 10] }, E });
    play.roll(10).act('W', 'cast:elemental-hammer:A:hand-weapon').activate('A').roll(7, 1).answer('fight:E');
    expect([play.health('E'), play.marks('A')]).toEqual([10, ['elemental-hammer']]);
    play.activate('E').roll(1, 9).answer('fight:A');
    expect([play.health('E'), play.marks('A')]).toEqual([10 - 1 - 5, []]);
  });
});

describe('Elemental Shield', () => {
  it('soaks up 3 damage in all, from any source, one shield at a time', () => {
    const play = wizardWith('elemental-shield elemental-bolt', { E: foe('archer', [16, 10], { stats: { shoot: 0 } }) });
    play.roll(10).act('W', 'cast:elemental-shield').endTurn();
    expect(whyBarred(play, 'cast:elemental-shield')).toBe('W is already shielded.');
    expect(play.roll(2).act('W', 'cast:elemental-bolt:E').health('W')).toBe(14);
    play.activate('E').roll(15, 1).answer('shoot:bow:W');
    expect([play.health('W'), play.marks('W')]).toEqual([14 - (5 - 1), []]);
  });
});

describe('Scatter Shot', () => {
  it('makes a +0 shot at each enemy and creature within 12″', () => {
    const play = wizardWith('scatter-shot', { E, A: {}, Bear: wild('bear', [5, 10]), Far: foe('thug', [10, 24]) });
    play.roll(12, 14, 1, 13, 1).act('W', 'cast:scatter-shot');
    expect(['E', 'A', 'Bear', 'Far'].map((id) => play.health(id))).toEqual([6, 10, 11, 10]);
  });
});

describe('Wall', () => {
  const raised = (figures = { E }) =>
    wizardWith('wall', figures).roll(10).act('W', 'cast:wall', [13, 10]).answer('across-the-line-of-sight');
  const heights = (play) => [690, 710, 1290, 1310].map((y) => play.scene.board.spotAt({ x: 1300, y }).z);

  it('is 6″ long and 3″ high, within 6″, and blocks sight', () => {
    const play = raised();
    expect([heights(play), play.scene.sees(play.figure('W'), play.figure('E'))]).toEqual([[0, 300, 300, 0], false]);
    expect(wizardWith('wall').refusal('cast:wall', [17, 10])).toContain('within 6″');
  });

  it('falls on 17+ at the end of any turn but its first', () => {
    const play = raised().roll(20, 1).endTurn();
    expect(heights(play.roll(16, 20, 1).endTurn())).toContain(300);
    expect(heights(play.roll(17).endTurn())).toEqual([0, 0, 0, 0]);
  });

  it('shoulders aside whoever stood there', () => {
    const [x, , z] = raised({ E: foe('thug', [13, 11]) }).at('E');
    expect([Math.abs(x - 13) > 0.5, z]).toEqual([true, 0]);
  });
});
