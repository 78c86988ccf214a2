import { describe, expect, it } from 'vitest';
import { ranksIn } from '../../model/keywords';
import { attackRanks, weaponsOf } from '../../rules/weapons';
import { realmContent } from '../content';
import { markerPrice } from '../fights/indoors';
import { field, lair } from '../testing/small-maps';
import {
  campaign,
  cast,
  entering,
  inBuilding,
  indoors,
  lastRoll,
  met,
  moveTo,
  outdoors,
  partyAt,
  score,
  stand,
  threat,
  topic,
  until,
  week,
} from '../testing/staging';

const { realm } = realmContent;
const ALRIC = 'sir-alric-farrow';
const raze =
  (ids) =>
  ({ state }) => {
    for (const id of ids) state.mode.cities[id].razed = true;
  };
const darkCards = [
  ...Object.values(realm.avatars),
  ...Object.values(realm.upgrades),
  ...Object.values(realm.plotCards),
];
/** The options that put a card in play, beside an Avatar that sways nothing. */
const holding = (card, more = {}) => ({
  ...more,
  ...(realm.avatars[card?.id]
    ? { campaign: { ...more.campaign, avatar: card.id } }
    : { upgrades: card ? [card.id] : [] }),
});
const besieging = (siege, lieutenant = ALRIC) => ({
  campaign: { lieutenants: { [lieutenant]: 'dawnsmoor' } },
  arrange: ({ state }) => (state.mode.cities.dawnsmoor.siege = siege),
});
const marketPrice = (card, pick) => {
  const play = inBuilding('tamalir', 'market', holding(card, { treasury: 999 }));
  return play.options.find(({ key }) => key === `buy:${pick(play)}`).action.coins;
};

describe("a card's sways", () => {
  /** For each sway, what it adds to in play. */
  const measures = {
    dungeonThreat: (card) => threat(entering(holding(card))),
    ruinThreat: (card) => threat(entering(holding(card, { arrange: raze(['forge', 'nerekhall']) }))) / 2,
    encounterThreat: (card) => threat(met(holding(card))),
    openingCards: (card) => entering(holding(card)).state.plot.hand.length,
    markerPrice: (card) => markerPrice(entering(holding(card)).scene),
    ambushDice: (card) => lastRoll(met(holding(card)), 'ambush').length,
    trailDice: (card) => lastRoll(partyAt('tamalir', holding(card)).answer('travel:starfall-forest'), 'trail').length,
    siegeDice: (card) => lastRoll(week('sieges', holding(card, besieging(4)))).length,
    siegeEase: (card) =>
      [1, 2, 3, 4].filter((tokens) => lastRoll(week('sieges', holding(card, besieging(tokens)))).length > 0).length,
    ruinConquest: (card) => score(week('time', holding(card, { arrange: raze(['forge', 'nerekhall']) })))[1] / 2,
    razingConquest: (card) =>
      score(
        until(
          week('party', holding(card, besieging(4)))
            .roll({ black: 'surge' })
            .answer('train:tamalir'),
          'dark-week',
        ),
      )[1],
    itemPrice: (card) => marketPrice(card, () => 'axe'),
    treasurePrice: (card) => marketPrice(card, (play) => campaign(play).trade.stock[0]),
  };

  it.each(
    darkCards.flatMap((card) => Object.entries(card.sways ?? {}).map(([sway, by]) => [card.name, sway, by, card])),
  )('%s: %s %i', (_, sway, by, card) => {
    expect(measures[sway](card) - measures[sway]()).toBe(by);
    expect(card.text).toMatch(new RegExp(Math.abs(by) === 1 ? '\\b(1|one)\\b' : `\\b${Math.abs(by)}\\b`));
  });

  it('Thaadd rolls one more die at a siege, and any surge razes', () => {
    const play = week('party', besieging(4, 'thaadd-the-destroyer'))
      .roll({ black: 'blank surge' })
      .answer('train:tamalir');
    expect(campaign(until(play, 'dark-week')).cities.dawnsmoor.razed).toBe(true);
  });
});

