import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NORTH, yOf } from '../../../grid/cell';
import { Random } from '../../../kernel/random';
import { boardOf } from '../rules/board';
import { deckOfOne, doorstep, openDoor, roomFile, WALL_OF_A_HERO } from '../testing/quest';
import { contentFor } from './files';
import { addRoom } from './furnish';
import { layBeyond } from './layout';
import { roomsOfKind } from './library';
import { setUpCoop } from './setup';

const fork = roomFile('fork', 'X....X\nX....X\n##EE##');
const two = { A: WALL_OF_A_HERO, B: WALL_OF_A_HERO };
const slotsOf = (play) => Object.values(play.quest.exits).map(({ slots }) => slots);

describe('doors', () => {
  it('cost 2 movement and resolve a door card that may hold them shut [DQ-door-card]', () => {
    const play = doorstep({ library: { doors: deckOfOne([{ holdDoor: 2 }]) } });
    play.declare('run').answer('door:door1');
    expect([play.turn.movement, play.state.map.areas.length]).toEqual([8 - 1 - 2, 1]);
    expect(play.barred('door:door1')).toBe('It will not open before round 3.');

    play.endRound().endRound();
    openDoor(play);
    expect(play.state.map.areas).toHaveLength(2);
    expect(play.log.filter((line) => line.startsWith('Door:'))).toHaveLength(1);
  });

  it("open on a new area at once, and the hero's turn goes on [DQ-explore-mid-turn] [DQ-spawn-card]", () => {
    const monsters = {
      enhancement: [{ monster: 'ogre', count: 1 }],
      surge: [{ monster: 'skeleton', count: 2 }],
      blank: [],
    };
    const play = openDoor(doorstep({ monsters }), 'surge blank surge enhancement');
    expect(play.state.monsters.map(({ card }) => card)).toEqual(['skeleton', 'skeleton']);
    expect(play.turn).toMatchObject({ figure: 'hero1', stage: 'act', attacks: 1, movement: 1 });
  });

  it('draw no cards in the entrance, and start threat and events only once open [DQ-entrance-quiet] [DQ-event-skipped]', () => {
    const play = doorstep().roll({ black: 'surge' }).endRound().endRound();
    expect([play.quest.threat, play.unrolled]).toEqual([20, ['surge']]);
    openDoor(play, 'blank surge').endRound();
    expect(play.quest.threat).toBe(19);
    expect(play.log).toContain('Event: The Card.');
    expect(setUpCoop(contentFor(), {})).toMatchObject({ monsters: [], map: { doors: [{ unexplored: true }] } });
  });
});

