import { amended } from '../../packs/deck';
import type { Laying } from '../../packs/stack';
import type { Realm, Trail } from '../campaign/realm';
import { TAMALIR } from '../campaign/table';
import type { Pack } from './schema';

const keyOf = (ends: readonly string[]): string => ends.toSorted().join();

/** The places that no chain of trails joins to the first. */
function cutOff(places: readonly string[], trails: readonly Trail[]): string[] {
  const reached = new Set(places.slice(0, 1));
  for (const place of reached)
    for (const { ends } of trails) if (ends.includes(place)) for (const end of ends) reached.add(end);
  return places.filter((place) => !reached.has(place));
}

/** The map with a pack's places and trails. A new place is a dungeon. */
export function withOverland(realm: Realm, overland: Pack['overland'], laying: Laying): Realm {
  if (!overland) return realm;
  const { trails: laid = [], without = [], onlyTheseTrails } = overland;
  const places = amended(
    realm.places,
    overland.places,
    {
      at: ['overland', 'places'],
      noun: 'place',
      needs: { '': ['x', 'y'] },
      blank: { kind: 'dungeon', land: 'plain' },
      finish(place, { change, complain }) {
        if (change.skills && !realm.places[place.id]?.skills) complain(['skills'], `Nobody teaches at ${place.name}.`);
        return place;
      },
    },
    laying,
  );
  const trails = new Map((onlyTheseTrails ? [] : realm.trails).map((trail) => [keyOf(trail.ends), trail]));
  for (const [index, ends] of without.entries())
    if (!trails.delete(keyOf(ends))) laying.complain(['overland', 'without', index], 'No trail joins these two.');
  for (const [index, trail] of laid.entries()) {
    const complain = (message: string): void => laying.complain(['overland', 'trails', index], message);
    const key = keyOf(trail.ends);
    if (trail.ends[0] === trail.ends[1]) complain('A trail joins two different places.');
    if (laid.findIndex(({ ends }) => keyOf(ends) === key) < index)
      complain('An earlier trail joins these two. Remove one.');
    trails.set(key, trail);
  }
  const lost = cutOff(Object.keys(places), [...trails.values()]);
  if (lost.length > 0) laying.complain(['overland'], `No trail leads to ${lost.slice(0, 8).join(', ')}. Add one.`);
  const roads = [...trails.values()].filter(
    ({ kind, ends }) => kind === 'road' && ends.every((end) => places[end]?.kind !== 'keep'),
  );
  const dungeons = Object.keys(places).filter((id) => places[id]?.kind === 'dungeon');
  if (lost.length === 0 && cutOff([TAMALIR, ...dungeons], roads).length === dungeons.length)
    laying.complain(
      ['overland'],
      'No road leads from Tamalir to a dungeon, and a new party can take no other trail. Add one.',
    );
  return { ...realm, places, trails: [...trails.values()] };
}
