import { BadRequest, type Scenario } from '../../games/scenario';
import type { Seat } from '../../kernel/decision';
import { unique } from '../../kernel/lists';
import { isFor } from '../../kernel/rule-set';
import { seatsSeenBy } from '../company';
import type { ChunkSource } from '../history';
import type { Ledger } from '../ledger';
import type { Cursors, LogSource } from '../log';
import { diff } from '../patch';
import { REPLAY_PAGE, type Replay, type ReplayFrame } from '../protocol';
import { checkSeat } from '../setup';
import type { Place } from '../table';
import { type StoryStep, stepsBackFrom } from './steps';

/** A replay's table of contents, before its places are disguised. */
export type Outline = Pick<Replay, 'length' | 'rounds' | 'turns'> & { pages: Place[] };

/** Whose secrets a reader may be shown, and whose they are shown. A spectator is shown nobody's. */
export function viewpoint(
  { scenario, engine, table, outcome }: Ledger,
  player: string | null,
  wanted: readonly Seat[] | undefined,
): Pick<Replay, 'allowed' | 'shown'> {
  const seats = scenario.rules.seats(engine.state);
  const own = seatsSeenBy(table.company, player);
  const open = seats.filter(({ id }) => own.includes(id) || (outcome && player !== null));
  const allowed = open.map(({ id }) => id);
  for (const seat of wanted ?? []) {
    checkSeat(scenario, engine.state, seat);
    if (allowed.includes(seat)) continue;
    throw new BadRequest(
      player === null
        ? 'A spectator sees only what is public.'
        : `The seat "${seat}" is not yours, so its secrets are kept until the game is over.`,
    );
  }
  // Two sides that share a screen must each choose to look.
  const isShared = !outcome && unique(open.map(({ side }) => side)).length > 1;
  return { allowed, shown: allowed.filter((seat) => wanted?.includes(seat) ?? !isShared) };
}

/** The steps that show these seats anything, the latest first, each with just the events that they saw. */
async function* stepsSeen(chunkAt: ChunkSource, end: Place, seats: readonly Seat[]): AsyncGenerator<StoryStep, void> {
  for await (const step of stepsBackFrom(chunkAt, end)) {
    const events = step.events.filter((event) => isFor(event, seats));
    if (events.length > 0 || step.isOpening) yield { ...step, events };
  }
}

/** It reads the whole history. */
export async function outlineOf(
  { chronicler }: Scenario,
  chunkAt: ChunkSource,
  end: Place,
  seats: readonly Seat[],
): Promise<Outline> {
  const frames: { place: Place; label: string; isTurn: boolean }[] = [];
  for await (const { place, events, state } of stepsSeen(chunkAt, end, seats))
    frames.push({
      place,
      label: chronicler.roundName(state),
      isTurn: events.some((event) => chronicler.beginsTurn(event)),
    });
  frames.reverse();
  const endsPage = (frame: number): boolean => (frame + 1) % REPLAY_PAGE === 0 || frame + 1 === frames.length;
  return {
    length: frames.length,
    pages: frames.flatMap(({ place }, frame) => (endsPage(frame) ? place : [])),
    rounds: frames.flatMap(({ label }, frame) => (label === frames[frame - 1]?.label ? [] : { frame, label })),
    turns: frames.flatMap(({ isTurn }, frame) => (isTurn ? frame : [])),
  };
}

export function placeNamed(cursors: Cursors, cursor: string): Required<Place> {
  const { sequence, steps } = cursors.open(cursor) ?? {};
  if (sequence === undefined || steps === undefined) throw new BadRequest('The replay has no such frame.');
  return { sequence, steps };
}

/** A page's worth of frames, the last of which a cursor names. */
export async function framesEndingAt(
  { rules }: Scenario,
  { chunkAt, cursors }: LogSource,
  cursor: string,
  seats: readonly Seat[],
): Promise<ReplayFrame[]> {
  const steps: StoryStep[] = [];
  for await (const step of stepsSeen(chunkAt, placeNamed(cursors, cursor), seats))
    if (steps.unshift(step) === REPLAY_PAGE) break;
  let shown: unknown = null;
  return steps.map(({ place, events, state }) => {
    const before = shown;
    shown = rules.view(state, seats);
    return { cursor: cursors.seal(place), events, patch: diff(before, shown) ?? null };
  });
}
