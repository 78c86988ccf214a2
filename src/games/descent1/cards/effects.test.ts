import { describe, expect, it } from 'vitest';
import { attackDice, costTo } from '../testing/probes';
import { dummy, heroStrikes, monsterActs, monsterStrikes, nextRound, steered, tester } from '../testing/sparring';

/** A hero's turn, started with these tokens and these dice. */
const waking = (tokens, faces = {}, hero = {}, options = {}) =>
  steered('1Am', { A: tester({ tokens, ...hero }), m: dummy() }, options)
    .roll(faces)
    .answer('begin');

describe('laying tokens', () => {
  const laysOne = (effect) => {
    expect(monsterStrikes(dummy({ [effect]: 1 }), { gives: { armor: 9 } }).hero('A')).toMatchObject({
      wounds: 0,
      tokens: { [effect]: 1 },
    });
    expect(monsterStrikes(dummy({ [effect]: 1, damage: -4 })).hero('A').tokens).toEqual({});
    expect(monsterStrikes(dummy({ [effect]: 1 }), {}, { red: 'X' }).hero('A').tokens).toEqual({});
  };

  it.each([
    ['bleed', '[TOI-bleed-inflict]'],
    ['burn', '[TOI-burn-inflict]'],
    ['daze', '[TOI-daze-inflict]'],
    ['frost', '[TOI-frost-inflict]'],
    ['stun', '[TOI-stun-inflict]'],
    ['web', '[TOI-web-inflict]'],
  ])('lays one %s token for any damage before armor, and none without %s', laysOne);

  it.each(['bleed', 'burn', 'daze', 'frost', 'poison', 'stun', 'web'])(
    'piles %s tokens up [RTL-effects-stack]',
    (effect) => {
      const play = monsterStrikes(dummy({ [effect]: 1 }), { tokens: { [effect]: 2 }, gives: { armor: 3 } });
      expect(play.hero('A').tokens).toEqual({ [effect]: 3 });
    },
  );
});

describe('Bleed and Burn', () => {
  it("bleeds for a white die's damage a token, through armor, just once [TOI-bleed-resolve]", () => {
    const hero = waking({ bleed: 3 }, { white: '1/3~ X 3/1~' }, { gives: { armor: 5 } }).hero('A');
    expect([hero.wounds, hero.tokens]).toEqual([4, {}]);
  });

  it('burns each turn, through armor, for the tokens that no surge puts out [TOI-burn-resolve]', () => {
    const play = waking({ burn: 3 }, { black: 'surge enhancement blank' }, { gives: { armor: 5 } });
    expect(play.hero('A')).toMatchObject({ wounds: 2, tokens: { burn: 2 } });
    nextRound(play).roll({ black: 'blank surge' }).answer('begin');
    expect(play.hero('A')).toMatchObject({ wounds: 3, tokens: { burn: 1 } });
  });
});

describe('Daze', () => {
  it('takes a die from every attack for each token that no surge sheds [TOI-daze-resolve]', () => {
    const play = waking(
      { daze: 3 },
      { black: 'surge blank enhancement' },
      { equipped: ['sword'], training: { melee: 3 } },
    );
    expect(play.hero('A').tokens).toEqual({ daze: 2 });
    expect(attackDice(play.declare('battle').attack('m'))).toEqual(['red', 'green', 'black']);
    expect(attackDice(play.attack('m'))).toEqual(['red', 'green', 'black']);
  });

  it('lets the attacker pick among yellow, green and black, and never takes the red [RTL-daze-die-choice]', () => {
    const play = waking({ daze: 1 }, {}, { equipped: ['blade-of-light'], training: { melee: 1 } }, { asks: ['spend'] });
    expect(play.declare('battle').attack('m').keys.toSorted()).toEqual(['black', 'green', 'yellow']);
    expect(attackDice(play.answer('green'))).toEqual(['red', 'green', 'yellow', 'yellow', 'black']);
    expect(
      attackDice(
        waking({ daze: 3 }, {}, { equipped: ['sword'] })
          .declare('battle')
          .attack('m'),
      ),
    ).toEqual(['red']);
  });
});

describe('Frost', () => {
  it('thaws by a token for each surge [TOI-frost-thaw]', () => {
    expect(waking({ frost: 3 }, { black: 'surge blank surge' }).hero('A').tokens).toEqual({ frost: 1 });
  });

  it('shatters a weapon on a blank from one die, however many tokens there are [TOI-frost-shatter]', () => {
    const after = (black, frost = 2) =>
      waking({ frost }, {}, { equipped: ['sword'] })
        .declare('battle')
        .roll({ black })
        .attack('m');
    expect(after('blank').hero('A').equipped).toEqual([]);
    expect(after('surge blank').hero('A').equipped).toEqual(['sword']);
    expect(after('blank', 0).hero('A').equipped).toEqual(['sword']);
  });

  it('shatters a shield that is used, on a blank [TOI-frost-shatter]', () => {
    const after = (black, answer) =>
      monsterStrikes(dummy(), { tokens: { frost: 1 }, equipped: ['iron-shield'] }, { black })
        .answer(answer)
        .hero('A');
    expect(after('blank', 'shield:iron-shield')).toMatchObject({ wounds: 3, equipped: [] });
    expect(after('enhancement', 'shield:iron-shield').equipped).toEqual(['iron-shield']);
    expect(after('blank', 'pass').equipped).toEqual(['iron-shield']);
  });

  it('leaves the twin of a shattered shield ready', () => {
    const hero = { tokens: { frost: 1 }, equipped: ['iron-shield', 'iron-shield'] };
    const play = monsterStrikes(dummy(), hero, { black: 'blank surge' });
    play.answer('shield:iron-shield').answer('shield:iron-shield');
    expect(play.hero('A')).toMatchObject({ wounds: 2, equipped: ['iron-shield'] });
  });

  it('tests armor against 5 or more damage [TOI-frost-armor]', () => {
    const worn = (damage, black) =>
      monsterStrikes(dummy({ damage }), { tokens: { frost: 1 }, equipped: ['chain-mail'] }, { black }).hero('A')
        .equipped;
    expect([worn(1, 'blank'), worn(1, 'surge'), worn(0, 'blank')]).toEqual([[], ['chain-mail'], ['chain-mail']]);
  });

  it('never shatters a relic', () => {
    const play = waking({ frost: 1 }, {}, { equipped: ['blade-of-light'] })
      .declare('battle')
      .attack('m');
    expect(play.hero('A').equipped).toEqual(['blade-of-light']);
  });

  it('does nothing to a monster [RTL-frost-monsters]', () => {
    expect(heroStrikes({ gives: { frost: 1, burn: 1 } }, dummy()).monster('m').tokens).toEqual({ burn: 1 });
  });
});

