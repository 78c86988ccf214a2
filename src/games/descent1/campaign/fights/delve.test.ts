import { describe, expect, it } from 'vitest';
import { powersInPlay } from '../../overlord/table';
import { ownedBy } from '../../rules/inventory';
import { realmContent } from '../content';
import { xpOf } from '../table';
import { settleIn } from '../testing/campaign';
import {
  campaign,
  cast,
  cell,
  coins,
  deal,
  entering,
  indoors,
  lastRoll,
  moveTo,
  partyAt,
  score,
  slay,
  stand,
  strike,
  takePortal,
  threat,
  topic,
  until,
} from '../testing/staging';

const ALRIC = 'sir-alric-farrow';
const near = (lieutenants) => ({ campaign: { lieutenants } });
const darkTurn = (play, hand, amount) => until(deal(play, hand, amount), 'overlord');
const inTown = { A: null, B: null, D: null, E: null };

describe('entering a dungeon', () => {
  it('lays three levels, each on arrival, and then closes it for good [RTL-dungeon-levels] [RTL-dungeon-complete]', () => {
    const play = partyAt('saltmere').answer('travel:saltmere').answer('enter:saltmere');
    expect(campaign(play).levelsMet).toEqual(['levels/hall']);
    expect(campaign(takePortal(settleIn(play))).fight.level).toBe('levels/second-hall');
    expect(takePortal(settleIn(takePortal(settleIn(play)))).keys).toEqual(['travel:saltmere', 'travel:tamalir']);
    expect(campaign(play.answer('travel:saltmere'))).toMatchObject({
      party: 'saltmere',
      explored: ['saltmere'],
      week: 2,
    });
    expect(topic(until(play, 'party-week').answer('travel:saltmere'))).toBe('dark-week');
    expect(campaign(takePortal(indoors({ depth: 3 })).answer('travel:tamalir')).party).toBe('tamalir');
  });

  it('brings the power of each lieutenant within a trail, outside the limit [RTL-fortify-power]', () => {
    expect(powersInPlay(entering(near({ [ALRIC]: 'forge' })).state)).toEqual([]);
    const play = indoors(near({ [ALRIC]: 'tamalir', 'lady-eliza-farrow': 'starfall-forest' }));
    expect(powersInPlay(play.state)).toEqual(['doom', realmContent.realm.lieutenants['lady-eliza-farrow'].power]);
    expect(darkTurn(play, ['evil-genius'], 30).keys).toContain('play:evil-genius');
  });

  it("has no second copy of a lieutenant's power to sell [RTL-fortify-power]", () => {
    const arrange = ({ state }) => (state.overlord.treachery.monster = 3);
    expect(entering({ arrange }).keys).toContain('buy:dark-armor');
    expect(entering({ arrange, ...near({ 'kar-amag-atoth': 'tamalir' }) }).keys).not.toContain('buy:dark-armor');
  });

  it('brings 15 threat from Merick [RTL-fortify-merick]', () => {
    const play = entering(near({ 'lord-merick-farrow': 'tamalir' }));
    expect([threat(play), powersInPlay(play.state)]).toEqual([15, []]);
  });

  it('deals 3 cards, after any treachery is spent [RTL-dungeon-opening-hand]', () => {
    expect(entering().state.plot.hand).toHaveLength(3);
    const play = entering({ arrange: ({ state }) => (state.overlord.treachery.event = 1) });
    expect([topic(play), play.state.plot.hand]).toEqual(['treachery', []]);
    const { hand, deck } = settleIn(play.answer('buy:enraged')).state.plot;
    expect([hand.length, [...hand, ...deck.flat()].includes('enraged')]).toEqual([3, true]);
  });

  it('shows the whole level, and the heroes go first from the glyph [RTL-level-setup] [RTL-level-revealed]', () => {
    const play = indoors();
    expect(play.state.heroes.every((hero) => play.scene.reaches(hero, cell(play, [1, 1]), 1))).toBe(true);
    expect([play.open.length, play.state.story.darkTurns]).toEqual([4, 0]);
    expect(play.state.monsters[0]).toMatchObject({ name: 'Warden', at: cell(play, [10, 1]) });
    expect(play.state.markers.map(({ kind }) => kind).sort()).toEqual(['chest', 'coins', 'glyph', 'glyph', 'portal']);
  });

  it('lets the overlord pick a group that its boxes allow, and place it outside the red zone [RTL-level-minions]', () => {
    expect(entering({ config: { wellOfDarkness: false } }).keys).toEqual(['minions:A', 'minions:B', 'minions:D']);
    const play = entering().answer('minions:B');
    const cells = play.options.map(({ action }) => action.cell ?? action.to);
    expect(
      [
        [4, 1],
        [3, 1],
      ].map((spot) => cells.includes(cell(play, spot))),
    ).toEqual([true, false]);
    expect(settleIn(play).state.monsters.map(({ card }) => card)).toEqual(['beastman', 'beastman', 'beastman']);
  });
});

