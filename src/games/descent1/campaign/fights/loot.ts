import type { Flow } from '../../../../kernel/flow';
import { countOf, maxBy, sumBy } from '../../../../kernel/lists';
import { listed, plural } from '../../../../kernel/words';
import type { WindowTable } from '../../model/hooks';
import type { Hero } from '../../model/state';
import { choose, chooseCard } from '../../rules/choose';
import { type PowerResult, rollPowerDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { gain, ownedBy } from '../../rules/inventory';
import { hasRoomFor } from '../../rules/limits';
import { changeConquest } from '../../rules/outcome';
import { waresOf } from '../../rules/town';
import { drawItem, isReplaced } from '../../rules/treasure';
import { openWindow } from '../../rules/windows';
import { gainFrom } from '../../rules/worth';
import { the } from '../../text/names';
import { readOut } from '../news';
import { gainTreasury } from '../rewards';
import { campaignOf, levelIndex } from '../table';

const LOOT_DICE = 4;
const NO_TREASURE_CONQUEST = 1;

/** Coins for each face at Copper. An encounter's rise by 25 a campaign level, and a chest's by as much again. */
const ENCOUNTER_COINS: Readonly<Record<PowerResult, number>> = { enhancement: 50, surge: 75, blank: 100 };
const ENCOUNTER_RISE = 25;
const CHEST_COINS: Readonly<Record<PowerResult, number>> = { enhancement: 100, surge: 50, blank: 0 };

export function* lootEncounter(game: Dungeon): Flow {
  const results = yield* rollPowerDice(game, LOOT_DICE, 'loot');
  gainTreasury(
    game,
    sumBy(results, (face) => ENCOUNTER_COINS[face] + ENCOUNTER_RISE * levelIndex(game.state)),
  );
}

/** The opener hands an item to any hero. */
function* shareOut(game: Dungeon, opener: Hero, item: string): Flow {
  const card = game.item(item);
  const heroes = game.state.heroes.filter(({ away }) => away !== 'dead');
  const need = (hero: Hero): number =>
    (hasRoomFor(game, hero, item) ? 0 : -0.3) +
    (card.potion
      ? hero.wounds / 100 - ownedBy(hero).filter((id) => game.item(id).potion).length / 10
      : gainFrom(game, hero, item));
  const best = maxBy(heroes, need);
  const choices = heroes.map((hero) => ({
    key: hero.id,
    label: game.nameOf(hero),
    action: { type: 'figure', figure: hero.id } as const,
    advised: hero === best,
  }));
  const asking = {
    topic: 'share',
    prompt: `Who gets ${the(card)}?`,
    ...(card.potion && { routine: 'potion-sharing' }),
  };
  if (!card.potion)
    game.emit({ type: 'used', figure: opener.id, card: item, text: `${game.nameOf(opener)} finds ${the(card)}.` });
  yield* gain(game, game.hero((yield* choose(game, opener, asking, choices)).key), item);
}

export function* lootChest(game: Dungeon, opener: Hero): Flow {
  const { level } = campaignOf(game.state);
  const results = yield* rollPowerDice(game, LOOT_DICE, 'the chest', opener);
  const coins = sumBy(results, (face) => CHEST_COINS[face]) * (1 + levelIndex(game.state));
  const [potions, treasures] = [countOf(results, 'surge'), countOf(results, 'blank')];
  const parts = [
    coins > 0 && `${coins} coins`,
    potions > 0 && plural(potions, 'potion'),
    treasures > 0 && plural(treasures, `${level} treasure`),
  ];
  readOut(
    game,
    'loot',
    { id: 'chest', name: 'A chest', origin: 'printed' },
    `It holds ${listed(parts.filter((part) => part !== false))}.`,
  );
  gainTreasury(game, coins);
  if (treasures === 0) changeConquest(game, NO_TREASURE_CONQUEST, 'for a chest with no treasure');
  const kinds = waresOf(game).filter(({ potion }) => potion);
  for (let left = potions; left > 0; left--)
    yield* shareOut(game, opener, yield* chooseCard(game, opener, { prompt: 'Which potion is in the chest?' }, kinds));
  for (let left = treasures; left > 0; left--) {
    const item = (yield* isReplaced(game, opener, level)) ? undefined : yield* drawItem(game, opener, level, false);
    if (item) yield* shareOut(game, opener, item);
  }
}

export function* openChest(game: Dungeon, { figure, cell, chest }: WindowTable['chestOpened']): Flow {
  const facts = { figure, cell, chest, held: false };
  if (chest) yield* openWindow(game, 'chestTrap', facts);
  if (!facts.held && !game.state.outcome) yield* lootChest(game, figure);
}
