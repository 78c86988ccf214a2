import type { Seat } from '../../../kernel/decision';
import { unique } from '../../../kernel/lists';
import type { Replay } from '../../../match/protocol';

export interface Viewpoint {
  label: string;
  seats: Seat[];
}

/** The ways in which the reader may watch, from the widest to the narrowest. */
export function viewpointsOf({ seats, allowed, outcome }: Pick<Replay, 'seats' | 'allowed' | 'outcome'>): Viewpoint[] {
  const open = seats.filter(({ id }) => allowed.includes(id));
  const sides = unique(open.map(({ side }) => side)).map((side) => ({
    label: seats.every((seat) => seat.side !== side || allowed.includes(seat.id))
      ? `As the ${side} saw it`
      : 'As you saw it',
    seats: open.flatMap((seat) => (seat.side === side ? seat.id : [])),
  }));
  const all: Viewpoint[] = [
    ...(outcome && open.length > 0 ? [{ label: 'Everything shown', seats: allowed }] : []),
    ...sides.filter((side) => side.seats.length > 1),
    ...open.map(({ id, name }) => ({ label: `As ${name} saw it`, seats: [id] })),
    { label: 'No secrets shown', seats: [] },
  ];
  return all.filter((each, index) => all.findIndex((other) => other.seats.join() === each.seats.join()) === index);
}

/** Other seats saw other frames, but the same turns. */
export function sameMoment(frame: number, from: Pick<Replay, 'turns'>, to: Pick<Replay, 'turns' | 'length'>): number {
  const turn = from.turns.findLastIndex((start) => start <= frame);
  const moved = (to.turns[turn] ?? 0) + frame - (from.turns[turn] ?? 0);
  return Math.max(0, Math.min(moved, (to.turns[turn + 1] ?? to.length) - 1));
}
