import type { Flow } from '../../../../kernel/flow';
import { sumBy } from '../../../../kernel/lists';
import type { ItemCard } from '../../model/cards';
import type { Offer } from '../../model/hooks';
import type { Hero } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { equip, ownedBy } from '../../rules/inventory';
import { fitsEquipped } from '../../rules/limits';
import { nextPurchase } from '../../rules/shopping';
import { waresOf } from '../../rules/town';
import { the } from '../../text/names';
import { PARTY_SIZE, tallyOf } from '../table';

export const STARTING_COINS = 1200;

/** The next piece of a suggested kit, out of the hero's share of the starting coins. */
function nextPiece(game: Dungeon, hero: Hero): ItemCard | undefined {
  const spent = sumBy(ownedBy(hero), (id) => game.item(id).cost ?? 0);
  const means = Math.min(STARTING_COINS / PARTY_SIZE - spent, tallyOf(game.state).treasury);
  const affordable = waresOf(game).filter(
    ({ id, deck, cost = 0 }) => cost <= means && (deck !== 'shop' || game.state.shop[id]),
  );
  return nextPurchase(game, hero, affordable);
}

export function* buyKit(game: Dungeon, hero: Hero): Flow {
  const { shop } = game.state;
  for (let card; (card = nextPiece(game, hero)); ) {
    tallyOf(game.state).treasury -= card.cost ?? 0;
    if (card.deck === 'shop') shop[card.id] = (shop[card.id] ?? 0) - 1;
    game.emit({ type: 'gained', figure: hero.id, card: card.id, text: `${game.nameOf(hero)} buys ${the(card)}.` });
    if (fitsEquipped(game, hero, card.id)) yield* equip(game, hero, card.id);
    else hero.pack.push(card.id);
  }
}

export function kitOffer(game: Dungeon, hero: Hero): Offer {
  const isWanted = nextPiece(game, hero) !== undefined;
  return {
    key: 'kit',
    label: 'Buy a suggested kit',
    action: { type: 'choice' },
    advised: isWanted,
    reason: isWanted ? undefined : 'Nothing more is worth buying.',
    run: () => buyKit(game, hero),
  };
}
