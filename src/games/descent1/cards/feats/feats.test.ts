import { describe, expect, it } from 'vitest';
import { ATTACKERS, advised, attacked, dummy, solo } from '../../testing/duels';
import { trapped } from '../../testing/traps';

const friend = { hero: 'tester' };
const holding = (id, more = {}) => ({ hand: [id], ...more });

describe('feats played on an attack', () => {
  it.each([
    ['follow-through', 'sword', 1, 2, 'bow'],
    ['chink-in-the-armor', 'crossbow', 1, 4, 'immolation'],
    ['magi-madness', 'immolation', 1, 3, 'bow'],
    ['focus', 'axe', 1, 2, undefined],
  ])('%s with a %s at range %i gets %i wounds past 4 armor', (id, weapon, distance, wounds, unfit) => {
    const attack = (item) =>
      solo(`A${'.'.repeat(distance - 1)}m`, holding(id, { equipped: [item] }), { m: dummy({ armor: 4 }) })
        .declare('battle')
        .attack('m');
    expect(attack(weapon).answer(`use:${id}`).monster('m').wounds).toBe(wounds);
    if (unfit) expect(attack(unfit).decision.topic).toBe('turn');
  });

  it('Shooting for Distance adds 8 range', () => {
    const play = solo('A..........m', holding('shooting-for-distance', { equipped: ['crossbow'] }), { m: dummy() })
      .declare('battle')
      .attack('m');
    expect(play.answer(play.decision.suggested).monster('m').wounds).toBe(4);
  });

  it('Follow Through is advised when it makes the kill', () => {
    const advice = (maxWounds) =>
      advised(
        solo('Am', holding('follow-through'), { m: dummy({ maxWounds }) })
          .declare('battle')
          .attack('m'),
      );
    expect([0, 2, 3].map(advice)).toEqual([[], ['use:follow-through'], []]);
  });

  it('Killing Blow turns every die but the red, and cannot save a miss', () => {
    const start = () =>
      solo('Am', holding('killing-blow', { equipped: ['leviathan'], training: { melee: 1 } }), { m: dummy() }).declare(
        'battle',
      );
    const play = start().roll({ stealth: 'X' }).attack('m').answer('use:killing-blow');
    while (play.decision.topic === 'face') play.answer(play.decision.suggested);
    expect(play.monster('m').wounds).toBe(2 + 3 + 3 + 1);
    expect(start().roll({ red: 'X' }).attack('m').decision.topic).toBe('turn');
  });

  it("Lunge spends one of the turn's attacks at 2 spaces", () => {
    const play = solo('A.m', holding('lunge'), { m: dummy() }).declare('battle').attack('m');
    expect([play.monster('m').wounds, play.turn.attacks, play.attackOn('m'), play.hero('A').feats]).toEqual([
      2,
      1,
      undefined,
      0,
    ]);
  });

  it('Sweeping Blow strikes all round', () => {
    const play = solo('nAm', holding('sweeping-blow'), { m: dummy(), n: dummy() }).declare('battle').attack('m');
    expect(play.answer('use:sweeping-blow').state.monsters.map(({ wounds }) => wounds)).toEqual([2, 2]);
  });

  it('Flaming Fury sets a monster alight', () => {
    const play = solo('Am', holding('flaming-fury', { equipped: ['immolation'] }), { m: dummy() })
      .declare('battle')
      .attack('m');
    expect(play.answer('use:flaming-fury').monster('m').tokens).toEqual({ burn: 3 });
  });
});

