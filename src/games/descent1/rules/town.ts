import { type Flow, NOTHING } from '../../../kernel/flow';
import { sumBy, unique } from '../../../kernel/lists';
import type { Content, ItemCard } from '../model/cards';
import type { Offer } from '../model/hooks';
import { ATTACK_TYPES, DISCIPLINES, type Tier } from '../model/keywords';
import type { Hero } from '../model/state';
import { the } from '../text/names';
import type { Dungeon } from './dungeon';
import { addCoins, coinsOf, halfInCoins } from './holdings';
import { isInGame } from './in-game';
import { endures, ownedBy, receive, takeAway } from './inventory';
import { hasRoomFor } from './limits';
import { drawSkill } from './skills';
import { MOST_TRAIT_DICE, traitOf } from './stats';
import { drawTreasure } from './treasure';

export const TREASURE_PRICES: Record<Tier, number> = { copper: 250, silver: 500, gold: 750 };
export const SKILL_PRICE = 1000;
export const TRAINING_PRICE = 500;
const TRAINING_TOKENS = 4;

/** What the town pays for an item. It will not buy a relic. */
export function saleValue(card: ItemCard): number | undefined {
  if (endures(card) || card.threat) return undefined;
  return halfInCoins(card.cost ?? (TREASURE_PRICES as Partial<Record<string, number>>)[card.deck] ?? 0);
}

export function purchase(
  game: Dungeon,
  hero: Hero,
  offer: Omit<Offer, 'run'>,
  coins: number,
  deliver: () => Flow,
): Offer {
  return {
    key: offer.key,
    label: offer.label,
    action: offer.action,
    reason: offer.reason ?? (coinsOf(game.state, hero) < coins ? `It costs ${coins} coins.` : undefined),
    run() {
      addCoins(game.state, hero, -coins);
      game.note(`${game.nameOf(hero)} pays ${coins} coins: ${offer.label}.`);
      return deliver();
    },
  };
}

export function buyOffer(game: Dungeon, hero: Hero, card: ItemCard, coins = card.cost ?? 0): Offer {
  const { shop } = game.state;
  const { id } = card;
  const soldOut = card.deck === 'shop' && !shop[id];
  const reason = soldOut
    ? 'Sold out.'
    : card.potion && !hasRoomFor(game, hero, id)
      ? 'No room to carry it.'
      : undefined;
  const offer = { key: `buy:${id}`, label: card.name, action: { type: 'buy', item: id, coins } as const, reason };
  return purchase(game, hero, offer, coins, () => {
    if (card.deck === 'shop') shop[id] = (shop[id] ?? 0) - 1;
    return receive(game, hero, id);
  });
}

const wares = new WeakMap<Content, readonly ItemCard[]>();

export function waresOf(game: Dungeon): readonly ItemCard[] {
  const { content, state } = game;
  const cards =
    wares.get(content) ?? Object.values(content.items).filter(({ deck }) => deck === 'shop' || deck === 'potion');
  wares.set(content, cards);
  return state.without ? cards.filter(({ id }) => isInGame(game, id)) : cards;
}

export function sellOffer(game: Dungeon, hero: Hero, id: string, coins = saleValue(game.item(id))): Offer {
  const card = game.item(id);
  return {
    key: `sell:${id}`,
    label: `Sell ${the(card)}`,
    action: { type: 'sell', item: id, coins: coins ?? 0 },
    reason: coins === undefined ? 'The town will not buy it.' : undefined,
    run() {
      addCoins(game.state, hero, coins ?? 0);
      if (card.deck === 'shop') game.state.shop[id] = (game.state.shop[id] ?? 0) + 1;
      game.note(`${game.nameOf(hero)} sells ${the(card)} for ${coins ?? 0} coins.`);
      return takeAway(game, hero, id);
    },
  };
}

/** Everything that the town trades in, during a quest. */
export function townOffers(game: Dungeon, hero: Hero): Offer[] {
  const { decks, heroes } = game.state;
  const treasures = game.modify('treasureForSale', [], { figure: hero }).map((tier) => {
    const coins = TREASURE_PRICES[tier];
    const action = { type: 'buy-treasure', tier, coins } as const;
    const reason = decks[tier].length === 0 ? 'None is left.' : undefined;
    const offer = { key: `treasure:${tier}`, label: `A ${tier} treasure`, action, reason };
    return purchase(game, hero, offer, coins, () => drawTreasure(game, hero, tier, { bought: true }));
  });
  const skills = DISCIPLINES.map((discipline) => {
    const action = { type: 'buy-skill', discipline, coins: SKILL_PRICE } as const;
    const reason = decks[`${discipline}-skills`].length === 0 ? 'None is left.' : undefined;
    const offer = { key: `skill:${discipline}`, label: `A ${discipline} skill`, action, reason };
    return purchase(game, hero, offer, SKILL_PRICE, () => drawSkill(game, hero, discipline));
  });
  const training = ATTACK_TYPES.map((trait) => {
    const taken = sumBy(heroes, (other) => other.training[trait] ?? 0);
    const mastered = traitOf(game, hero, trait) >= MOST_TRAIT_DICE;
    const reason = mastered
      ? 'A trait stops at 5 dice.'
      : taken >= TRAINING_TOKENS
        ? 'No training token is left.'
        : undefined;
    const action = { type: 'train', trait, coins: TRAINING_PRICE } as const;
    return purchase(
      game,
      hero,
      { key: `train:${trait}`, label: `Training in ${trait}`, action, reason },
      TRAINING_PRICE,
      () => {
        hero.training[trait] = (hero.training[trait] ?? 0) + 1;
        return NOTHING;
      },
    );
  });
  return [
    ...waresOf(game).map((card) => buyOffer(game, hero, card)),
    ...treasures,
    ...skills,
    ...training,
    ...unique(ownedBy(hero)).map((id) => sellOffer(game, hero, id)),
  ];
}
