import { describe, expect, it } from 'vitest';
import { woundsOn } from '../testing/probes';
import { dummy, steered, tester } from '../testing/sparring';
import { table } from '../testing/table';

const starting = (hero) => table('A.', { A: tester(hero) }).answer('begin');
const three = (id) => [id, id, id];

describe('carrying', () => {
  it.each([
    ['two hands', ['sword'], 'iron-shield', 'dagger'],
    ['one armor', [], 'leather-armor', 'tunic'],
    ['three potions', ['healing-potion', 'healing-potion'], 'healing-potion', 'power-potion'],
    ['two others', ['curse-doll'], 'curse-doll', 'ring-of-protection'],
  ])('equips %s and no more [RTL-equip-limits]', (_, equipped, last, extra) => {
    const play = starting({ equipped, pack: [last, extra] }).answer(`equip:${last}`);
    expect(play.hero('A').equipped).toEqual([...equipped, last]);
    play.answer(`equip:${extra}`);
    if (play.decision.topic === 'stow') play.answer(`card:${last}`);
    expect(play.hero('A')).toMatchObject({ equipped: [...equipped, extra], pack: [last] });
  });

  it('packs three items and no more [RTL-pack-limit]', () => {
    const play = starting({ equipped: ['sword', 'dagger'], pack: ['axe', 'bow'] }).answer('stow:sword');
    expect(play.hero('A').pack).toHaveLength(3);
    expect(play.barred('stow:dagger')).toBe('The pack is full.');
  });

  it('gets no use from what is packed [D1-pack-inert]', () => {
    const hero = tester({ pack: ['sword', 'healing-potion', 'leather-armor'] });
    const play = steered('Am', { A: hero, m: dummy() }).declare('advance');
    expect([play.attackOn('m', 'sword'), play.keys.includes('drink:healing-potion')]).toEqual([undefined, false]);
    expect(woundsOn(play.answer('end').attack('A'), 'A')).toEqual([4]);
  });

  it('drops what is over the limits, but takes any number of coins [D1-pack-inert]', () => {
    const play = table('A$', { A: tester({ equipped: ['sword', 'dagger'], pack: ['axe', 'bow', 'sling'] }) });
    play.answer('begin').answer('equip:axe');
    expect(play.decision.topic).toBe('drop');
    play.answer('card:bow').declare('run').move('$');
    expect(play.hero('A')).toMatchObject({ equipped: ['axe'], pack: ['sling', 'sword', 'dagger'], coins: 400 });
  });

  it('caps printed speed in heavy armor, and then adds bonuses [D1-heavy-armor]', () => {
    const speed = (hero) => table('A', { A: hero }).declare('advance').turn.movement;
    const [quick, slow] = [{ hero: 'ispher' }, { hero: 'mordrog' }];
    const mail = { equipped: ['chain-mail'] };
    expect([speed(quick), speed({ ...quick, ...mail }), speed({ ...slow, ...mail })]).toEqual([5, 4, 3]);
    expect(speed({ ...quick, ...mail, gives: { speed: 2 } })).toBe(6);
  });

  it('never has a Rune and armor that bars it on at once [D1-heavy-armor]', () => {
    const withRune = (armor) =>
      starting({ equipped: [armor], pack: ['immolation'] })
        .answer('equip:immolation')
        .hero('A').equipped;
    expect([withRune('chain-mail'), withRune('leather-armor')]).toEqual([
      ['immolation'],
      ['leather-armor', 'immolation'],
    ]);
  });
});

