import { flatMap, maxBy } from '../../../../kernel/lists';
import type { Figure } from '../../model/state';
import { cellsOf, foesOf, spacesApart } from '../../rules/figures';
import type { Appraisal } from './appraisal';

export interface Obstacle {
  /** Of being rid of it. */
  worth: number;
  bars: boolean;
}

/** One who only crowds round the quarry takes a space or a line of sight, which is less than barring the way. */
const CROWDING = 0.4;

/** The enemies between a figure and its chief goal. */
export function obstaclesTo(appraisal: Appraisal, me: Figure): Map<Figure, Obstacle> {
  const { game, weights } = appraisal;
  const obstacles = new Map<Figure, Obstacle>();
  if (weights.clearing === 0) return obstacles;
  const from = cellsOf(me);
  const goal = maxBy(appraisal.goalsOf(me), (each) => appraisal.reached(each, appraisal.gap(each, from)));
  if (!goal) return obstacles;
  const { roads, costs, slack, quarry, gain } = goal;
  const foes = foesOf(game, me).filter((foe) => foe !== quarry);
  const slotsOf = (foe: Figure): number[] => cellsOf(foe).map((cell) => roads.slotOf(cell));
  const passes = game.has(me, 'fly') || game.has(me, 'slips-past');
  const way = passes ? [] : (roads.trip(from, costs, slack, new Set(flatMap(foes, slotsOf)))?.slots ?? []);
  for (const foe of foes) {
    const isCrowding = quarry && spacesApart(game, cellsOf(foe), goal.cells) <= 1;
    const share = slotsOf(foe).some((slot) => way.includes(slot)) ? 1 : isCrowding ? CROWDING : 0;
    if (share > 0) obstacles.set(foe, { worth: share * weights.clearing * gain, bars: share === 1 });
  }
  return obstacles;
}
