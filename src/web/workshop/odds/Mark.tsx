import type { ReactElement } from 'react';

/** A circle, a square, a triangle, a diamond, a cross and a wedge, each about the origin. */
const SHAPES = [
  'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0',
  'M-4 -4h8v8h-8z',
  'M0 -5.5l5.5 9.5h-11z',
  'M0 -6l5.5 6l-5.5 6l-5.5 -6z',
  'M-1.8 -5.5h3.6v3.7h3.7v3.6h-3.7v3.7h-3.6v-3.7h-3.7v-3.6h3.7z',
  'M0 5.5l5.5 -9.5h-11z',
];

export const shapeOf = (slot: number): string => SHAPES[slot] ?? '';

/** A weapon's sign in the charts. */
export function Mark({ slot }: { slot: number }): ReactElement {
  return (
    <svg className={`odds-mark odds-slot-${slot}`} viewBox="-7 -7 14 14" aria-hidden="true">
      <path d={shapeOf(slot)} />
    </svg>
  );
}
