import { describe, expect, it } from 'vitest';
import { cardsWhere } from '../campaign/aftermath';
import { settingsFor, setUp } from '../setup';
import { Play, play } from '../testing/play';
import { contentWith, encounterWith, QUEST } from '../testing/stage';

const PARTY = {
  hero1: 'syndrael/knight',
  hero2: 'avric/disciple',
  hero3: 'leoric/runemaster',
  hero4: 'jain/wildlander',
};
const MAP = 'EE....rr/EE....rr/......rr';
const legend = { r: { place: 'room' } };
const WIN = { type: 'use', side: 'heroes', label: 'Win', do: [{ win: 'heroes' }] };
const LOSE = { type: 'use', side: 'heroes', label: 'Lose', do: [{ win: 'overlord' }] };

function begin(encounters, config = {}, arrange = () => {}) {
  const content = contentWith({
    encounters: [encounters]
      .flat()
      .map(({ map = MAP, ...fields }) => encounterWith(map, { legend, objectives: [WIN, LOSE], ...fields })),
  });
  const state = setUp(content, QUEST, { heroes: 3, ...PARTY, ...config });
  arrange(state);
  return new Play(content, state);
}

const foes = (game) => game.state.figures.filter(({ kind }) => kind !== 'hero');
const win = (game) => game.act('hero1', 'objective-0');
const GAME = contentWith({ encounters: [encounterWith(MAP)] });

describe('setup', () => {
  it('gives two to four heroes each a different class of their archetype [D2-party-classes]', () => {
    const [count, first] = settingsFor(GAME, QUEST);
    expect(count).toMatchObject({ min: 2, max: 4 });
    expect(first.choices.map(({ value }) => value).filter((value) => value.startsWith('syndrael'))).toEqual(
      ['berserker', 'knight', 'skirmisher'].map((calling) => `syndrael/${calling}`),
    );
    expect(begin({}).figure('hero1').cards.sort()).toEqual([
      'iron-longsword',
      'knight-shield',
      'oath-of-honor',
      'syndrael-ability',
      'syndrael-feat',
    ]);
    expect(() => begin({}, { hero2: 'grisban/knight' })).toThrow('Only one hero can be a Knight.');
  });

  it('has a class of the expansion for each archetype [SON-classes]', () => {
    const pairs = {
      hero1: 'grisban/skirmisher',
      hero2: 'avric/bard',
      hero3: 'leoric/conjurer',
      hero4: 'jain/shadow-walker',
    };
    expect(settingsFor(GAME, QUEST)[1].choices.map(({ value }) => value)).toEqual(
      expect.arrayContaining(Object.values(pairs)),
    );
    const cards = begin({}, { heroes: 4, ...pairs }).scene.heroes.flatMap((hero) => hero.cards);
    expect(cards).toEqual(expect.arrayContaining(['dual-strike', 'song-of-mending', 'mirror-image', 'soul-bound']));
  });

  it('mixes the expansion’s cards with the base game’s [SON-content-mixed]', () => {
    const game = begin({ groups: [{ open: ['building'], tag: 'pack', at: 'room' }] }, { hero1: 'orkell/knight' });
    expect(game.keys).toEqual(['goblin-archer', 'zombie', 'ironbound', 'rat-swarm']);
    expect(game.state.shopDeck).toEqual(expect.arrayContaining(['bone-blade', 'chainmail']));
  });

  it('has as many cards as the two boxes [SON-content-counts]', () => {
    const count = (isWanted) => cardsWhere(GAME, isWanted).length;
    const NEW_UNIVERSAL = ['placebo', 'refresh', 'solidarity', 'upgrade', 'diverse-means'];
    expect({
      heroes: Object.keys(GAME.heroes).length,
      classCards: count(({ calling }) => ['bard', 'skirmisher', 'conjurer', 'shadow-walker'].includes(calling)),
      shop: count(({ kind, act }) => kind === 'item' && act),
      citizens: count(({ kind }) => kind === 'citizen'),
      relics: count(({ kind, slot }) => kind === 'relic' && slot),
      overlord: count(({ id, calling }) => calling === 'shadowmancer' || NEW_UNIVERSAL.includes(id)),
      events: Object.keys(GAME.cityEvents).length,
    }).toEqual({ heroes: 8 + 4, classCards: 45, shop: 34 + 21, citizens: 9, relics: 3, overlord: 12, events: 10 });
  });

  it('deals no lieutenant, relic or citizen that the quest does not name [SON-campaign-only-cards]', () => {
    const game = begin({ groups: [{ open: ['civilized', 'cursed', 'dark'], tag: 'pack', at: 'room' }] });
    expect(game.keys.filter((key) => key in GAME.lieutenants)).toEqual([]);
    expect(new Set(game.state.shopDeck.map((card) => GAME.powers[card].kind))).toEqual(new Set(['item']));
    expect(game.state.overlord).toMatchObject({ relics: [], citizens: [] });
  });

  it('has the overlord pick 15 or more cards in secret, and draw one a hero [D2-overlord-deck-setup]', () => {
    const game = begin({}, {}, ({ overlord }) => overlord.owned.push('refresh', 'placebo'));
    expect(game.decision).toMatchObject({ seat: 'overlord', topic: 'deck', min: 15, max: 17 });
    expect(() => game.answer(game.keys.slice(3))).toThrow();
    expect(game.answer(game.keys.slice(1)).view('hero1')).toMatchObject({
      handSize: 3,
      deckSize: 13,
      overlord: { hand: [], deck: [] },
    });
  });

  it.each([
    ['advanced', 3, 150, 4, 1, false],
    ['expert', 6, 250, 8, 2, true],
  ])('starts a single quest at the %s level [D2-start-levels]', (level, xp, gold, overlordXp, act, hasActTwo) => {
    const game = begin({ groups: [{ monster: 'zombie', at: 'room' }] }, { level });
    expect([game.figure('hero1').xp, game.state.allowance.hero1, game.state.overlord.self.xp]).toEqual([
      xp,
      gold,
      overlordXp,
    ]);
    expect(game.keys.includes('buy:golden-mask')).toBe(hasActTwo);
    expect(game.answer('buy:bone-blade').state.allowance).toMatchObject({ hero1: gold - 125, hero2: gold });
    expect(foes(game.activate('hero1'))[0].sheet).toBe(`zombie/${act}/master`);
  });
});

