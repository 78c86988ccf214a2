import { describe, expect, it } from 'vitest';
import { realmContent } from '../content';
import { figuresIn } from '../describe';
import { settleIn } from '../testing/campaign';
import { field } from '../testing/small-maps';
import {
  campaign,
  cast,
  cell,
  coins,
  lastRoll,
  met,
  moveTo,
  outdoors,
  partyAt,
  score,
  slay,
  stand,
  strike,
  threat,
  topic,
  until,
  week,
} from '../testing/staging';
import { marked } from './field';

const { realm } = realmContent;
const band = realm.incidents['beastman-band'];
const ALRIC = 'sir-alric-farrow';
const SCROLL = 'scroll-of-dusk';
const alric = realm.lieutenants[ALRIC];
const duel = (options) => cast(outdoors(options, { lieutenant: ALRIC }));
const withThreat = (play, amount) => until(play, 'overlord').arrange((state) => (state.overlord.threat = amount));
const killer = (at) => ({ card: 'beastman', at, gives: { damage: 99 } });
const hasFallen = (play, ...letters) =>
  play.arrange((_, scene) => {
    for (const letter of letters) Object.assign(scene.hero(play.id(letter)), { at: null, away: 'fallen', acted: true });
  });
const lastStand = (play) =>
  strike(stand(hasFallen(cast(play, { m: killer([9, 2]) }), 'B', 'D', 'E'), { A: [8, 2] }), 'm', 'A');
const flee = (play) =>
  stand(play, { A: [19, 1] })
    .declare('run', 'A')
    .answer('flee');

describe('setting the scene', () => {
  const setOut = (black, options) =>
    partyAt('tamalir', options)
      .roll({ black: `blank ${black}` })
      .draw({ incident: 'beastman-band' })
      .answer('travel:starfall-forest');

  it("draws a location, and brings the incident's leader and minions [RTL-encounter-location]", () => {
    const play = partyAt('tamalir', { files: { 'locations/haunted-trail': field('haunted-trail') } });
    settleIn(
      play.draw({ incident: 'beastman-band', location: 'locations/haunted-trail' }).answer('travel:starfall-forest'),
    );
    const [leader, ...minions] = play.state.monsters;
    expect([campaign(play).fight.level, play.state.laws.at(-1)]).toEqual([
      'locations/haunted-trail',
      'location-haunted-trail',
    ]);
    expect(leader).toMatchObject({ name: band.leader.name, leader: true });
    expect(minions).toMatchObject(figuresIn(band.minions));
  });

  it("is an ambush on one of the location's faces [RTL-ambush-roll]", () => {
    expect(['surge', 'blank', 'enhancement'].map((face) => topic(setOut(face)) === 'watch')).toEqual([
      true,
      false,
      false,
    ]);
    expect(lastRoll(setOut('blank'), 'ambush')).toEqual(['black']);
  });

  it('puts one hero on watch and the rest to sleep in an ambush [RTL-ambush-camp]', () => {
    const play = setOut('surge');
    settleIn(play.answer(`watch:${play.id('D')}`));
    const sleepers = ['A', 'B', 'E'].map((letter) => play.hero(letter));
    expect([play.hero('D').at, play.hero('D').tokens]).toEqual([play.at('watch'), {}]);
    expect(sleepers.map(({ at }) => at).sort()).toEqual(marked(play.scene, 'bedroll').toSorted());
    expect(sleepers.map(({ tokens }) => tokens)).toEqual(Array(3).fill({ sleep: 1 }));
  });

  it('otherwise starts heroes in the dead ends, and monsters anywhere off that tile [RTL-encounter-hero-placement] [RTL-encounter-monster-placement]', () => {
    const play = met();
    const cells = play.options.map(({ action }) => action.cell ?? action.to);
    expect(play.state.heroes.map(({ at }) => at).sort()).toEqual(marked(play.scene, 'dead-end').toSorted());
    expect(
      [
        [6, 2],
        [19, 5],
        [5, 2],
        [4, 2],
      ].map((spot) => cells.includes(cell(play, spot))),
    ).toEqual([true, true, false, false]);
  });
});

