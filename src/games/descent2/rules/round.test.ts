import { describe, expect, it } from 'vitest';
import { cellOf, keyAt, play } from '../testing/play';

const dummy = { is: 'zombie', own: { health: 20 } };
const table = (a = {}, more = {}) =>
  play({ map: 'az.../b....', heroes: { a: { is: 'syndrael', ...a }, b: 'grisban' }, monsters: { z: dummy }, ...more });
const actions = (game) => game.options.filter(({ action }) => action.acts).map(({ key }) => key);

describe('a round', () => {
  it('has the heroes go in any order, and then the overlord [D2-round-order]', () => {
    const game = table();
    expect(game.open.map(({ seat }) => seat)).toEqual(['a', 'b']);
    game.act('b', 'end').endRound().act('a', 'end').endRound();
    const turns = game.events.filter(({ type }) => type === 'turn').map(({ figure }) => figure);
    expect(turns).toEqual(['b', 'a', 'overlord', 'z', 'a', 'b', 'overlord', 'z']);
  });

  it('lets a quest’s rule beat a card’s, and a card’s the core’s [D2-precedence]', () => {
    const ravager = table({}, { monsters: { z: { ...dummy, cards: ['ravage'] } } });
    expect(ravager.attack('z', 'a').attack('z', 'a').damage('a')).toBe(8);
    const encounter = { triggers: [{ when: 'hero-start', do: [{ affect: { who: 'zombie', gains: 'untouchable' } }] }] };
    expect(
      table({ cards: ['sling'] }, { encounter })
        .activate('a')
        .keys.filter((key) => key.startsWith('attack')),
    ).toEqual(['attack:bare-hands:z']);
  });

  it('has the active player order effects that share a trigger [D2-precedence]', () => {
    const step = () =>
      play({
        map: 'a.mm/.bmm',
        heroes: { a: { is: 'syndrael', damage: 11 }, b: 'grisban' },
        monsters: { m: 'mirklace' },
        asks: ['sequence'],
        arrange: ({ overlord }) => overlord.self.marks.push({ id: 'mistrustful', until: 'encounter' }),
      }).go('a', [1, 0]);
    expect([step().decision.seat, step().keys]).toEqual(['a', ['aura-1:m', 'mistrustful']]);
    const isTired = (first) => step().answer(first).log.includes('Syndrael suffers 1 fatigue from mistrust.');
    expect([isTired('mistrustful'), isTired('aura-1:m')]).toEqual([true, false]);
  });
});

