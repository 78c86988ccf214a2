import { describe, expect, it } from 'vitest';
import { content as standard } from '../../content';
import { basicDeck } from '../../overlord/treachery';
import { ownedBy } from '../../rules/inventory';
import { realmContent } from '../content';
import { filesOn } from '../library';
import { xpOf } from '../table';
import { newCampaign, overland } from '../testing/campaign';
import { hall } from '../testing/small-maps';
import { campaign, coins, partyAt, score, topic, until, week } from '../testing/staging';

const { realm } = realmContent;
const party = ['one-fist', 'lyssa', 'mordrog', 'landrec-the-wise'];
const started = (config = {}) => newCampaign({ party, avatar: 'titan', plot: 'ascension', ...config });
const gone = (deck) =>
  Object.keys(standard[deck])
    .filter((id) => !realmContent[deck][id])
    .sort();

describe("the campaign's cards", () => {
  it('leave out six skills, two overlord cards and some treasure [RTL-removed-skills] [RTL-removed-overlord-cards] [RTL-removed-treasure]', () => {
    expect(gone('skills')).toEqual([
      'bardic-lore',
      'bear-tattoo',
      'brawny',
      'ranger',
      'sharr-the-brightwing',
      'telekinesis',
    ]);
    expect(gone('overlordCards')).toEqual(['poltergeist', 'rolling-stone']);
    const caches = Object.values(standard.items)
      .filter(({ cache }) => cache?.potion === 'invulnerability-potion')
      .map(({ id }) => id);
    expect(gone('items')).toEqual(
      [...caches, 'greater-healing', 'invulnerability-potion', 'minor-healing', 'superior-healing'].sort(),
    );
    const decks = Object.values(week('party').state.decks).flat(2);
    expect(decks.filter((id) => [...gone('skills'), ...gone('items')].includes(id))).toEqual([]);
  });

  it("leave out an expansion's levels, incidents and spawns when it is not in [RTL-removed-by-expansion]", () => {
    const files = { 'levels/well': hall('dungeon', 'well', 'box: well-of-darkness') };
    const [all, fewer] = [{}, { wellOfDarkness: false }].map((config) => () => partyAt('tamalir', { config, files }));
    expect([all, fewer].map((play) => filesOn(play().scene, 'levels').includes('levels/well'))).toEqual([true, false]);
    expect([all, fewer].map((play) => basicDeck(realmContent, play().state.overlord).includes('kobold-swarm'))).toEqual(
      [true, false],
    );
    const meet = (play) => play.draw({ incident: 'kobold-tide' }).answer('travel:starfall-forest');
    expect(campaign(meet(all())).fight.incident).toBe('kobold-tide');
    expect(() => meet(fewer())).toThrow('has no kobold-tide');
  });

  it("take in Tomb of Ice's, which standard play never sees [TOI-campaign-cards]", () => {
    const ofIce = ([, box]) => box === 'tomb-of-ice';
    const monsters = Object.entries(realm.monsterBoxes)
      .filter(ofIce)
      .map(([id]) => realmContent.monsters[id]);
    expect(monsters.map(({ grades }) => grades.length)).toEqual([4, 4, 4, 4, 4]);
    expect(Object.values(realm.incidents).filter(({ box }) => box === 'tomb-of-ice')).toHaveLength(5);
    const [all, none] = [{}, { tombOfIce: false }].map((config) => overland('party', { config }).scene);
    expect(
      ['locations', 'levels', 'rumors'].map((shelf) => filesOn(all, shelf).length - filesOn(none, shelf).length),
    ).toEqual([2, 4, 1]);
    expect(standard).not.toHaveProperty('realm');
  });
});

describe('making the party', () => {
  it('picks each of four heroes from three sheets [RTL-hero-draft]', () => {
    const play = newCampaign({ fullSetup: true, heroes: 2 });
    const offered = [];
    while (topic(play) === 'draft') {
      offered.push(play.keys);
      play.answer(play.keys[2]);
    }
    expect(offered.map(({ length }) => length)).toEqual([3, 3, 3, 3]);
    expect(new Set(offered.flat()).size).toBe(12);
    expect(play.state.heroes.map(({ card }) => `card:${card}`)).toEqual(offered.map((keys) => keys[2]));
  });

  it("keeps one skill of the sheet's three and one more [RTL-starting-skill]", () => {
    const play = started({ fullSetup: true }).answer('wizardry');
    const drawn = play.keys.map((key) => realmContent.skills[key.slice('card:'.length)]);
    const { skills } = realmContent.heroes['one-fist'];
    expect(drawn).toHaveLength(4);
    expect(drawn.filter(({ discipline }) => discipline === 'wizardry')).toHaveLength(skills.wizardry + 1);
    play.answer(play.keys[3]);
    const decks = Object.values(play.state.decks).flat(2);
    expect(play.state.heroes[0].skills).toEqual([drawn[3].id]);
    expect(drawn.map(({ id }) => decks.includes(id))).toEqual([true, true, true, false]);
  });

  it('shops in Tamalir with 1,200 shared coins, and keeps the rest [RTL-party-start]', () => {
    const play = until(started({ fullSetup: true }), 'town');
    expect(coins(play)).toBe(1200);
    play.answer('buy:remove-curse').answer('end').answer('buy:healing-potion').answer('buy:axe').answer('sell:axe');
    expect([coins(until(play, 'party-week')), campaign(play).party]).toEqual([650, 'tamalir']);
  });

  it('pays for the suggested kits from the same coins', () => {
    const play = started();
    const owned = play.state.heroes.flatMap(ownedBy).map((id) => realmContent.items[id]);
    expect(owned.filter(({ weapon }) => weapon).length).toBeGreaterThanOrEqual(4);
    expect(owned.reduce((sum, { cost = 0 }) => sum + cost, coins(play))).toBe(1200);
  });
});

