import { describe, expect, it } from 'vitest';
import { files } from '../../../../../content/road-to-legend';
import { posesAt } from '../../../../grid/base';
import { UNREACHABLE } from '../../../../grid/grid';
import { content } from '../../content';
import { Board } from '../../rules/board';
import { fits, stanceOf } from '../../rules/footing';
import { poseOn } from '../../script/residents';
import { readLevel } from './read-level';

const read = Object.entries(files).map(([name, text]) => ({ name, ...readLevel(content, text) }));
const levels = read.flatMap(({ level }) => level ?? []);
const deck = (name) => levels.filter((level) => level.deck === name);
const indoors = levels.filter((level) => level.deck !== 'outdoors');
const idsOf = (some) => some.map(({ id }) => id);

const cellsOf = ({ areas }, wanted) =>
  areas.flatMap(({ features }) => features.flatMap(({ cell, entry }) => (entry.mark === wanted ? cell : [])));
const startOf = ({ areas }) => areas[0].features.find(({ letter }) => letter === '@').cell;

function boardOf({ areas, doors, links }, isOpen = () => true) {
  const map = {
    areas: areas.map(({ laid }) => laid),
    doors: doors.map((door) => ({ ...door, open: isOpen(door) })),
    links,
  };
  return new Board(map, content.terrain);
}

const stepsFromStart = (level, board) =>
  board.grid.flood(
    [startOf(level)],
    (cell) => board.isOpen(cell),
    (cell) => board.links.get(cell)?.ends,
  );

/** Every space that a base can come to cover, from some poses. */
function rangeOf(board, size, poses, isOpen = (cell) => board.isOpen(cell)) {
  const isRoom = ({ cells }) => cells.every(isOpen);
  const seen = new Set(
    poses
      .filter((pose) => fits(board, size, pose))
      .map((pose) => stanceOf(board, size, pose))
      .filter(isRoom),
  );
  for (const stance of seen) for (const next of stance.steps().filter(isRoom)) seen.add(next);
  return new Set([...seen].flatMap(({ cells }) => cells));
}

describe('the built-in maps', () => {
  it('all read with no fault, each under its own id', () => {
    expect(read.flatMap(({ name, faults }) => faults.map(({ message }) => `${name}: ${message}`))).toEqual([]);
    expect(read.filter(({ name, level }) => !name.endsWith(`/${level.id}`))).toEqual([]);
  });

  it('fill every deck', () => {
    const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
    expect(deck('dungeon').map(({ number }) => number)).toEqual(upTo(44));
    expect(deck('rumor').map(({ number }) => number)).toEqual(upTo(13));
    expect(['legendary', 'lair', 'outdoors'].map((name) => deck(name).length)).toEqual([3, 6, 16]);
    expect(new Set(levels.map(({ map }) => map)).size).toBe(levels.length);
  });

  it('give each dungeon level four groups of minions and a rule of its own', () => {
    const isWhole = ({ minions, areas }) => Object.keys(minions).join('') === 'ABCD' && areas[0].triggers?.length > 0;
    expect(idsOf(deck('dungeon').filter((level) => !isWhole(level)))).toEqual([]);
  });

  it("keep an expansion's monsters to its own levels and groups", () => {
    const base = Object.keys(content.monsters).filter((id) => content.monsters[id].origin === 'printed');
    const allowed = {
      A: base,
      B: base,
      C: [...base, 'kobold', 'ferrox', 'golem'],
      D: [...base, 'blood-ape', 'chaos-beast', 'dark-priest', 'deep-elf', 'troll'],
    };
    const strays = ({ minions = {}, areas }) => [
      ...Object.entries(minions).flatMap(([group, kinds]) =>
        Object.keys(kinds).filter((kind) => !allowed[group].includes(kind.replace('master-', ''))),
      ),
      ...areas.flatMap(({ residents }) => residents.filter(({ entry }) => !base.includes(entry.monster))),
    ];
    expect(idsOf(indoors.filter((level) => !level.box && strays(level).length > 0))).toEqual([]);
  });

  it('have no floor that is cut off', () => {
    const isWhole = (level) => {
      const board = boardOf(level);
      const steps = stepsFromStart(level, board);
      return board.grid.cells.every((cell) => !board.isOpen(cell) || steps(cell) !== UNREACHABLE);
    };
    expect(idsOf(levels.filter((level) => !isWhole(level)))).toEqual([]);
  });

  it('keep the portal behind the red door', () => {
    const isShut = (level) => {
      const steps = stepsFromStart(
        level,
        boardOf(level, ({ rune }) => rune !== 'red'),
      );
      return cellsOf(level, 'portal').every((cell) => steps(cell) === UNREACHABLE);
    };
    expect(idsOf(indoors.filter((level) => !isShut(level)))).toEqual([]);
  });

  it('let a large monster walk from the start over most of the floor', () => {
    const share = (level) => {
      const board = boardOf(level);
      const poses = board.grid.neighbours(startOf(level)).flatMap((cell) => posesAt('2x2', cell));
      return rangeOf(board, '2x2', poses).size / board.grid.cells.filter((cell) => board.isOpen(cell)).length;
    };
    expect(idsOf(levels.filter((level) => level.links.length === 0 && share(level) < 0.7))).toEqual([]);
  });

  it('let every large monster that they show walk to the start', () => {
    const isPenned = (level, { entry, cells }) =>
      cells.length > 1 &&
      !rangeOf(boardOf(level), content.monsters[entry.monster].size, [poseOn(cells)]).has(startOf(level));
    const penned = (level) => level.areas.some(({ residents }) => residents.some((each) => isPenned(level, each)));
    expect(idsOf(indoors.filter(penned))).toEqual([]);
  });

  it('have a way between the trees of the Ancient Grove, from the camp to each exit', () => {
    const grove = levels.find(({ id }) => id === 'ancient-grove');
    const board = boardOf(grove);
    const range = rangeOf(board, '2x2', [startOf(grove)], (cell) => !board.terrainAt(cell));
    expect(cellsOf(grove, 'exit').filter((cell) => !range.has(cell))).toEqual([]);
  });
});

