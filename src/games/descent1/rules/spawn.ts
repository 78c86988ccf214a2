import type { Pose } from '../../../grid/base';
import { listed } from '../../../kernel/words';
import type { MonsterSpec } from '../model/cards';
import { sumOfRanks } from '../model/keywords';
import type { Monster } from '../model/state';
import { oneOf } from '../text/names';
import type { Dungeon } from './dungeon';
import type { Scene } from './scene';
import { uniformMonster } from './shapes';

/** The monsters that act against the heroes. */
export function hostiles(scene: Scene): Monster[] {
  return scene.state.monsters.filter((monster) => !scene.withHeroes(monster) && !scene.isInert(monster));
}

const FAR_OFF = 24;

/** Whether any hostile monster is near enough to matter. One that was left far behind does not keep the party from marching. */
export function isMonsterAbout(scene: Scene): boolean {
  const ways = scene.state.heroes.flatMap(({ at }) => (at === null ? [] : scene.board.wayTo(at, true)));
  return hostiles(scene).some(
    (monster) => ways.length === 0 || ways.some((way) => way(scene.cellsOf(monster)[0] ?? 0) < FAR_OFF),
  );
}

/** A monster that is not yet in play, to find a place for. */
export function newMonster(spec: MonsterSpec): Monster {
  return uniformMonster({ kind: 'monster', id: '', at: null, wounds: 0, tokens: {}, boons: [], acted: false, ...spec });
}

/** Gives a monster its grade, and what all of its kind have gained. */
export function bred({ state: { breeding }, content }: Scene, monster: Monster): Monster {
  const category = breeding && content.monsters[monster.card]?.category;
  if (!category || monster.grade !== undefined) return monster;
  const gifts = breeding.gifts[monster.card];
  monster.grade = breeding.grades[category];
  if (gifts) monster.extra = { ...monster.extra, gives: sumOfRanks(monster.extra?.gives, gifts) };
  return monster;
}

export function addMonster(game: Dungeon, monster: Monster, at: Pose): Monster {
  monster.id = `m${++game.state.serial}`;
  monster.at = at;
  game.state.monsters.push(bred(game, monster));
  game.reindex(monster);
  game.reindex();
  return monster;
}

export function announceMonsters(game: Dungeon, monsters: readonly Monster[]): void {
  if (game.quiet || monsters.length === 0) return;
  const names = monsters.map((monster) => game.nameOf(monster));
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    if (count > 1) return `${name} ×${count}`;
    return monsters.some((monster) => monster.name === name) ? name : oneOf(name);
  });
  game.emit({
    type: 'spawned',
    figures: monsters.map(({ id }) => id),
    text: `Here ${monsters.length > 1 ? 'come' : 'comes'} ${listed(counted)}.`,
  });
}
