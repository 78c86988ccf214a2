import { describe, expect, it } from 'vitest';
import { settingsFor, setUp } from '../setup';
import { Play } from '../testing/play';
import { contentWith, encounterWith } from '../testing/stage';
import { salePrice } from './shopping';
import { ACT_ONE, ACT_TWO, FINALES, INTERLUDES, INTRODUCTION } from './story';

const FILES = {
  [INTRODUCTION]: {
    rewards: {
      heroes: { gold: 25, xp: 1, relic: 'spirited-scythe' },
      overlord: { citizen: 'the-mage', relic: 'spirited-scythe' },
    },
  },
  prey: { route: ['street', 'hazard', 'hazard'] },
};
const objectives = ['heroes', 'overlord'].map((win) => ({ type: 'use', side: 'heroes', label: win, do: [{ win }] }));
const encounters = [
  encounterWith('EE..r/EE..r/....r', {
    objectives,
    legend: { r: { place: 'room' } },
    groups: [{ monster: 'ironbound', at: 'room' }],
  }),
];
/** The campaign's quests, each of which a hero can end either way with one action. */
const content = contentWith(
  ...[INTRODUCTION, ...ACT_ONE, ...INTERLUDES, ...ACT_TWO.flat(), ...FINALES].map((id) => ({
    id,
    encounters,
    ...FILES[id],
  })),
);
const PARTY = { heroes: 2, hero1: 'syndrael/knight', hero2: 'avric/disciple' };

/** A campaign at its choice of quest, after those that `won` lists by their winners' letters. */
function after(won, arrange = () => {}) {
  const state = setUp(content, undefined, PARTY);
  const played = [INTRODUCTION, ...ACT_ONE.slice(0, 3), INTERLUDES[0], ...ACT_TWO.map(([first]) => first)];
  state.log = [...won].map((letter, index) => ({
    quest: played[index],
    winner: letter === 'h' ? 'heroes' : 'overlord',
    gold: 0,
    heroXp: [0, 0],
    overlordXp: 0,
    learnt: [],
  }));
  arrange(state);
  return new Play(content, state);
}

/** Ends the quest. The second hero takes any relic. */
function finish(game, winner = 'h') {
  game.act('hero1', `objective-${winner === 'h' ? 0 : 1}`);
  return game.open[0]?.topic === 'figure' ? game.answer('hero2') : game;
}

const reach = (game, topic) => game.until(() => game.decision.topic === topic);
const shopping = (change = () => {}, won = '') => finish(reach(after(won), 'next').arrange(change));
const wares = (game) =>
  [...game.options, ...game.decision.barred]
    .filter(({ key }) => key.startsWith('buy'))
    .map(({ action }) => action.card);
const keysOf = (game, seat) => game.open.find((decision) => decision.seat === seat).options.map(({ key }) => key);

describe('the story', () => {
  it('runs nine quests, each with its campaign phase, and the finale decides [SON-campaign-length] [SON-act2-length] [SON-campaign-base-rules]', () => {
    const game = after('');
    const acts = [];
    for (const winner of 'hhhhhhhho') {
      acts.push(game.activate('hero1').state.act);
      expect(finish(game, winner).open[0]?.topic).toBe(winner === 'h' ? 'shop' : undefined);
    }
    expect(acts).toEqual([1, 1, 1, 1, 1, 2, 2, 2, 2]);
    expect(game.state.log.map(({ quest }) => quest)).toEqual([
      'a-demonstration',
      'civil-war',
      'without-mercy',
      'local-politics',
      'the-true-enemy',
      'overdue-demise',
      'into-the-dark',
      'nightmares',
      'the-black-realm',
    ]);
    expect(game.state.outcome.winner).toBe('overlord');
  });

  it('fixes the party at the start, and offers no level [SON-campaign-choice]', () => {
    expect(settingsFor(content, undefined).map(({ key }) => key)).toEqual([
      'heroes',
      'hero1',
      'hero2',
      'hero3',
      'hero4',
    ]);
    const game = reach(shopping(), 'next');
    expect([game.field.quest, game.scene.heroes.map(({ type, calling }) => `${type}/${calling}`)]).toEqual([
      'civil-war',
      [PARTY.hero1, PARTY.hero2],
    ]);
  });

  it('lets the last winner pick any unplayed Act I quest [SON-act1-choice]', () => {
    expect([after('h').decision.seat, after('h').keys.length]).toEqual(['hero1', 8]);
    expect([after('ho').decision.seat, after('ho').keys]).toEqual(['overlord', ACT_ONE.slice(1)]);
  });

  it('has the interlude after three, by who won two of them [SON-act1-length] [SON-interlude-choice]', () => {
    expect(after('hhh').keys).toHaveLength(6);
    expect(['ohho', 'hhoo'].map((won) => after(won).field.quest)).toEqual(['the-true-enemy', 'traitors-among-us']);
  });

  it('offers each Act II winner two quests [SON-act2-first] [SON-act2-next]', () => {
    expect(['hhhho', 'hhhhoh', 'hhhhoho'].map((won) => [after(won).decision.seat, ...after(won).keys])).toEqual([
      ['overlord', 'overdue-demise', 'arise-my-friends'],
      ['hero1', 'into-the-dark', 'widespread-panic'],
      ['overlord', 'nightmares', 'lost'],
    ]);
  });

  it('has the finale by who won two in Act II [SON-finale-choice]', () => {
    expect(['ooooohoh', 'hhhhhhoo'].map((won) => after(won).field.quest)).toEqual([
      'the-black-realm',
      'the-city-falls',
    ]);
  });

  it('logs each quest with gold, XP and what was learnt [SON-campaign-log]', () => {
    const game = reach(shopping(), 'train').answer('learn:guard').answerAs('overlord', 'learn:placebo');
    expect(game.state.log).toEqual([
      {
        quest: INTRODUCTION,
        winner: 'heroes',
        gold: 50,
        heroXp: [2, 2],
        overlordXp: 1,
        learnt: [
          { seat: 'hero1', card: 'guard', xp: 2 },
          { seat: 'overlord', card: 'placebo', xp: 1 },
        ],
      },
    ]);
  });
});

