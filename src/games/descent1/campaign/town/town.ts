import type { Flow } from '../../../../kernel/flow';
import type { Offer } from '../../model/hooks';
import type { Hero } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { dropOffers, equipOffers } from '../../rules/gear-offers';
import { closePhase, decide, deed, ending, type Menu } from '../decide';
import { campOffers } from '../overland/camp';
import { placeOf } from '../realm';
import { tallyOf } from '../table';
import { BUILDING_OFFERS, buildingFault } from './buildings';
import { openMarket } from './market';
import { BUILDING_NAMES, BUILDINGS, type Stay, type Town } from './town-phase';

function doorways(game: Dungeon, hero: Hero, town: Town, stay: Stay): Offer[] {
  return BUILDINGS.map((card) => {
    const go = (): Flow | undefined => {
      stay.building = card;
      game.note(`${game.nameOf(hero)} goes to the ${BUILDING_NAMES[card]}.`);
      return card === 'market' ? openMarket(game, town.place) : undefined;
    };
    return deed({ does: 'building', card }, BUILDING_NAMES[card], go, buildingFault(game, town, card));
  });
}

function menuFor(game: Dungeon, hero: Hero, town: Town, stay: Stay): Menu {
  const name = game.nameOf(hero);
  const gear =
    town.mode === 'restock' ? [...equipOffers(game, hero), ...dropOffers(game, hero)] : campOffers(game, hero);
  const { building } = stay;
  const offers = building ? BUILDING_OFFERS[building](game, { hero, town, stay }) : doorways(game, hero, town, stay);
  const prompt = building
    ? `${name} is at the ${BUILDING_NAMES[building]}. The party has ${tallyOf(game.state).treasury} coins.`
    : `Which building of ${placeOf(game, town.place).name} does ${name} go to?`;
  return { seat: hero.id, prompt, offers: [...offers, ...gear, ending('Done', () => (stay.done = true))] };
}

/** The heroes go about their business side by side. */
export function* stepTown(game: Dungeon, town: Town): Flow {
  const menus = Object.entries(town.stays).flatMap(([id, stay]) =>
    stay.done ? [] : menuFor(game, game.hero(id), town, stay),
  );
  if (menus.length === 0) closePhase(game, town);
  // The coins are shared, so a bot waits until the people have spent what they want.
  else yield* decide(game, 'town', menus);
}
