import { describe, expect, it } from 'vitest';
import { attributeOf } from '../rules/trials';
import { buy, keyAt, play } from '../testing/play';

/** Syndrael and Grisban, with nothing but their numbers, face the monster `m`. */
const facing = (m, map = 'am/b.', more = {}) =>
  play({ map, heroes: { a: 'syndrael', b: 'grisban' }, ...more, monsters: { m, ...more.monsters } });
const BIG = 'amm./bmm.';
const hurt = (is, damage) => ({ is, damage });
const SURGE = 'blue:221';

const knowledge = (game, id) => attributeOf(game.scene, game.figure(id), 'knowledge');
const targets = (game, id) =>
  game
    .activate(id)
    .options.filter(({ action }) => action.deed === 'attack')
    .map(({ action }) => action.figure);

describe('a monster’s action', () => {
  it.each([
    ['earth', 'elemental', BIG, 'awareness', { conditions: ['immobilized'] }],
    ['water', 'elemental', BIG, 'willpower', { fatigue: 2 }],
    ['howl', 'barghest', 'a..mm/b....', 'willpower', { fatigue: 1 }],
    ['grab:a', 'master zombie', undefined, 'might', { conditions: ['immobilized'] }],
    ['rend:a', 'rat-swarm', 'amm/b..', 'might', { conditions: ['bleeding'] }],
  ])('%s harms only a hero who fails', (key, monster, map, attribute, harm) => {
    const game = facing(monster, map).fail().act('m', key);
    expect([game.figure('a'), game.figure('b')]).toMatchObject([harm, { fatigue: 0, conditions: [] }]);
    expect(game.log.join().toLowerCase()).toContain(`fails a test of ${attribute}`);
    expect(facing(monster, map).act('m', key).figure('a')).toMatchObject({ fatigue: 0, conditions: [] });
  });

  it('Air keeps off all but adjacent attackers, until the overlord’s next turn', () => {
    const heroes = { a: { is: 'syndrael', cards: ['sling'] }, b: 'grisban' };
    const game = facing('elemental', 'a.mm/.bmm', { heroes }).act('m', 'air').endRound();
    expect([targets(game, 'a'), targets(game, 'b')]).toEqual([[], ['m']]);
    expect(targets(game.endRound(), 'a')).toEqual(['m']);
  });

  it('Fire attacks every adjacent figure', () => {
    const game = facing('elemental', 'ammz/bmm.', { monsters: { z: 'master zombie' } }).act(
      'm',
      'fire:elemental/1/minion',
    );
    expect(['a', 'b', 'z'].map((id) => game.damage(id))).toEqual([4, 4, 4]);
  });

  it('Whisper moves a hero who fails one space', () => {
    expect(facing('changeling', '.am/#b#').fail().act('m', 'whisper').pick([0, 0]).at('a')).toEqual([0, 0]);
  });

  it('Throw places a hero within three spaces, for 1 damage', () => {
    const game = facing('master ettin', '....amm/####bmm').fail().act('m', 'throw:a');
    expect(game.keys).not.toContain(keyAt('at', [0, 0]));
    expect([game.pick([1, 0]).at('a'), game.damage('a')]).toEqual([[1, 0], 1]);
  });

  it('Bloodrush trades 1 damage for 5 movement points, once', () => {
    const game = facing('ynfernael-hulk', BIG).act('m', 'bloodrush');
    expect([game.damage('m'), game.turn.mp, game.keys.includes('bloodrush')]).toEqual([1, 5, false]);
  });

  it('Flail attacks two heroes with one roll', () => {
    const game = facing('master merriod', BIG).act('m', 'flail:merriod/1/master:a+b');
    expect([game.damage('a'), game.damage('b'), game.rolls]).toEqual([4, 4, ['blue red', 'gray', 'gray']]);
  });

  it('Heal mends a monster within three spaces', () => {
    const game = facing('master flesh-moulder', 'abm..zy', {
      monsters: { z: hurt('master zombie', 5), y: hurt('zombie', 1) },
    }).activate('m');
    expect(game.keys).not.toContain('heal:y');
    expect(game.roll('red:030').answer('heal:z').damage('z')).toBe(2);
  });

  it('Merge gives its remaining Health to its neighbour', () => {
    const game = facing(hurt('rat-swarm', 1), 'amm/brr', { monsters: { r: hurt('master rat-swarm', 4) } }).act(
      'm',
      'merge:r',
    );
    expect([game.has('m'), game.damage('r')]).toEqual([false, 1]);
  });

  it('Influence lends an adjacent figure one action, once a round', () => {
    const game = facing('rylan', 'am/bz', { monsters: { z: 'zombie' } })
      .act('m', 'influence:z')
      .attack('z', 'a');
    expect([game.damage('a'), game.turn.figure, game.keys.includes('influence:z')]).toEqual([4, 'm', false]);
    expect(game.attack('z', 'a').damage('a')).toBe(8);
  });

  it('Split Earth wounds and moves each figure on four spaces', () => {
    const game = facing('mirklace', 'mm..ab./mm###.#')
      .act('m', 'split-earth')
      .pick([3, 0])
      .pick([5, 0])
      .pick([5, 1])
      .pick([6, 0]);
    expect([game.damage('a'), game.damage('b'), game.at('a'), game.at('b')]).toEqual([1, 1, [5, 1], [6, 0]]);
    expect(game.keys).not.toContain('split-earth');
  });
});

