import { isEmpty } from '../../../kernel/lists';
import { addRanks, ranksIn } from '../model/keywords';
import type { Monster } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { addBoon, expireBoons } from '../rules/holdings';
import { isStandingBoon } from './standing';

function strip(game: Dungeon, monster: Monster): void {
  const held = ranksIn(game.state.story.stripped).filter(([keyword]) => game.has(monster, keyword));
  if (held.length === 0) return;
  monster.extra = { ...monster.extra, gives: addRanks({ ...monster.extra?.gives }, Object.fromEntries(held), -1) };
  game.reindex(monster);
}

/** A master loses what all masters have lost, and a monster holds the gifts of the area that it stands in, and of no other. */
export function syncWithStory(game: Dungeon, monster: Monster): void {
  const { areaGifts, stripped } = game.state.story;
  if (monster.master && !monster.name && !isEmpty(stripped)) strip(game, monster);
  if (monster.boons.length === 0 && isEmpty(areaGifts)) return;
  const area = game
    .cellsOf(monster)
    .map((cell) => game.board.areaOf(cell))
    .find((index) => index in areaGifts);
  const card =
    area === undefined || monster.owner || game.isInert(monster) ? undefined : game.state.map.areas[area]?.name;
  if (card === monster.boons.find((boon) => boon.until === 'leaving' && !isStandingBoon(boon))?.card) return;
  expireBoons(game, monster, 'leaving');
  if (card && area !== undefined) addBoon(game, monster, { card, until: 'leaving', gives: { ...areaGifts[area] } });
}