describe('a hero’s turn', () => {
  it('tests conditions before cards refresh, and equips before acting [D2-hero-turn-steps]', () => {
    const game = table({
      conditions: ['poisoned'],
      cards: ['lucky-charm'],
      exhausted: ['lucky-charm'],
      pack: ['sling'],
    })
      .fail()
      .activate('a');
    expect([game.damage('a'), game.figure('a').exhausted]).toEqual([1, []]);
    expect(game.keys).toContain('equip:sling');
    expect(game.answer('strain').keys).not.toContain('equip:sling');
  });

  it('has two actions, which may be the same [D2-two-actions]', () => {
    const game = table().attack('a', 'z').attack('a', 'z');
    expect([game.damage('z'), actions(game)]).toEqual([4, []]);
  });

  it('refreshes cards, but not feats or search cards [D2-exhaust-refresh] [D2-heroic-feat]', () => {
    const game = table({ is: 'grisban/berserker', cards: ['tival-crystal', 'stamina-potion'], fatigue: 1 });
    const left = () => game.keys.filter((key) => /^(tival|stamina|grisban-feat)/.test(key));
    game.act('a', 'tival-crystal', 'stamina-potion:a', 'grisban-feat:bare-hands:z', 'strain');
    expect(left()).toEqual([]);
    game.endRound().activate('a');
    expect(left()).toEqual(['tival-crystal']);
  });

  it('equips two hands, one armor and two others [D2-equip-limits]', () => {
    const worn = (...pack) =>
      table({ pack })
        .act('a', ...pack.map((card) => `equip:${card}`))
        .figure('a').cards;
    expect(worn('sling', 'iron-shield', 'iron-battleaxe')).toEqual(['iron-battleaxe']);
    expect(worn('iron-shield', 'sling', 'crossbow')).toEqual(['sling', 'crossbow']);
    expect(worn('leather-armor', 'chainmail')).toEqual(['chainmail']);
    expect(worn('phoenix-pendant', 'lucky-charm', 'ring-of-power')).toEqual(['lucky-charm', 'ring-of-power']);
    expect(worn('scorpion-helm', 'golden-mask')).toEqual(['golden-mask']);
    expect(worn('sunburst', 'chainmail')).toEqual(['chainmail']);
    expect(table({ pack: ['ring-of-power'] }).stats('a').stamina).toBe(4);
  });

  it('cannot part with the item that keeps its hero standing', () => {
    const changes = (damage) => {
      const game = table({ damage, cards: ['nerekhall-plate'], pack: ['chainmail', 'vestments-of-kellos'] }).activate(
        'a',
      );
      const gear = game.keys.filter((key) => /^(equip|stow)/.test(key));
      return [...gear, ...game.answer('move', 'trade:b').keys.filter((key) => key.endsWith('plate'))];
    };
    expect(changes(12)).toEqual(['equip:vestments-of-kellos']);
    expect(changes(11)).toHaveLength(4);
  });

  it('in a party of two has a free attack, or else heals 2 [D2-two-hero-bonus]', () => {
    const game = table({ damage: 5 }, { party: 2 }).act('a', 'bonus-attack:bare-hands:z');
    expect([game.turn.actions, game.keys.includes('bonus-attack:bare-hands:z')]).toEqual([2, false]);
    expect(game.answer('end').damage('a')).toBe(5);
    expect(game.endRound().act('a', 'end').damage('a')).toBe(3);
    expect(table({ damage: 5 }).act('a', 'end').damage('a')).toBe(5);
  });

  it('pays for a skill at every use, with an action only if it says so [D2-skill-cost]', () => {
    const game = table({ cards: ['rage', 'song-of-mending'] }).act('a', 'song-of-mending');
    expect([game.fatigue('a'), game.turn.actions]).toEqual([2, 2]);
    game.answer('rage:bare-hands:z', 'rage:bare-hands:z');
    expect([game.fatigue('a'), game.turn.actions]).toEqual([4, 0]);
  });

  it('rests away all fatigue as it ends [D2-rest-action]', () => {
    const game = table({ fatigue: 2 }).act('a', 'rest', 'strain');
    expect([game.fatigue('a'), game.answer('end').fatigue('a')]).toEqual([3, 0]);
  });

  it('trades after a move action, but no class card [D2-trade-items]', () => {
    const heroes = { a: { is: 'syndrael/knight', pack: ['sling'] }, b: { is: 'grisban', cards: ['health-potion'] } };
    const game = table({}, { heroes }).activate('a');
    expect(game.keys).not.toContain('trade:b');
    expect(game.answer('move', 'trade:b').keys).toEqual(['pass', 'give:sling', 'take:health-potion']);
    expect([game.answer('give:sling').figure('b').pack, game.turn.actions]).toEqual([['sling'], 1]);
  });

  it('lifts and drops a token for an action each, and drops it on defeat [D2-objective-tokens]', () => {
    const encounter = {
      legend: { t: { place: 'shelf' }, x: { place: 'home' } },
      tokens: [{ tag: 'book', name: 'Book', at: 'shelf' }],
      objectives: [{ type: 'carry', side: 'heroes', token: 'book', to: 'home' }],
    };
    const lifted = () => table({ damage: 11 }, { map: 'taz.x/.b...', encounter }).act('a', 'objective-0:t1');
    expect(lifted().activate('b').keys).not.toContain('objective-0:t1');
    const dropped = lifted().answer('drop-objective-0').pick([0, 1]);
    expect([dropped.field.tokens[0], dropped.turn.actions]).toMatchObject([{ carrier: null, cell: cellOf([0, 1]) }, 0]);
    expect(lifted().attack('z', 'a').field.tokens[0]).toMatchObject({ carrier: null, cell: cellOf([1, 0]) });
  });
});

