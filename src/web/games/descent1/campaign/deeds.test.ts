import { expect, test } from 'vitest';
import { overland } from '../../../../games/descent1/campaign/testing/campaign';
import { optionsOf } from '../play/options';
import { awaitingOrders, deedsByPlace, purchasesAmong } from './deeds';

const lieutenants = { 'sir-alric-farrow': 'forge', 'lady-eliza-farrow': 'saltmere' };

test('a place is a click for the lieutenant in hand, and for no other', () => {
  const options = optionsOf(overland('overlord', { campaign: { lieutenants } }).decision);
  expect(deedsByPlace(options, 'sir-alric-farrow').get('forge').action.does).toBe('besiege');
  expect(deedsByPlace(options, 'lady-eliza-farrow').get('forge').action.does).toBe('march');
  expect(deedsByPlace(options, 'sir-alric-farrow').get('caverns-of-thuul').reason).toContain('No lieutenant enters');
  expect(deedsByPlace(options, 'sir-alric-farrow').has('dawnsmoor')).toBe(false);
  expect(purchasesAmong(options).map(({ key }) => key)).toContain('monsters:beast');
});

test('a lieutenant who has marched awaits no order', () => {
  const play = overland('overlord', { campaign: { lieutenants } });
  play.answer('march:sir-alric-farrow:guardian-hills');
  expect(awaitingOrders(optionsOf(play.decision))).toEqual(['lady-eliza-farrow']);
});