it.each([
  [
    '[TOI-level-41-minions]',
    41,
    [
      { 'bane-spider': 3, naga: 2 },
      { skeleton: 3, sorcerer: 2 },
      { skeleton: 3, ferrox: 2 },
      { 'bane-spider': 3, 'dark-priest': 2 },
    ],
  ],
  [
    '[TOI-level-42-minions]',
    42,
    [
      { shade: 2, 'lava-beetle': 3 },
      { 'master-shade': 1, shade: 4 },
      { shade: 3, kobold: 3 },
      { shade: 3, 'master-dark-priest': 1 },
    ],
  ],
  [
    '[TOI-level-43-minions]',
    43,
    [
      { 'master-wendigo': 1, wendigo: 2 },
      { wendigo: 1, razorwing: 3 },
      { 'master-ferrox': 1, wendigo: 2 },
      { 'master-deep-elf': 1, wendigo: 2 },
    ],
  ],
  [
    '[TOI-level-44-minions]',
    44,
    [
      { manticore: 1, wendigo: 2 },
      { 'master-medusa': 1, wendigo: 2 },
      { golem: 1, wendigo: 2 },
      { troll: 1, wendigo: 2 },
    ],
  ],
])('gives a level of the Tomb of Ice its printed minions %s', (_, number, [A, B, C, D]) => {
  const { box, minions } = deck('dungeon')[number - 1];
  expect([box, minions]).toEqual(['tomb-of-ice', { A, B, C, D }]);
});

it.each([
  ['levels/barracks', 'leader: true', 'leader: false', 'A level needs a leader'],
  ['levels/barracks', 'K,P', 'K,,', '"P" (portal)'],
  ['rumors/x-marks-the-spot', 'byTrigger: true', 'byTrigger: false', 'A rumor with "byTrigger"'],
  ['rumors/x-marks-the-spot', 'reward: true', 'xp: 1', 'A rumor with "byTrigger"'],
  ['levels/barracks', 'living: hruk', 'living: avatar', 'There is no monster "avatar"'],
])('refuses %s with "%s" changed to "%s"', (name, from, to, message) => {
  expect(readLevel(content, files[name].replace(from, to)).faults[0].message).toContain(message);
});
