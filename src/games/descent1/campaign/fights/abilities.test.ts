import { describe, expect, it } from 'vitest';
import { field } from '../testing/small-maps';
import {
  campaign,
  cast,
  cell,
  indoors,
  lastRoll,
  moveTo,
  outdoors,
  stand,
  strike,
  topic,
  until,
  week,
} from '../testing/staging';

const DUMMY = { card: 'beastman', at: [9, 2], gives: { maxWounds: 99 } };
/** Hero A at 8,2, beside the monster `m`. */
const bout = (hero = {}, m = DUMMY, options = {}, begin = indoors) =>
  stand(cast(begin({ heroes: [hero], ...options }), { m }), { A: [8, 2], leader: [5, 0] });
const swing = (play) => play.declare('battle', 'A').attack('m');
const powerDice = (play) => lastRoll(play).filter((die) => ['black', 'silver', 'gold'].includes(die));
const withTokens = (play, id, tokens) =>
  play.arrange((_, scene) => Object.assign(scene.figure(play.id(id)), { tokens }));

describe('silver and gold dice', () => {
  const asks = ['upgrades'];

  it('count double and triple, within five power dice [RTL-silver-gold-dice]', () => {
    const hero = {
      training: { melee: 5 },
      growth: { silver: { melee: 1 }, gold: { melee: 1 }, gives: { powerDice: 2 } },
    };
    const play = swing(bout(hero).roll({ silver: 'enhancement', gold: 'enhancement' }));
    expect([powerDice(play), play.monster('m').wounds]).toEqual([
      ['gold', 'silver', 'black', 'black', 'black'],
      2 + 3 + 2 - 2,
    ]);
    const faces = (die) =>
      play.content.dice[die].faces
        .map(({ surges = 0, enhancement = 0 }) => `${surges}${enhancement}`)
        .sort()
        .join(' ');
    expect([faces('silver'), faces('gold')]).toEqual(['00 02 02 02 20 20', '00 03 03 03 30 30']);
  });

  it('are bought a step for a fatigue before the roll, even at Copper [RTL-fatigue-upgrade-die]', () => {
    const play = swing(bout({ training: { melee: 2 } }, DUMMY, { asks }))
      .answer('power:silver')
      .answer('power:gold')
      .answer('power:silver');
    expect([powerDice(play.answer('pass')), play.hero('A').fatigue]).toEqual([['gold', 'silver'], 1]);
  });

  it('are bought for a new die after the roll', () => {
    const play = swing(bout({}, DUMMY, { asks: ['spend'] })).answer('add-die:gold');
    expect([play.state.attacks[0].rolled.at(-1).die, play.hero('A').fatigue]).toEqual(['gold', 1]);
  });

  it.each([
    ['power:black+silver', ['silver', 'black', 'black']],
    ['power:silver+silver', ['silver', 'silver']],
    ['power:silver+gold', ['gold', 'black']],
    ['add-die', ['black', 'black', 'black', 'black']],
  ])('come two steps a fatigue for Sir Valadir: %s [RTL-valadir-fatigue]', (key, dice) => {
    const play = swing(
      bout({ hero: 'sir-valadir', fatigue: 1 }, DUMMY, { asks: [key === 'add-die' ? 'fatigue' : 'upgrades'] }),
    ).answer(key);
    expect([powerDice(play), play.hero('A').fatigue]).toEqual([dice, 0]);
  });

  it.each([
    ['copper', 'black'],
    ['silver', 'silver'],
    ['gold', 'gold'],
  ])("at %s make Pico's die %s [RTL-pico-level-die]", (level, die) => {
    expect(powerDice(swing(bout({ equipped: ['pico'] }, DUMMY, { campaign: { level } })))).toEqual([die]);
  });

  it('come five steps from a Power Potion', () => {
    const play = bout({ training: { melee: 3 }, equipped: ['power-potion'] })
      .declare('advance', 'A')
      .answer('drink:power-potion');
    expect(powerDice(play.attack('m'))).toEqual(['silver', 'silver', 'silver', 'black', 'black']);
  });

  it('come a step a rank to a wounded monster with Berserk [RTL-berserk-ranked]', () => {
    const dice = (wounds, berserk) => powerDice(strike(bout({}, { ...DUMMY, wounds, gives: { berserk } }), 'm', 'A'));
    expect([dice(0, 3), dice(1, 3), dice(1, 6)]).toEqual([
      [],
      Array(3).fill('black'),
      ['silver', ...Array(4).fill('black')],
    ]);
  });
});