describe('the overlord’s turn', () => {
  it('draws, then starts, activates and ends [D2-overlord-turn-steps]', () => {
    const game = table({}, { deck: ['word-of-misery'], hand: ['word-of-pain'] })
      .act('a', 'end')
      .act('b', 'end');
    expect([game.decision.topic, game.keys]).toEqual(['react:overlord-start', ['word-of-misery', 'pass']]);
    expect(game.answer('pass').turn.figure).toBe('z');
    expect([game.answer('end').decision.topic, game.field.round]).toEqual(['react:overlord-end', 1]);
    expect(game.answer('pass').field.round).toBe(2);
  });

  it('finishes one group before the next [D2-group-activation]', () => {
    const monsters = { z: 'zombie', y: 'zombie', x: 'master zombie', g: 'goblin-archer' };
    const game = table({}, { map: 'ab.zyxg', monsters }).act('y', 'end');
    expect(game.keys).toEqual(['activate:z', 'activate:x']);
    expect(game.act('z', 'end').act('x', 'end').turn.figure).toBe('g');
  });

  it('gives a monster two actions, one attack, and none of a hero’s ways [D2-monster-actions]', () => {
    const game = table({}, { map: 'az2/b..' }).activate('z');
    expect(game.keys.filter((key) => !key.startsWith('go'))).toEqual([
      'attack:zombie/1/minion:a',
      'attack:zombie/1/minion:b',
      'move',
      'end',
    ]);
    expect(actions(game.attack('z', 'a')).filter((key) => !key.startsWith('go'))).toEqual(['move']);
  });

  it('grants only a plain attack by a card [D2-granted-attack]', () => {
    const game = table({}, { map: 'azz/bzz', monsters: { z: 'elemental' }, hand: ['frenzy'] })
      .use('frenzy')
      .answer('fire:elemental/1/minion');
    expect(game.keys.filter((key) => /attack|fire/.test(key))).toEqual(
      ['a', 'b'].map((id) => `bonus-attack:elemental/1/minion:${id}`),
    );
  });

  it('plays any number of hidden cards for nothing [D2-overlord-cards-free]', () => {
    const game = table({}, { hand: ['dash', 'frenzy', 'shadow-walk'] });
    expect(game.view('a')).toMatchObject({ handSize: 3, overlord: { hand: [] } });
    expect(game.use('dash').answer('frenzy', 'shadow-walk').view('a').overlord.discards).toEqual([
      'dash',
      'frenzy',
      'shadow-walk',
    ]);
  });

  it('plays one card of a name for each trigger [D2-overlord-cards-same-name]', () => {
    const game = table({}, { map: 'a...z/b####', hand: ['tripwire', 'tripwire'] })
      .go('a', [3, 0])
      .answer('tripwire');
    expect([game.at('a'), game.keys]).toEqual([
      [2, 0],
      ['tripwire', 'pass'],
    ]);
  });

  it('shuffles the discards as the last card is drawn [D2-overlord-reshuffle]', () => {
    const game = table({}, { hand: ['tripwire'], deck: ['pit-trap'] })
      .act('b', keyAt('go', [1, 1]), 'tripwire')
      .endRound();
    expect(game.state.overlord).toMatchObject({ hand: ['pit-trap'], deck: [['tripwire']], discards: [] });
  });
});

describe('searching', () => {
  it('takes an action, from on or beside the token [D2-search-action]', () => {
    const game = table({}, { map: '2a.2z/b####' }).activate('a');
    expect(game.keys.filter((key) => key.startsWith('search'))).toEqual(['search:t1']);
    game.draw('curse-doll').answer('search:t1');
    expect([game.figure('a').cards, game.turn.actions, game.field.tokens.length]).toEqual([['curse-doll'], 1, 1]);
  });

  it('gives the quest’s result for the unique token [D2-search-action]', () => {
    const game = table({}, { map: '2az/b##', encounter: { unique: [{ score: 'heroes' }] } }).act('a', 'search:t1');
    expect([game.field.score.heroes, game.figure('a').cards]).toEqual([1, []]);
  });

  it('draws from 12 cards, each of which works once and is kept [D2-search-cards]', () => {
    const game = table({ damage: 3 }, { map: '2az/b##' });
    expect(game.state.searchDeck).toHaveLength(12);
    game.draw('health-potion').act('a', 'search:t1', 'health-potion:a');
    expect([game.figure('a').pack, game.state.searchDeck.length]).toEqual([['health-potion'], 11]);
  });

  it('has more tokens for a larger party [D2-search-token-count]', () => {
    expect([2, 3, 4].map((party) => table({}, { map: 'abz234', party }).field.tokens.length)).toEqual([1, 2, 3]);
  });
});
