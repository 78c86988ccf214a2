import type { Kept } from '../../../match/protocol';

export type Saving =
  | { state: 'saved' | 'unsaved' }
  | { state: 'failed'; reason: string }
  /** It was changed elsewhere, to `theirs`, or with none deleted. Nothing is saved until the user has chosen. */
  | { state: 'conflict'; theirs: Kept | undefined };

/** The server's library, and a copy in this browser of whatever has not reached it. */
export interface Stores {
  replace(kept: Kept, text: string): Promise<Kept>;
  list(): Promise<Kept[]>;
  backUp(id: string, backup: Backup | undefined): void;
}

export interface Backup {
  text: string;
  /** The revision that it was made from. */
  revision: number;
}

export const SAVE_AFTER_MS = 700;
export const RETRY_AFTER_MS = 4000;

/** Keeps one draft in the library up to date, one request at a time. */
export class Autosave {
  status: Saving = { state: 'saved' };
  private text: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();
  /** A request whose answer never came may have been carried out all the same. */
  private readonly unanswered = new Set<string>();
  private readonly listeners = new Set<() => void>();

  constructor(
    private kept: Kept,
    private readonly stores: Stores,
  ) {
    this.text = kept.text;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private report(status: Saving): void {
    this.status = status;
    for (const listener of this.listeners) listener();
  }

  private later(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), ms);
  }

  /** Carries on from what an earlier visit could not save. */
  resume({ text, revision }: Backup): void {
    const theirs = this.kept;
    if (text !== theirs.text && revision !== theirs.revision) {
      this.kept = { ...theirs, revision };
      this.report({ state: 'conflict', theirs });
    }
    this.write(text);
  }

  write(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.stores.backUp(this.kept.id, { text, revision: this.kept.revision });
    if (this.status.state === 'conflict') return;
    if (this.status.state === 'saved') this.report({ state: 'unsaved' });
    this.later(SAVE_AFTER_MS);
  }

  /** Ends a conflict: what is written from now on follows on from the other version. */
  accept(theirs: Kept): void {
    this.kept = theirs;
    this.report({ state: 'unsaved' });
    this.later(SAVE_AFTER_MS);
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    return (this.queue = this.queue.then(() => this.save()));
  }

  private async save(): Promise<void> {
    const { text } = this;
    if (this.status.state === 'conflict' || this.status.state === 'saved') return;
    try {
      if (text !== this.kept.text || this.unanswered.size > 0) {
        this.unanswered.add(text);
        this.kept = await this.stores.replace(this.kept, text);
        this.unanswered.clear();
      }
    } catch (error) {
      return this.recover(error);
    }
    const isCurrent = text === this.text;
    this.stores.backUp(this.kept.id, isCurrent ? undefined : { text: this.text, revision: this.kept.revision });
    this.report({ state: isCurrent ? 'saved' : 'unsaved' });
  }

  private async recover(error: unknown): Promise<void> {
    const shelf = await this.stores.list().catch(() => undefined);
    const theirs = shelf?.find(({ id }) => id === this.kept.id);
    if (!shelf || theirs?.revision === this.kept.revision) {
      this.report({ state: 'failed', reason: error instanceof Error ? error.message : String(error) });
      this.later(RETRY_AFTER_MS);
    } else if (theirs && this.unanswered.has(theirs.text)) {
      this.unanswered.clear();
      this.accept(theirs);
    } else this.report({ state: 'conflict', theirs });
  }
}
