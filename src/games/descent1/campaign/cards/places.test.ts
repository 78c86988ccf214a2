import { describe, expect, it } from 'vitest';
import { armorOf, conquestValue } from '../../rules/stats';
import { realmContent } from '../content';
import { xpOf } from '../table';
import { settleIn } from '../testing/campaign';
import { field } from '../testing/small-maps';
import {
  campaign,
  cast,
  cell,
  coins,
  inBuilding,
  lastRoll,
  met,
  moveTo,
  partyAt,
  stand,
  topic,
  until,
  week,
} from '../testing/staging';

const { cities, partyUpgrades } = realmContent.realm;
const RICH = { treasury: 5000, conquest: [99, 0] };
const actionOf = (play, key) => play.options.find((option) => option.key === key).action;
const stockPrice = (play) => actionOf(play, `buy:${campaign(play).trade.stock[0]}`).coins;

describe("a city's special", () => {
  it('Dawnsmoor sells treasure for 50 less', () => {
    expect(stockPrice(inBuilding('dawnsmoor', 'market', RICH))).toBe(200);
  });

  it('Forge digs for a weapon, an armor or a shield as its first card', () => {
    const play = partyAt('forge')
      .answer('travel:forge')
      .draw({ copper: 'mana-weave copper-cache-coins skull-shield archers-charm' });
    expect(campaign(play.answer('building:market')).trade.stock).toEqual(['skull-shield', 'archers-charm']);
    expect(play.state.decks.copper.flat()).toContain('mana-weave');
  });

  it.each([
    ['frostgate', 'add-die:melee', 15, 'traitXp'],
    ['greyhaven', 'skill:prodigy', 20, 'skillXp'],
  ])('%s takes less XP for %s', (city, key, usual, sway) => {
    const play = inBuilding(city, 'training-ground', { ...RICH, train: true }).answer(key);
    expect(cities[city].sways[sway]).toBeLessThan(0);
    expect(99 - xpOf(play.state, play.id('A'))).toBe(usual + cities[city].sways[sway]);
  });

  it('Nerekhall sells rumors for less', () => {
    expect(actionOf(inBuilding('nerekhall', 'tavern', { ...RICH, campaign: { level: 'gold' } }), 'rumor').coins).toBe(
      150 + cities.nerekhall.sways.rumorPrice,
    );
  });

  it('Riverwatch pays more for a treasure, and not for a shop item', () => {
    const play = inBuilding('riverwatch', 'market', { heroes: [{ pack: ['axe', 'bane'] }] });
    expect([coins(play.answer('sell:axe')), coins(play.answer('sell:bane'))]).toEqual([
      50,
      50 + 125 + cities.riverwatch.sways.salePrice,
    ]);
  });

  it("Vynelvale's temple lifts curses and poison", () => {
    const tokens = (city) =>
      inBuilding(city, 'temple', { ...RICH, heroes: [{ tokens: { curse: 2, poison: 1 } }] })
        .answer('heal')
        .hero('A').tokens;
    expect([tokens('vynelvale'), tokens('tamalir')]).toEqual([{}, { curse: 2 }]);
  });
});

describe('a party upgrade', () => {
  const buyAll = (play) => {
    let count = 0;
    for (; play.keys.includes('buy:healing-potion'); count++)
      play.answer('buy:healing-potion').answer('drop:healing-potion');
    return count;
  };
  const siegeRoom = (options) =>
    week('overlord', { campaign: { ...options.campaign, lieutenants: { kratz: 'tamalir' } } })
      .answer('besiege:kratz:tamalir')
      .log.at(-1);
  /** How to measure a number, what it usually is, and the sway that changes it. */
  const measures = {
    bazaar: [(options) => campaign(inBuilding('tamalir', 'market', options)).trade.stock.length, 2, 'market'],
    apothecary: [(options) => buyAll(inBuilding('tamalir', 'alchemist', options)), 2, 'alchemist'],
    cathedral: [
      (options) =>
        50 -
        inBuilding('tamalir', 'temple', { ...options, heroes: [{ wounds: 50, gives: { maxWounds: 50 } }] })
          .answer('heal')
          .hero('A').wounds,
      5,
      'temple',
    ],
    academy: [
      (options) => actionOf(inBuilding('tamalir', 'training-ground', { ...options, train: true }), 'add-die:melee').xp,
      15,
      'traitXp',
    ],
    'high-walls': [(options) => Number(/of (\d+)/.exec(siegeRoom(options))[1]), 4, 'defense'],
    guide: [
      (options) =>
        lastRoll(partyAt('tamalir', options).roll({ black: 'surge surge' }).answer('travel:blackwing-swamp'), 'trail')
          .length,
      2,
      'trailDice',
    ],
    watchdog: [(options) => lastRoll(met(options), 'ambush').length, 1, 'ambushDice'],
  };

  it.each(Object.entries(measures))('%s changes its number', (id, [measure, usual, sway]) => {
    const change = (partyUpgrades[id].tamalir ?? partyUpgrades[id].sways)[sway];
    expect([measure(RICH), measure({ ...RICH, campaign: { partyUpgrades: [id] } })]).toEqual([usual, usual + change]);
  });

  it('for Tamalir does nothing elsewhere, and the Guide leaves one die', () => {
    const options = { campaign: { partyUpgrades: ['bazaar', 'guide'] } };
    expect(campaign(inBuilding('dawnsmoor', 'market', options)).trade.stock).toHaveLength(4);
    expect(lastRoll(partyAt('tamalir', options).answer('travel:starfall-forest'), 'trail')).toHaveLength(1);
  });

  it.each([
    [[0, 24], 3],
    [[0, 25], 2],
    [[0, 99], 1],
    [[50, 0], 5],
  ])('Divine Favor at a score of %j makes a death of 3 worth %i', (conquest, value) => {
    const worth = (partyUpgrades) => {
      const { scene, state } = partyAt('tamalir', {
        conquest,
        heroes: [{ tokens: { curse: 1 } }],
        campaign: { partyUpgrades },
      });
      return conquestValue(scene, state.heroes[0]);
    };
    expect([worth([]), worth(['divine-favor'])]).toEqual([3, value]);
  });

  it('the Staff of the Wild follows a second trail, and no third', () => {
    const play = partyAt('tamalir', { campaign: { partyUpgrades: ['staff-of-the-wild'] } }).roll({
      black: 'enhancement enhancement enhancement',
    });
    play.answer('travel:starfall-forest').answer('travel:greyhaven');
    expect([topic(play), campaign(play).party, campaign(play).visited]).toEqual(['town', 'greyhaven', []]);
  });
});

