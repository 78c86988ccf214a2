import { describe, expect, it } from 'vitest';
import { CONQUEST, darkTurn, follow, handOf, THREAT, threatOf, versus } from '../testing/plots';
import { dummy, nextRound, tester } from '../testing/sparring';

const A = tester();
const B = tester();
const m = dummy();
/** Leaves so many cards in the deck, and the rest in the discards. */
const deckOf = (count, conquest = CONQUEST) => ({
  arrange(state) {
    state.overlord.discards = state.plot.deck[0].splice(count);
    state.overlord.deckSize = count;
    state.conquest = conquest;
  },
});

describe("the overlord's turn", () => {
  it("allows a discard from a monster's menu, before and after its attack, at no cost to the monster", () => {
    const play = darkTurn('Am', { A, m }, { hand: ['mimic', 'rage'] }).answer('activate:m');
    play.answer('discard:mimic');
    expect([threatOf(play), play.keys.includes('play:rage')]).toEqual([THREAT + 1 + 3, true]);
    play.attack('A').answer('discard:rage');
    expect([handOf(play), play.decision.topic]).toEqual([['danger', 'danger'], 'monster']);
  });

  it('walks a large monster clear of a doorway before it closes the door', () => {
    const legend = { A, m, s: { monster: 'bane-spider', gives: { speed: 4 } } };
    const play = darkTurn('ssm1....A\nss.1.....', legend, {}, { doors: [{ at: '1', facing: 'east', open: true }] });
    play.answer('activate:s').answer('door:door1');
    expect([play.state.map.doors[0].open, play.monster('s').at]).toEqual([false, play.at('m') + 2]);
  });

  it('brings 1 threat a hero, in town or not, and 2 cards, down to 8 [D1-overlord-income]', () => {
    const play = darkTurn('A', { A, B }, { hand: Array(7).fill('aim'), top: ['rage', 'mimic'] });
    expect([threatOf(play), play.keys]).toEqual([THREAT + 2, ['discard:aim', 'discard:rage', 'discard:mimic']]);
    play.answer('discard:mimic');
    expect([threatOf(play), handOf(play).length, play.decision.topic]).toEqual([THREAT + 2 + 3, 8, 'overlord']);
  });

  it('tells the heroes how many cards were drawn, and never which', () => {
    const play = darkTurn('A', { A }, { hand: ['spiked-pit'], top: ['rage', 'mimic'] }).answer('arm:spiked-pit');
    const heard = play.events.filter(({ audience }) => !Array.isArray(audience) || audience.includes('hero1'));
    expect(JSON.stringify([heard, play.view('hero1')])).not.toMatch(/\brage|mimic|spiked/i);
    expect([play.view('hero1').overlord.handSize, play.view('overlord').plot.armed]).toEqual([3, ['spiked-pit']]);
  });

  it('costs the party 3 conquest at the last card, and goes on from the discards [D1-deck-exhaustion]', () => {
    expect(darkTurn('A', { A }, {}, deckOf(3)).state.conquest).toBe(CONQUEST);
    const { state } = darkTurn('A', { A }, {}, deckOf(1));
    expect([state.conquest, state.overlord]).toMatchObject([CONQUEST - 3, { handSize: 2, deckSize: 38, discards: [] }]);
    expect(darkTurn('A', { A }, {}, deckOf(2, 3)).state.outcome.winner).toBe('overlord');
  });

  it('has one spawn card and one power, which stays in play [D1-cards-per-turn]', () => {
    const hand = ['lone-medusa', 'shade-spooks', 'pride', 'envy'];
    const play = follow(darkTurn('A#...', { A }, { hand }).answer('play:pride').answer('play:lone-medusa'), 'spawn');
    expect([play.barred('play:shade-spooks'), play.barred('play:envy')]).toEqual([
      'Only one spawn card a turn.',
      'Only one power card a turn.',
    ]);
    nextRound(play).endRound();
    expect(play.keys).toEqual(expect.arrayContaining(['play:shade-spooks', 'play:envy']));
    expect([play.state.laws.at(-1), play.state.overlord.discards]).toEqual(['power-pride', ['lone-medusa']]);
  });

  it('has its cards in any order, but before the first activation [TOI-power-card-timing]', () => {
    const play = darkTurn('Am#.', { A, m }, { hand: ['gust-of-wind', 'pride', 'lone-medusa'] }).answer(
      'play:gust-of-wind',
    );
    const plays = () => play.keys.filter((key) => key.startsWith('play:'));
    expect(plays()).toEqual(['play:pride', 'play:lone-medusa']);
    play.answer('activate:m').answer('end');
    expect([plays(), play.keys.includes('activate:m')]).toEqual([[], false]);
  });

  it('ends with no monster on a lit glyph, unless it cannot move', () => {
    const staysOn = (tokens) => {
      const arrange = (state, at) => state.markers.push({ kind: 'glyph', active: true, cell: at('m') });
      const play = darkTurn('A.m', { A, m: dummy({}, { tokens }) }, {}, { arrange }).answer('end');
      return play.monster('m').at === play.at('m');
    };
    expect([staysOn({}), staysOn({ web: 1 })]).toEqual([false, true]);
  });
});