describe("the campaign's changes", () => {
  it('Astarra lights a glyph from 3 spaces [RTL-astarra-range]', () => {
    const play = stand(cast(indoors({ heroes: [{ hero: 'runewitch-astarra' }] })), { A: [1, 3] }).declare('run', 'A');
    expect([moveTo(play, [2, 3]).state.conquest, moveTo(play, [3, 3]).state.conquest]).toEqual([0, 3]);
  });

  it('each rank of Reach adds a space, past figures [RTL-reach-ranked]', () => {
    const reaches = (reach, x) =>
      !!stand(bout({ gives: { reach } }), { A: [x, 2], B: [8, 2] })
        .declare('battle', 'A')
        .attackOn('m');
    expect([reaches(1, 7), reaches(1, 6), reaches(2, 6), reaches(2, 5)]).toEqual([true, false, true, false]);
  });

  it('Undying clears tokens and leftover damage [RTL-undying-cleanse]', () => {
    const play = bout(
      { gives: { damage: 30 } },
      { card: 'skeleton', master: true, at: [9, 2], tokens: { burn: 2, web: 1 } },
    );
    const { wounds, tokens } = swing(play.roll({ black: 'surge' })).monster('m');
    expect([wounds, tokens]).toEqual([0, {}]);
  });

  it('Frost rolls a die for each token, and any blank shatters [RTL-frost-per-token]', () => {
    const kept = (black) =>
      withTokens(bout({ equipped: ['axe'] }).declare('battle', 'A'), 'A', { frost: 3 })
        .roll({ black })
        .attack('m', 'axe')
        .hero('A').equipped;
    expect([kept('surge surge enhancement blank'), kept('surge surge blank')]).toEqual([['axe'], []]);
  });

  it('a webbed hero adds their Melee dice [RTL-web-hero-dice]', () => {
    const play = bout({ training: { melee: 2 }, tokens: { web: 2 } })
      .roll({ black: 'blank blank blank surge' })
      .declare('run', 'A');
    expect([
      lastRoll(play, 'Web').length,
      play.hero('A').tokens,
      play.keys.some((key) => key.startsWith('move:')),
    ]).toEqual([4, { web: 1 }, false]);
  });

  it('a webbed monster adds a die for each further space [RTL-web-monster-dice]', () => {
    const dice = (card) =>
      lastRoll(until(bout({}, { card, at: [9, 1], tokens: { web: 2 } }), 'overlord').answer('activate:m'), 'Web')
        .length;
    expect([dice('beastman'), dice('ogre')]).toEqual([2, 5]);
  });
});

describe('a sleeper', () => {
  const asleep = (sleep = 1) => bout({ tokens: { sleep }, gives: { armor: 20 } });

  it('neither moves nor attacks, and has no armor [RTL-sleep-helpless]', () => {
    const play = asleep().declare('advance', 'A');
    expect(play.keys.filter((key) => /^(move|attack)/.test(key))).toEqual([]);
    expect(strike(play, 'm', 'A').hero('A').wounds).toBe(2 + 2 + 2);
  });

  it('wakes to any wound, or a token to a surge [RTL-sleep-wake]', () => {
    expect(strike(asleep(3), 'm', 'A').hero('A').tokens).toEqual({});
    expect(asleep(3).roll({ black: 'surge blank surge' }).answer('begin', 'A').hero('A').tokens).toEqual({ sleep: 1 });
  });
});

