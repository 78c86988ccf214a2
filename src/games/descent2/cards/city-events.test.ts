import { describe, expect, it } from 'vitest';
import { play } from '../testing/play';

const FAIL = 'gray:3 black:4';
const BOTH = `${FAIL} ${FAIL}`;

/** Syndrael and Grisban, who has more Health but less Speed and Awareness, make a journey. */
function journey(route, draws, dice = '') {
  return play({
    map: 'ab',
    party: 2,
    heroes: { a: { is: 'syndrael', damage: 1 }, b: 'grisban' },
    hand: ['pit-trap'],
    deck: ['tripwire', 'tripwire', 'tripwire'],
    draws,
    dice,
    arrange: ({ phases }) => void phases.push({ kind: 'travel', route, stop: 0, drawn: [] }),
  });
}

/** What each hero has come by, and the cards that the overlord has gained. */
function outcome({ scene, state }) {
  const [a, b] = scene.heroes.map(({ id, damage, fatigue, conditions, cards }) => {
    const wounds = damage - Number(id === 'a');
    return [wounds && `${wounds}d`, fatigue && `${fatigue}f`, ...conditions, ...cards].filter(Boolean).join(' ');
  });
  return [a, b, state.overlord.hand.length - 1];
}

describe('a city event', () => {
  it.each([
    [1, 'building', '', ['first'], ['1d', '1d', 0]],
    [1, 'building', '', ['second'], ['', '', 1]],
    [1, 'tower', 'red:010 red:020', ['a', 'b', 'b'], ['1d', '2d', 0]],
    [1, 'sewer', '', [], ['', '', 0]],
    [2, 'building', '', [], ['', '', 1]],
    [2, 'sewer', '', ['first', 'b'], ['', 'poisoned', 0]],
    [2, 'sewer', '', ['second'], ['', '', 2]],
    [2, 'hazard', '', [], ['2d', '2d', 0]],
    [3, 'tower', FAIL, [], ['', '', 0]],
    [3, 'tower', BOTH, [], ['', '', 1]],
    [3, 'sewer', FAIL, [], ['1f', '', 0]],
    [3, 'sewer', BOTH, [], ['1f', '1f', 1]],
    [3, 'hazard', '', [], ['', 'bleeding', 0]],
    [4, 'street', FAIL, ['first', 'first'], ['', 'health-potion', 1]],
    [4, 'street', '', ['second', 'second'], ['', '', 0]],
    [4, 'tower', FAIL, [], ['diseased', '', 0]],
    [4, 'hazard', '', [], ['', '2d', 0]],
    [5, 'street', '', [], ['1f', '1f', 0]],
    [5, 'building', '', ['b'], ['', 'health-potion', 0]],
    [5, 'building', FAIL, ['b'], ['', '', 1]],
    [5, 'sewer', '', [], ['', '', -1]],
    [6, 'building', '', [], ['1f', '1f', 0]],
    [6, 'hazard', FAIL, [], ['', '', 0]],
    [6, 'hazard', BOTH, [], ['1d 1f', '1d 1f', 0]],
    [7, 'building', '', ['first'], ['1f', '1f', -1]],
    [7, 'building', '', ['second'], ['', '', 0]],
    [7, 'tower', '', ['first'], ['1d', '1d', 0]],
    [7, 'tower', '', ['second', 'b'], ['', '3d', 0]],
    [8, 'street', FAIL, [], ['1d 1f', '', 0]],
    [8, 'sewer', '', ['a'], ['health-potion', '', 0]],
    [9, 'street', FAIL, [], ['bleeding', '', 0]],
    [9, 'building', FAIL, ['might'], ['1d 1f', '', 0]],
    [9, 'hazard', '', [], ['', 'poisoned diseased', 0]],
    [10, 'tower', '', [], ['-1d', '', 0]],
    [10, 'sewer', '', [], ['1f', 'diseased', 0]],
    [10, 'hazard', '', ['first'], ['2d', '2d', 0]],
    [10, 'hazard', '', ['second'], ['', '', 2]],
  ])('card %i, at a %s, with dice "%s" and answers %j', (card, icon, dice, answers, result) => {
    const game = journey([icon], [`city-${card}`], dice).answer(...answers);
    expect([outcome(game), game.decision.topic]).toEqual([result, 'next']);
  });

  it.each([
    [1, 'street', '', 1],
    [8, 'tower', '', 1],
    [7, 'sewer', '', 1],
    [7, 'sewer', FAIL, 2],
  ])('card %i, at a %s, with dice "%s", leaves %i of two stops', (card, icon, dice, stops) => {
    const game = journey([icon, 'hazard'], [`city-${card}`, 'city-2'], dice);
    expect(game.events.filter(({ type }) => type === 'travel')).toHaveLength(stops);
  });

  it('card 6 draws again for its street', () => {
    expect(outcome(journey(['street'], ['city-6', 'city-5'], FAIL).answer('b'))).toEqual(['1f', '2d 1f', 0]);
  });
});
