import { describe, expect, it } from 'vitest';
import { nextRound, tester } from '../testing/sparring';
import { table } from '../testing/table';

/** A task of difficulty 3 on space `1`, for heroes with two dice in its trait. */
function atWork(task = {}) {
  const worker = () => tester({ training: { magic: 2, melee: 1 } });
  const arrange = (state, at) =>
    state.tasks.push({
      id: '0:seal',
      name: 'Seal',
      cells: [at('1')],
      traits: ['magic'],
      difficulty: 3,
      continuous: false,
      pooled: false,
      progress: {},
      ...task,
    });
  return table('A1B', { A: worker(), B: worker() }, { arrange });
}
const KEY = 'task:0:seal:magic';
const work = (play, letter, black) => play.declare('ready-move', letter).roll({ black }).answer(KEY);

describe('a prolonged action', () => {
  it("takes the order of a Ready action, and rolls the named trait's dice [D1-prolonged-action]", () => {
    expect(atWork().declare('advance', 'A').keys).not.toContain(KEY);
    const play = work(atWork(), 'A', 'enhancement surge enhancement');
    expect([play.state.tasks[0].progress, play.unrolled]).toEqual([{ hero1: 1 }, ['enhancement']]);
    expect(play.keys.filter((key) => /^(order|task):/.test(key))).toEqual([]);
  });

  it('adds up enhancements from turn to turn until they reach the difficulty [D1-prolonged-action]', () => {
    const play = nextRound(work(atWork(), 'A', 'enhancement enhancement'));
    expect(play.state.tasks).toHaveLength(1);
    expect(work(play, 'A', 'enhancement blank').state.tasks).toEqual([]);
  });

  it('pools the work of two heroes only if the quest allows [D1-prolonged-action]', () => {
    const left = (pooled) =>
      work(work(atWork({ pooled }), 'A', 'enhancement enhancement').answer('end'), 'B', 'enhancement blank').state.tasks
        .length;
    expect([left(true), left(false)]).toEqual([0, 1]);
  });

  it('starts a continuous task again after a turn without work', () => {
    const progress = (continuous) =>
      nextRound(nextRound(work(atWork({ continuous }), 'A', 'enhancement blank'))).state.tasks[0].progress.hero1;
    expect([progress(true), progress(false)]).toEqual([0, 1]);
  });
});
