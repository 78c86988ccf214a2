import { posesAt } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { maxBy, sumBy } from '../../../../kernel/lists';
import type { MonsterSpec } from '../../model/cards';
import { OVERLORD } from '../../model/overlord';
import type { Monster } from '../../model/state';
import { choosePose } from '../../overlord/spawning';
import { choose } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { glyphLandings } from '../../rules/markers';
import { rankOf } from '../../rules/profile';
import type { Scene } from '../../rules/scene';
import { addMonster, announceMonsters, bred, newMonster } from '../../rules/spawn';
import { describeMinions, figuresIn } from '../describe';
import { MINION_GROUPS, type Minions } from '../levels/level';
import { levelInPlay } from '../library';
import { realmOf } from '../realm';
import { campaignOf } from '../table';
import { marked } from './field';

/** Just beyond what a hero can walk and strike in the first turn. */
const STAND_OFF = 8;
const START_MARKS = ['clear', 'dead-end', 'bedroll', 'watch'];

/** The overlord places monsters anywhere in the first area but where the heroes start. Sight does not matter. */
export function* deployMonsters(game: Dungeon, specs: readonly MonsterSpec[]): Flow<Monster[]> {
  const { state, board } = game;
  const kept = new Set([...START_MARKS.flatMap((mark) => marked(game, mark)), ...glyphLandings(game).cells]);
  const faultAt = (cell: Cell): string | undefined => {
    if (board.areaOf(cell) !== 0) return 'That area has not been revealed.';
    if (kept.has(cell)) return "No monster starts this near to the heroes' way in.";
    if (game.figureAt(cell)) return 'A figure stands there.';
    return !board.isOpen(cell) || (board.terrainAt(cell)?.hazard ?? 0) >= 1 ? 'There is an obstacle there.' : undefined;
  };
  const band = ++state.serial;
  const placed: Monster[] = [];
  state.story.bands[band] = { area: 0 };
  for (const spec of specs) {
    const monster = newMonster({ ...spec, band });
    const open = new Set(board.cellsIn(0).filter((cell) => !faultAt(cell)));
    const poses = [...open]
      .flatMap((cell) => posesAt(game.sizeOf(monster), cell))
      .filter(standingRoom(game, monster))
      .filter((pose) => game.cellsOf(monster, pose).every((cell) => open.has(cell)));
    const pose = yield* choosePose(game, monster, { poses, faultAt, standOff: STAND_OFF + (spec.leader ? 2 : 0) });
    if (pose !== undefined) placed.push(addMonster(game, monster, pose));
  }
  announceMonsters(game, placed);
  return placed;
}

/** A rough worth of some monsters as they would come now. */
export function strengthOf(scene: Scene, minions: Minions): number {
  return sumBy(figuresIn(minions), (spec) => {
    const { wounds, armor, dice } = rankOf(scene.content, bred(scene, newMonster(spec)));
    return Math.sqrt((wounds[3] + 2 * armor) * dice.length) + dice.length;
  });
}

/** The overlord picks one of a level's groups, of those whose expansions are in. */
export function* chooseMinions(game: Dungeon): Flow<Minions> {
  const { minions = {} } = levelInPlay(game);
  const { boxes } = campaignOf(game.state);
  const isIn = ({ card }: { card: string }): boolean => {
    const box = realmOf(game).monsterBoxes[card];
    return !box || boxes.includes(box);
  };
  const groups = MINION_GROUPS.flatMap((letter) => {
    const group = minions[letter];
    return group && figuresIn(group).every(isIn) ? { letter, group } : [];
  });
  const best = maxBy(groups, ({ group }) => strengthOf(game, group));
  const choices = groups.map((each) => ({
    key: `minions:${each.letter}`,
    label: `${each.letter}: ${describeMinions(game.content, each.group)}`,
    action: { type: 'choice' } as const,
    advised: each === best,
    group: each.group,
  }));
  return best
    ? (yield* choose(game, OVERLORD, { topic: 'minions', prompt: 'Which minions guard this level?' }, choices)).group
    : {};
}
