import type { Cell } from '../../../grid/cell';
import { countOf } from '../../../kernel/lists';
import type { Figure, Monster } from '../model/state';
import type { Situation, Whereabouts } from '../model/story';
import type { Scene } from '../rules/scene';
import { hostiles } from '../rules/spawn';
import { markedCells } from './context';

export const answersTo = ({ card, tag }: Monster, name: string): boolean => card === name || tag === name;

export function residentsOf({ state }: Scene, area: number): Monster[] {
  const { bands } = state.story;
  return state.monsters.filter(({ band = -1 }) => bands[band]?.area === area && !bands[band].deck);
}

/** The spaces of a mark or, where there is no such mark, of a terrain. */
export function groundCells(scene: Scene, area: number, ground: string): readonly Cell[] {
  const marked = markedCells(scene, area, ground);
  const { board } = scene;
  return marked.length > 0 ? marked : board.grid.cells.filter((cell) => board.terrainAt(cell)?.id === ground);
}

function isOn(scene: Scene, area: number, figure: Figure, ground: string): boolean {
  const cells = groundCells(scene, area, ground);
  return scene.cellsOf(figure).some((cell) => cells.includes(cell));
}

export function isPlaced(scene: Scene, area: number, figure: Figure, { on, off }: Whereabouts): boolean {
  return figure.at !== null && (!on || isOn(scene, area, figure, on)) && !(off && isOn(scene, area, figure, off));
}

/** The spaces of a mark that still have an encounter marker. */
function markersLeft(scene: Scene, area: number, mark: string): Cell[] {
  const cells = markedCells(scene, area, mark);
  return scene.state.markers.flatMap(({ kind, cell }) => (kind === 'encounter' && cells.includes(cell) ? cell : []));
}

export function holds(scene: Scene, area: number, situation: Situation): boolean {
  const { story, heroes } = scene.state;
  const { after, unless, living, dead, held, vacant, manned, occupied, left, bare } = situation;
  if ((after && !(`${area}:${after}` in story.fired)) || (unless && `${area}:${unless}` in story.fired)) return false;
  const isDead = (tag: string): boolean =>
    story.slain.includes(tag) && countOf(story.slain, tag) >= countOf(story.arrived, tag);
  if (dead && !dead.every(isDead)) return false;
  if (living && !residentsOf(scene, area).some((monster) => answersTo(monster, living))) return false;
  const isHeld = (ground: string): boolean => heroes.some((hero) => isOn(scene, area, hero, ground));
  if ((held && !held.every(isHeld)) || (vacant && isHeld(vacant))) return false;
  if (manned && !hostiles(scene).some((monster) => isOn(scene, area, monster, manned))) return false;
  if (occupied && !heroes.some(({ at }) => at !== null && scene.board.areaOf(at) === area)) return false;
  if (left && markersLeft(scene, area, left).length === 0) return false;
  return !bare || markersLeft(scene, area, bare).length === 0;
}
