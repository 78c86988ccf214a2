import type { Table } from '../model/state';
import { coopOf } from './table';

/** The objective in one line. */
export function goalOf(table: Table): string {
  const { objective, awake } = coopOf(table);
  if (objective) return objective.goal;
  return awake
    ? 'Explore until you find the heart of the dungeon.'
    : 'Open the door, and find the heart of the dungeon.';
}
