import { describe, expect, it } from 'vitest';
import { ATTACKERS, advised, dummy, solo, weakling, woundsDealt } from '../../testing/duels';
import { trapped } from '../../testing/traps';

const friend = { hero: 'tester' };

describe('wizardry skills', () => {
  it("Bardic Lore shares out anyone's chest", () => {
    const play = solo('AC.B', {}, { B: { ...friend, skills: ['bardic-lore'] } })
      .draw({ copper: 'bane ripper' })
      .declare('run');
    play.answer(`chest:${play.at('C')}`).answer('use:bardic-lore');
    expect([play.decision.seat, play.keys]).toEqual(['hero2', ['card:bane', 'card:ripper']]);
    expect(play.answer('card:ripper').state.heroes.map(({ equipped }) => equipped)).toEqual([['ripper'], ['bane']]);
  });

  it('Blessing commands friends within 3', () => {
    const dealt = (drawing) =>
      solo(drawing, {}, { B: { ...friend, skills: ['blessing'] }, m: dummy() })
        .declare('battle')
        .attack('m')
        .monster('m').wounds;
    expect([dealt('B..Am'), dealt('B...Am')]).toEqual([3, 2]);
  });

  const doomed = { skills: ['divine-retribution'], wounds: 11 };

  it('Divine Retribution slays the unnamed within 3, Undying or not [TOI-divine-retribution]', () => {
    const others = { m: ATTACKERS.melee, n: dummy({ undying: 1 }), q: { ...dummy(), name: 'Grix' }, w: dummy() };
    const play = solo('wq..Am.n', doomed, others).roll({ black: 'surge' }).endRound();
    expect(play.state.monsters.map(({ id }) => id)).toEqual(['q', 'w']);
  });

  it('but not when a friend or a fall does the killing [TOI-divine-retribution]', () => {
    const fall = solo('oAm', doomed, { B: friend, m: dummy() }).declare('run').move('o');
    const blow = solo('BAm', doomed, { B: friend, m: dummy() }).declare('battle', 'B').answer('attack-space:unarmed');
    expect([fall, blow].map((play) => [play.hero('A').at, play.state.monsters.length])).toEqual([
      [null, 1],
      [null, 1],
    ]);
  });

  it.each([
    ['earth-pact', 'r', false],
    ['water-pact', '~', false],
    ['fire-pact', 'l', true],
    ['wind-pact', 'o', true],
  ])('%s crosses %s as floor, and may stop there: %s', (id, letter, stops) => {
    const play = solo(`A${letter}1`, { skills: [id] }).declare('advance');
    expect(play.keys.includes(`move:${play.at(letter)}`)).toBe(stops);
    expect([play.move('1').turn.movement, play.hero('A').wounds]).toEqual([2, 0]);
  });

  it('Earth Pact heals 2 after a turn without a step', () => {
    const play = solo('A1', { skills: ['earth-pact'], wounds: 5 }).endRound();
    expect([play.hero('A').wounds, play.declare('run').move('1').move('A').endRound().hero('A').wounds]).toEqual([
      3, 3,
    ]);
  });

  it('Fire Pact and Water Pact work through a Staff alone', () => {
    const after = (id, weapon) =>
      solo('Am.', { skills: [id], equipped: [weapon] }, { m: dummy() })
        .declare('battle')
        .attack('m');
    expect(['mage-staff', 'immolation'].map((weapon) => after('fire-pact', weapon).monster('m').tokens)).toEqual([
      { burn: 1 },
      {},
    ]);
    expect(['mage-staff', 'immolation'].map((weapon) => after('water-pact', weapon).decision.topic)).toEqual([
      'pick-space',
      'turn',
    ]);
  });

  it("Holy Aura wounds a flier beside its hero, and not in the hero's own space [TOI-holy-aura-shared]", () => {
    const arrange = (state) => Object.assign(state.mode, { steering: true });
    const play = solo('m.A.1', { skills: ['holy-aura'] }, { m: dummy({ fly: 1 }) }, { arrange }).endRound();
    expect(play.move('1').monster('m').wounds).toBe(2);
  });

  const necromancer = { skills: ['necromancy'], equipped: ['sword'] };

  it('Necromancy raises one small, normal, unnamed monster [TOI-necromancy-animate]', () => {
    const play = solo('nAm', necromancer, { m: weakling, n: weakling })
      .declare('battle')
      .attack('m')
      .answer('necromancy');
    expect(play.attack('n').state.monsters).toMatchObject([{ id: 'm', owner: 'hero1', wounds: 0 }]);
    for (const unfit of [{ master: true }, { name: 'Grix' }]) {
      const other = solo('Am', necromancer, { m: { ...weakling, ...unfit } })
        .declare('battle')
        .attack('m');
      expect([other.state.monsters, other.decision.topic]).toEqual([[], 'turn']);
    }
  });

  it.each([
    ['enhancement', true],
    ['surge', false],
    ['blank', false],
  ])('the raised monster acts after its hero, and on %s stays: %s [TOI-necromancy-upkeep]', (black, stays) => {
    const play = solo('Amn', necromancer, { B: friend, m: weakling, n: dummy() })
      .declare('battle')
      .attack('m')
      .answer('necromancy');
    play.answer('end').attack('n').roll({ black }).answer('end');
    expect([play.monster('n').wounds, !!play.monster('m')]).toEqual([4, stays]);
  });

  it('Quick Casting repeats a spell once, until it is refreshed', () => {
    const play = solo('Am', { skills: ['quick-casting'], equipped: ['immolation'] }, { m: dummy() }).declare('battle');
    play.attack('m').attack('m').attack('m');
    expect([play.monster('m').wounds, play.hero('A').fatigue, play.decision.topic]).toEqual([12, 2, 'turn']);
  });

  it("Spiritwalker casts from a friend's space within 10, templates too", () => {
    const plans = (drawing, weapon) =>
      solo(drawing, { skills: ['spiritwalker'], equipped: [weapon] }, { B: friend, m: dummy() })
        .declare('battle')
        .options.flatMap(({ action }) => (action.plan ? (action.plan.shape ?? action.plan.distance) : []));
    expect(plans('Ar........Bm', 'cone-of-fire')).toEqual(['breath', 1]);
    expect(plans('Ar........Bm', 'word-of-vaal')).toEqual([0]);
    expect([plans('Ar.........Bm', 'immolation'), plans('Ar.Bm', 'bow')]).toEqual([[], []]);
  });

  it("a Spiritwalker's own body blocks the line from a friend's space", () => {
    const targets = (drawing) =>
      solo(drawing, { skills: ['spiritwalker'], equipped: ['immolation'], terrain: 'pit' }, { B: friend, m: dummy() })
        .declare('battle', 'A')
        .options.flatMap(({ action }) => action.plan?.target ?? []);
    // From down in a pit, the caster sees no further than its rim.
    expect([targets('B.A...m'), targets('A.B...m')]).toEqual([[], ['m']]);
  });

  const mover = { skills: ['telekinesis'] };
  const startingIn = (letter) => ({ arrange: (state, at) => Object.assign(state.heroes[1], { at: at(letter) }) });

  it('Telekinesis lifts a webbed hero out of a pit for 1 fatigue [TOI-telekinesis-pit] [TOI-telekinesis-web]', () => {
    const play = solo('A1o', mover, { B: { ...friend, tokens: { web: 1 } } }, startingIn('o'))
      .declare('battle')
      .answer('use:telekinesis');
    expect([play.hero('B').at, play.hero('B').tokens, play.hero('A').fatigue]).toEqual([play.at('1'), { web: 1 }, 3]);
  });

  it('it may put a monster on a lit glyph', () => {
    const play = solo('Am@', mover, { m: dummy() }).declare('battle').answer('use:telekinesis');
    expect(play.monster('m').at).toBe(play.at('@'));
  });

  it('a figure that it puts on ice does not slip [TOI-ice-telekinesis]', () => {
    const play = solo('ABi', mover, { B: friend }).declare('battle').roll({ black: 'surge' }).answer('use:telekinesis');
    expect([play.hero('B').at, play.unrolled]).toEqual([play.at('i'), ['surge']]);
  });

  it('it is advised for dropping a monster in a pit, and needs sight', () => {
    const play = solo('A.mo', mover, { m: dummy() }).declare('run');
    expect(advised(play)).toEqual(['use:telekinesis']);
    play.answer('use:telekinesis').answer(play.decision.suggested);
    expect([play.monster('m').wounds, advised(play)]).toEqual([1, []]);
    expect(solo('Arm.', mover, { m: dummy() }).declare('run').keys).not.toContain('use:telekinesis');
  });

  it('Vampiric Blood regains 1 fatigue a kill', () => {
    const play = solo('nAm', { skills: ['vampiric-blood'], fatigue: 0 }, { m: weakling, n: dummy() }).declare('battle');
    expect([play.attack('n').hero('A').fatigue, play.attack('m').hero('A').fatigue]).toEqual([0, 1]);
  });

  it('Wild Talent has Sorcery 1, and a second die against a trap', () => {
    expect(woundsDealt({ skills: ['wild-talent'], equipped: ['immolation'] }, { distance: 4 })).toBe(4);
    expect(
      [[], ['wild-talent']].map((skills) => trapped({ skills }, { black: 'blank enhancement' }).hero('A').wounds),
    ).toEqual([3, 0]);
  });

  it.each([
    ['boggs-the-rat', 2, 'prodigy', '[DQ-redraw-sight]'],
    ['spiritwalker', 1, 'prodigy', '[DQ-redraw-useless]'],
    ['spiritwalker', 2, 'spiritwalker', ''],
  ])('drawing %s in a party of %i ends with %s %s', (id, heroes, kept) => {
    const play = solo('@', { coins: 1000 }, heroes > 1 ? { B: friend } : {}).draw({
      'wizardry-skills': `${id} prodigy`,
    });
    expect(play.declare('run').answer('shop').answer('skill:wizardry').hero('A').skills).toEqual([kept]);
  });
});
