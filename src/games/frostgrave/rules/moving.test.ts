import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardOf } from '../geometry/board';
import { nearestFit } from '../geometry/placing';
import { distance, overlapping } from '../geometry/point';
import { endOf } from '../geometry/route';
import { sees } from '../geometry/sight';
import { generateTable } from '../tables/generate';
import { table } from '../testing/table';
import { Planner } from './routes';

const walker = (pieces = [], mover = {}, others = {}, options = {}) =>
  table(
    { A: { is: 'thug', at: [10, 10], ...mover }, Z: { is: 'thug', at: [30, 30], side: 'blue' }, ...others },
    { pieces, ...options },
  ).activate('A');
const block = (height, kind = 'building') => ({ kind, box: [11, 0, 10, 36], height });

describe('a move', () => {
  it('covers Move inches, and a second move half that [FGC-move-distance]', () => {
    const play = walker();
    expect(play.refusal('move', [17.5, 10])).toMatch(/1.5″ short/);
    expect(play.answer('move', [16, 10]).refusal('move', [16, 13.1])).toMatch(/short/);
    expect(play.answer('move', [16, 13]).at('A')).toEqual([16, 13, 0]);
  });

  it('is measured round what is in the way [FGC-move-distance]', () => {
    const play = walker([{ kind: 'masonry', box: [12, 9, 1, 2] }]);
    expect(play.refusal('move', [15.5, 10])).toMatch(/short/);
    expect(play.answer('move', [14, 10]).events.findLast(({ type }) => type === 'moved').path.length).toBeGreaterThan(
      2,
    );
  });

  it('pays 2 for each inch of rough ground, or part of one [FGC-rough-and-climbing]', () => {
    const play = walker([block(0, 'rubble')]);
    expect([play.refusal('move', [13, 10]), play.refusal('move', [13.2, 10])]).toEqual([
      undefined,
      expect.stringMatching(/short/),
    ]);
  });

  it('pays 2 for each inch climbed, but nothing more on stairs [FGC-rough-and-climbing]', () => {
    expect(
      walker([block(2)])
        .answer('move', [11.7, 10])
        .at('A'),
    ).toEqual([11.7, 10, 2]);
    expect(walker([block(3)]).refusal('move', [11.7, 10])).toMatch(/short/);
    expect(
      walker([block(3, 'stairs')])
        .answer('move', [12.5, 10])
        .at('A')[2],
    ).toBe(3);
  });

  it('may stop part of the way up a wall [FGC-rough-and-climbing]', () => {
    const play = walker([block(4)]).answer('toward', [12, 10]);
    expect(play.at('A')[2]).toBeGreaterThanOrEqual(2);
    expect(play.at('A')[2]).toBeLessThan(4);
    expect(play.endTurn().act('A', 'move', [11.6, 10]).at('A')[2]).toBe(4);
  });

  it('can jump a gap no longer than its run-up, nor than 4 inches [FGC-jump-distance]', () => {
    const roofs = (gap) => [
      { kind: 'building', box: [2, 5, 12, 10], height: 2 },
      { kind: 'building', box: [14 + gap, 5, 8, 10], height: 2 },
    ];
    const leap = (gap, from, move = 6) =>
      walker(roofs(gap), { at: [from, 10], stats: { move } }).refusal('jump', [14.5 + gap, 10]);
    expect([leap(2, 11), leap(3, 6, 12)]).toEqual([undefined, undefined]);
    expect(leap(3, 13.5)).toMatch(/run-up/);
    expect(leap(5.5, 6, 20)).toMatch(/run-up/);
  });

  it.each([
    [3, 0],
    [4, 6],
    [5, 7],
  ])('that ends in a fall of %i inches deals %i, whatever the Armour [FGC-fall-damage]', (height, damage) => {
    const play = walker([{ kind: 'building', box: [5, 5, 7, 10], height }], { is: 'knight' });
    expect(play.answer('jump', [14, 10]).health('A')).toBe(12 - damage);
  });
});

