import { bury, draw } from '../../../kernel/deck';
import type { Flow } from '../../../kernel/flow';
import { countOf, maxBy, removeOne, repeat } from '../../../kernel/lists';
import type { Need } from '../model/cards';
import type { Tier } from '../model/keywords';
import type { Hero } from '../model/state';
import { choose, chooseCard } from './choose';
import type { Dungeon } from './dungeon';
import { gainCoins } from './holdings';
import { gain } from './inventory';
import type { Scene } from './scene';
import { openWindow } from './windows';
import { gainFrom } from './worth';

/** Whether the table lacks what a card needs, so that it may be drawn again. */
export function isUseless(scene: Scene, hero: Hero, card: { needs?: Need } | undefined): boolean {
  return card?.needs !== undefined && scene.modify('lacks', false, { figure: hero, need: card.needs });
}

export function* wantsRedraw(
  game: Dungeon,
  hero: Hero,
  card: { id: string; name: string; needs?: Need },
): Flow<boolean> {
  if (!isUseless(game, hero, card)) return false;
  const asking = { topic: 'redraw', prompt: `${card.name} has no use in this game. Draw again?`, routine: 'redraw' };
  const { key } = yield* choose(game, hero, asking, [
    { key: 'redraw', label: 'Draw again', action: { type: 'choice' } },
    { key: 'keep', label: `Keep ${card.name}`, action: { type: 'card', card: card.id } },
  ]);
  return key === 'redraw';
}

function* drawCard(game: Dungeon, hero: Hero, tier: Tier): Flow<string | undefined> {
  const deck = game.state.decks[tier];
  const drawn: string[] = [];
  for (let count = game.modify('treasureChoices', 1, { figure: hero }); count > 0; count--) {
    const id = yield* draw(deck, tier);
    if (id) drawn.push(id);
  }
  if (drawn.length === 0) return undefined;
  const cards = drawn.map((id) => game.item(id));
  const asking = { prompt: `Which treasure does ${game.nameOf(hero)} keep?` };
  const worth = (id: string): number => (game.item(id).cache ? 0.3 : gainFrom(game, hero, id));
  const kept = cards.length > 1 ? yield* chooseCard(game, hero, asking, cards, worth) : drawn[0];
  removeOne(drawn, kept);
  for (const id of drawn) bury(deck, id);
  return kept;
}

/** Draws until a real item turns up: a cache pays out and draws again. An empty deck gives nothing. */
export function* drawItem(game: Dungeon, hero: Hero, tier: Tier, bought: boolean): Flow<string | undefined> {
  for (let id; (id = yield* drawCard(game, hero, tier)); ) {
    const card = game.item(id);
    if (yield* wantsRedraw(game, hero, card)) continue;
    if (!bought) yield* openWindow(game, 'treasureFound', { figure: hero });
    if (!card.cache) return id;
    game.used(hero, id, 'finds a treasure cache');
    gainCoins(game, hero, card.cache.coins ?? 0);
    if (card.cache.potion) yield* gain(game, hero, card.cache.potion);
  }
  game.note(`The ${tier} treasure deck is empty.`);
  return undefined;
}

/** The richest treasure that the heroes have reached. */
export function bestTier(scene: Scene, hero: Hero): Tier {
  return scene.modify('treasureForSale', [], { figure: hero }).at(-1) ?? 'copper';
}

export function* isReplaced(game: Dungeon, hero: Hero, tier: Tier): Flow<boolean> {
  const facts = { figure: hero, tier, replaced: false };
  yield* openWindow(game, 'treasureDue', facts);
  return facts.replaced;
}

export function* drawTreasure(game: Dungeon, hero: Hero, tier: Tier, { bought = false } = {}): Flow {
  if (!bought && (yield* isReplaced(game, hero, tier))) return;
  const id = yield* drawItem(game, hero, tier, bought);
  if (id) yield* gain(game, hero, id);
}

/** A chest's treasure: so many cards for each hero, in town or not. */
export function* shareTreasure(game: Dungeon, opener: Hero, tier: Tier, each: number): Flow {
  const { heroes } = game.state;
  const facts = { figure: opener, drawer: undefined as Hero | undefined };
  yield* openWindow(game, 'sharing', facts);
  const { drawer } = facts;
  const shares = heroes.flatMap((hero) => repeat(hero, each));
  if (!drawer) {
    for (const hero of shares) yield* drawTreasure(game, hero, tier);
    return;
  }
  for (const hero of [...shares]) if (yield* isReplaced(game, hero, tier)) removeOne(shares, hero);
  const pile: string[] = [];
  for (let count = shares.length; count > 0; count--) {
    const id = yield* drawItem(game, drawer, tier, false);
    if (id) pile.push(id);
  }
  while (pile.length > 0) {
    const gainOf = (hero: Hero): number => Math.max(...pile.map((id) => gainFrom(game, hero, id)));
    const hero = maxBy(shares, (due) => countOf(shares, due) * 100 + gainOf(due)) ?? drawer;
    const asking = { prompt: `${game.nameOf(drawer)} shares out the treasure. What does ${game.nameOf(hero)} get?` };
    const id = yield* chooseCard(
      game,
      drawer,
      asking,
      pile.map((item) => game.item(item)),
      (item) => gainFrom(game, hero, item),
    );
    removeOne(pile, id);
    removeOne(shares, hero);
    yield* gain(game, hero, id);
  }
}
