/** Numbers from 0 up to 1. */
export type Chance = () => number;

/** The same numbers for the same place and purpose, so that scenery never reshuffles. */
export function chanceAt(x: number, y: number, purpose: string): Chance {
  let state = Math.imul(Math.round(x), 0x27d4eb2d) ^ Math.imul(Math.round(y) + 0x3779, 0x165667b1);
  for (let index = 0; index < purpose.length; index++) state = Math.imul(state ^ purpose.charCodeAt(index), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export const between = (chance: Chance, least: number, most: number): number => least + chance() * (most - least);
export const spread = (chance: Chance, reach: number): number => (chance() * 2 - 1) * reach;
export const oneOf = <T>(chance: Chance, items: readonly T[]): T | undefined =>
  items[Math.floor(chance() * items.length)];
