import { expect, it } from 'vitest';
import { campaignOf } from '../table';
import { newCampaign, settleIn } from '../testing/campaign';

const alone = (fight) => settleIn(newCampaign({ fight }));

it.each([
  ['levels/the-mine', { level: 'levels/the-mine' }],
  ['rumors/hunting-the-wyrm', { level: 'rumors/hunting-the-wyrm' }],
  ['locations/hidden-creek', { level: 'locations/hidden-creek' }],
  ['incidents/hunting-spiders', { incident: 'hunting-spiders' }],
  ['lieutenants/kratz', { lieutenant: 'kratz' }],
])('goes straight to the one fight %s', (fight, expected) => {
  expect(campaignOf(alone(fight).state).fight).toMatchObject(expected);
});

it('gives a lair its own Avatar', () => {
  expect(campaignOf(alone('lairs/demon-prince-lair').state).avatar).toBe('demon-prince');
});

it('plays an incident that has no fight, and ends with it', () => {
  const play = newCampaign({ fight: 'incidents/washed-out-road' });
  while (!play.state.outcome) play.answer(play.decision.suggested);
  expect(play.state.outcome).toMatchObject({ winner: 'heroes' });
  expect(play.state.heroes.some(({ wounds }) => wounds > 0)).toBe(true);
});

it('ends the game with that fight', () => {
  const play = alone('incidents/hunting-spiders').arrange((state) => void state.monsters.splice(0));
  expect(play.answer('end').state.outcome).toMatchObject({ winner: 'heroes' });
});
