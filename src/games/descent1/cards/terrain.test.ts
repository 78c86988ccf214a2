import { describe, expect, it } from 'vitest';
import { costTo, priceOfOption, rangeTo, woundsOn } from '../testing/probes';
import { dummy, monsterActs, monsterStrikes, steered, tester } from '../testing/sparring';
import { table } from '../testing/table';

/** A hero on the run, with one space of a terrain, `1`, between it and `2`. */
const facing = (terrain, hero = {}) => table('A12', { A: tester(hero), 1: { terrain } }).declare('run');
/** What it costs to step in, and whether sight passes. */
const nature = (terrain) => [costTo(facing(terrain), '1'), rangeTo(facing(terrain), 'A', '2') !== undefined];
const armored = { gives: { armor: 5 } };
const ogreBefore = (terrain) => monsterActs('mm11.A\nmm11.#', { A: tester(), m: { monster: 'ogre' }, 1: { terrain } });
const halfIn = (play) => play.answer(`move:${play.at('m') + 1}`);
const shotAt = (drawing, legend) =>
  table(drawing, { A: tester({ equipped: ['crossbow'] }), ...legend }).declare('battle');

describe('obstacles', () => {
  it('rubble stops movement and sight [RTL-rubble-blocks]', () => {
    expect([...nature('rubble'), costTo(facing('rubble'), '2')]).toEqual([undefined, false, undefined]);
  });

  it('water stops movement but not sight, and cannot be jumped [RTL-water-blocks] [TOI-water-no-jump]', () => {
    expect([...nature('water'), costTo(facing('water'), '2')]).toEqual([undefined, true, undefined]);
  });

  it.each([
    ['snow', '[TOI-snow-cosmetic]'],
    ['frozen-sarcophagus', '[TOI-frozen-sarcophagus]'],
    ['summoning-circle', '[RTL-summoning-circle]'],
  ])('%s is as plain floor %s', (terrain) => {
    expect(nature(terrain)).toEqual([1, true]);
    const play = facing(terrain).roll({ black: 'surge' }).move('1');
    expect([play.scene.terrainUnder(play.hero('A'))[0].id, play.hero('A').wounds, play.unrolled]).toEqual([
      terrain,
      0,
      ['surge'],
    ]);
  });

  it('an egg blocks everyone but hides nothing, never acts, and is attacked like a monster [TOI-egg-prop]', () => {
    const egg = { monster: 'monster-egg', gives: { maxWounds: 3, armor: 1 } };
    const play = steered('Ae1m', { A: tester({ equipped: ['sword'] }), e: egg, m: dummy() }).declare('advance');
    expect([costTo(play, '1'), rangeTo(play, 'A', '1')]).toEqual([undefined, 2]);
    expect(woundsOn(play.attack('e'), 'e')).toEqual([4 - 3]);
    expect(play.answer('end').turn.figure).toBe('m');
    expect(play.answer('end').state.round).toBe(2);
    expect(costTo(monsterActs('A1em', { A: tester(), e: egg, m: dummy() }), '1')).toBeUndefined();
  });
});

describe('pits', () => {
  it('deal 1 wound through armor to whoever falls in [RTL-pit-fall]', () => {
    const play = facing('pit', armored).move('1');
    expect([play.hero('A').wounds, play.turn.movement]).toEqual([1, 7]);
  });

  it('cost 2 to climb out of [RTL-pit-climb]', () => {
    expect(facing('pit').move('1').move('2').turn.movement).toBe(8 - 1 - 2);
  });

  it('are one pit where they touch [TOI-pit-contiguous]', () => {
    const play = table('Aoo1', { A: tester({ terrain: 'pit' }), 1: { terrain: 'pit' } })
      .declare('run')
      .move('1');
    expect([play.hero('A').wounds, play.turn.movement]).toEqual([0, 5]);
  });

  it('deal no second fall to a figure knocked along one, but do in the next [TOI-pit-contiguous]', () => {
    const knocked = (drawing) => {
      const play = table(drawing, {
        A: tester({ gives: { knockback: 1 } }),
        m: dummy({}, { terrain: 'pit' }),
        1: { terrain: 'pit' },
      });
      return play
        .declare('battle')
        .attack('m')
        .answer(`cell:${play.at('1')}`)
        .monster('m').wounds;
    };
    expect([knocked('Amo1'), knocked('Am.1')]).toEqual([2, 3]);
  });

  it.each(['pit', 'lava'])('a %s is jumped unharmed for 3 a space [RTL-jump-cost]', (terrain) => {
    const play = table('A12113', { A: tester(), 1: { terrain } }).declare('run');
    expect(play.move('2').turn.movement).toBe(5);
    expect(play.move('3').hero('A')).toMatchObject({ wounds: 0, fatigue: 3 });
  });

  it('mud is jumped for 3 a space, where that beats wading [RTL-jump-cost]', () => {
    // Wading would cost 2 for the mud and 2 for the tree.
    expect(costTo(table('Amt', { A: tester() }).declare('run'), 't')).toBe(3);
  });
});

