import type { Flourish, ShownFlourish } from './Flourishes';

/** Holds what a board is showing, for React to draw and a director to change. */
export class BoardStage<Showing extends { flourishes: readonly ShownFlourish[] }> {
  private serial = 0;
  private readonly listeners = new Set<() => void>();

  constructor(private showing: Showing) {}

  readonly now = (): Showing => this.showing;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(change: Partial<Showing>): void {
    this.showing = { ...this.showing, ...change };
    for (const listener of this.listeners) listener();
  }

  flourish(flourish: Flourish, ms: number): void {
    if (ms <= 0) return;
    const id = this.serial++;
    const show = (flourishes: readonly ShownFlourish[]): void => this.set({ flourishes } as Partial<Showing>);
    show([...this.showing.flourishes, { ...flourish, id, ms }]);
    setTimeout(() => show(this.showing.flourishes.filter((shown) => shown.id !== id)), ms);
  }
}
