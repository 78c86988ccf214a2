import { describe, expect, it } from 'vitest';
import { correct } from './referee';
import { Scene } from './rules/scene';
import { Play } from './testing/play';
import { table } from './testing/table';

const position = () =>
  table(
    {
      A: { is: 'thug', at: [10, 10], health: 3, marks: ['poisoned'], items: ['horse'], laden: true },
      B: { is: 'thug', at: [20, 10] },
    },
    { pieces: [{ kind: 'masonry', box: [14, 0, 2, 8] }] },
  );

describe('the referee', () => {
  it('corrects Health, places, effects, items and gold', () => {
    const play = position().arrange((state, scene) => {
      correct(scene, { type: 'health', figure: 'A', value: 9 });
      correct(scene, { type: 'place', figure: 'A', x: 500, y: 600 });
      correct(scene, { type: 'place-treasure', treasure: state.field.treasures[0].id, x: 900, y: 900 });
      correct(scene, { type: 'unmark', figure: 'A', effect: 'poisoned' });
      correct(scene, { type: 'give', figure: 'B', item: 'boots-of-speed' });
      correct(scene, { type: 'gold', seat: 'red', value: 77 });
    });
    expect([play.health('A'), play.at('A'), play.marks('A'), play.stat('B', 'move')]).toEqual([9, [5, 6, 0], [], 7]);
    expect([play.field.treasures[0].carrier, play.state.bands.red.gold]).toEqual([null, 77]);
  });

  it.each([
    [{ type: 'health', figure: 'A', value: 11 }, /at most 10 Health/],
    [{ type: 'health', figure: 'Q', value: 1 }, /no such figure/],
    [{ type: 'place', figure: 'A', x: 1500, y: 400 }, /inside a wall/],
    [{ type: 'place', figure: 'A', x: 2000, y: 1000 }, /B is in the way/],
    [{ type: 'take', figure: 'A', gear: 'horse' }, /horse cannot be taken/],
    [{ type: 'gold', seat: 'red', value: -1 }, /"value"/],
  ])('refuses %j, and changes nothing', (correction, message) => {
    const { state } = position();
    const before = JSON.stringify(state);
    expect(() => correct(new Scene(Play.content, state), correction)).toThrow(message);
    expect(JSON.stringify(state)).toBe(before);
  });
});