describe('ice', () => {
  const ice = { terrain: 'ice' };

  it('rolls a die for each space entered, and a surge ends the turn [TOI-ice-slip]', () => {
    expect(nature('ice')).toEqual([1, true]);
    const play = table('A123.', { A: tester(), 1: ice, 2: ice, 3: ice }).declare('run');
    play.roll({ black: 'blank enhancement surge' }).move('1').move('2');
    expect([play.state.round, play.turn.movement]).toEqual([1, 6]);
    expect([play.move('3').state.round, play.hero('A').at]).toEqual([2, play.at('3')]);
  });

  it("ends a monster's activation too, attack and all [TOI-ice-slip]", () => {
    const play = monsterActs('Aim', { A: tester(), m: dummy() }).roll({ black: 'surge' }).move('i');
    expect([play.state.round, play.hero('A').wounds]).toEqual([2, 0]);
  });

  it("puts back a figure that slips in a friend's space [TOI-ice-occupied]", () => {
    const play = table('A1B2', { A: tester({ fatigue: 0 }), B: tester(ice), 2: ice }).declare('advance', 'A');
    play.move('1').roll({ black: 'surge' });
    expect(costTo(play, '2')).toBe(2);
    play.move('2');
    expect([play.hero('A').at, play.decision.seat]).toEqual([play.at('1'), 'hero2']);
  });

  it('tests a large figure only when it is wholly on ice [TOI-ice-large]', () => {
    const play = halfIn(ogreBefore('ice').roll({ black: 'surge' }));
    expect(play.unrolled).toEqual(['surge']);
    expect(play.move('1').state.round).toBe(2);
  });

  it.each([
    ['fly', '[TOI-ice-fly]'],
    ['treadIce', '[TOI-tread-ice]'],
  ])('never tests a figure with %s %s', (ability) => {
    const play = facing('ice', { gives: { [ability]: 1 } })
      .roll({ black: 'surge' })
      .move('1');
    expect([play.turn.movement, play.unrolled]).toEqual([7, ['surge']]);
  });

  it('is jumped by heroes and monsters for 3 a space, with no roll [TOI-ice-jump]', () => {
    const hero = table('Aii1', { A: tester() }).declare('run').roll({ black: 'surge' }).move('1');
    expect([hero.turn.movement, hero.unrolled]).toEqual([2, ['surge']]);
    const monster = monsterActs('mi1.A', { A: tester(), m: dummy() }).roll({ black: 'surge' }).move('1');
    expect([monster.turn.movement, monster.unrolled]).toEqual([1, ['surge']]);
  });
});