describe("a card's gifts", () => {
  const plain = cast(indoors());
  /** The ranks of a figure that comes into play, and of its attack. */
  function ranksOf(card, kind, keywords) {
    const avatar = card.avatar ?? 'titan';
    const figure = { avatar, lieutenant: ALRIC }[kind] ?? kind;
    return [undefined, card].map((held) => {
      const owner = realm.avatars[card.id] && !held ? 'spider-queen' : avatar;
      const { breeding } = week('party', holding(held, { campaign: { avatar: owner } })).state;
      const { scene } = cast(
        plain.arrange((state) => Object.assign(state, { breeding })),
        { m: { card: figure, at: [7, 0] } },
      );
      const monster = scene.figure('m');
      const [[weapon, { type }]] = Object.entries(weaponsOf(scene, monster));
      const attack = attackRanks(scene, monster, { weapon, type, from: monster.at, cell: monster.at, distance: 1 });
      return keywords.map((keyword) =>
        ['damage', 'range', 'pierce', 'blast', 'goldDice', 'powerSteps'].includes(keyword)
          ? (attack[keyword] ?? 0)
          : scene.rank(monster, keyword),
      );
    });
  }

  it.each(
    darkCards.flatMap((card) =>
      Object.entries(card.gifts ?? {}).map(([kind, ranks]) => [card.name, kind, ranks, card]),
    ),
  )('%s: each %s gains %j', (_, kind, ranks, card) => {
    const [before, after] = ranksOf(card, kind, Object.keys(ranks));
    expect(after.map((rank, index) => rank - before[index])).toEqual(ranksIn(ranks).map(([, rank]) => rank));
  });

  it('Snipers shoot past a figure', () => {
    const sees = (upgrades) => {
      const play = stand(cast(outdoors({ upgrades }), { m: { card: 'skeleton', at: [11, 2] } }), {
        A: [8, 2],
        leader: [10, 2],
      });
      return !!until(play, 'overlord').answer('activate:m').attackOn('A');
    };
    expect([sees([]), sees(['snipers'])]).toEqual([false, true]);
  });
});

describe('the odd upgrades', () => {
  it('Big Trouble forces one encounter, picked from 3 incidents and 3 locations', () => {
    const files = Object.fromEntries(['b', 'c', 'd'].map((id) => [`locations/${id}`, field(id)]));
    const play = partyAt('tamalir', { upgrades: ['big-trouble'], files })
      .answer('travel:starfall-forest')
      .answer('trouble');
    const [, incident, ...rest] = play.keys;
    expect([rest.length, play.answer(incident).keys.length]).toEqual([1, 3]);
    expect(campaign(play.answer('locations/c'))).toMatchObject({
      fight: { incident, level: 'locations/c' },
      upgrades: [],
      usedUp: ['big-trouble'],
    });
    expect(lastRoll(play, 'trail')).toEqual([]);
  });

  it("Aura of Pain adds a burn token to a Demon's Aura", () => {
    const hurt = (upgrades) => {
      const play = stand(cast(indoors({ upgrades }), { m: { card: 'demon', at: [8, 2] } }), { A: [6, 2] }).declare(
        'run',
        'A',
      );
      const { wounds, tokens } = moveTo(play, [7, 2]).hero('A');
      return [wounds, tokens];
    };
    expect([hurt([]), hurt(['aura-of-pain'])]).toEqual([
      [1, {}],
      [2, { burn: 1 }],
    ]);
  });

  it('Deadly Claws swap a breath for two melee attacks, and both on one hero make them bleed', () => {
    const options = {
      upgrades: ['deadly-claws'],
      heroes: [{ gives: { maxWounds: 99 } }],
      files: { 'lairs/great-wyrm-lair': lair('great-wyrm-lair') },
    };
    const play = stand(cast(indoors(options, 'lairs/great-wyrm-lair'), { m: { card: 'great-wyrm', at: [4, 0] } }), {
      A: [3, 0],
      B: [0, 0],
      D: [0, 1],
      E: [0, 2],
    });
    until(play, 'overlord').answer('activate:m').answer('use:deadly-claws');
    expect(play.attackOn('A').action.plan.type).toBe('melee');
    expect(Object.keys(until(play.attack('A'), 'monster').hero('A').tokens)).toEqual(['poison']);
    expect([until(play.attack('A'), 'monster').hero('A').tokens.bleed, play.turn.attacks]).toEqual([2, 0]);
  });

  it.each(Object.values(realm.lieutenants).map((card) => [card.name, card]))(
    '%s can be had, and comes with its minions and its power',
    (_, { id, power, threat: lent = 0 }) => {
      expect(id === ALRIC || Object.values(realm.upgrades).some(({ lieutenant }) => lieutenant === id)).toBe(true);
      const play = outdoors({}, { lieutenant: id });
      expect([play.state.monsters[0].card, play.state.monsters.length > 1, threat(play)]).toEqual([id, true, lent]);
      expect(power ? play.state.laws.filter((law) => law.endsWith(power)).length : lent).toBeGreaterThan(0);
    },
  );
});