describe('feats played in defence', () => {
  it.each([
    ['blocked', ['melee', 'ranged']],
    ['evade', ['ranged', 'magic']],
  ])('%s turns aside %j hits, unless a surge is rolled', (id, types) => {
    const offered = Object.keys(ATTACKERS).filter(
      (type) => attacked(holding(id), ATTACKERS[type]).decision.topic === 'react',
    );
    expect(offered).toEqual(types);
    const wounds = (black) => attacked(holding(id), ATTACKERS.ranged, { black }).answer(`use:${id}`).hero('A').wounds;
    expect(['blank', 'enhancement', 'surge'].map(wounds)).toEqual([0, 0, 4]);
  });

  const pair = { m: ATTACKERS.melee, n: ATTACKERS.melee };

  it.each([
    ['fend', {}, 1 + 5],
    ['transparent', { stealth: 'X X' }, 5],
    ['skulk', {}, 0],
    ['skulk', { black: 'surge' }, 10],
    ['protect-thyself', {}, 3 + 3],
  ])('%s with %j leaves %i wounds of two blows of 5', (id, faces, wounds) => {
    expect(solo('mAn', holding(id), pair).roll(faces).endRound().answer(`use:${id}`).hero('A').wounds).toBe(wounds);
  });

  it("Protect Thyself covers heroes within 3 until its player's turn, and not the stomach [TOI-stomach-isolated]", () => {
    const others = {
      B: holding('protect-thyself', friend),
      D: friend,
      E: { ...friend, swallowedBy: 'm' },
      m: { monster: 'beastman', gives: { swallow: 1 } },
    };
    const play = solo('D...B..Am', {}, others).endRound().answer('use:protect-thyself');
    const armor = () => play.state.heroes.map((hero) => play.scene.rank(hero, 'armor'));
    expect(armor()).toEqual([2, 2, 0, 0]);
    play.answer('end', 'A');
    expect(armor()).toEqual([2, 2, 0, 0]);
    play.answer('begin', 'B');
    expect(armor()).toEqual([0, 0, 0, 0]);
  });

  it('Riposte answers a melee attack, hit or miss', () => {
    const play = attacked(holding('riposte', { equipped: ['sword'] }), ATTACKERS.melee, { red: 'X' }).attack('m');
    expect(play.monster('m').wounds).toBe(2);
    expect(attacked(holding('riposte'), ATTACKERS.ranged).decision.topic).toBe('next');
  });

  it('Backstab kills the attacker before it rolls, unless a surge is rolled', () => {
    const start = (black) =>
      attacked(holding('backstab', { equipped: ['sword'] }), { monster: 'beastman' }, { black }).answer('use:backstab');
    const play = start('blank').attack('m', 'sword');
    expect([play.monster('m'), play.hero('A').wounds, start('surge').hero('A').wounds]).toEqual([undefined, 0, 5]);
  });

  it('Backstab leaves in place the armor raised against the blow that it interrupts', () => {
    const play = attacked(holding('backstab', { potion: 'invulnerability-potion' }));
    play.answer('use:invulnerability-potion').answer('use:backstab').attack('m');
    expect(play.hero('A')).toMatchObject({ wounds: 0, boons: [] });
  });

  it('Disarm cancels a trap unless it rolls a blank', () => {
    const wounds = (black) => trapped(holding('disarm'), { black }).answer('use:disarm').hero('A').wounds;
    expect(['surge', 'blank'].map(wounds)).toEqual([0, 3]);
    const topic = (drawing) => trapped({}, { drawing, others: { B: holding('disarm', friend) } }).decision.topic;
    expect(['A..B', 'A...B'].map(topic)).toEqual(['react', 'next']);
  });

  it.each([
    ['tester', 4],
    ['shiver', 8],
  ])('Sparks of Pain gives %s Aura %i [TOI-sparks-of-pain] [TOI-aura-stacks]', (hero, wounds) => {
    const play = solo('A..m', holding('sparks-of-pain', { hero }), { m: ATTACKERS.melee }).endRound();
    expect(play.answer('use:sparks-of-pain').monster('m').wounds).toBe(wounds);
  });
});

describe('feats played as a turn starts', () => {
  const played = (id, drawing, more = {}, others = {}) =>
    solo(drawing, holding(id, more), others).answer('begin').answer(`use:${id}`);

  it('Hurry adds one melee attack, even to a Run', () => {
    const play = played('hurry', 'Am', { equipped: ['crossbow'] }, { m: dummy() }).declare('run');
    expect(play.attackOn('m', 'crossbow')).toBeUndefined();
    expect([play.attack('m').monster('m').wounds, play.attackOn('m')]).toEqual([2, undefined]);
  });

  it.each(['second-wind-fighting', 'second-wind-subterfuge'])('%s refills fatigue, but not after declaring', (id) => {
    expect(played(id, 'A', { fatigue: 0 }).hero('A').fatigue).toBe(4);
    expect(solo('A', holding(id)).declare('run').keys).not.toContain(`use:${id}`);
  });

  it('Hustle moves 3, even in Battle', () => {
    expect(played('hustle', 'A').declare('battle').turn.movement).toBe(3);
  });

  it('Slip Away gets out of a Grapple and through the grappler', () => {
    const play = played('slip-away', 'Am.1', {}, { m: dummy({ grapple: 1 }) })
      .declare('advance')
      .move('1');
    expect(play.hero('A').at).toBe(play.at('1'));
  });

  it('Carried by Air flies 2 further, for one turn', () => {
    const play = played('carried-by-air', 'A~~~~~1').declare('advance').move('1');
    expect(play.hero('A')).toMatchObject({ at: play.at('1'), fatigue: 4 });
    expect(play.endRound().declare('run').keys).not.toContain(`move:${play.at('A')}`);
  });

  it.each([
    ['a pit', 'o', 1],
    ['lava', 'l', 2],
    ['floor', '1', 0],
  ])('Carried by Air sets its hero down on %s as the turn ends', (_, letter, wounds) => {
    const play = played('carried-by-air', `A~${letter}.B`, {}, { B: friend });
    play.declare('advance').move(letter);
    expect(play.hero('A').wounds).toBe(0);
    expect(play.answer('end').hero('A').wounds).toBe(wounds);
  });

  it.each([
    [10, 14, true],
    [18, 20, false],
  ])(
    'We Are Not Afraid fills a pool of %i to %i, and is advised: %s [DQ-threat-reclaim]',
    (threat, after, isAdvised) => {
      const arrange = (state) => Object.assign(state.mode, { threat });
      const play = solo('A', holding('we-are-not-afraid'), {}, { arrange }).answer('begin');
      expect(advised(play).length > 0).toBe(isAdvised);
      expect(play.answer('use:we-are-not-afraid').quest.threat).toBe(after);
    },
  );
});
