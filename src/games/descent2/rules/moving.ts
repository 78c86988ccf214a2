import { cellsUnder, type Pose } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Seat } from '../../../kernel/decision';
import { type Flow, NOTHING } from '../../../kernel/flow';
import { flatMap, minBy } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Quest, Scene, Windows } from '../model/powers';
import { type Figure, OFF_MAP, type Turn } from '../model/state';
import { choosePose } from './asking';
import { cellOf, cellsOf, foesOf, isStanding, seatOf, spacesApart, turnOf } from './figures';
import { suffer } from './harm';
import { type Gait, pathTo, type Stop, stopsFor, Walker } from './routes';
import { fits, isWhollyIn, nearestPoses, peril, perilOnArrival, posesOver, SHIFTS, terrainAt } from './spaces';
import { isAwaited, openWindow } from './windows';

function* meetTerrain(game: Quest, figure: Figure, cell: Cell): Flow {
  const terrain = terrainAt(game, cell);
  if (terrain === 'hazard' && !game.has(figure, 'hazard-proof'))
    yield* suffer(game, figure, 1, { cause: 'the hazard' });
  if (terrain === 'pit' && isWhollyIn(game, figure, 'pit')) yield* suffer(game, figure, 2, { cause: 'the pit' });
}

/** A move that was cut short leaves the figure in the nearest place where it fits. */
function expand(game: Quest, figure: Figure, wanted: Pose | undefined): void {
  const pose =
    wanted !== undefined && fits(game, figure, wanted)
      ? wanted
      : minBy(nearestPoses(game, figure, [figure.pose]), (each) => peril(game, figure, each));
  game.setDown(figure, pose ?? figure.pose, false);
  if (figure.size !== '1x1' || pose !== wanted) game.say(undefined, { type: 'placed', figure: figure.id });
}

/** Others react to a step. */
function passThrough(game: Quest, figure: Figure, cell: Cell, inMoveAction: boolean, goal: Pose | undefined): Flow {
  let empty = false;
  for (const shift of SHIFTS[figure.size]) empty ||= fits(game, figure, cell + shift);
  const entry = { figure, cell, empty, moving: true, inMoveAction };
  if (figure.size === '1x1') return openWindow(game, 'entered', entry);
  return isAwaited(game, 'entered', entry) ? passThroughLarge(game, entry, goal) : NOTHING;
}

/** A large figure that is interrupted expands, and shrinks again unless it was moved. */
function* passThroughLarge(game: Quest, entry: Windows['entered'], goal: Pose | undefined): Flow {
  const { figure, cell } = entry;
  let spread: Pose | undefined;
  function* interrupt(): Flow {
    if (!figure.shrunk) return;
    const question = {
      seat: seatOf(game, figure),
      prompt: `${figure.name} is interrupted. Place it.`,
      order: 'placing',
    };
    const poses = posesOver(game, figure, [cell]).filter((pose) => pose === (goal ?? pose));
    spread = yield* choosePose(question, figure, poses, towardFoes(game, figure));
    if (spread !== undefined) expand(game, figure, spread);
  }
  yield* openWindow(game, 'entered', { ...entry, interrupt });
  if (figure.pose === spread && isStanding(figure)) game.setDown(figure, cell, true);
}

/** Moves a figure space by space. With `turn`, it pays from that turn's pool. Returns the spaces entered. */
export function* walk(game: Quest, figure: Figure, stop: Stop, gait: Gait, turn?: Turn): Flow<Cell[]> {
  const walker = new Walker(game, figure, gait);
  const path = pathTo(stop);
  const entered: Cell[] = [];
  const before = figure.pose;
  const ownTurn = turnOf(game, figure);
  let here = path.shift() ?? figure.pose;
  for (const cell of path) {
    const cost = walker.costOf(cell);
    if ((turn && turn.mp < cost) || !walker.mayEnter(cell)) break;
    if (game.reactions('leaving').length > 0) yield* openWindow(game, 'leaving', { figure, cell: here });
    if (!isStanding(figure)) break;
    if (turn) turn.mp -= cost;
    if (ownTurn) ownTurn.moved = true;
    game.setDown(figure, (here = cell), true);
    entered.push(cell);
    if (!game.quiet) game.say(undefined, { type: 'moved', figure: figure.id, path: [cell] });
    if (terrainAt(game, cell) && (!walker.flies || entered.length === path.length))
      yield* meetTerrain(game, figure, cell);
    if (isStanding(figure) && game.reactions('entered').length > 0) {
      const isLast = entered.length === path.length;
      const reactions = passThrough(game, figure, cell, (turn?.moves ?? 0) > 0, isLast ? stop.pose : undefined);
      if (reactions !== NOTHING) yield* reactions;
    }
    if (!isStanding(figure) || figure.pose !== cell || !figure.shrunk) return entered;
  }
  if (!isStanding(figure) || entered.length === 0) return entered;
  expand(game, figure, entered.length === path.length ? stop.pose : undefined);
  if (figure.size === '1x1') return entered;
  if (turn) turn.stoppedAt = here;
  if (figure.pose !== before && isWhollyIn(game, figure, 'pit')) yield* suffer(game, figure, 2, { cause: 'the pit' });
  return entered;
}

