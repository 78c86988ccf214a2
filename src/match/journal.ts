import { BadRequest } from '../games/scenario';
import { IllegalAnswer } from '../kernel/engine';
import type { GameEvent } from '../kernel/rule-set';
import type { Audience } from './audience';
import type { Deed } from './commands';
import { messageOf, NotSaved, Overtaken } from './errors';
import { type Change, type Draft, eventsIn, type Ledger } from './ledger';
import { summaryOf } from './outlook';
import type { Services } from './services';
import { type Receipt, withReceipt } from './table';

/** Far more than the servers that could be racing for one game. */
const MOST_TRIES = 50;

export const isRefusal = (error: unknown): error is Error =>
  error instanceof BadRequest || error instanceof IllegalAnswer;

/** Keeps a match in step with the store: its own changes go in, and other servers' come out. */
export class Journal {
  /** The latest entry came from another server, which will play the bots on. */
  isFollowing = false;
  /** The setup has been replaced, so the match must be opened again. */
  isOutdated = false;
  /** Hears the events of every entry. */
  listener: ((events: GameEvent[]) => void) | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly audience: Audience,
    private readonly services: Services,
  ) {}

  /** Makes a change and stores it, or else leaves everything as it was. */
  async commit(make: () => Deed | Promise<Deed>, receipt?: Receipt): Promise<void> {
    const { ledger } = this;
    if (this.isOutdated) throw new BadRequest('The game has just been changed. Try again.');
    let deed: Deed | undefined;
    try {
      deed = await make();
      const draft = ledger.draft({ ...deed, table: withReceipt(deed.table, receipt) });
      const show = await this.audience.prepare(deed);
      const returns = ledger.scenario.borrows?.returns(deed.engine.state, deed.table.conceded !== null);
      await this.services
        .append(draft, summaryOf(ledger.scenario, deed), { ...deed.enclosures, returns })
        .catch((cause: unknown) => {
          throw cause instanceof Overtaken ? cause : new NotSaved(messageOf(cause), { cause });
        });
      this.isFollowing = false;
      this.keep(deed, draft, show);
    } catch (error) {
      if (deed !== undefined || !isRefusal(error)) ledger.discard();
      throw error;
    }
  }

  /** Takes in what other servers have stored, and says whether there was anything. */
  async catchUp(): Promise<boolean> {
    const entries = await this.services.entriesAfter(this.ledger.sequence).catch((cause: unknown) => {
      throw new NotSaved(messageOf(cause), { cause });
    });
    for (const entry of entries) {
      if (this.isOutdated) break;
      const [change, draft] = this.ledger.follow(entry);
      this.isFollowing = true;
      this.keep(change, draft, await this.audience.prepare(change));
    }
    return entries.length > 0;
  }

  /** Work that was overtaken, or refused by a match that was behind, is checked again against the game as it now is. */
  async retrying<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (error) {
        const mayBeBehind = error instanceof Overtaken || isRefusal(error);
        if (!mayBeBehind || tries === MOST_TRIES || !(await this.catchUp().catch(() => false))) throw error;
      }
    }
  }

  private keep(change: Change, draft: Draft, show: () => void): void {
    this.ledger.keep(draft);
    show();
    this.isOutdated = change.cause.type === 'setup';
    this.listener?.(eventsIn(change.progress));
    this.services.moved(draft.entry);
  }
}
