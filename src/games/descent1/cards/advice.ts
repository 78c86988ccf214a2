import type { Figure, Hero } from '../model/state';
import type { Scene } from '../rules/scene';
import { woundsLeft } from '../rules/stats';

// Rules of thumb that several cards share, for deciding when to advise themselves.

export function foesWithin(scene: Scene, figure: Figure, spaces: number): Figure[] {
  return scene.enemiesOf(figure).filter((enemy) => !scene.isInert(enemy) && scene.within(figure, enemy, spaces));
}

export function isInAFight(scene: Scene, figure: Figure): boolean {
  return foesWithin(scene, figure, 8).length > 0;
}

/** One good blow could kill it. */
export function isInDanger(scene: Scene, figure: Figure): boolean {
  return figure.wounds > 0 && woundsLeft(scene, figure) <= 4;
}

export function fatigueSpent(scene: Scene, hero: Hero): number {
  return scene.rank(hero, 'maxFatigue') - hero.fatigue;
}
