import { describe, expect, it } from 'vitest';
import { begun, until } from '../testing/begun';
import { table } from '../testing/table';

const figure = (is, at, side = 'red', more = {}) => ({ is, at, side, ...more });
const activations = (play) => play.events.flatMap((event) => (event.type === 'activated' ? event.figure : []));

describe('setting up', () => {
  it('has the roll-off’s winner pick an edge, and each deploy within 6 inches of its own [FGC-table-deployment]', () => {
    const play = begun('skirmish', {}, [3, 17]);
    expect([play.decision.seat, play.field.terrain.width, play.field.terrain.depth]).toEqual(['blue', 3600, 3600]);
    until(play.answer('south'), 'deploy');
    expect(play.field.edges).toEqual({ blue: 'south', red: 'north' });
    const { id } = play.scene.commandedBy('blue')[0];
    expect(play.refusal(`place:${id}`, [2, 29.4])).toMatch(/within 6″/);
    expect(play.answer(`place:${id}`, [1, 35]).at(id)).toEqual([1, 35, 0]);
  });

  it('has three treasures each placed in turn, 6 inches apart and 9 from a starting edge [FGC-treasure-placement]', () => {
    const play = begun('skirmish').answer('south');
    expect(play.refusal('at', [2, 27])).toMatch(/at least 9″/);
    expect(play.answer('at', [2, 26]).refusal('at', [2, 20])).toMatch(/at least 6″/);
    const placers = until(play, 'deploy').filter((asked) => asked.endsWith('place-treasure'));
    expect(placers.map((asked) => asked.split(' ')[0])).toEqual(['blue', 'red', 'blue', 'red', 'blue']);
    expect(play.field.treasures).toHaveLength(6);
  });
});

describe('a turn', () => {
  const cast = {
    soldier: figure('thug', [30, 30]),
    wizard: figure('wizard', [10, 30]),
    apprentice: figure('apprentice', [20, 30]),
    rival: figure('wizard', [10, 5], 'blue'),
    foe: figure('thug', [20, 5], 'blue'),
    wolf: figure('wolf', [5, 18], null),
  };

  it('runs wizards, apprentices, soldiers and creatures, and skips a missing spellcaster [FGC-turn-phases]', () => {
    expect(activations(table(cast).endTurn()).slice(0, 6)).toEqual([
      'wizard',
      'rival',
      'apprentice',
      'soldier',
      'foe',
      'wolf',
    ]);
  });

  it('gives every phase first to the higher roll, with ties rolled again [FGC-initiative-roll]', () => {
    const play = table(cast).roll(9, 9, 4, 5).endTurn().endTurn();
    expect(activations(play).slice(6, 11)).toEqual(['rival', 'wizard', 'apprentice', 'foe', 'soldier']);
  });
});

describe('a spellcaster’s phase', () => {
  const band = {
    W: figure('wizard', [10, 10]),
    A: figure('thug', [12, 10]),
    B: figure('thug', [8, 10]),
    C: figure('thug', [10, 12]),
    D: figure('thug', [10, 6]),
    E: figure('thug', [14.1, 10]),
  };

  it('takes in three soldiers who began within 3 inches, in any order [FGC-phase-escort]', () => {
    const play = table(band);
    expect(play.keys).toEqual([...['W', 'A', 'B', 'C', 'D'].map((id) => `activate:${id}`), 'group:W', 'end']);
    play.act('A', 'end').act('W', 'move', [15, 12]).answer('end');
    expect(play.keys).toEqual(['activate:B', 'activate:C', 'activate:D', 'end']);
    expect(play.act('D', 'end').act('B', 'end').field.stage).toBe('soldier');
  });

  it('as a group has all move and then all act [FGC-group-activation]', () => {
    const play = table({ ...band, F: figure('thug', [16, 14], 'blue') });
    play.answer('group:W').answer(['A']).answer('activate:A').answer('engage:F');
    expect([play.state.phases.at(-1).figure, play.keys.includes('fight:F')]).toEqual(['W', false]);
    expect(play.answer('move', [10, 8]).keys).toEqual(['activate:W', 'activate:A']);
    expect(play.answer('activate:A').keys).toContain('fight:F');
  });
});

describe('an activation', () => {
  const archer = (more) => table({ A: figure('archer', [10, 10], 'red', more), B: figure('thug', [25, 10], 'blue') });

  it('is two actions in either order, only one of them not a move [FGC-two-actions]', () => {
    const { keys } = archer().act('A', 'shoot:bow:B');
    expect([keys.includes('move'), keys.includes('shoot:bow:B')]).toEqual([true, false]);
    expect(archer().act('A', 'move', [12, 10]).answer('shoot:bow:B').decision.seat).toBe('blue');
  });

  it('of one action may spend it on anything [FGC-two-actions]', () => {
    expect(archer({ marks: ['poisoned'] }).act('A', 'shoot:bow:B').decision.seat).toBe('blue');
  });
});

describe('a figure that is waiting to act', () => {
  it('drops out of its group if it changes sides', () => {
    const marks = [{ id: 'control-animal', by: 'W', ref: 'blue', roll: 12 }];
    const play = table({
      W: figure('wizard', [10, 10], 'red', { spells: ['control-animal'] }),
      Hound: figure('war-hound', [12, 10], 'red', { marks }),
      Wolf: figure('wolf', [25, 25], null),
    });
    play.answer('group:W').answer('activate:W').answer('end').answer('end').answer('activate:W');
    play.roll(15, 1).answer('cast:control-animal:Wolf');
    expect([play.figure('Hound').side, play.figure('Hound').activation]).toEqual(['blue', undefined]);
    expect(play.decision.prompt).toMatch(/^Wolf/);
  });

  it('loses its Fast Act to a Leap that comes first', () => {
    const play = table(
      {
        W: figure('wizard', [10, 10], 'red', { spells: ['leap'] }),
        A: figure('thug', [20, 10]),
        Z: figure('thug', [30, 30], 'blue'),
      },
      {
        arrange: (_, battle) =>
          ['A', 'W'].forEach((id, count) => battle.figure(id).marks.push({ id: 'fast-act', count })),
      },
    );
    play.endTurn().roll(15).answer('cast:leap:A').answer('at', [25, 10]).answer('end');
    expect(play.decision.prompt).toMatch(/^Z/);
  });
});