describe('threat in the open', () => {
  const facing = () => stand(cast(outdoors(), { m: { card: 'beastman', at: [9, 2] } }), { A: [8, 2] });

  it('starts at 0 with no cards, and comes from heroes and surges [RTL-encounter-threat-income]', () => {
    const play = facing();
    expect(threat(play)).toBe(0);
    expect([threat(until(play, 'overlord')), play.state.plot.hand]).toEqual([4, []]);
    expect(threat(strike(play.roll({ red: '2/1~', green: '0/2~' }), 'm', 'A').answer('pass'))).toBe(5);
  });

  it("buys only the incident's abilities and the two boosts [RTL-encounter-threat-uses]", () => {
    const { keys } = withThreat(facing(), 50);
    expect(keys.filter((key) => !key.startsWith('activate:'))).toEqual([
      ...band.ploys.map(({ name }) => `ploy:${name}`),
      'reinforce:beastman',
      'end',
    ]);
  });

  it('moves a monster 1 more space for 2 [RTL-threat-extra-move]', () => {
    const play = withThreat(facing(), 5).answer('activate:m').answer('stride').answer('stride');
    expect([play.turn.movement, threat(play), play.barred('stride')]).toEqual([6, 1, 'It costs 2 threat.']);
  });

  it('adds or upgrades a power die for 2 [RTL-threat-extra-die]', () => {
    const play = strike(withThreat(facing(), 6), 'm', 'A')
      .answer('power:black')
      .answer('power:silver')
      .answer('power:gold');
    expect([lastRoll(play), threat(play)]).toEqual([['red', 'green', 'gold'], 0]);
  });
});

describe('reinforcements', () => {
  const call = (play, kind = 'beastman') => withThreat(play, 10).answer(`reinforce:${kind}`).answer(play.keys[0]);
  const nextTurn = (play) => until(play.answer('end'), 'overlord');

  it('wait a turn, and then come in at an exit in plain sight [RTL-reinforce-placement] [RTL-reinforce-timing]', () => {
    const play = call(stand(cast(outdoors()), { A: [17, 1], leader: [9, 4] }));
    expect([threat(play), play.state.monsters.length]).toEqual([6, 1]);
    const [, newcomer] = settleIn(play.answer('end')).state.monsters;
    expect(newcomer).toBeUndefined();
    const { id, at } = until(play, 'overlord').state.monsters[1];
    expect(marked(play.scene, 'exit')).toContain(at);
    expect(play.answer(`activate:${id}`).turn.movement).toBe(3);
  });

  it('stay out while they do not fit', () => {
    const play = nextTurn(call(stand(cast(outdoors()), { A: [19, 1], B: [19, 2], leader: [9, 4] })));
    expect([play.state.monsters.length, campaign(play).fight.waiting.length]).toEqual([1, 1]);
  });

  it('end with the leader, who is worth 100 coins and 2 conquest [RTL-reinforce-needs-leader] [RTL-encounter-leader-reward]', () => {
    const play = slay(cast(outdoors(), { m: { card: 'beastman', at: [18, 5] } }), 'leader');
    expect([coins(play), score(play)]).toEqual([100, [2, 0]]);
    expect(withThreat(play, 10).barred('reinforce:beastman')).toBe('The leader is dead.');
  });

  it("are a lieutenant's minions, and act a turn later [RTL-lieutenant-reinforce]", () => {
    const play = withThreat(duel(), 10);
    const kinds = [...new Set(figuresIn(alric.minions).map(({ card }) => card))];
    expect(play.keys.filter((key) => key.startsWith('reinforce:'))).toEqual(kinds.map((kind) => `reinforce:${kind}`));
    const activations = ({ keys }) => keys.filter((key) => key.startsWith('activate:')).length;
    expect([activations(call(play, 'hell-hound')), threat(play), activations(nextTurn(play))]).toEqual([1, 7, 2]);
  });

  it('cost threat by kind [RTL-reinforcement-costs]', () => {
    const kinds = {
      2: 'kobold',
      3: 'bane-spider hell-hound skeleton',
      4: 'beastman dark-priest deep-elf ferrox naga razorwing sorcerer',
      5: 'blood-ape manticore',
      6: 'golem ogre troll',
      7: 'chaos-beast demon dragon giant',
    };
    for (const [cost, ids] of Object.entries(kinds))
      for (const id of ids.split(' ')) expect([id, realm.reinforcements[id]]).toEqual([id, Number(cost)]);
    expect(Object.keys(realm.reinforcements)).toHaveLength(25);
  });
});

