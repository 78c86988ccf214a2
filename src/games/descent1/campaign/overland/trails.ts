import { memoized } from '../../../../kernel/memo';
import type { PowerResult } from '../../rules/dice';
import type { Scene } from '../../rules/scene';
import { placeOf, type Realm, realmOf, type Shield, swayIn, type Trail } from '../realm';
import { campaignOf } from '../table';

export interface Way {
  to: string;
  trail: Trail;
}

/** Only the chosen Avatar's keep is on the map. */
export function isOnMap(scene: Scene, place: string): boolean {
  const avatar = realmOf(scene).avatars[campaignOf(scene.state).avatar ?? ''];
  return placeOf(scene, place).kind !== 'keep' || avatar?.keep === place;
}

const waysByPlace = memoized(({ trails }: Realm) => {
  const ways = new Map<string, Way[]>();
  for (const trail of trails)
    for (const [from, to] of [trail.ends, trail.ends.toReversed()] as [string, string][])
      ways.set(from, [...(ways.get(from) ?? []), { to, trail }]);
  return ways;
});

export function waysFrom(scene: Scene, from: string): Way[] {
  return (waysByPlace(realmOf(scene)).get(from) ?? []).filter(({ to }) => isOnMap(scene, to));
}

/** Why the party cannot take a way. */
export function partyFault(scene: Scene, { to, trail }: Way): string | undefined {
  if (placeOf(scene, to).kind === 'keep') return 'The Keep is shut until the Final Battle.';
  if (trail.kind === 'river' && swayIn(scene, 'rivers') <= 0) return 'A river trail takes the Magic Boat.';
  if (trail.kind === 'secret' && swayIn(scene, 'secretTrails') <= 0) return "A secret trail takes Kerak's Map.";
  return undefined;
}

export function lieutenantFault(scene: Scene, { to }: Way): string | undefined {
  const { kind } = placeOf(scene, to);
  return kind === 'legendary' || kind === 'master'
    ? 'No lieutenant enters a legendary or a secret master area.'
    : undefined;
}

/** The trails from a place to each other that can be reached. */
export function trailsFrom(
  scene: Scene,
  start: string,
  faultOf: (scene: Scene, way: Way) => string | undefined = () => undefined,
): Map<string, number> {
  const steps = new Map([[start, 0]]);
  for (const [place, count] of steps)
    for (const way of waysFrom(scene, place))
      if (!steps.has(way.to) && !faultOf(scene, way)) steps.set(way.to, count + 1);
  return steps;
}

/** The face that brings an encounter, and how many of a power die's six show it. */
export const DANGERS: Readonly<Record<Shield, { face: PowerResult; faces: number }>> = {
  green: { face: 'blank', faces: 1 },
  yellow: { face: 'surge', faces: 2 },
  red: { face: 'enhancement', faces: 3 },
};

export const trailDice = (scene: Scene, { dice }: Trail): number => Math.max(1, dice + swayIn(scene, 'trailDice'));

export function encounterChance(scene: Scene, trail: Trail): number {
  return 1 - (1 - DANGERS[trail.shield].faces / 6) ** trailDice(scene, trail);
}

export function lieutenantsAt({ state }: Scene, place: string): string[] {
  return Object.entries(campaignOf(state).lieutenants).flatMap(([id, at]) => (at === place ? id : []));
}

/** Whether a place is a city that has not been razed. */
export function isStanding({ state }: Scene, place: string): boolean {
  return campaignOf(state).cities[place]?.razed === false;
}

export function isUnexplored(scene: Scene, place: string): boolean {
  const { kind } = placeOf(scene, place);
  return (kind === 'dungeon' || kind === 'legendary') && !campaignOf(scene.state).explored.includes(place);
}
