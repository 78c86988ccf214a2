import { describe, expect, it } from 'vitest';
import { deckOf } from '../../../kernel/deck';
import { nextRound, tester } from '../testing/sparring';
import { table } from '../testing/table';

const shopping = (hero, others = {}, options = {}) =>
  table('@.', { A: tester({ coins: 2000, ...hero }), ...others }, options)
    .declare('advance', 'A')
    .answer('shop');
const coinsFor = (play, key) => play.options.find((option) => option.key === key)?.action.coins;

describe('the town', () => {
  it('charges 3 movement to trade, and heals only through potions [D1-town-shopping]', () => {
    const play = table('@.', { A: tester({ wounds: 5 }) }).declare('advance');
    expect(play.keys).not.toContain('buy:sword');
    expect(play.answer('shop').turn.movement).toBe(1);
    expect(nextRound(play.answer('buy:healing-potion')).declare('run').hero('A').wounds).toBe(5);
    expect(play.answer('drink:healing-potion').hero('A').wounds).toBe(2);
    expect(table('A@', { A: tester() }).declare('run').keys).not.toContain('shop');
  });

  it('has all its visitors side by side [D1-town-shopping]', () => {
    const play = table('@D', { A: tester({ pack: ['sword'] }), B: tester(), D: tester() }).declare('run', 'A');
    expect(play.keys.filter((key) => key.startsWith('give'))).toEqual(['give:sword:hero2']);
  });

  it('buys and sells any amount, in any order, on one visit [TOI-town-trade-order]', () => {
    const play = shopping({ pack: ['axe', 'bow'] });
    for (const key of ['buy:dagger', 'sell:axe', 'buy:sword', 'sell:dagger', 'buy:healing-potion', 'sell:bow'])
      play.answer(key);
    expect(play.hero('A')).toMatchObject({ equipped: ['sword', 'healing-potion'], pack: [], fatigue: 4 });
    expect(play.turn.movement).toBe(1);
  });

  it('lets a hero rest [TOI-town-rest]', () => {
    const play = table('@', { A: tester({ fatigue: 0 }) })
      .declare('ready-move')
      .answer('order:rest');
    expect(nextRound(play).answer('begin').hero('A').fatigue).toBe(4);
  });

  it('sells shop cards as printed and every potion at 50 [D1-town-prices] [TOI-potion-prices]', () => {
    const play = shopping({});
    const potions = ['healing', 'vitality', 'power', 'invisibility', 'invulnerability'];
    expect(potions.map((name) => coinsFor(play, `buy:${name}-potion`))).toEqual([50, 50, 50, 50, 50]);
    expect(play.answer('buy:crossbow').answer('buy:vitality-potion').hero('A').coins).toBe(2000 - 150 - 50);
    expect(shopping({ coins: 125 }).barred('buy:crossbow')).toBe('It costs 150 coins.');
  });

  it.each([
    ['copper', 250, 0, 'crystal-shield'],
    ['silver', 500, 5, 'shield-of-light'],
    ['gold', 750, 8, 'shield-of-the-warrior'],
  ])('sells a random %s treasure for %i [D1-town-prices]', (tier, price, turned, card) => {
    const play = shopping({}, {}, { arrange: (state) => Object.assign(state.mode, { turned }) });
    play.draw({ [tier]: card }).answer(`treasure:${tier}`);
    expect(play.hero('A')).toMatchObject({ coins: 2000 - price, equipped: [card] });
  });

  it('pays half, rounded down to 25, and nothing for a relic [D1-town-selling]', () => {
    const play = shopping({ equipped: ['sword', 'crossbow'], pack: ['axe', 'dagger', 'soulbiter'] });
    expect(['axe', 'sword', 'crossbow', 'dagger'].map((id) => coinsFor(play, `sell:${id}`))).toEqual([50, 25, 75, 0]);
    expect(play.barred('sell:soulbiter')).toBe('The town will not buy it.');
    expect(play.answer('sell:crossbow').hero('A')).toMatchObject({ coins: 2075, equipped: ['sword'] });
  });

  it('is the only place to turn a treasure into coins, at half its price [TOI-treasure-sell]', () => {
    const finder = table('AC', { A: tester() }).declare('run').draw({ copper: 'crystal-shield' });
    finder.answer(`chest:${finder.at('C')}`);
    expect([finder.decision.topic, finder.hero('A').coins, finder.keys.includes('sell:crystal-shield')]).toEqual([
      'turn',
      300,
      false,
    ]);
    const pack = ['crystal-shield', 'shield-of-light', 'shield-of-the-warrior'];
    const play = shopping({ pack });
    expect(pack.map((id) => coinsFor(play, `sell:${id}`))).toEqual([125, 250, 375]);
  });

  it('teaches a random skill of a chosen deck for 1,000 [D1-town-training]', () => {
    const skill = Object.values(shopping({}).content.skills).find(
      (card) => card.discipline === 'fighting' && !card.needs,
    ).id;
    const play = shopping(
      {},
      {},
      { arrange: (state) => Object.assign(state.decks, { 'fighting-skills': deckOf([skill]) }) },
    );
    expect(play.answer('skill:fighting').hero('A')).toMatchObject({ coins: 1000, skills: [skill] });
    expect(play.barred('skill:fighting')).toBe('None is left.');
  });

  it('trains a trait for 500, up to 5 dice and while its four tokens last [D1-town-training]', () => {
    const play = shopping({ hero: 'mordrog', training: { melee: 1 } }, { B: tester({ training: { magic: 3 } }) });
    play.answer('train:melee').answer('train:magic');
    expect(play.hero('A')).toMatchObject({ coins: 1000, training: { melee: 2, magic: 1 } });
    expect([play.barred('train:melee'), play.barred('train:magic')]).toEqual([
      'A trait stops at 5 dice.',
      'No training token is left.',
    ]);
    expect(play.keys).toContain('train:ranged');
  });
});
