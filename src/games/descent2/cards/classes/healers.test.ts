import { describe, expect, it } from 'vitest';
import { bout, FAR } from '../../testing/bout';

const hurt = { h: { damage: 5 }, a: { damage: 5 } };
const wounds = (game) => [game.damage('h'), game.damage('a')];
const BY_FRIEND = '......../zah...../......../........';

describe('the Disciple', () => {
  const pray = (cards, more = {}) => bout('disciple', cards, { ...hurt, ...more }).act('h', 'prayer-of-healing:a');
  it('heals for no action with Prayer of Healing', () => {
    const game = pray('');
    expect([...wounds(game), game.turn.actions]).toEqual([5, 3, 2]);
  });
  it('lends a brown die with Armor of Faith, until his next turn', () => {
    const game = pray('armor-of-faith');
    expect(game.stats('a').defense).toEqual(['gray', 'brown']);
    expect(game.endRound().activate('h').stats('a').defense).toEqual(['gray']);
  });
  it('heals two with Blessed Strike', () => {
    expect(wounds(bout('disciple', 'blessed-strike', hurt).act('h', 'blessed-strike:iron-mace:z'))).toEqual([3, 3]);
  });
  it('ends a condition with Cleansing Touch', () => {
    expect(pray('cleansing-touch', { a: { conditions: ['bleeding'] } }).figure('a').conditions).toEqual([]);
  });
  it('adds a yellow die to one attack with Divine Fury', () => {
    expect(pray('divine-fury', { map: BY_FRIEND }).attack('a', 'z').attack('a', 'z').damage('z')).toBe(4 + 2);
  });
  it('stops adjacent monsters attacking with Prayer of Peace', () => {
    const game = bout('disciple', 'prayer-of-peace').act('h', 'prayer-of-peace').activate('z');
    expect(game.keys.filter((key) => key.startsWith('attack'))).toEqual([]);
  });
  it('gains movement and breath with Time of Need', () => {
    const game = bout('disciple', 'time-of-need', { h: { fatigue: 3 } }).act('h', 'time-of-need');
    expect([game.turn.mp, game.fatigue('h')]).toEqual([2, 1]);
  });
  it('prays for two with Holy Power', () => {
    const game = pray('holy-power').roll('red:031').answer('h');
    expect([...wounds(game), game.fatigue('h')]).toEqual([2, 2, 0]);
  });
  it('heals and burns all in sight with Radiant Light', () => {
    const game = bout('disciple', 'radiant-light', { ...hurt, map: FAR }).act('h', 'radiant-light');
    expect([...wounds(game), game.damage('z')]).toEqual([3, 3, 2]);
  });
});

describe('the Spiritspeaker', () => {
  const PAIR = '.......m/.ahz..../......../........';
  it('adds a gray die with Stoneskin', () => {
    expect(bout('spiritspeaker', '', { map: BY_FRIEND }).attack('z', 'a').answer('stoneskin').rolls[1]).toBe(
      'gray gray',
    );
  });
  it('heals on a wound with Drain Spirit', () => {
    expect(wounds(bout('spiritspeaker', 'drain-spirit', hurt).act('h', 'drain-spirit:oak-staff:z'))).toEqual([4, 4]);
    expect(
      wounds(bout('spiritspeaker', 'drain-spirit', hurt).roll('blue:X').act('h', 'drain-spirit:oak-staff:z')),
    ).toEqual([5, 5]);
  });
  it('heals all near with Healing Rain', () => {
    expect(wounds(bout('spiritspeaker', 'healing-rain', hurt).act('h', 'healing-rain'))).toEqual([3, 3]);
  });
  it('hurts the rest of the group with Shared Pain', () => {
    const game = bout('spiritspeaker', 'shared-pain', { map: PAIR }).act('h', 'shared-pain:oak-staff:z');
    expect([game.damage('z'), game.damage('m')]).toEqual([4, 1]);
  });
  it('makes a surgeless attack miss with Cloud of Mist', () => {
    expect(
      bout('spiritspeaker', 'cloud-of-mist').act('h', 'cloud-of-mist').attack('z', 'h').answer('pass').damage('h'),
    ).toBe(0);
  });
  it('heals by resting with Nature’s Bounty', () => {
    expect(
      bout('spiritspeaker', 'natures-bounty', { h: { damage: 5, fatigue: 3 } })
        .act('h', 'rest', 'end')
        .damage('h'),
    ).toBe(2);
  });
  it('calls a Tempest on a pass, and recovers on a failure', () => {
    const game = bout('spiritspeaker', 'tempest', hurt).act('h', 'tempest');
    expect([...wounds(game), game.damage('z')]).toEqual([4, 4, 2]);
    expect(bout('spiritspeaker', 'tempest').fail().act('h', 'tempest').fatigue('h')).toBe(1);
  });
  it('Poisons or restores with Ancestor Spirits', () => {
    expect(
      bout('spiritspeaker', 'tempest ancestor-spirits').act('h', 'tempest', 'ancestor-spirits').figure('z').conditions,
    ).toEqual(['poisoned']);
    const game = bout('spiritspeaker', 'healing-rain ancestor-spirits', { a: { damage: 5, fatigue: 2 } }).act(
      'h',
      'healing-rain',
      'ancestor-spirits/1',
    );
    expect([game.damage('a'), game.fatigue('a')]).toEqual([2, 1]);
  });
  it('refreshes everyone with Vigor', () => {
    const game = bout('spiritspeaker', 'vigor', { a: { fatigue: 2 } })
      .attack('h', 'z', 'blue:221')
      .answer('buy:Every hero recovers 1 fatigue');
    expect(game.fatigue('a')).toBe(1);
  });
});

