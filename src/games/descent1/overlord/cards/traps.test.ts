import { describe, expect, it } from 'vitest';
import { quest, questFile } from '../../testing/overlord';
import {
  CONQUEST,
  follow,
  openTheDoor,
  pick,
  THREAT,
  terrainAt,
  threatOf,
  twoRooms,
  versus,
} from '../../testing/plots';
import { woundsOn } from '../../testing/probes';
import { dummy, tester } from '../../testing/sparring';

const A = tester();
const B = tester();
const m = dummy();
const FAILS = 'enhancement';
const tokensOn = (play, letters) => Array.from(letters, (letter) => play.scene.figure(play.id(letter)).tokens);

describe('space traps', () => {
  const stepping = (hand, drawing, legend = {}) => versus(drawing, { A, ...legend }, { hand }).declare('run', 'A');
  const sprung = (card, black, drawing = 'A1.2', legend = {}) =>
    stepping([card], drawing, legend).move('2').roll({ black }).answer(`play:${card}`);

  it('Spiked Pit stops a hero in mid-move: a fall for 2 wounds, or a step aside', () => {
    const play = sprung('spiked-pit', FAILS, 'A1.2', { A: tester({ gives: { armor: 5 } }) });
    expect([play.hero('A').at, play.hero('A').wounds, terrainAt(play, '1'), play.turn.movement]).toEqual([
      play.at('1'),
      2,
      'pit',
      7,
    ]);
    const saved = pick(sprung('spiked-pit', 'blank'), 'A');
    expect([saved.hero('A').at, saved.hero('A').wounds, terrainAt(saved, '1')]).toEqual([saved.at('A'), 0, 'pit']);
  });

  it('Poison Spikes deal 4 wounds with Poison', () => {
    expect(sprung('poison-spikes', FAILS).hero('A')).toMatchObject({ wounds: 4, tokens: { poison: 4 } });
  });

  it('end the move and the turn of a hero that they kill, and may end the game', () => {
    const dying = (conquest) =>
      versus(
        'A1.*',
        { A: tester({ wounds: 11 }), B },
        { hand: ['poison-spikes', 'crushing-block'] },
        { arrange: (state) => Object.assign(state, { conquest }) },
      )
        .declare('run', 'A')
        .move('*')
        .roll({ black: FAILS })
        .answer('play:poison-spikes');
    const play = dying(5);
    expect([play.hero('A').at, play.hero('A').tokens, play.state.conquest, play.decision.seat]).toEqual([
      null,
      {},
      3,
      'hero2',
    ]);
    expect(dying(2).state.outcome.winner).toBe('overlord');
  });

  it('come one to a step, and only on an empty space [D1-cards-per-trigger]', () => {
    const play = stepping(['spiked-pit', 'frozen-path'], 'A$mB1', { B }).move('1');
    expect(play.hero('A').at).toBe(play.at('1'));
    expect(play.roll({ black: FAILS }).answer('play:spiked-pit').decision.topic).toBe('turn');
  });

  it('Crushing Block deals 4 less the surges, and the overlord moves the hero off its rubble', () => {
    const play = sprung('crushing-block', `surge blank ${FAILS} blank`, 'A1.2\n#3.#');
    expect(play.decision.seat).toBe('overlord');
    pick(play, '3');
    expect([play.hero('A').at, play.hero('A').wounds, terrainAt(play, '1')]).toEqual([play.at('3'), 3, 'rubble']);
  });

  it('Crushing Block is not played beside an obstacle, or where it would close the way', () => {
    const topic = (drawing) => stepping(['crushing-block'], drawing).move('1').decision.topic;
    expect(['A1.\n...', 'A1o\n...', 'A1.'].map(topic)).toEqual(['overlord-react', 'turn', 'turn']);
  });

  it('Frozen Path lays two spaces of ice, on which the hero may slip at once', () => {
    const play = pick(sprung('frozen-path', 'surge', 'A132'), '3');
    expect([terrainAt(play, '1'), terrainAt(play, '3'), play.decision.topic]).toEqual(['ice', 'ice', 'overlord']);
  });

  it('Scything Blades strike whoever is on their two spaces', () => {
    const play = pick(sprung('scything-blades', `${FAILS} blank`, 'A1B2', { B }), 'B');
    expect([woundsOn(play, 'AB'), tokensOn(play, 'AB'), terrainAt(play, 'B')]).toEqual([
      [2, 2],
      [{ bleed: 1 }, { bleed: 1 }],
      'blades',
    ]);
  });

  it("Rolling Stone places a boulder 3 or more spaces off, to roll in the overlord's turn", () => {
    const play = sprung('rolling-stone', 'blank', 'A1.234.\n.......');
    expect(play.keys).toEqual([`cell:${play.at('3')}`, `cell:${play.at('4')}`]);
    expect(terrainAt(pick(play, '3').answer('west'), '3')).toBe('boulder');
    expect(play.endRound().hero('A').at).toBeNull();
  });

  it('answer a search of bones, as chest traps do a sarcophagus, before its roll [RTL-search-traps]', () => {
    const searching = (terrain) =>
      stepping(['spiked-pit', 'cursed-treasure', 'mimic'], 'A', { A: tester({ terrain }) }).answer(`use:${terrain}`);
    const plays = (play) => play.keys.filter((key) => key.startsWith('play:'));
    expect([plays(searching('bone-heap')), plays(searching('sarcophagus'))]).toEqual([
      ['play:spiked-pit'],
      ['play:cursed-treasure'],
    ]);
    const play = searching('bone-heap')
      .roll({ black: `${FAILS} ${FAILS}` })
      .answer('play:spiked-pit');
    expect([play.hero('A').wounds, play.log.at(-1)]).toEqual([2, 'There is nothing but dust.']);
  });
});

