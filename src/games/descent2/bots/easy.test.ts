import { describe, expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { play } from '../testing/play';
import { easyBot } from './easy';
import { standardBot } from './standard';

/** The distinct answers that a bot gives to the open decision, over some seeds. */
function answersOf(makeBot, game) {
  const bot = makeBot(game.content);
  const view = game.view(game.decision.seat);
  return [...new Set(Array.from({ length: 12 }, (_, seed) => bot(view, game.decision, Random.seeded(seed))))];
}

describe('the easy bot', () => {
  it('spreads its attacks where the standard bot finishes off the wounded', () => {
    const monsters = { m: 'changeling', n: { is: 'changeling', damage: 3 } };
    const game = play({ map: 'mhn', heroes: { h: 'grisban/berserker' }, monsters }).activate('h');
    const targetsOf = (makeBot) => new Set(answersOf(makeBot, game).map((key) => game.option(key).action.figure));
    expect(targetsOf(standardBot)).toEqual(new Set(['n']));
    expect(targetsOf(easyBot)).toEqual(new Set(['m', 'n']));
  });

  it('holds back a card until its hand is full', () => {
    const answersWith = (hand) => {
      const game = play({ map: 'hm', heroes: { h: 'grisban' }, monsters: { m: 'master zombie' }, hand });
      return answersOf(
        easyBot,
        game.until(() => game.keys.includes('frenzy')),
      );
    };
    expect(answersWith(['frenzy'])).toEqual(['pass']);
    expect(answersWith(['frenzy', 'frenzy', 'tripwire', 'tripwire', 'pit-trap', 'poison-dart'])).toContain('frenzy');
  });
});
