import { describe, expect, it } from 'vitest';
import { buy, play } from '../../testing/play';

const dummy = { is: 'zombie', own: { health: 30 } };
/** Syndrael, with some cards, next to a zombie of 30 Health. */
const using = (cards, a = {}, more = {}) =>
  play({
    map: 'azy./b...',
    heroes: { a: { is: 'syndrael', cards: [cards].flat(), ...a }, b: 'grisban' },
    monsters: { z: dummy, y: dummy },
    ...more,
  });
const SURGE = 'blue:221';

describe('a plain weapon', () => {
  // The blue die shows 2 hearts, red and yellow 2, green 1, and the defense 2 shields.
  it.each([
    ['bone-blade', 3, '+2 damage', 5],
    ['city-guards-bow', 2, '+2 damage', 4],
    ['ironbound-rune', 2, '+1 range and +1 damage', 3],
    ['jeweled-mace', 1, '+2 damage', 3],
    ['crossbow', 3, '+2 damage', 5],
    ['elm-greatbow', 2, '+2 damage', 4],
    ['immolation', 3, '+1 damage', 4],
    ['iron-battleaxe', 3, 'Pierce 1', 4],
    ['iron-spear', 2, 'Pierce 1', 3],
    ['light-hammer', 2, '+2 damage', 4],
    ['sling', 2, '+1 range and +1 damage', 3],
    ['sunburst', 2, '+2 damage', 4],
    ['ironbound-glaive', 4, '+3 damage', 7],
    ['rat-tooth-dagger', 5, '+2 damage', 7],
    ['repeating-crossbow', 4, '+3 damage', 7],
    ['rune-of-blades', 5, '+2 damage', 7],
    ['dwarven-firebomb', 4, '+1 range and +1 damage', 5],
    ['grinding-axe', 4, '+1 damage', 5],
    ['ice-storm', 4, '+2 damage', 6],
    ['latari-longbow', 5, '+2 damage', 7],
    ['lightning-strike', 4, '+2 damage', 6],
  ])('%s deals %i, and with "%s" %i', (card, plain, surge, more) => {
    expect(using(card).attack('a', 'z', 'brown:2').damage('z')).toBe(plain);
    expect(buy(using(card).attack('a', 'z', `${SURGE} brown:2`), surge).damage('z')).toBe(more);
  });
});

describe('armor and trinkets', () => {
  it.each([
    ['barons-cloak', 'gray brown', { health: 13, keywords: ['pierce-proof'] }],
    ['leather-armor', 'gray brown', { health: 13 }],
    ['chainmail', 'gray gray', { speed: 4, keywords: ['no-runes'] }],
    ['platemail', 'gray black', { speed: 3, keywords: ['no-runes'] }],
    ['nerekhall-plate', 'gray gray', { health: 14, speed: 5, keywords: ['no-runes'] }],
    ['ironbound-shield', 'gray gray', { speed: 4 }],
    ['demonhide-leather', 'gray gray', { speed: 5 }],
    ['ring-of-power', 'gray', { stamina: 5 }],
  ])('%s defends with %s', (card, dice, stats) => {
    const game = using(card, { own: { speed: 5 } }).attack('z', 'a');
    expect([game.rolls[1], game.stats('a')]).toMatchObject([dice, stats]);
  });

  // The zombie rolls 4 hearts against a blank.
  it.each([
    ['iron-shield', 'iron-shield', '', 3],
    ['iron-shield', 'iron-shield/1', 'gray:0 gray:3', 1],
    ['heavy-steel-shield', 'heavy-steel-shield', 'gray:0 gray:2', 1],
    ['ironbound-shield', 'ironbound-shield', 'gray:0 gray:0 gray:2', 2],
    ['ironbound-rune', 'ironbound-rune', '', 3],
    ['elven-cloak', 'elven-cloak', 'gray:1', 2],
    ['vestments-of-kellos', 'vestments-of-kellos', 'gray:1 gray:2', 1],
    ['heavy-cloak', 'heavy-cloak', SURGE, 4],
  ])('%s is exhausted to turn a blow: %s', (card, key, dice, damage) => {
    const game = using(card).attack('z', 'a', dice).answer(key);
    expect([game.damage('a'), game.figure('a').exhausted]).toEqual([damage, [card]]);
  });

  it('the Iron-Bound Ring makes a blank a shield', () => {
    expect(['gray:0', 'gray:1'].map((dice) => using('iron-bound-ring').attack('z', 'a', dice).damage('a'))).toEqual([
      3, 3,
    ]);
  });

  it('the Cloak of Mists takes damage as fatigue', () => {
    expect(
      using('cloak-of-mists', { fatigue: 1 }).attack('z', 'a').answer('cloak-of-mists', 3).figure('a'),
    ).toMatchObject({ damage: 1, fatigue: 4 });
  });

  it('Demonhide tires a hero who moves twice', () => {
    expect(
      [['move'], ['move', 'move']].map((moves) =>
        using('demonhide-leather')
          .act('a', ...moves, 'end')
          .fatigue('a'),
      ),
    ).toEqual([0, 1]);
  });

  it('Boots of Iron stand in a hazard', () => {
    expect(using('boots-of-iron', {}, { map: 'a^z/b#y' }).go('a', [1, 0]).answer('end').damage('a')).toBe(0);
  });

  it('the Phoenix Pendant adds 3 to standing up', () => {
    expect(using('phoenix-pendant', { down: true }).act('a', 'stand-up').damage('a')).toBe(12 - 7);
  });

  it('the Lucky Charm rolls a test again', () => {
    expect(
      using('lucky-charm', { conditions: ['poisoned'] })
        .fail()
        .use('lucky-charm')
        .figure('a'),
    ).toMatchObject({ damage: 0, conditions: [] });
  });

  it('the Archaic Scroll is given up for a skill’s XP', () => {
    expect(using(['archaic-scroll', 'guard']).act('a', 'archaic-scroll', 'guard').figure('a')).toMatchObject({
      xp: 2,
      cards: [],
    });
  });

  it('the Tival Crystal heals by a red die', () => {
    expect(using('tival-crystal', { damage: 5 }).act('a', 'tival-crystal').damage('a')).toBe(3);
  });

  it('the Shadow Tome wounds a monster that steps up', () => {
    const game = using('shadow-tome', {}, { map: 'ba.zy' }).act('a', 'shadow-tome').go('z', [2, 0]);
    expect([game.damage('a'), game.damage('z')]).toEqual([1, 2]);
  });
});

