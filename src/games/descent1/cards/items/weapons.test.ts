import { describe, expect, it } from 'vitest';
import { content } from '../../content';
import { dummy, solo, weakling, woundsDealt } from '../../testing/duels';

/** Attacks with free surges, and spends them on whichever way `merit` likes best. */
function swing(
  id,
  { surges = 6, armor = 4, merit = (action) => action.wounds.m, drawing = undefined, others = {} } = {},
) {
  const map = drawing ?? (content.items[id].weapon.type === 'melee' ? 'Am' : 'A..m');
  const play = solo(
    map,
    { equipped: [id], gives: { surges }, fatigue: 0 },
    { m: dummy({ armor }), ...others },
    { asks: ['spend'] },
  );
  play.declare('battle');
  play.answer((play.attackOn('m', id) ?? play.options.find(({ action }) => action.plan?.weapon === id)).key);
  while (play.decision.topic !== 'turn') {
    const best = () => play.options.toSorted((a, b) => merit(b.action) - merit(a.action))[0].key;
    play.answer({ spend: best, reroll: () => [] }[play.decision.topic]?.() ?? play.decision.suggested);
  }
  return play;
}

// Worked out from the printed cards: plain faces, 6 free surges, and 4 armor to get through.
const MOST_WOUNDS = `axe 6, dagger 2, sword 3, bow 2, crossbow 3, immolation 3, mage-staff 2, hammer 3, morning-star 2,
  walking-stick 5, sling 2, throwing-knife 2, blinding-light 2, sunburst 2, bone-blade 6, dragontooth-hammer 8,
  knuckle-dagger 5, leviathan 8, mace-of-aver 6, shadowblade 9, shillelagh 8, dwarven-fire-bombs 6, great-bow 4,
  axe-of-returning 5, backbiter 6, falcons-claw 5, magic-bow 4, ripper 3, crystalize 4, pacify 2, cone-of-fire 5,
  staff-of-punishment 6, screaming-eagle-staff 2, staff-of-the-grave 9, grinding-axe 11, serpent-blade 8,
  barbed-dagger 7, bo-stick 11, lifedrinker 8, mace-of-kellos 9, bow-of-bone 10, flying-death 10, black-widows-web 6,
  bow-of-the-hawk 6, scythe-of-reaping 10, skullcracker 6, drain-life 10, ice-storm 2, petrify 6, dragons-breath 6,
  staff-of-fire 9, frost-axe 13, rage-blade 15, bloody-dagger 14, hammer-of-doom 11, longspear 18, stone-cutter 19,
  elven-bow 12, scarab-of-death 15, sorcerous-orb 12, spirit-spear 8, curse-of-rot 13, flame-strike 3, word-of-vaal 8,
  star-of-kellos 9, staff-of-knowledge 10, blade-of-light 13, soulbiter 60`;

