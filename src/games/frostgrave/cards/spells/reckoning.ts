import { minBy, sumBy } from '../../../../kernel/lists';
import { type Body, distance, gap, INCH, type Point, within } from '../../geometry/point';
import type { Figure } from '../../model/state';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { missilesOf } from '../../rules/shooting';

// Cheap rules of thumb from which spells tell a bot their worth.

export const isFriend = (_: Scene, caster: Figure, target: Figure): boolean => target.side === caster.side;
export const isEnemy = (_: Scene, caster: Figure, target: Figure): boolean => target.side !== caster.side;

/** 1 for an enemy and -1 for a friend, to weigh a harm by. */
export const hostility = (caster: Figure, target: Figure): number => (target.side === caster.side ? -1 : 1);

export const shoots = (scene: Scene, figure: Figure): boolean => missilesOf(scene, figure).length > 0;

export const strikesFromAfar = (scene: Scene, figure: Figure): boolean =>
  scene.isCaster(figure) || shoots(scene, figure);

/** The enemies whom a spell could pick, if they were in sight. */
export const targetsFor = (scene: Scene, caster: Figure): Figure[] =>
  scene.enemiesOf(caster).filter((enemy) => !scene.shield(enemy, caster, 'spell'));

export const nearestEnemy = (scene: Scene, figure: Figure): Figure | undefined =>
  minBy(scene.enemiesOf(figure), (enemy) => gap(figure, enemy));

/** In inches, from the figure or from somewhere that it might be. */
export function roomFor(scene: Scene, figure: Figure, body: Body = figure): number {
  return Math.min(99, ...scene.enemiesOf(figure).map((enemy) => gap(body, enemy) / INCH));
}

/** From 0 to 1: how soon and how much a figure will fight hand to hand. */
export function brawling(scene: Scene, figure: Figure): number {
  if (scene.is(figure, 'bystander')) return 0;
  const room = roomFor(scene, figure);
  if (room < 0.1) return 1;
  return (room < 9 ? 0.85 : 0.55) * (strikesFromAfar(scene, figure) || scene.treasureOf(figure) ? 0.3 : 1);
}

/** What one activation of a figure is worth to its side. A creature's matters only to those who are near it. */
export function menace(scene: Scene, caster: Figure, target: Figure): number {
  if (target.side === null && !scene.figures.some((near) => near.side === caster.side && within(near, target, 9)))
    return 0;
  return importanceOf(scene, target) * (2 + Math.max(0, target.stats.fight) * 0.3);
}

/** The enemies who could shoot at a figure, or cast at it. */
export function snipersOf(scene: Scene, figure: Figure): Figure[] {
  return scene
    .enemiesOf(figure)
    .filter((enemy) => strikesFromAfar(scene, enemy) && within(enemy, figure, 24) && scene.sees(enemy, figure));
}

/** The spells of the casters on one side, or of those on every other. */
export function repertoire(scene: Scene, caster: Figure, whose: 'friends' | 'enemies'): string[] {
  return scene.figures
    .filter(({ side }) => (side === caster.side) === (whose === 'friends'))
    .flatMap(({ spells = {} }) => Object.keys(spells));
}

/** How much a spell is to be feared, from its shot or its kind. */
export function potency(scene: Scene, spell: string): number {
  const { casting } = scene.spell(spell);
  return casting ? (casting.shot ?? (casting.hostile || casting.will ? 3 : 2)) / 4 : 0;
}

/** Enemies that make a good middle for a blast: those with the most company first, and the gaps between pairs. */
export function crowds(scene: Scene, caster: Figure, range: number, radius: number): Point[] {
  const enemies = scene.enemiesOf(caster).filter((enemy) => within(caster, enemy, range + radius));
  const middles = enemies.map((enemy) => {
    const near = enemies.filter((other) => distance(other.at, enemy.at) <= 2 * radius * INCH);
    const mean = (axis: 'x' | 'y'): number => Math.round(sumBy(near, ({ at }) => at[axis]) / near.length);
    return { enemy, size: near.length, middle: { x: mean('x'), y: mean('y') } };
  });
  return middles
    .sort((a, b) => b.size - a.size || gap(caster, a.enemy) - gap(caster, b.enemy))
    .slice(0, 4)
    .flatMap(({ enemy, size, middle }) => (size > 1 ? [middle, enemy.at] : [enemy.at]));
}