describe('door traps', () => {
  const sprung = (card, black) =>
    versus('E..mDA1\n.....B1', { A, B, D: A, E: A, m }, { hand: [card] }, { doors: [{ at: '1', facing: 'west' }] })
      .declare('run', 'A')
      .answer('door:door1')
      .roll({ black })
      .answer(`play:${card}`);

  it("Paralyzing Gas ends the opener's turn and stuns, unless the die is blank", () => {
    const play = sprung('paralyzing-gas', FAILS);
    expect([tokensOn(play, 'AB'), play.decision.topic, play.state.map.doors[0].open]).toEqual([
      [{ stun: 1 }, {}],
      'next',
      true,
    ]);
    const saved = sprung('paralyzing-gas', 'blank');
    expect([tokensOn(saved, 'A'), saved.decision.topic]).toEqual([[{}], 'turn']);
  });

  it('Cloud of Gas spreads 3 spaces, if it catches the opener', () => {
    expect(tokensOn(sprung('cloud-of-gas', `${FAILS} blank surge surge`), 'ABDE')).toEqual([
      { stun: 1 },
      {},
      { stun: 1 },
      {},
    ]);
    expect(tokensOn(sprung('cloud-of-gas', 'blank surge surge'), 'ABD')).toEqual([{}, {}, {}]);
  });

  it('Explosive Door deals 4 less their own surges to the heroes beside it', () => {
    expect(woundsOn(sprung('explosive-door', 'surge blank blank blank surge surge surge'), 'ABD')).toEqual([3, 1, 0]);
  });

  it('Curse of the Ancients curses the heroes beside it who do not save', () => {
    expect(tokensOn(sprung('curse-of-the-ancients', 'blank surge surge'), 'ABD')).toEqual([{}, { curse: 1 }, {}]);
  });

  it('Lightning Runes wound and daze every figure in a line back from the door', () => {
    const play = pick(sprung('lightning-runes', 'surge blank surge surge'), 'A');
    expect([woundsOn(play, 'ABDEm'), tokensOn(play, 'ABm')]).toEqual([
      [3, 0, 2, 4, 4],
      [{ daze: 1 }, {}, { daze: 1 }],
    ]);
  });

  it('Welcome Mat opens a poisoned pit under the two spaces before the door', () => {
    const play = sprung('welcome-mat', `${FAILS} blank`);
    play.answer(`cell:${play.at('B') - 1}`, 'B');
    expect([play.hero('A'), play.hero('B')]).toMatchObject([
      { wounds: 4, tokens: { poison: 4 } },
      { wounds: 0, at: play.at('B') - 1 },
    ]);
    expect([terrainAt(play, 'A'), terrainAt(play, 'B')]).toEqual(['pit', 'pit']);
  });

  it('Drugged Darts lay 6 spaces in an empty corridor of the new area', () => {
    const play = follow(openTheDoor(twoRooms({ hand: ['drugged-darts'] })).answer('play:drugged-darts'), 'pick-space');
    const { board } = play.scene;
    const darts = board.grid.cells.filter((cell) => board.terrainAt(cell)?.id === 'darts');
    expect(darts.map((cell) => [board.areaOf(cell), play.scene.figureAt(cell)])).toEqual(Array(6).fill([1, undefined]));
  });

  it.each([
    [3, 6],
    [4, 0],
  ])('Drugged Darts span a passage %i wide with %i spaces', (width, laid) => {
    const rows = ['@0..D1.....', '....D......', '#####......', '#####......'].slice(0, width);
    const rest = `areas: { 0: { name: A }, 1: { name: B, triggers: [{ when: hero-turn-end, do: [{ win: Done. }] }] } }`;
    const play = openTheDoor(quest(questFile(rows.join('\n'), rest), { threat: 20, hand: ['drugged-darts'] }));
    if (play.keys.includes('play:drugged-darts')) follow(play.answer('play:drugged-darts'), 'pick-space');
    const { board } = play.scene;
    expect(board.grid.cells.filter((cell) => board.terrainAt(cell)?.id === 'darts')).toHaveLength(laid);
  });
});

