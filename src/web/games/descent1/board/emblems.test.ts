import { expect, test } from 'vitest';
import { realmContent } from '../../../../games/descent1/campaign/content';
import { emblemOf, UNKNOWN_EMBLEM } from './emblems';

test('every figure, effect and order has an icon that nothing else has', () => {
  const ids = ['heroes', 'monsters', 'familiars', 'effects', 'orders'].flatMap((deck) =>
    Object.keys(realmContent[deck]),
  );
  expect(ids.filter((id) => emblemOf(id) === UNKNOWN_EMBLEM)).toEqual([]);
  expect(new Set(ids.map((id) => emblemOf(id).icon)).size).toBe(ids.length);
});

test('a card from elsewhere gets the fallback', () => {
  expect(emblemOf('constructor')).toBe(UNKNOWN_EMBLEM);
});
