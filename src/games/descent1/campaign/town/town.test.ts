import { describe, expect, it } from 'vitest';
import { ownedBy } from '../../rules/inventory';
import { traitDice } from '../../rules/stats';
import { realmContent } from '../content';
import { trailsFrom } from '../overland/trails';
import { xpOf } from '../table';
import { campaign, coins, inBuilding, partyAt, topic, until } from '../testing/staging';

const { realm, items } = realmContent;
const RICH = { treasury: 10_000, conquest: [150, 0] };
const priceOf = (play, key) => play.options.find((option) => option.key === key).action;
const keysOf = (play, kind) =>
  play.keys.filter((key) => key.startsWith(`${kind}:`)).map((key) => key.slice(kind.length + 1));
const trainee = (hero = {}, level = 'copper', city = 'tamalir') =>
  inBuilding(city, 'training-ground', { ...RICH, train: true, heroes: [hero], campaign: { level } });
const atMaster = (level = 'copper', more = {}) =>
  partyAt('olmrics-hut', { ...RICH, campaign: { level, ...more } }).answer('train:olmrics-hut');
const paid = (play) => [10_000 - coins(play), 150 - xpOf(play.state, play.id('A'))];
const growth = (silver, gold = 0) => ({
  training: { melee: 5, magic: 1 },
  growth: { silver: { melee: silver }, gold: { melee: gold }, gives: {} },
});

describe('a city', () => {
  it('lets each hero visit one building, never the Training Ground [RTL-city-visit]', () => {
    const play = partyAt('starfall-forest').roll({ black: 'surge' }).answer('travel:tamalir');
    expect([play.open.length, keysOf(play, 'building')]).toEqual([4, ['alchemist', 'market', 'tavern', 'temple']]);
    expect(play.barred('building:training-ground')).toMatch(/Train action/);
    expect(keysOf(play.answer('building:temple'), 'building')).toEqual([]);
  });

  it('trains a party that starts its week there, each hero in one building [RTL-city-train]', () => {
    const play = partyAt('tamalir').answer('train:tamalir');
    expect([play.open.length, keysOf(play, 'building').length]).toEqual([4, 5]);
    expect(keysOf(play.answer('building:training-ground'), 'building')).toEqual([]);
    expect(partyAt('saltmere').barred('train:saltmere')).toMatch(/standing city/);
  });

  it('has its own ratings, traits and special [RTL-city-special]', () => {
    expect(realm.cities.tamalir).toMatchObject({
      sways: { defense: 4, alchemist: 2, market: 2, temple: 5 },
      traits: ['melee', 'ranged', 'magic'],
    });
    expect(realm.cities.dawnsmoor.sways).toEqual({
      defense: 4,
      alchemist: 0,
      market: 4,
      temple: 2,
      treasurePrice: -50,
    });
    expect(realm.cities.forge.sways).toMatchObject({ defense: 5, alchemist: 3, market: 2, temple: 2 });
    expect(new Set(Object.values(realm.cities).map(({ text }) => text)).size).toBe(8);
    expect(partyAt('dawnsmoor').answer('travel:dawnsmoor').barred('building:alchemist')).toBe('This city has none.');
  });
});

