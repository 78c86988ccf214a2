import type { GameEvent } from '../../kernel/rule-set';
import { type Chunk, type ChunkSource, entryAt, lastSequence, placeBefore } from '../history';
import { patched, patchOfField } from '../patch';
import type { Place } from '../table';

/** A finished step that was not taken back. It is whole, however many answers it took, so it shows no silent pass. */
export interface StoryStep {
  place: Required<Place>;
  events: GameEvent[];
  state: unknown;
  /** All that came before the first decision, as one step. */
  isOpening: boolean;
}

/** By entry, the state that each of its steps left. */
function statesIn({ keyframe, entries }: Chunk): unknown[][] {
  let state = keyframe.position.checkpoint;
  return entries.map(({ steps, patch }) => {
    const states = steps.map((step) => (state = patched(state, step.patch)));
    state = patched(state, patchOfField(patchOfField(patch, 'position'), 'checkpoint'));
    return states;
  });
}

/** The story that ends at a place, from its last step to its first. It holds one chunk at a time. */
export async function* stepsBackFrom(chunkAt: ChunkSource, end: Place): AsyncGenerator<StoryStep, void> {
  let held: { chunk: Chunk; states: unknown[][] } | undefined;
  /** Its first events may lie in earlier entries. */
  let later: StoryStep | undefined;
  for (let place: Place | undefined = end; place; ) {
    const sequence: number = place.sequence;
    if (!held || sequence < held.chunk.first || sequence > lastSequence(held.chunk)) {
      const chunk = await chunkAt(sequence);
      held = { chunk, states: statesIn(chunk) };
    }
    const entry = entryAt(held.chunk, sequence);
    // Bringing a warband sets the game up again, from before its first step.
    const isOpening: boolean = sequence === 0 || entry.from?.steps === 0;
    if (place.steps === undefined) later?.events.unshift(...entry.events);
    for (let steps = place.steps ?? entry.steps.length; steps > 0; steps--) {
      if (later) yield later;
      const events = entry.steps.slice(isOpening ? 0 : steps - 1, steps).flatMap((step) => step.events);
      later = {
        place: { sequence, steps },
        events,
        state: held.states[sequence - held.chunk.first]?.[steps - 1],
        isOpening,
      };
      if (isOpening) break;
    }
    place = isOpening ? undefined : placeBefore(entry);
  }
  if (later) yield later;
}
