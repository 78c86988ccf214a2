import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

const archer = (arrow, target = {}, others = {}, options = {}) =>
  table(
    {
      A: { is: 'archer', at: [5, 10], items: [{ id: 'quiver-of-the-huntress', arrows: [arrow] }] },
      B: { is: 'thug', at: [15, 10], side: 'blue', stats: { health: 30 }, ...target },
      ...others,
    },
    options,
  );
const shot = (arrow, dice, ...rest) =>
  archer(arrow, ...rest)
    .roll(...dice)
    .act('A', `shoot:bow:${arrow}:B`);
const wall = (left, height) => ({ kind: 'wall', box: [left, 4, 0.5, 12], height });

describe('a magic arrow', () => {
  it.each([1, 3])('of +%i Shoot adds that, and is used up [FG-arrow-bonus] [FG-quiver-huntress]', (bonus) => {
    const play = shot(`arrow-shoot-${bonus}`, [12, 1]);
    expect(play.health('B')).toBe(30 - 4 - bonus);
    const shots = play
      .endTurn()
      .activate('A')
      .keys.filter((key) => key.endsWith(':B'));
    expect(shots).toEqual(['shoot:bow:B']);
  });

  it('of Undead Slaying destroys the undead that it damages [FG-arrow-slaying]', () => {
    const left = (is, die) => shot('arrow-of-undead-slaying', [die, 1], { is }).health('B');
    expect([left('ghoul', 9), left('ghoul', 8), left('thug', 9)]).toEqual([0, 30, 29]);
  });

  it('of Force throws its target through figures and over low terrain, up to a wall [FG-arrow-force]', () => {
    const behind = { C: { is: 'thug', at: [18, 10], side: 'blue' } };
    const thrown = (...pieces) => shot('arrow-of-force', [6, 1], {}, behind, { pieces }).at('B')[0];
    expect([thrown(), thrown(wall(21, 0.5))]).toEqual([25, 25]);
    expect(thrown(wall(21, 1))).toBeCloseTo(20.5, 1);
  });

  it('that explodes is a Grenade on a Shoot roll of 10, less what is in the way [FG-arrow-explosive]', () => {
    const left = (die, ...pieces) =>
      archer('explosive-arrow', {}, {}, { pieces })
        .roll(die, 12, 1)
        .act('A', 'shoot:bow:explosive-arrow', [14, 10])
        .health('B');
    expect([left(8), left(7), left(8, wall(8, 0.25))]).toEqual([25, 30, 30]);
  });

  it('of Crumbling opens a wall on a Shoot roll of 10 [FG-arrow-crumbling]', () => {
    const opens = (die, at = [10, 10]) => {
      const play = archer('arrow-of-crumbling', {}, {}, { pieces: [wall(10, 3)] });
      play.roll(die).act('A', 'shoot:bow:arrow-of-crumbling', at);
      return play.scene.sees(play.figure('A'), play.figure('B'));
    };
    expect([opens(8), opens(7), opens(20, [7, 10])]).toEqual([true, false, false]);
  });

  it('that casts a web takes every action until a Fight roll of 18 [FG-arrow-webcaster]', () => {
    const play = shot('webcaster-arrow', [6, 1, 15]).answer('end');
    expect([play.marks('B'), play.state.round]).toEqual([['webbed'], 2]);
    expect(play.activate('A').roll(16).activate('B').marks('B')).toEqual([]);
    expect(play.keys).toContain('move');
  });
});
