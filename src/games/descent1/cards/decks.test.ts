import { describe, expect, it } from 'vitest';
import { content } from '../content';
import { table } from '../testing/table';
import { cardById, rulesText } from '../text/cards';
import { the } from '../text/names';

const { state } = table('A', { A: { hero: 'tester' } });
const size = (deck) => state.decks[deck].flat().length;
const DECKS = ['items', 'skills', 'feats', 'heroes'];

describe('the decks', () => {
  it('hold the base game and its expansions', () => {
    const stock = Object.values(state.shop).reduce((sum, copies) => sum + copies);
    expect([stock, size('copper'), size('silver'), size('gold')]).toEqual([24 + 20, 22 + 22, 18 + 22, 16 + 19]);
    expect(Object.values(content.items).filter(({ deck }) => deck === 'relic')).toHaveLength(4 + 1);
    expect(['fighting', 'subterfuge', 'wizardry'].map((deck) => size(`${deck}-skills`))).toEqual([20, 20, 20]);
    expect(Object.keys(content.heroes)).toHaveLength(38);
    expect(Object.keys(content.familiars)).toHaveLength(8);
  });

  it('hold 17 feats each, one of them designed here [TOI-feat-decks]', () => {
    expect(['fighting', 'subterfuge', 'wizardry'].map((deck) => size(`${deck}-feats`))).toEqual([17, 17, 17]);
    expect(Object.values(content.feats).flatMap(({ id, origin }) => (origin === 'house' ? id : []))).toEqual([
      'slip-away',
    ]);
  });

  it.each(DECKS)('find each of the %s by its id, and give it rules to show', (deck) => {
    for (const card of Object.values(content[deck])) {
      expect(cardById(content, card.id)).toBe(card);
      if (!card.weapon) expect(rulesText(content, card), card.id).not.toEqual([]);
    }
  });

  it('let no card hide a monster, effect, order, terrain or law of the same id', () => {
    const others = ['monsters', 'effects', 'orders', 'terrain', 'laws'].flatMap((deck) => Object.keys(content[deck]));
    expect(DECKS.flatMap((deck) => Object.keys(content[deck])).filter((id) => others.includes(id))).toEqual([]);
  });

  it("write a familiar's rules on the card that brings it", () => {
    expect(rulesText(content, content.skills['sharr-the-brightwing'])).toEqual([
      'Comes with the familiar Sharr (speed 5, Fly).',
      'A friend in the space where she ends her turn heals 2 wounds, and a lit dark glyph there becomes a plain one.',
    ]);
  });

  it('write the rules of two like familiars once', () => {
    expect(rulesText(content, content.skills['mata-and-kata'])).toEqual([
      'Comes with the familiars Mata and Kata (speed 6).',
      expect.stringContaining('For each: It can pick up'),
    ]);
  });

  it('put no article before the name of a spell or an owner', () => {
    const names = ['axe', 'drain-life', 'aldars-mirror', 'the-knights-ring'].map((id) => the(content.items[id]));
    expect(names).toEqual(['the Axe', 'Drain Life', "Aldar's Mirror", "the Knight's Ring"]);
  });
});
