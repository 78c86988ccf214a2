import { describe, expect, it } from 'vitest';
import { play } from '../testing/play';

const legend = { t: { place: 'shelf' }, x: { place: 'home' } };
const tokens = [{ tag: 'book', name: 'Book', at: 'shelf' }];
const quest = (map, encounter, more = {}) =>
  play({
    map,
    heroes: { a: 'syndrael', b: 'grisban' },
    monsters: { z: 'zombie' },
    encounter: { legend, ...encounter },
    ...more,
  });
const task = (type, fields) => ({ objectives: [{ type, side: 'heroes', ...fields }] });
const score = (game) => game.field.score.heroes;

describe('an objective', () => {
  it('to use a token counts one success a round, and allows tries until then', () => {
    const game = quest('atb.z', {
      tokens,
      ...task('use', { token: 'book', label: 'Read', test: 'knowledge', times: 2 }),
    });
    game.fail().act('a', 'objective-0:t1', 'objective-0:t1');
    expect([score(game), game.activate('b').keys.includes('objective-0:t1')]).toEqual([0, false]);
    expect([score(game.endRound().act('b', 'objective-0:t1')), game.field.tokens]).toEqual([1, []]);
  });

  it('with decoys is met by one token only, and the rest then go', () => {
    const decoys = [{ affect: { who: 'self', damage: 1 } }];
    const game = quest('tatbz/#t###', { tokens, ...task('use', { token: 'book', label: 'Open', decoys }) });
    game.draw('t2', 't2').act('a', 'objective-0:t1');
    expect([score(game), game.damage('a')]).toEqual([0, 1]);
    expect([score(game.answer('objective-0:t2')), game.field.tokens]).toEqual([1, []]);
  });

  it('to carry is met as the carrier arrives', () => {
    const game = quest('ta.x/#b#z', { tokens, ...task('carry', { token: 'book', to: 'home' }) }).act(
      'a',
      'objective-0:t1',
    );
    expect([score(game), score(game.go('a', [3, 0])), game.field.tokens]).toEqual([0, 1, []]);
  });

  it('to hold needs more figures there than the other side, as the round ends', () => {
    const held = (...spots) => {
      const game = quest('abxxx/####z', task('hold', { place: 'home' }));
      for (const [id, x] of spots) game.go(id, [x, 0]);
      return score(game.endRound());
    };
    expect([held(['a', 2]), held(['a', 2], ['z', 4]), held(['a', 2], ['b', 3], ['z', 4])]).toEqual([1, 0, 1]);
  });

  it('wins at once with the points needed', () => {
    const game = quest('azb', { needs: { heroes: 1 }, ...task('slay', { who: 'zombie' }) })
      .attack('a', 'z')
      .attack('a', 'z');
    expect(game.state.outcome.winner).toBe('heroes');
  });

  it('when time is up by score, gives a tie to the overlord', () => {
    const timed = () => quest('abz', { rounds: 1, timeUp: 'score', ...task('use', { label: 'Shout' }) });
    expect([timed(), timed().act('a', 'objective-0')].map((game) => game.endRound().state.outcome.winner)).toEqual([
      'overlord',
      'heroes',
    ]);
  });
});

describe('a trigger', () => {
  it('fires for whom and where it says, and once if told so', () => {
    const triggers = [
      { when: 'enters', place: 'home', who: 'heroes', once: true, do: [{ affect: { who: 'self', fatigue: 1 } }] },
    ];
    const game = quest('abxx/###z', { triggers }).go('z', [3, 0]).go('a', [2, 0]).go('a', [0, 0]).go('a', [2, 0]);
    expect([game.damage('z'), game.fatigue('a')]).toEqual([0, 1]);
  });

  it('sets a place alight from its round', () => {
    const game = quest('abx.z', { triggers: [{ when: 'round-end', round: 2, do: [{ ignite: 'home' }] }] });
    expect(game.endRound().go('a', [3, 0]).damage('a')).toBe(0);
    expect(game.endRound().go('a', [0, 0]).damage('a')).toBe(1);
  });
});
