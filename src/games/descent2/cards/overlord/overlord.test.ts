import { describe, expect, it } from 'vitest';
import { attributeOf } from '../../rules/trials';
import { keyAt, play } from '../../testing/play';

/** None of these can be played unless a hero moves, opens or searches. */
const TRAPS = ['uthuk-demon-trap', 'curse-of-the-monkey-god', 'explosive-runes', 'explosive-runes'];
const holding = (card, more = {}) =>
  play({
    map: '2a.../.bz..',
    heroes: { a: 'syndrael', b: 'grisban' },
    monsters: { z: 'zombie' },
    hand: [card].flat(),
    ...more,
  });
const stepping = (card, more) => holding(card, { map: 'a..../#b#z#', ...more }).go('a', [4, 0]);
const searching = (card, more) => holding(card, more).act('a', 'search:t1');
const hand = (game) => game.state.overlord.hand;
const SPARE = { deck: ['tripwire', 'pit-trap', 'web-trap'] };
const SURGE = 'blue:221';

describe('the Basic deck', () => {
  it('Critical Blow sells 3 damage for a surge', () => {
    expect(holding('critical-blow').attack('z', 'a', SURGE).answer('critical-blow', 'best').damage('a')).toBe(7);
  });

  it('Dark Charm attacks or moves with a hero who fails, and else draws', () => {
    const charmed = () => holding('dark-charm').fail().use('dark-charm').answer('a');
    expect(charmed().answer('first', 'bare-hands:a').figure('a')).toMatchObject({ damage: 2, side: 'heroes' });
    expect(charmed().answer('second').pick([4, 0]).at('a')).toEqual([4, 0]);
    expect(hand(holding('dark-charm', SPARE).use('dark-charm').answer('a'))).toEqual(['tripwire', 'pit-trap']);
  });

  it('Dark Fortune rolls an attack, defense or test die again', () => {
    expect(holding('dark-fortune').attack('z', 'a', 'blue:X').answer('dark-fortune').damage('a')).toBe(4);
    expect(holding('dark-fortune').attack('a', 'z', 'brown:0 brown:2').answer('dark-fortune/1').damage('z')).toBe(0);
    const game = holding('dark-fortune', { monsters: { z: { is: 'rylan', conditions: ['diseased'] } } });
    expect(game.roll('gray:0 black:4').use('dark-fortune/2').figure('z').conditions).toEqual([]);
  });

  it('Dark Might adds a surge', () => {
    expect(holding('dark-might').attack('z', 'a').answer('dark-might', 'buy:+1 damage').damage('a')).toBe(5);
  });

  it('Dash adds a move action', () => {
    expect(
      holding('dash', { monsters: { z: 'changeling' } })
        .use('dash')
        .answer('move', 'move', 'move').turn.mp,
    ).toBe(12);
  });

  it('Frenzy adds an attack', () => {
    expect(holding('frenzy').use('frenzy').attack('z', 'a').answer('bonus-attack:zombie/1/minion:a').damage('a')).toBe(
      8,
    );
  });

  it('Pit Trap costs a point of movement, or Stuns a hero with none', () => {
    const early = stepping('pit-trap').fail().answer('pit-trap');
    expect([early.at('a'), early.damage('a'), early.figure('a').conditions]).toEqual([[3, 0], 1, []]);
    expect(stepping('pit-trap').fail().answer('pass', 'pass', 'pass', 'pit-trap').figure('a').conditions).toEqual([
      'stunned',
    ]);
  });

  it('Poison Dart wounds, tires and Poisons, or else draws', () => {
    expect(searching('poison-dart').fail().answer('poison-dart/1', 'might').figure('a')).toMatchObject({
      damage: 1,
      fatigue: 1,
      conditions: ['poisoned'],
    });
    expect(hand(searching('poison-dart', SPARE).answer('poison-dart/1', 'might'))).toEqual(['tripwire']);
  });

  it('Tripwire ends a move action', () => {
    const game = stepping('tripwire').fail().answer('tripwire');
    expect([game.at('a'), game.turn.mp, stepping('tripwire').answer('tripwire').at('a')]).toEqual([[1, 0], 0, [4, 0]]);
  });

  it('Word of Misery adds a fatigue to each wound, for a turn', () => {
    const game = holding('word-of-misery', SPARE).use('word-of-misery').attack('z', 'a');
    expect([game.fatigue('a'), game.endRound().attack('z', 'a').fatigue('a')]).toEqual([1, 1]);
  });
});

