import { describe, expect, it } from 'vitest';
import { attackArea, attackDice, attackSpace, costTo, woundsOn } from '../../testing/probes';
import { dummy, heroStrikes, monsterActs, monsterStrikes, steered, tester } from '../../testing/sparring';
import { table } from '../../testing/table';

const battle = (drawing, hero, legend) => table(drawing, { A: tester(hero), ...legend }).declare('battle', 'A');
const crossbow = { equipped: ['crossbow'] };

describe('Aura', () => {
  it('wounds an enemy through armor, by its rank, for each step beside it [TOI-aura-wound]', () => {
    const play = table('A123\n##m#', { A: tester({ gives: { armor: 5 } }), m: dummy({ aura: 2 }) }).declare('run');
    expect(Array.from('12', (space) => play.move(space).hero('A').wounds)).toEqual([2, 4]);
    expect(woundsOn(monsterActs('A.n1m', { A: tester(), n: dummy({ aura: 1 }), m: dummy() }).move('1'), 'm')).toEqual([
      0,
    ]);
  });

  it('does nothing when its owner does the moving [RTL-aura-own-move]', () => {
    expect(woundsOn(monsterActs('A1m', { A: tester(), m: dummy({ aura: 1 }) }).move('1'), 'Am')).toEqual([0, 0]);
  });
});

describe('Black Curse', () => {
  it('takes 1 range and 1 damage from enemies within 3 spaces [TOI-black-curse-penalty]', () => {
    const shot = (drawing) =>
      battle(drawing, crossbow, { m: dummy(), n: dummy({ blackCurse: 1 }) })
        .attack('m')
        .monster('m').wounds;
    expect(['n...A..m', 'n..A..m', 'n..A.m'].map(shot)).toEqual([4, 0, 3]);
    expect(
      woundsOn(monsterActs('Amn', { A: tester(), m: dummy(), n: dummy({ blackCurse: 1 }) }).attack('A'), 'A'),
    ).toEqual([4]);
  });

  it('curses whoever lands the killing blow [TOI-black-curse-token]', () => {
    const tokens = (wounds) => heroStrikes({}, dummy({ blackCurse: 1 }, { wounds })).hero('A').tokens;
    expect([tokens(21), tokens(20)]).toEqual([{ curse: 1 }, {}]);
  });

  it('curses nobody if it rises again [RTL-black-curse-real-death]', () => {
    const tokens = (black) =>
      heroStrikes({}, dummy({ blackCurse: 1, undying: 1 }, { wounds: 21 }), { black }).hero('A').tokens;
    expect([tokens('surge'), tokens('blank')]).toEqual([{}, { curse: 1 }]);
  });
});

describe('Command', () => {
  it('gives friends within 3 spaces 1 range and 1 damage [TOI-command-bonus]', () => {
    const shot = (drawing) =>
      battle(drawing, crossbow, { B: tester({ gives: { command: 1 } }), m: dummy() })
        .attack('m')
        .monster('m').wounds;
    expect(['B..A...m', 'B...A...m', 'B...A..m'].map(shot)).toEqual([5, 0, 4]);
    expect(woundsOn(heroStrikes({}, dummy({ command: 1 })), 'm')).toEqual([2]);
  });

  it('adds up by rank and source, out of sight, and for its owner [RTL-command-stacks]', () => {
    const play = monsterActs('Amrn', { A: tester(), m: dummy({ command: 1 }), n: dummy({ command: 2 }) });
    expect(woundsOn(play.attack('A'), 'A')).toEqual([4 + 1 + 2]);
  });
});

describe('Fear', () => {
  const swing = (black) =>
    heroStrikes({ equipped: ['axe'], training: { melee: 3 } }, dummy({ fear: 2 }), { black }).monster('m').wounds;

  it('makes an attack miss unless it pays a surge a rank [TOI-fear-surges]', () => {
    expect([swing('surge blank blank'), swing('surge surge blank')]).toEqual([0, 4]);
  });

  it('must be paid when an area merely touches it [TOI-fear-surges]', () => {
    const blast = (white) =>
      woundsOn(
        battle('A.mn', { equipped: ['immolation'], gives: { blast: 1 } }, { m: dummy(), n: dummy({ fear: 1 }) })
          .roll({ white })
          .attack('m'),
        'mn',
      );
    expect([blast('2/2'), blast('1/3~')]).toEqual([
      [0, 0],
      [5, 5],
    ]);
  });

  it('leaves only the surges beyond its price to spend [RTL-fear-surges-consumed]', () => {
    expect(swing('surge surge surge')).toBe(4 + 1);
  });
});

