import type { Pose } from '../../../grid/base';
import type { MonsterSpec } from '../model/cards';
import type { Monster } from '../model/state';
import { listed } from '../text/names';
import type { Dungeon } from './dungeon';

/** A monster that is not yet in play, to find a place for. */
export function newMonster(spec: MonsterSpec): Monster {
  return { kind: 'monster', id: '', at: null, wounds: 0, tokens: {}, boons: [], acted: false, ...spec };
}

export function addMonster(game: Dungeon, monster: Monster, at: Pose): Monster {
  monster.id = `m${++game.state.serial}`;
  monster.at = at;
  game.state.monsters.push(monster);
  game.reindex();
  return monster;
}

export function announceMonsters(game: Dungeon, monsters: readonly Monster[]): void {
  if (game.quiet || monsters.length === 0) return;
  const names = monsters.map((monster) => game.nameOf(monster));
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  game.emit({
    type: 'spawned',
    figures: monsters.map(({ id }) => id),
    text: `Here ${monsters.length > 1 ? 'come' : 'comes'} ${listed(counted)}.`,
  });
}
