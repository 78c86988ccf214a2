import { playSound } from '../sound/speaker';
import type { Sound } from '../sound/voices';

/** Keeps an animation's time, at the player's speed. While it is skipping, nothing takes any. */
export class Pace {
  speed = 1;
  private skipping = false;
  private wake: (() => void) | undefined;

  /** A time at normal speed, as it is now. */
  readonly ms = (ms: number): number => (this.skipping ? 0 : ms / this.speed);

  readonly wait = async (ms: number): Promise<void> => {
    if (this.ms(ms) === 0) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, this.ms(ms));
    });
  };

  /** What is not watched is not heard. */
  readonly sound = (sound: Sound): void => {
    if (this.ms(1) > 0) playSound(sound);
  };

  skip(): void {
    this.skipping = true;
    this.wake?.();
  }

  resume(): void {
    this.skipping = false;
  }
}
