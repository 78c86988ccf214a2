import type { Law } from '../model/cards';
import { openWindow } from '../rules/windows';

export const option = (id: string, name: string, text: string, hooks: Law['hooks']): Law => ({
  id: `option-${id}`,
  name,
  origin: 'printed',
  text,
  hooks,
});

/** Where our rulings depart from a rulebook's letter, the letter, by the key of its switch. */
export const LAWS_BY_THE_LETTER = {
  fliersPerch: option('fliers-perch', 'Fliers perch', 'A flier may stop on rubble and water.', {
    modify: { perches: (_, { figure }, scene) => scene.has(figure, 'fly') },
  }),
  leapHitsAll: option('leap-hits-all', 'Reckless leaps', 'A Leap strikes friends that it passes over too.', {
    modify: { sparesFriends: (spares, { plan }) => spares && plan.shape !== 'leap' },
  }),
  corruptionForAll: option('corruption-for-all', 'Hungry ground', "Corrupted ground feeds on monsters' wounds too.", {
    on: {
      *wounded(game, { figure, amount }) {
        if (figure.kind === 'monster' && game.terrainUnder(figure).some(({ corrupt }) => corrupt))
          yield* openWindow(game, 'corrupted', { figure, wounds: amount });
      },
    },
  }),
};
