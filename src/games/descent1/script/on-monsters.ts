import type { Cell } from '../../../grid/cell';
import { drawAmong, type Flow } from '../../../kernel/flow';
import { addRanks } from '../model/keywords';
import type { Monster } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { addBoon } from '../rules/holdings';
import { enter, nearestRoom } from '../rules/movement';
import { addMonster, announceMonsters, hostiles, newMonster } from '../rules/spawn';
import { direct, heal, kill, wound } from '../rules/wounds';
import { syncWithStory } from './area-gifts';
import { type Context, cellsOfPlace, type Doers } from './context';
import type { Place } from './effect';
import { layTokens } from './on-heroes';
import { specOf } from './residents';
import { answersTo, isPlaced } from './situation';

const isIn = (game: Dungeon, monster: Monster, area: number): boolean =>
  game.cellsOf(monster).some((cell) => game.board.areaOf(cell) === area);

/** Room for a monster at, or nearest to, one of a place's spaces picked at random. */
function* roomAt(game: Dungeon, monster: Monster, place: Place, context: Context): Flow<Cell | undefined> {
  const cells = yield* cellsOfPlace(game, place, context);
  const cell = cells.length > 1 ? Number(yield* drawAmong('space', cells.map(String))) : cells[0];
  return cell === undefined ? undefined : nearestRoom(game, monster, cell);
}

export const onMonsters: Doers<'monsters' | 'muster' | 'stripMasters'> = {
  *monsters(game, order, context) {
    const { which, everywhere, wounds = 0, heal: healed = 0, tokens, gives, to, destroy } = order;
    const { name, source } = context;
    const { story, monsters } = game.state;
    const isMeant = (monster: Monster): boolean =>
      !game.withHeroes(monster) &&
      (which ? answersTo(monster, which) : !game.isInert(monster)) &&
      (everywhere === true || isIn(game, monster, source.area)) &&
      isPlaced(game, source.area, monster, order);
    if (which && everywhere && !Object.hasOwn(game.content.monsters, which) && !story.arrived.includes(which))
      story.owed[which] = (Object.hasOwn(story.owed, which) ? (story.owed[which] ?? 0) : 0) + wounds;
    for (const monster of monsters.filter(isMeant)) {
      heal(game, monster, healed);
      if (gives) addBoon(game, monster, { card: name, until: 'turn-end', gives: { ...gives } });
      yield* layTokens(game, monster, tokens);
      yield* wound(game, monster, wounds, direct('dungeon', name));
      if (destroy) yield* kill(game, monster, direct('dungeon', name));
      const room = to && monster.at !== null ? yield* roomAt(game, monster, to, context) : undefined;
      if (room !== undefined && room !== monster.at) yield* enter(game, monster, room, 'forced');
    }
  },
  *muster(game, { at, count = 1, most = Infinity, ...entry }, context) {
    const { state, content } = game;
    const alike = hostiles(game).filter((monster) => answersTo(monster, entry.tag ?? entry.monster));
    const placed: Monster[] = [];
    for (let left = Math.min(count, most - alike.length); left > 0; left--) {
      const monster = newMonster(specOf(content, state, entry));
      const room = yield* roomAt(game, monster, at, context);
      if (room === undefined) break;
      monster.band = ++state.serial;
      state.story.bands[monster.band] = { area: context.source.area };
      if (entry.tag) state.story.arrived.push(entry.tag);
      placed.push(addMonster(game, monster, room));
    }
    announceMonsters(game, placed);
  },
  *stripMasters(game, ranks) {
    addRanks(game.state.story.stripped, ranks);
    for (const monster of hostiles(game)) syncWithStory(game, monster);
  },
};
