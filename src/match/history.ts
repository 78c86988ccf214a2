import type { Answer, Seat } from '../kernel/decision';
import { must } from '../kernel/lists';
import type { Position } from '../kernel/position';
import type { GameEvent } from '../kernel/rule-set';
import { diff, type Patch, patched } from './patch';
import type { Place, Table } from './table';

/** The whole match at one moment. Nothing changes a snapshot once it is made. */
export interface Snapshot {
  readonly position: Position;
  readonly table: Table;
}

export const ANSWERERS = ['person', 'errand', 'standing', 'bot'] as const;
export const OTHER_CAUSES = [
  'start',
  'reload',
  'undo',
  'correct',
  'go-back',
  'standing',
  'resume',
  /** Seats, players and proposals. */
  'company',
  /** The game's setup was replaced with this entry. */
  'setup',
] as const;

export type Answerer = (typeof ANSWERERS)[number];

export type Cause =
  | { type: 'answer'; by: Answerer; seat: Seat; topic: string; answer: Answer }
  /** A roll that the game stopped for: who made it, if a person did, and the faces, if they were tapped in. */
  | { type: 'roll'; player: string | null; faces: number[] | null }
  | { type: (typeof OTHER_CAUSES)[number] };

/** One change to a match, as it happened. It is read back without running any rule. */
export interface Entry {
  sequence: number;
  cause: Cause;
  /** Where the story goes on from, if not the entry before. What lies between was taken back. */
  from?: Place;
  /** Each step that finished, with what it did to the checkpoint. */
  steps: { events: GameEvent[]; patch?: Patch }[];
  /** Events of the step still under way. */
  events: GameEvent[];
  /** The rest of the change to the snapshot, after the steps. */
  patch?: Patch;
}

export const CHUNK_ENTRIES = 100;

/** A run of entries numbered from `first`, with the snapshot just before them. */
export interface Chunk {
  first: number;
  keyframe: Snapshot;
  entries: Entry[];
}

/** Finds the chunk that holds an entry. */
export type ChunkSource = (sequence: number) => Promise<Chunk>;

export interface FinishedStep {
  events: GameEvent[];
  state: unknown;
}

const withCheckpoint = ({ position, table }: Snapshot, checkpoint: unknown): Snapshot => ({
  position: { ...position, checkpoint },
  table,
});

/** The part of an entry that leads from one snapshot to the next. */
export function patchesBetween(
  before: Snapshot,
  finished: readonly FinishedStep[],
  after: Snapshot,
): Pick<Entry, 'steps' | 'patch'> {
  let { checkpoint } = before.position;
  const steps = finished.map(({ events, state }) => {
    const patch = diff(checkpoint, state);
    checkpoint = state;
    return { events, patch };
  });
  return { steps, patch: diff(withCheckpoint(before, checkpoint), after) };
}

function checkpointAfter(before: Snapshot, steps: Entry['steps']): unknown {
  return steps.reduce((state, step) => patched(state, step.patch), before.position.checkpoint);
}

/** An entry's steps, each with the state that it left. */
export function stepsOf(before: Snapshot, entry: Entry): FinishedStep[] {
  let state = before.position.checkpoint;
  return entry.steps.map(({ events, patch }) => {
    state = patched(state, patch);
    return { events, state };
  });
}

export function snapshotAfter(before: Snapshot, entry: Entry): Snapshot {
  return patched(withCheckpoint(before, checkpointAfter(before, entry.steps)), entry.patch);
}

export function lastSequence(chunk: Chunk): number {
  return chunk.first + chunk.entries.length - 1;
}

export function entryAt(chunk: Chunk, sequence: number): Entry {
  return must(chunk.entries[sequence - chunk.first], `entry ${sequence} of the history`);
}

/** Where the story stood before an entry. */
export function placeBefore(entry: Entry): Place | undefined {
  return entry.from ?? (entry.sequence > 0 ? { sequence: entry.sequence - 1 } : undefined);
}

export function snapshotAt(chunk: Chunk, sequence: number): Snapshot {
  return chunk.entries.slice(0, sequence + 1 - chunk.first).reduce(snapshotAfter, chunk.keyframe);
}

/** The rules' state as a step ended. */
export function stateAt(chunk: Chunk, { sequence, steps }: Required<Place>): unknown {
  return checkpointAfter(snapshotAt(chunk, sequence - 1), entryAt(chunk, sequence).steps.slice(0, steps));
}
