import type { Barred } from '../../../kernel/decision';
import { askAny, drawAmong, type Flow } from '../../../kernel/flow';
import { maxBy, must, removeOne } from '../../../kernel/lists';
import type { Action, Choice, QuestDecision } from '../model/action';
import type { Power, Quest, Scene } from '../model/powers';
import type { Figure, Phase } from '../model/state';
import { belongings, equip, gainFromItem, hand, isTradable, part, stow } from '../rules/equipment';

type Shop = Extract<Phase, { kind: 'shop' }>;

const ON_SALE = 5;
const COIN = 25;

/** Half its price, rounded down to 25. Starting equipment fetches 25. */
export const salePrice = ({ gold }: Power): number => (gold === undefined ? COIN : Math.floor(gold / 2 / COIN) * COIN);

/** In a campaign the heroes share one purse. */
export const purseOf = ({ state }: Scene, hero: Figure): number =>
  state.campaign ? state.gold : (state.allowance[hero.id] ?? 0);

function earn({ state }: Scene, hero: Figure, gold: number): void {
  if (state.campaign) state.gold += gold;
  else state.allowance[hero.id] = (state.allowance[hero.id] ?? 0) + gold;
}

/** Equipping, and handing over what may be traded. The heroes do both freely until they travel. */
export function outfitChoices(game: Scene, hero: Figure): Choice[] {
  return belongings(game, hero).flatMap((item): Choice[] => {
    const { id: card, name } = item;
    const isWorn = hero.cards.includes(card);
    const others = isTradable(item) ? game.heroes.filter((other) => other !== hero) : [];
    return [
      isWorn
        ? { key: `stow:${card}`, label: `Put away ${name}`, action: { type: 'stow', card } }
        : {
            key: `equip:${card}`,
            label: `Equip ${name}`,
            action: { type: 'equip', card },
            advised: gainFromItem(game, hero, item) > 0,
          },
      ...others.map(
        (other): Choice => ({
          key: `give:${card}:${other.id}`,
          label: `Give ${name} to ${other.name}`,
          action: { type: 'give', card, figure: other.id },
        }),
      ),
    ];
  });
}

export function outfit(game: Quest, hero: Figure, { type, card = '', figure }: Action): void {
  if (type === 'equip') equip(game, hero, card);
  if (type === 'stow') stow(game, hero, card);
  if (type === 'give') hand(game, hero, game.figure(figure ?? ''), card);
}

export const DONE: Choice = { key: 'done', label: 'Done', action: { type: 'end' } };

const LEAST_GAIN = 20;

/** The purchase that does this hero most good, among those that do nobody who is still shopping more. */
function bestBuy(game: Scene, hero: Figure, { done }: Shop, wares: readonly Choice[]): Choice | undefined {
  const rivals = game.state.campaign ? game.heroes.filter(({ id }) => !done.includes(id)) : [];
  const gain = (buyer: Figure, { action }: Choice): number => gainFromItem(game, buyer, game.power(action.card ?? ''));
  return maxBy(
    wares.filter(
      (ware) => gain(hero, ware) > LEAST_GAIN && rivals.every((rival) => gain(rival, ware) <= gain(hero, ware)),
    ),
    (ware) => gain(hero, ware),
  );
}

function decisionFor(game: Scene, hero: Figure, shop: Shop): QuestDecision {
  const purse = purseOf(game, hero);
  const wares = (shop.stock ?? []).map(
    (card): Choice => ({
      key: `buy:${card}`,
      label: `Buy ${game.power(card).name}`,
      action: { type: 'buy', card, cost: game.power(card).gold ?? 0 },
    }),
  );
  const affordable = wares.filter(({ action }) => (action.cost ?? 0) <= purse);
  const barred = wares
    .filter((ware) => !affordable.includes(ware))
    .map(
      (ware): Barred<Action> => ({ ...ware, reason: `It costs ${ware.action.cost} gold, and there is only ${purse}.` }),
    );
  const sales = belongings(game, hero)
    .filter(({ kind }) => kind === 'item' && game.state.campaign)
    .map(
      (item): Choice => ({
        key: `sell:${item.id}`,
        label: `Sell ${item.name}`,
        action: { type: 'sell', card: item.id, cost: salePrice(item) },
      }),
    );
  const outfits = outfitChoices(game, hero);
  const spare = sales.find(({ action }) => hero.pack.includes(action.card ?? ''));
  const suggested = (outfits.find(({ advised }) => advised) ?? spare ?? bestBuy(game, hero, shop, affordable) ?? DONE)
    .key;
  return {
    kind: 'one',
    seat: hero.id,
    topic: 'shop',
    prompt: `${hero.name} has ${purse} gold to spend.`,
    sideBySide: true,
    options: [...affordable, ...sales, ...outfits, DONE],
    barred,
    suggested,
  };
}

function* stockUp(game: Quest, shop: Shop): Flow {
  const { shopDeck } = game.state;
  const stock = shop.whole ? shopDeck.splice(0) : [];
  while (stock.length < ON_SALE && shopDeck.length > 0) {
    const card = yield* drawAmong('shop', shopDeck);
    removeOne(shopDeck, card);
    stock.push(card);
  }
  shop.stock = stock;
}

function trade(game: Quest, hero: Figure, stock: string[], { type, card = '', cost = 0 }: Action): void {
  const item = game.power(card);
  game.say(`${hero.name} ${type === 'buy' ? 'buys' : 'sells'} ${item.name} for ${cost} gold.`, { card });
  earn(game, hero, type === 'buy' ? -cost : cost);
  if (type === 'sell') {
    part(game, hero, card);
    if (item.act === game.state.act) game.state.shopDeck.push(card);
    return;
  }
  removeOne(stock, card);
  hero.pack.push(card);
  if (gainFromItem(game, hero, item) > 0) equip(game, hero, card);
}

export function* goShopping(game: Quest, shop: Shop): Flow {
  if (!shop.stock) return yield* stockUp(game, shop);
  const decisions = game.heroes
    .filter(({ id }) => !shop.done.includes(id))
    .map((hero) => decisionFor(game, hero, shop));
  if (decisions.length === 0) {
    game.state.shopDeck = [...game.state.shopDeck, ...shop.stock].filter(
      (card) => game.power(card).act === game.state.act,
    );
    game.state.phases.pop();
    return;
  }
  const { seat, answer } = yield* askAny(decisions);
  const decision = decisions.find((each) => each.seat === seat);
  const { action } = must(
    decision?.kind === 'one' ? decision.options.find(({ key }) => key === answer) : undefined,
    'the choice',
  );
  if (action.type === 'end') shop.done.push(seat);
  else if (action.type === 'buy' || action.type === 'sell') trade(game, game.figure(seat), shop.stock, action);
  else outfit(game, game.figure(seat), action);
}
