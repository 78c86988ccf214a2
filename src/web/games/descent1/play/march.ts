import type { Play } from './context';

/** With no monster about, a click on a far space may send the whole party there. */
export function canMarch({ scene, decision, group }: Play): boolean {
  if (group || (decision?.topic !== 'next' && decision?.topic !== 'turn')) return false;
  return scene.state.monsters.every((monster) => scene.withHeroes(monster) || scene.isInert(monster));
}
