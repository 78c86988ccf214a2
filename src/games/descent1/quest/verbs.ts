import { posesAt } from '../../../grid/base';
import { maxBy, must } from '../../../kernel/lists';
import type { Hero, Monster } from '../model/state';
import { choosePose } from '../overlord/spawning';
import { choose, chooseCell, darkSeat } from '../rules/choose';
import { rollPowerDie } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { standingRoom } from '../rules/footing';
import { setDoor } from '../rules/map';
import { enter, nearestRoom } from '../rules/movement';
import { addMonster, announceMonsters, hostiles, newMonster } from '../rules/spawn';
import { removeMonster } from '../rules/wounds';
import { type Context, type Doers, markedCells } from '../script/context';
import type { QuestVerb } from '../script/effect';
import { specOf } from '../script/residents';
import { landOn, payOwed } from './arrivals';
import { unlocked } from './laying';
import { siteOf } from './library';
import { lookAround, reveal } from './revealing';

const indexOf = (game: Dungeon, id: string): number => siteOf(game).areas.findIndex((area) => area.id === id);
const witness = (game: Dungeon, { hero }: Context): Hero => hero ?? must(game.state.heroes[0], 'a hero');

export const questVerbs: Doers<QuestVerb> = {
  *goal(game, goal) {
    game.state.story.goal = goal;
  },
  reveal: (game, id, context) => reveal(game, indexOf(game, id), witness(game, context)),
  *removeDoors(game, rune) {
    game.state.story.removedRunes.push(rune);
    for (const { id } of game.state.map.doors.filter((door) => door.rune === rune)) {
      setDoor(game, id);
      game.emit({ type: 'door', door: id, open: true, text: `The ${rune} rune door is gone.` });
    }
    yield* lookAround(game);
  },
  *unlock(game, rune) {
    const { story, map } = game.state;
    if (!story.keys.includes(rune)) story.keys.push(rune);
    const doors = map.doors.map((door) => (door.rune === rune ? unlocked(door) : door));
    game.state.map = { ...map, doors };
    game.note(`The ${rune} rune doors are unlocked.`);
  },
  *summon(game, { tag, at, area, tell }, context) {
    const { state, content } = game;
    const quest = siteOf(game);
    const home = quest.areas.findIndex(({ features }) => features.some(({ entry }) => at && entry.mark === at));
    const index = area === undefined ? home : indexOf(game, area);
    if (state.story.arrived.includes(tag)) return;
    yield* reveal(game, index, witness(game, context));
    if (state.story.arrived.includes(tag)) return;
    const entries = [
      ...(quest.reserves ?? []),
      ...quest.areas.flatMap(({ residents }) => residents.map(({ entry }) => entry)),
    ];
    const entry = must(
      entries.find((each) => each.tag === tag),
      `the monster ${tag}`,
    );
    const band = ++state.serial;
    state.story.bands[band] = { area: index };
    const monster = newMonster({
      ...specOf(content, state, entry),
      band,
      ...(entry.confined && { confinedTo: index }),
    });
    state.story.arrived.push(tag);
    if (tell) yield* context.run([{ tell }]);
    if (at) yield* landOn(game, monster, markedCells(game, index, at));
    else {
      const cells = game.board.cellsIn(index);
      const poses = cells.flatMap((cell) => posesAt(game.sizeOf(monster), cell)).filter(standingRoom(game, monster));
      const pose = (yield* choosePose(game, monster, { poses })) ?? nearestRoom(game, monster, cells[0] ?? 0);
      if (pose !== undefined) announceMonsters(game, [addMonster(game, monster, pose)]);
    }
    yield* payOwed(game, monster);
  },
  *gather(game, id, context) {
    const index = indexOf(game, id);
    yield* reveal(game, index, witness(game, context));
    const beset = (cell: number): number =>
      hostiles(game).filter((monster) => game.reaches(monster, cell, 2)).length +
      (game.board.terrainAt(cell)?.hazard ?? 0);
    for (const hero of game.state.heroes.filter(({ swallowedBy }) => !swallowedBy)) {
      const cells = game.board.cellsIn(index).filter(standingRoom(game, hero));
      const asking = { prompt: `Where does ${game.nameOf(hero)} appear?`, routine: 'placing' };
      if (cells.length > 0)
        yield* enter(game, hero, yield* chooseCell(game, darkSeat(game), asking, cells, beset), 'forced');
    }
  },
  *hatch(game, which, { monster: dead }) {
    const eggs = game.state.monsters.filter(({ card, tag }) => card === which || tag === which);
    if (!dead || eggs.length === 0) return;
    const young = newMonster({ card: dead.card, master: dead.master });
    const nearness = (egg: Monster): number =>
      -Math.min(...game.state.heroes.map((hero) => (hero.at === null ? 99 : game.distance(egg, hero))));
    const nearest = maxBy(eggs, nearness);
    const choices = eggs.map((egg) => ({
      key: `egg:${egg.id}`,
      label: 'Roll for this egg',
      action: { type: 'figure', figure: egg.id } as const,
      advised: egg === nearest,
    }));
    const asking = { topic: 'hatch', prompt: `Does an egg hatch a new ${game.nameOf(young)}?`, routine: 'placing' };
    const { key } = yield* choose(game, darkSeat(game), asking, [
      ...choices,
      { key: 'pass', label: 'Leave the eggs', action: { type: 'pass' } },
    ]);
    const egg = eggs.find(({ id }) => key === `egg:${id}`);
    if (!egg || (yield* rollPowerDie(game, 'the eggs')) === 'surge') return;
    const cell = egg.at ?? 0;
    game.emit({ type: 'moved', figure: egg.id, from: egg.at, to: null, how: 'appear', text: 'An egg splits open.' });
    removeMonster(game, egg);
    const pose = nearestRoom(game, young, cell);
    if (pose !== undefined)
      announceMonsters(game, [addMonster(game, young, standingRoom(game, young)(cell) ? cell : pose)]);
  },
};
