import type { AttackPlan, FigureId, View } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import type { Cell } from '../../../../grid/cell';
import type { ShownFlourish } from '../../../board/Flourishes';
import type { Point } from '../../../board/geometry';
import { BoardStage } from '../../../board/stage';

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

export class Stage extends BoardStage<Showing> {
  constructor(scene: Scene<View>) {
    super({ scene, playing: false, strideMs: 0, gestures: {}, flourishes: [] });
  }

  gesture(id: FigureId, gesture: Gesture): void {
    if (gesture.ms > 0) this.set({ gestures: { ...this.now().gestures, [id]: gesture } });
  }
}
