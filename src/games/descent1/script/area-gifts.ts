import type { Monster } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { addBoon, expireBoons } from '../rules/holdings';
import { coopOf } from '../coop/table';

/** A monster holds the gifts of the area that it stands in as a boon, and of no other. */
export function syncAreaGifts(game: Dungeon, monster: Monster): void {
  const { areaGifts } = coopOf(game.state);
  const area = game
    .cellsOf(monster)
    .map((cell) => game.board.areaOf(cell))
    .find((index) => index in areaGifts);
  const card =
    area === undefined || monster.owner || game.isInert(monster) ? undefined : game.state.map.areas[area]?.name;
  if (card === monster.boons.find(({ until }) => until === 'leaving')?.card) return;
  expireBoons(game, monster, 'leaving');
  if (card && area !== undefined) addBoon(game, monster, { card, until: 'leaving', gives: { ...areaGifts[area] } });
}
