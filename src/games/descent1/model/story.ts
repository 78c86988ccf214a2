import type { Cell } from '../../../grid/cell';
import type { Ranks, Rune, Tier } from './keywords';
import type { FigureId } from './state';

/** What brought some monsters: an area's own map, or a card turned in that area. */
export interface BandSource {
  area: number;
  deck?: 'monster' | 'event' | 'door';
  card?: string;
}

/** When an area was revealed, and the offset that leads in through its door. */
export interface Entry {
  round: number;
  darkTurn: number;
  inward: number;
}

/** Where a figure must be, and must not. Each is a mark or a terrain. */
export interface Whereabouts {
  on?: string;
  off?: string;
}

/** How things stand in an area. All that is given must hold. */
export interface Situation {
  /** Only once that trigger has fired; only until that one has. */
  after?: string;
  unless?: string;
  /** A monster of this kind or tag, of those that the area brought, is left. */
  living?: string;
  /** Every monster with one of these tags has come, and is dead. */
  dead?: string[];
  /** A hero stands on each of these marks or terrains; no hero stands on that one. */
  held?: string[];
  vacant?: string;
  /** A hostile monster stands on this mark or terrain. */
  manned?: string;
  /** A hero is in this area. */
  occupied?: boolean;
  /** An encounter marker is left on this mark; none is left on that one. */
  left?: string;
  bare?: string;
}

/** A rule that applies to some figures whenever its conditions hold. */
export interface StandingRule extends Whereabouts {
  name: string;
  /** `heroes`, `monsters`, or a monster's kind or tag. */
  for: string;
  while?: Situation;
  gives?: Ranks;
  /** They take no wounds. */
  warded?: boolean;
  /** A figure that steps beside one of them meets this terrain. */
  ring?: string;
}

export type RuleInForce = StandingRule & { area: number };

/** What a scenario file's triggers have done and can ask about. All of it is public. */
export interface Story {
  /** The side that wins when the heroes lose. */
  foe: 'dungeon' | 'overlord';
  /** What the heroes are to do, once they know. */
  goal: string | null;
  /** The special rules that come with it. */
  rules?: string;
  /** For each area, its marked spaces. Empty while it is hidden. */
  marks: Record<string, Cell[]>[];
  /** For each area; null while it is hidden. */
  entries: (Entry | null)[];
  /** The area revealed last. */
  latest: number;
  /** Turns that the overlord, or the monsters without one, have begun. */
  darkTurns: number;
  /** The round in which each trigger first fired, by area and id. */
  fired: Record<string, number>;
  /** The living bands. */
  bands: Record<number, BandSource>;
  /** Ranks for every monster that stands in an area. */
  areaGifts: Record<number, Ranks>;
  standing?: RuleInForce[];
  /** A wind through an area, and the offset that it blows along. */
  wind: { area: number; toward: number; pinned: FigureId[] } | null;
  /** The tags of the monsters that have entered play, and of those that are dead. */
  arrived: string[];
  slain: string[];
  /** Wounds that wait for a monster still to come, by its tag. */
  owed: Record<string, number>;
  /** Every glyph but the entrance's is dark, those still to be laid too. */
  glyphsDead: boolean;
  /** Ranks that unnamed masters have lost, those still to come too. */
  stripped: Ranks;
  /** The glyph by which each hero in town went there. One who died has none. */
  leftBy: Record<FigureId, Cell>;
  keys: Rune[];
  /** Doors of these colours are gone, those still to be laid too. */
  removedRunes: Rune[];
  /** The colours of the chests opened so far. */
  opened: Tier[];
  /** Terrain that is laid in the place of another. */
  standIns: Record<string, string>;
}
