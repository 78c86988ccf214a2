import { createStore, type StoreApi } from 'zustand';
import { faultsIn } from '../../../../../games/frostgrave/campaign/faults';
import { writeWarband } from '../../../../../games/frostgrave/campaign/file';
import type { Warband } from '../../../../../games/frostgrave/model/warband';
import type { Kept } from '../../../../../match/protocol';
import { messageOf } from '../../../../shell/toasts';
import { content } from '../../in-use';
import { bandIn } from './shelf';

export interface DraftState {
  band: Warband;
  /** What undo goes back to, the latest last. */
  earlier: readonly Warband[];
  faults: readonly string[];
  saved: boolean;
  /** Why the library did not take it. */
  refusal?: string | undefined;
}

type Stash = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/**
 * A kept warband as it is being changed. Each legal change goes straight to the library. Whatever the library does not
 * have yet waits in `stash`, so that leaving the page loses nothing.
 */
export class BandDraft {
  readonly store: StoreApi<DraftState>;
  private saving = false;

  constructor(
    private kept: Kept,
    private readonly write: (kept: Kept, text: string) => Promise<Kept>,
    private readonly stash: Stash,
  ) {
    const stored = bandIn(kept.text);
    const stashed = this.stashed();
    this.store = createStore(() => (stashed ? this.stateOf(stashed, [stored]) : this.stateOf(stored, [])));
  }

  change(next: Warband): void {
    const { band, earlier } = this.store.getState();
    this.show(next, [...earlier, band]);
  }

  undo(): void {
    const { earlier } = this.store.getState();
    const last = earlier.at(-1);
    if (last) this.show(last, earlier.slice(0, -1));
  }

  /** One write at a time, each naming the revision that the last one made. */
  async save(): Promise<void> {
    const { band, faults, saved } = this.store.getState();
    if (this.saving || saved || faults.length > 0) return;
    this.saving = true;
    try {
      const written = await this.write(this.kept, writeWarband(band));
      this.stash.removeItem(this.stashKey);
      this.kept = written;
    } catch (error) {
      this.store.setState({ refusal: messageOf(error) });
      return;
    } finally {
      this.saving = false;
    }
    const now = this.store.getState();
    this.show(now.band, now.earlier);
  }

  /** It names the revision, so a draft never overwrites what a game has brought back since. */
  private get stashKey(): string {
    return `warband ${this.kept.id} ${this.kept.revision}`;
  }

  private stashed(): Warband | undefined {
    try {
      return bandIn(this.stash.getItem(this.stashKey) ?? '');
    } catch {
      return undefined;
    }
  }

  private stateOf(band: Warband, earlier: readonly Warband[]): DraftState {
    return {
      band,
      earlier,
      faults: faultsIn(content, band),
      saved: writeWarband(band) === this.kept.text,
      refusal: undefined,
    };
  }

  private show(band: Warband, earlier: readonly Warband[]): void {
    const state = this.stateOf(band, earlier);
    this.store.setState(state);
    if (state.saved) this.stash.removeItem(this.stashKey);
    else this.stash.setItem(this.stashKey, writeWarband(band));
    void this.save();
  }
}