describe('paying', () => {
  const stepping = (deal, legend = {}) =>
    versus('A1#m', { A, m, ...legend }, deal)
      .declare('run')
      .move('1');

  it("takes discards for what is lacking, in a hero's turn too [TOI-overlord-discard-anytime]", () => {
    const play = stepping({ threat: 0, hand: ['spiked-pit', 'aim', 'rage', 'mimic'] }).answer('discard:aim');
    expect(threatOf(play)).toBe(1);
    play.answer('play:spiked-pit');
    expect([play.decision.prompt, play.keys]).toEqual([
      'It takes 2 more threat. Which card is discarded?',
      ['discard:rage', 'discard:mimic'],
    ]);
    play.answer('discard:mimic');
    expect([threatOf(play), handOf(play)]).toEqual([1, ['rage']]);
  });

  it('never counts the value of the card that is played [D1-card-play-or-discard]', () => {
    expect(stepping({ threat: 2, hand: ['spiked-pit'] }).decision.topic).toBe('turn');
    const play = darkTurn('A', { A }, { threat: 0, hand: ['pride'], top: ['aim', 'aim'] });
    expect(play.barred('play:pride')).toBe('It costs 14 threat, more than discarding could raise.');
  });

  it('Danger is never played, and is discarded for 10', () => {
    const play = darkTurn('A', { A });
    expect([play.keys, threatOf(play.answer('discard:danger'))]).toEqual([['discard:danger', 'end'], THREAT + 1 + 10]);
  });

  it('is 1 less for a trap with each rank of Trickster in play [TOI-trickster-discount] [RTL-trickster-ranked]', () => {
    const cost = (trickster) => stepping({ hand: ['spiked-pit'] }, { m: dummy({ trickster }) }).options[0].action.cost;
    expect([0, 1, 2, 4].map(cost)).toEqual([3, 2, 1, 0]);
  });
});

describe('threat', () => {
  const gained = (monster, faces, target = 'A') => {
    const play = darkTurn('Amn', { A, m: monster, n: dummy() }).answer('activate:m').roll(faces);
    if (target === 'A') play.attack('A');
    else play.answer('attack-space:natural').answer(`cell:${play.at(target)}`);
    return threatOf(play) - THREAT - 1;
  };
  const three = { red: '1/3~', green: '0/2~', black: 'surge' };

  it('comes from every 2 surges of an attack that hits a hero [TOI-surge-threat]', () => {
    const monster = dummy({ powerDice: 1 });
    expect([gained(monster, three), gained(monster, { ...three, red: 'X' }), gained(monster, three, 'n')]).toEqual([
      1, 0, 0,
    ]);
  });

  it('comes from every surge under Dark Prayer [TOI-dark-prayer-threat]', () => {
    expect(gained(dummy({ powerDice: 1, darkPrayer: 1 }), three)).toBe(3);
  });

  it('comes from fatigue spent on corrupted ground [RTL-corrupted-fatigue]', () => {
    const play = versus('A12', { A: tester({ terrain: 'corrupted' }) }).declare('battle');
    expect([threatOf(play.move('1')), threatOf(play.move('2'))]).toEqual([THREAT + 1, THREAT + 1]);
  });

  it('comes twice from each wound lost on corrupted ground [RTL-corrupted-wounds]', () => {
    const after = (wounds) =>
      threatOf(
        darkTurn('Am', { A: tester({ terrain: 'corrupted', wounds }), m })
          .answer('activate:m')
          .attack('A'),
      );
    expect([after(0), after(11)]).toEqual([THREAT + 1 + 8, THREAT + 1 + 2]);
  });
});

describe('an armed trap', () => {
  const hand = ['frozen-path', 'frozen-path'];
  const flier = tester({ gives: { fly: 1 } });
  const stepAfter = (...answers) => {
    const play = darkTurn('A12', { A: flier }, { hand });
    for (const answer of answers) play.answer(answer);
    return play.answer('end').declare('run').move('1');
  };

  it('is sprung by every standing order, and one that is not armed waits', () => {
    const key = 'play:frozen-path';
    expect(stepAfter('arm:frozen-path').decision.standing).toEqual({
      order: 'traps',
      answers: { auto: key, never: key, sensible: key },
    });
    const idle = { auto: 'pass', never: 'pass', sensible: 'pass' };
    expect(stepAfter().decision.standing.answers).toEqual(idle);
    expect(stepAfter('arm:frozen-path', 'disarm:frozen-path').decision.standing.answers).toEqual(idle);
  });

  it('is one copy, and leaves its twin unarmed', () => {
    const { plot } = stepAfter('arm:frozen-path').answer('play:frozen-path').state;
    expect([plot.hand.includes('frozen-path'), plot.armed]).toEqual([true, []]);
  });

  it('is asked about under "sensible" if it is not armed but looks useful', () => {
    const play = versus('A1', { A: tester({ wounds: 11 }) }, { hand: ['spiked-pit'] })
      .declare('run')
      .move('1');
    expect(play.decision.standing.answers).toEqual({ auto: 'play:spiked-pit', never: 'pass' });
  });
});
