import type { TerrainCard } from '../model/cards';
import type { Deed, ModifierTable, Restraint } from '../model/hooks';
import type { AttackType, Ranks } from '../model/keywords';
import type { AttackPlan, Figure, Hero } from '../model/state';
import { powerPool } from './dice';
import { slotOf } from './hook-index';
import type { Scene } from './scene';

export const MOST_TRAIT_DICE = 5;
const FORBIDDEN = slotOf('modify', 'forbidden');

export function woundsLeft(scene: Scene, figure: Figure): number {
  return scene.rank(figure, 'maxWounds') - figure.wounds;
}

export function traitOf(scene: Scene, hero: Hero, type: AttackType): number {
  return scene.sheet(hero).traits[type] + (hero.training[type] ?? 0);
}

/** The power dice of a trait, the best first. */
export function traitDice(scene: Scene, hero: Hero, type: AttackType): string[] {
  const [silver, gold] = [hero.growth?.silver[type] ?? 0, hero.growth?.gold[type] ?? 0];
  return powerPool(traitOf(scene, hero, type) - silver - gold, silver, gold);
}

/** Heavy armor caps the printed speed; bonuses add afterwards. */
export function speedOf(scene: Scene, figure: Figure): number {
  const speed = scene.rank(figure, 'speed');
  if (figure.kind !== 'hero') return speed;
  const printed = scene.sheet(figure).speed;
  let cap = printed;
  for (const id of figure.equipped) cap = Math.min(cap, scene.item(id).speedCap ?? cap);
  return speed - printed + Math.min(printed, scene.modify('speedCap', cap, { figure }));
}

/** Armor in general, or against one attack. */
export function armorOf(scene: Scene, figure: Figure, attack?: AttackPlan, attacker?: Figure, ranks?: Ranks): number {
  const against = attack ? scene.profile(figure).armorAgainst(attack.type) : 0;
  return Math.max(0, scene.rank(figure, 'armor', { attack, attacker, ranks }) + against);
}

export function conquestValue(scene: Scene, hero: Hero): number {
  return scene.modify('conquestValue', scene.sheet(hero).conquest, { figure: hero });
}

/** Why a figure may not do something now, if it may not. */
export function forbidden(
  scene: Scene,
  figure: Figure,
  deed: Deed | Restraint,
  facts?: Omit<ModifierTable['forbidden']['subject'], 'figure' | 'deed'>,
): string | undefined {
  if (deed === 'move' && scene.isImmune(figure, 'restraint')) return undefined;
  if (deed === 'fatigue' && figure.kind === 'hero' && figure.charmed)
    return "The overlord cannot spend a hero's fatigue.";
  if ((deed === 'drop' || deed === 'give') && facts?.item && scene.item(facts.item).threat)
    return 'A dark relic cannot be parted with.';
  const refusal =
    deed === 'take' && facts?.item && figure.kind === 'hero'
      ? scene.item(facts.item).refuses?.(scene, figure)
      : undefined;
  if (!scene.hasHooks(FORBIDDEN, figure)) return refusal;
  return scene.modify('forbidden', refusal, { figure, deed, item: facts?.item, door: facts?.door });
}

/** The fatigue that a figure could spend now. */
export function spareFatigue(scene: Scene, figure: Figure): number {
  return figure.kind === 'hero' && figure.fatigue > 0 && !forbidden(scene, figure, 'fatigue') ? figure.fatigue : 0;
}

export function isInTown(hero: Hero): boolean {
  return hero.at === null && hero.swallowedBy === null && !hero.away;
}

/** Heroes in town are all beside each other, and the stomach is beside nothing. */
export function areAdjacent(scene: Scene, a: Figure, b: Figure): boolean {
  if (a === b) return false;
  return (a.kind === 'hero' && b.kind === 'hero' && isInTown(a) && isInTown(b)) || scene.within(a, b, 1);
}

/** Whether terrain of this id does anything to a figure that enters it. */
export function feelsTerrain(
  scene: Scene,
  figure: Figure,
  terrain: Pick<TerrainCard, 'id' | 'countsAs' | 'trap' | 'sunken' | 'cost'>,
): boolean {
  if (scene.isImmune(figure, terrain.countsAs ?? terrain.id)) return false;
  if (terrain.trap && scene.isBystander(figure)) return false;
  // Nothing harms a familiar, but rough ground slows it.
  if (figure.kind === 'familiar' && !terrain.sunken && !terrain.cost) return false;
  return terrain.trap === true || !scene.has(figure, 'fly');
}
