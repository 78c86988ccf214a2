import type { Flow } from '../../../kernel/flow';
import { removeOne, unique } from '../../../kernel/lists';
import type { Offer } from '../model/hooks';
import type { Hero, Turn } from '../model/state';
import { the } from '../text/names';
import type { Dungeon } from './dungeon';
import { setPotion } from './holdings';
import { drop, equip, ownedBy, receive, stow, takeAway } from './inventory';
import { isFixed, neverFits, packRoom } from './limits';
import { costOf, payMovement, priceOf, shortOf } from './paying';
import { areAdjacent, forbidden } from './stats';

/** Equipping is free before the action is declared, and with no turn at all. Later, one payment covers any changes. */
export function equipOffers(game: Dungeon, hero: Hero, turn?: Turn): Offer[] {
  const cost = turn?.stage === 'act' && turn.busy !== 'equip' ? costOf(game, hero, 'equip') : 0;
  const unpaid = turn && cost > 0 ? shortOf(game, hero, turn, cost) : undefined;
  const price = turn && cost > 0 ? priceOf(game, turn, cost) : undefined;
  const offerOf = (type: 'equip' | 'stow', item: string, reason: string | undefined, change: () => Flow): Offer => ({
    key: `${type}:${item}`,
    label: `${type === 'equip' ? 'Equip' : 'Pack'} ${the(game.item(item))}`,
    action: price ? { type, item, price } : { type, item },
    reason: reason ?? unpaid,
    *run() {
      if (turn && cost > 0) payMovement(game, hero, turn, cost);
      if (turn?.stage === 'act') turn.busy = 'equip';
      if (turn && !turn.notes.includes(`${type}:${item}`)) turn.notes.push(`${type}:${item}`);
      game.note(`${game.nameOf(hero)} ${type === 'equip' ? 'equips' : 'packs'} ${the(game.item(item))}.`);
      yield* change();
    },
  });
  const full = packRoom(game, hero) > 0 ? undefined : 'The pack is full.';
  return [
    ...unique(hero.pack).map((item) =>
      offerOf('equip', item, neverFits(game, hero, item), function* () {
        removeOne(hero.pack, item);
        yield* equip(game, hero, item);
      }),
    ),
    ...unique(hero.equipped)
      .filter((item) => !isFixed(game.item(item)))
      .map((item) => offerOf('stow', item, full, () => stow(game, hero, item))),
  ];
}

export function dropOffers(game: Dungeon, hero: Hero): Offer[] {
  return unique(ownedBy(hero)).map((item) => ({
    key: `drop:${item}`,
    label: `Drop ${the(game.item(item))}`,
    action: { type: 'drop', item },
    reason: forbidden(game, hero, 'drop', { item }),
    run: () => drop(game, hero, item),
  }));
}

export function giveOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  const takers = game.state.heroes.filter((other) => areAdjacent(game, hero, other));
  if (takers.length === 0) return [];
  return unique(ownedBy(hero)).flatMap((item) => {
    const cost = costOf(game, hero, 'give', item);
    const reason = forbidden(game, hero, 'give', { item }) ?? shortOf(game, hero, turn, cost);
    if (reason && game.quiet) return [];
    const price = priceOf(game, turn, cost);
    return takers.map(
      (taker): Offer => ({
        key: `give:${item}:${taker.id}`,
        label: `Give ${the(game.item(item))} to ${game.nameOf(taker)}`,
        action: { type: 'give', item, to: taker.id, price },
        reason: reason ?? forbidden(game, taker, 'take', { item }),
        *run() {
          payMovement(game, hero, turn, cost);
          game.note(`${game.nameOf(hero)} gives ${the(game.item(item))} to ${game.nameOf(taker)}.`);
          yield* takeAway(game, hero, item);
          yield* receive(game, taker, item);
        },
      }),
    );
  });
}

export function drinkOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  return unique(hero.equipped).flatMap((item) => {
    const { potion, name } = game.item(item);
    if (!potion) return [];
    const cost = costOf(game, hero, 'drink');
    return {
      key: `drink:${item}`,
      label: `Drink the ${name}`,
      action: { type: 'drink', item, price: priceOf(game, turn, cost) },
      reason: turn.notes.includes('drank')
        ? 'Only one potion a turn.'
        : (forbidden(game, hero, 'drink') ?? shortOf(game, hero, turn, cost)),
      advised: potion.advised(game, hero),
      *run() {
        payMovement(game, hero, turn, cost);
        turn.notes.push('drank');
        game.used(hero, item, `drinks the ${name}`);
        yield* takeAway(game, hero, item, 'equipped');
        setPotion(game, hero, potion.lasts ? item : null);
        if (potion.drink) yield* potion.drink(game, hero);
      },
    };
  });
}