describe('the dungeon deck', () => {
  it('hides the objective among the last five of nine cards [DQ-dungeon-deck]', () => {
    expect(slotsOf({ quest: setUpCoop(contentFor(), {}).mode })).toEqual([[0, 1, 2, 3, 4, 5, 6, 7, 8]]);
    const turn = (slots) => openDoor(doorstep({ slots }).draw({ stack: 'objective' })).quest.objective;
    expect(turn([3, 4, 5, 6, 7, 8])).toBeNull();
    expect(turn([4, 5, 6, 7, 8])).not.toBeNull();
    expect(openDoor(doorstep({ slots: [4, 5] }).draw({ stack: 'dungeon' })).quest.objective).toBeNull();
    expect(() => openDoor(doorstep({ slots: [8] }).draw({ stack: 'dungeon' }))).toThrow('no dungeon');
  });

  it('is dealt from the bottom, in turn, to the exits of a fork [DQ-fork-split]', () => {
    const play = openDoor(doorstep({ room: 'fork', files: { fork }, slots: [3, 4, 5, 6, 7, 8] }));
    expect(slotsOf(play)).toEqual([
      [4, 6, 8],
      [5, 7],
    ]);
  });

  it('leaves a path with no card a dead end [DQ-dead-end]', () => {
    const play = openDoor(doorstep({ room: 'fork', files: { fork }, slots: [3, 8] }));
    expect(play.state.map.doors.filter(({ unexplored }) => unexplored)).toHaveLength(1);
    expect(play.log).toContain('One of its ways is a dead end.');
  });

  it('joins the cards of a buried path to another, and never buries the last [DQ-blocked-merge]', () => {
    const library = { events: deckOfOne([{ caveIn: true }]) };
    const play = openDoor(
      doorstep({ room: 'fork', files: { fork }, slots: [3, 4, 5, 6, 7, 8], library }),
      'surge blank surge surge',
    );
    play.endRound();
    expect(slotsOf(play)).toEqual([[5, 7, 4, 6, 8]]);
    play.endRound();
    expect(play.state.map.doors.filter(({ unexplored }) => unexplored)).toHaveLength(1);
  });

  it('lays any run of rooms turned to fit, joined up and without overlap, with a plain door on each exit [DQ-area-layout]', () => {
    const content = contentFor();
    const rooms = roomsOfKind(content.library, 'dungeon-card');
    let stairs = 0;
    const layAll = (seed) => {
      const random = Random.seeded(seed);
      const state = setUpCoop(content, {});
      // Far more rooms than a game has, so that the table gets crowded.
      for (const room of [...random.shuffled(rooms), ...random.shuffled(rooms)]) {
        const door = random.pick(state.map.doors.filter(({ unexplored }) => unexplored));
        const before = state.map.doors.length;
        const layout = layBeyond(content, state.map, door, room);
        stairs += layout.areas.length - 1;
        state.map = {
          ...state.map,
          doors: state.map.doors.map((each) => (each === door ? { ...door, open: true, unexplored: false } : each)),
        };
        addRoom(state, room, layout, [0, 1, 2], door.facing);
        expect(state.map.doors.length - before).toBe(room.exits.length);
      }
      const board = boardOf(state.map, content);
      const { cells } = board.grid;
      expect(new Set(cells).size).toBe(cells.length);
      const doorways = state.map.doors.flatMap((door) => board.beside(door));
      const leaks = cells.filter(
        (cell) =>
          !doorways.includes(cell) &&
          board.grid.neighbours(cell).some((next) => board.areaOf(next) !== board.areaOf(cell)),
      );
      expect(leaks).toEqual([]);
      expect(cells.filter((cell) => board.isOpen(cell) && board.wayTo(cells[0])(cell) === 255)).toEqual([]);
    };
    fc.assert(fc.property(fc.nat(), layAll), { seed: 3, numRuns: 4 });
    expect(stairs).toBeGreaterThan(0);
  });

  it('turns a room so that its way in meets the door', () => {
    const sideways = roomFile('sideways', 'E...X\nE...X');
    const play = openDoor(doorstep({ room: 'sideways', files: { sideways } }));
    const exit = play.state.map.doors[1];
    expect([exit.facing, yOf(play.at('1')) - yOf(exit.cells[0])]).toEqual([NORTH, 6]);
  });

  it("follows a card's own instructions at once, over the general rules [DQ-card-overrides]", () => {
    const rest =
      'monsterCard: false\nglyphRoll: false\ntriggers: [{ when: revealed, do: [{ coins: { who: party, amount: 25 } }] }]';
    const files = { quiet: roomFile('quiet', 'XX\nmm\nEE', rest) };
    const play = openDoor(doorstep({ room: 'quiet', files, monsters: [{ monster: 'ogre', count: 1 }] }), 'surge');
    expect([play.state.monsters, play.unrolled, play.hero('A').coins]).toEqual([[], ['surge'], 325]);
  });
});

describe('glyphs and ambushes', () => {
  const glyphs = (play) => play.state.markers.filter(({ kind, active }) => kind === 'glyph' && !active).length;

  it.each([
    ['surge surge', 1],
    ['blank blank', 1],
    ['enhancement enhancement', 1],
    ['surge enhancement', 0],
  ])('%s gives an area %i glyph [DQ-glyph-roll]', (dice, count) => {
    expect(glyphs(openDoor(doorstep(), dice))).toBe(count);
  });

  it('lets a lone hero roll twice for the glyph, as an option [DQ-option-solo-glyph]', () => {
    const dice = 'surge blank surge surge';
    expect(glyphs(openDoor(doorstep({ config: { soloGlyph: true } }), dice))).toBe(1);
    expect(glyphs(openDoor(doorstep({ config: { soloGlyph: true }, heroes: two }), dice))).toBe(0);
    expect(glyphs(openDoor(doorstep(), dice))).toBe(0);
  });

  it("end every hero's turn on a blank, strip Guard, and let the monsters act [DQ-ambush-roll] [DQ-ambush-guard]", () => {
    const heroes = { A: WALL_OF_A_HERO, B: { ...WALL_OF_A_HERO, order: 'guard' } };
    const play = openDoor(doorstep({ heroes, monsters: [{ monster: 'beastman', count: 1 }] }), 'surge blank blank');
    expect([play.state.round, play.hero('B').order]).toEqual([2, null]);
    expect(play.log.some((line) => line.startsWith('Beastman attacks'))).toBe(true);
    expect(play.log.filter((line) => line.endsWith("'s turn."))).toHaveLength(1);
  });

  it('cancel the event roll when a hero opens a door first thing in the round [DQ-event-skipped]', () => {
    const eventRolls = (ambushDie) => {
      const arrange = (state, at) => {
        state.mode.awake = true;
        state.heroes[0].at = at('1');
      };
      const play = doorstep({
        monsters: [{ monster: 'beastman', count: 1 }],
        asks: ['early-door'],
        arrange,
      }).endRound();
      play
        .answer('open')
        .roll({ black: `surge blank ${ambushDie}` })
        .answer('declare:advance');
      const round = play.log.slice(
        play.log.indexOf('Round 2'),
        play.log.includes('Round 3') ? play.log.indexOf('Round 3') : undefined,
      );
      return round.filter((line) => line.startsWith('Roll for an event')).length;
    };
    expect([eventRolls('blank'), eventRolls('enhancement')]).toEqual([0, 1]);
  });
});