describe('monster groups', () => {
  const ranks = (game) =>
    foes(game)
      .map(({ master }) => (master ? 'M' : 'm'))
      .join('');

  it('come to the limit for the party, or for the box [D2-group-limit]', () => {
    const group = (heroes, more) => ranks(begin({ groups: [{ monster: 'zombie', at: 'room', ...more }] }, { heroes }));
    expect([group(2), group(3), group(4), group(2, { unlimited: true })]).toEqual(['Mmm', 'Mmmm', 'Mmmmm', 'Mmmmm']);
  });

  it('are picked for each encounter, by trait and from those not in use [D2-open-group]', () => {
    const groups = [
      { monster: 'zombie' },
      { open: ['building'], tag: 'one', at: 'room' },
      { open: ['building'], tag: 'two' },
    ];
    const game = begin([{ groups }, { groups }]);
    expect(game.answer('ironbound').keys).toEqual(['goblin-archer', 'rat-swarm']);
    expect(win(game.answer('rat-swarm')).keys).toEqual(['goblin-archer', 'ironbound', 'rat-swarm']);
  });

  it('stand wholly in their place, or as near as there is room [D2-monster-placement]', () => {
    const game = begin({
      map: 'EE...rr/EE...rr',
      groups: [
        { monster: 'ettin', at: 'room' },
        { monster: 'changeling', at: 'room' },
      ],
    });
    expect(foes(game).map(({ id }) => game.at(id)[0])).toEqual([5, 4, 4, 3]);
  });

  it('are reinforced within their limit, in time to act [D2-reinforcements]', () => {
    const game = begin({
      groups: [{ monster: 'changeling', at: 'room', only: 'minion', reinforce: { at: 'room', count: 4 } }],
    });
    game.arrange((state) => void state.figures.pop()).until(() => game.decision.topic === 'activate');
    expect([ranks(game), game.keys]).toEqual(['mm', foes(game).map(({ id }) => `activate:${id}`)]);
    expect(
      foes(
        begin({ groups: [{ monster: 'zombie' }] })
          .endRound()
          .endRound(),
      ),
    ).toEqual([]);
  });
});

