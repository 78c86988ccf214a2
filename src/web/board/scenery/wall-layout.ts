import type { Palette } from './palettes';
import type { Site, Space } from './plan';

/**
 * Walls are laid out in half spaces. The half just north of a floor is the wall's upright `face`;
 * its `top` runs round both floors and faces.
 */
export interface WallPiece {
  kind: 'face' | 'top';
  /** In half spaces. */
  x: number;
  y: number;
  palette: Palette;
}

export interface WallLayout {
  /** From north to south. */
  pieces: WallPiece[];
  kindAt: (x: number, y: number) => WallPiece['kind'] | 'floor' | undefined;
}

const keyOf = (x: number, y: number): number => y * 1024 + x;

export function layWalls(site: Site): WallLayout {
  const pieces = new Map<number, WallPiece>();
  const floorAt = (x: number, y: number): Space | undefined => site.at(x >> 1, y >> 1);
  const lay = (kind: WallPiece['kind'], x: number, y: number, space: Space): void => {
    const { palette, onward } = space;
    if (floorAt(x, y) || site.isPillar(x >> 1, y >> 1) || pieces.has(keyOf(x, y))) return;
    // The walls of an archway stop short, and none closes its far side.
    const beyond = onward !== undefined && (Math.abs(onward) === 1 ? x >> 1 !== space.x : y >> 1 !== space.y);
    if (!beyond) pieces.set(keyOf(x, y), { kind, x, y, palette });
  };
  for (const space of site.shown) for (const half of [0, 1]) lay('face', space.x * 2 + half, space.y * 2 - 1, space);
  for (const space of site.shown) {
    const faced = pieces.get(keyOf(space.x * 2, space.y * 2 - 1))?.kind === 'face';
    for (let y = faced ? -2 : -1; y <= 2; y++)
      for (let x = -1; x <= 2; x++) lay('top', space.x * 2 + x, space.y * 2 + y, space);
  }
  return {
    pieces: [...pieces.values()].sort((a, b) => keyOf(a.x, a.y) - keyOf(b.x, b.y)),
    kindAt: (x, y) => (floorAt(x, y) ? 'floor' : pieces.get(keyOf(x, y))?.kind),
  };
}
