import { describe, expect, it } from 'vitest';
import { digestOf } from './digest';

const lines = (type, count) => Array.from({ length: count }, (_, index) => ({ type, text: `${type} ${index}` }));

describe('a digest of the log', () => {
  it('has every line of a short stretch', () => {
    expect(digestOf(lines('moved', 2), ['killed'])).toEqual(['moved 0', 'moved 1']);
  });

  it('has only what matters of a long one, and counts the rest', () => {
    const events = [...lines('moved', 20), ...lines('killed', 1), ...lines('dice', 20)];
    expect(digestOf(events, ['killed'])).toEqual(['killed 0', '40 more lines in the log.']);
  });

  it('stays short however much matters', () => {
    expect(digestOf(lines('killed', 30), ['killed'])).toHaveLength(7);
  });

  it('has the last line when nothing matters', () => {
    expect(digestOf(lines('moved', 12), [])).toEqual(['moved 11', '11 more lines in the log.']);
  });
});
