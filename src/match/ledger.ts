import type { Scenario } from '../games/scenario';
import { Engine, type Progress } from '../kernel/engine';
import type { GameEvent, Outcome } from '../kernel/rule-set';
import {
  type Cause,
  CHUNK_ENTRIES,
  type Chunk,
  type Entry,
  lastSequence,
  patchesBetween,
  type Snapshot,
  snapshotAfter,
  snapshotAt,
  stepsOf,
} from './history';
import { reopen } from './reopen';
import { type Landmark, type Place, type Table, withClosed, withOpened } from './table';

const LANDMARKS_KEPT = 40;

/** Something done to a match, and not yet recorded. */
export interface Change {
  cause: Cause;
  from?: Place;
  /** At the new position. */
  engine: Engine;
  progress: Progress<unknown>;
  /** The ledger adds what follows from `progress`: new decisions, landmarks and chance. */
  table: Table;
}

export const eventsIn = ({ steps, events }: Progress<unknown>): GameEvent[] => [
  ...steps.flatMap((step) => step.events),
  ...events,
];

/** What must be stored for a change to count. */
export interface Commit {
  entry: Entry;
  /** When the entry fills its chunk: that chunk, and the empty one after it. */
  rollover?: { full: Chunk; next: Chunk };
}

export interface Draft extends Commit {
  engine: Engine;
  snapshot: Snapshot;
}

/** A match's engine, table and newest chunk of history. A change is drafted, then kept or discarded. */
export class Ledger {
  snapshot: Snapshot;

  constructor(
    readonly scenario: Scenario,
    public chunk: Chunk,
    public engine: Engine,
  ) {
    this.snapshot = snapshotAt(chunk, lastSequence(chunk));
  }

  get sequence(): number {
    return lastSequence(this.chunk);
  }

  get table(): Table {
    return this.snapshot.table;
  }

  get outcome(): Outcome | undefined {
    return this.table.conceded ?? this.engine.outcome;
  }

  draft(change: Change): Draft {
    const { cause, from, engine, progress } = change;
    const sequence = this.sequence + 1;
    const snapshot = { position: engine.position(), table: this.tableAfter(change, sequence) };
    const patches = patchesBetween(this.snapshot, progress.steps, snapshot);
    return this.drafted({ sequence, cause, from, events: progress.events, ...patches }, engine, snapshot);
  }

  /** The next entry, which another server has stored, as if it had been made here. */
  follow(entry: Entry): [Change, Draft] {
    const { cause, from, events } = entry;
    const snapshot = snapshotAfter(this.snapshot, entry);
    const engine = reopen(this.scenario.rules, snapshot.position);
    const progress = { steps: stepsOf(this.snapshot, entry), events, chance: false };
    return [{ cause, from, engine, progress, table: snapshot.table }, this.drafted(entry, engine, snapshot)];
  }

  keep({ entry, rollover, engine, snapshot }: Draft): void {
    this.chunk = rollover?.next ?? { ...this.chunk, entries: [...this.chunk.entries, entry] };
    this.engine = engine;
    this.snapshot = snapshot;
  }

  /** An answer runs on the live engine, so one that is not kept must be taken off it. */
  discard(): void {
    this.engine = new Engine(this.scenario.rules, this.snapshot.position);
  }

  private drafted(entry: Entry, engine: Engine, snapshot: Snapshot): Draft {
    if (this.chunk.entries.length + 1 < CHUNK_ENTRIES) return { entry, engine, snapshot };
    const full = { ...this.chunk, entries: [...this.chunk.entries, entry] };
    const next = { first: entry.sequence + 1, keyframe: snapshot, entries: [] };
    return { entry, engine, snapshot, rollover: { full, next } };
  }

  private tableAfter({ cause, from, table, engine, progress }: Change, sequence: number): Table {
    const steps = progress.steps.length;
    // A decision keeps its id through the prompts of another seat's step, if it is open again when that ends.
    const asked = withClosed(table.asked, (seat) => steps > 0 && !engine.open.some((open) => open.seat === seat));
    const landmarks: Landmark[] = [...table.landmarks];
    for (const [index, { state }] of progress.steps.entries()) {
      const label = this.scenario.landmark(state);
      if (label !== undefined && label !== landmarks.at(-1)?.label)
        landmarks.push({ sequence, steps: index + 1, label });
    }
    return {
      ...table,
      asked: withOpened(asked, engine.open),
      undo: table.undo && {
        ...table.undo,
        chance: table.undo.chance || progress.chance,
        // The end of a game lets anyone export it.
        shown:
          table.undo.shown ||
          Boolean(table.conceded ?? engine.outcome) ||
          eventsIn(progress).some(({ reveals, discloses }) => reveals ?? discloses),
      },
      landmarks: landmarks.slice(-LANDMARKS_KEPT),
      stepBegan: steps > 0 ? { sequence, steps } : table.stepBegan,
      acting: steps > 0 ? null : table.acting,
      rolls: table.rolls + Number(cause.type === 'roll' || from !== undefined),
    };
  }
}
