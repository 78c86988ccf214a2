import { cornerOf } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import { leastOver } from '../../../grid/grid';
import { isEmpty, maxBy, minBy } from '../../../kernel/lists';
import type { Choice } from '../model/actions';
import type { Familiar, Monster, Turn } from '../model/state';
import { litGlyphs } from './footing';
import { promiseOf } from './forecast';
import type { Scene } from './scene';
import { weaponsOf } from './weapons';

/** What a familiar or an animated monster does if left to itself: what its card advises, or fight, or keep up. */
export function suggestForFollower(
  scene: Scene,
  figure: Familiar | Monster,
  turn: Turn,
  options: readonly Choice[],
): string {
  const advised = options.find((option) => option.advised);
  if (advised) return advised.key;
  const promise = ({ action }: Choice): number =>
    action.type === 'attack' ? promiseOf(scene, figure, action.plan) : 0;
  const attack = maxBy(options, promise);
  if (attack && promise(attack) > 0) return attack.key;
  if (turn.trail.length > 1 || figure.at === null) return 'end';

  const owner = scene.figure(figure.owner);
  const card = scene.content.familiars[figure.card];
  const armed = turn.attacks > 0 && !isEmpty(weaponsOf(scene, figure));
  const foes = scene
    .enemiesOf(figure)
    .filter((enemy) => figure.kind === 'monster' || (owner && scene.within(owner, enemy, 6)));
  const prey = armed || card?.harries ? minBy(foes, (enemy) => scene.distance(figure, enemy)) : undefined;
  const wayOut = scene.isBystander(figure) ? minBy(litGlyphs(scene), scene.board.wayTo(figure.at)) : undefined;
  const goal =
    wayOut ?? (figure.kind === 'familiar' ? card?.goal?.(scene, figure) : undefined) ?? prey?.at ?? owner?.at;
  if (goal === undefined || goal === null) return 'end';
  const way = scene.board.wayTo(cornerOf(goal), scene.has(figure, 'fly'));
  // A solid familiar would keep the heroes off whatever it sat on.
  const isInTheWay = (pose: number): boolean =>
    !!card?.solid &&
    (scene.state.markers.some(({ cell }) => cell === pose) ||
      scene.state.map.doors.some((door) => !door.open && door.cells.includes(pose)));
  const offGoal = (cell: Cell): number => Math.abs(way(cell) - (prey ? 1 : 0));
  const gap = (pose: number): number => (isInTheWay(pose) ? 3 : 0) + leastOver(scene.cellsOf(figure, pose), offGoal);
  let best = { key: 'end', gap: gap(figure.at) };
  for (const { key, action } of options) {
    const left = action.type === 'move' ? gap(action.to) + action.price.risk : best.gap;
    if (left < best.gap) best = { key, gap: left };
  }
  return best.key;
}