describe("a location's rule", () => {
  const DUMMY = { card: 'beastman', at: [9, 2], gives: { maxWounds: 99, armor: -2 } };
  const entering = (id, hero = {}) =>
    met(
      { heroes: [hero], files: { [`locations/${id}`]: field(id) } },
      { incident: 'beastman-band', location: `locations/${id}` },
    );
  const at = (id, hero, monsters = { m: DUMMY }) =>
    stand(cast(settleIn(entering(id, hero)), monsters), { A: [8, 2], leader: [18, 5] });
  const running = (id, spot) => stand(at(id), { A: spot }).declare('run', 'A');
  const canGo = (play, spot) => play.keys.includes(`move:${cell(play, spot)}`);
  const dealt = (play, weapon) => play.declare('battle', 'A').attack('m', weapon).monster('m').wounds;
  const shot = (id, weapon, x) => dealt(stand(at(id, { equipped: [weapon] }), { A: [x, 2] }), weapon);

  it.each(
    Object.entries({
      'ancient-grove': [(id) => canGo(running(id, [8, 1]), [8, 0]), true, false],
      'frozen-pass': [(id) => canGo(running(id, [12, 1]), [12, 0]), false, true],
      'box-canyon': [(id) => until(entering(id), 'next').state.story.darkTurns, 0, 1],
      'butterfly-meadow': [(id) => at(id, { wounds: 6 }).hero('A').wounds, 6, 2],
      'corrupted-forest': [
        (id) => {
          const { wounds, order } = at(id, { gives: { armor: 5 } })
            .declare('ready-move', 'A')
            .answer('order:guard')
            .hero('A');
          return [wounds, order];
        },
        [0, 'guard'],
        [2, 'guard'],
      ],
      'haunted-trail': [
        (id) => {
          const { scene, state } = at(id, { gives: { armor: 3 } }, { m: { card: 'beastman', at: [9, 2] } });
          return [state.heroes[0], scene.figure('m')].map((figure) => armorOf(scene, figure));
        },
        [3, 2],
        [2, 1],
      ],
      'hedge-maze': [(id) => moveTo(running(id, [8, 1]), [8, 0]).hero('A').wounds, 0, 1],
      'hidden-creek': [(id) => [shot(id, 'mage-staff', 8), shot(id, 'mage-staff', 5)], [3, 3], [2, 0]],
      'marshy-valley': [(id) => moveTo(running(id, [12, 2]), [12, 1]).turn.movement, 7, 6],
      'narrow-path': [
        (id) => {
          const play = at(id, { gives: { sweep: 1 } }, { m: DUMMY, n: { ...DUMMY, at: [8, 3] } }).declare(
            'battle',
            'A',
          );
          return play
            .answer(play.keys.find((key) => key.startsWith('attack')))
            .state.monsters.filter(({ wounds }) => wounds > 0).length;
        },
        2,
        1,
      ],
      'peaceful-glade': [
        (id) =>
          lastRoll(
            at(id, { training: { melee: 5 } })
              .declare('battle', 'A')
              .attack('m'),
          ).length - 1,
        5,
        3,
      ],
      'secure-clearing': [(id) => dealt(at(id, { gives: { damage: 3 } })), 5, 3],
      'shadowy-copse': [
        (id) =>
          [6, 5].map(
            (x) =>
              !!stand(at(id, { equipped: ['bow'] }), { A: [x, 2] })
                .declare('battle', 'A')
                .attackOn('m'),
          ),
        [true, true],
        [true, false],
      ],
      'snowy-woods': [
        (id) => [10, 11].map((x) => canGo(moveTo(running(id, [6, 4]), [8, 4]), [x, 4])),
        [true, true],
        [true, false],
      ],
      'stormy-stream': [(id) => [shot(id, 'bow', 8), shot(id, 'bow', 7)], [3, 3], [3, 0]],
    }),
  )('%s', (id, [measure, usual, changed]) => {
    expect([measure('field'), measure(id)]).toEqual([usual, changed]);
  });

  it('has no ambush with no face for one, and ends with the encounter', () => {
    expect(lastRoll(met({ files: { 'locations/field': field('field', '') } }), 'ambush')).toEqual([]);
    const play = stand(at('haunted-trail', {}, {}), { A: [19, 1], B: [19, 2] }).arrange(({ heroes }) => {
      for (const hero of heroes.slice(1)) Object.assign(hero, { at: null, away: 'fled', acted: true });
    });
    expect(
      play
        .declare('run', 'A')
        .answer('flee')
        .state.laws.filter((law) => law.startsWith('location')),
    ).toEqual([]);
  });
});
