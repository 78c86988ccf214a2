import { describe, expect, it } from 'vitest';
import {
  CONQUEST,
  darkTurn,
  follow,
  handOf,
  openTheDoor,
  THREAT,
  threatOf,
  twoRooms,
  versus,
} from '../../testing/plots';
import { attackDice } from '../../testing/probes';
import { dummy, tester } from '../../testing/sparring';

const A = tester({ equipped: ['sword'] });
const B = tester();
const m = dummy();
const under = (power, drawing = 'Am', legend = {}, deal = {}, options = {}) =>
  versus(drawing, { A, ...(drawing.includes('m') && { m }), ...legend }, { powers: [power], ...deal }, options);
const activated = (power, legend) => under(power, 'Am', legend).endRound().answer('activate:m');
const revealed = (power) => openTheDoor(twoRooms({ powers: [power] }));

describe('powers', () => {
  it('work from the moment that they are played', () => {
    const play = darkTurn('Am', { A, m }, { hand: ['unholy-swiftness'] }).answer('play:unholy-swiftness');
    expect([threatOf(play), play.answer('activate:m').turn.movement]).toEqual([THREAT + 1 - 16, 5]);
  });

  it('Unholy Swiftness speeds no hero', () => {
    expect(under('unholy-swiftness').declare('advance').turn.movement).toBe(4);
  });

  it('Trapmaster takes 1 off a trap and adds 2 wounds, for each copy', () => {
    const sprung = (powers) => {
      const play = under('', 'A1', {}, { powers, hand: ['spiked-pit'] })
        .declare('run')
        .move('1');
      play.roll({ black: 'surge' }).answer('play:spiked-pit');
      return [THREAT - threatOf(play), play.hero('A').wounds];
    };
    expect([sprung(['trapmaster']), sprung(['trapmaster', 'trapmaster'])]).toEqual([
      [2, 4],
      [1, 6],
    ]);
  });

  it('DOOM! adds a power die for monsters alone', () => {
    expect(attackDice(activated('doom').attack('A'))).toEqual(['red', 'green', 'black']);
    expect(attackDice(under('doom').declare('battle').attack('m'))).toEqual(['red', 'green']);
  });

  it('Dark Armor adds 1 armor for monsters alone', () => {
    expect(under('dark-armor').declare('battle').attack('m').monster('m').wounds).toBe(3);
    expect(activated('dark-armor').attack('A').hero('A').wounds).toBe(4);
  });

  it('Wrath makes a death cost 1 more', () => {
    expect(activated('wrath', { A: tester({ wounds: 11 }) }).attack('A').state.conquest).toBe(CONQUEST - 3);
  });

  it('Evil Genius draws a third card', () => {
    expect(handOf(under('evil-genius').endRound())).toHaveLength(3);
  });

  it('Urgency discards 2 more cards for no threat, and an emptied deck costs 4', () => {
    const play = under('urgency', 'A', {}, { top: ['aim', 'aim', 'rage', 'mimic'] }).endRound();
    expect(play.state.overlord).toMatchObject({ threat: THREAT + 1, handSize: 2, discards: ['rage', 'mimic'] });
    const arrange = ({ overlord, plot }) => Object.assign(overlord, { discards: plot.deck[0].splice(4), deckSize: 4 });
    expect(under('urgency', 'A', {}, {}, { arrange }).endRound().state.conquest).toBe(CONQUEST - 4);
  });

  it('All-Concealing Shadows sells a Dodge for 2 threat, on every attack', () => {
    const play = under('all-concealing-shadows').declare('battle').roll({ red: '0/4 X' }).attack('m');
    play.answer('play:all-concealing-shadows').answer(['die:0']);
    expect([play.monster('m').wounds, threatOf(play), play.attack('m').keys[0]]).toEqual([
      0,
      THREAT - 2,
      'play:all-concealing-shadows',
    ]);
  });

  it('Guiding Force sells an Aim for 2 threat', () => {
    const play = activated('guiding-force')
      .roll({ red: 'X 0/4' })
      .attack('A')
      .answer('play:guiding-force')
      .answer(['die:0']);
    expect([play.hero('A').wounds, threatOf(play)]).toEqual([6, THREAT + 1 - 2]);
  });

  it('Envy stops a hero from giving, but not a familiar', () => {
    const legend = { A: tester({ pack: ['axe'], skills: ['mata-and-kata'] }), B };
    const arrange = ({ familiars }) => Object.assign(familiars[0], { carrying: 'bow' });
    const play = under('envy', 'AB', legend, {}, { arrange }).declare('run', 'A');
    expect(play.barred('give:axe:hero2')).toBe('Envy forbids it.');
    expect(play.answer('end').answer('give:bow:hero2').hero('B').equipped).toEqual(['bow']);
  });

  it('Pride gains 4 threat for an order', () => {
    expect(threatOf(under('pride').declare('ready-move').answer('order:guard'))).toBe(THREAT + 4);
  });

  it('Gluttony takes a potion, or else a save against 1 wound, from each hero in the dungeon [D1-town-safe]', () => {
    const stocked = () => tester({ equipped: ['healing-potion'] });
    const play = under('gluttony', 'ABD', { A: stocked(), B, D: B, E: stocked() })
      .roll({ black: 'surge blank' })
      .endRound();
    expect(play.state.heroes.map(({ equipped, wounds }) => [equipped.length, wounds])).toEqual([
      [0, 0],
      [0, 1],
      [0, 0],
      [1, 0],
    ]);
  });

  it('Greed draws 3 cards and gains 5 threat at each chest', () => {
    const play = under('greed', 'AC', {}, { chest: {} }).declare('run');
    expect([handOf(play.answer(`chest:${play.at('C')}`)).length, threatOf(play)]).toEqual([3, THREAT + 5]);
  });

  it('Sloth takes 1 conquest for a trip to town, even the last', () => {
    const leaving = (conquest) =>
      under('sloth', 'A@', {}, {}, { arrange: (state) => Object.assign(state, { conquest }) })
        .declare('run')
        .answer('to-town').state;
    expect([leaving(2).conquest, leaving(1).outcome.winner]).toEqual([1, 'overlord']);
  });

  it('Brilliant Commander promotes one unnamed monster of a new area', () => {
    const play = revealed('brilliant-commander');
    expect(play.options.map(({ label }) => label)).toEqual(['Beastman', 'Beastman']);
    expect(play.answer(play.keys[1]).state.monsters.map(({ master }) => master)).toEqual([false, true, false]);
  });

  it('Hordes of the Things adds 2 monsters to a new area, each beside another', () => {
    const play = revealed('hordes-of-the-things');
    expect(play.keys).toEqual(['beastman', 'skeleton', 'bane-spider']);
    const { scene, state } = follow(play.answer('skeleton'), 'spawn');
    const isBeside = (monster) => state.monsters.some((other) => other !== monster && scene.within(monster, other, 1));
    expect(state.monsters.slice(3).map((each) => [each.card, scene.board.areaOf(each.at), isBeside(each)])).toEqual(
      Array(2).fill(['skeleton', 1, true]),
    );
  });

  it("Dire Warnings activates 2 monsters of a new area, and the hero's turn then goes on", () => {
    const play = revealed('dire-warnings');
    const [first, , last] = play.state.monsters.map(({ id }) => id);
    play.answer(`figure:${last}`).answer(`figure:${first}`);
    expect([play.turn.figure, play.answer('end').turn.figure, play.answer('end').turn.figure]).toEqual([
      last,
      first,
      'hero1',
    ]);
  });
});