describe('forcing combat', () => {
  const guard = { B: { is: 'thug', at: [13, 11.5], side: 'blue' } };
  const corridor = [{ kind: 'masonry', box: [8, 8, 10, 1.4] }];

  it('stops an enemy who passes within an inch, if the guard wishes [FGC-force-combat]', () => {
    const passing = () => walker(corridor, {}, guard, { asks: ['intercept'] }).answer('move', [16, 10]);
    expect(passing().answer('no').at('A')).toEqual([16, 10, 0]);
    const play = passing().answer('yes');
    expect([play.scene.inCombat(play.figure('A')), play.figure('B').activated]).toEqual([true, false]);
    expect(play.at('A')[0]).toBeLessThan(13);
  });

  it('is not open to a figure in combat [FGC-force-combat]', () => {
    const busy = { ...guard, C: { is: 'thug', at: [13, 12.5] } };
    expect(
      walker(corridor, {}, busy, { asks: ['intercept'] })
        .answer('move', [16, 10])
        .at('A'),
    ).toEqual([16, 10, 0]);
  });
});

describe('the table’s edge', () => {
  it('stops a push unharmed, and is safety for one who walks off [FGC-table-edge]', () => {
    const play = walker([], { at: [10, 1.7] }, { B: { is: 'thug', at: [10, 0.7], side: 'blue' } }, { asks: ['push'] });
    play.roll(8, 1).answer('fight:B').answer('push');
    expect([play.at('B')[1], play.health('B')]).toEqual([0.5, 10]);
    expect(walker([], { at: [10, 3] }).answer('leave').field.gone).toMatchObject([
      { id: 'A', fate: 'left', health: 10 },
    ]);
  });
});

describe('on any generated table', () => {
  const point = fc.record({ x: fc.integer({ min: 0, max: 3600 }), y: fc.integer({ min: 0, max: 3600 }) });
  const step = fc.integer({ min: -700, max: 700 });
  const terrains = [1, 2, 3].flatMap((seed) => ['ruin', 'catacomb'].map((kind) => generateTable(kind, seed).terrain));
  const terrain = fc.constantFrom(...terrains);

  it('no move ends inside terrain or another base, or goes beyond its allowance', () => {
    const { scene } = walker([], {}, { B: { is: 'bear', at: [20, 20], side: 'blue' }, C: { is: 'thug', at: [5, 5] } });
    const [mover, ...others] = ['A', 'B', 'C'].map((id) => scene.figure(id));
    let routes = 0;
    fc.assert(
      fc.property(terrain, point, step, step, fc.integer({ min: 100, max: 900 }), (laid, from, dx, dy, allowance) => {
        scene.field.terrain = laid;
        const { board } = scene;
        const goal = board.keptOn({ x: from.x + dx, y: from.y + dy }, 50);
        const placed = [];
        for (const [figure, near] of [
          [mover, from],
          [others[0], goal],
          [others[1], from],
        ]) {
          figure.at = nearestFit(board, near, figure.radius, placed);
          placed.push(figure);
        }
        const planner = new Planner(scene, mover);
        const aside = board.keptOn({ x: goal.x + dy / 4, y: goal.y + dx / 4 }, 50);
        const tried = [goal, aside].flatMap((to) => [
          planner.to(to, allowance),
          planner.toward(to, allowance),
          planner.jump(to, allowance),
        ]);
        for (const route of [...tried, planner.intoContact(others[0], allowance)].filter((each) => each?.path)) {
          routes++;
          const end = { at: endOf(route), radius: mover.radius };
          const length = route.path.reduce(
            (sum, spot, index) => sum + distance(spot, route.path[index - 1] ?? spot),
            0,
          );
          expect(board.supports(end)).toBe(true);
          expect(others.some((other) => overlapping(other, end))).toBe(false);
          expect(route.cost).toBeLessThanOrEqual(allowance);
          // A step out to hang on a wall is free, and points are rounded to a hundredth of an inch.
          expect(length).toBeLessThanOrEqual(allowance + 15);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(routes).toBeGreaterThan(500);
  });

  it('sight is mutual', () => {
    const seen = new Set();
    const radius = fc.constantFrom(0, 50, 75);
    fc.assert(
      fc.property(terrain, point, point, radius, radius, (laid, p, q, r, s) => {
        const board = boardOf(laid);
        const [a, b] = [
          { at: board.spotAt(p), radius: r },
          { at: board.spotAt(q), radius: s },
        ];
        seen.add(sees(board, [], a, b));
        expect(sees(board, [], a, b)).toBe(sees(board, [], b, a));
      }),
      { seed: 1, numRuns: 1000 },
    );
    expect(seen.size).toBe(2);
  });
});
