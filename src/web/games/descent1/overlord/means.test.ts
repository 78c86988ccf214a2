import { expect, test } from 'vitest';
import { content } from '../../../../games/descent1/content';
import { Scene } from '../../../../games/descent1/rules/scene';
import { viewWith } from '../board/testing/views';
import { meansFor } from './means';

function means(card, threat, others = [], laws = []) {
  const view = viewWith({ laws, overlord: { threat }, plot: { hand: [card, ...others] } });
  return meansFor(new Scene(content, view), content.overlordCards[card]);
}

test('a card is paid for by threat, then by the other cards, and never by itself', () => {
  expect(means('mimic', 8)).toEqual({ price: 8, short: 0, beyond: false });
  expect(means('mimic', 6, ['spiked-pit'])).toEqual({ price: 8, short: 2, beyond: false });
  expect(means('mimic', 5, ['spiked-pit'])).toEqual({ price: 8, short: 3, beyond: true });
});

test('a price is the least that the card can cost now', () => {
  expect(means('mimic', 0, [], ['power-trapmaster']).price).toBe(7);
  expect(means('crushing-blow', 0).price).toBe(4);
  expect(means('empower', 0).price).toBe(1);
  expect(means('danger', 0)).toBeUndefined();
});
