import type { Cell } from '../../../../grid/cell';
import type { Distances } from '../../../../grid/grid';
import type { Hero } from '../../model/state';
import type { Scene } from '../../rules/scene';
import { type Sightlines, sightlinesOn } from './sightlines';

/** How much of a spawn card's strength reaches a hero in the same turn, by the steps from the nearest hidden space. */
const REACHING = [1, 1, 1, 1, 1, 0.9, 0.6, 0.45, 0.3, 0.15];

/** The spaces where the overlord could spawn, as one hero's choice of a place leaves them. */
export class SpawnRoom {
  private readonly hidden: Cell[];
  private readonly nearest = new Map<Cell, Cell[]>();
  private readonly sees: Sightlines;

  /** Heroes who have yet to act are taken to stay where they are. */
  constructor(
    private readonly scene: Scene,
    watchers: readonly Hero[],
  ) {
    const { board, state } = scene;
    this.sees = sightlinesOn(board);
    const isFree = (cell: Cell): boolean =>
      board.isOpen(cell) && !state.map.areas[board.areaOf(cell)]?.hidden && (board.terrainAt(cell)?.hazard ?? 0) < 1;
    const isUnseen = (cell: Cell): boolean => watchers.every(({ at }) => !this.sees(at ?? 0, cell));
    this.hidden = state.overlord && !state.overlord.deckless ? board.grid.cells.filter(isFree).filter(isUnseen) : [];
  }

  /** From 0 to 1, for a hero at `cell`, with the choosing hero at `post` or off the map. */
  threatTo(cell: Cell, post: Cell | null): number {
    const way = this.scene.board.wayTo(cell);
    let steps = REACHING.length;
    for (const spot of cell === post ? this.hidden : this.around(cell, way))
      if (way(spot) < steps && (post === null || !this.sees(post, spot))) steps = way(spot);
    return REACHING[steps] ?? 0;
  }

  private around(cell: Cell, way: Distances): Cell[] {
    let spots = this.nearest.get(cell);
    if (!spots) this.nearest.set(cell, (spots = this.hidden.filter((spot) => way(spot) < REACHING.length)));
    return spots;
  }
}
