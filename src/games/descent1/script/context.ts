import type { Cell } from '../../../grid/cell';
import { drawAmong, type Flow } from '../../../kernel/flow';
import { maxBy, must } from '../../../kernel/lists';
import type { Hero, Monster } from '../model/state';
import type { BandSource } from '../model/story';
import { choose } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import type { Effect, Place, Verb, Verbs, Who } from './effect';
import { scriptOf } from './library';

/** What set some effects off. */
export interface Context {
  /** For the log. */
  name: string;
  source: BandSource;
  hero?: Hero | undefined;
  /** The monster that was killed. */
  monster?: Monster | undefined;
  /** Where it happened. */
  cell?: Cell | undefined;
  door?: string;
  /** The heroes have had their chance to disarm it. */
  sprung?: boolean;
  /** Runs nested effects. */
  run(effects: readonly Effect[] | undefined): Flow;
}

export type Doers<Some extends Verb> = { [V in Some]: (game: Dungeon, argument: Verbs[V], context: Context) => Flow };

const inDungeon = (scene: Scene): Hero[] => scene.state.heroes.filter((hero) => hero.at !== null);

/** The hero who set it off; failing that, one in the dungeon at random, who then stays "that hero". */
export function* heroOf(game: Dungeon, context: Context): Flow<Hero | undefined> {
  const ids = inDungeon(game).map(({ id }) => id);
  if (!context.hero && ids.length > 0)
    context.hero = game.hero(ids.length > 1 ? yield* drawAmong('hero', ids) : (ids[0] ?? ''));
  return context.hero;
}

function* chosenHero(game: Dungeon, { name, hero }: Context): Flow<Hero> {
  const { heroes } = game.state;
  const choices = heroes.map((each) => ({
    key: `hero:${each.id}`,
    label: game.nameOf(each),
    action: { type: 'choice' } as const,
    advised: each === hero,
    hero: each,
  }));
  const asking = { topic: 'card-choice', prompt: `${name}: which hero does the party choose?` };
  return (yield* choose(game, hero ?? must(heroes[0], 'a hero'), asking, choices)).hero;
}

export function* heroesOf(game: Dungeon, who: Who, context: Context): Flow<Hero[]> {
  if (who === 'chosen') return [yield* chosenHero(game, context)];
  if (who === 'party') return [...game.state.heroes];
  if (who === 'all') return inDungeon(game);
  if (who === 'area') return inDungeon(game).filter(({ at }) => game.board.areaOf(at ?? 0) === context.source.area);
  const hero = who === 'weakest' ? maxBy(inDungeon(game), ({ wounds }) => wounds) : yield* heroOf(game, context);
  if (!hero) return [];
  return who === 'near' ? game.state.heroes.filter((other) => game.within(hero, other, 1)) : [hero];
}

export function markedCells(scene: Scene, area: number, mark: string): readonly Cell[] {
  if (mark === 'start') return scene.board.cellsIn(0);
  const { marks } = scene.state.story;
  const cellsIn = (each: Record<string, Cell[]> = {}): Cell[] => (Object.hasOwn(each, mark) ? (each[mark] ?? []) : []);
  return scriptOf(scene, area)?.sharesMarks ? marks.flatMap(cellsIn) : cellsIn(marks[area]);
}

/** Plain floor of an area with nothing on it, away from its doors. */
export function emptyFloor(scene: Scene, area: number): Cell[] {
  const { board, state } = scene;
  const busy = [...state.map.doors.flatMap((door) => board.beside(door)), ...state.markers.map(({ cell }) => cell)];
  const occupant = scene.occupancy();
  return board.cellsIn(area).filter((cell) => !board.terrainAt(cell) && !occupant(cell) && !busy.includes(cell));
}

export function* cellsOfPlace(
  game: Dungeon,
  place: Place,
  context: Context,
  count = 1,
  among?: Cell[],
): Flow<readonly Cell[]> {
  if (place === 'hero') return [(yield* heroOf(game, context))?.at ?? []].flat();
  if (place === 'fallen') return [context.cell ?? []].flat();
  if (place !== 'random') return markedCells(game, context.source.area, place);
  let free = among ?? emptyFloor(game, context.source.area);
  const cells: Cell[] = [];
  while (cells.length < count && free.length > 0) {
    const cell = Number(yield* drawAmong('space', free.map(String)));
    cells.push(cell);
    free = free.filter((other) => other !== cell);
  }
  return cells;
}
