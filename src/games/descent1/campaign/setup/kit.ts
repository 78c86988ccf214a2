import type { Flow } from '../../../../kernel/flow';
import { maxBy, removeOne, sumBy } from '../../../../kernel/lists';
import type { ItemCard } from '../../model/cards';
import type { Offer } from '../../model/hooks';
import type { Hero } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { equip, ownedBy } from '../../rules/inventory';
import { fitsEquipped, neverFits } from '../../rules/limits';
import { bestWeapon, nextPurchase } from '../../rules/shopping';
import { traitOf } from '../../rules/stats';
import { waresOf } from '../../rules/town';
import { bestTrait, isUpgrade, worthOf } from '../../rules/worth';
import { the } from '../../text/names';
import { PARTY_SIZE, tallyOf } from '../table';

export const STARTING_COINS = 1200;

/** A treasure comes by chance, so it serves only in the hero's best trait. A weapon that was bought serves in any. */
function suits(game: Dungeon, hero: Hero, { weapon, deck }: ItemCard): boolean {
  const least = deck === 'shop' ? 1 : traitOf(game, hero, bestTrait(game, hero));
  return !!weapon && !weapon.byCardOnly && traitOf(game, hero, weapon.type) >= least;
}

function waresWithin(game: Dungeon, coins: number): ItemCard[] {
  return waresOf(game).filter(({ id, deck, cost = 0 }) => cost <= coins && (deck !== 'shop' || game.state.shop[id]));
}

/** The next piece of a suggested kit, out of the hero's share of the starting coins. A weapon may go over the share. */
function nextPiece(game: Dungeon, hero: Hero): ItemCard | undefined {
  const { treasury } = tallyOf(game.state);
  const owned = ownedBy(hero).map((id) => game.item(id));
  if (!owned.some((card) => suits(game, hero, card))) {
    const weapons = waresWithin(game, treasury).filter((card) => suits(game, hero, card));
    const weapon =
      bestWeapon(game, hero, weapons, ({ id }) => fitsEquipped(game, hero, id)) ??
      bestWeapon(game, hero, weapons, ({ id }) => !neverFits(game, hero, id));
    if (weapon) return weapon;
  }
  const spent = sumBy(owned, ({ cost = 0 }) => cost);
  return nextPurchase(game, hero, waresWithin(game, Math.min(STARTING_COINS / PARTY_SIZE - spent, treasury)));
}

/** Takes a fitting weapon from the pack, before anything else is bought to fill the hands. */
function* takeUpArms(game: Dungeon, hero: Hero): Flow {
  const isFitting = (id: string): boolean => suits(game, hero, game.item(id));
  // A better weapon stays in hand, fitting or not. Otherwise the kit would be on offer for ever, and only swap the two.
  const isArmed = hero.equipped.some((id) => game.item(id).weapon);
  const wanted = hero.pack.filter((id) => isFitting(id) && (!isArmed || isUpgrade(game, hero, id)));
  const weapon = hero.equipped.some(isFitting) ? undefined : maxBy(wanted, (id) => worthOf(game, hero, id));
  if (weapon && removeOne(hero.pack, weapon)) yield* equip(game, hero, weapon);
}

export function* buyKit(game: Dungeon, hero: Hero): Flow {
  const { shop } = game.state;
  yield* takeUpArms(game, hero);
  for (let card; (card = nextPiece(game, hero)); ) {
    tallyOf(game.state).treasury -= card.cost ?? 0;
    if (card.deck === 'shop') shop[card.id] = (shop[card.id] ?? 0) - 1;
    game.emit({ type: 'gained', figure: hero.id, card: card.id, text: `${game.nameOf(hero)} buys ${the(card)}.` });
    if (card.weapon || fitsEquipped(game, hero, card.id)) yield* equip(game, hero, card.id);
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