describe('changing equipment', () => {
  it('is free at the start of the turn [TOI-equip-turn-start]', () => {
    const play = starting({ equipped: ['sword', 'dagger'], pack: ['crossbow'] });
    play.answer('stow:sword').answer('equip:crossbow').answer('drop:dagger').declare('advance');
    expect(play.hero('A')).toMatchObject({ equipped: ['crossbow'], pack: ['sword'], fatigue: 4 });
    expect(play.turn.movement).toBe(4);
  });

  it('costs 2 each time later in the turn, for any number of changes [RTL-reequip-cost]', () => {
    const play = table('A1', { A: tester({ equipped: ['sword'], pack: ['crossbow'] }) }).declare('run');
    expect(play.answer('stow:sword').answer('equip:crossbow').turn.movement).toBe(6);
    expect(play.move('1').answer('equip:sword').turn.movement).toBe(3);
  });

  it('drops an item for nothing, and it leaves play unless it is a relic [RTL-drop-item]', () => {
    const play = table('A', { A: tester({ equipped: ['sword'], pack: ['soulbiter'] }) }).declare('advance');
    const stock = play.state.shop.sword;
    play.answer('drop:sword').answer('drop:soulbiter');
    expect(play.hero('A')).toMatchObject({ equipped: [], pack: [] });
    expect([play.turn.movement, play.state.shop.sword]).toEqual([4, stock]);
    expect(play.state.markers).toEqual([{ kind: 'item', item: 'soulbiter', cell: play.at('A') }]);
  });

  it('hands any item, but no coins, to a hero alongside for 1 each [TOI-give-item]', () => {
    const legend = { A: tester({ equipped: ['leather-armor'], pack: ['sword'] }), B: tester(), D: tester() };
    const play = table('ABD', legend).declare('advance', 'A');
    expect(play.keys.filter((key) => key.startsWith('give'))).toEqual(['give:leather-armor:hero2', 'give:sword:hero2']);
    play.answer('give:leather-armor:hero2').answer('give:sword:hero2');
    expect([play.turn.movement, play.hero('B').equipped, play.hero('A').pack]).toEqual([
      2,
      ['leather-armor', 'sword'],
      [],
    ]);
  });

  it('equips a gift or a treasure at once and for nothing, packing what is in its way [TOI-equip-on-receipt]', () => {
    const gift = table('AB', { A: tester({ pack: ['axe'] }), B: tester({ equipped: ['bow'] }) }).declare(
      'advance',
      'A',
    );
    expect(gift.answer('give:axe:hero2').answer('equip', 'B').hero('B')).toMatchObject({
      equipped: ['axe'],
      pack: ['bow'],
    });

    const chest = table('AC', { A: tester({ equipped: ['bow'], pack: three('healing-potion') }) }).declare('advance');
    chest
      .draw({ copper: 'crystal-shield' })
      .answer(`chest:${chest.at('C')}`)
      .answer('equip')
      .answer('card:bow');
    expect([chest.hero('A').equipped, chest.turn.movement]).toEqual([['crystal-shield'], 1]);
  });
});

describe('an item that changes hands', () => {
  const SHIELD = 'iron-shield';
  const spent = (equipped, others = {}) =>
    table('AB', { A: tester({ equipped, ...others }), B: tester() })
      .declare('advance', 'A')
      .arrange((state) => void state.heroes[0].exhausted.push(SHIELD));
  const exhausted = (play) => play.state.heroes.map((hero) => hero.exhausted);

  it("stays exhausted until its new owner's turn", () => {
    const play = spent([SHIELD]).answer(`give:${SHIELD}:hero2`);
    expect(exhausted(play)).toEqual([[], [SHIELD]]);
    expect(exhausted(play.answer('end').declare('run', 'B'))).toEqual([[], []]);
  });

  it('is the ready one of two', () => {
    expect(exhausted(spent([SHIELD, SHIELD]).answer(`give:${SHIELD}:hero2`))).toEqual([[SHIELD], []]);
  });

  it('stays exhausted by way of a familiar', () => {
    const play = spent([SHIELD], { skills: ['mata-and-kata'] });
    play.arrange((state) => void state.familiars.forEach((familiar) => Object.assign(familiar, { at: play.at('A') })));
    play.answer(`give:${SHIELD}:hero1-mata`).answer('end');
    play.answer(`give:${SHIELD}:hero2`);
    expect([play.hero('B').equipped, ...exhausted(play)]).toEqual([[SHIELD], [], [SHIELD]]);
  });
});

describe('wings', () => {
  it('drop a hero who takes them off over a pit', () => {
    const play = table('Ao', { A: tester({ equipped: ['wings-of-regiroth'] }) })
      .declare('advance')
      .move('o');
    expect(play.hero('A').wounds).toBe(0);
    expect(play.answer('stow:wings-of-regiroth').hero('A').wounds).toBe(1);
  });
});