describe('a monster’s surge', () => {
  it.each([
    ['barghest', '+1 damage', { damage: 5 }],
    ['cave-spider', 'Poison', { conditions: ['poisoned'] }],
    ['zombie', 'Disease', { conditions: ['diseased'] }],
    ['merriod', 'Immobilize', { conditions: ['immobilized'] }],
    ['changeling', 'Bleed', { conditions: ['bleeding'] }],
    ['changeling', 'Wither', { fatigue: 1 }],
  ])('of a %s: %s', (monster, text, harm) => {
    expect(buy(facing(monster, 'am../b...').attack('m', 'a', SURGE), text).figure('a')).toMatchObject(harm);
  });

  it('Mend heals the attacker', () => {
    expect(buy(facing(hurt('master flesh-moulder', 3)).attack('m', 'a', SURGE), 'Mend 2').damage('m')).toBe(1);
  });

  it('more range carries an arrow', () => {
    expect(facing('master goblin-archer', 'a...m/b####').attack('m', 'a', SURGE).damage('a')).toBe(4);
  });

  it('Feast adds its remaining Health, and Ravenous a surge against the Bleeding', () => {
    expect(buy(facing(hurt('rat-swarm', 1), 'amm/b..').attack('m', 'a', 'green:011'), 'Feast').damage('a')).toBe(1 + 3);
    const heroes = { a: { is: 'syndrael', conditions: ['bleeding'] }, b: 'grisban' };
    const swarm = () => facing('master rat-swarm', 'amm/b..', { heroes });
    expect([buy(swarm().attack('m', 'a'), 'Feast').damage('a'), swarm().attack('m', 'b').damage('b')]).toEqual([6, 1]);
  });

  it('Knockback places the target within three spaces', () => {
    expect(
      buy(facing('ynfernael-hulk', '...amm/###bmm').attack('m', 'a', SURGE), 'Knockback')
        .pick([0, 0])
        .at('a'),
    ).toEqual([0, 0]);
  });

  it('Charge needs a run-up', () => {
    const charged = facing('master ynfernael-hulk', 'a.mm/b.mm').go('m', [1, 0]).attack('m', 'a', SURGE);
    expect(buy(charged, 'Charge').damage('a')).toBe(7);
    expect(
      facing('master ynfernael-hulk', BIG)
        .attack('m', 'a', SURGE)
        .options.map(({ label }) => label)
        .join(),
    ).not.toContain('Charge');
  });

  it('Fire Breath burns along four spaces from the target', () => {
    const heroes = { a: 'syndrael', b: 'grisban', c: 'avric' };
    const game = buy(
      facing('master shadow-dragon', 'cb..ammm/#####mmm', { heroes }).attack('m', 'a', SURGE),
      'Fire Breath',
    ).pick([3, 0]);
    expect(['a', 'b', 'c'].map((id) => game.damage(id))).toEqual([4, 4, 0]);
  });

  it('Subdue inflicts any condition, for two surges', () => {
    const game = buy(facing('rylan').attack('m', 'a', `${SURGE} green:011`), 'Subdue').answer('bleeding');
    expect(game.figure('a').conditions).toEqual(['bleeding']);
  });

  it('Scheme changes a card', () => {
    const game = buy(
      facing('verminous', 'amm/b..', { hand: ['tripwire'], deck: ['pit-trap', 'poison-dart', 'web-trap'] }).attack(
        'm',
        'a',
        SURGE,
      ),
      'Scheme',
    );
    expect(game.answer('tripwire').state.overlord).toMatchObject({
      hand: ['pit-trap', 'poison-dart'],
      discards: ['tripwire'],
    });
  });

  it('Mirklace’s Blast costs two', () => {
    const game = buy(facing('mirklace', 'a.mm/b.mm').attack('m', 'a', `${SURGE} green:011`), 'Blast');
    expect([game.damage('a'), game.damage('b')]).toEqual([5, 5]);
  });
});

