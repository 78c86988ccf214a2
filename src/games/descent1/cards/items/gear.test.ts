import { describe, expect, it } from 'vitest';
import { content } from '../../content';
import { ATTACKERS, advised, attacked, dummy, solo, woundsDealt } from '../../testing/duels';

const friend = { hero: 'tester' };
const inflicting = (gives) => ({ monster: 'beastman', gives });

describe('armor and shields', () => {
  // Bare, the three attackers deal 5, 4 (with Pierce 1) and 6.
  it.each([
    ['leather-armor', 4, 4, 5, 4],
    ['chain-mail', 3, 3, 4, 4],
    ['wizards-robe', 5, 3, 4, 4],
    ['ring-of-protection', 4, 4, 5, 4],
    ['plate-mail', 2, 2, 3, 3],
    ['elven-robe', 5, 2, 3, 4],
    ['heavy-leather-armor', 3, 3, 4, 4],
    ['golden-armor', 2, 2, 3, 3],
    ['enchanted-breastplate', 3, 3, 4, 4],
    ['robe-of-kellos', 4, 2, 3, 4],
    ['dragon-scale-mail', 1, 1, 2, 3],
    ['mithril-breastplate', 2, 2, 3, 4],
    ['red-plate-of-kellos', 2, 2, 3, 4],
    ['robe-of-shadows', 4, 1, 2, 4],
    ['the-knights-ring', 4, 4, 5, 5],
    ['rune-plate', 1, 1, 2, 4],
    ['ring-of-quickness', 5, 4, 6, 5],
    ['elven-boots', 5, 4, 6, 6],
    ['wings-of-regiroth', 5, 4, 6, 6],
  ])('%s lets through %i melee, %i ranged and %i magic wounds, and Advance moves %i', (id, ...expected) => {
    const wounds = Object.values(ATTACKERS).map((monster) => attacked({ equipped: [id] }, monster).hero('A').wounds);
    expect([...wounds, solo('A', { equipped: [id] }).declare('advance').turn.movement]).toEqual(expected);
  });

  it.each([
    ['tunic', 'blank', 5],
    ['cloak-of-deception', 'blank', 4],
    ['cloak-of-mists', 'surge', 4],
    ['elven-cloak', 'enhancement', 3],
  ])('%s cancels a wound for each %s', (id, face, due) => {
    const other = face === 'blank' ? 'surge' : 'blank';
    const black = [face, face, ...Array(due - 2).fill(other)].join(' ');
    const play = attacked({ equipped: [id] }, ATTACKERS.melee, { black });
    expect([play.hero('A').wounds, play.unrolled]).toEqual([due - 2, []]);
  });

  it.each([
    ['crystal-shield', 2],
    ['skull-shield', 2],
    ['shield-of-light', 3],
    ['mirror-shield', 2],
    ['shield-of-the-warrior', 4],
  ])('%s cancels %i', (id, cancels) => {
    expect(
      attacked({ equipped: [id] })
        .answer(`shield:${id}`)
        .hero('A').wounds,
    ).toBe(5 - cancels);
  });

  it('the Skull Shield stops a fall, and a Blast', () => {
    const play = solo('Ao', { equipped: ['skull-shield'] })
      .declare('run')
      .move('o')
      .answer('shield:skull-shield');
    expect(play.hero('A').wounds).toBe(0);
    const blast = solo(
      'A..mB',
      { equipped: ['bane'], gives: { surges: 2 } },
      { B: { ...friend, equipped: ['skull-shield'] }, m: dummy() },
      { asks: ['spend'] },
    );
    blast.declare('battle').attack('m');
    expect(blast.options.find(({ action }) => action.bought?.blast).action.wounds).toEqual({ m: 4, hero2: 0 });
  });

  it('the Mirror Shield turns away tokens even while exhausted', () => {
    const play = attacked({ equipped: ['mirror-shield'] }, inflicting({ web: 1 })).answer('shield:mirror-shield');
    expect([play.hero('A').wounds, play.hero('A').tokens]).toEqual([3, {}]);
  });

  it.each([
    ['golden-armor', '[TOI-golden-armor]', ['bleed', 'burn', 'poison', 'stun', 'web']],
    ['dragon-scale-mail', '[TOI-dragon-scale-mail]', ['daze', 'stun', 'web']],
    ['rune-plate', '', ['bleed', 'daze']],
  ])('%s keeps off its own effects %s', (id, _, taken) => {
    const monster = inflicting({ bleed: 1, burn: 1, daze: 1, poison: 1, stun: 1, web: 1 });
    expect(Object.keys(attacked({ equipped: [id] }, monster).hero('A').tokens).sort()).toEqual(taken);
  });

  it.each(['golden-armor', 'rune-plate', 'ring-of-freedom'])('%s walks out of a Grapple', (id) => {
    const play = solo('1Am', { equipped: [id] }, { m: dummy({ grapple: 1 }) })
      .declare('run')
      .move('1');
    expect(play.hero('A').at).toBe(play.at('1'));
  });

  it.each(['plate-mail', 'golden-armor', 'dragon-scale-mail'])('%s comes off for a Rune', (id) => {
    const play = solo('A', { equipped: [id], pack: ['mana-weave'] })
      .answer('begin')
      .answer('equip:mana-weave');
    expect(play.hero('A')).toMatchObject({ equipped: ['mana-weave'], pack: [id] });
  });

  it.each([
    ['wizards-robe', 3],
    ['elven-robe', 3],
    ['robe-of-kellos', 4],
    ['robe-of-shadows', 4],
  ])('%s holds %i other items', (id, slots) => {
    const rings = ['ring-of-quickness', 'elven-boots', 'belt-of-strength', 'archers-charm'].slice(0, slots);
    const play = solo('A', { equipped: [id, ...rings.slice(1)], pack: [rings[0], 'deflect'] }).answer('begin');
    expect(play.answer(`equip:${rings[0]}`).decision.topic).toBe('turn');
    expect(play.answer('equip:deflect').decision.topic).toBe('stow');
  });

  it.each(['enchanted-breastplate', 'mithril-breastplate'])('%s gives back 1 fatigue a turn', (id) => {
    expect(
      solo('A', { equipped: [id], fatigue: 0 })
        .answer('begin')
        .hero('A').fatigue,
    ).toBe(1);
  });

  it('the Red Plate of Kellos heals 3 with a Rest', () => {
    expect(
      solo('A', { equipped: ['red-plate-of-kellos'], order: 'rest', wounds: 5 })
        .answer('begin')
        .hero('A').wounds,
    ).toBe(2);
  });

  it('Ghost Armor trades fatigue for wounds, after the shield has had its turn', () => {
    const play = attacked({ equipped: ['ghost-armor', 'iron-shield'] }).answer('shield:iron-shield');
    play.answer('use:ghost-armor').answer('use:ghost-armor').answer('pass');
    expect(play.hero('A')).toMatchObject({ wounds: 2, fatigue: 2 });
  });

  it('Deflect makes an attack with no surge miss', () => {
    expect(attacked({ equipped: ['deflect'] }).hero('A').wounds).toBe(0);
    expect(attacked({ equipped: ['deflect'] }, ATTACKERS.melee, { green: '0/2~' }).hero('A').wounds).toBe(5);
  });
});

