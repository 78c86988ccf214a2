import { expect, it } from 'vitest';
import { reachOf } from './reach';

it('gives links the page’s own address, unless that is only this machine’s', () => {
  expect(reachOf('127.0.0.1', 80, 'games.example')).toEqual({ address: null, localOnly: false });
  expect(reachOf('127.0.0.1', 80, 'localhost')).toEqual({ address: null, localOnly: true });
});
