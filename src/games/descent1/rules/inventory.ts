import type { Flow } from '../../../kernel/flow';
import { countOf, joined, removeOne } from '../../../kernel/lists';
import type { Choice } from '../model/actions';
import type { ItemCard } from '../model/cards';
import type { Hero } from '../model/state';
import { the } from '../text/names';
import { choose, chooseCard } from './choose';
import type { Dungeon } from './dungeon';
import { syncFamiliars } from './familiars';
import { land } from './landing';
import { fitsEquipped, isFixed, neverFits, overLimit, packRoom } from './limits';
import type { Scene } from './scene';
import { openWindow } from './windows';
import { bestLoadout, isUpgrade, worthOf } from './worth';

export function ownedBy(hero: Hero): string[] {
  return joined([hero.equipped, hero.pack]);
}

/** Copies of an equipped item or a skill that are not exhausted. */
/** The card that a hook means by an id: that one, or a pack's card in this hero's hands that is like it. */
export function heldAs({ content }: Dungeon, hero: Hero, id: string): string {
  if (!content.borrowed?.has(id)) return id;
  const held = [hero.card, ...hero.equipped, ...hero.skills, ...hero.pack].filter(
    (card) => card === id || (content.items[card] ?? content.skills[card] ?? content.heroes[card])?.like === id,
  );
  return held.find((card) => readyCopies(hero, card) > 0 && !hero.notes.includes(card)) ?? held[0] ?? id;
}

export function readyCopies(hero: Hero, id: string): number {
  return countOf(hero.equipped, id) + countOf(hero.skills, id) - countOf(hero.exhausted, id);
}

/**
 * An item that changes hands stays exhausted. Call it once the item has left its last owner, who is among `owners`.
 * Of several copies, a ready one goes first.
 */
export function passExhaustion(owners: readonly Hero[], taker: Hero, id: string): void {
  const owner = owners.find((hero) => countOf(hero.exhausted, id) > countOf(ownedBy(hero), id));
  if (owner && removeOne(owner.exhausted, id)) taker.exhausted.push(id);
}

/** Relics, and things that belong to a quest or a hero, stay on the map when dropped. */
export const endures = (card: ItemCard): boolean => card.deck === 'relic' || card.deck === 'quest';

/** Brings everything that follows from a hero's cards up to date. */
export function refit(game: Dungeon, hero: Hero): void {
  game.reindex(hero);
  hero.wounds = Math.min(hero.wounds, game.rank(hero, 'maxWounds') - 1);
  hero.fatigue = Math.min(hero.fatigue, game.rank(hero, 'maxFatigue'));
  syncFamiliars(game, hero);
}

function* regear(game: Dungeon, hero: Hero, card: ItemCard, putOn: boolean): Flow {
  refit(game, hero);
  if (card.kind !== 'potion' && card.kind !== 'carried')
    yield* openWindow(game, 'regeared', { figure: hero, item: putOn ? card : undefined });
}

/** Takes an item from a hero, from the pack if it is there and `from` allows. It goes nowhere. */
export function* takeAway(game: Dungeon, hero: Hero, id: string, from: 'equipped' | 'anywhere' = 'anywhere'): Flow {
  if (from === 'anywhere' && removeOne(hero.pack, id)) return;
  if (!removeOne(hero.equipped, id)) return;
  yield* regear(game, hero, game.item(id), false);
  if (game.item(id).gives?.fly) yield* land(game, hero);
  yield* settle(game, hero);
}

/** What endures is left where its hero stands, or by the way to town. */
function leaveBehind(game: Dungeon, hero: Hero, id: string): void {
  if (!endures(game.item(id))) return;
  const swallower = game.figure(hero.swallowedBy ?? undefined);
  const cell =
    game.cellsOf(swallower ?? hero)[0] ??
    game.state.markers.find((marker) => marker.kind === 'glyph' && marker.active)?.cell;
  if (cell !== undefined) game.state.markers.push({ kind: 'item', item: id, cell });
}

/** A dropped item leaves play: not even the shop gets it back. */
export function* drop(game: Dungeon, hero: Hero, id: string, from?: 'equipped'): Flow {
  game.note(`${game.nameOf(hero)} drops ${the(game.item(id))}.`);
  leaveBehind(game, hero, id);
  yield* takeAway(game, hero, id, from);
}

