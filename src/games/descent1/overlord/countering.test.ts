import { describe, expect, it } from 'vitest';
import { darkTurn, handOf, openTheDoor, THREAT, terrainAt, threatOf, twoRooms, versus } from '../testing/plots';
import { dummy, tester } from '../testing/sparring';

const pitFor = (hero, black, legend = {}, drawing = 'A1') =>
  versus(drawing, { A: tester(hero), ...legend }, { hand: ['spiked-pit'] })
    .declare('run', 'A')
    .move('1')
    .roll({ black })
    .answer('play:spiked-pit');

describe("the heroes' cards against an overlord", () => {
  it('Foiled Plans shows 2 cards at random, and the overlord loses one for nothing', () => {
    const play = versus('A', { A: tester({ hand: ['foiled-plans'] }) }, { hand: ['aim', 'mimic', 'pride'] });
    play.answer('begin').draw({ 'overlord-hand': 'pride mimic' }).answer('use:foiled-plans');
    expect([play.decision.seat, play.keys]).toEqual(['overlord', ['card:pride', 'card:mimic']]);
    expect([handOf(play.answer('card:pride')), threatOf(play)]).toEqual([['aim', 'mimic'], THREAT]);
    expect(play.log.join()).not.toContain('Aim');
  });

  it('Preventing Evil discards a card unpaid, unless it rolls a surge', () => {
    const after = (black) => {
      const play = pitFor({ hand: ['preventing-evil'] }, black).answer('use:preventing-evil');
      return [terrainAt(play, '1'), threatOf(play), play.state.overlord.discards];
    };
    expect([after('blank'), after('surge surge')]).toEqual([
      [undefined, THREAT, ['spiked-pit']],
      ['pit', THREAT - 3, ['spiked-pit']],
    ]);
  });

  it('Preventing Evil keeps a power out of play', () => {
    const play = darkTurn('A', { A: tester({ hand: ['preventing-evil'] }) }, { hand: ['pride'] });
    const { laws, overlord } = play.answer('play:pride').answer('use:preventing-evil').state;
    expect([laws.includes('power-pride'), overlord.discards]).toEqual([false, ['pride']]);
  });

  it('We Are Not Afraid takes 4 threat, or all that there is', () => {
    const after = (threat) =>
      threatOf(
        versus('A', { A: tester({ hand: ['we-are-not-afraid'] }) }, { threat })
          .answer('begin')
          .answer('use:we-are-not-afraid'),
      );
    expect([after(9), after(3)]).toEqual([5, 0]);
  });

  it('Disarm cancels a trap on a friend within 3 spaces, and its cost stays paid', () => {
    const legend = { B: tester({ hand: ['disarm'] }) };
    const play = pitFor({}, 'surge', legend, 'A1..B').answer('use:disarm', 'B');
    expect([terrainAt(play, '1'), threatOf(play)]).toEqual([undefined, THREAT - 3]);
    expect(pitFor({}, 'blank surge', legend, 'A1..B').answer('use:disarm').hero('A').wounds).toBe(2);
    expect(pitFor({}, 'surge', legend, 'A1...B').hero('A').wounds).toBe(2);
  });

  it('Cautious costs the overlord 1 threat a turn, and each trap 1 wound', () => {
    const play = pitFor({ skills: ['cautious'] }, 'surge', { B: tester() });
    expect([play.hero('A').wounds, threatOf(play.endRound())]).toEqual([1, THREAT - 3 + 1]);
  });

  it('Wind Pact picks a discard from the whole hand at each new area, but not the start', () => {
    const building = twoRooms({ building: true }).arrange(({ heroes, decks }) => {
      heroes[1].skills.push('wind-pact');
      decks['wizardry-skills'] = [];
    });
    expect(building.answer('end').decision.topic).toBe('next');
    const [held] = handOf(building);
    const play = openTheDoor(building);
    expect([play.decision.seat, play.keys.length]).toEqual(['hero2', new Set(handOf(play)).size]);
    expect(play.answer(`card:${held}`).state.overlord).toMatchObject({
      discards: [held],
      threat: play.content.overlordCards[held].value,
    });
  });

  it('Wind Pact does not fall into a Spiked Pit', () => {
    const play = pitFor({ skills: ['wind-pact'] }, 'surge');
    expect([play.hero('A').wounds, terrainAt(play, '1')]).toEqual([0, 'pit']);
  });

  it.each([
    ['the Ring of Rogues', { equipped: ['ring-of-rogues'] }],
    ['Wild Talent', { skills: ['wild-talent'] }],
  ])('%s rolls a second die to escape a trap', (_, hero) => {
    expect([pitFor(hero, 'surge blank').hero('A').wounds, pitFor(hero, 'surge surge').hero('A').wounds]).toEqual([
      0, 2,
    ]);
  });

  it('the Ring of Rogues gives Stealth', () => {
    const play = darkTurn('Am', { A: tester({ equipped: ['ring-of-rogues'] }), m: dummy() }).answer('activate:m');
    expect(play.roll({ stealth: 'X' }).attack('A').hero('A').wounds).toBe(0);
  });

  it.each([
    ['shadowblade', { red: '1/3~', green: '0/2~', black: 'surge' }],
    ['staff-of-knowledge', {}],
  ])('surges on the %s drain 1 threat', (weapon, faces) => {
    const A = tester({ equipped: [weapon], training: { melee: 1 } });
    const play = versus('Am', { A, m: dummy() }, {}, { asks: ['spend'] })
      .declare('battle')
      .roll(faces)
      .attack('m');
    play.answer(play.options.find(({ action }) => action.bought?.drainThreat).key);
    expect(threatOf(play)).toBe(THREAT - 1);
  });
});
