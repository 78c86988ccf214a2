import { expect, test } from 'vitest';
import { content } from '../../../../games/descent1/content';
import { OVERLORD_PICTURES } from './looks';

test('every overlord card has a picture or a monster to show, and every picture a card', () => {
  const pictured = Object.values(content.overlordCards).filter(({ id, spawns }) => !spawns || id in OVERLORD_PICTURES);
  expect(Object.keys(OVERLORD_PICTURES).sort()).toEqual(pictured.map(({ id }) => id).sort());
});