describe("an encounter's end", () => {
  it.each([
    ['copper', 275],
    ['silver', 375],
    ['gold', 475],
  ])('in victory at %s gives %i coins of loot [RTL-encounter-victory] [RTL-encounter-loot-table]', (level, loot) => {
    const play = slay(
      cast(outdoors({ campaign: { level } })).roll({ black: 'enhancement enhancement surge blank' }),
      'leader',
    );
    expect([coins(play) - 100, lastRoll(play, 'loot').length, campaign(play).party]).toEqual([
      loot,
      4,
      'starfall-forest',
    ]);
  });

  it('leaves a killed hero out, for their conquest value [RTL-encounter-hero-death]', () => {
    const play = until(strike(stand(cast(outdoors(), { m: killer([9, 2]) }), { A: [8, 2] }), 'm', 'A'), 'next');
    expect([score(play), play.hero('A').at, play.open.length]).toEqual([[0, 2], null, 3]);
  });

  it('sends a party that is wiped out to Tamalir, and ends its week [RTL-encounter-wipe]', () => {
    const play = lastStand(outdoors({ campaign: { party: 'guardian-hills' } }));
    until(play, 'dark-week');
    expect(campaign(play)).toMatchObject({ party: 'tamalir', week: 2, visited: [] });
    expect(play.log.join()).not.toContain('comes to Starfall');
  });

  it('takes the week of a party that a lieutenant has wiped out', () => {
    const play = week('overlord', { campaign: { party: 'forge', lieutenants: { [ALRIC]: 'saltmere' } } });
    until(lastStand(settleIn(play.answer(`march:${ALRIC}:forge`).answer(`attack:${ALRIC}`))), 'dark-week').answer(
      'end',
    );
    expect([topic(play), campaign(play).party, campaign(play).week]).toEqual(['dark-week', 'tamalir', 2]);
  });

  it('lets a hero on an exit flee for 1 movement [RTL-encounter-flee]', () => {
    const play = stand(cast(outdoors()), { A: [18, 1] }).declare('battle', 'A');
    expect(play.keys).not.toContain('flee');
    moveTo(play, [19, 1]).answer('flee');
    expect(play.hero('A')).toMatchObject({ at: null, away: 'fled', fatigue: 2 });
    expect(until(until(play, 'overlord'), 'next').open).toHaveLength(3);
  });

  it('goes on with the move, and no loot, if someone fled [RTL-encounter-escape]', () => {
    const play = flee(hasFallen(cast(outdoors()), 'B', 'D', 'E'));
    expect([topic(play), campaign(play).party, coins(play)]).toEqual(['halt', 'starfall-forest', 0]);
  });

  it('brings everyone back, rested, with only poison and curses left [RTL-recovery-rejoin] [RTL-recovery-effects]', () => {
    const tokens = { burn: 1, web: 2, stun: 1, daze: 1, frost: 1, bleed: 1, sleep: 1, poison: 2, curse: 1 };
    const play = stand(
      cast(outdoors({ heroes: [{}, { wounds: 5 }, { wounds: 9, fatigue: 0 }] }), { m: killer([9, 2]) }),
      { B: [8, 2] },
    );
    until(strike(play, 'm', 'B'), 'next').arrange((state) => Object.assign(state.heroes[2], { tokens }));
    slay(cast(play), 'leader');
    expect([play.hero('B').away, play.hero('B').wounds]).toEqual([undefined, 0]);
    expect([play.hero('D').wounds, play.hero('D').fatigue, play.hero('D').tokens]).toEqual([
      9,
      4,
      { poison: 2, curse: 1 },
    ]);
  });

  it('lets heroes drink and heal without limit [RTL-recovery-potions]', () => {
    const play = slay(
      cast(outdoors({ heroes: [{ wounds: 11, equipped: ['healing-potion', 'healing-potion', 'crystal-of-tival'] }] })),
      'leader',
    );
    expect(topic(play)).toBe('recovery');
    play.answer('drink:healing-potion').answer('drink:healing-potion').answer('use:crystal-of-tival');
    expect([play.hero('A').wounds, topic(play)]).toEqual([0, 'halt']);
  });

  it('heals Ispher and Red Scorpion fully [RTL-ispher-scorpion-heal]', () => {
    const heroes = ['tester', 'ispher', 'red-scorpion'].map((hero) => ({ hero, wounds: 5 }));
    expect(slay(cast(outdoors({ heroes })), 'leader').state.heroes.map(({ wounds }) => wounds)).toEqual([5, 0, 0, 0]);
  });
});

