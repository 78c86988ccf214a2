import type { KeptKind } from '../../scenario';

export const keptWarbands: KeptKind = {
  id: 'warband',
  game: 'frostgrave',
  title: 'Warbands',
  // The catalog lists this, and must not load a game's cards until they are wanted.
  async tidy(text) {
    const [{ cards }, { readWarband, writeWarband }] = await Promise.all([import('../cards'), import('./file')]);
    return writeWarband(readWarband(cards, text));
  },
};
