import type { Situation } from '../model/story';
import type { Effect } from './effect';

export const MOMENTS = [
  'revealed',
  'round-start',
  'overlord-turn-start',
  'overlord-turn-end',
  'hero-enters',
  'hero-stops',
  'hero-turn-end',
  'hero-leaves',
  'monster-killed',
  'villager-saved',
  'item-taken',
  'marker-taken',
  'task-done',
  'altar-woken',
] as const;

export interface Trigger extends Situation {
  id?: string;
  when: (typeof MOMENTS)[number];
  /** Where the hero is: a mark, or `start` for the entrance. Left out, anywhere in this area. */
  at?: string;
  /** Which monster (its kind or its tag) is killed or saved, item taken or task done. */
  which?: string;
  /** The monster fell in this area. Otherwise it is one that this area brought, wherever it fell. */
  here?: boolean;
  carrying?: string;
  notCarrying?: string;
  /** No hostile monster, or no master, is left of those that the area began with. */
  cleared?: 'all' | 'masters';
  /** Every other hero is in town, and went there by the same glyph. */
  lastOut?: boolean;
  /** Only in this turn of the overlord's, counted from the revealing. */
  turn?: number;
  /** Every so many rounds, counted from the revealing or from `after`; with `turn`, every so many turns from that one. */
  every?: number;
  once?: boolean;
  do: Effect[];
}