describe('weapons', () => {
  it.each(MOST_WOUNDS.split(/,\s+/).map((entry) => entry.split(' ')))('%s deals %s wounds at best', (id, wounds) => {
    expect(swing(id).monster('m').wounds).toBe(Number(wounds));
  });

  it.each([
    ['knuckle-dagger', { bleed: 1 }],
    ['barbed-dagger', { bleed: 1 }],
    ['bloody-dagger', { bleed: 1 }],
    ['axe-of-returning', { daze: 1 }],
    ['falcons-claw', { web: 1 }],
    ['pacify', { stun: 1 }],
    ['blinding-light', { stun: 1 }],
    ['cone-of-fire', { burn: 1 }],
    ['black-widows-web', { web: 2 }],
    ['skullcracker', { daze: 2 }],
    ['petrify', { stun: 2 }],
    ['dragons-breath', { burn: 2 }],
    ['flame-strike', { burn: 2 }],
    ['word-of-vaal', { stun: 1 }],
    ['spirit-spear', { daze: 1 }],
  ])('%s leaves %o when 2 surges go to its effect', (id, tokens) => {
    const merit = ({ bought }) => Object.keys(bought).filter((name) => /stun|burn|web|daze/.test(name)).length;
    expect(swing(id, { surges: 2, armor: 0, merit }).monster('m').tokens).toEqual(tokens);
  });

  it.each(['pacify', 'petrify', 'word-of-vaal', 'spirit-spear'])('%s leaves no token if armor stops it', (id) => {
    expect(swing(id, { surges: 0, armor: 9 }).monster('m').tokens).toEqual({});
  });

  it.each([
    ['bane', 2, 1],
    ['sunburst', 3, 1],
    ['ice-storm', 2, 2],
    ['flame-strike', 0, 2],
  ])('%s with %i surges blasts %i spaces', (id, surges, radius) => {
    const drawing = `A..m${'.'.repeat(radius - 1)}nq`;
    const merit = ({ wounds }) => Object.keys(wounds).length;
    const play = swing(id, { surges, armor: 0, merit, drawing, others: { n: dummy(), q: dummy() } });
    expect([play.monster('n').wounds > 0, play.monster('q').wounds]).toEqual([true, 0]);
  });

  it.each(['cone-of-fire', 'screaming-eagle-staff', 'dragons-breath'])('%s breathes on a whole line', (id) => {
    const play = solo('Am..n', { equipped: [id] }, { m: dummy(), n: dummy() }).declare('battle');
    play.answer(play.options.find(({ action }) => action.plan?.shape === 'breath').key);
    expect(play.monster('n').wounds).toBeGreaterThan(0);
  });

  it.each([
    ['hammer', 3],
    ['mace-of-aver', 3],
    ['mace-of-kellos', 4],
    ['hammer-of-doom', 7],
  ])('%s knocks back up to %i spaces', (id, spaces) => {
    const play = solo('Am.........', { equipped: [id], fatigue: 0 }, { m: dummy() }, { asks: ['spend'] });
    play.declare('battle').attack('m');
    if (play.decision.topic === 'spend')
      play.answer(play.options.find(({ action }) => action.bought.push && !action.bought.damage).key);
    expect(play.answer(play.keys.at(-1)).monster('m').at).toBe(play.at('m') + spaces);
  });

  it.each(['walking-stick', 'shillelagh', 'bo-stick', 'longspear'])(
    '%s reaches 2 spaces, even with more Reach',
    (id) => {
      const play = solo('m.A..n', { equipped: [id], gives: { reach: 1 } }, { m: dummy(), n: dummy() }).declare(
        'battle',
      );
      expect(play.attackOn('n')).toBeUndefined();
      expect(woundsDealt({ equipped: [id] }, { distance: 2 })).toBeGreaterThan(0);
    },
  );

  it.each([
    ['sword', 1],
    ['morning-star', 2],
    ['dagger', 1],
    ['knuckle-dagger', 1],
    ['shadowblade', 2],
    ['serpent-blade', 2],
    ['barbed-dagger', 2],
    ['rage-blade', 2],
  ])('%s in the off hand adds %i to a Bone Blade', (id, more) => {
    expect(woundsDealt({ equipped: ['bone-blade', id] })).toBe(4 + more);
  });

  it.each(['leviathan', 'stone-cutter'])('%s misses on the stealth die', (id) => {
    expect(woundsDealt({ equipped: [id] }, { faces: { stealth: 'X' } })).toBe(0);
  });

  it.each([
    ['ripper', 5],
    ['bow-of-the-hawk', 7],
  ])('%s re-rolls one die, a miss included', (id, wounds) => {
    const play = solo('Am', { equipped: [id] }, { m: dummy() })
      .declare('battle')
      .roll({ blue: 'X' })
      .attack('m');
    expect(play.decision.max).toBe(1);
    expect(play.answer(['die:0']).monster('m').wounds).toBe(wounds);
  });

  it('the Bow pierces 1 armor, and the Bow of Bone never burns [TOI-shop-bow-revised] [TOI-bow-of-bone]', () => {
    expect(woundsDealt({ equipped: ['bow'] }, { target: dummy({ armor: 2 }) })).toBe(3 - 1);
    expect(swing('bow-of-bone', { merit: ({ bought }) => bought.burn ?? 0 }).monster('m').tokens).toEqual({});
  });

  it.each(['backbiter', 'lifedrinker'])('%s heals 1 for a kill, and nothing for a wound', (id) => {
    const play = solo('nAm', { equipped: [id], wounds: 3 }, { m: weakling, n: dummy() }).declare('battle');
    expect(play.attack('n').hero('A').wounds).toBe(3);
    expect(play.attack('m').hero('A').wounds).toBe(2);
  });

  it.each([
    ['staff-of-the-grave', 'staff-of-the-grave', false],
    ['staff-of-the-grave', 'unarmed', true],
    ['star-of-kellos', 'unarmed', false],
  ])('holding the %s and killing with %s, Undying works: %s', (id, weapon, rises) => {
    const play = solo('Am', { equipped: [id] }, { m: { ...weakling, gives: { undying: 1 } } });
    play.declare('battle').roll({ black: 'surge' }).attack('m', weapon);
    expect(play.log.includes('Skeleton rises again.')).toBe(rises);
  });

  it('the Touch of Death kills outright for 3 surges', () => {
    expect(
      woundsDealt({ equipped: ['touch-of-death'], gives: { surges: 3 } }, { target: dummy({ undying: 1 }) }),
    ).toBeUndefined();
  });

  it.each(['shadowblade', 'staff-of-knowledge'])('%s puts threat back in the pool [DQ-threat-reclaim]', (id) => {
    const arrange = (state) => Object.assign(state.mode, { threat: 10 });
    const surges = id === 'shadowblade' ? 3 : 0;
    const play = solo('Am', { equipped: [id], gives: { surges } }, { m: weakling }, { arrange });
    expect(play.declare('battle').attack('m').quest.threat).toBe(11);
  });

  it('the Spirit Spear strikes three joined spaces, two of them out of sight', () => {
    const play = solo('A.mnqw', { equipped: ['spirit-spear'] }, { m: dummy(), n: dummy(), q: dummy(), w: dummy() });
    play
      .declare('battle')
      .attack('m')
      .answer(`cell:${play.at('n')}`)
      .answer(`cell:${play.at('q')}`);
    expect(play.state.monsters.map(({ wounds }) => wounds)).toEqual([6, 6, 6, 0]);
  });

  it('the Word of Vaal strikes every enemy within 3, and no friend', () => {
    const play = solo(
      'qB.nA..mw',
      { equipped: ['word-of-vaal'] },
      { B: { hero: 'tester' }, m: dummy(), n: dummy(), q: dummy(), w: dummy() },
    );
    play.declare('battle').answer(play.options.find(({ action }) => action.plan?.area).key);
    expect([...play.state.monsters, play.hero('B')].map(({ wounds }) => wounds)).toEqual([6, 6, 0, 0, 0]);
  });
});