describe('Soar', () => {
  const soarer = (card, hero = {}, begin = outdoors, at = [9, 2]) =>
    bout(hero, { card, at, gives: { maxWounds: 99 } }, {}, begin);
  const distanceTo = (play, id) => play.attackOn(id)?.action.plan.distance;
  const activated = (play) => until(play, 'overlord').answer('activate:m');

  it('and Fly give each other outdoors, and only Fly counts indoors [RTL-fly-soar-link]', () => {
    const facts = (card, begin) => {
      const play = soarer(card, {}, begin, [9, 1]);
      return [play.scene.has(play.monster('m'), 'fly'), !play.declare('battle', 'A').attackOn('m')];
    };
    expect([facts('razorwing', outdoors), facts('demon', outdoors)]).toEqual([
      [true, true],
      [true, true],
    ]);
    expect([facts('razorwing', indoors), facts('demon', indoors)]).toEqual([
      [true, false],
      [false, false],
    ]);
  });

  it('adds 4 range both ways, and keeps melee off [RTL-soar-range]', () => {
    const play = soarer('demon', { equipped: ['bow'] }).declare('battle', 'A');
    expect([play.attackOn('m', 'bow').action.plan.distance, play.attackOn('m', 'unarmed')]).toEqual([5, undefined]);
    expect(distanceTo(activated(play), 'A')).toBe(5);
  });

  it('is given up for one attack by swooping, when Guard can strike [RTL-soar-swoop]', () => {
    const play = activated(soarer('demon')).answer('use:swoop');
    expect(distanceTo(play, 'A')).toBe(1);
    expect(until(play.attack('A'), 'monster').scene.rank(play.monster('m'), 'aloft')).toBe(4);
    const guarded = soarer('razorwing', { gives: { damage: 5 } })
      .declare('ready-move', 'A')
      .answer('order:guard');
    strike(guarded, 'm', 'A');
    expect(guarded.attack('m').monster('m').wounds).toBeGreaterThan(0);
  });

  it('is out of an area that has no range to spare', () => {
    const blasted = (range) => {
      const play = soarer('razorwing', { equipped: ['bow'], gives: { blast: 1, damage: 9, range } }, outdoors, [11, 2]);
      return (
        stand(play, { leader: [10, 2] })
          .declare('battle', 'A')
          .attack('leader', 'bow')
          .monster('m').wounds > 0
      );
    };
    expect([blasted(1), blasted(2)]).toEqual([false, true]);
  });

  it('blocks the way and ignores the ground, until it lands [RTL-soar-terrain]', () => {
    const blocking = stand(soarer('razorwing', { equipped: ['bow'] }), { leader: [10, 2] }).declare('advance', 'A');
    expect([blocking.keys.includes(`move:${cell(blocking, [9, 2])}`), blocking.attackOn('leader')]).toEqual([
      false,
      undefined,
    ]);
    const start = () => activated(soarer('razorwing', {}, outdoors, [9, 4]));
    const landed = moveTo(start().answer('use:land'), [10, 5]);
    expect([moveTo(start(), [10, 5]).monster('m').wounds, landed.monster('m').wounds]).toEqual([0, 1]);
    const height = (play) => play.scene.rank(play.monster('m'), 'aloft');
    expect([height(until(landed, 'next')), height(activated(landed))]).toEqual([0, 4]);
  });
});

describe('an enslaved hero', () => {
  const chained = (black, hero = {}) =>
    stand(bout(hero, DUMMY, { campaign: { enslaved: ['hero1'] } }), { B: [7, 2] })
      .roll({ black })
      .answer('begin', 'A');

  it('is picked by Brother Against Brother, and played by the overlord on a surge [RTL-enslaved-roll]', () => {
    const play = week('overlord', { conquest: [0, 99], campaign: { level: 'silver' } }).answer(
      'plot-card:brother-against-brother',
    );
    expect(campaign(play.answer(play.keys[1])).enslaved).toEqual([play.id('B')]);
    expect(['blank', 'enhancement', 'surge'].map((face) => chained(face).decision.seat)).toEqual([
      'hero1',
      'hero1',
      'overlord',
    ]);
    const turned = chained('surge').declare('battle').attack('B');
    expect(turned.hero('B').wounds).toBeGreaterThan(0);
    until(until(turned, 'overlord'), 'next').answer('begin', 'A');
    expect([turned.decision.seat, turned.log.filter((line) => line.includes('the shackles')).length]).toEqual([
      'hero1',
      2,
    ]);
  });

  it('is not made to spend fatigue or wounds, drop things or blast themself [RTL-enslaved-limits]', () => {
    const archer = { hero: 'red-scorpion', fatigue: 2, equipped: ['bow'], gives: { blast: 1 } };
    const play = stand(chained('surge', archer), { D: [8, 0] }).declare('battle');
    expect(topic(play)).toBe('turn');
    expect(play.barred('drop:bow')).toMatch(/drop anything/);
    expect(play.keys.filter((key) => /^(move|use|drop|attack-space)/.test(key))).toEqual([]);
    expect([!!play.attackOn('B', 'bow'), !!play.attackOn('D', 'bow')]).toEqual([false, true]);
    const rallying = chained('surge', { hero: 'red-scorpion', fatigue: 2 });
    expect(rallying.barred('use:red-scorpion:rally')).toMatch(/spend wounds/);
  });

  it('is not made to pay for an order in the Corrupted Forest', () => {
    const location = 'locations/corrupted-forest';
    const options = { campaign: { enslaved: ['hero1'] }, files: { [location]: field('corrupted-forest') } };
    const play = outdoors(options, { incident: 'beastman-band', location })
      .roll({ black: 'surge' })
      .answer('begin', 'A');
    expect(play.declare('ready-move').barred('order:rest')).toMatch(/spend wounds/);
  });
});
