import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);
const acting = (play) => play.state.phases.at(-1).figure;

describe('Crumble', () => {
  const wall = (kind) => ({ pieces: [{ kind, box: [12, 2, 0.5, 16], height: 4 }] });

  it('opens a doorway to see and walk through, and leaves the rest of the wall', () => {
    const play = wizardWith('crumble', { E }, wall('wall')).activate('W');
    expect(play.refusal('move', [14, 10])).toBeDefined();
    play.roll(10).answer('cast:crumble', [12.1, 10]);
    expect(play.scene.sees(play.figure('W'), play.figure('E'))).toBe(true);
    expect([900, 1000, 1100].map((y) => play.scene.board.spotAt({ x: 1225, y }).z)).toEqual([400, 0, 400]);
    expect(play.answer('move', [14, 10]).at('W')).toEqual([14, 10, 0]);
  });

  it('does nothing to natural rock', () => {
    const play = wizardWith('crumble', {}, wall('boulder')).activate('W');
    expect(play.refusal('cast:crumble', [12.1, 10])).toBe('Point at a wall or a building.');
  });

  it('drops a figure through its floor unless it resists', () => {
    const pieces = [{ kind: 'building', box: [15.4, 8, 4, 4], height: 4 }];
    const cast = (will) => wizardWith('crumble', { E }, { pieces }).roll(12, will).act('W', 'cast:crumble:E');
    expect([cast(1).at('E'), cast(1).health('E')]).toEqual([[16, 10, 0], 4]);
    expect(cast(20).at('E')).toEqual([16, 10, 4]);
  });
});

describe('Decay', () => {
  it('makes the chosen weapon useless', () => {
    const play = wizardWith('decay', { E: foe('archer', [16, 10]) });
    play.roll(12).act('W', 'cast:decay:E:bow');
    expect(play.activate('E').keys.join()).not.toContain('shoot');
  });

  it('spares magic and enchanted weapons', () => {
    const marks = [{ id: 'enchant-weapon', ref: 'bow' }];
    const play = wizardWith('decay', {
      E: foe('wizard', [16, 10], { items: ['staff-fight-1', 'bow', 'dagger'], marks }),
    });
    expect(targetsOf(play, 'decay')).toEqual(['E:dagger']);
  });
});

describe('Fast Act', () => {
  it('has its targets go before the next wizard phase, the latest cast first, and only once', () => {
    const play = wizardWith('fast-act', {
      P: { is: 'apprentice', at: [5, 5], spells: ['fast-act'] },
      A: { at: [20, 20] },
      B: { at: [25, 20] },
    });
    play.roll(15).act('W', 'cast:fast-act:B').roll(15).act('P', 'cast:fast-act:A').endTurn();
    expect([play.field.stage, acting(play), acting(play.answer('end')), acting(play.answer('end'))]).toEqual([
      'hasty',
      'A',
      'B',
      'W',
    ]);
    expect([play.figure('A').activated, play.marks('A'), acting(play.endTurn())]).toEqual([true, [], 'W']);
  });
});

describe('Fleet Feet', () => {
  it('gives +2 Move, and does not stack', () => {
    const play = wizardWith('fleet-feet', { A: {} }).roll(10).act('W', 'cast:fleet-feet:A').endTurn();
    expect([play.stat('A', 'move'), targetsOf(play, 'fleet-feet')]).toEqual([8, ['W']]);
  });
});

describe('Petrify', () => {
  it('takes the actions of one activation', () => {
    const play = wizardWith('petrify', { E }).roll(12, 1).act('W', 'cast:petrify:E');
    expect([play.activate('E').field.turn, play.marks('E')]).toEqual([2, []]);
  });
});

describe('Slow', () => {
  it('leaves one action, with a Will roll after each activation to end it', () => {
    const play = wizardWith('slow', { E }).roll(15, 1).act('W', 'cast:slow:E').activate('E');
    expect(play.figure('E').activation.actions).toBe(1);
    expect(play.roll(15).answer('end').activate('E').figure('E').activation.actions).toBe(1);
    expect(play.roll(20).answer('end').activate('E').figure('E').activation.actions).toBe(2);
  });
});

describe('Time Store', () => {
  it('gives up the second action for a third in a later activation', () => {
    const play = wizardWith('time-store strength shield').roll(14).act('W', 'cast:time-store');
    expect(play.field.turn).toBe(2);
    expect(whyBarred(play, 'cast:time-store')).toBe('W already has an action put by.');
    play.answer('stored-action').roll(10, 10).answer('cast:strength:W').answer('cast:shield:W');
    expect([play.marks('W'), play.keys.includes('move')]).toEqual([['strength', 'shield'], true]);
  });

  it('must be the first of two actions', () => {
    const moved = wizardWith('time-store').act('W', 'move', [11, 10]);
    const poisoned = wizardWith('time-store', { W: { marks: ['poisoned'] } });
    for (const play of [moved, poisoned]) expect(whyBarred(play, 'cast:time-store')).toContain('first of two');
  });
});

describe('Time Walk', () => {
  it('gives one more activation, in the soldier phase', () => {
    const play = wizardWith('time-walk').roll(18).act('W', 'cast:time-walk').answer('end').activate('W');
    expect([play.field.turn, play.field.stage, play.figure('W').activation.spent]).toEqual([1, 'soldier', 0]);
    expect(whyBarred(play, 'cast:time-walk')).toContain('already');
    expect([play.answer('end').field.turn, play.marks('W')]).toEqual([2, []]);
  });

  it('deals 2 more on a failure', () => {
    expect(wizardWith('time-walk').roll(13).act('W', 'cast:time-walk').health('W')).toBe(14 - 1 - 2);
  });

  it('cannot be cast with a stored action', () => {
    const play = wizardWith('time-walk', { W: { marks: ['time-store'] } }).act('W', 'stored-action');
    expect(whyBarred(play, 'cast:time-walk')).toContain('Time Store');
  });
});
