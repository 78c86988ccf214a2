import { expect, it } from 'vitest';
import { changed, historyOf, redone, undone } from './history';

const version = (text, x = 0) => ({ text, shift: { x, y: 0 } });

it('undoes and redoes a change with its shift, and forgets the future at the next one', () => {
  const drawn = changed(changed(historyOf('a'), version('b', 2)), version('c', 3));
  expect(undone(drawn).present).toEqual(version('b', 2));
  expect(undone(undone(undone(drawn))).present).toEqual(version('a'));
  expect(redone(undone(drawn)).present).toEqual(version('c', 3));
  expect(redone(changed(undone(drawn), version('d'))).present.text).toBe('d');
});

it('undoes a run of typing as one, up to a pause or another field', () => {
  const typed = [
    ['ab', 'title', 0],
    ['abc', 'title', 500],
    ['abcd', 'title', 5000],
    ['abcde', 'story', 5100],
  ].reduce((history, [text, field, at]) => changed(history, version(text), field, at), historyOf('a'));
  expect(typed.past.map(({ text }) => text)).toEqual(['a', 'abc', 'abcd']);
});

it('takes no step for a change that changes nothing', () => {
  expect(changed(historyOf('a'), version('a')).past).toEqual([]);
});