describe('after a quest', () => {
  it('search cards, used or not, become shared gold and go back [D2-campaign-gold]', () => {
    const game = shopping(({ figures: [first, second], searchDeck }) => {
      first.cards.push(...searchDeck.splice(searchDeck.indexOf('curse-doll'), 1));
      second.pack.push(searchDeck.shift());
    }, 'h');
    expect([game.state.gold, game.state.searchDeck.length, game.figure('hero2').pack]).toEqual([75, 12, []]);
  });

  it('every wound and effect is cleared, and the overlord’s cards gathered [D2-campaign-cleanup]', () => {
    const game = shopping(({ figures: [first, second] }) => {
      Object.assign(first, {
        damage: 5,
        fatigue: 1,
        conditions: ['bleeding'],
        marks: [{ id: 'warded', until: 'encounter' }],
      });
      Object.assign(second, { down: true, damage: 12, fatigue: 4 });
    });
    for (const hero of game.scene.heroes)
      expect(hero).toMatchObject({ damage: 0, fatigue: 0, conditions: [], marks: [], down: false });
    expect(reach(game, 'next').view('hero1')).toMatchObject({ handSize: 2, deckSize: 13, overlord: { discards: [] } });
  });

  it('everyone gains 1 XP, and the winners their rewards [D2-campaign-xp] [SON-citizen-gain]', () => {
    expect(shopping().state).toMatchObject({
      gold: 50,
      figures: [{ xp: 2 }, { xp: 2 }],
      overlord: { self: { xp: 1 }, citizens: [] },
    });
    const lost = reach(finish(after(''), 'o'), 'next');
    expect(lost.state).toMatchObject({
      gold: 0,
      overlord: { self: { xp: 1 }, citizens: ['the-mage'], relics: ['spirited-scythe'] },
    });
    expect(lost.scene.heroes.map(({ xp }) => xp)).toEqual([1, 1]);
  });

  it('a relic is any hero’s to equip, and is never sold [D2-relic-hero]', () => {
    const game = shopping();
    const [bearer, other] = ['hero2', 'hero1'];
    expect(keysOf(game, bearer).filter((key) => key.includes('scythe'))).toEqual([
      'equip:spirited-scythe',
      `give:spirited-scythe:${other}`,
    ]);
    game.answerAs(bearer, `give:spirited-scythe:${other}`).answerAs(other, 'equip:spirited-scythe');
    expect(game.figure(other).cards).toContain('spirited-scythe');
  });

  it('five wares are shown, and the unsold go back [D2-shop-buy]', () => {
    const game = shopping((state) => void (state.gold = 100));
    const whole = game.state.shopDeck.length + 5;
    expect(wares(game)).toHaveLength(5);
    expect(game.answer('buy:bone-blade').keys.filter((key) => key.startsWith('buy'))).toEqual(['buy:archaic-scroll']);
    expect([reach(game, 'train').state.shopDeck.length, game.state.gold]).toEqual([whole - 1, 25]);
  });

  it('items sell for half, rounded down, and starting ones for 25 [D2-shop-sell]', () => {
    expect(
      ['archaic-scroll', 'sling', 'bone-blade', 'crossbow', 'platemail'].map((id) => salePrice(content.powers[id])),
    ).toEqual([0, 25, 50, 75, 125]);
    const game = shopping((state) => void (state.gold = 75)).answer(
      'buy:bone-blade',
      'sell:bone-blade',
      'sell:iron-longsword',
    );
    expect([
      game.state.gold,
      ...['bone-blade', 'iron-longsword'].map((id) => game.state.shopDeck.includes(id)),
    ]).toEqual([75, true, false]);
  });

  it('a hero buys skills of their class, or saves [D2-hero-xp-spend]', () => {
    const game = reach(shopping(), 'train');
    expect(game.keys.filter((key) => key.startsWith('learn')).map((key) => key.slice(6))).toEqual([
      'advance',
      'challenge',
      'defend',
      'defense-training',
      'guard',
      'shield-slam',
    ]);
    reach(game.answer('learn:defend'), 'next');
    expect([game.figure('hero1').cards.includes('defend'), game.figure('hero1').xp, game.figure('hero2').xp]).toEqual([
      true,
      1,
      2,
    ]);
  });

  it('the overlord climbs a class from its cheapest cards [D2-overlord-xp-spend] [SON-overlord-cards]', () => {
    const game = reach(
      shopping(({ overlord }) => void (overlord.self.xp = 9)),
      'train',
    );
    const open = (...cards) => {
      for (const card of cards) game.answerAs('overlord', `learn:${card}`);
      return ['diverse-means', 'black-out', 'treacherous-shadows'].map((card) =>
        keysOf(game, 'overlord').includes(`learn:${card}`),
      );
    };
    expect(open('mistrust', 'blood-rage')).toEqual([true, false, false]);
    expect(open('shadow-of-doubt')).toEqual([true, true, false]);
    expect(open('shadow-walk')).toEqual([true, true, true]);
    expect(game.state.overlord.self.xp).toBe(5);
  });

  it('come shopping, XP, the choice of quest, setup and travel [D2-campaign-phase-order]', () => {
    const game = shopping();
    const topics = [
      game.decision.topic,
      game.answer('done', 'done').decision.topic,
      game.answer('done', 'done', 'done').decision.topic,
    ];
    expect(topics).toEqual(['shop', 'train', 'quest']);
    game.answer('prey');
    const types = game.events.map(({ type }) => type);
    expect(types.lastIndexOf('story')).toBeLessThan(types.indexOf('travel'));
    expect(game.log.lastIndexOf('The overlord draws a card.')).toBeLessThan(
      game.log.findIndex((line) => line.startsWith('Street')),
    );
  });
});