describe('lava, mud and traps', () => {
  it('lava deals 2 wounds through armor and 2 burn tokens [RTL-lava-enter]', () => {
    expect(nature('lava')).toEqual([1, true]);
    expect(facing('lava', armored).move('1').hero('A')).toMatchObject({ wounds: 2, tokens: { burn: 2 } });
  });

  it('mud costs 2 for every step into it [RTL-mud-enter]', () => {
    expect(nature('mud')).toEqual([2, true]);
    expect(costTo(table('Am1', { A: tester({ terrain: 'mud' }), 1: { terrain: 'mud' } }).declare('run'), 'm')).toBe(2);
  });

  it('lava and mud touch a large figure only when it is wholly in them [RTL-lava-mud-large]', () => {
    const lava = halfIn(ogreBefore('lava'));
    expect(lava.monster('m').wounds).toBe(0);
    expect(lava.move('1').monster('m').wounds).toBe(2);
    const mud = halfIn(ogreBefore('mud'));
    expect([mud.turn.movement, costTo(mud, '1')]).toEqual([2, 2]);
  });

  it.each([
    ['darts', 1, 'daze', '[RTL-dart-field]'],
    ['blades', 2, 'bleed', '[RTL-scything-blades]'],
  ])('%s deal %i and a %s token short of a surge, and cannot be jumped %s', (terrain, wounds, effect) => {
    expect(nature(terrain)).toEqual([1, true]);
    const cross = (black) => facing(terrain, armored).roll({ black }).move('2').hero('A');
    for (const face of ['blank', 'enhancement']) expect(cross(face)).toMatchObject({ wounds, tokens: { [effect]: 1 } });
    expect([cross('surge').wounds, cross('surge').tokens]).toEqual([0, {}]);
    expect(halfIn(ogreBefore(terrain)).monster('m').wounds).toBe(wounds);
  });
});

describe('cover', () => {
  it('a tree costs 2 to enter and blocks sight [TOI-tree-terrain]', () => {
    expect(nature('tree')).toEqual([2, false]);
  });

  it.each([
    ['tree', '[TOI-tree-shadowcloak]'],
    ['mushrooms', '[RTL-mushroom-cloak]'],
  ])('one space of %s gives Shadowcloak %s', (terrain) => {
    const hidden = { m: dummy({}, { terrain }) };
    expect(shotAt('A.m', hidden).attackOn('m')).toBeUndefined();
    expect(woundsOn(shotAt('Am', hidden).attack('m'), 'm')).toEqual([4]);

    const hound = (shift) => {
      const arrange = (state, at) => Object.assign(state.monsters[0], { at: at('m') + shift });
      const legend = { A: tester({ equipped: ['crossbow'] }), m: { monster: 'hell-hound' }, 1: { terrain } };
      return !!table('A.mm1', legend, { arrange }).declare('battle').attackOn('m');
    };
    expect([hound(0), hound(1)]).toEqual([true, false]);
  });

  it('mushrooms block nothing [RTL-mushroom-cloak]', () => {
    expect(nature('mushrooms')).toEqual([1, true]);
  });

  it('mushrooms poison the wounds of an attack, once [RTL-mushroom-poison]', () => {
    const tokens = (gives, terrain) => monsterStrikes(dummy(gives), { terrain, gives: { armor: 1 } }).hero('A').tokens;
    expect([tokens({}, 'mushrooms'), tokens({ poison: 1 }, 'mushrooms'), tokens({}, 'snow')]).toEqual([
      { poison: 3 },
      { poison: 3 },
      {},
    ]);
  });

  it('fog is seen into and out of only from next door [RTL-fog-sight]', () => {
    expect(nature('fog')).toEqual([1, false]);
    const play = table('A1B2D', { A: tester(), B: tester({ terrain: 'fog' }), D: tester() }).declare('run', 'A');
    expect([rangeTo(play, 'A', 'B'), rangeTo(play, 'B', '2'), rangeTo(play, 'B', 'D')]).toEqual([
      undefined,
      1,
      undefined,
    ]);
    expect(rangeTo(play.move('1'), 'A', 'B')).toBe(1);
  });
});

describe('high ground', () => {
  const shot = (drawing, from, to) =>
    shotAt(drawing, { A: tester({ equipped: ['crossbow'], terrain: from }), m: dummy({}, { terrain: to }) })
      .attack('m')
      .monster('m').wounds;

  it.each(['bed', 'table', 'throne'])(
    'a %s costs 2 to climb, hides nothing and elevates [RTL-furniture-enter]',
    (terrain) => {
      expect([...nature(terrain), shot('A.m', terrain, 'snow')]).toEqual([2, true, 5]);
    },
  );

  it('adds 1 range and 1 damage downward, and takes as much upward [RTL-elevation-modifier]', () => {
    expect([shot('A...m', 'table', 'snow'), shot('A....m', 'table', 'snow')]).toEqual([5, 0]);
    expect([shot('A.m', 'snow', 'table'), shot('A..m', 'snow', 'table')]).toEqual([3, 0]);
    expect(shot('A..m', 'table', 'table')).toBe(4);
  });

  it('a sarcophagus costs 2 to climb, elevates, and is searched away for 2 [RTL-sarcophagus-enter]', () => {
    expect([...nature('sarcophagus'), shot('A.m', 'sarcophagus', 'snow')]).toEqual([2, true, 5]);
    const play = facing('sarcophagus').move('1').roll({ black: 'enhancement' }).answer('use:sarcophagus');
    expect([play.turn.movement, play.scene.terrainUnder(play.hero('A'))]).toEqual([4, []]);
  });
});