describe('the buildings', () => {
  it('the alchemist sells the party its rating in potions at 50, and pays 25 [RTL-alchemist-trade]', () => {
    const play = inBuilding('tamalir', 'alchemist', { treasury: 500 })
      .answer('buy:healing-potion')
      .answer('sell:healing-potion');
    play.answer('end').answer('building:alchemist').answer('buy:power-potion');
    expect([coins(play), play.barred('buy:healing-potion')]).toEqual([425, 'The alchemist has no more this week.']);
    expect(until(play, 'party-week').answer('travel:tamalir').answer('building:alchemist').keys).toContain(
      'buy:healing-potion',
    );
  });

  it('the market draws its rating once a week, with no card for a cache [RTL-market-stock]', () => {
    const play = partyAt('dawnsmoor', RICH).answer('travel:dawnsmoor');
    const before = play.state.decks.copper.flat().sort();
    play
      .draw({ copper: 'bane copper-cache-coins ripper plate-mail' })
      .answer('building:market')
      .answer('buy:bane')
      .answer('end')
      .answer('building:market');
    expect(keysOf(play, 'buy').filter((id) => items[id].deck === 'copper')).toEqual(['ripper', 'plate-mail']);
    expect([...until(play, 'dark-week').state.decks.copper.flat(), 'bane'].sort()).toEqual(before);
  });

  it.each([
    ['copper', 250],
    ['silver', 500],
    ['gold', 750],
  ])('the market sells %s treasure for %i [RTL-market-prices] [RTL-stage-treasure]', (level, price) => {
    const play = inBuilding('tamalir', 'market', { ...RICH, campaign: { level } });
    const [treasure] = campaign(play).trade.stock;
    expect([items[treasure].deck, coins(play.answer(`buy:${treasure}`).answer('buy:leather-armor'))]).toEqual([
      level,
      10_000 - price - 50,
    ]);
  });

  it('the market dims what a hero cannot pay for or carry', () => {
    expect(inBuilding('tamalir', 'market', { treasury: 75 }).barred('buy:axe')).toBe('It costs 100 coins.');
    const laden = { equipped: ['axe'], pack: ['bow', 'sword', 'dagger'] };
    expect(inBuilding('tamalir', 'market', { ...RICH, heroes: [laden] }).barred('buy:crossbow')).toBe(
      'No room to carry it.',
    );
  });

  it('the market pays half, and the card goes back to its deck [RTL-market-sell]', () => {
    const play = inBuilding('tamalir', 'market', { heroes: [{ pack: ['axe', 'ice-storm'] }] });
    const axes = play.state.shop.axe;
    play.answer('sell:axe').answer('sell:ice-storm');
    expect([coins(play), ownedBy(play.hero('A')), play.state.shop.axe]).toEqual([300, [], axes + 1]);
    expect(play.state.decks.silver.flat()).toContain('ice-storm');
  });

  it('the temple heals its rating for 25 on a visit, and everything for 50 in training [RTL-temple-visit] [RTL-temple-train]', () => {
    const healed = (train) =>
      inBuilding('tamalir', 'temple', { train, treasury: 100, heroes: [{ wounds: 11, fatigue: 0 }] }).answer('heal');
    expect(
      [false, true].map(healed).map((play) => [coins(play), play.hero('A').wounds, play.hero('A').fatigue]),
    ).toEqual([
      [75, 6, 0],
      [50, 0, 4],
    ]);
    expect(healed(false).barred('heal')).toMatch(/Once/);
  });

  it.each([
    ['copper', 50],
    ['silver', 100],
    ['gold', 150],
  ])('the tavern asks at %s for %i coins [RTL-tavern-price]', (level, price) => {
    expect(priceOf(inBuilding('tamalir', 'tavern', { ...RICH, campaign: { level } }), 'rumor').coins).toBe(price);
  });
});

