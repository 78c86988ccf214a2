import { describe, expect, it } from 'vitest';
import { attackDice, attackSpace, woundsOn } from '../testing/probes';
import { dummy, heroStrikes, monsterStrikes, nextRound, tester } from '../testing/sparring';
import { table } from '../testing/table';

const crossbow = { equipped: ['crossbow'] };
/** Hero `A` shoots monster `m` from some spaces away. */
const shoot = (distance, hero, faces = {}, options = {}) =>
  table(`A${'.'.repeat(distance - 1)}m`, { A: tester({ ...crossbow, ...hero }), m: dummy() }, options)
    .declare('battle')
    .roll(faces)
    .attack('m');
const powerDice = (play) => attackDice(play).filter((die) => die === 'black').length;

describe('declaring an attack', () => {
  it('targets any space, empty or not: beside the hero for melee, in sight otherwise [D1-attack-target]', () => {
    const spaces = (weapon) => {
      const play = table('1A2m3', { A: tester({ equipped: [weapon] }), m: dummy() }).declare('battle');
      play.answer(`attack-space:${weapon}`);
      return Array.from('12m3').filter((space) => play.keys.includes(`cell:${play.at(space)}`));
    };
    expect(spaces('sword')).toEqual(['1', '2']);
    expect(spaces('crossbow')).toEqual(['1', '2', 'm']);
    expect(spaces('immolation')).toEqual(['1', '2', 'm']);
  });

  it('spends the attack on an empty space, and can hit a friend [D1-attack-target]', () => {
    const play = table('1AB.m', { A: tester(), B: tester(), m: dummy() }).declare('battle', 'A');
    expect(attackSpace(play, 'unarmed', '1').turn.attacks).toBe(1);
    expect(woundsOn(attackSpace(play, 'unarmed', 'B'), 'Bm')).toEqual([2, 0]);
  });

  it("rolls one weapon's dice and the trait of its type, or a monster's own [D1-attack-dice]", () => {
    const hero = { training: { melee: 2, ranged: 1, magic: 3 }, equipped: ['sword', 'crossbow'] };
    const play = heroStrikes(hero, dummy());
    expect(attackDice(play)).toEqual(['red', 'green', 'black', 'black']);
    expect(attackDice(play.attack('m', 'crossbow'))).toEqual(['blue', 'green', 'black']);
    expect(attackDice(monsterStrikes({ monster: 'sorcerer', master: true }))).toEqual(['white', 'yellow', 'black']);
  });

  it('is one red die and the melee trait, with nothing to buy, when unarmed [D1-unarmed-attack]', () => {
    const play = table('Am.n', { A: tester({ equipped: ['axe'], training: { melee: 1 } }), m: dummy(), n: dummy() });
    play.declare('battle').roll({ red: '1/3~', black: 'surge' }).attack('m', 'unarmed');
    expect(attackDice(play)).toEqual(['red', 'black']);
    expect(woundsOn(play, 'm')).toEqual([3]);
    expect(play.attackOn('n', 'unarmed')).toBeUndefined();
  });

  it("adds only the other weapon's off-hand bonus [D1-off-hand-bonus]", () => {
    const play = heroStrikes({ equipped: ['dagger', 'sword'] }, dummy());
    expect(attackDice(play)).toEqual(['red', 'yellow']);
    expect(woundsOn(play, 'm')).toEqual([3 + 1]);
    // The Dagger's bonus is a surge, and with a rolled one it buys the Sword's +1.
    expect(woundsOn(heroStrikes({ equipped: ['sword', 'dagger'] }, dummy(), { red: '1/3~' }), 'm')).toEqual([5 + 1]);
    expect(woundsOn(heroStrikes({ equipped: ['sword'] }, dummy()), 'm')).toEqual([4]);
    expect(woundsOn(heroStrikes({ equipped: ['crossbow', 'sword'] }, dummy()), 'm')).toEqual([4]);
  });
});

