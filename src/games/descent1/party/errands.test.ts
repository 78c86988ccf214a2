import { describe, expect, it } from 'vitest';
import { darkTurn, handOf, THREAT, threatOf } from '../testing/plots';
import { dummy, tester } from '../testing/sparring';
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

describe('the errand that moves the monsters', () => {
  const m = dummy();
  const handedOver = (orders) => {
    const play = darkTurn('..A.m\n....n', { A: tester(), m, n: m }, { hand: ['rage', 'aim'] });
    const errand = errandFor(play.content, { type: 'move-monsters', ...orders }, play.view('overlord'));
    for (let answer; (answer = errand.answer(play.view('overlord'), play.decision)); ) play.answer(answer);
    return play;
  };

  it('attacks with them all, spends no card, and leaves the turn open', () => {
    const play = handedOver();
    expect([play.hero('A').wounds, threatOf(play), handOf(play).length]).toEqual([8, THREAT + 1, 4]);
    expect([play.decision.topic, play.state.round]).toEqual(['overlord', 1]);
  });

  it('moves only those that are listed', () => {
    const play = handedOver({ figures: ['n'] });
    expect([play.hero('A').wounds, play.keys.filter((key) => key.startsWith('activate:'))]).toEqual([
      4,
      ['activate:m'],
    ]);
  });

  it('is refused to a hero, and for a monster that is not there', () => {
    const play = darkTurn('A', { A: tester() });
    expect(() => errandFor(play.content, { type: 'move-monsters' }, play.view('hero1'))).toThrow('Only the overlord');
    expect(() => handedOver({ figures: ['hero1'] })).toThrow('The overlord has no monster "hero1".');
  });
});