describe('a monster’s ability', () => {
  it('Cowardly bars every surge far from a master, even one that a card adds', () => {
    expect(
      buy(
        facing('goblin-archer', 'am..z/b####', { monsters: { z: 'master zombie' } }).attack('m', 'a', SURGE),
        '+1 damage',
      ).damage('a'),
    ).toBe(5);
    const alone = facing('goblin-archer', undefined, { hand: ['critical-blow'] })
      .attack('m', 'a', SURGE)
      .answer('critical-blow');
    expect([alone.decision.topic, alone.damage('a')]).toEqual(['act', 4]);
  });

  it('Scamper passes through heroes', () => {
    expect(facing('goblin-archer', '.abm').go('m', [0, 0]).at('m')).toEqual([0, 0]);
  });

  it('Shambling allows one move action', () => {
    expect(facing('zombie').act('m', 'move').keys).not.toContain('move');
  });

  it('Reach strikes from two spaces', () => {
    expect(
      ['ettin', 'merriod', 'ironbound', 'ynfernael-hulk'].map((is) => targets(facing(is, 'ba.m./###..'), 'm')),
    ).toEqual([['a'], ['a'], ['a'], []]);
  });

  it('Hideous Laughter lowers attributes within three spaces, but not below 1', () => {
    const game = facing('master changeling', 'ba..m');
    expect([knowledge(game, 'a'), knowledge(game, 'b')]).toEqual([2, 2]);
    const near = facing('master changeling');
    expect(attributeOf(near.scene, near.figure('b'), 'awareness')).toBe(1);
  });

  it('Ironskin ignores Pierce and conditions', () => {
    const heroes = { a: { is: 'syndrael', cards: ['bone-blade'] } };
    const game = facing('ironbound', 'am', { heroes }).attack('a', 'm', `${SURGE} gray:2`).answer('buy:Bleed');
    expect(game.figure('m')).toMatchObject({ damage: 2, conditions: [] });
  });

  it('Protect takes a neighbour’s blow, for 1 damage', () => {
    const game = facing('ironbound', 'az/bm', { monsters: { z: 'zombie' } })
      .attack('a', 'z')
      .answer('protect:m');
    expect([game.damage('z'), game.damage('m'), game.rolls[1]]).toEqual([0, 3, 'gray gray']);
  });

  it('Night Stalker adds a brown die against distant heroes', () => {
    const heroes = { a: { is: 'syndrael', cards: ['sling'] } };
    expect(['a.mm', 'amm'].map((map) => facing('master barghest', map, { heroes }).attack('a', 'm').rolls[1])).toEqual([
      'gray brown',
      'gray',
    ]);
  });

  it('Shadow takes a surge from an adjacent attacker', () => {
    expect(
      ['blue:320', SURGE].map((dice) => facing('shadow-dragon', 'ammm/bmmm').attack('a', 'm', dice).damage('m')),
    ).toEqual([0, 2]);
  });

  it('Web costs a fatigue for each space left beside it', () => {
    expect(facing('master cave-spider', 'a.../mb##').go('a', [3, 0]).fatigue('a')).toBe(2);
  });

  it.each([1, 2])('Aura wounds a hero who steps up, in Act %i', (act) => {
    expect(facing('mirklace', 'a..mm/b##mm', { act }).go('a', [2, 0]).damage('a')).toBe(act);
  });

  it('Ravage attacks twice, and Chaotic Energy turns his wounds into damage', () => {
    const game = facing(hurt('tristayne', 9)).attack('m', 'a').answer('chaotic-energy:m');
    expect(game.decision).toMatchObject({ kind: 'amount', max: 2 });
    expect([game.answer(2).damage('a'), game.damage('m'), game.attack('m', 'b').damage('b')]).toEqual([6, 11, 4]);
  });

  it('Soul Siphon passes on damage that is not from an attack', () => {
    const game = facing('tristayne', 'am^/b#z', { act: 2, monsters: { z: 'zombie' } })
      .go('m', [2, 0])
      .answer('soul-siphon:m');
    expect([game.damage('m'), game.damage('z')]).toEqual([0, 1]);
  });

  it('Master Plan wounds a hero for each card played', () => {
    expect(
      facing('verminous', 'amm/b..', { act: 2, hand: ['dash'] })
        .use('dash')
        .answer('b')
        .damage('b'),
    ).toBe(1);
  });

  it('Precise sees past an adjacent figure', () => {
    expect([1, 2].map((act) => targets(facing('rylan', 'b.am', { act }), 'm'))).toEqual([['a'], ['a', 'b']]);
  });

  it('Sorcery trades range for damage, or damage for range', () => {
    const cast = (map, trade) =>
      facing('mirklace', map, { act: 2, asks: ['dice'] })
        .attack('m', 'a')
        .answer('sorcery-3:m', trade)
        .damage('a');
    expect([cast(BIG, '2'), cast('ba....mm/######mm', '-2'), cast('ba....mm/######mm', '-1')]).toEqual([9, 5, 0]);
  });
});

