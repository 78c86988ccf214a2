import type { KeptKind } from '../../scenario';

export const keptWarbands: KeptKind = {
  id: 'warband',
  game: 'frostgrave',
  title: 'Warbands',
  // The catalog lists this, and must not load a game's cards until they are wanted.
  tidy: async (text) => (await import('./tidy')).tidyWarband(text),
};