describe('a lieutenant', () => {
  const rylan = (more = {}) => ({ groups: [{ lieutenant: 'rylan', at: 'room', ...more }] });

  it('is a group of one, with numbers by act and party [D2-lieutenant-group]', () => {
    const health = (heroes, act) => {
      const game = begin(rylan(), { heroes }, (state) => void (state.act = act));
      expect(foes(game)).toMatchObject([{ kind: 'lieutenant', master: false, group: 'rylan' }]);
      return game.stats(foes(game)[0].id).health;
    };
    expect([health(2, 1), health(4, 1), health(3, 2)]).toEqual([8, 12, 14]);
  });

  it('is removed on defeat, unless the quest lets it stand up and act [D2-lieutenant-defeat]', () => {
    const felled = (knockedOut) =>
      play({
        map: 'arz',
        heroes: { a: 'syndrael' },
        monsters: { r: { is: 'rylan', damage: 9 }, z: 'master flesh-moulder' },
        encounter: { groups: [{ lieutenant: 'rylan', knockedOut }] },
      }).attack('a', 'r');
    expect(felled(undefined).has('r')).toBe(false);
    const game = felled(true).activate('z');
    expect(game.keys.filter((key) => key.endsWith(':r'))).toEqual([]);
    expect([game.act('r', 'stand-up').damage('r'), game.attack('r', 'a').damage('a')]).toEqual([6, 4]);
  });

  it('bears one relic for the quest, until it is defeated [D2-relic-overlord]', () => {
    const relicsOf = (game) => foes(game)[0].cards.filter((card) => card.endsWith('/overlord'));
    const armed = () =>
      begin([{ ...rylan(), map: 'EEr/EE.' }, rylan()], {}, ({ overlord }) =>
        overlord.relics.push('ynfernal-rune', 'shadow-plotter'),
      ).answer('ynfernal-rune/overlord');
    expect(relicsOf(win(armed()))).toEqual(['ynfernal-rune/overlord']);
    const game = armed().arrange((state) => void (state.figures[3].damage = 9));
    const slayer = game.scene.heroes.find(({ id }) => game.at(id)[0] === 1).id;
    game
      .attack(slayer, foes(game)[0].id)
      .until(() => game.decision.topic === 'act')
      .answer('objective-0');
    expect([game.field.encounter, relicsOf(game), game.state.overlord.relics.length]).toEqual([1, [], 2]);
  });
});

describe('two encounters', () => {
  it('are decided by the last [D2-quest-winner]', () => {
    const game = win(begin([{}, {}]));
    expect(game.state.outcome).toBeNull();
    expect(game.act('hero1', 'objective-1').state.outcome.winner).toBe('overlord');
  });

  it('carry over wounds, finds and the overlord’s cards [D2-encounter-carryover]', () => {
    const game = begin([{}, {}]).arrange((state) => {
      Object.assign(state.figures[1], { damage: 4, conditions: ['poisoned'], pack: [state.searchDeck.shift()] });
      state.overlord.discards.push(state.overlord.hand.pop());
    });
    const { overlord, searchDeck } = structuredClone(game.state);
    expect(win(game).figure('hero2')).toMatchObject({
      damage: 4,
      conditions: ['poisoned'],
      pack: ['health-potion'],
      xp: 0,
    });
    expect(game.state).toMatchObject({
      searchDeck,
      overlord: { hand: overlord.hand, deck: overlord.deck, discards: overlord.discards },
    });
    expect([game.decision.topic, game.field.encounter]).toEqual(['next', 1]);
  });

  it('raise the fallen and restore fatigue and feats between them [D2-encounter-recovery]', () => {
    const game = begin([{}, {}]).arrange(({ figures: [first, second] }) => {
      Object.assign(first, { fatigue: 3, used: [{ id: 'syndrael-feat', until: 'encounter' }] });
      Object.assign(second, { down: true, damage: 12, fatigue: 4 });
    });
    expect(win(game.roll('red:010 red:020')).figure('hero2')).toMatchObject({ down: false, damage: 9, fatigue: 0 });
    expect([game.fatigue('hero1'), game.activate('hero1').keys.some((key) => key.startsWith('syndrael-feat'))]).toEqual(
      [0, true],
    );
  });
});