describe('searching', () => {
  it('a bone heap costs 2 to enter, and is searched away [RTL-bone-heap-enter]', () => {
    expect(nature('bone-heap')).toEqual([2, true]);
    const play = facing('bone-heap').move('1').roll({ black: 'enhancement' }).answer('use:bone-heap');
    expect([play.turn.movement, play.scene.terrainUnder(play.hero('A'))]).toEqual([6, []]);
  });

  it.each([
    ['bone-heap', 'skeleton', '[RTL-bone-heap-search]'],
    ['sarcophagus', 'sorcerer', '[RTL-sarcophagus-search]'],
  ])('a %s holds nothing, a chest or a master %s that acts at once %s', (terrain, card) => {
    const search = (black) =>
      steered('..A..', { A: tester({ terrain }) })
        .declare('run')
        .draw({ copper: 'crystal-shield' })
        .roll({ black })
        .answer(`use:${terrain}`);
    const found = (play) => [play.hero('A').equipped, play.state.monsters.length];
    expect([found(search('enhancement')), found(search('surge'))]).toEqual([
      [[], 0],
      [['crystal-shield'], 0],
    ]);

    const play = search('blank');
    const [monster] = play.state.monsters;
    expect(monster).toMatchObject({ card, master: true });
    expect([Math.abs(monster.at - play.at('A')), play.turn.figure]).toEqual([1, monster.id]);
    expect(play.answer('end').turn.figure).toBe('hero1');
  });
});

describe('fountains and altars', () => {
  it('a fountain costs 2 to enter, and heals 2 for a figure that ends its move there [RTL-fountain-heal]', () => {
    expect(nature('fountain')).toEqual([2, true]);
    const wounds = (stop) => facing('fountain', { wounds: 5 }).move(stop).answer('end').hero('A').wounds;
    expect([wounds('1'), wounds('2')]).toEqual([3, 5]);
  });

  /** The test room, with a rule that shows an altar's waking: every hero heals. */
  const shrine = {
    files: {
      test: JSON.stringify({
        format: 1,
        game: 'descent1',
        kind: 'dungeon-card',
        id: 'test',
        title: 'Shrine',
        map: '#XX#\n*A..\n....\n....\n#EE#',
        triggers: [{ when: 'altar-woken', do: [{ heal: { who: 'all', wounds: 1 } }] }],
      }),
    },
  };

  it('an altar blocks nothing, and wakes for 2 movement and 250 coins [RTL-altar-good]', () => {
    expect([nature('altar'), nature('evil-altar')]).toEqual([
      [1, true],
      [1, true],
    ]);
    const play = table('D1', { D: tester({ wounds: 2 }), 1: { terrain: 'altar' } }, shrine).declare('run');
    expect(play.keys).not.toContain('use:altar');
    play.move('1').answer('use:altar');
    expect([play.turn.movement, play.hero('D').coins, play.hero('D').wounds]).toEqual([5, 50, 1]);
    expect(play.barred('use:altar')).toBe('It takes 250 coins.');
  });

  it('an evil altar wakes for 2 movement and the life of a monster [RTL-altar-evil]', () => {
    const play = monsterActs('D.Vm', { D: tester({ wounds: 2 }), m: dummy() }, shrine).move('V');
    expect(priceOfOption(play, 'use:evil-altar').movement).toBe(2);
    expect(woundsOn(play.answer('use:evil-altar'), 'Dm')).toEqual([1, undefined]);
  });
});