describe('Fly', () => {
  const flier = (drawing, fly = 1) => monsterActs(drawing, { A: tester(), m: dummy({ fly }) });

  it('passes enemies and obstacles at 1 a space [TOI-fly-through]', () => {
    expect([costTo(flier('mAr~1'), '1'), costTo(flier('mAr~1', 0), '1')]).toEqual([4, undefined]);
    expect(costTo(flier('mtT1A'), '1')).toBe(3);
  });

  it('stops unharmed over lava or a pit [TOI-fly-landing]', () => {
    const play = flier('mlo.A').move('l').move('o').answer('end');
    expect([play.monster('m').wounds, play.monster('m').tokens]).toEqual([0, {}]);
  });

  it('cannot stop on an enemy, rubble or water [RTL-fly-no-stop]', () => {
    const play = flier('mAr~1');
    expect(Array.from('Ar~1', (space) => costTo(play, space))).toEqual([undefined, undefined, undefined, 4]);
  });
});

describe('Ghost and Shadowcloak', () => {
  const ghost = { m: dummy({ ghost: 1 }) };

  it('a Ghost is safe from melee beside it, but not from a shot [TOI-ghost-melee]', () => {
    const play = battle('.Am', { ...crossbow, gives: { reach: 1 } }, ghost);
    expect(play.attackOn('m', 'unarmed')).toBeUndefined();
    expect(woundsOn(attackSpace(play, 'unarmed', 'm'), 'm')).toEqual([0]);
    expect(woundsOn(play.attack('m', 'crossbow'), 'm')).toEqual([4]);
  });

  it('a Ghost is open to Reach from two spaces [TOI-ghost-reach]', () => {
    expect(woundsOn(battle('A.m', { gives: { reach: 1 } }, ghost).attack('m'), 'm')).toEqual([2]);
  });

  it('Shadowcloak ignores wounds and effects from beyond 1 space [TOI-shadowcloak-effect]', () => {
    const blasted = (drawing) => {
      const mage = { equipped: ['immolation'], gives: { blast: 1, burn: 1 } };
      const { wounds, tokens } = battle(drawing, mage, { m: dummy({ shadowcloak: 1 }), n: dummy() })
        .attack('n')
        .monster('m');
      return [wounds, tokens];
    };
    expect([blasted('A.n\n..m'), blasted('A.n\n.m.')]).toEqual([
      [0, {}],
      [4, { burn: 1 }],
    ]);
  });
});

describe('Stealth', () => {
  it('adds its die, and an X on any die misses [TOI-stealth-die]', () => {
    const wounds = (faces) => heroStrikes({}, dummy({ stealth: 1 }), faces).monster('m').wounds;
    expect([{ stealth: 'blank' }, { stealth: 'X' }, { red: 'X' }].map(wounds)).toEqual([2, 0, 0]);
    expect(attackDice(heroStrikes({}, dummy()))).toEqual(['red']);
  });

  it('rolls one die for an area, which saves only those who have it [TOI-stealth-area]', () => {
    const legend = { m: dummy(), n: dummy({ stealth: 1 }), j: dummy({ stealth: 1 }) };
    const play = battle('nAm\n.j.', { gives: { sweep: 1 } }, legend)
      .roll({ stealth: 'X' })
      .attack('m');
    expect([attackDice(play), woundsOn(play, 'mnj')]).toEqual([
      ['red', 'stealth'],
      [2, 0, 0],
    ]);
  });

  it('rolls one die however many sources it has [TOI-stealth-no-stack]', () => {
    const play = monsterStrikes(dummy(), { gives: { stealth: 1 }, potion: 'invisibility-potion' });
    expect(attackDice(play)).toEqual(['red', 'green', 'stealth']);
  });
});