describe('a corrupt citizen', () => {
  const masked = (card, map, more) => facing({ is: 'master changeling', cards: [card] }, map, more);

  it.each([
    ['civilian', 2, ['brown']],
    ['executioner', 2, []],
    ['guardsman', 2, ['black']],
    ['hero', 2, ['black']],
    ['mage', 1, []],
    ['magistrate', 1, ['gray']],
    ['scholar', 0, []],
    ['scoundrel', 1, ['brown']],
    ['siren', 2, []],
  ])('the %s has %i more Health for each hero, and its dice', (name, health, dice) => {
    const game = masked(`the-${name}`).attack('a', 'm');
    expect([game.stats('m').health, game.rolls[1]]).toEqual([6 + 3 * health, ['gray', 'brown', ...dice].join(' ')]);
  });

  it('the Executioner buys 2 damage for each condition', () => {
    const heroes = { a: { is: 'syndrael', conditions: ['stunned', 'bleeding'] } };
    expect(buy(masked('the-executioner', 'am', { heroes }).attack('m', 'a', SURGE), '+4').damage('a')).toBe(8);
  });

  it('the Guardsman takes one move action', () => {
    expect(masked('the-guardsman').act('m', 'move').keys).not.toContain('move');
  });

  it('the Hero borrows a weapon in sight', () => {
    const heroes = { a: { is: 'syndrael', cards: ['sunburst'] } };
    expect(
      buy(masked('the-hero', 'a.m', { heroes }).roll(SURGE).act('m', 'attack:sunburst:a'), 'Stun').figure('a')
        .conditions,
    ).toEqual(['stunned']);
  });

  it('the Mage shoots, with a green die and Blast', () => {
    const game = buy(masked('the-mage', 'a.m/b..').attack('m', 'a', SURGE), 'Blast');
    expect([game.rolls[0], game.damage('b')]).toEqual(['blue red green', 5]);
  });

  it('the Magistrate’s laughter carries five spaces', () => {
    const game = masked('the-magistrate', 'ba....m');
    expect([knowledge(game, 'a'), knowledge(game, 'b')]).toEqual([2, 2]);
  });

  it('the Scholar takes a surge to hit, and strengthens its minions', () => {
    const game = masked('the-scholar', 'am/bc', { monsters: { c: 'changeling' } })
      .attack('a', 'm')
      .attack('a', 'c');
    expect([game.damage('m'), game.rolls.at(-1), game.attack('c', 'a').damage('a')]).toEqual([0, 'gray brown gray', 5]);
  });

  it('the Scoundrel has 3 movement points and two attacks', () => {
    const game = masked('the-scoundrel').attack('m', 'a').attack('m', 'a');
    expect([game.turn.mp, game.damage('a')]).toEqual([3, 8]);
  });

  it('the Siren shoots, and sings for two surges', () => {
    const game = masked('the-siren', 'a.m/b.z', { monsters: { z: hurt('zombie', 2) } }).attack(
      'm',
      'a',
      `${SURGE} red:031`,
    );
    buy(game, 'Monsters within');
    expect([game.damage('z'), game.fatigue('a'), game.fatigue('b')]).toEqual([0, 1, 1]);
  });
});
