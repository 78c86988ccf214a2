import { type Pose, UPRIGHT } from '../../../grid/base';
import { type Cell, xOf, yOf } from '../../../grid/cell';
import { boxAround } from '../../../grid/notation';
import type { Content, MonsterSpec } from '../model/cards';
import { addRanks } from '../model/keywords';
import type { Monster, Table } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { standingRoom } from '../rules/footing';
import { nearestRoom } from '../rules/movement';
import { rankOf } from '../rules/profile';
import { addMonster, announceMonsters, newMonster } from '../rules/spawn';
import type { MonsterEntry } from './legend';

/** A monster that a map shows, on the spaces of its base. */
export interface Resident {
  entry: MonsterEntry;
  cells: readonly Cell[];
}

export function poseOn(cells: readonly Cell[]): Pose {
  const box = boxAround(cells.map((cell) => ({ x: xOf(cell), y: yOf(cell) })));
  return Math.min(...cells) + (box.bottom - box.top > box.right - box.left ? UPRIGHT : 0);
}

export function specOf(content: Content, table: Table, entry: MonsterEntry): MonsterSpec {
  const { monster: card = '', master = false, name, title, tag, leader, stats = {}, immune } = entry;
  const printed = rankOf(content, { card, master });
  const wounds = printed.wounds[table.monsterLevel] ?? 0;
  const gives = addRanks({ ...entry.gives }, entry.perHero, table.heroes.length);
  if (stats.wounds !== undefined) addRanks(gives, { maxWounds: stats.wounds - wounds });
  if (stats.armor !== undefined) addRanks(gives, { armor: stats.armor - printed.armor });
  if (stats.speed !== undefined) addRanks(gives, { speed: stats.speed - printed.speed });
  const extra = { gives, ...(immune && { immune: [...immune] }) };
  return {
    card,
    master,
    ...(name && { name }),
    ...(title && { title }),
    ...(tag && { tag }),
    ...(leader && { leader }),
    ...((immune ?? Object.keys(gives).length > 0) && { extra }),
    ...(content.monsters[card]?.bystander && { owner: table.heroes[0]?.id }),
  };
}

export function presentFor(table: Table, residents: readonly Resident[]): Resident[] {
  return residents.filter(({ entry }) => (entry.heroes ?? 1) <= table.heroes.length);
}

/** Places the monsters that an area's own map shows. One whose spaces are taken stands as near as it can. */
export function addResidents(game: Dungeon, residents: readonly Resident[], area: number): Monster[] {
  const { state, content } = game;
  const present = presentFor(state, residents);
  if (present.length === 0) return [];
  const band = ++state.serial;
  state.story.bands[band] = { area };
  const placed = present.flatMap(({ entry, cells }) => {
    const monster = newMonster({ ...specOf(content, state, entry), band, ...(entry.confined && { confinedTo: area }) });
    const drawn = poseOn(cells);
    const pose = standingRoom(game, monster)(drawn) ? drawn : nearestRoom(game, monster, drawn);
    if (entry.tag) state.story.arrived.push(entry.tag);
    return pose === undefined ? [] : addMonster(game, monster, pose);
  });
  announceMonsters(game, placed);
  return placed;
}