describe('the change of act', () => {
  const interlude = () => shopping(({ figures, shopDeck }) => figures[0].pack.push(shopDeck.pop()), 'hhhh');

  it('puts all that is left of Act I on sale, straight after the interlude [D2-act2-last-shop] [SON-act2-transition]', () => {
    const game = interlude();
    expect(wares(game).map((card) => content.powers[card].act)).toEqual(Array(30).fill(1));
    expect(reach(game, 'train').state.act).toBe(2);
    expect(wares(finish(game)).map((card) => content.powers[card].act)).toEqual([2, 2, 2, 2, 2]);
  });

  it('brings Act II monsters, and a sold Act I item is gone [D2-act2-swap]', () => {
    const game = reach(interlude(), 'next');
    expect(game.state.figures.at(-1).sheet).toBe('ironbound/2/minion');
    expect(reach(finish(game).answer('sell:sunburst'), 'train').state.shopDeck).not.toContain('sunburst');
  });
});

describe('travel', () => {
  const journey = (...cards) =>
    after('h')
      .draw('dash', 'dash', ...cards)
      .answer('prey');
  const stops = (game) => game.events.filter(({ type }) => type === 'travel').map(({ text }) => text.split(':')[0]);

  it('draws a city event at each icon of the quest’s route [SON-travel-route] [SON-travel-events] [SON-city-deck-separate]', () => {
    const game = journey('city-5', 'city-2', 'city-7');
    expect(stops(game)).toEqual(['Street', 'Hazard', 'Hazard']);
    expect(game.figure('hero1')).toMatchObject({ fatigue: 1, damage: 2 });
    expect(() => journey('city-5', 'city-5')).toThrow(
      /not among city-1, city-2, city-3, city-4, city-6, city-7, city-8, city-9, city-10\b/,
    );
  });

  it('leaves its marks on the quest, and its cards go back [D2-travel-carryover]', () => {
    expect(stops(after(''))).toEqual([]);
    const game = journey('city-5', 'city-2', 'city-7');
    expect([game.field.round, game.damage('hero2')]).toEqual([1, 2]);
    reach(finish(game), 'quest').arrange(({ log }) => void (log[1].quest = 'civil-war'));
    expect(game.draw('dash', 'dash', 'city-5', 'city-2', 'city-7').answer('prey').damage('hero2')).toBe(2);
  });
});