describe('the Universal cards', () => {
  it('Dark Resilience heals by two red dice', () => {
    expect(
      holding('dark-resilience', { monsters: { z: { is: 'master zombie', damage: 5 } } })
        .use('dark-resilience:z')
        .damage('z'),
    ).toBe(1);
  });

  it('Plan Ahead orders the top five', () => {
    const deck = ['tripwire', 'tripwire', 'tripwire', 'tripwire', 'tripwire', 'pit-trap', 'web-trap'];
    const game = holding('plan-ahead', { deck }).use('plan-ahead').answer('pit-trap');
    expect(game.state.overlord.deck).toEqual([['pit-trap'], ...Array(4).fill(['tripwire']), ['web-trap']]);
  });

  it('Schemes digs for a type', () => {
    const game = holding('schemes', { deck: ['tripwire', 'pit-trap', 'dark-might', 'web-trap'] })
      .use('schemes')
      .answer('magic');
    expect(game.state.overlord).toMatchObject({
      hand: ['tripwire', 'dark-might'],
      discards: ['schemes', 'pit-trap'],
      deck: [['web-trap']],
    });
  });

  it('Placebo spoils a search card', () => {
    const heroes = { a: { is: 'syndrael', cards: ['health-potion'] } };
    expect(holding('placebo', { heroes }).use('placebo').figure('a')).toMatchObject({
      cards: [],
      pack: ['health-potion'],
    });
  });

  it('Refresh shuffles the discards back and draws', () => {
    const game = holding(['refresh', 'tripwire'], { deck: TRAPS }).go('a', [2, 0]).answer('tripwire').use('refresh');
    expect([
      hand(game).length,
      game.state.overlord.deck.flat().includes('tripwire'),
      game.state.overlord.discards,
    ]).toEqual([2, true, ['refresh']]);
  });

  it('Solidarity has all test with one hero’s attributes, for a round', () => {
    const game = holding('solidarity', SPARE).use('solidarity').answer('b').endRound();
    const awareness = () => attributeOf(game.scene, game.figure('a'), 'awareness');
    expect(awareness()).toBe(1);
    game.endRound();
    expect(awareness()).toBe(2);
  });

  it('Upgrade swaps a card for one of its type', () => {
    const game = holding('upgrade', { deck: ['tripwire', 'dark-might', 'pit-trap', 'web-trap'] }).use('upgrade');
    expect(game.keys).toEqual(['pit-trap', 'web-trap']);
    expect(hand(game.answer('web-trap'))).toEqual(['web-trap']);
  });

  it('Diverse Means heals and shields by the cards that are not Basic', () => {
    const game = holding(['diverse-means', 'web-trap', 'bloodlust', 'tripwire'], {
      monsters: { z: { is: 'master zombie', damage: 3 } },
    });
    expect(game.attack('a', 'z').answer('diverse-means').damage('z')).toBe(1);
  });
});

describe('the Shadowmancer', () => {
  it('Imploding Rift fills those who fail with fatigue', () => {
    const game = stepping('imploding-rift').roll('gray:0 black:0').fail().answer('imploding-rift');
    expect([game.fatigue('a'), game.fatigue('b'), game.damage('b')]).toEqual([0, 4, 0]);
  });

  it('Mistrust tires a hero who steps next to another', () => {
    expect(holding('mistrust', { map: 'a..../#b#z#' }).use('mistrust').go('a', [4, 0]).fatigue('a')).toBe(2);
  });

  it('Out of Darkness turns a revived hero on another', () => {
    const heroes = { a: { is: 'syndrael', down: true }, b: 'grisban' };
    const game = holding('out-of-darkness', { heroes }).act('b', 'revive:a', 'out-of-darkness');
    expect([game.keys, game.answer('bare-hands:b').damage('b')]).toEqual([['pass', 'bare-hands:b'], 2]);
    expect(holding('out-of-darkness', { heroes }).act('a', 'stand-up').decision.topic).toBe('act');
  });

  it('Shadow of Doubt makes a hero go last', () => {
    expect(holding('shadow-of-doubt').use('shadow-of-doubt').answer('a').turn.figure).toBe('b');
  });

  it('Black Out hides monsters beyond two spaces', () => {
    const heroes = { a: { is: 'syndrael', cards: ['sling'] } };
    const game = holding('black-out', { map: 'y.a..z', heroes, monsters: { z: 'zombie', y: 'zombie' } })
      .use('black-out')
      .activate('a');
    expect(game.keys.filter((key) => key.startsWith('attack'))).toEqual(['attack:sling:y']);
  });

  it('Shadow Walk lends Fly for one activation', () => {
    const game = holding('shadow-walk', { map: '.abz', ...SPARE })
      .use('shadow-walk')
      .go('z', [0, 0]);
    expect(game.endRound().activate('z').keys).not.toContain(keyAt('go', [3, 0]));
  });

  it('Treacherous Shadows attacks with each hero who fails', () => {
    const game = holding('treacherous-shadows')
      .fail(2)
      .use('treacherous-shadows')
      .answer('bare-hands:b', 'bare-hands:b');
    expect([game.damage('a'), game.damage('b')]).toEqual([0, 4]);
  });
});

