import { draw, shuffleIn } from '../../../../kernel/deck';
import type { Flow } from '../../../../kernel/flow';
import { removeOne, unique } from '../../../../kernel/lists';
import { listed } from '../../../../kernel/words';
import type { ItemCard } from '../../model/cards';
import type { Offer } from '../../model/hooks';
import { TIERS } from '../../model/keywords';
import type { Hero } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { ownedBy, receive } from '../../rules/inventory';
import { hasRoomFor } from '../../rules/limits';
import { buyOffer, purchase, saleValue, sellOffer, TREASURE_PRICES, waresOf } from '../../rules/town';
import { swayIn } from '../realm';
import { campaignOf } from '../table';

const isGear = ({ kind }: ItemCard): boolean => kind === 'weapon' || kind === 'armor' || kind === 'shield';

/** The week's first visitor draws the treasures that are for sale. */
export function* openMarket(game: Dungeon, city: string): Flow {
  const { trade, level } = campaignOf(game.state);
  if (trade.stock) return;
  const deck = game.state.decks[level];
  const stock: string[] = [];
  const passedOver: string[] = [];
  let seeksGear = swayIn(game, 'seeksGear', city) > 0;
  for (let id, left = swayIn(game, 'market', city); left > 0 && (id = yield* draw(deck, level)); ) {
    const card = game.item(id);
    (card.cache || (seeksGear && !isGear(card)) ? passedOver : stock).push(id);
    seeksGear &&= !isGear(card);
    if (!seeksGear) left--;
  }
  shuffleIn(deck, passedOver);
  trade.stock = stock;
  game.note(`The market has ${listed(stock.map((id) => game.item(id).name)) || 'no treasure'} this week.`);
}

function reshuffle(game: Dungeon, id: string): void {
  const tier = TIERS.find((each) => each === game.item(id).deck);
  if (tier) shuffleIn(game.state.decks[tier], [id]);
}

export function closeMarket(game: Dungeon): void {
  const campaign = campaignOf(game.state);
  for (const id of campaign.trade.stock ?? []) reshuffle(game, id);
  campaign.trade = { stock: null, potions: 0 };
}

function ifRoom(game: Dungeon, hero: Hero, id: string, offer: Offer): Offer {
  return { ...offer, reason: offer.reason ?? (hasRoomFor(game, hero, id) ? undefined : 'No room to carry it.') };
}

export function marketOffers(game: Dungeon, hero: Hero, city: string): Offer[] {
  const { trade, level } = campaignOf(game.state);
  const stock = trade.stock ?? [];
  const coins = TREASURE_PRICES[level] + swayIn(game, 'treasurePrice', city);
  const treasures = unique(stock).map((item) => {
    const offer = { key: `buy:${item}`, label: game.item(item).name, action: { type: 'buy', item, coins } as const };
    const deliver = (): Flow => {
      removeOne(stock, item);
      return receive(game, hero, item);
    };
    return ifRoom(game, hero, item, purchase(game, hero, offer, coins, deliver));
  });
  const markUp = swayIn(game, 'itemPrice', city);
  const wares = waresOf(game)
    .filter(({ deck }) => deck === 'shop')
    .map((card) => ifRoom(game, hero, card.id, buyOffer(game, hero, card, (card.cost ?? 0) + markUp)));
  const sales = unique(ownedBy(hero))
    .filter((id) => !game.item(id).potion)
    .map((id): Offer => {
      const card = game.item(id);
      const value = saleValue(card);
      const offer = sellOffer(
        game,
        hero,
        id,
        value && value + (card.deck === 'shop' ? 0 : swayIn(game, 'salePrice', city)),
      );
      const run = (): Flow => {
        reshuffle(game, id);
        return offer.run();
      };
      return { ...offer, run };
    });
  return [...treasures, ...wares, ...sales];
}

/** `left` more may be bought, and `sold` is told of each. */
export function potionOffers(game: Dungeon, hero: Hero, left: number, sold: () => unknown, coins?: number): Offer[] {
  return waresOf(game)
    .filter(({ potion }) => potion)
    .map((card): Offer => {
      const offer = buyOffer(game, hero, card, coins);
      const run = (): Flow => {
        sold();
        return offer.run();
      };
      return { ...offer, run, reason: left > 0 ? offer.reason : 'The alchemist has no more this week.' };
    });
}

export function alchemistOffers(game: Dungeon, hero: Hero, city: string): Offer[] {
  const { trade } = campaignOf(game.state);
  const owned = unique(ownedBy(hero)).filter((id) => game.item(id).potion);
  return [
    ...potionOffers(game, hero, swayIn(game, 'alchemist', city) - trade.potions, () => trade.potions++),
    ...owned.map((id) => sellOffer(game, hero, id)),
  ];
}
