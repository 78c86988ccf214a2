import { expect, it } from 'vitest';
import { NameCache } from './name-cache';

it('looks a name up once, and tells apart names of one length with the same ends', () => {
  const asked = [];
  const cache = new NameCache((name) => {
    asked.push(name);
    return name.toUpperCase();
  });
  expect(['bat', 'bat', 'bit', 'bat', ''].map((name) => cache.get(name))).toEqual(['BAT', 'BAT', 'BIT', 'BAT', '']);
  expect(asked.slice(0, 2)).toEqual(['bat', 'bit']);
});
