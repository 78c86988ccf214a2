import type { Cell } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { TIERS } from '../../model/keywords';
import type { Monster } from '../../model/state';
import type { BandSource } from '../../model/story';
import { ghostWarning } from '../../party/warnings';
import { rollDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import type { Scene } from '../../rules/scene';
import { announceMonsters, newMonster } from '../../rules/spawn';
import { syncWithStory } from '../../script/area-gifts';
import type { Group } from '../../script/effect';
import { swayOf } from '../powers';
import { coopOf, treasureStage } from '../table';
import { placeAround, placeGroups } from './placement';

/** A dungeon so crowded takes no more monsters. */
const MOST_MONSTERS = 60;

export function sizeOfGroup(
  scene: Scene,
  { count = 0, perHero = 0, max, heroes: fewest = 1, stage = 'copper' }: Group,
): number {
  const heroes = scene.state.heroes.length;
  if (heroes < fewest || TIERS.indexOf(treasureStage(coopOf(scene.state))) < TIERS.indexOf(stage)) return 0;
  return Math.min(max ?? Number.POSITIVE_INFINITY, count + Math.floor(perHero * heroes));
}

function* isMaster(game: Dungeon, { master = false }: Group): Flow<boolean> {
  if (master !== 'roll') return master;
  if (swayOf(game, 'eventMasters') > 0) return true;
  return (yield* rollDice(game, ['blue'], 'a master')).some((face) => face.miss);
}

export interface Arrival {
  /** What the band is remembered by, to pay for it when it is dead. */
  source: BandSource;
  /** They crowd round this space instead of being placed by range. */
  around?: Cell | undefined;
  behind?: boolean | undefined;
}

/** Brings the monsters of one card into play. */
export function* spawnBand(
  game: Dungeon,
  groups: readonly Group[],
  { source, around, behind }: Arrival,
): Flow<Monster[]> {
  const band = ++game.state.serial;
  const made: Monster[][] = [];
  let room = MOST_MONSTERS - game.state.monsters.length;
  for (const group of groups) {
    const size = Math.min(room, sizeOfGroup(game, group));
    if (size <= 0) continue;
    const master = yield* isMaster(game, group);
    made.push(Array.from({ length: size }, () => newMonster({ card: group.monster, master, band })));
    room -= size;
  }
  if (source.deck === 'monster')
    for (const monster of made.flat().slice(0, swayOf(game, 'spawnMasters'))) monster.master = true;

  const placed =
    around === undefined ? placeGroups(game, made, source.area, behind) : placeAround(game, made.flat(), around);
  for (const monster of placed) syncWithStory(game, monster);
  announceMonsters(game, placed);
  if (placed.length < made.flat().length) game.note('There is no room for the rest.');
  if (placed.length > 0) game.state.story.bands[band] = source;
  const warning = placed.some((monster) => game.has(monster, 'ghost')) && ghostWarning(game);
  if (warning) game.note(warning);
  return placed;
}