describe("the overlord's cards", () => {
  const spawned = (amount) => {
    const play = darkTurn(
      stand(cast(indoors()), { ...inTown, A: [14, 1] }),
      ['skeleton-patrol', 'beastman-war-party'],
      amount,
    );
    return until(until(play.answer('play:skeleton-patrol'), 'next'), 'overlord');
  };

  it('allow one spawn until the marker is up again [RTL-spawn-marker-flip]', () => {
    const play = spawned(0);
    expect(play.barred('play:beastman-war-party')).toMatch(/marker is face down/);
    expect(campaign(takePortal(until(play, 'next'))).delve.canSpawn).toBe(true);
  });

  it('turn the marker up for 15 threat [RTL-spawn-marker-reset]', () => {
    const play = spawned(20).answer('reset-marker');
    expect([threat(play), play.keys.includes('play:beastman-war-party')]).toEqual([20 + 8 - 4 - 15, true]);
  });

  it('and threat carry over to the next level, but not out of the dungeon [RTL-level-carryover]', () => {
    const [next, out] = [1, 3].map((depth) => takePortal(deal(indoors({ depth }), ['doom'], 9)));
    expect([next, out.answer('travel:tamalir')].map((play) => [threat(play), play.state.plot.hand])).toEqual([
      [9, ['doom']],
      [0, []],
    ]);
  });

  it.each([
    ['copper', 2],
    ['silver', 3],
    ['gold', 4],
  ])('at %s have at most %i powers in play [RTL-stage-power-limit]', (level, most) => {
    const play = deal(
      indoors({ campaign: { level } }),
      ['trapmaster', 'doom', 'dark-armor', 'hordes-of-the-things', 'evil-genius'],
      200,
    );
    for (let turn = 0; turn < 5; turn++) {
      const key = until(
        deal(
          play,
          play.state.plot.hand.filter((id) => id !== 'danger'),
          200,
        ),
        'overlord',
      ).keys.find((each) => each.startsWith('play:'));
      until(key ? play.answer(key) : play, 'next');
    }
    expect(powersInPlay(play.state)).toHaveLength(most);
  });

  it.each([
    ['levels/hall', 3],
    ['rumors/near-tale', 4],
    ['legendary/caverns-of-thuul', 4],
  ])('on %s drive the party out as they run out %i times [RTL-dungeon-deck-limit]', (file, runs) => {
    const play = indoors({}, file);
    for (let run = 1; run < runs; run++) {
      until(until(deal(play, [], 0, 2), 'overlord'), 'next');
      expect(score(play)[1]).toBe(3 * run);
    }
    const { place } = campaign(play).delve;
    expect(campaign(deal(play, [], 0, 2).endRound())).toMatchObject({
      delve: null,
      party: 'tamalir',
      explored: [place],
    });
  });

  it('cost 1 more as traps that a Burglar sets off', () => {
    const price = (letter) => {
      const play = deal(
        stand(cast(indoors({ heroes: [{ skills: ['burglar'] }] })), { [letter]: [7, 1] }),
        ['spiked-pit'],
        9,
      );
      return moveTo(play.declare('run', letter), [8, 1]).options[0].action.cost;
    };
    expect([price('B'), price('A')]).toEqual([3, 4]);
  });

  it('are seen by Wind Pact on each new level', () => {
    const play = until(entering({ heroes: [{ skills: ['wind-pact'] }] }), 'next');
    expect([play.state.plot.hand.length, threat(play) > 0]).toEqual([2, true]);
    expect(settleIn(takePortal(deal(play, ['doom']))).state.plot.hand).toEqual([]);
  });

  it('cost 1 more with Spiritspeaker Mok in the party', () => {
    const left = (hero) =>
      threat(darkTurn(indoors({ heroes: [{ hero }] }), ['trapmaster'], 20).answer('play:trapmaster'));
    expect(left('tester') - left('spiritspeaker-mok')).toBe(1);
  });
});

