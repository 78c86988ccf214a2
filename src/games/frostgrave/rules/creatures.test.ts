import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

const wild = (others, options = {}, beast = {}) =>
  table(
    { G: { is: 'ghoul', at: [10, 10], side: null, ...beast }, Z: { is: 'thug', at: [34, 34] }, ...others },
    options,
  );
const thug = (at, more = {}) => ({ is: 'thug', at, ...more });

describe('an uncontrolled creature', () => {
  it('ignores other creatures, and always forces combat [FGC-creature-hostility]', () => {
    const pair = wild({ H: { is: 'wolf', at: [11, 10], side: null } }).endTurn();
    expect(pair.events.filter(({ type }) => type === 'attack')).toEqual([]);
    const play = wild({ A: thug([10, 15]) }).act('A', 'move', [10, 11.5]);
    expect(play.scene.inCombat(play.figure('A'))).toBe(true);
  });

  it('fights the opponent with the lowest Health, and stays [FGC-creature-in-combat]', () => {
    const play = wild({ A: thug([11, 10]), B: thug([9, 10], { health: 9 }) })
      .roll(15, 1)
      .endTurn();
    expect([play.health('A'), play.health('B'), play.at('G')]).toEqual([10, 2, [10, 10, 0]]);
  });

  it('moves into the next combat once it is freed [FGC-creature-in-combat]', () => {
    const play = wild({ A: thug([11, 10], { health: 1 }), B: thug([10, 15]) })
      .roll(15, 1)
      .endTurn();
    expect([play.scene.foesOf(play.figure('G'))[0].id, play.health('B')]).toEqual(['B', 10]);
  });

  it('goes for the closest figure that it sees within 10 inches, and fights or moves again [FGC-creature-pursuit]', () => {
    const near = wild({ A: thug([16, 10]), B: thug([10, 17]) })
      .roll(15, 1)
      .endTurn();
    expect([near.health('A'), near.health('B')]).toEqual([3, 10]);
    const [x] = wild({ A: thug([20.9, 10]) }, {}, { is: 'zombie' })
      .endTurn()
      .at('G');
    expect(x).toBeCloseTo(16, 0);
  });

  it('otherwise makes one move at random, and stops at an obstacle [FGC-creature-wander]', () => {
    expect(
      wild({ A: thug([21.5, 10]) })
        .heading('north')
        .endTurn()
        .at('G'),
    ).toEqual([10, 4, 0]);
    const walled = wild({}, { pieces: [{ kind: 'wall', box: [13, 5, 0.5, 10], height: 1 }] });
    expect(walled.heading('east').endTurn().at('G')[0]).toBeCloseTo(12.5, 1);
  });

  it('moves again if wandering shows it a figure [FGC-creature-wander]', () => {
    expect(
      wild({ A: thug([24, 10]) })
        .heading('east')
        .endTurn()
        .at('G')[0],
    ).toBeCloseTo(19, 0);
  });
});