/** Uses up or breaks an item, an equipped copy first. The shop sells its own cards again. */
export function* consume(game: Dungeon, hero: Hero, named: string): Flow {
  const id = heldAs(game, hero, named);
  leaveBehind(game, hero, id);
  if (game.item(id).deck === 'shop') game.state.shop[id] = (game.state.shop[id] ?? 0) + 1;
  yield* takeAway(game, hero, id, hero.equipped.includes(id) ? 'equipped' : 'anywhere');
}

/** Puts on an item that is in neither list, and makes room for it. */
export function* equip(game: Dungeon, hero: Hero, id: string): Flow {
  hero.equipped.push(id);
  yield* regear(game, hero, game.item(id), true);
  yield* settle(game, hero, id);
}

export function* stow(game: Dungeon, hero: Hero, id: string): Flow {
  hero.pack.push(id);
  yield* takeAway(game, hero, id, 'equipped');
}

function keepingWorth(scene: Scene, hero: Hero, id: string): number {
  const card = scene.item(id);
  return (endures(card) ? 100 : 0) + (card.deck === 'shop' ? 0 : 1) + (card.potion ? 1 : worthOf(scene, hero, id) / 4);
}

/** Stows and then drops until the hero is within the carrying limits. */
export function* settle(game: Dungeon, hero: Hero, keep?: string): Flow {
  const name = game.nameOf(hero);
  for (let clash; (clash = overLimit(game, hero, hero.equipped)); ) {
    const movable = clash.items.filter((id) => !isFixed(game.item(id)));
    if (keep && movable.length > 1) removeOne(movable, keep);
    const best = bestLoadout(game, hero, hero.equipped);
    const forced = movable.every((id) => overLimit(game, hero, [id, ...(keep ? [keep] : [])]));
    const cards = (forced ? movable.slice(0, 1) : movable).map((id) => game.item(id));
    const asking = {
      topic: 'stow',
      prompt: `${clash.reason} What does ${name} put in the pack?`,
      amendable: true,
    } as const;
    const id = yield* chooseCard(
      game,
      hero,
      asking,
      cards,
      (item) => (best.includes(item) ? -100 : 0) - worthOf(game, hero, item),
    );
    removeOne(hero.equipped, id);
    hero.pack.push(id);
    refit(game, hero);
    if (game.item(id).gives?.fly) yield* land(game, hero);
  }
  while (packRoom(game, hero) < 0) {
    const cards = hero.pack.map((id) => game.item(id));
    const asking = { topic: 'drop', prompt: `${name}'s pack is too full. What is dropped?` };
    yield* drop(game, hero, yield* chooseCard(game, hero, asking, cards, (id) => -keepingWorth(game, hero, id)));
  }
}

/** A hero gets an item, and may equip it at once. It goes straight into a free slot unless it would do harm. */
export function* receive(game: Dungeon, hero: Hero, id: string, { offTheFloor = false } = {}): Flow {
  const card = game.item(id);
  if (offTheFloor) passExhaustion(game.state.heroes, hero, id);
  const spoilsAim = hero.order === 'aim' && card.kind !== 'potion';
  const harmless = !card.traits?.includes('cursed') && !card.speedCap && !spoilsAim;
  if (isFixed(card) || (harmless && fitsEquipped(game, hero, id))) {
    yield* equip(game, hero, id);
    return;
  }
  const choices: Choice[] = [];
  // A potion that is picked up never takes another's place on the belt.
  if (!neverFits(game, hero, id) && !(offTheFloor && card.kind === 'potion'))
    choices.push({
      key: 'equip',
      label: 'Equip it',
      action: { type: 'equip', item: id },
      advised: isUpgrade(game, hero, id),
    });
  choices.push({ key: 'stow', label: 'Put it in the pack', action: { type: 'stow', item: id }, advised: true });
  const asking = {
    topic: 'receive',
    prompt: `What does ${game.nameOf(hero)} do with ${the(card)}?`,
    amendable: true,
  } as const;
  if ((yield* choose(game, hero, asking, choices)).key === 'equip') {
    yield* equip(game, hero, id);
    return;
  }
  hero.pack.push(id);
  yield* settle(game, hero);
}

/** As `receive`, with a line in the log. */
export function* gain(game: Dungeon, hero: Hero, id: string, how?: { offTheFloor: boolean }): Flow {
  game.emit({
    type: 'gained',
    figure: hero.id,
    card: id,
    text: `${game.nameOf(hero)} gains ${the(game.item(id))}.`,
  });
  yield* receive(game, hero, id, how);
}