describe('in an attack', () => {
  it('the Bloody Dagger’s surge needs its bearer to bleed', () => {
    expect(using('bloody-dagger').attack('a', 'z', SURGE).damage('z')).toBe(3);
    expect(buy(using('bloody-dagger').act('a', 'bloody-dagger').attack('a', 'z', SURGE), '+4').damage('z')).toBe(7);
  });

  it('Incendiary Arrows burn those next to the target', () => {
    const game = using(['elm-greatbow', 'incendiary-arrows'], {}, { map: 'a.zy/b###' })
      .attack('a', 'z')
      .answer('incendiary-arrows');
    expect([game.damage('z'), game.damage('y')]).toEqual([4, 1]);
  });

  it('the Elm Greatbow shoots past an adjacent figure', () => {
    expect(using('elm-greatbow', {}, { map: 'bazy' }).attack('a', 'y').damage('y')).toBe(4);
  });

  it('the Crossbow moves its target', () => {
    expect(
      buy(using('crossbow').attack('a', 'z', SURGE), '+1 damage')
        .pick([2, 1])
        .at('z'),
    ).toEqual([2, 1]);
  });

  it('the Magic Staff wounds a second monster', () => {
    expect(buy(using('magic-staff').attack('a', 'z', SURGE), '1 damage').damage('y')).toBe(1);
  });

  it('the Repeating Crossbow hits a neighbour too', () => {
    expect(
      buy(using('repeating-crossbow').attack('a', 'z', SURGE), 'Also')
        .answer('y')
        .damage('y'),
    ).toBe(6);
  });

  it('the Mace of Kellos wounds adjacent monsters, or heals', () => {
    const swing = () => using('mace-of-kellos', { damage: 2 }, { map: 'az/by' }).attack('a', 'z', SURGE);
    expect([buy(swing(), 'Adjacent').damage('y'), buy(swing(), 'Recover 1 damage').damage('a')]).toEqual([1, 1]);
  });

  it('the Mana Weave adds a surge', () => {
    expect(buy(using(['sunburst', 'mana-weave']).attack('a', 'z').answer('mana-weave'), '+2').damage('z')).toBe(6);
  });

  it('the Scorpion Helm adds range', () => {
    const shot = (cards) => using(cards, {}, { map: 'ba...zy' }).attack('a', 'z').damage('z');
    expect([shot(['sling']), shot(['sling', 'scorpion-helm'])]).toEqual([0, 4]);
  });

  it('the Golden Mask makes an X a blank, and the Star of Kellos adds a green die', () => {
    expect(using(['light-hammer', 'golden-mask', 'star-of-kellos']).attack('a', 'z', 'blue:X').damage('z')).toBe(3);
  });

  it.each([
    ['steel-broadsword', 5],
    ['steel-greatsword', 7],
  ])('the %s rolls a die again', (card, damage) => {
    expect(using(card).attack('a', 'z', 'red:010 red:030').answer(card).damage('z')).toBe(damage);
  });

  it('the Dragontooth Hammer likes an empty hand', () => {
    expect(
      [[], ['sling']].map((other) =>
        using(['dragontooth-hammer', ...other])
          .attack('a', 'z')
          .damage('z'),
      ),
    ).toEqual([7, 6]);
  });
});

