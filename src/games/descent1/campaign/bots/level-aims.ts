// What a level's own rules want of the heroes, worked out from its triggers and standing rules.
import type { Cell } from '../../../../grid/cell';
import { UNREACHABLE } from '../../../../grid/grid';
import { minBy } from '../../../../kernel/lists';
import type { Aim } from '../../bots/aims';
import type { Outlook } from '../../bots/outlook';
import { deliveryAim } from '../../bots/quest-aims';
import type { Hero } from '../../model/state';
import type { Scene } from '../../rules/scene';
import { everyEffect } from '../../script/effect';
import { scriptOf } from '../../script/library';
import { answersTo, groundCells, holds } from '../../script/situation';
import { isWarded } from '../../script/standing';
import type { Trigger } from '../../script/trigger';

/** Spaces of which one hero should reach any one. */
type Post = readonly Cell[];

/** How far a hero goes for a marker that no rule hangs on. */
const SHORT_DETOUR = 6;

function triggersOn(scene: Scene): { area: number; trigger: Trigger; hasFired: boolean }[] {
  const { entries, fired } = scene.state.story;
  return entries.flatMap((entry, area) =>
    (entry ? (scriptOf(scene, area)?.triggers ?? []) : []).map((trigger, index) => ({
      area,
      trigger,
      hasFired: `${area}:${trigger.id ?? index}` in fired,
    })),
  );
}

const isReachable = ({ board, state }: Scene, post: Post): boolean =>
  post.some((cell) => state.heroes.some(({ at }) => at !== null && board.wayTo(cell)(at) < UNREACHABLE));

/** Plates that open a door, and levers that shift a monster who cannot be wounded where it is. */
function switches(scene: Scene): Post[] {
  const warded = scene.state.monsters.filter((monster) => isWarded(scene, monster));
  return triggersOn(scene).flatMap(({ area, trigger, hasFired }) => {
    const { held = [], once, at } = trigger;
    const shifts = [...everyEffect(trigger.do)].some(
      ([{ monsters }]) => monsters?.to && warded.some((monster) => answersTo(monster, monsters.which ?? '')),
    );
    const grounds = shifts && at ? [at] : once && !hasFired ? held : [];
    const posts = grounds.map((ground) => groundCells(scene, area, ground));
    return posts.every((post) => isReachable(scene, post)) ? posts : [];
  });
}

/** Places that must be held to keep a living monster weak. */
function watchPosts(scene: Scene): Post[] {
  const { story, monsters } = scene.state;
  return (story.standing ?? []).flatMap(({ area, for: subject, while: { vacant, ...rest } = {} }) =>
    vacant && holds(scene, area, rest) && monsters.some((monster) => answersTo(monster, subject))
      ? [groundCells(scene, area, vacant)]
      : [],
  );
}

/** Encounter markers: all those that a rule counts, and others that are on the way. */
function markerPosts(scene: Scene): Post[] {
  const { story, markers, heroes } = scene.state;
  const counted = [
    ...(story.standing ?? []).map(({ area, while: situation }) => ({ area, mark: situation?.left })),
    ...triggersOn(scene).map(({ area, trigger }) => ({ area, mark: trigger.left ?? trigger.bare })),
  ].flatMap(({ area, mark }) => (mark ? groundCells(scene, area, mark) : []));
  const isNear = (cell: Cell): boolean =>
    heroes.some(({ at }) => at !== null && scene.board.wayTo(cell)(at) <= SHORT_DETOUR);
  return markers.flatMap(({ kind, cell }) =>
    kind === 'encounter' && (counted.includes(cell) || isNear(cell)) ? [[cell]] : [],
  );
}

/** Shares out the posts, the shortest walk first, so that every hero works out the same plan. */
function postOf({ scene, hero }: Outlook, posts: readonly Post[]): Cell | undefined {
  const walkOf = (taker: Hero, post: Post): { taker: Hero; post: Post; cell: Cell; steps: number }[] =>
    post.map((cell) => ({
      taker,
      post,
      cell,
      steps: scene.board.wayTo(cell)(taker.at ?? 0) + (scene.figureAt(cell, taker) ? 3 : 0),
    }));
  let walks = scene.state.heroes
    .filter(({ at }) => at !== null)
    .flatMap((taker) => posts.flatMap((post) => walkOf(taker, post)))
    .filter(({ steps }) => steps < UNREACHABLE);
  for (;;) {
    const best = minBy(walks, ({ steps }) => steps);
    if (!best || best.taker.id === hero.id) return best?.cell;
    walks = walks.filter(({ taker, post }) => taker !== best.taker && post !== best.post);
  }
}

/** While one leader cannot be wounded, the way to it is through the others. */
function guardianAim(outlook: Outlook): Aim | undefined {
  const { scene } = outlook;
  const leaders = outlook.hostiles.filter(({ leader }) => leader);
  const open = leaders.filter((leader) => !isWarded(scene, leader));
  const nearest = open.length < leaders.length ? minBy(open, (leader) => outlook.stepsTo(leader)) : undefined;
  return nearest && { to: 'follow', cell: scene.cellsOf(nearest)[0] ?? 0 };
}

/** What a level's own rules want of this hero, before its leader is fought. */
export function levelAim(outlook: Outlook): Aim | undefined {
  const { scene } = outlook;
  const tasks = scene.state.tasks.map(({ cells }) => cells);
  const cell = postOf(outlook, [...switches(scene), ...watchPosts(scene), ...markerPosts(scene), ...tasks]);
  return deliveryAim(outlook) ?? (cell === undefined ? guardianAim(outlook) : { to: 'reach', cell });
}
