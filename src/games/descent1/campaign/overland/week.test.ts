import { describe, expect, it } from 'vitest';
import { realmContent } from '../content';
import { xpOf } from '../table';
import { campaign, coins, lastRoll, partyAt, score, topic, until, week } from '../testing/staging';

const { realm } = realmContent;
const ALRIC = 'sir-alric-farrow';
const titan = realm.avatars.titan;
const raze =
  (...ids) =>
  ({ state }) => {
    for (const id of ids) state.mode.cities[id].razed = true;
  };
const besieged = (city, siege, more = {}) => ({
  campaign: { lieutenants: { [ALRIC]: city } },
  arrange: ({ state }) => Object.assign(state.mode.cities[city], { siege }),
  ...more,
});
/** Spends the week in Tamalir, so that the next one's dice can be scripted. */
const nextWeek = (play) => until(until(play, 'party-week').answer('train:tamalir'), 'dark-week');

describe('the week', () => {
  it('passes time, rolls for sieges, and gives each side its turn [RTL-week-sequence] [RTL-party-action]', () => {
    const play = week('time', besieged('dawnsmoor', 4));
    expect(play.log).toEqual([
      'Week 2',
      expect.stringContaining('as time passes'),
      expect.stringContaining('Roll for'),
      'Dawnsmoor holds out.',
    ]);
    expect([topic(play), topic(play.answer('end'))]).toEqual(['dark-week', 'party-week']);
    play.answer('train:tamalir').answer('end').answer('end').answer('end').answer('end');
    expect([topic(play), campaign(play).week]).toEqual(['dark-week', 3]);
    expect(campaign(play).chronicle).toEqual([{ week: 2, heroes: 0, overlord: 1, news: ['Dawnsmoor holds out.'] }]);
  });

  it('gives the overlord 1 conquest and 1 a ruin, after the level check [RTL-weekly-conquest]', () => {
    const play = week('time', { conquest: [100, 99], arrange: raze('forge', 'greyhaven') });
    expect([score(play), campaign(play).level]).toEqual([[100, 102], 'copper']);
  });

  it.each([
    [199, 'copper', false],
    [200, 'silver', false],
    [399, 'silver', false],
    [400, 'gold', false],
    [599, 'gold', false],
    [600, 'gold', true],
  ])('at %i conquest is %s [RTL-stage-thresholds]', (total, level, isFinal) => {
    const now = campaign(week('time', { conquest: [total - 50, 50] }));
    expect([now.level, now.final !== null]).toEqual([level, isFinal]);
  });

  it("sells one upgrade as it ends in Tamalir, for each hero's XP [RTL-tamalir-upgrade]", () => {
    const { xp } = realm.partyUpgrades['magic-boat'];
    const play = until(partyAt('tamalir', { conquest: [50, 0] }).answer('train:tamalir'), 'party-upgrade');
    expect(play.barred('party-upgrade:guide')).toMatch(/coins/);
    play.answer('party-upgrade:magic-boat');
    expect([topic(play), play.state.heroes.map(({ id }) => xpOf(play.state, id))]).toEqual([
      'dark-week',
      Array(4).fill(50 - xp),
    ]);
    const away = partyAt('forge', { conquest: [50, 0] })
      .answer('train:forge')
      .answer('end')
      .answer('end')
      .answer('end')
      .answer('end');
    expect(topic(away)).toBe('dark-week');
  });

  it('dims an upgrade that one hero cannot pay for, and takes coins for one that costs them', () => {
    const play = week('close', {
      conquest: [50, 0],
      treasury: 5000,
      arrange: ({ state }) => (state.mode.spent[state.heroes[2].id] = 50),
    });
    expect(play.barred('party-upgrade:bazaar')).toMatch(/has 0/);
    expect(coins(play.answer('party-upgrade:guide'))).toBe(5000 - realm.partyUpgrades.guide.coins);
  });
});

describe('sieges', () => {
  it('gain a token for each order, up to the Defense [RTL-siege-token]', () => {
    const options = besieged('dawnsmoor', 3, {
      campaign: { lieutenants: { [ALRIC]: 'dawnsmoor', kratz: 'dawnsmoor' } },
    });
    const play = week('overlord', options).answer(`besiege:${ALRIC}:dawnsmoor`);
    expect([campaign(play).cities.dawnsmoor.siege, play.barred('besiege:kratz:dawnsmoor')]).toEqual([
      4,
      expect.stringContaining('all the siege tokens'),
    ]);
  });

  it('are lifted with no lieutenant there [RTL-siege-lifted]', () => {
    const play = week('sieges', besieged('dawnsmoor', 4, { campaign: {} }));
    expect([campaign(play).cities.dawnsmoor, lastRoll(play)]).toEqual([{ siege: 0, razed: false }, []]);
  });

  it.each([
    [4, 'surge', true],
    [4, 'enhancement', false],
    [4, 'blank', false],
    [3, 'surge', false],
  ])('with %i tokens of 4 and a %s, raze: %s [RTL-siege-raze]', (tokens, black, razed) => {
    const play = nextWeek(week('party', besieged('dawnsmoor', tokens)).roll({ black }));
    expect([campaign(play).cities.dawnsmoor.razed, lastRoll(play).length]).toEqual([razed, tokens - 3]);
  });

  it('win the campaign at Tamalir [RTL-tamalir-razed]', () => {
    const play = week('party', besieged('tamalir', 4)).roll({ black: 'surge' }).answer('train:tamalir');
    while (play.open.length > 0) play.answer('end');
    expect(play.state.outcome).toMatchObject({ winner: 'overlord', text: expect.stringContaining('Tamalir is razed') });
  });

  it('leave ruins that can be crossed and offer nothing [RTL-razed-city]', () => {
    const play = partyAt('forge', { arrange: raze('forge') });
    expect(play.barred('train:forge')).toMatch(/standing city/);
    expect(play.keys).toContain('travel:guardian-hills');
    expect(topic(play.answer('travel:forge'))).toBe('dark-week');
  });
});

