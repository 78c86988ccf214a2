import { describe, expect, it } from 'vitest';
import { ownedBy } from '../../rules/inventory';
import { realmContent } from '../content';
import { figuresIn } from '../describe';
import { campaign, cast, coins, outdoors, partyAt, score, stand, threat, topic, until } from '../testing/staging';

const { incidents, monsterBoxes } = realmContent.realm;
const fights = Object.values(incidents).filter(({ leader }) => leader);
const ploys = fights.flatMap(({ id, ploys: all = [] }) => all.map((ploy) => [ploy.name, id, ploy]));

/** The overlord's turn, with 20 threat and a wounded leader beside a hero who has an order. */
function armed(incident) {
  const play = cast(outdoors({ treasury: 500, heroes: [{ gives: { maxWounds: 99 } }] }, { incident }));
  return until(stand(play, { A: [12, 2], leader: [13, 2] }), 'overlord').arrange((state) => {
    state.overlord.threat = 20;
    state.monsters[0].wounds = 3;
    state.heroes[1].order = 'dodge';
  });
}

describe("an incident's abilities", () => {
  const position = ({ state: { heroes, monsters, map, tally } }) => JSON.stringify({ heroes, monsters, map, tally });

  it.each(ploys.filter(([, , ploy]) => ploy.do))('%s changes the fight, once a turn', (name, incident, { cost }) => {
    const play = armed(incident);
    const before = position(play);
    until(play.answer(`ploy:${name}`), 'overlord');
    expect(position(play)).not.toBe(before);
    expect([threat(play), play.keys.includes(`ploy:${name}`)]).toEqual([20 - cost, false]);
    expect(until(until(play, 'next'), 'overlord').keys).toContain(`ploy:${name}`);
  });

  it.each(ploys.filter(([, , ploy]) => ploy.strike))(
    "%s adds to the leader's attack",
    (name, incident, { cost, strike }) => {
      const play = armed(incident).answer('activate:leader');
      play
        .answer((play.attackOn('A') ?? play.options.find(({ action }) => action.type === 'attack')).key)
        .answer(`ploy:${name}`);
      expect([play.state.attacks[0].bonus, threat(play)]).toEqual([strike, 20 - cost]);
      expect(play.keys).not.toContain(`ploy:${name}`);
    },
  );

  it("use no monster of another box than the incident's", () => {
    const strays = fights.flatMap(({ id, box, leader, minions, reinforce }) =>
      [leader.monster, ...reinforce, ...figuresIn(minions).map(({ card }) => card)].flatMap((card) =>
        (monsterBoxes[card] ?? box) === box ? [] : `${id}: ${card}`,
      ),
    );
    expect(strays).toEqual([]);
  });
});

describe('a peaceful incident', () => {
  /** `black` is the dice after the trail's. */
  const meet = (incident, black = 'blank', options = {}) =>
    partyAt('starfall-forest', { treasury: 500, ...options })
      .roll({ black: `surge ${black}` })
      .draw({ incident })
      .answer('travel:guardian-hills');
  const wounds = (play) => play.state.heroes.map((hero) => hero.wounds);

  it('the alchemist sells 4 potions at half price', () => {
    const play = meet('alchemist');
    for (const letter of 'AABB') play.answer('buy:healing-potion', letter);
    expect([coins(play), play.barred('buy:power-potion')]).toEqual([400, expect.stringContaining('no more')]);
    expect(campaign(until(play, 'halt')).party).toBe('guardian-hills');
  });

  it('the old man tells a rumor for nothing', () => {
    const play = until(meet('bones-of-derafin'), 'halt');
    expect(campaign(play).rumor).not.toBeNull();
    expect(coins(play)).toBeGreaterThanOrEqual(500);
  });

  it("the shrine heals and cleanses the party for the treasury's coins", () => {
    const play = meet('wayside-shrine', 'blank', { heroes: [{ wounds: 1 }, { wounds: 1, tokens: { curse: 1 } }] });
    play.answer(play.options.find(({ label }) => label.includes('offering')).key);
    expect([wounds(play), play.hero('B').tokens, coins(play) < 500]).toEqual([[0, 0, 0, 0], {}, true]);
    expect(topic(meet('wayside-shrine', 'blank', { treasury: 0 }))).toBe('halt');
  });

  it('the washed-out road wounds everyone, and may kill', () => {
    const play = meet('washed-out-road', 'blank', { heroes: [{ wounds: 11 }] });
    expect([wounds(play).map((count) => count > 0), score(play)[1], topic(play)]).toEqual([
      [false, true, true, true],
      2,
      'halt',
    ]);
  });

  it('the cart pays a strong hero, and hurts a weak one', () => {
    const [passed, failed] = ['enhancement', 'blank'].map((face) => meet('overturned-cart', face));
    expect([coins(passed) > 500, coins(failed), wounds(failed)[0] > 0]).toEqual([true, 500, true]);
  });

  it("the barrow gives a treasure of the campaign's level and a curse, or conquest", () => {
    const choose = (index) => {
      const play = meet('robbed-barrow', 'blank', { campaign: { level: 'silver', visited: ['guardian-hills'] } });
      return until(play.answer(play.keys[index]), 'halt');
    };
    const robber = choose(0).hero('A');
    expect([ownedBy(robber).map((id) => realmContent.items[id].deck), robber.tokens]).toEqual([
      ['silver'],
      { curse: 1 },
    ]);
    expect(score(choose(1))[0]).toBeGreaterThan(0);
  });
});