describe('chest traps', () => {
  const chest = { conquest: 2, coins: 100 };
  const opening = (deal, hero = {}) => {
    const play = versus('AC1D..\nB...m.\n......', { A: tester(hero), B, D: A, m }, { chest, ...deal });
    return play.declare('advance', 'A').answer(`chest:${play.at('C')}`);
  };
  const sprung = (card, black, hero) =>
    opening({ hand: [card] }, hero)
      .roll({ black })
      .answer(`play:${card}`);

  it("can be paid for by the chest's own curses, and come before its contents [TOI-chest-curses-first]", () => {
    const play = opening({ threat: 1, hand: ['cursed-treasure'], chest: { ...chest, curses: 2 } });
    expect([threatOf(play), play.state.conquest]).toEqual([1 + 2 * 3, CONQUEST]);
    expect([threatOf(play.answer('play:cursed-treasure')), play.state.conquest]).toEqual([0, CONQUEST + 2]);
  });

  it('Cursed Treasure curses an opener who does not save', () => {
    expect([FAILS, 'blank'].map((black) => sprung('cursed-treasure', black).hero('A').tokens)).toEqual([
      { curse: 1 },
      {},
    ]);
  });

  it('Explosive Rune wounds the opener and the heroes beside the chest [TOI-explosive-rune]', () => {
    expect(woundsOn(sprung('explosive-rune', 'blank blank blank surge surge'), 'ABDm')).toEqual([6, 2, 0, 0]);
  });

  it('Fire Runes burn the opener and all under a Breath', () => {
    const play = pick(sprung('fire-runes', 'surge blank'), '1');
    expect([woundsOn(play, 'ABDm'), tokensOn(play, 'ABm')]).toEqual([
      [2, 0, 4, 4],
      [{ burn: 2 }, {}, { burn: 2 }],
    ]);
  });

  it('Mimic acts at once as a Beastman, and pays out at its death [TOI-chest-trap-delay]', () => {
    const play = sprung('mimic', 'blank', { equipped: ['sword'], gives: { damage: 9 } });
    play.answer(`spawn:${play.at('1')}`);
    const { id, card } = play.scene.figureAt(play.at('1'));
    expect([card, play.turn.figure, play.attack('A').hero('A').wounds]).toEqual(['beastman', id, 5]);
    expect([play.answer('end').turn.figure, play.state.conquest]).toEqual(['hero1', CONQUEST]);
    expect([play.attack(id).state.conquest, play.hero('B').coins]).toEqual([CONQUEST + 2, 300 + 100]);
  });

  it('Killer Chest does the same as an Ogre', () => {
    const play = follow(sprung('killer-chest', 'blank'), 'spawn');
    expect([play.monster(play.turn.figure), play.state.conquest]).toMatchObject([
      { card: 'ogre', chest: { tier: 'copper' } },
      CONQUEST,
    ]);
  });

  it("Curse of the Monkey God ends the opener's turn, and the chest still pays", () => {
    const play = sprung('curse-of-the-monkey-god', FAILS);
    expect([play.hero('A').tokens, play.decision.topic, play.state.conquest]).toEqual([
      { monkey: 2 },
      'next',
      CONQUEST + 2,
    ]);
    expect(sprung('curse-of-the-monkey-god', 'blank').decision.topic).toBe('turn');
  });

  it("Alarm reveals an area, and starts the overlord's turn ahead of the other heroes", () => {
    const ringing = (black) => {
      const play = twoRooms({ hand: ['alarm'] }).declare('run', 'A');
      play
        .answer(play.keys.find((key) => key.startsWith('chest:')))
        .roll({ black })
        .answer('play:alarm');
      follow(play, 'receive');
      return [play.decision.topic, play.state.monsters.length, threatOf(play)];
    };
    expect([ringing(FAILS), ringing('blank')]).toEqual([
      ['overlord', 3, THREAT - 13 + 2],
      ['turn', 0, THREAT - 13],
    ]);
  });
});