describe('lieutenants', () => {
  const at = (place, more = {}) =>
    week('overlord', { conquest: [0, 99], campaign: { lieutenants: { [ALRIC]: place }, ...more } });

  it('take one order each, before or after the purchase [RTL-lieutenant-orders]', () => {
    const play = at('forge', { lieutenants: { [ALRIC]: 'forge', kratz: 'forge' } }).answer(`besiege:${ALRIC}:forge`);
    expect(play.barred(`march:${ALRIC}:saltmere`)).toMatch(/has had/);
    play.answer('upgrade:big-trouble').answer('march:kratz:saltmere');
    expect(play.keys).toEqual(['end']);
  });

  it('march along one trail of any kind, with no roll [RTL-lieutenant-move]', () => {
    const river = at('riverwatch').answer(`march:${ALRIC}:moonglow-marsh`);
    const secret = at('saltmere').answer(`march:${ALRIC}:guardian-hills`);
    expect([river, secret].map((play) => [campaign(play).lieutenants[ALRIC], lastRoll(play)])).toEqual([
      ['moonglow-marsh', []],
      ['guardian-hills', []],
    ]);
    expect(at('riverwatch').keys).not.toContain(`march:${ALRIC}:tamalir`);
  });

  it("neither enter nor fortify a legendary or a master's area [RTL-lieutenant-barred]", () => {
    expect([
      at('forge').barred(`march:${ALRIC}:caverns-of-thuul`),
      at('bitter-downs').barred(`march:${ALRIC}:olmrics-hut`),
    ]).toEqual(Array(2).fill(expect.stringContaining('No lieutenant')));
    const play = partyAt('caverns-of-thuul', { conquest: [0, 9], campaign: { lieutenants: { [ALRIC]: 'forge' } } });
    expect(campaign(play.answer('travel:caverns-of-thuul').answer('enter:caverns-of-thuul')).delve.fortifiers).toEqual(
      [],
    );
  });

  it('may attack the party on marching onto it [RTL-lieutenant-attacks]', () => {
    const met = () => at('starfall-forest').answer(`march:${ALRIC}:tamalir`);
    expect(campaign(met().answer(`attack:${ALRIC}`)).fight.lieutenant).toBe(ALRIC);
    expect(topic(met().answer('end'))).toBe('dark-week');
  });
});

describe("the overlord's purchases", () => {
  const rich = (more = {}) => week('overlord', { conquest: [0, 150], campaign: more });

  it('are one a week, for XP and never conquest [RTL-upgrade-weekly] [RTL-avatar-upgrades]', () => {
    const play = rich().answer('upgrade:dark-strength');
    expect([xpOf(play.state, 'overlord'), score(play)[1], play.barred('upgrade:big-trouble')]).toEqual([
      140,
      150,
      'Only one upgrade a week.',
    ]);
    nextWeek(play);
    expect(campaign(play).upgrades).toEqual(['dark-strength']);
    const offered = play.keys
      .filter((key) => key.startsWith('upgrade:'))
      .map((key) => realm.upgrades[key.slice('upgrade:'.length)]);
    expect([undefined, 'titan'].map((owner) => offered.filter(({ avatar }) => avatar === owner).length)).toEqual([
      14, 5,
    ]);
    expect(offered).toHaveLength(19);
    expect(week('overlord', { conquest: [0, 9] }).barred('upgrade:dark-strength')).toBe(
      'It takes 10 XP, and you have 9.',
    );
  });

  it('bring a lieutenant to the Keep [RTL-lieutenant-purchase]', () => {
    expect(campaign(rich().answer('upgrade:lady-eliza-farrow')).lieutenants['lady-eliza-farrow']).toBe(titan.keep);
  });

  it("add treachery at the Avatar's price, up to its cap [RTL-treachery-purchase]", () => {
    const play = rich()
      .arrange((state) => (state.overlord.treachery.trap = titan.mostTreachery.trap - 1))
      .answer('treachery:trap');
    expect(xpOf(play.state, 'overlord')).toBe(150 - titan.treacheryXp.trap);
    expect(nextWeek(play).barred('treachery:trap')).toContain(`no more than ${titan.mostTreachery.trap}`);
  });

  it('raise one category of monsters a grade [RTL-monster-upgrade]', () => {
    const play = rich().answer('monsters:beast');
    expect(xpOf(play.state, 'overlord')).toBe(150 - titan.monsterXp.beast);
    expect(play.state.breeding.grades).toMatchObject({ humanoid: 0, beast: 1, eldritch: 0 });
  });

  it.each([
    ['copper', [1, 0, 0], []],
    ['silver', [1, 1, 0], ['humanoid', 'beast', 'eldritch']],
    ['silver', [2, 1, 0], ['eldritch']],
    ['gold', [2, 2, 1], ['humanoid', 'beast', 'eldritch']],
    ['gold', [3, 2, 1], ['eldritch']],
  ])('at %s with the grades %j can raise %j [RTL-monster-tier-limits]', (level, [humanoid, beast, eldritch], open) => {
    const { keys } = rich({ level, grades: { humanoid, beast, eldritch } });
    expect(keys.filter((key) => key.startsWith('monsters:'))).toEqual(open.map((category) => `monsters:${category}`));
  });
});