describe('the roll', () => {
  it('misses on an X, with nothing offered to save it [D1-attack-miss]', () => {
    const faces = { blue: 'X', green: '0/3', black: 'enhancement enhancement' };
    const play = shoot(1, { training: { ranged: 2 }, gives: { surges: 4 } }, faces, { asks: ['spend'] });
    expect(play.decision.topic).toBe('turn');
    expect([woundsOn(play, 'm'), play.turn.attacks]).toEqual([[0], 1]);
  });

  it('misses if the range falls short, Blast or not [D1-range-check]', () => {
    expect([3, 4].flatMap((distance) => woundsOn(shoot(distance, {}), 'm'))).toEqual([4, 0]);
    const blast = { equipped: ['immolation'], gives: { blast: 1 } };
    expect([3, 4].flatMap((distance) => woundsOn(shoot(distance, blast), 'm'))).toEqual([4, 0]);
  });

  it('ignores range in melee, with Reach and under Black Curse [RTL-melee-ignores-range]', () => {
    const swing = (red) =>
      table('A.m', { A: tester({ gives: { reach: 1 } }), m: dummy({ blackCurse: 1 }) })
        .declare('battle')
        .roll({ red })
        .attack('m');
    expect([woundsOn(swing('0/4'), 'm'), woundsOn(swing('X'), 'm')]).toEqual([[3], [0]]);
  });

  it('makes each enhancement range or damage, die by die [D1-enhancement-choice]', () => {
    const dealt = (distance) =>
      woundsOn(shoot(distance, { training: { ranged: 2 } }, { black: 'enhancement enhancement' }), 'm');
    expect([3, 4, 5, 6].flatMap(dealt)).toEqual([6, 5, 4, 0]);
  });

  it('spends rolled and free surges together, and keeps none [D1-surge-spending]', () => {
    const play = heroStrikes({ equipped: ['sword'], gives: { surges: 1 } }, dummy(), { red: '1/3~', green: '0/2~' });
    expect(woundsOn(play, 'm')).toEqual([5 + 1]);
    // The third surge, had it been kept, would now make a pair with the free one.
    expect(woundsOn(play.attack('m'), 'm')).toEqual([6 + 4]);
  });

  it('lets the hero choose what the surges buy [D1-surge-spending]', () => {
    const play = shoot(
      1,
      { equipped: ['blinding-light'], fatigue: 0 },
      { white: '1/3~', yellow: '2/0~' },
      { asks: ['spend'] },
    );
    expect(play.options.map(({ action }) => action.bought)).toEqual([{ damage: 1 }, { stun: 1 }]);
    expect(play.answer(play.keys[1]).monster('m')).toMatchObject({ wounds: 3, tokens: { stun: 1 } });
  });

  it('buys one line again and again, and adds it all up [TOI-surge-abilities-stack]', () => {
    const boon = { card: 'test', until: 'leaving', surges: [{ cost: 1, gives: { damage: 1, pierce: 1 } }] };
    const faces = { black: 'surge surge surge' };
    const play = heroStrikes({ boons: [boon], training: { melee: 3 } }, dummy({ armor: 5 }), faces);
    expect(woundsOn(play, 'm')).toEqual([2 + 3 - (5 - 3)]);
  });

  it('adds a power die for 1 fatigue before the roll, or after it [RTL-fatigue-add-die]', () => {
    const play = shoot(1, {}, { black: 'enhancement enhancement' }, { asks: ['fatigue', 'spend'] });
    expect(attackDice(play)).toEqual([]);
    expect(powerDice(play.answer('add-die').answer('pass'))).toBe(1);
    expect(powerDice(play.answer('add-die'))).toBe(2);
    play.answer(play.keys[0]);
    expect([play.hero('A').fatigue, play.monster('m').wounds]).toEqual([2, 6]);
  });

  it('never has more than five power dice [RTL-power-dice-cap]', () => {
    const asks = ['fatigue', 'spend'];
    const full = shoot(1, { training: { ranged: 4 }, gives: { powerDice: 3 } }, {}, { asks });
    expect([powerDice(full), full.decision.topic]).toEqual([5, 'turn']);

    const bought = shoot(1, { training: { ranged: 4 }, gives: { fatigueDice: 1 } }, {}, { asks });
    bought.answer('pass').answer('add-die');
    expect([powerDice(bought), bought.decision.topic, bought.hero('A').fatigue]).toEqual([5, 'turn', 3]);
  });
});

describe('damage', () => {
  it('is hearts and bonuses less the armor of sheet and equipment, never below 0 [D1-wounds-dealt]', () => {
    const knight = { hero: 'sir-valadir', equipped: ['chain-mail'], wounds: 1 };
    expect(woundsOn(monsterStrikes(dummy({ damage: 2 }), knight), 'A')).toEqual([1 + (4 + 2 - 3)]);
    expect(woundsOn(monsterStrikes(dummy(), knight, { red: '2/1~', green: '1/1' }), 'A')).toEqual([1]);
  });

  it('adds the ranks of one ability from several sources [D1-ranks-add]', () => {
    const archer = (gives) => woundsOn(heroStrikes({ equipped: ['bow'], gives }, dummy({ armor: 4 })), 'm');
    expect([archer({}), archer({ pierce: 2 })]).toEqual([[0], [2]]);
  });

  it('is cut by a shield after armor, once until its owner next starts a turn [D1-shield-cancel]', () => {
    const play = monsterStrikes(dummy({ quickShot: 1 }), { equipped: ['crystal-shield', 'leather-armor'] });
    expect(woundsOn(play.answer('shield:crystal-shield'), 'A')).toEqual([4 - 1 - 2]);
    expect(woundsOn(play.attack('A'), 'A')).toEqual([1 + 3]);
    expect(nextRound(play).hero('A').exhausted).toEqual(['crystal-shield']);
    expect(play.answer('begin').hero('A').exhausted).toEqual([]);
  });

  it('gets past a shield when it ignores armor [D1-shield-cancel]', () => {
    const play = table('Ao', { A: tester({ equipped: ['iron-shield'] }) })
      .declare('run')
      .move('o');
    expect([play.decision.topic, play.hero('A').wounds]).toEqual(['turn', 1]);
  });

  it('meets a shield at full strength despite Pierce [RTL-pierce-shields]', () => {
    const play = monsterStrikes(dummy({ pierce: 5 }), { equipped: ['crystal-shield', 'leather-armor'] });
    expect(woundsOn(play.answer('shield:crystal-shield'), 'A')).toEqual([4 - 2]);
  });
});
