import type { AttackPlan, FigureId, View } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import type { Cell } from '../../../../grid/cell';
import type { Flourish, ShownFlourish } from '../../../board/Flourishes';
import type { Point } from '../../../board/geometry';

/** A short movement of a token on its own spot. */
export interface Gesture {
  kind: 'lunge' | 'flinch' | 'fall' | 'leap';
  ms: number;
  /** For a lunge, in pixels. */
  toward?: Point;
}

/** All that the board shows of the game at one instant. */
export interface Showing {
  scene: Scene<View>;
  playing: boolean;
  /** Whose turn is being played. */
  mover?: FigureId | undefined;
  /** How long tokens take to get to where they now stand. */
  strideMs: number;
  gestures: Readonly<Partial<Record<FigureId, Gesture>>>;
  flourishes: readonly ShownFlourish[];
  /** An attack that is declared and has not yet landed. */
  aim?: { figure: FigureId; plan: AttackPlan; area: readonly Cell[] } | undefined;
}

/** Holds what is showing, for React to draw and the director to change. */
export class Stage {
  private showing: Showing;
  private serial = 0;
  private readonly listeners = new Set<() => void>();

  constructor(scene: Scene<View>) {
    this.showing = { scene, playing: false, strideMs: 0, gestures: {}, flourishes: [] };
  }

  readonly now = (): Showing => this.showing;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(change: Partial<Showing>): void {
    this.showing = { ...this.showing, ...change };
    for (const listener of this.listeners) listener();
  }

  gesture(id: FigureId, gesture: Gesture): void {
    if (gesture.ms > 0) this.set({ gestures: { ...this.showing.gestures, [id]: gesture } });
  }

  flourish(flourish: Flourish, ms: number): void {
    if (ms <= 0) return;
    const id = this.serial++;
    this.set({ flourishes: [...this.showing.flourishes, { ...flourish, id, ms }] });
    setTimeout(() => this.set({ flourishes: this.showing.flourishes.filter((shown) => shown.id !== id) }), ms);
  }
}
