import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { FigureId, Turn, View } from '../../../../games/descent1/model/state';
import { Scene } from '../../../../games/descent1/rules/scene';
import type { Frame } from '../../../../match/protocol';
import type { Camera } from '../../../board/camera';
import { Pace } from '../../../board/pace';
import { advance } from './advance';
import { enact } from './enact';
import type { Stage } from './stage';

/** Plays frames on a stage, event by event, and keeps their time. */
export class Director {
  private readonly pace = new Pace();

  constructor(
    private readonly stage: Stage,
    private readonly camera: Pick<Camera, 'follow' | 'frame'>,
  ) {}

  setSpeed(speed: number): void {
    this.pace.speed = speed;
  }

  /** Shows the page's scene. During a frame it is ignored: the frame ends on its own view. */
  show(scene: Scene<View>): void {
    const { playing, scene: shown } = this.stage.now();
    if (!playing && scene !== shown) this.stage.set({ scene, strideMs: 0, aim: undefined });
  }

  skip(): void {
    if (this.stage.now().playing) this.pace.skip();
  }

  async play(frame: Frame<View>, onEvent: (event: DungeonEvent) => Promise<void>): Promise<void> {
    const { stage, camera, pace } = this;
    const events = frame.events as DungeonEvent[];
    const show = (view: View): void => {
      const { scene } = stage.now();
      if (view !== scene.state) stage.set({ scene: new Scene(scene.content, view) });
    };
    stage.set({ playing: true, mover: moverIn(stage.now().scene.state), gestures: {} });
    try {
      for (const [index, event] of events.entries()) {
        const later = events.slice(index + 1);
        const happen = (): void => show(advance(stage.now().scene.state, event, later, frame.view));
        // With nothing to watch, the frame's end is shown in one step, and only the page hears of each event.
        if (pace.ms(1) > 0)
          await enact(event, { stage, camera, later, happen, ms: pace.ms, wait: pace.wait, sound: pace.sound });
        await onEvent(event);
      }
    } finally {
      if (pace.ms(1) === 0) stage.set({ strideMs: 0 });
      pace.resume();
      show(frame.view);
      stage.set({
        playing: false,
        mover: undefined,
        gestures: {},
        ...(frame.view.attacks.length === 0 && { aim: undefined }),
      });
    }
  }
}

function moverIn({ phases }: View): FigureId | undefined {
  const turn = phases.findLast(({ type }) => type === 'turn');
  return turn && (turn as Turn).figure;
}