describe('Poison', () => {
  it('leaves a token for each wound lost after armor and shields [TOI-poison-tokens]', () => {
    const play = monsterStrikes(dummy({ poison: 1 }), { equipped: ['leather-armor', 'iron-shield'] }).answer(
      'shield:iron-shield',
    );
    expect(play.hero('A')).toMatchObject({ wounds: 2, tokens: { poison: 2 } });
    expect(monsterStrikes(dummy({ poison: 1 }), { gives: { armor: 4 } }).hero('A').tokens).toEqual({});
  });

  it('soaks up healing, one for one [TOI-poison-healing]', () => {
    const healed = (poison) => {
      const { wounds, tokens } = waking({ poison }, {}, { wounds: 6, equipped: ['healing-potion'] })
        .declare('run')
        .answer('drink:healing-potion')
        .hero('A');
      return [wounds, tokens];
    };
    expect([healed(2), healed(5)]).toEqual([
      [5, {}],
      [6, { poison: 2 }],
    ]);
  });
});

describe('Stun', () => {
  const stunned = (more) =>
    monsterActs('Am1', { A: tester(), m: dummy({ quickShot: 1 }, { tokens: { stun: 2 }, ...more }) });

  it('costs a normal monster a whole activation for each token [TOI-stun-normal] [TOI-stun-inflict]', () => {
    const play = stunned({});
    expect([play.state.round, play.monster('m').tokens]).toEqual([2, { stun: 1 }]);
    expect([play.endRound().state.round, play.monster('m').tokens]).toEqual([3, {}]);
    expect(play.endRound().decision.topic).toBe('monster');
  });

  it('lets a master move or attack once [TOI-stun-master]', () => {
    const fighter = stunned({ master: true }).attack('A');
    expect([costTo(fighter, '1'), fighter.attackOn('A')]).toEqual([undefined, undefined]);
    const mover = stunned({ master: true }).move('1').move('m');
    expect([mover.turn.movement, mover.attackOn('A')]).toEqual([2, undefined]);
  });

  it('leaves a hero one half action [TOI-stun-hero]', () => {
    expect(waking({ stun: 1 }).keys.filter((key) => key.startsWith('declare'))).toEqual([
      'declare:move',
      'declare:attack',
      'declare:order',
    ]);
    const grants = (half) => {
      const { movement, attacks, orders } = waking({ stun: 1 }).declare(half).turn;
      return [movement, attacks, orders];
    };
    expect(['move', 'attack', 'order'].map(grants)).toEqual([
      [4, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ]);
  });

  it('lets a hero drink with its move, and buy movement with fatigue [TOI-stun-movement-actions]', () => {
    const mover = waking({ stun: 1 }, {}, { wounds: 3, equipped: ['healing-potion'] })
      .declare('move')
      .answer('drink:healing-potion');
    expect([mover.hero('A').wounds, mover.turn.movement]).toEqual([0, 3]);
    expect(waking({ stun: 1 }).declare('attack').move('1').hero('A').fatigue).toBe(3);
  });

  it('keeps a hero from the skills of a full action, but not from an order [RTL-stun-no-action-skills]', () => {
    const knight = { skills: ['knight'] };
    const offered = (play) => play.keys.some((key) => key.includes('knight'));
    expect(offered(waking({}, {}, knight).declare('battle'))).toBe(true);
    expect(offered(waking({ stun: 1 }, {}, knight).declare('attack'))).toBe(false);
    expect(waking({ stun: 1 }).declare('order').answer('order:guard').hero('A').order).toBe('guard');
  });

  it('does not touch a named monster [TOI-stun-named]', () => {
    const tokens = (more) => heroStrikes({ gives: { stun: 1 } }, dummy({}, more)).monster('m').tokens;
    expect([tokens({ name: 'Gnash' }), tokens({})]).toEqual([{}, { stun: 1 }]);
  });
});

describe('Web', () => {
  it('rolls one die a token, and bars all movement points while any is left [TOI-web-standard]', () => {
    const hero = { training: { melee: 2 }, equipped: ['healing-potion'] };
    const held = waking({ web: 2 }, { black: 'surge enhancement surge' }, hero).declare('advance');
    expect([held.hero('A').tokens, held.unrolled]).toEqual([{ web: 1 }, ['surge']]);
    expect([costTo(held, '1'), held.barred('drink:healing-potion'), !!held.attackOn('m')]).toEqual([
      undefined,
      'Caught in a web.',
      true,
    ]);
    expect(costTo(waking({ web: 2 }, { black: 'surge surge' }).declare('advance'), '1')).toBe(1);
  });
});
