import type { Cell } from '../../../grid/cell';
import type { AttackPlan, Figure, Hero } from '../model/state';
import { forecast } from '../rules/forecast';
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

/** The wounds that a figure can expect from an attack that has yet to be rolled. */
export function woundsExpected(scene: Scene, figure: Figure, attacker: Figure, attack: AttackPlan): number {
  return forecast(scene, attacker, attack).targets.find((odds) => odds.figure === figure)?.mean ?? 0;
}

/** Whether an attack that has yet to be rolled may well leave an enemy standing. */
export function mayFallShort(scene: Scene, attacker: Figure, attack: AttackPlan): boolean {
  return forecast(scene, attacker, attack).targets.some(
    ({ figure, kill }) => kill < 0.6 && scene.areEnemies(attacker, figure),
  );
}

/** Spaces from a space to a figure's nearest enemy, up to 12. */
export function roomFromFoes(scene: Scene, figure: Figure, cell: Cell): number {
  const cells = scene.enemiesOf(figure).flatMap((enemy) => scene.cellsOf(enemy));
  return Math.min(12, ...cells.map((other) => scene.board.grid.distancesFrom(other)(cell)));
}

export function fatigueSpent(scene: Scene, hero: Hero): number {
  return scene.rank(hero, 'maxFatigue') - hero.fatigue;
}
