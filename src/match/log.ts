import { BadRequest } from '../games/scenario';
import type { Seat } from '../kernel/decision';
import { type GameEvent, isFor } from '../kernel/rule-set';
import { type Chunk, type ChunkSource, type Entry, entryAt, lastSequence, placeBefore } from './history';
import type { LogPage } from './protocol';
import type { Place } from './table';

/** A place is named in disguise: an entry's number would tell how often others have been asked in secret. */
export interface Cursors {
  seal(place: Place): string;
  open(cursor: string): Place | undefined;
}

export interface LogSource {
  chunkAt: ChunkSource;
  cursors: Cursors;
}

const PAGE_LINES = 100;
/** Bounds the work for a page, however few of the entries have a line. */
const PAGE_ENTRIES = 1000;

function isMoveOf({ cause }: Entry, seats: readonly Seat[]): boolean {
  return cause.type === 'answer' && (cause.by === 'person' || cause.by === 'errand') && seats.includes(cause.seat);
}

/** The log that ends at a place. It follows the story backwards, so it passes over whatever was taken back. */
export async function logEndingAt(
  { chunkAt, cursors }: LogSource,
  end: Place,
  seats: readonly Seat[],
): Promise<LogPage> {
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
      return {
        events,
        before: earlier ? cursors.seal({ sequence: entry.sequence }) : null,
        sinceOwnMove: sinceOwnMove ?? events.length,
      };
    place = earlier;
  }
}

/** The page older than the one whose `before` is given. */
export async function logBefore(source: LogSource, cursor: string, seats: readonly Seat[]): Promise<LogPage> {
  const { sequence: before, steps } = source.cursors.open(cursor) ?? {};
  if (before === undefined || steps !== undefined) throw new BadRequest('The log has no such page.');
  const end = placeBefore(entryAt(await source.chunkAt(before), before));
  return end ? logEndingAt(source, end, seats) : { events: [], before: null, sinceOwnMove: 0 };
}
