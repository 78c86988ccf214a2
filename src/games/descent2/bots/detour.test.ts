import { expect, it } from 'vitest';
import { keyAt, play } from '../testing/play';
import { wayRound } from './detour';

const goal = keyAt('go', [2, 0]);

function firstLeg(hero) {
  const game = play({ map: 'h^./.^./...', heroes: { h: hero } }).activate('h');
  const { scene } = game;
  return { game, key: wayRound(scene, scene.figure('h'), game.turn, game.options, goal) };
}

it('goes round a hazard when the same move action pays for it', () => {
  const { game, key } = firstLeg('syndrael');
  game.answer(key, goal);
  expect([game.at('h'), game.damage('h'), game.fatigue('h'), game.turn.actions]).toEqual([[2, 0], 0, 0, 1]);
});

it('keeps to the short way when the way round would cost more', () => {
  expect(firstLeg('grisban').key).toBe(goal);
});
