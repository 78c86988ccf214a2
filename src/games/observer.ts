import type { Point } from '../kernel/decision';
import type { Config, GameEvent } from '../kernel/rule-set';

/** How some ground is drawn: `rough` can be crossed, and `solid` is in the way. */
export interface Ground {
  kind: 'rough' | 'solid';
  name: string;
}

/** A map, in squares. The square at (x, y) reaches from there to (x + 1, y + 1). */
export interface MapSketch {
  squares: readonly (Point & { ground?: Ground | undefined })[];
  /** Terrain that does not keep to the squares. */
  pieces?: readonly { outline: readonly Point[]; ground: Ground }[];
  doors?: readonly (readonly [Point, Point])[];
  /** Each is written beside its squares. */
  labels?: readonly { text: string; squares: readonly Point[] }[];
  /** What a reader should know of this drawing. */
  note?: string;
}

/** Something on a map that a game may never get to. */
export interface Feature {
  id: string;
  kind: 'room' | 'trigger';
  name: string;
}

export interface ChartedMap {
  id: string;
  name: string;
  features: readonly Feature[];
  sketch(): MapSketch;
}

/** Harm to one of the figures whose wounds the report follows. */
export interface Blow {
  /** Left out if it is on no map. */
  where?: (Point & { map: string }) | undefined;
  /** What dealt it: a kind of monster, or anything else, such as a pit. */
  by: { kind: 'monster' | 'other'; name: string };
  wounds: number;
  deaths: number;
}

/** What one game is written down in. All numbers are whole. */
export interface Notebook {
  played(map: string): void;
  reached(map: string, feature: string): void;
  hurt(blow: Blow): void;
}

/** How narrowly a game ended: the lower, the closer. */
export interface Margin {
  amount: number;
  text: string;
}

export interface Watcher {
  /** It is called as the event happens, in mid-step, and must change nothing. */
  see(event: GameEvent): void;
  /** By side. A side that keeps no score is left out. */
  scores(): Record<string, number>;
  /** Asked once the game is over. */
  margin(): Margin;
}

/** What a rule set tells the balance report. */
export interface Observer<State> {
  /** In lower case, as a sentence has them. */
  words: { round: string; score: string; victims: string; wounds: string; deaths: string; monsters: string };
  /** Follows one game's live state. */
  watch(state: State, notebook: Notebook): Watcher;
  /** Every map that these settings could bring, and at least those that were `played`. */
  maps(config: Config, played: readonly string[]): ChartedMap[];
}
