import type { Flow } from '../../../kernel/flow';
import { flatMap, joined, removeOne, unique } from '../../../kernel/lists';
import type { ItemCard } from '../model/cards';
import type { Offer } from '../model/hooks';
import type { Hero, Turn } from '../model/state';
import { the } from '../text/names';
import type { Dungeon } from './dungeon';
import { setPotion } from './holdings';
import { drop, equip, ownedBy, passExhaustion, receive, stow, takeAway } from './inventory';
import { isFixed, neverFits, packRoom } from './limits';
import { costOf, payMovement, priceOf, shortOf } from './paying';
import { areAdjacent, forbidden } from './stats';

/** Equipping is free before the action is declared, and with no turn at all. Later, one payment covers any changes. */
export function equipOffers(game: Dungeon, hero: Hero, turn?: Turn): Offer[] {
  const cost = turn?.stage === 'act' && turn.busy !== 'equip' ? costOf(game, hero, 'equip') : 0;
  const unpaid = turn && cost > 0 ? shortOf(game, hero, turn, cost) : undefined;
  if (unpaid && game.quiet) return [];
  const price = turn && cost > 0 ? priceOf(game, turn, cost) : undefined;
  const offerOf = (type: 'equip' | 'stow', item: string, reason: string | undefined, change: () => Flow): Offer => ({
    key: `${type}:${item}`,
    label: game.quiet ? '' : `${type === 'equip' ? 'Equip' : 'Pack'} ${the(game.item(item))}`,
    action: price ? { type, item, price } : { type, item },
    reason: reason ?? unpaid,
    run() {
      if (turn && cost > 0) payMovement(game, hero, turn, cost);
      if (turn?.stage === 'act') turn.busy = 'equip';
      if (turn && !turn.notes.includes(`${type}:${item}`)) turn.notes.push(`${type}:${item}`);
      game.note(`${game.nameOf(hero)} ${type === 'equip' ? 'equips' : 'packs'} ${the(game.item(item))}.`);
      return change();
    },
  });
  const full = packRoom(game, hero) > 0 ? undefined : 'The pack is full.';
  return joined([
    unique(hero.pack).map((item) =>
      offerOf('equip', item, neverFits(game, hero, item), () => {
        removeOne(hero.pack, item);
        return equip(game, hero, item);
      }),
    ),
    unique(hero.equipped)
      .filter((item) => !isFixed(game.item(item)))
      .map((item) => offerOf('stow', item, full, () => stow(game, hero, item))),
  ]);
}

export function dropOffers(game: Dungeon, hero: Hero): Offer[] {
  return unique(ownedBy(hero)).map((item) => ({
    key: `drop:${item}`,
    label: game.quiet ? '' : `Drop ${the(game.item(item))}`,
    action: { type: 'drop', item },
    reason: forbidden(game, hero, 'drop', { item }),
    run: () => drop(game, hero, item),
  }));
}

function* give(game: Dungeon, hero: Hero, taker: Hero, item: string): Flow {
  game.note(`${game.nameOf(hero)} gives ${the(game.item(item))} to ${game.nameOf(taker)}.`);
  yield* takeAway(game, hero, item);
  passExhaustion([hero], taker, item);
  yield* receive(game, taker, item);
}

export function giveOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  if (hero.equipped.length + hero.pack.length === 0) return [];
  const takers = game.state.heroes.filter((other) => areAdjacent(game, hero, other));
  if (takers.length === 0) return [];
  return flatMap(unique(ownedBy(hero)), (item) => {
    const cost = costOf(game, hero, 'give', item);
    const reason = forbidden(game, hero, 'give', { item }) ?? shortOf(game, hero, turn, cost);
    if (reason && game.quiet) return [];
    const price = priceOf(game, turn, cost);
    return takers.map(
      (taker): Offer => ({
        key: `give:${item}:${taker.id}`,
        label: game.quiet ? '' : `Give ${the(game.item(item))} to ${game.nameOf(taker)}`,
        action: { type: 'give', item, to: taker.id, price },
        reason: reason ?? forbidden(game, taker, 'take', { item }),
        run() {
          payMovement(game, hero, turn, cost);
          return give(game, hero, taker, item);
        },
      }),
    );
  });
}

function* drink(game: Dungeon, hero: Hero, { id, name, potion }: ItemCard): Flow {
  game.used(hero, id, `drinks the ${name}`);
  yield* takeAway(game, hero, id, 'equipped');
  setPotion(game, hero, potion?.lasts ? id : null);
  if (potion?.drink) yield* potion.drink(game, hero);
}

export function drinkOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  return flatMap(unique(hero.equipped), (item): Offer[] => {
    const card = game.item(item);
    if (!card.potion) return [];
    const cost = costOf(game, hero, 'drink');
    const offer: Offer = {
      key: `drink:${item}`,
      label: `Drink the ${card.name}`,
      action: { type: 'drink', item, price: priceOf(game, turn, cost) },
      reason: turn.notes.includes('drank')
        ? 'Only one potion a turn.'
        : (forbidden(game, hero, 'drink') ?? shortOf(game, hero, turn, cost)),
      advised: card.potion.advised(game, hero),
      run() {
        payMovement(game, hero, turn, cost);
        turn.notes.push('drank');
        return drink(game, hero, card);
      },
    };
    return [offer];
  });
}
