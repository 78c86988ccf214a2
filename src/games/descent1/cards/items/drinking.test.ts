import { describe, expect, it } from 'vitest';
import { attackDice } from '../../testing/probes';
import { dummy, monsterStrikes, nextRound, steered, tester } from '../../testing/sparring';

const drinking = (potion, hero = {}) =>
  steered('Am', { A: tester({ ...hero, equipped: [`${potion}-potion`, ...(hero.equipped ?? [])] }), m: dummy() })
    .declare('advance')
    .answer(`drink:${potion}-potion`);

describe('drinking a potion', () => {
  it.each(['healing', 'vitality', 'power', 'invisibility', 'invulnerability'])(
    'costs 1 movement for %s [RTL-drink-cost]',
    (potion) => {
      const play = drinking(potion, { fatigue: 0 });
      expect([play.turn.movement, play.hero('A').equipped]).toEqual([3, []]);
    },
  );

  it('heals 3 wounds, or refills fatigue [D1-potion-effects]', () => {
    expect([5, 2].map((wounds) => drinking('healing', { wounds }).hero('A').wounds)).toEqual([2, 0]);
    expect(drinking('vitality', { fatigue: 0 }).hero('A').fatigue).toBe(4);
  });

  it('turns the fatigue left into movement before it refills', () => {
    const play = drinking('vitality', { fatigue: 3 });
    expect([play.turn.movement, play.hero('A').fatigue]).toEqual([6, 4]);
  });

  it('gives all five power dice to the next attack, and to no other', () => {
    const play = drinking('power');
    const powerDice = () => attackDice(play.attack('m')).filter((die) => die === 'black').length;
    expect(powerDice()).toBe(5);
    nextRound(play).declare('battle');
    expect(powerDice()).toBe(0);
  });

  it('keeps invulnerability until it is spent, on one attack', () => {
    const play = drinking('invulnerability').answer('end').attack('A').answer('pass');
    const blow = () => nextRound(play).answer('end').attack('A');
    expect(play.hero('A')).toMatchObject({ wounds: 4, potion: 'invulnerability-potion' });
    expect(blow().answer('use:invulnerability-potion').hero('A')).toMatchObject({ wounds: 4, potion: null });
    expect(blow().hero('A').wounds).toBe(8);
  });

  it('is allowed once a turn, whatever the kinds [TOI-potion-one-per-turn]', () => {
    const play = drinking('healing', { equipped: ['vitality-potion'] });
    expect(play.barred('drink:vitality-potion')).toBe('Only one potion a turn.');
    expect(nextRound(play).declare('run').keys).toContain('drink:vitality-potion');
  });

  it('ends the potion that was in effect [TOI-potion-one-active]', () => {
    expect(drinking('power', { potion: 'invisibility-potion' }).hero('A').potion).toBe('power-potion');
    expect(attackDice(drinking('healing', { potion: 'invisibility-potion' }).answer('end').attack('A'))).not.toContain(
      'stealth',
    );
  });

  it('gives Stealth once it is drunk, not while it is carried [TOI-invisibility-drink]', () => {
    const play = drinking('invisibility');
    expect(play.turn.movement).toBe(3);
    expect(attackDice(play.answer('end').attack('A'))).toContain('stealth');
    expect(attackDice(monsterStrikes(dummy(), { equipped: ['invisibility-potion'] }))).not.toContain('stealth');
  });

  it('rolls for invisibility as each turn starts, and ends it on a surge [TOI-invisibility-expiry]', () => {
    const play = drinking('invisibility');
    const lasts = (black) => nextRound(play).roll({ black }).answer('begin').scene.has(play.hero('A'), 'stealth');
    expect(['blank', 'enhancement', 'surge'].map(lasts)).toEqual([true, true, false]);
  });
});
