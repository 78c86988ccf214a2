import { expect, it } from 'vitest';
import { Memo } from './memo';

it('keeps what is asked for often, and forgets the rest', () => {
  const memo = new Memo(3);
  const worked = [];
  const square = (n) => memo.get(n, () => (worked.push(n), n * n));

  for (let n = 1; n <= 10; n++) expect([square(0), square(n)]).toEqual([0, n * n]);
  square(1);

  expect(worked).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1]);
});