describe('other items', () => {
  it.each([
    ['belt-of-strength', 'sword', 1, 5],
    ['bracers-of-might', 'sword', 1, 6],
    ['sheath-of-might', 'sword', 1, 7],
    ['mana-weave', 'staff-of-punishment', 1, 5],
    ['aldars-mirror', 'immolation', 4, 5],
    ['ring-of-the-arcane', 'immolation', 5, 6],
    ['scorpion-helmet', 'crossbow', 5, 5],
    ['archers-charm', 'crossbow', 4, 5],
  ])('%s with a %s at range %i deals %i damage', (id, weapon, distance, damage) => {
    expect(woundsDealt({ equipped: [weapon, id] }, { distance, target: dummy({ armor: 1 }) })).toBe(damage - 1);
  });

  it('the Gauntlets of Power turn 2 surges into fatigue', () => {
    const play = solo('Am', { equipped: ['gauntlets-of-power'], gives: { surges: 4 }, fatigue: 0 }, { m: dummy() });
    expect(play.declare('battle').attack('m').hero('A').fatigue).toBe(2);
  });

  it('the Bracers of Accuracy aim a shot', () => {
    const play = solo('Am', { equipped: ['bow', 'bracers-of-accuracy'] }, { m: dummy() }).declare('battle');
    expect(play.roll({ blue: 'X' }).attack('m').answer(['die:0']).monster('m').wounds).toBe(3);
  });

  it('the Beastman Fetish re-rolls one die, once in a turn', () => {
    const play = solo('Am', { equipped: ['beastman-fetish'] }, { m: dummy() })
      .declare('battle')
      .roll({ red: 'X 0/4 X' });
    play.attack('m').answer('use:beastman-fetish').answer(['die:0']).attack('m');
    expect([play.monster('m').wounds, play.decision.topic]).toEqual([4, 'turn']);
  });

  it('the Pack of Holding carries anything, and keeps its coins', () => {
    const play = attacked({
      equipped: ['pack-of-holding'],
      pack: ['axe', 'bow', 'sword', 'sling', 'tunic'],
      wounds: 11,
    });
    expect(play.hero('A')).toMatchObject({ at: null, coins: 300, pack: { length: 5 } });
  });

  it('the Wings of Regiroth cross water', () => {
    const play = solo('A~~1', { equipped: ['wings-of-regiroth'] })
      .declare('battle')
      .move('1');
    expect(play.hero('A').at).toBe(play.at('1'));
  });

  it.each([
    ['minor-healing', 1, 2],
    ['greater-healing', 2, 2],
    ['superior-healing', 2, 4],
  ])('%s heals %i at a time, on its bearer or a neighbour', (id, amount, fatigue) => {
    const play = solo(
      'AB.D',
      { equipped: [id], wounds: 5 },
      { B: { ...friend, wounds: 5 }, D: { ...friend, wounds: 5 } },
    );
    play.declare('advance').answer(`use:${id}:hero1`).answer(`use:${id}:hero2`);
    expect(play.state.heroes.map(({ wounds }) => 5 - wounds)).toEqual([amount, amount, 0]);
    expect([play.turn.movement, play.hero('A').fatigue, play.keys.includes(`use:${id}:hero3`)]).toEqual([
      2,
      fatigue,
      false,
    ]);
  });

  it.each([
    ['crystal-of-tival', [4, 10, 10]],
    ['amulet-of-healing', [0, 10, 10]],
    ['jinns-lamp', [2, 2, 10]],
  ])('%s is used up before the action, and leaves wounds of %j', (id, wounds) => {
    const hurt = { ...friend, wounds: 10, fatigue: 0 };
    const start = () => solo('AB.D', { ...hurt, equipped: [id] }, { B: hurt, D: hurt }).answer('begin');
    expect(advised(start())).toEqual([`use:${id}`]);
    const play = start().answer(`use:${id}`);
    expect(play.state.heroes.map((hero) => hero.wounds)).toEqual(wounds);
    expect(play.hero('A')).toMatchObject({ fatigue: 4, equipped: [] });
    expect(start().declare('run').keys).not.toContain(`use:${id}`);
  });

  it('the Curse Doll sheds three tokens', () => {
    const play = solo('A', { equipped: ['curse-doll'], tokens: { curse: 1, poison: 3 } }).answer('begin');
    play.answer('use:curse-doll').answer('curse').answer('poison').answer('poison');
    expect([play.hero('A').tokens, play.hero('A').equipped]).toEqual([{ poison: 1 }, []]);
  });

  it('the Flute of Repose stuns the monsters within 6 as the turn ends', () => {
    const play = solo('n......A.....m', { equipped: ['flute-of-repose'] }, { B: friend, m: dummy(), n: dummy() });
    play.declare('run').answer('end').answer('use:flute-of-repose');
    expect([play.monster('m').tokens, play.monster('n').tokens, play.hero('A').equipped]).toEqual([
      { stun: 1 },
      {},
      [],
    ]);
  });

  it('the Wishing Ring grants one of three wishes', () => {
    const wish = (key) =>
      solo('A', { equipped: ['wishing-ring'] })
        .answer('begin')
        .answer('use:wishing-ring')
        .answer(key);
    expect(wish('conquest').state.conquest).toBe(8);
    expect(wish('coins').hero('A').coins).toBe(1300);
    const play = wish('card:bo-stick');
    expect(play.hero('A').equipped).toEqual(['bo-stick']);
    expect(play.state.decks.silver.flat()).not.toContain('bo-stick');
  });

  it.each(Object.values(content.items).filter(({ cache }) => cache))('$id pays out and draws again', ({ id, deck }) => {
    const arrange = (state) => Object.assign(state.decks, { copper: [[id], ['bane']] });
    const play = solo('AC', {}, {}, { arrange });
    const hero = play
      .declare('run')
      .answer(`chest:${play.at('C')}`)
      .hero('A');
    const potion = id.split('-cache-')[1].replace('coins', '');
    const coins = { copper: potion ? 0 : 50, silver: potion ? 50 : 100, gold: 150 }[deck];
    expect(hero).toMatchObject({ coins: 300 + coins, equipped: [potion, 'bane'].filter(Boolean) });
  });

  it('the Eyes of Thara are drawn again, as sight stops no spawn [DQ-redraw-sight]', () => {
    const arrange = (state) => Object.assign(state.decks, { copper: [['eyes-of-thara'], ['bane']] });
    const play = solo('AC', {}, {}, { arrange });
    expect(
      play
        .declare('run')
        .answer(`chest:${play.at('C')}`)
        .hero('A').equipped,
    ).toEqual(['bane']);
  });
});

