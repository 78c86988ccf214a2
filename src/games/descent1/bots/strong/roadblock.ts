import type { Cell } from '../../../../grid/cell';
import { type Distances, leastOver, UNREACHABLE } from '../../../../grid/grid';
import { flatMap, sumBy } from '../../../../kernel/lists';
import type { Marker, Monster } from '../../model/state';
import { heroesInDungeon } from '../../overlord/advice';
import type { Scene } from '../../rules/scene';

/** Heroes who meet a longer detour cut their way through instead. */
const MOST_DELAY = 5;
/** A block further down the road may never be met. */
const HORIZON = 10;

const isPrize = (marker: Marker): boolean =>
  marker.kind === 'chest' || marker.kind === 'runekey' || (marker.kind === 'glyph' && !marker.active && !marker.dead);

/** The places that the heroes must be making for. */
function goalsOfHeroes(scene: Scene): Cell[] {
  const { markers, monsters, map } = scene.state;
  return [
    ...markers.filter(isPrize).map(({ cell }) => cell),
    ...flatMap(monsters, (monster) => (monster.leader ? scene.cellsOf(monster) : [])),
    ...flatMap(map.doors, (door) => (door.unexplored && !door.open && !door.locked ? door.cells : [])),
  ];
}

/** How much one monster's choice of a place lengthens the heroes' way on, with the other monsters where they are. */
export class Roadblock {
  private readonly goals: Cell[];
  private readonly heroes: Cell[];
  private readonly filled: Set<Cell>;
  private readonly open: Distances;
  private readonly now: Distances;

  constructor(
    private readonly scene: Scene,
    monster: Monster,
  ) {
    const others = scene.state.monsters.filter((other) => other !== monster && !other.owner && !other.leader);
    this.goals = goalsOfHeroes(scene);
    this.heroes = heroesInDungeon(scene).map(({ at }) => at ?? 0);
    this.filled = new Set(flatMap(others, (other) => scene.cellsOf(other)));
    this.open = this.waysPast(() => false);
    this.now = this.waysPast((cell) => this.filled.has(cell));
  }

  isAhead(cells: readonly Cell[], hero: Cell): boolean {
    return leastOver(cells, this.open) < this.open(hero);
  }

  /** The steps added, for all the heroes together. */
  delayBy(cells: readonly Cell[]): number {
    const { now, open, filled } = this;
    const isOnTheWay = (hero: Cell): boolean =>
      now(hero) < Math.min(UNREACHABLE, open(hero) + MOST_DELAY) &&
      cells.some((cell) => {
        const steps = this.scene.board.wayTo(hero)(cell);
        return steps <= HORIZON && steps + now(cell) <= now(hero);
      });
    const met = this.heroes.filter(isOnTheWay);
    if (met.length === 0) return 0;
    const then = this.waysPast((cell) => filled.has(cell) || cells.includes(cell));
    return sumBy(met, (hero) => Math.min(then(hero), open(hero) + MOST_DELAY) - now(hero));
  }

  private waysPast(isFilled: (cell: Cell) => boolean): Distances {
    const { board } = this.scene;
    return board.grid.flood(
      this.goals.filter((cell) => !isFilled(cell)),
      (cell) => board.isOpen(cell) && !isFilled(cell),
      (cell) => board.links.get(cell)?.ends,
    );
  }
}
