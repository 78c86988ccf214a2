import { describe, expect, it } from 'vitest';
import { isUpgrade } from '../rules/worth';
import { ATTACKERS, dummy, solo, woundsDealt } from '../testing/duels';

const FURR = { skills: ['furr-the-spirit-wolf'] };
const BOGGS = { skills: ['boggs-the-rat'] };
const SOUL = { skills: ['shadow-soul'] };
const friend = { hero: 'tester' };
const familiar = (play) => play.state.familiars[0];
const startingAt = (letter) => ({ arrange: (state, at) => Object.assign(state.familiars[0], { at: at(letter) }) });
const canReach = (play, letter) => play.keys.includes(`move:${play.at(letter)}`);

describe('familiars', () => {
  it.each([
    [BOGGS, 4],
    [FURR, 4],
    [{ equipped: ['bottle-imp'] }, 4],
    [{ skills: ['mata-and-kata'] }, 6],
    [SOUL, 5],
    [{ skills: ['sharr-the-brightwing'] }, 5],
    [{ hero: 'vyrah-the-falconer' }, 5],
  ])('%j moves %i after its owner', (owner, speed) => {
    const play = solo('A..........', owner).answer('end');
    const furthest = Math.max(...play.options.flatMap(({ action }) => action.to ?? []));
    expect(furthest - play.turn.trail[0]).toBe(speed);
  });

  it('start on their owner, share spaces with enemies and block no sight [RTL-familiar-movement]', () => {
    const play = solo('A.m', BOGGS, { B: friend, m: dummy() }).answer('end');
    expect(familiar(play).at).toBe(play.at('A'));
    expect(familiar(play.move('m')).at).toBe(play.at('m'));
    expect(
      solo('A1m', { ...BOGGS, equipped: ['bow'] }, { m: dummy() }, startingAt('1'))
        .declare('battle')
        .attackOn('m'),
    ).toBeDefined();
  });

  it('cannot be harmed, carry or act [RTL-familiar-limits]', () => {
    const potion = { marker: { kind: 'item', item: 'healing-potion' } };
    const play = solo('Alkm', BOGGS, { k: potion, m: dummy({ aura: 1 }) })
      .answer('end')
      .move('k');
    expect([familiar(play).wounds, familiar(play).tokens]).toEqual([0, {}]);
    expect(play.keys.filter((key) => !key.startsWith('move:'))).toEqual(['end']);
  });

  it('climb through a pit, since they cannot jump it [TOI-familiar-no-jump]', () => {
    const play = solo('Ao12', BOGGS).answer('end');
    const { price } = play.options.find(({ key }) => key === `move:${play.at('1')}`).action;
    expect(price).toMatchObject({ movement: 3, path: [play.at('o'), play.at('1')] });
  });

  it('never slip on ice [TOI-ice-familiar]', () => {
    const play = solo('Aii1', BOGGS).answer('end').roll({ black: 'surge' }).move('1');
    expect([familiar(play).at, play.unrolled]).toEqual([play.at('1'), ['surge']]);
  });

  it('stay behind when their owner takes a glyph [TOI-familiar-no-glyph]', () => {
    const play = solo('A@', BOGGS).declare('run').answer('to-town').answer('end');
    expect([play.turn.figure, familiar(play).at]).toEqual(['hero1-boggs', play.at('A')]);
    expect(play.keys).not.toContain('to-town');
  });

  it('the Bottle Imp has Aura while its bottle is equipped [RTL-bottle-imp]', () => {
    const play = solo('A..m', { equipped: ['bottle-imp'] }, { m: ATTACKERS.melee }, startingAt('A'));
    expect(play.answer('end').answer('end').monster('m').wounds).toBe(1);
    expect(play.answer('begin').answer('stow:bottle-imp').state.familiars).toEqual([]);
  });

  it('the Bottle Imp is worth its curse to a bot with a free slot', () => {
    const { scene, state } = solo('A..m', {}, { m: ATTACKERS.melee });
    expect(isUpgrade(scene, state.heroes[0], 'bottle-imp')).toBe(true);
  });

  it('Furr bites once in mid-move, through armor, for no bounty [RTL-furr-wolf]', () => {
    const play = solo('A1.2m', FURR, { m: dummy({ armor: 5 }) })
      .answer('end')
      .move('2')
      .attack('m');
    expect([play.monster('m').wounds, play.attackOn('m'), play.turn.movement]).toEqual([2, undefined, 1]);
    const master = { monster: 'beastman', master: true, wounds: 2 };
    const kill = solo('Am', FURR, { m: master }).answer('end').attack('m');
    expect([kill.monster('m'), kill.hero('A').coins]).toEqual([undefined, 300]);
  });

  it.each([
    ['A....1m', true],
    ['A.....1m', false],
    ['Ar1m', false],
  ])('Furr at the 1 of %s may bite: %s [RTL-furr-wolf]', (drawing, bites) => {
    expect(!!solo(drawing, FURR, { m: dummy() }, startingAt('1')).answer('end').attackOn('m')).toBe(bites);
  });

  it('Mata and Kata fetch one item and pass it on for 1 movement [RTL-mata-kata]', () => {
    const potion = { marker: { kind: 'item', item: 'healing-potion' } };
    const play = solo('Ak....1B', { skills: ['mata-and-kata'] }, { k: potion, B: friend }).answer('end');
    play.move('k').answer('take:healing-potion').answer('give:healing-potion:hero1-kata');
    expect(play.turn.movement).toBe(4);
    play.answer('end').move('1');
    expect(play.barred('give:healing-potion:hero2')).toContain('1 movement');
    expect(play.state.familiars.map(({ carrying }) => carrying)).toEqual([undefined, 'healing-potion']);
  });

  it("left to themselves, they bring what is lying about, and take a hero's item one at a time [RTL-mata-kata]", () => {
    const potion = { marker: { kind: 'item', item: 'healing-potion' } };
    const play = solo('A.k', { skills: ['mata-and-kata'] }, { k: potion });
    while (play.state.round < 3) play.answer(play.decision.topic === 'next' ? 'end' : play.decision.suggested);
    expect(play.hero('A').equipped).toEqual(['healing-potion']);

    const other = solo('AB', { skills: ['mata-and-kata'] }, { B: { ...friend, pack: ['axe', 'bow'] } }).declare(
      'run',
      'B',
    );
    other.answer('give:axe:hero1-mata');
    expect([other.hero('B').pack, other.turn.movement]).toEqual([['bow'], 7]);
    expect(other.keys.filter((key) => key.startsWith('give:bow:hero1-'))).toEqual(['give:bow:hero1-kata']);
  });

  it('Pico adds a power die, takes no slot, and changes hands for 2 movement [RTL-pico-carried]', () => {
    expect(woundsDealt({ equipped: ['pico'] }, { faces: { black: 'enhancement enhancement' } })).toBe(2 + 1);
    const full = { ...friend, equipped: ['axe', 'elven-boots', 'deflect'], pack: ['bow', 'bow', 'sword'] };
    const play = solo('AB', { hero: 'ronan-of-the-wild' }, { B: full }).declare('advance');
    expect(play.barred('drop:pico')).toBe('Pico must be carried.');
    play.answer('give:pico:hero2');
    expect([play.turn.movement, play.hero('B').equipped.at(-1), play.log.at(-1)]).toEqual([
      3,
      'pico',
      'Ronan of the Wild gives Pico to Tester.',
    ]);
  });

  it('the Shadow Soul flies, and never shares a space [RTL-shadow-soul-move]', () => {
    const play = solo('A1.~2m', SOUL, { m: dummy() }, startingAt('1')).declare('run');
    expect(canReach(play, '1')).toBe(false);
    play.answer('end');
    expect(['A', '2', 'm'].map((letter) => canReach(play, letter))).toEqual([false, true, false]);
    expect(familiar(solo('A1', SOUL).answer('begin')).at).toBe(play.at('1'));
  });

  it('its owner may swap places with it or call it, once, and then acts [RTL-shadow-soul-swap]', () => {
    const start = () => solo('A2~~1.', SOUL, {}, startingAt('1')).answer('begin');
    const play = start().answer('use:shadow-soul:swap');
    expect([play.hero('A').at, familiar(play).at]).toEqual([play.at('1'), play.at('A')]);
    expect(play.barred('use:shadow-soul:call')).toBe('Only once a turn.');
    expect(play.declare('run').turn.movement).toBe(8);
    expect(familiar(start().answer('use:shadow-soul:call')).at).toBe(play.at('2'));
  });

  it('left to itself, the Soul gets off a chest', () => {
    const play = solo('.AC', SOUL, { B: friend }, startingAt('C')).answer('end');
    expect(familiar(play.answer(play.decision.suggested)).at).toBe(play.at('A') - 1);
  });

  it('Sharr flies to the hurt and heals 2 [RTL-sharr-heal]', () => {
    const play = solo('A~~B', { skills: ['sharr-the-brightwing'], wounds: 1 }, { B: { ...friend, wounds: 5 } }).answer(
      'end',
    );
    play.answer(play.decision.suggested).answer('end');
    expect(play.state.heroes.map(({ wounds }) => wounds)).toEqual([1, 3]);
  });

  it('Skye flies, and may stop on a monster [TOI-skye-movement]', () => {
    const play = solo('Arm', { hero: 'vyrah-the-falconer' }, { m: dummy() }).answer('end').move('m');
    expect(familiar(play).at).toBe(play.at('m'));
  });

  it('Skye strips 1 armor from enemies beside it, and their Dodge and Aim [RTL-skye-harry]', () => {
    const vyrah = { hero: 'vyrah-the-falconer', equipped: ['crossbow'] };
    expect([3, 0].map((armor) => woundsDealt(vyrah, { target: dummy({ armor }) }))).toEqual([2, 4]);
    expect(woundsDealt(vyrah, { distance: 2, target: dummy({ armor: 3 }) })).toBe(1);
    expect(woundsDealt(vyrah, { target: dummy({ dodge: 1 }), faces: { blue: '2/2 X' } })).toBe(4);
    const play = solo('Am', vyrah, { m: { monster: 'beastman', gives: { aimed: 1 } } }).roll({ red: 'X' });
    expect(play.answer('end').answer('end').hero('A').wounds).toBe(0);
  });
});
