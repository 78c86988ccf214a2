import { describe, expect, it } from 'vitest';
import { countOf } from '../../../kernel/lists';
import { follow, handOf, twoRooms } from '../testing/plots';
import { basicDeck } from './treachery';

// The quest gives 3 event, 2 trap and 2 monster treachery.
const building = (...answers) => answers.reduce((play, answer) => play.answer(answer), twoRooms({ building: true }));
const cardsOf = (play) => [...play.state.plot.deck.flat(), ...handOf(play)];

describe('treachery', () => {
  it('refuses a card over the budget, with the reason [TOI-treachery-budget]', () => {
    const play = building('buy:spell-of-thunder');
    expect(() => play.answer('buy:ambush')).toThrow('It takes 2 event treachery, and 1 is left.');
    expect(play.state.plot.bought).toEqual(['spell-of-thunder']);
    expect(play.answer('buy:empower').answer('return:spell-of-thunder').barred('buy:empower')).toBe('No copy is left.');
    expect(play.keys).toContain('buy:ambush');
  });

  it('pays for a card, a power too, in its own colour alone [TOI-treachery-colours]', () => {
    const play = building('buy:wrath');
    expect(play.barred('buy:doom')).toBe('It takes 1 monster treachery, and 0 is left.');
    expect(play.keys).toEqual(expect.arrayContaining(['buy:greed', 'buy:pride']));
  });

  it("swaps each card bought for one of the overlord's choice [TOI-treachery-swap]", () => {
    const play = building('buy:lone-troll', 'restore:gust-of-wind');
    expect(play.barred('end')).toBe('Each card bought replaces one. Take 1 more out of the deck.');
    expect(play.answer('remove:mimic').barred('remove:aim')).toContain('only for one that is bought');
    const cards = cardsOf(play.answer('end'));
    expect([cards.length, ...['lone-troll', 'mimic', 'gust-of-wind'].map((id) => countOf(cards, id))]).toEqual([
      40, 1, 0, 2,
    ]);
  });

  it('opens with 3 cards, and one for every 2 left, up to 8 [TOI-overlord-opening-hand] [TOI-treachery-unspent]', () => {
    const opening = (...buys) => handOf(building(...buys, 'end')).length;
    expect([opening(), opening('buy:wrath', 'buy:pride'), opening('buy:wrath', 'buy:pride', 'buy:greed')]).toEqual([
      6, 4, 3,
    ]);
    const rich = building().arrange(({ overlord }) => Object.assign(overlord.treachery, { event: 20 }));
    expect(handOf(rich.answer('end'))).toHaveLength(8);
  });

  it('leaves the next game its basic deck [TOI-treachery-reset]', () => {
    const first = follow(building(), 'treachery');
    expect(first.state.plot.bought.length).toBeGreaterThan(3);
    expect(cardsOf(building('end')).toSorted()).toEqual(basicDeck(first.content, { expanded: false }).toSorted());
  });

  it('is spent in secret', () => {
    const play = building('buy:lone-troll', 'buy-glyph:power');
    expect(JSON.stringify([play.view('hero1'), play.log])).not.toMatch(/troll|glyphPool|Power Glyph/i);
  });
});
