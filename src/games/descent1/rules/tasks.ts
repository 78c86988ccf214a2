import type { Flow } from '../../../kernel/flow';
import { countOf, removeOne, sumBy } from '../../../kernel/lists';
import type { Offer } from '../model/hooks';
import type { AttackType } from '../model/keywords';
import type { Hero, Task, Turn } from '../model/state';
import { rollPowerDice } from './dice';
import type { Dungeon } from './dungeon';
import { placeOrder, setOrder } from './holdings';
import type { Scene } from './scene';
import { MOST_TRAIT_DICE, traitOf } from './stats';
import { openWindow } from './windows';

export function isAtTask(scene: Scene, hero: Hero, task: Task): boolean {
  return task.cells.some((cell) => scene.reaches(hero, cell, 1));
}

/** A prolonged action is an order, placed with Ready and rolled at once. */
export function taskOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  if (game.state.tasks.length === 0) return [];
  const lacksOrder = turn.orders === 0 || hero.order !== null;
  return game.state.tasks
    .filter((task) => isAtTask(game, hero, task))
    .flatMap((task) =>
      task.traits
        .filter((trait) => traitOf(game, hero, trait) > 0)
        .map((trait) => ({
          key: `task:${task.id}:${trait}`,
          label: `${task.name} (${trait})`,
          action: { type: 'order', order: 'prolonged', to: hero.id },
          reason: lacksOrder ? 'It takes the order of a Ready action.' : undefined,
          advised: task.traits.every((other) => traitOf(game, hero, other) <= traitOf(game, hero, trait)),
          run: () => work(game, hero, turn, task, trait),
        })),
    );
}

function* work(game: Dungeon, hero: Hero, turn: Turn, task: Task, trait: AttackType): Flow {
  turn.orders--;
  turn.spent.orders++;
  turn.notes.push(`worked:${task.id}`);
  yield* placeOrder(game, hero, 'prolonged');
  const dice = Math.min(MOST_TRAIT_DICE, traitOf(game, hero, trait));
  for (let rolls = game.modify('prolongedRolls', 1, { figure: hero, trait }); rolls > 0; rolls--) {
    const results = yield* rollPowerDice(game, dice, 'a prolonged action', hero);
    task.progress[hero.id] = (task.progress[hero.id] ?? 0) + countOf(results, 'enhancement');
  }
  const progress = task.pooled ? sumBy(Object.values(task.progress), (part) => part) : (task.progress[hero.id] ?? 0);
  game.note(`${task.name}: ${Math.min(progress, task.difficulty)} of ${task.difficulty}.`);
  if (progress < task.difficulty) return;
  removeOne(game.state.tasks, task);
  setOrder(game, hero, null);
  yield* openWindow(game, 'taskDone', { figure: hero, task });
}

/** A hero loses its progress on every continuous task that `broken` picks. */
export function breakOff(game: Dungeon, hero: Hero, broken: (task: Task) => boolean): void {
  for (const task of game.state.tasks) {
    if (!task.continuous || !task.progress[hero.id] || !broken(task)) continue;
    task.progress[hero.id] = 0;
    game.note(`${game.nameOf(hero)}'s work is broken off, and must start again.`);
  }
}
