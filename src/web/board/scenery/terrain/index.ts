import { centreOf } from '../../geometry';
import { patchesOf } from '../../outline';
import type { Pen } from '../brush';
import type { Light } from '../lighting';
import type { Site } from '../plan';
import { DEVICES } from './devices';
import { FURNITURE } from './furniture';
import { GROUND } from './ground';
import { edgeShape, fillShape, shoreOf, type TerrainLook } from './look';
import { NATURE } from './nature';

/** In painting order: what lies flat comes before what stands up. */
const LOOKS = new Map(Object.entries({ ...GROUND, ...DEVICES, ...FURNITURE, ...NATURE }));

/** Terrain from a user's pack has no picture, but must not pass for floor. */
const UNKNOWN: TerrainLook = {
  shine(pen, { cells }) {
    const shape = shoreOf(cells, 6, 0, 8);
    fillShape(pen, shape, '#d9ae4e44');
    edgeShape(pen, shape, '#d9ae4e', 2);
  },
};

export function paintTerrain(pen: Pen, site: Site, pass: 'paint' | 'shine'): void {
  const shown = new Set(site.shown.map(({ cell }) => cell));
  for (const terrain of new Set([...LOOKS.keys(), ...site.shown.flatMap((space) => space.terrain ?? [])])) {
    const spaces = site.spaces.filter((space) => space.terrain === terrain);
    for (const cells of patchesOf(spaces.map(({ cell }) => cell))) {
      const palette = spaces.find(({ cell }) => cell === cells[0])?.palette;
      if (palette && cells.some((cell) => shown.has(cell)))
        (LOOKS.get(terrain) ?? UNKNOWN)[pass]?.(pen, { cells, palette });
    }
  }
}

export function terrainLights(site: Site): Light[] {
  return site.spaces.flatMap(({ cell, terrain }) => {
    const colour = LOOKS.get(terrain ?? '')?.sheds;
    return colour ? [{ at: centreOf(cell), colour, reach: 3 }] : [];
  });
}
