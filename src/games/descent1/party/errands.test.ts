import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';
import { errandFor } from './errands';

const hero = { hero: 'tester' };
const CORRIDOR = `A${'.'.repeat(18)}1\nB${'.'.repeat(18)}1`;
const doors = [{ at: '1', facing: 'east', slots: [0, 8] }];

function run(play, orders) {
  const errand = errandFor(play.content, orders, play.view());
  for (let answer; (answer = errand.answer(play.view(), play.decision)); ) play.answer(answer);
  return play;
}

describe('errands', () => {
  it('march the party to a door over several rounds, spending no fatigue and leaving it shut', () => {
    const play = table(CORRIDOR, { A: hero, B: hero }, { doors });
    run(play, { type: 'march', to: play.at('1') });
    expect(play.state.heroes.map((each) => [play.scene.reaches(each, play.at('1'), 2), each.fatigue])).toEqual([
      [true, 4],
      [true, 4],
    ]);
    expect([play.state.round, play.state.map.doors[0].open]).toEqual([4, false]);
  });

  it('open the door if the party already stands at it', () => {
    const play = table('A1.\nB1.', { A: hero, B: hero }, { doors: [{ at: '1', facing: 'east' }] });
    run(play, { type: 'march', to: play.at('1') });
    expect([play.state.map.doors[0].open, play.turn.attacks]).toEqual([true, 1]);
  });

  it('end every turn of this round, and none of the next', () => {
    const play = run(table('AB', { A: hero, B: hero }).declare('run'), { type: 'end-round' });
    expect([play.state.round, play.open.length]).toEqual([2, 2]);
  });

  it('refuse a march with monsters about, to a wall, or in no known form', () => {
    const play = table('A.m', { A: hero, m: { monster: 'skeleton' } });
    expect(() => run(play, { type: 'march', to: play.at('A') })).toThrow('monsters about');
    expect(() => run(table('A', { A: hero }), { type: 'march', to: 5 })).toThrow('Nobody can stand there');
    expect(() => run(play, { type: 'dance' })).toThrow('An errand is');
  });
});
