import { type Flow, NOTHING } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Law } from '../model/cards';
import type { WindowTable } from '../model/hooks';
import { TIERS } from '../model/keywords';
import type { Dungeon } from '../rules/dungeon';
import { openChest, payOut } from './chests';
import { lookAround, reveal } from './revealing';

function* lookThrough(game: Dungeon, { figure, door }: WindowTable['doorOpened']): Flow {
  if (door.unexplored) yield* reveal(game, game.board.areaOf(door.cells[0] + door.facing), figure, door.facing);
  else yield* lookAround(game);
}

/** A dungeon that is laid out in advance, with numbered chests. */
export const questLaw: Law = {
  id: 'quest',
  name: 'The quest',
  origin: 'printed',
  hooks: {
    modify: {
      treasureForSale: (_, __, { state }) => TIERS.filter((tier) => state.story.opened.includes(tier)),
    },
    on: {
      doorOpened: lookThrough,
      doorForced: lookThrough,
      chestOpened: openChest,
      entered: (game, { figure }) => (figure.kind === 'hero' ? lookAround(game, [figure]) : NOTHING),
      *fallen(game, { figure, harm }) {
        if (figure.kind !== 'monster' || !figure.chest) return;
        const hero = harm.by?.kind === 'hero' ? harm.by : must(game.state.heroes[0], 'a hero');
        yield* payOut(game, hero, figure.chest);
      },
    },
  },
};
