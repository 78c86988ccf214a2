import type { Seat } from '../../../kernel/decision';
import { unique } from '../../../kernel/lists';
import type { Update } from '../../../match/protocol';

/** Whose secrets the screen may show. */
export interface Screen {
  /** Left out, all that the server sent: the person plays one side at most. */
  seats?: readonly Seat[];
  /** The curtain is down, until this side lifts it. */
  waitsFor?: string;
}

/** In the place of a side, it keeps the curtain up for them all. */
export const EVERY_SIDE = '*';

/** `lifted` is the side that last lifted the curtain. It keeps the screen until only another side is being asked. */
export function screenOf(update: Pick<Update, 'seats' | 'decisions' | 'roll'> | null, lifted: string | null): Screen {
  const held = update?.seats.filter(({ holder }) => holder === 'person') ?? [];
  if (lifted === EVERY_SIDE || unique(held.map(({ side }) => side)).length < 2) return {};
  // Another side steps up to tap in its dice, which needs no curtain and none of its secrets.
  if (held.some(({ id, side }) => id === update?.roll?.seat && side !== lifted)) return { seats: [] };
  const asked = held.filter(({ id }) => update?.decisions.some(({ seat }) => seat === id));
  if (asked[0] && !asked.some(({ side }) => side === lifted)) return { seats: [], waitsFor: asked[0].side };
  return { seats: held.filter(({ side }) => side === lifted).map(({ id }) => id) };
}
