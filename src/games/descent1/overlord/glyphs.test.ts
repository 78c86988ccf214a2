import { describe, expect, it } from 'vitest';
import { CONQUEST, follow, handOf, openTheDoor, THREAT, threatOf, twoRooms, versus } from '../testing/plots';
import { nextRound, tester } from '../testing/sparring';

const lighting = (dark, deal = {}, hero = {}) =>
  versus('A*#...\n###...', { A: tester(hero) }, deal, {
    arrange: ({ plot }, at) => Object.assign(plot.darkGlyphs, { [at('*')]: dark }),
  })
    .declare('run')
    .move('*');
const comeBack = (play) =>
  nextRound(play)
    .declare('run')
    .answer(`from-town:${play.at('*')}`);

describe('a dark glyph', () => {
  it('costs 2 treachery of its colour [RTL-dark-glyph-cost]', () => {
    const play = twoRooms({ building: true }).answer('buy-glyph:sundered').answer('buy-glyph:power');
    expect(['sundered', 'power', 'summoning'].map((dark) => play.barred(`buy-glyph:${dark}`))).toEqual([
      'It takes 2 event treachery, and 1 is left.',
      'It takes 2 trap treachery, and 0 is left.',
      undefined,
    ]);
  });

  it('is picked in secret as an unlit glyph is laid [RTL-dark-glyph-placement] [RTL-dark-glyph-cost]', () => {
    const laid = (answer) => {
      const play = openTheDoor(twoRooms({ building: true }).answer('buy-glyph:sundered').answer('end'));
      expect(play.keys).toEqual(['sundered', 'plain']);
      return play.answer(answer);
    };
    const [dark, plain] = [laid('sundered'), laid('plain')];
    expect([dark.state.plot.glyphPool, Object.values(dark.state.plot.darkGlyphs)]).toEqual([[], ['sundered']]);
    expect([dark.view('hero1'), dark.log]).toEqual([plain.view('hero1'), plain.log]);
  });

  it('Sundered gives 1 conquest, and leads nowhere [RTL-dark-glyph-sundered]', () => {
    const play = lighting('sundered');
    expect([play.state.conquest, play.keys.includes('to-town')]).toEqual([CONQUEST + 1, false]);
  });

  it('Summoning spawns 2 monsters when lit, and on each trip [RTL-dark-glyph-summoning]', () => {
    const summon = (play, ...cards) => cards.reduce((_, card) => follow(play.answer(card), 'spawn'), play);
    const play = lighting('summoning');
    expect(play.keys).toEqual(['beastman', 'skeleton', 'bane-spider', 'razorwing', 'hell-hound', 'sorcerer']);
    expect(play.answer('skeleton').barred(`spawn:${play.at('A')}`)).toBe('Tester can see that space.');
    summon(follow(play, 'spawn'), 'sorcerer');
    summon(play.answer('to-town'), 'beastman', 'beastman');
    expect(play.state.monsters.map(({ card }) => card)).toEqual(['skeleton', 'sorcerer', 'beastman', 'beastman']);
    expect([play.state.conquest, comeBack(play).decision.topic]).toEqual([CONQUEST + 3, 'summon']);
  });

  it('Power draws 2 cards, of which one goes for threat, when lit and on each trip [RTL-dark-glyph-power]', () => {
    const play = lighting('power', { hand: ['pride'], top: ['mimic', 'rage', 'aim', 'dodge'] });
    expect(play.keys).toEqual(['discard:mimic', 'discard:rage']);
    play.answer('discard:mimic').answer('to-town').answer('discard:aim');
    expect([handOf(play), threatOf(play)]).toEqual([['pride', 'rage', 'dodge'], THREAT + 3 + 1]);
  });

  it('is made plain by Sharr [RTL-sharr-cleanse]', () => {
    const play = lighting('sundered', {}, { skills: ['sharr-the-brightwing'] })
      .answer('end')
      .move('*')
      .answer('end');
    expect(play.answer('end').declare('run').answer('to-town').hero('A').at).toBeNull();
  });
});
