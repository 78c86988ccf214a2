import type { Seat } from '../../../kernel/decision';
import { must } from '../../../kernel/lists';
import type { Config } from '../../../kernel/rule-set';
import { readyBand } from '../campaign/ready';
import { content } from '../content';
import type { Piece, PieceKind } from '../geometry/piece';
import { INCH } from '../geometry/point';
import { oblong } from '../geometry/shape';
import type { Figure, Mark, State } from '../model/state';
import type { Item, Stats } from '../model/warband';
import { Battle } from '../rules/battle';
import { fieldFor, lawsFor } from '../rules/battle-phase';
import { newFigure } from '../rules/spawn';
import type { Squad } from '../rules/squads';
import { layTreasure } from '../rules/treasure';
import { optionsFrom } from '../settings';
import { stateFor } from '../setup';
import { CEILING } from '../tables/generate';
import { type Inches, Play, pointOf } from './play';

export interface Placed extends Partial<Pick<Figure, 'health' | 'role' | 'activated' | 'member'>> {
  /** Its profile. */
  is: string;
  at: Inches;
  /** Left out, it is red. Null is an uncontrolled creature. */
  side?: Seat | null;
  items?: (string | Item)[];
  marks?: (string | Mark)[];
  /** Known at their base casting numbers. */
  spells?: string[];
  stats?: Partial<Stats>;
  /** It carries a treasure. */
  laden?: boolean;
}

export interface TableOptions {
  /** Every optional rule is off unless it is switched on here. */
  config?: Config;
  battle?: string;
  /** Boxes in inches: left, top, width and depth. */
  pieces?: { kind: PieceKind; box: [number, number, number, number]; height?: number }[];
  /** They get the ids `t1`, `t2` and so on. */
  treasures?: Inches[];
  /** Standing orders whose questions the test answers itself. The others are declined: no push, no empowering. */
  asks?: string[];
  arrange?(state: State, battle: Battle): void;
}

const isRank = (id: string): id is 'wizard' | 'apprentice' | 'captain' =>
  ['wizard', 'apprentice', 'captain'].includes(id);

/**
 * A small position on a bare table 36 inches square, as red's wizard phase of turn 1 begins. Red's edge is the south.
 * Each figure's key is its id and its name.
 *
 * So that the game does not end under a test, a treasure lies in the north-east corner, and each of red and blue has
 * a thug who never activates, in the two western corners. They come after the test's own in every list.
 */
export function table(figures: Record<string, Placed>, options: TableOptions = {}): Play {
  const { battle: id = 'skirmish', pieces = [], treasures = [] } = options;
  const switches = optionsFrom(options.config ?? {});
  const bands = {
    red: readyBand(content, 'elementalist', switches),
    blue: readyBand(content, 'necromancer', switches),
  };
  const squads = (['wizard', 'apprentice', 'soldier'] as const).flatMap((stage) =>
    Object.keys(bands).map((seat): Squad => ({ kind: 'squad', seat, stage })),
  );
  const state = stateFor(switches, bands, id, [
    ...squads,
    { kind: 'creatures' },
    { kind: 'turn-end' },
    { kind: 'turn' },
    { kind: 'verdict' },
  ]);
  const laid = pieces.map(
    ({ kind, box: [left, top, width, depth], height }, index): Piece => ({
      id: `piece${index + 1}`,
      kind,
      outline: oblong(pointOf([left + width / 2, top + depth / 2]), width * INCH, depth * INCH),
      height: kind === 'masonry' || kind === 'bedrock' ? CEILING : (height ?? 0) * INCH,
    }),
  );
  const terrain = { width: 36 * INCH, depth: 36 * INCH, pieces: laid };
  state.field = {
    ...fieldFor(id, Object.keys(bands), { id, name: id, origin: 'house', scenery: 'ruin', terrain, places: {} }),
    turn: 1,
    stage: 'wizard',
    edges: { red: 'south', blue: 'north' },
  };
  state.round = 1;
  const battle = new Battle(Play.content, { state, quiet: true, emit: () => undefined });
  const { field, board } = battle;
  field.marks = lawsFor(battle, must(content.battles[id], `the game ${id}`));

  const anchors: Record<string, Placed> = {
    redAnchor: { is: 'thug', at: [0.5, 35.5], marks: ['anchored'] },
    blueAnchor: { is: 'thug', at: [0.5, 0.5], side: 'blue', marks: ['anchored'] },
  };
  for (const [index, at] of treasures.entries()) layTreasure(battle, board.spotAt(pointOf(at))).id = `t${index + 1}`;
  for (const [name, placed] of Object.entries({ ...figures, ...anchors })) {
    const { is, at, side = 'red', items = [], marks = [], spells, stats, laden, ...rest } = placed;
    const figure = newFigure(battle, is, {
      seat: side,
      name,
      items: items.map((item) => (typeof item === 'string' ? { id: item } : item)),
      marks: marks.map((mark) => (typeof mark === 'string' ? { id: mark } : mark)),
      stats: { ...battle.profileOf({ profile: is }).stats, ...stats },
      ...(isRank(is) && { role: is }),
      ...(spells && { spells: Object.fromEntries(spells.map((spell) => [spell, battle.spell(spell).number])) }),
    });
    field.figures.push({ ...figure, id: name, at: board.spotAt(pointOf(at)), ...rest });
    if (laden) Object.assign(layTreasure(battle, figure.at), { carrier: name, lifted: true });
  }
  layTreasure(battle, board.spotAt(pointOf([35.5, 0.5]))).id = 'anchor';
  options.arrange?.(state, battle);
  return new Play(state, options.asks);
}
