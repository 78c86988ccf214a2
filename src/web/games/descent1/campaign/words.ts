import { isStanding } from '../../../../games/descent1/campaign/overland/trails';
import type { Siege } from '../../../../games/descent1/campaign/prospects';
import { lieutenantOf, realmOf } from '../../../../games/descent1/campaign/realm';
import { PARTY } from '../../../../games/descent1/campaign/table';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { listed, percent, plural } from '../../../../kernel/words';

export function siegeInWords(scene: Scene, { tokens, breaksAt, besiegers, weeks, chance }: Siege): string {
  const count = `${tokens} of the ${plural(breaksAt, 'siege token')} that bring a roll.`;
  if (weeks === undefined) return `${count} Nobody is at the gate, so the siege is lifted next week.`;
  const names = listed(besiegers.map((id) => lieutenantOf(scene, id).name));
  const when = weeks === 1 ? 'next week' : `in ${weeks} weeks`;
  return `${count} With ${names} at the gate it can be rolled for ${when}, and each roll razes it ${percent(chance)} of the time.`;
}

export const priceInWords = ({ coins, xp }: { coins?: number; xp?: number }): string =>
  [coins && `${coins} coins`, xp && `${xp} XP`].filter(Boolean).join(', ') || 'nothing';

/** Where a quest item is, or who has it. */
export function holderInWords(scene: Scene, holder: string): string {
  const { places, lieutenants } = realmOf(scene);
  if (holder === PARTY) return 'with the party';
  const place = places[holder];
  if (!place) return `with ${lieutenants[holder]?.name ?? holder}`;
  return isStanding(scene, holder) ? `in the vault of ${place.name}` : `at ${place.name}`;
}
