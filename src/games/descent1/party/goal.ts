import type { Table } from '../model/state';

/** The objective in one line. */
export function goalOf({ story, map }: Table): string {
  if (story.goal) return story.goal;
  return map.areas.length > 1
    ? 'Explore until you find the heart of the dungeon.'
    : 'Open the door, and find the heart of the dungeon.';
}