describe('the Magus', () => {
  it('Unholy Ritual draws for a group, keeps two, and costs it an action', () => {
    const monsters = { z: 'zombie', y: 'zombie', x: 'zombie' };
    const game = holding('unholy-ritual', { map: 'ab.xyz', monsters, deck: [...TRAPS, 'tripwire'] })
      .use('unholy-ritual')
      .answer('explosive-runes');
    expect([hand(game), game.activate('x').turn.actions]).toEqual([TRAPS.slice(0, 3), 1]);
  });

  it('Word of Pain wounds those who fail', () => {
    const game = holding('word-of-pain').fail().use('word-of-pain');
    expect([game.damage('a'), game.damage('b')]).toEqual([1, 0]);
  });

  it('Rise Again returns a monster for one turn', () => {
    const game = holding('rise-again', SPARE).attack('a', 'z').attack('a', 'z').answer('rise-again').activate('f3');
    expect([game.figure('f3').type, game.endRound().has('f3')]).toEqual(['zombie', false]);
  });

  it('Word of Despair tires a hero after each action of one turn', () => {
    const game = holding('word-of-despair', SPARE).fail().use('word-of-despair').act('a', 'move', 'move');
    expect([game.fatigue('a'), game.endRound().act('a', 'move').fatigue('a')]).toEqual([2, 2]);
  });

  it('Diabolic Power fetches a card, and tests by its type', () => {
    const game = holding('diabolic-power', SPARE).use('diabolic-power').fail().answer('web-trap');
    expect([hand(game), game.damage('a'), game.damage('b')]).toEqual([['tripwire', 'web-trap'], 2, 0]);
    expect(game.log).toContain('Syndrael fails a test of Awareness.');
  });
});

describe('the Saboteur', () => {
  it('Explosive Runes wound by each shield too many', () => {
    const game = searching('explosive-runes').roll('gray:1 black:4 gray:1 black:0').answer('explosive-runes/1');
    expect([game.damage('a'), game.damage('b')]).toEqual([3, 0]);
  });

  it('Web Trap Immobilizes the hero and those beside', () => {
    const game = stepping('web-trap').fail(2).answer('web-trap');
    expect(game.scene.heroes.map(({ conditions }) => conditions.join())).toEqual(['immobilized', 'immobilized', '']);
  });

  it('the Curse of the Monkey God lasts until the hero’s next turn ends', () => {
    const card = 'curse-of-the-monkey-god';
    const game = searching(card, SPARE).fail().answer(card).attack('z', 'a', 'gray:3');
    expect([game.damage('a'), game.stats('a').speed]).toEqual([4, 5]);
    expect(game.activate('a').keys).not.toContain('attack:bare-hands:z');
    expect(game.endRound().activate('a').keys).toContain('attack:bare-hands:z');
    expect(hand(searching(card, SPARE).answer(card))).toEqual(['tripwire']);
  });

  it('Wicked Laughter tests again at one less', () => {
    const heroes = { a: { is: 'syndrael', conditions: ['poisoned'] }, b: 'grisban' };
    expect(hand(holding('wicked-laughter', { heroes, ...SPARE }).use('wicked-laughter'))).toEqual(['tripwire']);
    const game = holding('wicked-laughter', { heroes }).roll('gray:0 black:4 gray:0 black:4').use('wicked-laughter');
    expect(game.figure('a')).toMatchObject({ damage: 1, conditions: ['poisoned'] });
  });

  it('the Uthuk Demon Trap wounds on a pass and defeats on a failure', () => {
    expect(searching('uthuk-demon-trap').answer('uthuk-demon-trap/1', 'might').damage('a')).toBe(4);
    expect(searching('uthuk-demon-trap').fail().answer('uthuk-demon-trap/1', 'might').figure('a').down).toBe(true);
  });
});

describe('the Warlord', () => {
  it('Blood Rage attacks twice with a monster, which then falls', () => {
    const game = holding('blood-rage').use('blood-rage').answer('zombie/1/minion:a', 'zombie/1/minion:a');
    expect([game.damage('a'), game.has('z')]).toEqual([8, false]);
  });

  it('Dark Fortitude adds two shields', () => {
    expect(holding('dark-fortitude').attack('a', 'z').answer('dark-fortitude').damage('z')).toBe(0);
  });

  it('Bloodlust draws two more for a knockout', () => {
    const heroes = { a: { is: 'syndrael', damage: 11 }, b: 'grisban' };
    expect(
      hand(
        holding('bloodlust', { heroes, deck: [...TRAPS, 'tripwire'] })
          .attack('z', 'a')
          .answer('bloodlust'),
      ),
    ).toEqual(TRAPS);
  });

  it('Expert Blow adds 2 damage, and comes back for a surge', () => {
    const game = holding('expert-blow').attack('z', 'a', SURGE).answer('expert-blow', 'best');
    expect([game.damage('a'), hand(game)]).toEqual([6, ['expert-blow']]);
  });

  it('Reinforce refills a master’s minions, away from heroes', () => {
    const game = holding('reinforce', { map: 'ab...z./####...', monsters: { z: 'master zombie' } }).use('reinforce');
    expect(
      game.state.figures
        .slice(4)
        .map(({ id }) => game.at(id)[0])
        .sort(),
    ).toEqual([5, 6, 6]);
  });
});
