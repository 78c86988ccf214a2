import { describe, expect, it } from 'vitest';
import { roadToLegend } from './scenario';
import { smallMaps } from './testing/small-maps';
import { campaign, cast, outdoors, partyAt } from './testing/staging';

const scenario = roadToLegend(smallMaps);
const SEATS = ['hero1', 'hero2', 'hero3', 'hero4', 'overlord'];
const heroes = ['one-fist', 'mordrog', 'steelhorns', 'trenloe-the-strong'].map((hero) => ({
  hero,
  gives: { damage: 20 },
}));
const handOver = (play) => scenario.errand({ type: 'fight-it-out' }, play.view(...SEATS));

describe('handing a fight to the bots', () => {
  it('plays it to its end, and nothing after it', () => {
    const play = cast(outdoors({ heroes }));
    const errand = handOver(play);
    const before = play.events.length;
    for (let answer; (answer = errand.answer(play.view(...SEATS), play.decision)) !== undefined; ) play.answer(answer);
    expect([campaign(play).fight, campaign(play).week, play.state.conquest > 0]).toEqual([null, 1, true]);
    expect(play.events.slice(before).filter((event) => errand.stopsAt(event))).toMatchObject([
      { type: 'fight', over: true },
    ]);
  });

  it('is refused with no fight on the table', () => {
    expect(() => handOver(partyAt('tamalir', { heroes }))).toThrow('There is no fight');
  });
});
