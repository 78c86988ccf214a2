import { expect, test } from 'vitest';
import { content } from '../../../../games/descent1/content';
import { cardById } from '../../../../games/descent1/text/cards';
import { DISCIPLINE_ICONS, lookOf } from './looks';
import { PICTURES } from './pictures';

test('every skill and feat has a picture beyond that of its deck', () => {
  const cards = [...Object.values(content.skills), ...Object.values(content.feats)];
  expect(cards.filter(({ id, discipline }) => lookOf(id).icon === DISCIPLINE_ICONS[discipline])).toEqual([]);
});

test('every picture belongs to a card', () => {
  expect(Object.keys(PICTURES).filter((id) => !cardById(content, id))).toEqual([]);
});
