import { expect, test } from 'vitest';
import { screenOf } from './screen';

const seat = (id, side, holder = 'person') => ({ id, side, holder });
const SHARED = [seat('a', 'heroes'), seat('b', 'heroes'), seat('c', 'heroes', 'standard'), seat('o', 'overlord')];
const asking = (seats, ...asked) => ({ seats, decisions: asked.map((id) => ({ seat: id })) });

test('one side against bots has no curtain', () => {
  expect(screenOf(asking([seat('a', 'heroes'), seat('o', 'overlord', 'standard')], 'a'), null)).toEqual({});
});

test('a shared screen starts behind the curtain, and shows no seat there', () => {
  expect(screenOf(asking(SHARED, 'a'), null)).toEqual({ seats: [], waitsFor: 'heroes' });
});

test('the curtain falls between sides, and not between the seats of one, nor while bots play', () => {
  for (const asked of [['a'], ['b'], ['o', 'b'], []])
    expect(screenOf(asking(SHARED, ...asked), 'heroes')).toEqual({ seats: ['a', 'b'] });
  expect(screenOf(asking(SHARED, 'o'), 'heroes')).toEqual({ seats: [], waitsFor: 'overlord' });
  expect(screenOf(asking(SHARED, 'o'), 'overlord')).toEqual({ seats: ['o'] });
});

test('no secret is on the screen while another side taps in its dice', () => {
  const rolling = (id) => ({ ...asking(SHARED), roll: { seat: id } });
  expect(screenOf(rolling('a'), 'overlord')).toEqual({ seats: [] });
  expect(screenOf(rolling('o'), 'overlord')).toEqual({ seats: ['o'] });
});
