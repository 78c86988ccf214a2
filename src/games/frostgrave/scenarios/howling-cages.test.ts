import { describe, expect, it } from 'vitest';
import { gap } from '../geometry/point';
import { begun, until } from '../testing/begun';
import { table } from '../testing/table';

const battle = 'howling-cages';
const marked = (play, id) => play.field.marks.filter((mark) => mark.id === id);
const HATCH = { id: 'hatch', ref: 'h', at: { x: 1400, y: 1000, z: 0 }, radius: 40 };
const opened = (die, others = {}) =>
  table(
    { A: { is: 'thug', at: [10, 10] }, ...others },
    {
      battle,
      arrange: ({ field }) =>
        field.marks.push(HATCH, ...['wolf', 'skeleton'].map((ref) => ({ id: 'caged-beast', ref }))),
    },
  )
    .roll(die)
    .act('A', 'search:h');
const beastIn = (play) => play.scene.figures.find(({ side }) => side === null);

describe('The Howling Cages', () => {
  it('has three hatches from each side in place of treasure, and six creatures set aside [FG-cage-setup] [FG-cage-creatures]', () => {
    const play = begun(battle).answer('south');
    expect(play.refusal('at', [2, 27])).toMatch(/at least 9″/);
    until(play, 'deploy');
    expect([marked(play, 'hatch').length, marked(play, 'caged-beast').length, play.field.treasures]).toEqual([
      6,
      6,
      [],
    ]);
  });

  it('has no random encounters [FG-cage-creatures]', () => {
    const play = table(
      { A: { is: 'thug', at: [10, 10] } },
      { battle, config: { encounters: true }, treasures: [[10, 10.9]] },
    );
    expect(play.roll(20).act('A', 'lift:t1').unrolled).toEqual([20]);
  });
});

describe('a hatch', () => {
  it('on 12 or more is a treasure, and its finder places a creature [FG-cage-treasure-roll] [FG-cage-spacing]', () => {
    const play = opened(12);
    expect([play.decision.seat, play.field.treasures.at(-1).at]).toEqual(['red', HATCH.at]);
    play.answer('wolf');
    expect([play.refusal('at', [16, 10]), play.refusal('at', [21.5, 10])]).toEqual([
      expect.stringMatching(/at least 3″/),
      expect.stringMatching(/within 6″/),
    ]);
    expect(beastIn(play.answer('at', [20, 10]))).toMatchObject({ profile: 'wolf', at: { x: 2000 } });
    expect([marked(play, 'hatch'), marked(play, 'caged-beast').length]).toEqual([[], 1]);
  });

  it('on 11 or less is a creature of the rival’s choice, and its finder places a treasure [FG-cage-creature-roll]', () => {
    const play = opened(11);
    expect(play.decision.seat).toBe('blue');
    expect(play.answer('wolf').decision.seat).toBe('red');
    expect(play.answer('at', [14, 15]).field.treasures.at(-1).at).toMatchObject({ x: 1400, y: 1500 });
    expect(play.scene.foesOf(play.figure('A'))).toEqual([beastIn(play)]);
  });

  it('puts its find as near as it can when all within 6 inches is too close to a figure [FG-cage-spacing]', () => {
    const crowd = Object.fromEntries(
      [0, 1, 2, 3, 4, 5, 6, 7].map((n) => [
        `C${n}`,
        { is: 'thug', at: [14 + 5.5 * Math.cos(n * 0.785 + 0.4), 10 + 5.5 * Math.sin(n * 0.785 + 0.4)] },
      ]),
    );
    const play = opened(12, crowd).answer('wolf');
    const beast = beastIn(play);
    expect(Math.min(...play.scene.others(beast).map((other) => gap(other, beast)))).toBeGreaterThanOrEqual(300);
    expect(gap(beast, HATCH)).toBeLessThan(900);
  });

  it('is worth 10 experience, and its creature 20 [FG-cage-xp]', () => {
    const play = opened(11).answer('skeleton').answer('at', [14, 15]);
    play.roll(15, 1).answer(`fight:${beastIn(play).id}`);
    expect(play.field.tallies.red.experience).toEqual({ 'Hatches opened': 10, 'Caged creatures killed': 20 });
  });
});