describe('rewards', () => {
  const openChest = (black, options) => {
    const play = stand(cast(indoors(options)), { A: [6, 3] })
      .declare('run', 'A')
      .roll({ black });
    return play.answer(`chest:${cell(play, [6, 3])}`);
  };

  it('a chest rolls 4 dice, and the party shares what it finds [RTL-chest-roll]', () => {
    const play = openChest('surge blank enhancement enhancement', { asks: ['potion-sharing'] });
    play.answer('card:power-potion').answer(play.id('B')).answer(play.id('E'));
    expect([lastRoll(play, 'chest'), coins(play), score(play)[0]]).toEqual([Array(4).fill('black'), 250, 0]);
    expect(['A', 'B', 'E'].map((letter) => ownedBy(play.hero(letter)))).toEqual([[], ['power-potion'], ['bone-blade']]);
  });

  it.each([
    ['copper', 150],
    ['silver', 300],
    ['gold', 450],
  ])('a chest at %s pays by its table [RTL-chest-loot-table]', (level, sum) => {
    const play = until(openChest('surge blank blank enhancement', { campaign: { level } }), 'turn');
    const found = play.state.heroes.flatMap(ownedBy).map((id) => realmContent.items[id].deck);
    expect([coins(play), found.sort()]).toEqual([sum, [level, level, 'potion'].sort()]);
  });

  it('a chest with no treasure gives 1 conquest [RTL-chest-no-treasure]', () => {
    expect(score(openChest('enhancement enhancement enhancement enhancement'))).toEqual([1, 0]);
  });

  it('a pile of coins is 400, and a glyph 3 conquest [RTL-money-marker]', () => {
    const play = stand(cast(indoors()), { A: [7, 2] }).declare('run', 'A');
    moveTo(moveTo(play, [7, 3]), [6, 0]);
    expect([coins(play), score(play)]).toEqual([400, [3, 0]]);
  });

  it.each([
    ['levels/hall', 1, 100, 2],
    ['levels/hall', 2, 100, 2],
    ['levels/hall', 3, 250, 4],
    ['legendary/caverns-of-thuul', 4, 250, 4],
  ])(
    'the leader of %s at depth %i is worth %i coins and %i conquest [RTL-level-leader-reward] [RTL-final-leader-reward]',
    (file, depth, ...reward) => {
      const play = slay(cast(indoors({ depth }, file)), 'leader');
      expect([coins(play), score(play)[0]]).toEqual(reward);
    },
  );

  it("the leader's runekey opens the red door [RTL-leader-runekey]", () => {
    const doorKeys = (play) => stand(play, { A: [12, 1] }).keys.filter((key) => key.startsWith('door:'));
    expect(doorKeys(cast(indoors()).declare('battle', 'A'))).toEqual([]);
    expect(doorKeys(slay(cast(indoors()), 'leader'))).toHaveLength(1);
  });

  it('a master that stays dead pays 50 coins [RTL-master-bounty]', () => {
    const killed = (black) =>
      coins(slay(cast(indoors(), { m: { card: 'skeleton', master: true, at: [8, 2] } }).roll({ black }), 'm'));
    expect([killed('blank'), killed('surge')]).toEqual([50, 0]);
  });

  it("a rumor's level is its dungeon's third, and pays as it is earned [RTL-rumor-level]", () => {
    const rumor = { level: 'rumors/near-tale', name: 'Near', origin: 'house', heard: '', reward: '', at: 'saltmere' };
    const play = partyAt('saltmere', { campaign: { rumor, visited: ['saltmere'] } })
      .answer('travel:saltmere')
      .answer('enter:saltmere');
    settleIn(takePortal(settleIn(takePortal(settleIn(play)))));
    expect(campaign(play).fight.level).toBe(rumor.level);
    slay(cast(deal(play)), 'leader');
    expect([coins(play), campaign(play).rumor, campaign(play).rumorsOver]).toEqual([1250, null, [rumor.level]]);
  });
});

