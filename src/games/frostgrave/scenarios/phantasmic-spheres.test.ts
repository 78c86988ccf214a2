import { describe, expect, it } from 'vitest';
import { begun, until } from '../testing/begun';
import { pointOf } from '../testing/play';
import { table } from '../testing/table';

const battle = 'phantasmic-spheres';
const spheresIn = (play) =>
  play.field.marks.filter(({ id }) => id === 'phantasmic-sphere').map(({ at }) => [at.x / 100, at.y / 100]);
const withSpheres = (places, figures, options = {}) =>
  table(
    { ...figures, Z: { is: 'thug', at: [34, 34], side: 'blue' } },
    {
      battle,
      ...options,
      arrange: ({ field }) =>
        field.marks.push(
          ...places.map((place) => ({ id: 'phantasmic-sphere', at: { ...pointOf(place), z: 0 }, radius: 150 })),
        ),
    },
  );
const thug = (at, more = {}) => ({ is: 'thug', at, ...more });

describe('Phantasmic Spheres', () => {
  it('has a sphere in the middle and one from each side, each over a treasure [FG-sphere-setup] [FG-sphere-treasure]', () => {
    const play = begun(battle).answer('south');
    expect(spheresIn(play)).toEqual([[18, 18]]);
    expect([play.refusal('at', [26.5, 18]), play.refusal('at', [29.5, 18])]).toEqual([
      expect.stringMatching(/at least 6″/),
      expect.stringMatching(/within 8″/),
    ]);
    expect(until(play, 'deploy').slice(0, 4)).toEqual([
      'red place-sphere',
      'blue place-sphere',
      'red place-treasure',
      'blue place-treasure',
    ]);
    expect(play.field.treasures).toHaveLength(5);
    expect(play.field.treasures.slice(1, 3).map(({ at }) => [at.x / 100, at.y / 100])).toEqual(
      spheresIn(play).slice(1),
    );
  });
});

describe('a sphere', () => {
  it('blocks sight, and is nothing to shoot at [FG-sphere-nature]', () => {
    const play = withSpheres([[15, 10]], {
      A: thug([10, 10], { is: 'archer' }),
      B: thug([20, 10], { side: 'blue' }),
    }).activate('A');
    expect(play.refusal('shoot:bow:B')).toMatch(/cannot see/);
    expect(play.keys.filter((key) => key.startsWith('shoot'))).toEqual([]);
  });

  it('drifts 4 inches through terrain after the creatures, and halts at another [FG-sphere-drift]', () => {
    const pieces = [{ kind: 'masonry', box: [12, 5, 1, 10] }];
    const [first, second] = spheresIn(
      withSpheres(
        [
          [10, 10],
          [14, 15],
        ],
        {},
        { pieces },
      )
        .heading('east', 'north')
        .endTurn(),
    );
    expect(first).toEqual([14, 10]);
    expect(second[1]).toBeCloseTo(13, 0);
  });

  it('that reaches a figure deals what its Will falls short of 10 by, and moves it an inch [FG-sphere-contact]', () => {
    const play = withSpheres([[10, 10]], { A: thug([14, 10]) })
      .roll(7)
      .endTurn();
    expect([play.health('A'), Math.round(play.at('A')[0]), Math.round(spheresIn(play)[0][0])]).toEqual([6, 15, 12]);
  });

  it('that is walked into is stepped back from, or shoved 3 inches on to whoever is there [FG-sphere-push]', () => {
    const met = () =>
      withSpheres([[14, 10]], { A: thug([10, 10]), C: thug([18, 10]) })
        .roll(9, 5)
        .act('A', 'move', [13, 10]);
    expect([met().health('A'), Math.round(met().answer('step').at('A')[0])]).toEqual([8, 11]);
    expect(met().answer('push').health('C')).toBe(4);
  });

  it('leaves those that it fells +3 to survive [FG-sphere-survival]', () => {
    const play = withSpheres([[10, 10]], { A: thug([14, 10], { health: 2 }) })
      .roll(1)
      .endTurn();
    expect(play.field.gone).toMatchObject([{ id: 'A', fate: 'fell', survival: 3 }]);
  });

  it('is worth 20 experience for each spellcaster, once [FG-sphere-xp]', () => {
    const play = withSpheres(
      [
        [10, 10],
        [10, 20],
        [10, 28],
      ],
      {
        W: thug([14, 10], { is: 'wizard' }),
        P: thug([14, 20], { is: 'apprentice' }),
        A: thug([14, 28]),
      },
    );
    expect(play.endTurn().endTurn().field.tallies.red.experience).toEqual({ 'Touched by a sphere': 40 });
  });
});
