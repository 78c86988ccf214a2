import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';
import { dodgeParts } from './odds';

const range = (shooter = {}, target = {}, others = {}, options = {}) =>
  table(
    {
      A: { is: 'archer', at: [5, 10], ...shooter },
      B: { is: 'thug', at: [20, 10], side: 'blue', stats: { health: 30 }, ...target },
      ...others,
    },
    options,
  );
const dealt = (play, dice, key = 'shoot:bow:B') =>
  30 -
  play
    .roll(...dice)
    .act('A', key)
    .health('B');
const wall = (left, height) => ({ kind: 'wall', box: [left, 5, 0.5, 10], height });

/** The highest die on which the target is still hit by a 15, which with no modifiers is 14. */
function modifierIn(position) {
  for (let die = 20; die > 0; die--) if (dealt(position(), [15, die]) > 0) return 14 - die;
  return undefined;
}

describe('a shot', () => {
  it('hits only on a higher total, and nothing comes back [FGC-shooting-roll]', () => {
    expect([dealt(range(), [13, 12]), dealt(range(), [12, 12])]).toEqual([5, 0]);
    expect(range().roll(1, 20).act('A', 'shoot:bow:B').health('A')).toBe(10);
  });

  it('needs range and sight [FGC-shooting-roll] [FGC-missile-weapons]', () => {
    const refusal = (play) => play.activate('A').refusal('shoot:bow:B');
    expect(refusal(range({}, { at: [30, 10] }))).toBeUndefined();
    expect(refusal(range({}, { at: [30.5, 10] }))).toMatch(/out of range: 0.5″ short/);
    expect(refusal(range({}, {}, {}, { pieces: [wall(12, 2)] }))).toMatch(/cannot see/);
  });

  it('from a crossbow deals 2 more, and its reload stands in for the move [FGC-missile-weapons]', () => {
    const play = range({ is: 'crossbowman' });
    expect(dealt(play, [13, 1], 'shoot:crossbow:B')).toBe(7);
    expect(play.endTurn().activate('A').refusal('shoot:crossbow')).toMatch(/not loaded/);
    expect(play.answer('reload:crossbow').keys).toContain('shoot:crossbow:B');
  });

  it('is at -1 for each piece or figure between, but not the shooter’s own wall [FGC-shooting-intervening]', () => {
    const C = { is: 'thug', at: [14, 10] };
    expect(modifierIn(() => range())).toBe(0);
    expect(modifierIn(() => range({}, {}, { C }, { pieces: [wall(10, 0.5), wall(5.5, 0.75)] }))).toBe(2);
  });

  it('meets light cover at +2 and heavy cover at +4 [FGC-shooting-cover]', () => {
    const behind = (height) => modifierIn(() => range({}, {}, {}, { pieces: [wall(19, height)] }));
    expect([behind(0.6), behind(1)]).toEqual([2, 4]);
  });

  it('is hasty after a move, and easier at a Large target [FGC-shooting-hasty-large]', () => {
    expect(modifierIn(() => range().act('A', 'move', [6, 10]))).toBe(1);
    const play = range({}, { is: 'bear' });
    expect(dodgeParts(play.scene, { kind: 'shot', by: play.figure('A'), target: play.figure('B') })).toContainEqual({
      name: 'large target',
      amount: -2,
    });
    expect(modifierIn(() => range({}, { is: 'bear', stats: { fight: 2, health: 30 } }))).toBe(-2);
  });

  it('into combat goes to anyone in it [FGC-shooting-into-combat]', () => {
    const play = range({}, {}, { C: { is: 'thug', at: [20, 11] } }).draw('C');
    expect([dealt(play, [15, 1]), play.health('C')]).toEqual([0, 3]);
  });

  it('misses when both roll a natural 20 [FGC-critical-hit]', () => {
    const sharp = () => range({ stats: { shoot: 4 } }, {}, {}, { config: { criticals: true } });
    expect([dealt(sharp(), [20, 20]), dealt(sharp(), [20, 19])]).toEqual([0, 28]);
  });
});
