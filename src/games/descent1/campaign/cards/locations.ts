import type { Cell } from '../../../../grid/cell';
import { NOTHING } from '../../../../kernel/flow';
import { idOf } from '../../../../kernel/words';
import { plus } from '../../cards/offers';
import type { Law } from '../../model/cards';
import type { Hooks } from '../../model/hooks';
import type { AttackType, Ranks } from '../../model/keywords';
import type { Round } from '../../overlord/turn';
import type { Dungeon } from '../../rules/dungeon';
import { setTerrain } from '../../rules/map';
import { turnOf } from '../../rules/phases';
import { speedOf } from '../../rules/stats';
import { direct, heal, wound } from '../../rules/wounds';

export const locationLaw = (id: string): string => `location-${id}`;

const location = (name: string, text: string, hooks: Hooks<undefined>): Law => ({
  id: locationLaw(idOf(name)),
  name,
  origin: 'printed',
  text,
  hooks,
});

const hinders = (type: AttackType, ranks: Ranks): Hooks<undefined> => ({
  modify: { attack: (all, { plan }) => plus(all, plan.type === type, ranks) },
});

/** Done once, with everyone in place. */
const atFirst = (act: (game: Dungeon) => void): Hooks<undefined> => ({
  on: {
    revealed(game) {
      act(game);
      return NOTHING;
    },
  },
});

/** Done before anyone is placed. */
const relaid = (terrain: string, where: (game: Dungeon, cell: Cell) => boolean): Hooks<undefined> => ({
  on: {
    mapLaid(game) {
      setTerrain(
        game,
        game.board.grid.cells.filter((cell) => where(game, cell)),
        terrain,
      );
      return NOTHING;
    },
  },
});

const is = (game: Dungeon, cell: Cell, terrain: string): boolean => game.board.terrainAt(cell)?.id === terrain;

const MEADOW_HEALING = 4;
const GLADE_DICE = 3;
const COPSE_SIGHT = 3;

/** The rule of each place in the open. Quiet Pond's is in its file, which lists no face for an ambush. */
export const locationLaws: readonly Law[] = [
  location(
    'Ancient Grove',
    'Nothing can enter a tree.',
    relaid('great-tree', (game, cell) => is(game, cell, 'tree')),
  ),
  location(
    'Box Canyon',
    'The overlord acts first.',
    atFirst(({ state }) => {
      const round = state.phases.findLast((phase): phase is Round => phase.type === 'round');
      if (round) round.stage = 'heroes';
      for (const hero of state.heroes) hero.acted = true;
    }),
  ),
  location(
    'Butterfly Meadow',
    `Each hero heals ${MEADOW_HEALING} wounds beforehand.`,
    atFirst((game) => {
      for (const hero of game.state.heroes) heal(game, hero, MEADOW_HEALING);
    }),
  ),
  location('Corrupted Forest', 'A hero who is given an order first takes 2 wounds that ignore armor.', {
    on: {
      *ordered(game, { figure }) {
        const { order } = figure;
        const { killed } = yield* wound(game, figure, 2, direct('dungeon', 'the forest'));
        // It is the price of the order, so it does not spoil it.
        if (killed || figure.order === order) return;
        figure.order = order;
        game.reindex(figure);
      },
    },
  }),
  location(
    'Frozen Pass',
    'All water is ice.',
    relaid('ice', (game, cell) => is(game, cell, 'water')),
  ),
  location('Haunted Trail', 'Everyone has −1 armor.', { modify: { armor: (armor) => armor - 1 } }),
  location('Hedge Maze', 'Entering a tree deals 1 wound that ignores armor.', {
    on: {
      *entered(game, { figure }) {
        if (!game.has(figure, 'fly') && game.cellsOf(figure).some((cell) => is(game, cell, 'tree')))
          yield* wound(game, figure, 1, direct('dungeon', 'the thorns'));
      },
    },
  }),
  location('Hidden Creek', 'Magic attacks have −1 range and −1 damage.', hinders('magic', { range: -1, damage: -1 })),
  location(
    'Marshy Valley',
    'Each space beside water costs 1 more to enter.',
    relaid(
      'mud',
      (game, cell) =>
        !game.board.terrainAt(cell) && game.board.grid.neighbours(cell).some((next) => is(game, next, 'water')),
    ),
  ),
  location('Narrow Path', 'An attack hits only one figure.', {
    modify: { attack: (ranks) => ({ ...ranks, single: 1 }) },
  }),
  location('Peaceful Glade', `No attack has more than ${GLADE_DICE} power dice.`, {
    modify: { attack: (ranks) => ({ ...ranks, fewerDice: 5 - GLADE_DICE }) },
  }),
  location('Secure Clearing', 'Melee attacks deal 2 less damage.', hinders('melee', { damage: -2 })),
  location('Shadowy Copse', `Sight reaches only ${COPSE_SIGHT} spaces.`, {
    modify: { sightLimit: (limit) => Math.min(limit || COPSE_SIGHT, COPSE_SIGHT) },
  }),
  location('Snowy Woods', 'Nobody moves more spaces in a turn than their speed.', {
    modify: {
      mostSteps: (most, { figure }, scene) =>
        Math.min(most, speedOf(scene, figure) - ((turnOf(scene.state, figure)?.trail.length ?? 1) - 1)),
    },
  }),
  location('Stormy Stream', 'Ranged attacks have −3 range.', hinders('ranged', { range: -3 })),
];
