import { describe, expect, it } from 'vitest';
import { EAST, ROW, WEST } from '../../../grid/cell';
import { CONQUEST, THREAT, terrainAt, threatOf, versus } from '../testing/plots';
import { costTo, rangeTo, woundsOn } from '../testing/probes';
import { dummy, nextRound, tester } from '../testing/sparring';

const A = tester();
const m = dummy();
const boulder = (at, heading = EAST) => ({ kind: 'boulder', heading, cells: [at, at + 1, at + ROW, at + ROW + 1] });
const wall = (at, heading = EAST) => ({ kind: 'crushing-wall', heading, cells: [at, at + ROW] });

/** The mover's top left space is `0`, and a second one that faces it has its own at `9`. */
const withMover =
  (make) =>
  (drawing, legend = {}, options = {}) =>
    versus(
      drawing,
      { A, ...legend },
      {},
      {
        ...options,
        arrange(state, at) {
          const movers = [
            { ...make(at('0')), id: 'r1' },
            ...(drawing.includes('9') ? [{ ...make(at('9'), WEST), id: 'r2' }] : []),
          ];
          state.map = { ...state.map, movers };
          options.arrange?.(state, at);
        },
      },
    );
const rolling = withMover(boulder);
const grinding = withMover(wall);
const corners = (play) => play.state.map.movers.map(({ cells }) => cells[0]);
const doors = [{ at: '1', facing: 'east' }];

// Unscripted, a boulder rolls 4 spaces.
describe('a boulder', () => {
  it('is a wall to sight, attacks and movement, even for a flier [RTL-boulder-blocks]', () => {
    const play = rolling('A0.m\n...1', { A: tester({ equipped: ['bow'], gives: { fly: 1 } }), m }).declare('advance');
    expect([rangeTo(play, 'A', 'm'), play.attackOn('m'), costTo(play, '1')]).toEqual([undefined, undefined, undefined]);
  });

  it("rolls the range of a red and a yellow die, first thing in the overlord's turn [RTL-boulder-roll]", () => {
    const play = rolling('0...4..7..\n..........').roll({ red: '1/3 X', yellow: '3/0 3/0' }).endRound();
    expect(corners(play)).toEqual([play.at('4')]);
    const types = play.events.map(({ type }) => type);
    expect(types.lastIndexOf('rolling')).toBeLessThan(types.indexOf('overlord-threat'));
    expect(corners(nextRound(play).endRound())).toEqual([play.at('7')]);
  });

  it('kills whatever it rolls onto, armor and Undying or not [RTL-boulder-kills] [RTL-corrupted-wounds]', () => {
    const legend = { A: tester({ wounds: 2, terrain: 'corrupted', gives: { armor: 9 } }), m: dummy({ undying: 1 }) };
    const play = rolling('0.A...\n...m..', legend).roll({ black: 'surge' }).endRound();
    expect([play.hero('A').at, play.monster('m'), play.state.conquest]).toEqual([null, undefined, CONQUEST - 2]);
    expect(threatOf(play)).toBe(THREAT + 2 * 10 + 1);
  });

  it('does not come to rest on a hero whom it frees from a stomach', () => {
    const legend = { A: tester({ swallowedBy: 'm' }), m: dummy({ swallow: 1 }) };
    const arrange = ({ heroes }) => Object.assign(heroes[0], { acted: true });
    const play = rolling('0....m.\n.......', legend, { arrange });
    expect([play.monster('m'), play.hero('A').swallowedBy, play.scene.terrainUnder(play.hero('A'))]).toEqual([
      undefined,
      null,
      [],
    ]);
  });

  it('clears rubble, and leaves other obstacles, markers and familiars [RTL-boulder-rubble] [TOI-moving-trap-tokens]', () => {
    const arrange = ({ familiars, heroes }, at) => {
      Object.assign(familiars[0], { at: at('4') });
      Object.assign(heroes[0], { acted: true });
    };
    const play = rolling('0.r$4.A\n..~C*..', { A: tester({ skills: ['boggs-the-rat'] }) }, { arrange });
    expect([terrainAt(play, 'r'), terrainAt(play, '~'), play.state.markers.length]).toEqual([undefined, 'water', 3]);
    expect(play.scene.board.isOpen(play.state.familiars[0].at)).toBe(true);
  });

  it('breaks on a wall, a closed door or another boulder [RTL-boulder-collision]', () => {
    expect(corners(rolling('0..#..\n......').endRound())).toEqual([]);
    expect(corners(rolling('0.1...\n..1...', {}, { doors }).endRound())).toEqual([]);
    const play = rolling('3.0..9.\n.......').roll({ red: '2/2 1/3', yellow: '1/1 3/0' }).endRound();
    expect(play.state.map.movers).toMatchObject([{ id: 'r2', cells: expect.arrayContaining([play.at('3') + 1]) }]);
  });

  it('drops into a pit that is under all of it, and kills those inside [RTL-boulder-pit-fall]', () => {
    const play = rolling('0.oA..\n..oo..', { A: tester({ terrain: 'pit' }) }).endRound();
    expect([corners(play), play.hero('A').at]).toEqual([[], null]);
  });

  it('crosses a smaller pit, and pins the figure under it unharmed [RTL-boulder-pit-pinned] [RTL-boulder-kills]', () => {
    const play = nextRound(rolling('0....A1\n.......', { A: tester({ terrain: 'pit' }) }));
    expect([play.hero('A').wounds, costTo(play.declare('run'), '1')]).toEqual([0, undefined]);
    expect(costTo(nextRound(play).declare('run'), '1')).toBe(2);
  });

  it('is turned by a ramp, which blocks nothing [RTL-boulder-ramp]', () => {
    const play = rolling('0.↓A\n....\n....\n.1..\n....').declare('run');
    expect(costTo(play, '↓')).toBe(1);
    expect(play.endRound().state.map.movers).toMatchObject([{ heading: ROW, cells: boulder(play.at('1')).cells }]);
  });
});