describe('cursed items, relics and the body', () => {
  it('a cursed item curses each time it is put on [RTL-cursed-item-equip]', () => {
    const play = solo('A', { pack: ['shadowblade'] })
      .answer('begin')
      .answer('equip:shadowblade');
    expect(play.answer('stow:shadowblade').answer('equip:shadowblade').hero('A').tokens).toEqual({ curse: 2 });
  });

  it('a dead hero keeps a cursed item for a new curse, or lets it go [RTL-cursed-item-death]', () => {
    const after = (key) =>
      attacked({ equipped: ['shadowblade'], tokens: { curse: 2 }, wounds: 11 })
        .answer(key)
        .hero('A');
    expect([after('keep').tokens, after('keep').equipped]).toEqual([{ curse: 1 }, ['shadowblade']]);
    expect([after('discard').tokens, after('discard').equipped]).toEqual([{}, []]);
  });

  it('a relic is taken from its marker, and becomes one again when dropped [D1-relic-marker]', () => {
    const play = solo('Ak1', {}, { k: { marker: { kind: 'item', item: 'soulbiter' } } })
      .declare('run')
      .move('1');
    expect([play.hero('A').equipped, play.state.markers]).toEqual([['soulbiter'], []]);
    expect(play.answer('drop:soulbiter').state.markers).toEqual([
      { kind: 'item', item: 'soulbiter', cell: play.at('1') },
    ]);
  });

  const body = { k: { marker: { kind: 'item', item: 'fallen-comrade' } } };

  it.each([
    [{ pack: ['sword'] }, 'empty pack'],
    [{ equipped: ['axe'] }, 'one hand'],
  ])('the body is neither lifted nor taken over with %j [DQ-corpse-bearer]', (load, reason) => {
    expect(solo('Ak', load, body).declare('run').move('k').barred('take:fallen-comrade')).toContain(reason);
    const play = solo('AB', { equipped: ['fallen-comrade'] }, { B: { ...friend, ...load } }).declare('run');
    expect(play.barred('give:fallen-comrade:hero2')).toContain(reason);
  });

  it('its bearer has one hand, no pack, speed 4 and no way to town [DQ-corpse-bearer]', () => {
    const play = solo('Ak@B', { hero: 'ispher', equipped: ['sword'] }, { ...body, B: friend });
    play.declare('run').move('k').answer('take:fallen-comrade').move('@');
    expect([play.barred('stow:sword'), play.barred('to-town')]).toEqual([
      'The pack is full.',
      'The body cannot be taken to town.',
    ]);
    expect(play.scene.rank(play.hero('A'), 'hands')).toBe(1);
    expect(play.endRound().declare('run').turn.movement).toBe(8);
    expect(play.answer('give:fallen-comrade:hero2').hero('B').equipped).toEqual(['fallen-comrade']);
  });

  it('the body falls where its bearer dies, even inside a monster', () => {
    const slain = attacked({ equipped: ['fallen-comrade'], wounds: 11 });
    expect([slain.hero('A').equipped, slain.state.markers]).toEqual([
      [],
      [{ kind: 'item', item: 'fallen-comrade', cell: slain.at('A') }],
    ]);
    const eaten = solo(
      '@..m',
      { equipped: ['fallen-comrade'], wounds: 11, swallowedBy: 'm' },
      { m: dummy({ swallow: 1 }) },
    );
    expect(eaten.roll({ black: 'surge' }).answer('begin').state.markers.at(-1)).toMatchObject({
      item: 'fallen-comrade',
      cell: eaten.at('m'),
    });
  });
});
