import { ownedBy } from '../rules/inventory';
import type { Scene } from '../rules/scene';

/** A lone hero who can only fight hand to hand cannot hurt a Ghost, and should be told. */
export function ghostWarning(scene: Scene): string | undefined {
  const [hero, ...others] = scene.state.heroes;
  if (!hero || others.length > 0) return undefined;
  const weapons = ownedBy(hero).flatMap((id) => scene.item(id).weapon ?? []);
  if (scene.has(hero, 'reach') || weapons.some(({ type, gives }) => type !== 'melee' || gives?.reach)) return undefined;
  return `Warning: ${scene.nameOf(hero)} has no way to hurt a Shade or any other Ghost. Get a ranged or magic weapon, or one with Reach.`;
}
