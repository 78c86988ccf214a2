import type { Cell } from '../../../../grid/cell';
import { Grid, UNREACHABLE } from '../../../../grid/grid';
import type { Board } from '../../map/board';
import { edgesOf } from '../../map/layout';
import type { Scene } from '../../model/powers';
import type { Terrain } from '../../quest/schema';

/** In movement points: an action to open a door, and a turn or so to get past an enemy. */
const DOOR = 4;
const ENEMY = 8;
const TOLLS: Readonly<Record<Terrain, number>> = { water: 1, hazard: 2, pit: 6, obstacle: 0 };
const MOST_KEPT = 600;

interface Link {
  slot: number;
  /** Of the step to that slot, and of the step back. */
  out: number;
  back: number;
}

/** The cost of the way from each slot to somewhere. */
export type Costs = Uint8Array;

export interface Trip {
  cost: number;
  slots: number[];
}

/** A map as a figure can cross it over several turns, with no figure on it. */
export class Roads {
  private readonly links: Link[][];
  private readonly known = new Map<string | number, Costs>();

  constructor(
    private readonly board: Board,
    locked: readonly boolean[],
    flies: boolean,
  ) {
    const { layout } = board;
    const barred = layout.doors.filter((_, index) => locked[index]).flatMap(edgesOf);
    const unlocked = new Grid(layout.cells, flies ? barred : [...barred, ...layout.ledges]);
    const asItStands = flies ? board.air : board.walk;
    const costOf = (from: Cell, to: Cell): number => {
      const terrain = board.terrainAt(to);
      return 1 + (terrain && !flies ? TOLLS[terrain] : 0) + (asItStands.touches(from, to) ? 0 : DOOR);
    };
    const linksOf = (cell: Cell): Link[] =>
      unlocked
        .neighbours(cell)
        .filter((next) => flies || !board.isObstacle(next))
        .map((next) => ({ slot: this.slotOf(next), out: costOf(cell, next), back: costOf(next, cell) }));
    this.links = [[], ...layout.cells.map(linksOf)];
  }

  slotOf(cell: Cell): number {
    return this.board.near.slotOf(cell);
  }

  /** With `beside`, being next to one of the spaces counts as a step away, even across an elevation line. */
  costsTo(cells: readonly Cell[], beside: boolean): Costs {
    const key = cells.length === 1 ? 2 * (cells[0] ?? 0) + Number(beside) : `${cells.join()} ${beside}`;
    let costs = this.known.get(key);
    if (costs) return costs;
    if (this.known.size >= MOST_KEPT) this.known.clear();
    this.known.set(key, (costs = this.spread(cells, beside)));
    return costs;
  }

  private spread(cells: readonly Cell[], beside: boolean): Costs {
    const costs = new Uint8Array(this.links.length).fill(UNREACHABLE);
    const queue: number[] = [];
    const reach = (slot: number, cost: number): void => {
      if (cost >= (costs[slot] ?? 0)) return;
      costs[slot] = cost;
      queue.push(slot);
    };
    for (const cell of cells) reach(this.slotOf(cell), 0);
    if (beside) for (const cell of cells) for (const next of this.board.neighbours(cell)) reach(this.slotOf(next), 1);
    for (const from of queue)
      for (const { slot, back } of this.links[from] ?? []) reach(slot, (costs[from] ?? 0) + back);
    return costs;
  }

  least(costs: Costs, cells: readonly Cell[]): number {
    let least = UNREACHABLE;
    for (const cell of cells) least = Math.min(least, costs[this.slotOf(cell)] ?? UNREACHABLE);
    return least;
  }

  /** The cheapest way to within `slack` of where `costs` lead, past enemies in some slots. It is an A* search. */
  trip(from: readonly Cell[], costs: Costs, slack: number, enemies: ReadonlySet<number>): Trip | undefined {
    const least = this.least(costs, from);
    const legs = new Map<number, { cost: number; before: number }>();
    const byDetour: (number[] | undefined)[] = [];
    const reach = (slot: number, cost: number, before: number): void => {
      const left = costs[slot] ?? UNREACHABLE;
      if (left === UNREACHABLE || cost >= (legs.get(slot)?.cost ?? UNREACHABLE)) return;
      legs.set(slot, { cost, before });
      (byDetour[Math.max(0, cost + left - least)] ??= []).push(slot);
    };
    for (const cell of from) reach(this.slotOf(cell), 0, 0);
    for (const open of byDetour)
      for (let here = open?.pop(); here !== undefined; here = open?.pop()) {
        const cost = legs.get(here)?.cost ?? 0;
        if ((costs[here] ?? 0) <= slack) {
          const slots: number[] = [];
          for (let slot = here; slot > 0; slot = legs.get(slot)?.before ?? 0) slots.push(slot);
          return { cost, slots };
        }
        for (const { slot, out } of this.links[here] ?? [])
          reach(slot, cost + out + (enemies.has(slot) ? ENEMY : 0), here);
      }
    return undefined;
  }
}

const known = new WeakMap<Board, Map<number, Roads>>();

export function roadsOf({ board, field }: Scene, flies: boolean): Roads {
  const locked = field.doors.map(({ open, locked: isLocked }) => isLocked && !open);
  const key = locked.reduce((bits, bit) => 2 * bits + Number(bit), Number(flies));
  const ofBoard = known.get(board) ?? new Map<number, Roads>();
  const roads = ofBoard.get(key) ?? new Roads(board, locked, flies);
  known.set(board, ofBoard.set(key, roads));
  return roads;
}