describe('the Bard', () => {
  const sing = (song, part, more = {}, cards = '') =>
    bout('bard', `${song === 'song-of-mending' ? '' : song} ${cards}`, more).act(
      'h',
      part === 'melody' ? song : `${song}/1`,
    );
  it('heals and refreshes with the Song of Mending', () => {
    const game = sing('song-of-mending', 'melody', { ...hurt, a: { damage: 5, fatigue: 2 } }).answer(
      'song-of-mending/1',
      'end',
    );
    expect([...wounds(game), game.fatigue('a'), game.fatigue('h')]).toEqual([4, 4, 1, 4]);
  });
  it('hurries heroes and hurts monsters with Dissonance', () => {
    expect(sing('dissonance', 'melody').activate('a').turn.mp).toBe(1);
    expect(sing('dissonance', 'harmony').activate('z').damage('z')).toBe(1);
  });
  it('adds to each recovery with Understudy', () => {
    expect(
      sing('understudy', 'melody', { a: { down: true } })
        .answer('revive:a')
        .damage('a'),
    ).toBe(12 - 5);
    expect(
      sing('understudy', 'harmony', { a: { fatigue: 3 } })
        .answer('lute:a')
        .fatigue('a'),
    ).toBe(1);
  });
  it('heals those who rest with Peaceful Rest', () => {
    expect(
      bout('bard', 'peaceful-rest', { a: { damage: 5, fatigue: 1 } })
        .act('a', 'rest', 'end')
        .damage('a'),
    ).toBe(3);
  });
  it('shields and sharpens with the Aria of War', () => {
    expect(sing('aria-of-war', 'melody').attack('z', 'h').damage('h')).toBe(3);
    expect(sing('aria-of-war', 'harmony').attack('h', 'z').damage('z')).toBe(5);
  });
  it('ends a condition, or gives one re-roll a round, with Rehearsal', () => {
    expect(
      sing('rehearsal', 'melody', { a: { conditions: ['bleeding'] } })
        .answer('end', 'rehearsal')
        .figure('a').conditions,
    ).toEqual([]);
    const game = sing('rehearsal', 'harmony')
      .attack('h', 'z', 'blue:X')
      .answer('rehearsal/1')
      .attack('h', 'z', 'blue:X');
    expect([game.damage('z'), game.decision.topic]).toEqual([4, 'act']);
  });
  it('recovers with two songs, and adds to healing, with Concentration', () => {
    const game = sing('understudy', 'harmony', { h: { damage: 5 } }, 'concentration rehearsal')
      .answer('rehearsal')
      .endRound()
      .answerAs('h', 'begin');
    expect(game.answer('concentration/1').damage('h')).toBe(2);
  });
  it('plays both parts with Cacophony', () => {
    const game = bout('bard', 'aria-of-war cacophony')
      .act('h', 'cacophony:aria-of-war')
      .attack('h', 'z')
      .attack('z', 'h');
    expect([game.damage('z'), game.damage('h'), game.stats('h').stamina]).toEqual([5, 3, 5]);
  });
  it('steps and sings farther as a Wayfarer', () => {
    const game = sing('song-of-mending', 'melody', { ...hurt, map: 'a...h..z' }, 'wayfarer')
      .pick([5, 0])
      .answer('end');
    expect([game.damage('a'), game.stats('h').health]).toEqual([4, 16]);
  });
});
