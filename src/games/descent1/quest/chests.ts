import type { Flow } from '../../../kernel/flow';
import { listed, plural } from '../../../kernel/words';
import type { WindowTable } from '../model/hooks';
import type { Tier } from '../model/keywords';
import type { Chest, Hero, State } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { drawFeats } from '../rules/feats';
import { gainCoins } from '../rules/holdings';
import { changeConquest } from '../rules/outcome';
import { bestTier, shareTreasure } from '../rules/treasure';
import { openWindow } from '../rules/windows';
import type { ChestContents, Quest } from './file/quest';
import { questOf } from './library';

/** A chest that is on no map, such as one found in a heap of bones. */
const LOOSE: ChestContents = { treasure: 1 };

export function contentsOf(quest: Quest, { chests }: State, { id, tier }: Chest): ChestContents {
  return quest.chests?.[tier]?.[(chests.placed[id] ?? 0) - 1] ?? LOOSE;
}

export function describeContents({ curses, conquest, coins, treasure, feats }: ChestContents, tier: Tier): string {
  const parts = [
    curses && plural(curses, 'curse'),
    conquest && `${conquest} conquest`,
    coins && `${coins} coins`,
    treasure && plural(treasure, `${tier} treasure`),
    feats && plural(feats, 'feat'),
  ];
  return listed(parts.filter((part) => typeof part === 'string')) || 'nothing';
}

/** All but the curses, for the party and for each hero, in town or not. */
export function* payOut(game: Dungeon, opener: Hero, chest: Chest | undefined): Flow {
  const { state } = game;
  const contents = chest ? contentsOf(questOf(game), state, chest) : LOOSE;
  const tier = chest?.tier ?? bestTier(game, opener);
  const { conquest = 0, coins = 0, treasure = 0, feats = 0 } = contents;
  const rules = `It holds ${describeContents({ ...contents, curses: 0 }, tier)}.`;
  game.emit({
    type: 'card',
    deck: 'loot',
    card: 'chest',
    name: `A ${tier} chest`,
    rules,
    origin: 'printed',
    text: rules,
  });
  if (conquest > 0) changeConquest(game, conquest, 'for the chest');
  for (const hero of state.heroes) gainCoins(game, hero, coins);
  if (treasure > 0) yield* shareTreasure(game, opener, tier, treasure);
  yield* drawFeats(game, () => feats);
}

/** Curses come first, so that their threat can pay for a trap; the rest waits until that is over. */
export function* openChest(game: Dungeon, { figure, cell, chest }: WindowTable['chestOpened']): Flow {
  const { state } = game;
  const facts = { figure, cell, chest, held: false };
  if (chest) {
    const { curses = 0 } = contentsOf(questOf(game), state, chest);
    if (!state.story.opened.includes(chest.tier)) state.story.opened.push(chest.tier);
    if (curses > 0) yield* openWindow(game, 'cursed', { figure, curses });
    yield* openWindow(game, 'chestTrap', facts);
  }
  if (!facts.held && !state.outcome) yield* payOut(game, figure, chest);
}
