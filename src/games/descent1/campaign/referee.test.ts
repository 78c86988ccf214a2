import { describe, expect, it } from 'vitest';
import { correctCampaign } from './referee';
import { xpOf } from './table';
import { campaign, coins, indoors, partyAt, score, topic, until, week } from './testing/staging';

const ALRIC = 'sir-alric-farrow';
const corrected = (play, ...corrections) =>
  play.arrange((state) => {
    for (const correction of corrections) correctCampaign(play.content, state, correction, ['overlord']);
  });

describe("the campaign's referee", () => {
  it('sets the treasury, conquest and XP', () => {
    const play = corrected(
      partyAt('tamalir'),
      { type: 'treasury', value: 750 },
      { type: 'conquest', value: 30 },
      { type: 'dark-conquest', value: 20 },
      { type: 'xp', figure: 'hero2', value: 5 },
    );
    expect([coins(play), score(play), ['hero1', 'hero2', 'overlord'].map((seat) => xpOf(play.state, seat))]).toEqual([
      750,
      [30, 20],
      [30, 5, 20],
    ]);
    expect(xpOf(corrected(play, { type: 'conquest', value: 10 }).state, 'hero2')).toBe(0);
  });

  it('moves the party and a lieutenant, and sets a siege', () => {
    const play = corrected(
      week('overlord'),
      { type: 'relocate', who: 'party', place: 'forge' },
      { type: 'relocate', who: ALRIC, place: 'dawnsmoor' },
      { type: 'siege', place: 'dawnsmoor', value: 3 },
    );
    expect(campaign(play.answer(`besiege:${ALRIC}:dawnsmoor`)).cities.dawnsmoor.siege).toBe(4);
    expect(play.answer('end').keys).toContain('train:forge');
  });

  it('corrects a hero on the overland map', () => {
    const play = corrected(
      partyAt('tamalir'),
      { type: 'wounds', figure: 'hero1', value: 5 },
      { type: 'give-card', figure: 'hero1', card: 'bane' },
      { type: 'give-card', figure: 'hero1', card: 'boggs-the-rat' },
    );
    expect(until(play, 'party-week').hero('A')).toMatchObject({
      wounds: 5,
      equipped: ['bane'],
      skills: ['boggs-the-rat'],
    });
    expect(topic(play)).toBe('party-week');
  });

  it.each([
    [{ type: 'treasury', value: -1 }, 'The treasury must be from 0'],
    [{ type: 'xp', figure: 'nobody', value: 1 }, 'no seat "nobody"'],
    [{ type: 'siege', place: 'forge', value: 6 }, 'from 0 to 5'],
    [{ type: 'siege', place: 'saltmere', value: 1 }, 'standing city'],
    [{ type: 'relocate', who: 'party', place: 'constructor' }, 'no place "constructor"'],
    [{ type: 'relocate', who: 'party', place: 'brass-pit' }, 'no place "brass-pit"'],
    [{ type: 'relocate', who: 'party', place: 'titans-stair' }, 'Keep is shut'],
    [{ type: 'relocate', who: 'kratz', place: 'forge' }, 'no lieutenant "kratz"'],
    [{ type: 'relocate', who: ALRIC, place: 'olmrics-hut' }, 'No lieutenant enters'],
    [{ type: 'add-monster', card: 'ogre', master: false, cell: 5 }, 'cannot stand there'],
  ])('refuses %j', (correction, reason) => {
    expect(() => corrected(partyAt('tamalir'), correction)).toThrow(reason);
  });

  it('moves nobody overland during a fight', () => {
    expect(() => corrected(indoors(), { type: 'relocate', who: 'party', place: 'forge' })).toThrow('during a fight');
  });
});
