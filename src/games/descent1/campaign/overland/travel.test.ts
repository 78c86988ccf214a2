import { describe, expect, it } from 'vitest';
import { realmContent } from '../content';
import { xpOf } from '../table';
import { settleIn } from '../testing/campaign';
import {
  campaign,
  cast,
  coins,
  lastRoll,
  partyAt,
  score,
  slay,
  takePortal,
  topic,
  until,
  week,
} from '../testing/staging';
import { encounterChance, partyFault, trailsFrom } from './trails';

const { realm } = realmContent;
const ALRIC = 'sir-alric-farrow';
const SCROLL = 'scroll-of-dusk';
const safely = (play, to) => play.roll({ black: 'enhancement enhancement' }).answer(`travel:${to}`);
const incidentsOf = (play) => play.events.filter(({ deck }) => deck === 'incident').map(({ card }) => card);
const isOpen = ({ kind, ends }) => kind === 'road' && ends.every((end) => realm.places[end].kind !== 'keep');
const road = (colour) => realm.trails.find((trail) => isOpen(trail) && trail.shield === colour && trail.dice === 2);

describe('a move', () => {
  it('follows one trail, and first reaching a dungeon gives 1 conquest [RTL-party-move] [RTL-dungeon-discovery]', () => {
    const play = partyAt('tamalir');
    expect(play.keys).not.toContain('travel:forge');
    safely(play, 'starfall-forest');
    expect([campaign(play).party, lastRoll(play, 'trail'), score(play)[0]]).toEqual(['starfall-forest', ['black'], 1]);
    expect(play.keys).toEqual(['enter:starfall-forest', 'end']);
    expect(score(until(play, 'party-week').answer('travel:starfall-forest'))[0]).toBe(1);
  });

  it('gives every hero XP for conquest, to spend apart [RTL-xp-earned]', () => {
    const play = safely(partyAt('tamalir', { conquest: [14, 7], treasury: 500 }), 'starfall-forest');
    until(safely(until(play, 'party-week'), 'tamalir'), 'party-week').answer('train:tamalir');
    play.answer('building:training-ground').answer('add-die:melee');
    expect([['A', 'B', 'overlord'].map((seat) => xpOf(play.state, play.id(seat))), score(play)]).toEqual([
      [0, 15, 9],
      [15, 9],
    ]);
  });

  it('takes the boat for a river and the map for a secret trail [RTL-trail-restrictions]', () => {
    expect(partyAt('riverwatch').barred('travel:moonglow-marsh')).toMatch(/Magic Boat/);
    expect(partyAt('saltmere').barred('travel:olmrics-hut')).toMatch(/Kerak's Map/);
    expect(partyAt('riverwatch', { campaign: { partyUpgrades: ['magic-boat'] } }).keys).toContain(
      'travel:moonglow-marsh',
    );
    expect(partyAt('saltmere', { campaign: { partyUpgrades: ['keraks-map'] } }).keys).toContain('travel:olmrics-hut');
  });

  it('never enters the Keep [RTL-keep-closed]', () => {
    expect(partyAt('plains-of-the-ruby-gate').barred('travel:titans-stair')).toMatch(/shut until the Final Battle/);
  });

  it('can reach every place but the Keep by road, and go on from each with no coins', () => {
    const places = Object.values(realm.places)
      .filter(({ kind }) => kind !== 'keep')
      .map(({ id }) => id);
    expect([...trailsFrom(partyAt('tamalir').scene, 'tamalir', partyFault).keys()].sort()).toEqual(places.toSorted());
    for (const place of places)
      expect(campaign(until(partyAt(place).answer(`travel:${place}`), 'party-week')).week).toBe(2);
  });

  it('lets heroes equip, trade and drink for nothing [RTL-overland-items]', () => {
    const play = partyAt('saltmere', {
      heroes: [{ wounds: 8, equipped: ['healing-potion', 'healing-potion'], pack: ['axe', 'bow'] }],
    });
    play
      .answer('equip:axe')
      .answer(`give:bow:${play.id('E')}`)
      .answer('drink:healing-potion')
      .answer('drink:healing-potion');
    expect(play.hero('A')).toMatchObject({ wounds: 2, fatigue: 4, equipped: ['axe'], pack: [] });
    expect([topic(play), play.hero('E').equipped]).toEqual(['party-week', ['bow']]);
  });

  it('may attack each lieutenant where it ends, one at a time [RTL-party-attacks]', () => {
    const play = safely(
      partyAt('tamalir', { campaign: { lieutenants: { [ALRIC]: 'starfall-forest', kratz: 'starfall-forest' } } }),
      'starfall-forest',
    );
    settleIn(play.answer(`attack:${ALRIC}`));
    expect(play.state.monsters.filter(({ leader }) => leader).map(({ card }) => card)).toEqual([ALRIC]);
    expect(slay(cast(play), 'leader').keys).toEqual(['attack:kratz', 'enter:starfall-forest', 'end']);
  });
});

describe('a trail', () => {
  const faces = { green: 'blank', yellow: 'surge', red: 'enhancement' };

  it.each(Object.entries(faces))(
    'that is %s brings an incident of its colour on any %s [RTL-encounter-roll] [RTL-incident-draw]',
    (shield, danger) => {
      const { ends } = road(shield);
      const go = (play) => play.answer(`travel:${ends[1]}`);
      const [one, other] = Object.values(faces).filter((face) => face !== danger);
      expect(incidentsOf(go(partyAt(ends[0]).roll({ black: `${one} ${other}` })))).toEqual([]);
      const unlucky = () => partyAt(ends[0]).roll({ black: `${one} ${danger}` });
      expect(realm.incidents[incidentsOf(go(unlucky()))[0]].shields).toContain(shield);
      const wrong = Object.values(realm.incidents).find(({ shields }) => !shields.includes(shield));
      expect(() => go(unlucky().draw({ incident: wrong.id }))).toThrow(`has no ${wrong.id}`);
    },
  );

  it('shows its chance', () => {
    const { scene } = partyAt('tamalir');
    expect(Object.keys(faces).map((shield) => Math.round(36 * encounterChance(scene, road(shield))))).toEqual([
      11, 20, 27,
    ]);
  });

  it('carries out an incident with no fight, and the move goes on [RTL-incident-noncombat]', () => {
    const play = partyAt('tamalir')
      .roll({ black: 'blank enhancement' })
      .draw({ incident: 'overturned-cart' })
      .answer('travel:starfall-forest');
    expect(coins(play)).toBeGreaterThan(0);
    expect([topic(play), campaign(play).party]).toEqual(['halt', 'starfall-forest']);
  });
});

describe('legendary areas', () => {
  const at = (place, level, conquest) =>
    partyAt(place, { conquest, campaign: { level, visited: [place] } }).answer(`travel:${place}`);

  it.each([
    ['caverns-of-thuul', 'copper'],
    ['fools-rapids', 'silver'],
    ['valley-of-souls', 'gold'],
  ])('%s has four levels, and opens at %s [RTL-legendary-areas]', (place, level) => {
    const levels = ['copper', 'silver', 'gold'];
    expect(levels.filter((each) => !at(place, each, [0, 1]).barred(`enter:${place}`))).toEqual([level]);
    expect(campaign(at(place, level, [0, 1]).answer(`enter:${place}`)).delve).toMatchObject({
      levels: 4,
      last: `legendary/${place}`,
    });
  });

  it('open only to the side that is behind [RTL-legendary-underdog]', () => {
    expect(at('caverns-of-thuul', 'copper', [5, 5]).barred('enter:caverns-of-thuul')).toMatch(/less conquest/);
  });
});

describe('quest items', () => {
  const withAlric = (place, items, arrange) =>
    week('overlord', { campaign: { lieutenants: { [ALRIC]: place }, items }, arrange });

  it("go with a lieutenant, one at a time, but not from a standing city's vault [RTL-quest-item-lieutenant]", () => {
    const play = withAlric('saltmere', { [SCROLL]: 'saltmere', 'sun-stone': 'saltmere' }).answer(
      `pick-up:${ALRIC}:${SCROLL}`,
    );
    expect([campaign(play).items[SCROLL], play.barred(`pick-up:${ALRIC}:sun-stone`)]).toEqual([
      ALRIC,
      'Only one quest item can be carried.',
    ]);
    expect(withAlric('forge', { [SCROLL]: 'forge' }).barred(`pick-up:${ALRIC}:${SCROLL}`)).toMatch(/vault/);
    expect(
      withAlric('forge', { [SCROLL]: 'forge' }, ({ state }) => (state.mode.cities.forge.razed = true)).keys,
    ).toContain(`pick-up:${ALRIC}:${SCROLL}`);
  });

  it('are not safe in a city whose vault is already full [RTL-quest-item-vault]', () => {
    const play = withAlric('tamalir', { 'obelisk-of-journeys': 'tamalir', [SCROLL]: 'tamalir' });
    expect(play.keys.filter((key) => key.startsWith('pick-up'))).toEqual([`pick-up:${ALRIC}:${SCROLL}`]);
  });

  it('go with a party that has explored their dungeon and stayed [RTL-quest-item-party]', () => {
    const play = partyAt('saltmere', { campaign: { items: { [SCROLL]: 'saltmere' } } }).answer('travel:saltmere');
    expect(play.barred(`pick-up:${SCROLL}`)).toMatch(/explored first/);
    play.answer('enter:saltmere');
    for (let level = 0; level < 3; level++) takePortal(settleIn(play));
    expect(campaign(play.answer('travel:saltmere').answer(`pick-up:${SCROLL}`)).items[SCROLL]).toBe('party');
  });

  it("lie one to a vault, and Tamalir's is full [RTL-quest-item-vault]", () => {
    const carrying = (city, more) =>
      partyAt(city, { arrange: ({ state }) => Object.assign(state.mode.items, { [SCROLL]: 'party' }, more) });
    expect(campaign(carrying('forge').answer(`put-down:${SCROLL}`)).items[SCROLL]).toBe('forge');
    expect(
      [carrying('tamalir'), carrying('forge', { 'sun-stone': 'forge' })].map((play) =>
        play.barred(`put-down:${SCROLL}`),
      ),
    ).toEqual(Array(2).fill('The vault is full.'));
    expect(partyAt('tamalir').keys).not.toContain('pick-up:obelisk-of-journeys');
  });
});