describe("the overlord's start", () => {
  it('picks or draws an Avatar, with Alric at its Keep [RTL-avatar-choice] [RTL-starting-lieutenant]', () => {
    const picked = started({ avatar: 'choose' }).answer('spider-queen');
    expect(campaign(picked)).toMatchObject({
      avatar: 'spider-queen',
      lieutenants: { 'sir-alric-farrow': 'blackthorn-grove' },
    });
    expect(campaign(started({ avatar: 'choose' }).draw({ avatar: 'great-wyrm' }).answer('random')).avatar).toBe(
      'great-wyrm',
    );
  });

  it('picks one plot of seven cards, and starts with its first [RTL-plot-choice] [RTL-plot-cards]', () => {
    const play = started({ plot: 'choose' }).answer('eternal-night');
    expect(campaign(play).upgrades).toEqual([realm.plots['eternal-night'].opener.id]);
    const { options, barred } = until(play, 'dark-week').decision;
    const offered = [...options, ...barred]
      .filter(({ action }) => action.does === 'plot-card')
      .map(({ action }) => action.card);
    expect(offered).toEqual(realm.plots['eternal-night'].steps.map(({ id }) => id));
    for (const { opener, steps, ending } of Object.values(realm.plots))
      expect([opener.xp, steps.length, Object.keys(ending)]).toEqual([0, 5, ['name', 'heroes', 'overlord']]);
  });

  it('spends 15 XP on upgrades alone, and loses the rest [RTL-starting-upgrades]', () => {
    const play = started();
    expect(play.decision.prompt).toContain('15 XP');
    expect(play.barred('upgrade:lord-merick-farrow')).toMatch(/no lieutenant/);
    expect(play.keys.filter((key) => !key.startsWith('upgrade:'))).toEqual(['end']);
    expect(play.answer('upgrade:big-trouble').decision.prompt).toContain('12 XP');
    play.answer('end');
    expect([score(play), xpOf(play.state, 'overlord')]).toEqual([[0, 1], 1]);
  });
});

describe('shorter games', () => {
  const config = { short: true };

  it.each([
    [66, 'copper'],
    [67, 'silver'],
    [133, 'gold'],
  ])('a short campaign at %i conquest is %s', (conquest, level) => {
    expect(campaign(week('time', { config, conquest: [conquest, 0] })).level).toBe(level);
  });

  it('a short campaign ends at 200, gives 3 XP a conquest and trains for a third of the coins', () => {
    expect(campaign(week('time', { config, conquest: [100, 100] })).final).not.toBeNull();
    const play = partyAt('tamalir', { config, conquest: [5, 0], treasury: 200 }).answer('train:tamalir');
    play.answer('building:training-ground').answer('add-die:melee');
    expect([xpOf(play.state, play.id('A')), xpOf(play.state, play.id('B')), coins(play)]).toEqual([0, 15, 25]);
  });

  it('a start at Silver lets both sides spend 100 XP before the first week', () => {
    const play = until(started({ start: 'silver' }), 'town');
    const treasures = play.state.heroes.map(
      (hero) => ownedBy(hero).filter((id) => realmContent.items[id].deck === 'copper').length,
    );
    expect([score(play), treasures]).toEqual([
      [100, 100],
      [2, 2, 2, 2],
    ]);
    play.answer('add-die:magic').answer('silver-die:magic').answer('gold-die:magic').answer('secret-wounds');
    expect(xpOf(play.state, play.decision.seat)).toBe(15);
    until(play, 'arming').answer('end').answer('monsters:beast').answer('monsters:beast').answer('end');
    expect(campaign(play)).toMatchObject({ week: 1, level: 'silver', grades: { beast: 2 } });
  });
});
