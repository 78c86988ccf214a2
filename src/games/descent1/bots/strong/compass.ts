import { aimOf } from '../delving';
import { quarryOf } from '../fighting';
import { hasWorked, jobFor } from '../labour';
import { frontAim } from '../pressing';
import { deliveryAim } from '../quest-aims';
import type { Compass } from './hero-turn';

/** With no overlord, the search takes over once monsters are about. Exploring and prolonged actions are left to the standard bot. */
const delving: Compass = (outlook) => {
  const quarry = quarryOf(outlook);
  const { scene, hero } = outlook;
  const aim = aimOf(outlook, quarry);
  if (quarry.length === 0 || aim?.to === 'leave' || scene.state.tasks.length > 0) return undefined;
  if (hasWorked(outlook) || jobFor(outlook, scene.rank(hero, 'speed'))) return undefined;
  return { aim, haste: 1, roams: true };
};

export const dungeonCompass: Compass = (outlook) =>
  outlook.scene.state.overlord
    ? { aim: deliveryAim(outlook) ?? frontAim(outlook), haste: 1, roams: true }
    : delving(outlook);