describe('rumors', () => {
  const hear = (id, more = {}) =>
    inBuilding('tamalir', 'tavern', { treasury: 100, campaign: more })
      .draw({ rumor: `rumors/${id}` })
      .answer('rumor');

  it('are drawn at the tavern, and their first lines are done at once [RTL-rumor-draw]', () => {
    const play = hear('far-tale');
    expect([coins(play), topic(play)]).toEqual([75, 'site-rumor']);
  });

  it('lie at an ordinary unexplored dungeon that is far enough [RTL-rumor-placement] [RTL-rumor-barred-areas]', () => {
    const play = hear('far-tale', { explored: ['saltmere'] });
    const far = [...trailsFrom(play.scene, 'tamalir')].filter(([, trails]) => trails >= 3).map(([id]) => id);
    expect(far).toEqual(expect.arrayContaining(['saltmere', 'olmrics-hut', 'caverns-of-thuul']));
    expect(keysOf(play, 'site-rumor')).toEqual(
      far.filter((id) => realm.places[id].kind === 'dungeon' && id !== 'saltmere'),
    );
    expect(campaign(play.answer('site-rumor:cinder-fells')).rumor).toMatchObject({
      level: 'rumors/far-tale',
      at: 'cinder-fells',
    });
  });

  it('lie at the furthest dungeon if none is far enough, and are dimmed with none left', () => {
    const dungeons = Object.values(realm.places)
      .filter(({ kind }) => kind === 'dungeon')
      .map(({ id }) => id);
    expect(campaign(hear('far-tale', { explored: dungeons.filter((id) => id !== 'starfall-forest') })).rumor.at).toBe(
      'starfall-forest',
    );
    expect(inBuilding('tamalir', 'tavern', { ...RICH, campaign: { explored: dungeons } }).barred('rumor')).toMatch(
      /nothing left/,
    );
  });

  it('are followed one at a time, and the other goes back [RTL-rumor-one-active]', () => {
    const rumor = { level: 'rumors/far-tale', name: 'Far', origin: 'house', heard: '', reward: '', at: 'saltmere' };
    expect(campaign(hear('near-tale', { rumor }).answer('old')).rumor).toEqual(rumor);
    const play = hear('near-tale', { rumor }).answer('new').answer('site-rumor:starfall-forest');
    expect(campaign(play).rumor.level).toBe('rumors/near-tale');
    expect(
      play
        .answer('end')
        .answer('building:tavern')
        .answer('rumor')
        .options.map(({ label }) => label),
    ).toEqual(['Keep near-tale', 'Follow far-tale']);
  });
});

