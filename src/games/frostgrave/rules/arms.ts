import { maxBy } from '../../../kernel/lists';
import type { Melee } from '../model/cards';
import type { Figure, Gear } from '../model/state';
import type { Scene } from './scene';

/** How a figure fights hand to hand. */
export interface Arms {
  weapon?: Gear;
  name: string;
  fight: number;
  damage: number;
  /** The enemy's blows deal 1 less. */
  wards: boolean;
}

const UNARMED: Arms = { name: 'Unarmed', fight: -2, damage: -2, wards: false };
const NATURAL: Arms = { name: 'Tooth and claw', fight: 0, damage: 0, wards: false };

/** An upgrade may make a weapon fight as something else. */
export function meleeOf(scene: Scene, gear: Gear): Melee | undefined {
  if (gear.spoiled) return undefined;
  const upgraded = gear.upgrades?.map((id) => scene.effect(id).melee).find((melee) => melee);
  return upgraded ?? scene.gearCard(gear).melee;
}

/** Each way in which a figure could fight. */
export function armsChoices(scene: Scene, { gear: carried }: Pick<Figure, 'gear'>): Arms[] {
  return carried.flatMap((weapon) => {
    const melee = meleeOf(scene, weapon);
    if (!melee) return [];
    const paired =
      melee.grip === 'hand' && carried.some((other) => other !== weapon && meleeOf(scene, other)?.grip === 'sidearm');
    const fight = (melee.fight ?? 0) + (paired ? 1 : 0);
    return { weapon, name: scene.gearCard(weapon).name, fight, damage: melee.damage, wards: melee.grip === 'staff' };
  });
}

/** The weapon that it has chosen, or else its best. Creatures are never unarmed. */
export function armsOf(scene: Scene, figure: Pick<Figure, 'gear' | 'marks' | 'profile'>): Arms {
  const worth = ({ weapon, fight, damage, wards }: Arms): number => {
    // What is done to a gun is for its shots, and makes it no better a club.
    const isBlade = weapon && !scene.gearCard(weapon).missile;
    const enchanted = isBlade && (weapon.upgrades?.length || figure.marks.some(({ ref }) => ref === weapon.key));
    return (weapon?.wielded ? 100 : 0) + 2 * fight + damage + (wards ? 0.9 : 0) + (enchanted ? 2 : 0);
  };
  const best = maxBy(armsChoices(scene, figure), worth);
  if (best) return best;
  const { kind, gear } = scene.profileOf(figure);
  return kind === 'creature' || (kind === 'soldier' && !gear?.length) ? NATURAL : UNARMED;
}

/** One suit and one shield count, the best of each. A second copy of any other item adds nothing. */
export function wornBy(scene: Scene, { gear: carried }: Pick<Figure, 'gear'>): Gear[] {
  const worn = new Map<string, Gear>();
  for (const gear of carried) {
    const { id, kind, make, gives } = scene.gearCard(gear);
    if (!gives || gear.spoiled || gear.idle) continue;
    const place = kind === 'armour' && make ? (make === 'shield' ? 'arm' : 'body') : id;
    const other = worn.get(place);
    if (!other || (gives.armour ?? 0) > (scene.gearCard(other).gives?.armour ?? 0)) worn.set(place, gear);
  }
  return [...worn.values()];
}

/** How many shots a weapon that must be reloaded can hold. */
export function barrelsOf(scene: Scene, gear: Gear): number {
  return Math.max(1, ...(gear.upgrades ?? []).map((id) => scene.effect(id).barrels ?? 1));
}
