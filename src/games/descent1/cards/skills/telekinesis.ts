import type { Pose } from '../../../../grid/base';
import { DIRECTIONS } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { maxBy, removeOne } from '../../../../kernel/lists';
import type { Offer, WindowTable } from '../../model/hooks';
import type { Figure, Hero } from '../../model/state';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { groundUnder, standingRoom } from '../../rules/footing';
import { enter } from '../../rules/movement';
import { canSee } from '../../rules/sight';
import { feelsTerrain, spareFatigue } from '../../rules/stats';
import { use } from '../offers';

function stepsFor(game: Dungeon, figure: Figure): Pose[] {
  const { at } = figure;
  if (at === null) return [];
  const cells = game.cellsOf(figure);
  return DIRECTIONS.filter((way) => cells.every((cell) => game.board.grid.touches(cell, cell + way)))
    .map((way) => at + way)
    .filter(standingRoom(game, figure, 'forced'));
}

/** The harm to an enemy of being put in a place, beyond that of where it is. */
function harmOf(game: Dungeon, figure: Figure, pose: Pose): number {
  const ground = groundUnder(game.board, game.cellsOf(figure, pose));
  if (!ground || game.withHeroes(figure) || ground === groundUnder(game.board, game.cellsOf(figure))) return 0;
  return feelsTerrain(game, figure, ground) ? Math.floor(ground.hazard ?? 0) : 0;
}

const mostHarm = (game: Dungeon, figure: Figure): number =>
  Math.max(0, ...stepsFor(game, figure).map((pose) => harmOf(game, figure, pose)));

function* moveOne(game: Dungeon, me: Hero, figures: readonly Figure[]): Flow {
  const best = maxBy(figures, (figure) => mostHarm(game, figure));
  const whom = figures.map((figure) => ({
    key: `figure:${figure.id}`,
    label: game.nameOf(figure),
    action: { type: 'figure', figure: figure.id } as const,
    advised: figure === best,
    figure,
  }));
  const { figure } = yield* choose(game, me, { topic: 'pick-figure', prompt: 'Who is moved?' }, whom);
  const poses = stepsFor(game, figure);
  const worst = maxBy(poses, (pose) => harmOf(game, figure, pose));
  const where = poses.map((pose) => {
    const [cell = pose] = game.cellsOf(figure, pose);
    return {
      key: `cell:${cell}`,
      label: 'Move it here',
      action: { type: 'cell', cell } as const,
      advised: pose === worst,
      pose,
    };
  });
  const { pose } = yield* choose(
    game,
    me,
    { topic: 'pick-space', prompt: `Where is ${game.nameOf(figure)} moved?` },
    where,
  );
  yield* enter(game, figure, pose, 'forced');
}

export function telekinesisOffer(game: Dungeon, { turn }: WindowTable['turn'], me: Hero): Offer | undefined {
  if (turn.stage !== 'act' || me.at === null || spareFatigue(game, me) === 0) return undefined;
  const isMovable = (figure: Figure): boolean =>
    figure !== me && !game.isInert(figure) && canSee(game, me, figure) && stepsFor(game, figure).length > 0;
  const bodies = game.bodies();
  if (!bodies.some(isMovable)) return undefined;
  const isByAHazard = (figure: Figure): boolean =>
    game.cellsOf(figure).some((cell) => DIRECTIONS.some((way) => game.board.terrainAt(cell + way)?.hazard));
  return use(game, me, 'telekinesis', {
    label: 'move a figure 1 space',
    fatigue: 1,
    advised:
      me.fatigue > 1 && bodies.some((figure) => isByAHazard(figure) && mostHarm(game, figure) > 0 && isMovable(figure)),
    run() {
      removeOne(turn.notes, 'fresh');
      return moveOne(game, me, bodies.filter(isMovable));
    },
  });
}