describe('training', () => {
  it.each([
    ['add-die', {}, [500, 15], ['black']],
    ['silver-die', { training: { melee: 1 } }, [750, 20], ['silver']],
    ['gold-die', { ...growth(1), training: { melee: 1 } }, [1000, 25], ['gold']],
  ])('prices %s [RTL-trait-costs]', (lesson, hero, price, dice) => {
    const play = trainee(hero, 'silver').answer(`${lesson}:melee`);
    expect([paid(play), traitDice(play.scene, play.hero('A'), 'melee')]).toEqual([price, dice]);
  });

  it('stops a trait at 5 dice, and when the tokens run out [RTL-trait-cap]', () => {
    expect(trainee({ training: { melee: 5 } }).barred('add-die:melee')).toMatch(/5 dice/);
    const heroes = [{}, ...Array(3).fill({ training: { melee: 4 } })];
    expect(inBuilding('tamalir', 'training-ground', { ...RICH, train: true, heroes }).barred('add-die:melee')).toMatch(
      /token/,
    );
  });

  it('teaches a trait only where it is known [RTL-trait-location]', () => {
    const play = trainee({}, 'copper', 'forge');
    expect([keysOf(play, 'add-die'), play.barred('add-die:magic')]).toEqual([
      ['melee', 'ranged'],
      'Magic is not taught here.',
    ]);
  });

  it.each([
    ['copper', [2, 0], true, false],
    ['copper', [3, 0], false, false],
    ['silver', [3, 2], true, true],
    ['silver', [2, 3], true, false],
    ['gold', [2, 3], true, true],
  ])(
    'at %s with %j silver and gold dice allows silver: %s, gold: %s [RTL-trait-level-limits]',
    (level, dice, silver, gold) => {
      const { keys } = trainee(growth(...dice), level);
      expect([keys.includes('silver-die:magic'), keys.includes('gold-die:melee')]).toEqual([silver, gold]);
    },
  );

  it('gives one skill or two trait upgrades in a week [RTL-training-ground]', () => {
    const lessons = ({ keys }) => keys.filter((key) => /die|skill/.test(key));
    const play = trainee().answer('add-die:melee');
    expect(play.barred('skill:mighty')).toMatch(/two trait upgrades/);
    expect([lessons(play.answer('silver-die:melee')), lessons(trainee().answer('skill:mighty'))]).toEqual([[], []]);
  });

  const known = ['tough', 'swift', 'lucky', 'knight', 'taunt'];
  it.each([
    [1, 1000, 20],
    [2, 1500, 30],
    [3, 2000, 40],
    [4, 2500, 50],
  ])('with %i skills asks %i coins and %i XP [RTL-skill-costs]', (count, ...price) => {
    const play = trainee({ skills: known.slice(0, count) }).answer('skill:mighty');
    expect([paid(play), play.hero('A').skills.at(-1)]).toEqual([price, 'mighty']);
  });

  it('stops at 5 skills, and says what else is lacking [RTL-skill-cap]', () => {
    expect(trainee({ skills: known }).barred('skill:mighty')).toMatch(/at most 5/);
    expect(trainee({ skills: ['mighty'] }).barred('skill:mighty')).toMatch(/only card/);
    const poor = (options) =>
      inBuilding('tamalir', 'training-ground', { train: true, ...options }).barred('add-die:melee');
    expect([poor({ treasury: 500, conquest: [14, 0] }), poor({ treasury: 475, conquest: [15, 0] })]).toEqual([
      'It takes 15 XP, and Tester has 14.',
      'It costs 500 coins.',
    ]);
  });

  it.each(
    Object.entries({
      dawnsmoor: 'acrobat appraiser battle-cry berserker brawler burglar pickpocket taunt',
      forge: 'ambidextrous cautious enduring master-archer relentless skilled tough unmovable',
      frostgate: 'divine-retribution eagle-eye lucky ox-tattoo swift tiger-tattoo wild-talent',
      greyhaven: 'prodigy water-pact wind-pact',
      nerekhall: 'earth-pact fire-pact necromancy vampiric-blood',
      'olmrics-hut': 'cleaving quick-casting rapid-fire',
      riverwatch: 'boggs-the-rat furr-the-spirit-wolf mata-and-kata shadow-soul',
      'shikas-tree': 'able-warrior alertness knight spiritwalker',
      tamalir: 'deflect-arrows inner-fire marksman mighty parry willpower',
      vynelvale: 'blessing born-to-the-bow crack-shot holy-aura leadership precision weapon-mastery',
    }),
  )('at %s teaches its own skills [RTL-skill-locations]', (place, skills) => {
    const play = realm.cities[place] ? trainee({}, 'copper', place) : partyAt(place, RICH).answer(`train:${place}`);
    expect(keysOf(play, 'skill').sort().join(' ')).toBe(skills);
  });
});

describe('a secret master', () => {
  it('teaches wounds, fatigue and every trait, but not to a party that has just come [RTL-secret-master-train]', () => {
    expect(atMaster().keys).toEqual(
      expect.arrayContaining(['secret-wounds', 'secret-fatigue', 'add-die:melee', 'add-die:ranged', 'add-die:magic']),
    );
    expect(topic(partyAt('bitter-downs', RICH).answer('travel:olmrics-hut'))).toBe('dark-week');
    expect(trainee().keys).not.toContain('secret-wounds');
  });

  it('gives 4 wounds or 2 fatigue, once at each level [RTL-secret-training-gain]', () => {
    const tough = atMaster().answer('secret-wounds');
    const fit = atMaster().answer('secret-fatigue');
    expect([
      tough.scene.rank(tough.hero('A'), 'maxWounds'),
      fit.scene.rank(fit.hero('A'), 'maxFatigue'),
      fit.hero('A').fatigue,
    ]).toEqual([16, 6, 6]);
    const { secrets } = campaign(tough);
    expect(atMaster('copper', { secrets }).barred('secret-fatigue')).toMatch(/once at each/);
    expect(atMaster('silver', { secrets }).keys).toContain('secret-wounds');
  });

  it.each([
    ['copper', 500, 20],
    ['silver', 750, 25],
    ['gold', 1000, 30],
  ])('asks at %s for %i coins and %i XP [RTL-secret-training-costs]', (level, ...price) => {
    expect(paid(atMaster(level).answer('secret-wounds'))).toEqual(price);
  });
});
