import type { Seat } from '../kernel/decision';
import type { Engine } from '../kernel/engine';
import { type Asked, decisionId, type Table, withClosed, withOpened } from '../match/table';

/** Numbers a game's decisions as a match's ledger does, without the cost of a ledger. */
export class DecisionIds {
  private asked: Asked;
  private steps: number;

  constructor(private readonly engine: Engine) {
    this.asked = withOpened({}, engine.open);
    this.steps = engine.stepsFinished;
  }

  of(seat: Seat): string {
    return decisionId({ asked: this.asked } as Table, seat);
  }

  answered(answerer: Seat): void {
    const { open, stepsFinished } = this.engine;
    const isNewStep = stepsFinished > this.steps;
    const closes = (seat: Seat): boolean => seat === answerer || (isNewStep && !open.some((one) => one.seat === seat));
    this.asked = withOpened(withClosed(this.asked, closes), open);
    this.steps = stepsFinished;
  }
}
