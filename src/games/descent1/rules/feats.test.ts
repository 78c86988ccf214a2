import { describe, expect, it } from 'vitest';
import { ATTACKERS, solo } from '../testing/duels';

const friend = { hero: 'tester' };
const decksOf = (play, seat = 'hero1') => play.state.hands[seat].map((id) => play.content.feats[id].discipline);
const withDecks = (decks, featDiscards = []) => ({
  asks: ['feat-deck'],
  arrange: (state) => Object.assign(state, { decks: { ...state.decks, ...decks }, featDiscards }),
});

function mustered(hero, config = {}) {
  const arrange = (state) => state.phases.push({ type: 'muster', party: [hero] });
  return solo('@..', { hero: undefined }, {}, { arrange, config });
}

describe('the rules of feats', () => {
  it.each([
    ['karnon', ['fighting', 'fighting']],
    ['arvel-worldwalker', ['fighting', 'fighting', 'subterfuge', 'subterfuge']],
    ['okaluk-and-rakash', ['fighting', 'fighting', 'subterfuge']],
  ])('deal %s a feat for each starting skill [TOI-feat-setup] [TOI-feat-hero-counts]', (hero, decks) => {
    expect(decksOf(mustered(hero))).toEqual(decks);
  });

  it('deal none, at the start or at a glyph, when the option is off [DQ-option-no-feats]', () => {
    const config = { feats: false };
    expect(mustered('karnon', config).hero('hero1').feats).toBe(0);
    expect(solo('A*', {}, {}, { config }).declare('run').move('*').hero('A').feats).toBe(0);
  });

  it('give every hero a secret card when a glyph is lit [TOI-feat-glyph-draw] [TOI-feat-hidden]', () => {
    const play = solo('A*', {}, { B: friend }).draw({ 'fighting-feats': 'fend lunge' }).declare('run').move('*');
    expect(play.state.hands).toEqual({ hero1: ['fend'], hero2: ['lunge'] });
    expect(JSON.stringify(play.view('hero1'))).not.toContain('lunge');
    expect(play.events.filter((event) => /lunge/i.test(JSON.stringify(event))).map(({ audience }) => audience)).toEqual(
      [['hero2']],
    );
  });

  it('let a hero give an item, and never a feat [TOI-feat-no-trade]', () => {
    const play = solo('AB', { hand: ['fend'], pack: ['axe'] }, { B: friend }).declare('run');
    expect(play.keys.filter((key) => key.startsWith('give:'))).toEqual(['give:axe:hero2']);
  });

  it("allow one in a hero's turn and one in the monsters', and discard each [TOI-feat-play] [TOI-feat-once-per-turn]", () => {
    const play = solo(
      'mAn',
      { hand: ['hustle', 'hustle', 'fend', 'fend'] },
      { m: ATTACKERS.melee, n: ATTACKERS.melee },
    );
    expect(play.answer('begin').answer('use:hustle').keys).not.toContain('use:hustle');
    play.endRound().answer('use:fend');
    expect([play.state.round, play.state.hands.hero1, play.state.featDiscards]).toEqual([
      2,
      ['hustle', 'fend'],
      ['hustle', 'fend'],
    ]);
  });

  it('offer only the decks of starting skills [TOI-feat-allowed-decks]', () => {
    expect(solo('A*', { hero: 'okaluk-and-rakash' }, {}, withDecks({})).declare('run').move('*').keys).toEqual([
      'fighting',
      'subterfuge',
    ]);
  });

  it('shuffle its own discards back as a deck runs out [TOI-feat-reshuffle]', () => {
    const { state } = solo(
      'A*',
      { hero: 'karnon' },
      {},
      withDecks({ 'fighting-feats': [['fend']] }, ['lunge', 'evade']),
    )
      .declare('run')
      .move('*');
    expect([state.decks['fighting-feats'], state.featDiscards]).toEqual([[['lunge']], ['evade']]);
  });

  it('turn to another deck when one is gone, or to none [TOI-feat-exhausted]', () => {
    const drawn = (hero) =>
      decksOf(
        solo('A*', { hero }, {}, withDecks({ 'fighting-feats': [] }))
          .declare('run')
          .move('*'),
      );
    expect([drawn('okaluk-and-rakash'), drawn('karnon')]).toEqual([['subterfuge'], []]);
  });

  it('let a full hand draw, and then discard [TOI-feat-hand-limit]', () => {
    const play = solo('A*', { hand: ['fend', 'fend', 'fend', 'evade'] })
      .draw({ 'fighting-feats': 'lunge' })
      .declare('run')
      .move('*');
    expect(play.answer('card:evade').state.hands.hero1).toEqual(['fend', 'fend', 'fend', 'lunge']);
  });

  it.each([
    ['subterfuge', 'silhouette', 'foiled-plans', 'evade'],
    ['wizardry', 'shiver', 'preventing-evil', 'focus'],
  ])(
    'draw again from the %s deck for a card that needs an overlord [DQ-redraw-useless]',
    (deck, hero, useless, next) => {
      const play = solo('A*', { hero })
        .draw({ [`${deck}-feats`]: `${useless} ${next}` })
        .declare('run')
        .move('*');
      expect(play.state.hands.hero1).toEqual([next]);
    },
  );
});