describe('Grapple', () => {
  it('holds an enemy beside it until it dies, but lets it attack [TOI-grapple-hold]', () => {
    const play = table('1Am', {
      A: tester({ equipped: ['healing-potion'] }),
      m: dummy({ grapple: 1 }, { wounds: 20 }),
    }).declare('advance');
    expect([costTo(play, '1'), play.barred('drink:healing-potion')]).toEqual([undefined, 'Grappled by Beastman.']);
    expect(costTo(play.attack('m'), '1')).toBe(1);
  });

  it('catches an enemy that tries to pass [TOI-grapple-hold]', () => {
    const play = table('A12.3\n##m##', { A: tester(), m: dummy({ grapple: 1 }) }).declare('run');
    expect(Array.from('123', (space) => costTo(play, space))).toEqual([1, undefined, undefined]);
  });
});

describe('immunities', () => {
  it('Ironskin ignores Bleed, Burn, Pierce, Poison, Sorcery and Aura [TOI-ironskin-immunities]', () => {
    const hero = {
      equipped: ['sword'],
      gives: { bleed: 1, burn: 1, pierce: 2, poison: 1, sorcery: 2, web: 1, aura: 1 },
    };
    const struck = (ironskin) => {
      const { wounds, tokens } = heroStrikes(hero, dummy({ ironskin, armor: 2 })).monster('m');
      return [wounds, tokens];
    };
    expect(struck(1)).toEqual([2, { web: 1 }]);
    expect(struck(0)).toEqual([6, { web: 1, bleed: 1, burn: 1, poison: 6 }]);
    expect(woundsOn(monsterActs('A1m', { A: tester(hero), m: dummy({ ironskin: 1 }) }).move('1'), 'm')).toEqual([0]);
  });

  it('Ironskin takes nothing from Blast, Bolt or Breath, but feels a Sweep [TOI-ironskin-area]', () => {
    const legend = { m: dummy({ ironskin: 1 }), n: dummy() };
    const mage = (ability) => battle('A1mn', { equipped: ['immolation'], gives: { [ability]: 1, web: 1 } }, legend);
    for (const play of [mage('blast').attack('m'), attackArea(mage('bolt'), '1'), attackArea(mage('breath'), '1')])
      expect([woundsOn(play, 'mn'), play.monster('m').tokens]).toEqual([[0, 4], {}]);
    expect(woundsOn(battle('nAm', { gives: { sweep: 1 } }, legend).attack('n'), 'mn')).toEqual([2, 2]);
  });

  it('Unstoppable ignores Daze, Grapple, Knockback, Stun and Web [TOI-unstoppable-immunities]', () => {
    const hero = tester({ gives: { daze: 1, grapple: 1, knockback: 1, stun: 1, web: 1, burn: 1 } });
    const play = steered('Am1', { A: hero, m: dummy({ unstoppable: 1 }) })
      .declare('advance')
      .attack('m');
    expect([play.decision.topic, play.monster('m').tokens]).toEqual(['turn', { burn: 1 }]);
    expect(costTo(play.answer('end'), '1')).toBe(1);
  });
});

describe('recovery', () => {
  it('Regeneration heals its rank as the activation starts [RTL-regeneration-heal]', () => {
    const play = steered('Am', { A: tester(), m: dummy({ regeneration: 2 }, { wounds: 5 }) }).declare('run');
    expect([play.monster('m').wounds, play.answer('end').monster('m').wounds]).toEqual([5, 3]);
  });

  it('Undying returns at full health on a surge alone [TOI-undying-roll]', () => {
    const after = (black) => heroStrikes({}, dummy({ undying: 1 }, { wounds: 20 }), { black }).monster('m')?.wounds;
    expect(['surge', 'blank', 'enhancement'].map(after)).toEqual([0, undefined, undefined]);
  });

  it('Undying takes the leftover damage, and may fall to it again [D1-undying-carryover]', () => {
    const after = (damage, black) =>
      heroStrikes({ gives: { damage } }, dummy({ undying: 1 }, { wounds: 20 }), { black }).monster('m')?.wounds;
    expect([after(3, 'surge'), after(23, 'surge blank'), after(23, 'surge surge')]).toEqual([3, undefined, 1]);
  });
});