describe('the plots', () => {
  const plotting = (plot, { ruins = [], upgrades, ...more } = {}) =>
    week('overlord', { conquest: [0, 150], upgrades, campaign: { plot, ...more }, arrange: raze(ruins) });
  const again = (play) => until(until(play, 'party-week').answer('train:tamalir'), 'dark-week');

  it('Ascension builds a temple on each ruin, and then brings the Final Battle', () => {
    expect(plotting('ascension').barred('plot-card:temple-of-earth')).toMatch(/razed city/);
    const play = plotting('ascension', { ruins: ['forge', 'nerekhall', 'greyhaven'] });
    expect(play.barred('plot-card:last-stair')).toMatch(/temples/);
    again(play.answer('plot-card:temple-of-earth').answer('site:nerekhall'));
    expect(play.answer('plot-card:temple-of-fire').keys).toEqual(['site:forge', 'site:greyhaven']);
    again(again(play.answer('site:forge')).answer('plot-card:temple-of-waves'));
    expect(play.barred('plot-card:temple-of-winds')).toMatch(/no temple/);
    until(play.answer('plot-card:last-stair'), 'party-week').answer('train:tamalir');
    expect(campaign(until(play, 'arming')).final).not.toBeNull();
  });

  it.each(realm.plots['eternal-night'].steps.filter(({ brings }) => brings).map((card) => [card.name, card]))(
    'Eternal Night brings %s to light',
    (_, { id, brings }) => {
      expect(campaign(plotting('eternal-night', { level: 'gold' }).answer(`plot-card:${id}`)).items[brings.item]).toBe(
        brings.at,
      );
    },
  );

  it('a card that names a campaign level waits for it', () => {
    const waiting = Object.values(realm.plots).flatMap(({ id: plot, steps }) =>
      steps.flatMap(({ id, text }) => (/rom the \w+ level on/.test(text) ? [[plot, id]] : [])),
    );
    expect(waiting.length).toBeGreaterThan(0);
    for (const [plot, id] of waiting) expect(plotting(plot).barred(`plot-card:${id}`)).toMatch(/waits for/);
  });

  it('Eternal Night wins with the scrolls at the Keep, and the Sun Stone there or at the Ruby Gate', () => {
    const scrolls = {
      'scroll-of-dusk': 'titans-stair',
      'scroll-of-midnight': ALRIC,
      'scroll-of-the-eclipse': 'titans-stair',
    };
    const withStone = (place) => plotting('eternal-night', { items: { ...scrolls, 'sun-stone': place } });
    expect(withStone('greyhaven').barred('plot-card:last-sunset')).toBe('It still needs the Sun Stone.');
    for (const place of ['titans-stair', 'plains-of-the-ruby-gate'])
      expect(withStone(place).answer('plot-card:last-sunset').state.outcome.winner).toBe('overlord');
  });

  it('Obsidian Shackles wins with enough ruins', () => {
    const ruins = Object.keys(realm.cities).filter((id) => id !== 'tamalir');
    expect(plotting('obsidian-shackles', { ruins: ruins.slice(0, 1) }).barred('plot-card:shackles-close')).toMatch(
      /more razed/,
    );
    const play = plotting('obsidian-shackles', { ruins }).answer('plot-card:shackles-close');
    expect([play.state.outcome, topic(play)]).toEqual([
      { winner: 'overlord', text: realm.plots['obsidian-shackles'].ending.overlord },
      undefined,
    ]);
  });
});