describe('influence', () => {
  const effects = ['red', 'green', 'blue'].map((id, index) => ({
    id,
    name: id,
    text: 'It pays.',
    do: [{ gold: index + 1 }],
  }));
  const swayed = (pick, count = 3) =>
    begin({
      influence: { pick, effects: effects.slice(0, count) },
      triggers: [{ when: 'round-end', round: 1, do: [{ reveal: true }] }],
    });

  it('is chosen in secret from up to three effects [SON-influence-tokens] [SON-influence-chosen] [SON-influence-two-effects]', () => {
    expect([swayed('chosen').decision.seat, swayed('chosen').keys, swayed('chosen', 2).keys]).toEqual([
      'overlord',
      ['red', 'green', 'blue'],
      ['red', 'green'],
    ]);
    const [green, blue] = ['green', 'blue'].map((id) => swayed('chosen').answer(id));
    expect([green.view('hero1'), green.log]).toEqual([blue.view('hero1'), blue.log]);
    expect(green.view('overlord').field.influence.chosen).toBe('green');
    expect(() => begin({ influence: { pick: 'chosen', effects: [...effects, effects[0]] } })).toThrow();
  });

  it('is shown and resolved when the quest says [SON-influence-reveal]', () => {
    const game = swayed('chosen').answer('green');
    expect(game.state.earned.gold).toBe(0);
    expect([game.endRound().endRound().state.earned.gold, game.view('hero1').field.influence.chosen]).toEqual([
      2,
      'green',
    ]);
  });

  it('is hidden from the overlord too when shuffled [SON-influence-random]', () => {
    const game = swayed('shuffled').activate('hero1');
    expect(game.view('overlord').field.influence.chosen).toBeNull();
    game
      .until(() => game.turn?.figure === 'hero3')
      .draw(game.state.overlord.deck[0][0], 'blue')
      .endRound();
    expect(game.state.earned.gold).toBe(3);
  });
});

describe('a corrupt citizen', () => {
  const changelings = { map: 'EEr/EEr/..r', groups: [{ monster: 'changeling', at: 'room', only: 'master' }] };
  const corrupt = (encounters) =>
    begin(encounters, {}, ({ overlord }) => overlord.citizens.push('the-civilian', 'the-mage'));

  it('may be played as a master changeling is placed, and adds to it [SON-citizen-play] [SON-citizen-effects]', () => {
    expect(corrupt({ groups: [{ monster: 'zombie', at: 'room' }] }).decision.topic).toBe('next');
    const game = corrupt(changelings);
    expect(game.keys).toEqual(['pass', 'the-civilian', 'the-mage']);
    expect(foes(game.answer('the-civilian'))[0].cards).toEqual(['whisper', 'hideous-laughter', 'the-civilian']);
    expect(game.stats(foes(game)[0].id)).toMatchObject({ health: 6 + 6, defense: ['gray', 'brown', 'brown'] });
  });

  it('is alone in play [SON-citizen-one]', () => {
    const game = corrupt({
      ...changelings,
      groups: [...changelings.groups, { monster: 'changeling', tag: 'more', at: 'room' }],
    });
    expect([game.answer('the-mage').decision.topic, foes(game).filter(({ master }) => master).length]).toEqual([
      'next',
      2,
    ]);
  });

  it('comes again if it survives, and never if it falls [SON-citizen-survives] [SON-citizen-defeated]', () => {
    expect(win(corrupt([changelings, changelings]).answer('the-mage')).keys).toEqual([
      'pass',
      'the-civilian',
      'the-mage',
    ]);
    const game = corrupt([changelings, changelings])
      .answer('the-mage')
      .arrange((state) => void (state.figures[3].damage = 8));
    const slayer = game.scene.heroes.find(({ id }) => game.at(id)[0] === 1).id;
    game
      .attack(slayer, foes(game)[0].id)
      .until(() => game.decision.topic === 'act')
      .answer('objective-0');
    expect(game.keys).toEqual(['pass', 'the-civilian']);
  });
});