describe("a lieutenant's encounter", () => {
  const treacherous = (treachery) =>
    met({ arrange: ({ state }) => Object.assign(state.overlord.treachery, treachery) }, { lieutenant: ALRIC });
  const holding = (items) => ({ arrange: ({ state }) => Object.assign(state.mode.items, items) });

  it('has its minions and its power, and no ambush [RTL-lieutenant-encounter] [RTL-lieutenant-power]', () => {
    const play = outdoors({}, { lieutenant: ALRIC });
    expect(play.state.monsters).toMatchObject([{ card: ALRIC, leader: true }, ...figuresIn(alric.minions)]);
    expect([lastRoll(play), threat(play), play.state.laws.some((law) => law.endsWith('doom'))]).toEqual([[], 0, true]);
    expect(slay(cast(play), 'leader').state.laws.some((law) => law.endsWith('doom'))).toBe(false);
  });

  it('buys a hand with treachery, two plain cards to the point [RTL-lieutenant-treachery-hand]', () => {
    const play = treacherous({ event: 2, monster: 1 }).answer('buy:rage').answer('buy:charge').answer('buy:enraged');
    expect([play.barred('buy:aim'), play.barred('buy:spiked-pit')]).toEqual([
      expect.stringContaining('event'),
      expect.stringContaining('trap'),
    ]);
    expect(play.keys).toContain('buy:skeleton-patrol');
    expect(play.keys).not.toContain('buy:hordes-of-the-things');
    expect(play.answer('end').state.plot.hand).toEqual(['rage', 'charge', 'enraged']);
  });

  it('cannot buy the power that it has brought [RTL-lieutenant-power]', () => {
    const arrange = ({ state }) => (state.overlord.treachery.monster = 3);
    expect(met({ arrange }, { lieutenant: ALRIC }).keys).toContain('buy:dark-armor');
    expect(met({ arrange }, { lieutenant: 'kar-amag-atoth' }).keys).not.toContain('buy:dark-armor');
  });

  it('plays or discards each card once, and keeps the points [RTL-lieutenant-cards-once] [RTL-treachery-permanent]', () => {
    const play = until(
      cast(settleIn(treacherous({ event: 1 }).answer('buy:rage').answer('buy:charge').answer('end'))),
      'overlord',
    );
    play.answer('discard:rage').answer('activate:leader').answer('play:charge');
    expect(threat(play)).toBe(1);
    until(until(play, 'next'), 'overlord');
    expect([play.state.plot.hand, play.state.plot.deck.flat()]).toEqual([[], []]);
    slay(until(play, 'next'), 'leader').answer('enter:starfall-forest');
    expect([topic(play), play.state.overlord.treachery.event, play.state.plot.bought]).toEqual(['treachery', 1, []]);
  });

  it('lets it Battle or Run [RTL-lieutenant-actions]', () => {
    const { speed } = realmContent.monsters[ALRIC].master;
    const declared = (action) => until(duel(), 'overlord').answer('activate:leader').answer(`declare:${action}`);
    expect(['battle', 'run'].map(declared).map(({ turn }) => [turn.movement, turn.attacks])).toEqual([
      [0, 2],
      [2 * speed, 0],
    ]);
    expect(declared('run').keys).not.toContain('declare:battle');
  });

  it.each(['copper', 'silver', 'gold'])('uses its numbers for %s [RTL-stage-lieutenants]', (level) => {
    const play = duel({ campaign: { level, avatar: 'spider-queen' } });
    const { wounds, armor } = realmContent.monsters[ALRIC].grades[['copper', 'silver', 'gold'].indexOf(level)].master;
    expect(['maxWounds', 'armor'].map((rank) => play.scene.rank(play.monster('leader'), rank))).toEqual([
      wounds[3],
      armor,
    ]);
  });

  it('ends when it flees to the Keep, and leaves its quest item [RTL-lieutenant-flees]', () => {
    const play = stand(duel({ ...holding({ [SCROLL]: ALRIC }), campaign: { lieutenants: { [ALRIC]: 'tamalir' } } }), {
      leader: [19, 1],
    });
    until(play, 'overlord').answer('activate:leader').answer('flee');
    expect(campaign(play)).toMatchObject({
      fight: null,
      lieutenants: { [ALRIC]: 'titans-stair' },
      items: { [SCROLL]: 'party' },
    });
    expect(coins(play)).toBe(0);
  });

  it('ends at once with its death, for 250 coins, 4 conquest and loot [RTL-lieutenant-killed]', () => {
    const play = slay(cast(duel({ campaign: { visited: ['starfall-forest'] } }), { m: killer([18, 5]) }), 'leader');
    expect([coins(play), score(play)[0], campaign(play).lieutenants, campaign(play).graveyard]).toEqual([
      250 + 4 * 100,
      4,
      {},
      [ALRIC],
    ]);
  });

  it("gives the winner the loser's quest item, and leaves a second behind [RTL-quest-item-spoils]", () => {
    expect(campaign(flee(hasFallen(duel(holding({ [SCROLL]: 'party' })), 'B', 'D', 'E'))).items[SCROLL]).toBe(ALRIC);
    const play = slay(
      duel({ ...holding({ [SCROLL]: 'party', 'sun-stone': ALRIC }), campaign: { party: 'guardian-hills' } }),
      'leader',
    );
    expect(campaign(play.answer(`put-down:${SCROLL}`)).items).toMatchObject({
      [SCROLL]: 'guardian-hills',
      'sun-stone': 'party',
    });
  });
});