/** Placing is not moving, but coming from another space counts as entering. */
export function* place(game: Quest, figure: Figure, pose: Pose): Flow {
  const enters = figure.pose !== OFF_MAP && !figure.down;
  game.setDown(figure, pose, false);
  game.say(undefined, { type: 'placed', figure: figure.id });
  if (!enters) return;
  const turn = turnOf(game, figure);
  if (turn) Object.assign(turn, { moved: true, stoppedAt: null });
  const cell = cellOf(figure);
  if (figure.size === '1x1' || cellsOf(figure).every((own) => terrainAt(game, own) === terrainAt(game, cell)))
    yield* meetTerrain(game, figure, cell);
  if (isStanding(figure))
    yield* openWindow(game, 'entered', { figure, cell, empty: true, moving: false, inMoveAction: false });
}

export type Liking = (pose: Pose) => number;

export function gapToFoes(game: Scene, figure: Figure): Liking {
  const cells = flatMap(foesOf(game, figure), cellsOf);
  return (pose) => Math.min(12, spacesApart(game, cells, cellsUnder(figure.size, pose)));
}

export function towardFoes(game: Scene, figure: Figure): Liking {
  const gap = gapToFoes(game, figure);
  return (pose) => -gap(pose) - perilOnArrival(game, figure, pose);
}

export function awayFromFoes(game: Scene, figure: Figure): Liking {
  const gap = gapToFoes(game, figure);
  return (pose) => Math.min(3, gap(pose)) - perilOnArrival(game, figure, pose);
}

/** Where a figure's enemy would like it: in harm's way, and far from that enemy. */
export function intoTrouble(game: Scene, figure: Figure, enemy: Figure): Liking {
  return (pose) =>
    perilOnArrival(game, figure, pose) + spacesApart(game, cellsOf(enemy), cellsUnder(figure.size, pose));
}

export interface Steering {
  /** Who steers, if not the figure's own seat. */
  seat?: Seat;
  likes: Liking;
  /** It spends movement points, and not spaces. */
  points?: true;
  throughFoes?: true;
  from?: Cell | undefined;
  allows?: (pose: Pose) => boolean;
}

/** "Move up to X spaces": no move action. Returns the spaces entered. */
export function* moveUpTo(game: Quest, figure: Figure, budget: number, steering: Steering): Flow<Cell[]> {
  if (!isStanding(figure) || figure.kind === 'object' || (figure.shrunk && figure.size !== '1x1')) return [];
  const { likes, seat = seatOf(game, figure), points, allows } = steering;
  if (points && isWhollyIn(game, figure, 'pit')) return [];
  const gait = { budget, spaces: !points, throughFoes: steering.throughFoes ?? false, from: steering.from ?? null };
  const stops = new Map(
    stopsFor(game, figure, gait)
      .filter(({ pose }) => allows?.(pose) ?? true)
      .map((stop) => [stop.pose, stop]),
  );
  const staying = likes(figure.pose);
  const toll = seat === seatOf(game, figure) ? -2 : 1;
  const score = (pose: Pose): number =>
    likes(pose) - staying + toll * (stops.get(pose)?.risk ?? 0) - (stops.get(pose)?.cost ?? 0) / 100;
  const prompt = `Move ${figure.name} up to ${plural(budget, points ? 'movement point' : 'space')}.`;
  const pose = yield* choosePose({ seat, prompt }, figure, [...stops.keys()], score, 'Stay');
  const stop = pose === undefined ? undefined : stops.get(pose);
  return stop ? yield* walk(game, figure, stop, gait) : [];
}

/** In another's turn they are spent at once or lost. */
export function* gainMovement(game: Quest, figure: Figure, points: number): Flow {
  const turn = turnOf(game, figure);
  if (turn && turn.stage !== 'end') turn.mp += points;
  else yield* moveUpTo(game, figure, points, { likes: towardFoes(game, figure), points: true });
}