describe('glyphs and portals', () => {
  const isOffered = (play, key) => play.keys.includes(key);

  it('only a hero who starts by a lit glyph goes to Tamalir, and restocks as the whole turn [RTL-glyph-travel]', () => {
    const far = stand(cast(indoors()), { A: [3, 3] }).answer('begin', 'A');
    expect([isOffered(far, 'to-town'), isOffered(moveTo(far.declare('run'), [0, 2]), 'to-town')]).toEqual([
      false,
      false,
    ]);
    const play = cast(indoors({ treasury: 25, heroes: [{ wounds: 6 }] }))
      .answer('begin', 'A')
      .answer('to-town');
    expect(play.keys).toEqual(['building:alchemist', 'building:market', 'building:temple', 'end']);
    play.answer('building:temple').answer('heal').answer('end');
    expect([play.hero('A').at, play.hero('A').wounds, topic(play), play.open.length]).toEqual([null, 1, 'next', 3]);
  });

  it('a hero in Tamalir restocks again, or comes back for 1 movement [RTL-glyph-return]', () => {
    const waiting = () => stand(cast(indoors()), { A: null }).answer('begin', 'A');
    expect(topic(waiting().answer('restock'))).toBe('town');
    const play = waiting().declare('run');
    expect(play.keys).not.toContain('shop');
    play.answer(play.options.find(({ action }) => action.type === 'from-town').key);
    expect([play.scene.reaches(play.hero('A'), cell(play, [1, 1]), 1), play.turn.movement]).toEqual([true, 7]);
  });

  it('a killed hero costs the party nothing, and wakes in Tamalir [RTL-death-conquest] [RTL-death-temple]', () => {
    const play = cast(indoors({ treasury: 500, conquest: [10, 0] }), {
      m: { card: 'beastman', at: [9, 2], gives: { damage: 99 } },
    });
    until(strike(stand(play, { A: [8, 2] }), 'm', 'A'), 'next');
    expect([score(play), coins(play), xpOf(play.state, play.id('A')), play.hero('A').wounds]).toEqual([
      [10, 2],
      500,
      10,
      0,
    ]);
    expect(play.answer('begin', 'A').keys).toContain('restock');
    expect(play.declare('run').options.some(({ action }) => action.type === 'from-town')).toBe(true);
  });

  it('a hero in the portal is off the map and takes no turns [RTL-portal-enter]', () => {
    const play = stand(cast(indoors()), { A: [14, 1] })
      .declare('run', 'A')
      .move('portal');
    expect([play.hero('A').at, campaign(play).delve.depth]).toEqual([null, 1]);
    expect(until(until(play, 'overlord'), 'next').open.map(({ seat }) => seat)).not.toContain(play.id('A'));
  });

  it('the next level comes with everyone through or in Tamalir, and all are on it [RTL-portal-next-level]', () => {
    const play = stand(cast(indoors()), { A: [14, 1], D: null, E: null })
      .declare('run', 'A')
      .move('portal');
    settleIn(play.answer('begin', 'B').answer('to-town').answer('end'));
    expect([campaign(play).delve.depth, play.state.heroes.filter(({ at }) => at !== null).length]).toEqual([2, 4]);
  });

  it('a party that is all in Tamalir may flee [RTL-dungeon-flee]', () => {
    expect(stand(indoors(), { A: null }).answer('begin', 'A').barred('flee')).toMatch(/whole party/);
    const play = stand(indoors({ heroes: [{ fatigue: 0, wounds: 3 }] }), inTown)
      .answer('begin', 'A')
      .answer('flee');
    expect(campaign(play)).toMatchObject({ party: 'tamalir', explored: ['starfall-forest'], week: 2 });
    expect(play.hero('A')).toMatchObject({ fatigue: 4, wounds: 3 });
  });
});
