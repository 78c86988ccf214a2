import type { Seat } from '../kernel/decision';
import { type GameEvent, isFor } from '../kernel/rule-set';
import { type Chunk, type ChunkSource, type Entry, entryAt, lastSequence } from './history';
import type { LogPage } from './protocol';
import type { Place } from './table';

const PAGE_LINES = 100;
/** Bounds the work for a page, however few of the entries have a line. */
const PAGE_ENTRIES = 1000;

function placeBefore(entry: Entry): Place | undefined {
  return entry.from ?? (entry.sequence > 0 ? { sequence: entry.sequence - 1 } : undefined);
}

function isMoveOf({ cause }: Entry, seats: readonly Seat[]): boolean {
  return cause.type === 'answer' && (cause.by === 'person' || cause.by === 'errand') && seats.includes(cause.seat);
}

/** The log that ends at a place. It follows the story backwards, so it passes over whatever was taken back. */
export async function logEndingAt(chunkAt: ChunkSource, end: Place, seats: readonly Seat[]): Promise<LogPage> {
  const events: GameEvent[] = [];
  let chunk: Chunk | undefined;
  let place = end;
  let sinceOwnMove: number | undefined;
  for (let read = 1; ; read++) {
    if (!chunk || place.sequence < chunk.first || place.sequence > lastSequence(chunk))
      chunk = await chunkAt(place.sequence);
    const entry = entryAt(chunk, place.sequence);
    if (isMoveOf(entry, seats)) sinceOwnMove ??= events.length;
    const happened = [...entry.steps, entry].slice(0, place.steps).flatMap((step) => step.events);
    events.unshift(...happened.filter((event) => event.text !== undefined && isFor(event, seats)));

    const earlier = placeBefore(entry);
    if (!earlier || events.length >= PAGE_LINES || read >= PAGE_ENTRIES)
      return { events, before: earlier ? entry.sequence : null, sinceOwnMove: sinceOwnMove ?? events.length };
    place = earlier;
  }
}

/** The page older than the one whose `before` is given. */
export async function logBefore(chunkAt: ChunkSource, before: number, seats: readonly Seat[]): Promise<LogPage> {
  const end = placeBefore(entryAt(await chunkAt(before), before));
  return end ? logEndingAt(chunkAt, end, seats) : { events: [], before: null, sinceOwnMove: 0 };
}
