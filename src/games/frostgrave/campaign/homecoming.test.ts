import { expect, it } from 'vitest';
import { packText } from '../../packs/testing/packs';
import { cards } from '../cards';
import { packs } from '../pack';
import { EVERYTHING, enlist } from './band';
import { readWarband, writeWarband } from './file';
import { borrowsFor } from './lending';
import { readyBand } from './ready';

const body =
  'soldiers: { Lamplighter: { like: thug, price: 35 } }\nitems: { Hot Tea: { like: potion-of-healing, price: 12 } }';
const packed = packs.under([packText('frostgrave', body)]);
const veteran = () => ({ ...readyBand(cards, 'elementalist', EVERYTHING), games: 1 });
const home = (band) =>
  borrowsFor(packed, []).returns({ outcome: {}, options: { aftermath: true }, bands: { red: band } }).redBand;

it('sends a warband home with gold in the place of a pack’s soldier and item, so that it opens without the pack', () => {
  const band = veteran();
  band.members.pop();
  const before = structuredClone(band);
  enlist(band, 'lamplighter').items.push({ id: 'potion-of-healing' });
  band.vault.push({ id: 'hot-tea' });

  const { members, vault, gold } = readWarband(cards, home(band));

  expect(members.map(({ id }) => id)).toEqual(before.members.map(({ id }) => id));
  expect(vault).toEqual([...before.vault, { id: 'potion-of-healing' }]);
  expect(gold).toBe(before.gold + 35 + 12);
});

it('sends any other warband home as it is', () => {
  expect(home(veteran())).toBe(writeWarband(veteran()));
});
