import { minBy } from '../../../../kernel/lists';
import { currentTurn } from '../../rules/phases';
import type { Scene } from '../../rules/scene';
import { woundsLeft } from '../../rules/stats';
import { marked } from '../fights/field';
import { campaignOf } from '../table';
import { type Asked, offered } from './options';

/** A lieutenant with less than this share of its wounds left is worth more at the Keep. */
const TIME_TO_GO = 0.45;

/** The next step of a lieutenant's flight, if it is the one acting and should flee. */
export function fleeIfBeaten(scene: Scene, asked: Asked): string | undefined {
  const turn = currentTurn(scene.state);
  const figure = scene.figure(turn?.figure);
  if (!turn || !figure || figure.card !== campaignOf(scene.state).fight?.lieutenant) return undefined;
  if (woundsLeft(scene, figure) > TIME_TO_GO * scene.rank(figure, 'maxWounds')) return undefined;
  const ways = marked(scene, 'exit').map((cell) => scene.board.wayTo(cell));
  const gap = (pose: number | null): number =>
    Math.min(...scene.cellsOf(figure, pose).flatMap((cell) => ways.map((way) => way(cell))));
  const moves = asked.options.flatMap(({ key, action }) =>
    action.type === 'move' ? { key, gap: gap(action.to) + action.price.movement / 100 } : [],
  );
  const best = minBy(moves, (move) => move.gap);
  const isClose = turn.trail.length > 1 && gap(figure.at) <= 1 && turn.movement === 0;
  return (
    offered(asked, 'flee') ??
    offered(asked, 'declare:run') ??
    (best && best.gap < gap(figure.at) ? best.key : undefined) ??
    (isClose ? offered(asked, 'stride') : undefined) ??
    (turn.attacks > 0 ? undefined : 'end')
  );
}
