import { describe, expect, it } from 'vitest';
import { errandFor } from './errands';
import { cellOf, play } from './testing/play';

const heroes = { a: 'syndrael', b: 'jain' };
const hall = (length, end = '') => `a${'.'.repeat(length)}${end}/b${'.'.repeat(length)}${end}`;
const march = (game, goal) => errandFor(game.content, { type: 'march', ...goal }, structuredClone(game.view('a', 'b')));

/** Runs an errand as a match does, with an overlord who takes every suggestion. */
function run(game, errand) {
  for (let heard = game.events.length; !game.events.slice(heard).some((event) => errand.stopsAt(event)); ) {
    const answers = game.open.map((asked) => [
      asked.seat,
      asked.seat === 'overlord' ? asked.suggested : errand.answer(game.view('a', 'b'), asked),
    ]);
    const given = answers.find(([, answer]) => answer !== undefined);
    if (!given) break;
    game.answerAs(...given);
  }
  return game;
}

describe('a march', () => {
  it('takes the party there over several rounds, on no fatigue, and leaves the last turn open', () => {
    const game = play({ map: hall(20), heroes });
    run(game, march(game, { to: cellOf([20, 0]) }));
    expect([game.at('a')[0], game.at('b')[0]].map((x) => x >= 19)).toEqual([true, true]);
    expect([game.field.round, game.fatigue('a'), game.turn.figure]).toEqual([3, 0, 'a']);
  });

  it('stops at a door, and leaves it shut', () => {
    const game = play({ map: hall(6, 'D..'), heroes, encounter: { legend: { D: { door: 'door' } } } });
    run(game, march(game, { door: 0 }));
    expect([game.at('a')[0] >= 6, game.at('b')[0] >= 6, game.field.doors[0].open]).toEqual([true, true, false]);
    expect(() => march(game, { to: cellOf([9, 0]) })).toThrow('a door on it is shut');
  });

  it('goes round what would hurt', () => {
    const game = play({ map: 'a.^^..../b.......', heroes });
    run(game, march(game, { to: cellOf([7, 0]) }));
    expect([game.damage('a'), game.damage('b'), game.at('a')[0] >= 6]).toEqual([0, 0, true]);
  });

  it('goes round a space that the quest makes harmful, and is refused if there is no way round', () => {
    const triggers = [{ when: 'enters', place: 'trap', do: [{ affect: { who: 'self', damage: 2 } }] }];
    const snared = (map) => play({ map, heroes, encounter: { legend: { x: { place: 'trap' } }, triggers } });
    const game = snared('ab..x...../.#######../..........');
    run(game, march(game, { to: cellOf([9, 0]) }));
    expect([game.damage('a'), game.damage('b'), game.at('a')[0] >= 8]).toEqual([0, 0, true]);
    expect(() => march(snared(hall(3, 'x.....')), { to: cellOf([9, 0]) })).toThrow('no safe way');
  });

  it('hands the party back once a monster is near', () => {
    const game = play({ map: hall(40, 'z').replace(/z$/, '.'), heroes, monsters: { z: 'zombie' } });
    run(game, march(game, { to: cellOf([39, 0]) }));
    expect(Math.max(game.at('a')[0], game.at('b')[0])).toBeLessThan(25);
    expect(() => march(game, { to: cellOf([39, 0]) })).toThrow('monsters about');
  });

  it('hands back a hero who cannot move, and does not run down the clock', () => {
    const game = play({ map: hall(60), heroes: { ...heroes, a: { is: 'syndrael', conditions: ['immobilized'] } } });
    run(game, march(game, { to: cellOf([60, 0]) }));
    expect([game.field.round, game.turn.figure, game.turn.actions]).toEqual([1, 'a', 2]);
    const far = play({ map: hall(60), heroes });
    expect(run(far, march(far, { to: cellOf([60, 0]) })).field.round).toBe(5);
  });

  it.each([
    ['on a hazard', 'a^......../b.........', [1, 0]],
    ['in a pit', 'a_......../b.........', [1, 0]],
    ['behind a door', 'aD......../##b.......', [0, 0]],
  ])('is refused with a hero %s, by name', (_, map, at) => {
    const game = play({ map, heroes: { ...heroes, a: { is: 'syndrael', at } } });
    expect(() => march(game, { to: cellOf([9, 0]) })).toThrow('Syndrael has no safe way');
  });

  it('takes fire for a hazard, and stops for one that breaks out under a hero', () => {
    const game = play({ map: hall(20), heroes });
    const errand = march(game, { to: cellOf([20, 0]) });
    game.arrange((state) => state.field.burning.push(cellOf([0, 0])));
    expect(run(game, errand).turn).toBeUndefined();
    expect([game.field.round, game.at('b')]).toEqual([1, [0, 1]]);
  });

  it('counts a monster across a pit as near', () => {
    const game = play({ map: 'z_a....../._b......', heroes, monsters: { z: 'zombie' } });
    expect(() => march(game, { to: cellOf([8, 0]) })).toThrow('monsters about');
  });

  it('is refused to a wall, to no door, and in no known form', () => {
    const game = play({ map: hall(3), heroes });
    expect(() => march(game, { to: 5 })).toThrow('cannot stand there');
    expect(() => march(game, { door: 3 })).toThrow('cannot stand there');
    expect(() => march(game, {})).toThrow('An errand is');
  });
});