describe('a search card', () => {
  it('restores Health or Stamina, or lifts a condition', () => {
    const game = using(['health-potion', 'stamina-potion', 'curse-doll'], {
      damage: 9,
      fatigue: 4,
      conditions: ['immobilized'],
    });
    game.act('a', 'health-potion:a', 'stamina-potion:a', 'curse-doll:a');
    expect(game.figure('a')).toMatchObject({ damage: 0, fatigue: 0, conditions: [], cards: [] });
  });

  it('the Power Potion rolls any dice again', () => {
    expect(
      using(['sling', 'power-potion'])
        .attack('a', 'z', 'blue:X yellow:110')
        .answer('power-potion', ['0', '1'])
        .damage('z'),
    ).toBe(4);
  });

  it('the Warding Talisman adds two shields', () => {
    expect(using('warding-talisman').attack('z', 'a').answer('warding-talisman').damage('a')).toBe(2);
  });

  it('the Fire Flask can Blast', () => {
    const game = buy(
      using('fire-flask', {}, { map: 'ba.zy' }).roll(SURGE).act('a', 'fire-flask:fire-flask:z'),
      'Blast',
    );
    expect([game.damage('y'), game.figure('a').pack]).toEqual([4, ['fire-flask']]);
  });

  it('the Treasure Chest gives a shop item, and Nothing nothing', () => {
    const found = (...draws) =>
      using([], {}, { map: '2azy/b###' })
        .draw(...draws)
        .act('a', 'search:t1')
        .figure('a');
    expect([found('treasure-chest', 'sling'), found('nothing')]).toMatchObject([
      { cards: [], pack: ['sling'] },
      { cards: [], pack: [] },
    ]);
  });
});

describe('a relic', () => {
  const borne = (relic, more = {}) =>
    using([], {}, { monsters: { z: { is: 'rylan', cards: [`${relic}/overlord`] } }, ...more });

  it('the Shadow Plotter shows the hand, once an encounter', () => {
    const game = using('shadow-plotter', {}, { hand: ['pit-trap'] }).act('a', 'shadow-plotter');
    expect(game.log).toContain('The overlord holds: Pit Trap.');
    expect(game.endRound().activate('a').keys).not.toContain('shadow-plotter');
  });

  it('the overlord’s Plotter keeps one card of three, for 2 damage', () => {
    const deck = ['tripwire', 'tripwire', 'pit-trap', 'web-trap', 'poison-dart'];
    const game = borne('shadow-plotter', { deck }).act('z', 'shadow-plotter/overlord', 'web-trap');
    expect([game.state.overlord.hand, game.damage('z')]).toEqual([['tripwire', 'web-trap'], 2]);
  });

  it('the Spirited Scythe sweeps, and makes the wounded bleed', () => {
    const game = using('spirited-scythe', {}, { map: 'az/by' }).act('a', 'spirited-scythe:spirited-scythe');
    for (const id of ['z', 'y']) expect(game.figure(id)).toMatchObject({ damage: 6, conditions: ['bleeding'] });
  });

  it('the Soulless Scythe makes a hero bleed, and then pierces', () => {
    const game = borne('spirited-scythe', { map: 'ba.z' }).go('z', [2, 0]).answer('spirited-scythe/overlord:z');
    expect(game.attack('z', 'a', 'gray:3').figure('a')).toMatchObject({ damage: 4, conditions: ['bleeding'] });
  });

  it('the Ynfernal Rune carries far, at a cost in blood', () => {
    const game = using('ynfernal-rune', {}, { map: 'ba.....zy' }).attack('a', 'z');
    expect([game.damage('z'), game.damage('a')]).toEqual([5, 1]);
  });

  it('the overlord’s Rune ignores hazards, and sells 2 more damage', () => {
    const game = borne('ynfernal-rune', { map: 'ba^z' })
      .go('z', [2, 0])
      .attack('z', 'a', `${SURGE} green:011`)
      .answer('buy:+2 damage', 'best');
    expect([game.damage('a'), game.endRound().damage('z')]).toEqual([8, 0]);
  });
});
