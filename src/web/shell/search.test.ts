import { expect, it } from 'vitest';
import { searchReference } from './search';

const entry = (name, ...lines) => ({ id: name, name, section: 'Cards', lines });
const ENTRIES = [entry('Crossbow', 'Pierce 1 (two hands).'), entry('Piercer'), entry('Pierce', 'Ignores armor.')];
const found = (query) => searchReference(ENTRIES, query).map(({ name }) => name);

it('puts the entry of that name before those that mention it', () => {
  expect(found(' PIERCE ')).toEqual(['Pierce', 'Piercer', 'Crossbow']);
});

it('wants every word, in any order', () => {
  expect(found('armor pierce')).toEqual(['Pierce']);
});

it('takes punctuation as text', () => {
  expect(found('(two')).toEqual(['Crossbow']);
  expect(found('.*')).toEqual([]);
});
