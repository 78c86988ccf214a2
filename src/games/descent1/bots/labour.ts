// When a prolonged action that the objective does not demand is still worth a hero's turns.
import type { Pose } from '../../../grid/base';
import { maxBy, minBy, sumBy } from '../../../kernel/lists';
import { libraryOf } from '../coop/library';
import { coopOf } from '../coop/table';
import type { Task } from '../model/state';
import { routesFor } from '../rules/routes';
import { forbidden, MOST_TRAIT_DICE, spareFatigue, traitOf } from '../rules/stats';
import { isAtTask } from '../rules/tasks';
import { everyEffect } from '../script/effect';
import { dangerAt, TRIFLE } from './fighting';
import type { Outlook } from './outlook';

/** How often a monster that rises on a surge does so, on average. */
const RISINGS = 0.5;
/** What a risen master costs besides its wounds: the kill to make again, and two more rounds of its attacks. */
const RISEN_HARM = 14;
const PROGRESS_OF_A_DIE = 0.5;
/** The danger at which a hero has an even chance to go a round unwounded, with the others thinning the monsters first. */
const EVEN_DANGER = 16;

export interface Job {
  /** Where to stand for it. */
  pose: Pose;
  /** Of one turn's work, in wounds dealt. */
  worth: number;
}

/** What finishing a task would save the party, going by the room's own triggers. */
function worthOfTask({ scene, hostiles }: Outlook, task: Task): number {
  const { objective } = coopOf(scene.state);
  const triggers = objective ? (libraryOf(scene).rooms[objective.room]?.triggers ?? []) : [];
  const endsUndying = triggers.some(
    (trigger) =>
      trigger.when === 'task-done' &&
      task.id.endsWith(`:${trigger.which ?? ''}`) &&
      [...everyEffect(trigger.do)].some(([effect]) => effect.stripMasters?.undying),
  );
  const risers = hostiles.filter((monster) => monster.master && !monster.leader && scene.has(monster, 'undying'));
  return endsUndying ? sumBy(risers, (monster) => RISINGS * (scene.rank(monster, 'maxWounds') + RISEN_HARM)) : 0;
}

function jobAt(outlook: Outlook, task: Task, movement: number): Job | undefined {
  const { scene, hero } = outlook;
  const isTaken = !task.pooled && Object.entries(task.progress).some(([id, done]) => id !== hero.id && done > 0);
  const prize = isTaken ? 0 : worthOfTask(outlook, task);
  const dice = Math.min(MOST_TRAIT_DICE, Math.max(0, ...task.traits.map((trait) => traitOf(scene, hero, trait))));
  if (prize === 0 || dice === 0 || hero.at === null) return undefined;
  const routes = routesFor(
    scene,
    hero,
    forbidden(scene, hero, 'move') ? 0 : movement + spareFatigue(scene, hero),
  ).filter(({ pose, risk }) => risk === 0 && outlook.from(pose, () => isAtTask(scene, hero, task)));
  const pose = isAtTask(scene, hero, task)
    ? hero.at
    : minBy(routes, (route) => dangerAt(outlook, route.pose) + Math.max(0, route.cost - movement))?.pose;
  if (pose === undefined) return undefined;
  const turns = Math.max(1, (task.difficulty - (task.progress[hero.id] ?? 0)) / (dice * PROGRESS_OF_A_DIE));
  const unbroken = task.continuous ? (EVEN_DANGER / (EVEN_DANGER + dangerAt(outlook, pose))) ** (turns - 1) : 1;
  return { pose, worth: (prize * unbroken) / turns };
}

/** The best work within so much movement, and what fatigue can add. */
export function jobFor(outlook: Outlook, movement: number): Job | undefined {
  const { state, content } = outlook.scene;
  if (state.tasks.length === 0 || 'quest' in content) return undefined;
  const best = maxBy(
    state.tasks.flatMap((task) => jobAt(outlook, task, movement) ?? []),
    ({ worth }) => worth,
  );
  return best && best.worth > TRIFLE ? best : undefined;
}

/** A hero who has put in this turn's work would lose it by walking off. */
export function hasWorked({ scene, turn }: Outlook): boolean {
  return scene.state.tasks.some(({ id }) => turn.notes.includes(`worked:${id}`));
}