describe('a crushing wall', () => {
  it('is a wall to sight, attacks and movement [RTL-crushing-wall-blocks]', () => {
    const play = grinding('A0m\n..1', { A: tester({ equipped: ['bow'], gives: { fly: 1 } }), m }).declare('advance');
    expect([rangeTo(play, 'A', 'm'), play.attackOn('m'), costTo(play, '1')]).toEqual([undefined, undefined, undefined]);
  });

  it('moves 1 space a turn, clearing rubble alone [RTL-crushing-wall-advance] [RTL-crushing-wall-rubble]', () => {
    const play = grinding('0r2\n.~.').endRound();
    expect([corners(play), corners(nextRound(play).endRound())]).toEqual([[play.at('r')], [play.at('2')]]);
    expect([terrainAt(play, 'r'), terrainAt(play, '~')]).toEqual([undefined, 'water']);
  });

  it('shoves a row of figures, for 1 wound each that ignores armor [RTL-crushing-wall-push]', () => {
    const play = grinding('0Am.\n....', { A: tester({ gives: { armor: 5 } }), m }).endRound();
    expect([play.hero('A').at, play.monster('m').at, woundsOn(play, 'Am')]).toEqual([
      play.at('m'),
      play.at('m') + 1,
      [1, 1],
    ]);
  });

  it('kills one caught against a wall, a closed door or its twin [RTL-crushing-wall-kill]', () => {
    const caught = [
      grinding('0A\n..'),
      grinding('0A9\n...'),
      grinding('0A1\n..1', {}, { doors: [{ at: '1', facing: 'west' }] }),
    ];
    expect(caught.map((play) => play.endRound().state.conquest)).toEqual(Array(3).fill(CONQUEST - 2));
  });

  it('is removed at a wall or a closed door [RTL-crushing-wall-removed]', () => {
    const atDoor = grinding('01\n.1', {}, { doors: [{ at: '1', facing: 'west' }] });
    expect([corners(grinding('.0\n..').endRound()), corners(atDoor.endRound())]).toEqual([[], []]);
  });

  it('passes over a pit, within which a figure is safe and may move [RTL-crushing-wall-pits]', () => {
    const play = nextRound(grinding('0A.\n.o.', { A: tester({ terrain: 'pit' }) })).declare('run');
    expect([corners(play), play.move('o').hero('A')]).toMatchObject([[play.at('A')], { at: play.at('o'), wounds: 0 }]);
  });
});
