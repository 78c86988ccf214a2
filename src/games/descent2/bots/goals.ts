import type { Cell } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { countWhere, maxBy } from '../../../kernel/lists';
import type { Scene } from '../model/powers';
import { type Figure, otherSide, type Side } from '../model/state';
import { carriedBy, looseTokens, mayPursue } from '../quest/objectives';
import type { Objective, QuestEffect } from '../quest/schema';
import { called, cellsAt, encounterOf, isCalled, isNoted } from '../quest/script';
import { cellsOf, foesOf, healthLeft, isMonster, isStanding, spacesApart, standing } from '../rules/figures';
import { SEARCH } from '../rules/searching';
import { attributeOf } from '../rules/trials';
import { stepsTo } from './ways';

/** Where a figure means to go, and what for. */
export interface Goal {
  /** `work` is done from next to one of the spaces, `stand` and `run` on them, and `fight` from wherever it can. */
  type: 'work' | 'stand' | 'run' | 'fight';
  cells: readonly Cell[];
  value: number;
  /** The figure that it goes after. */
  quarry?: Figure;
}

/** What an objective is worth to its side, in damage. */
export function stakeOf({ side, do: effects = [{ score: side }] }: Objective): number {
  const has = (holds: (effect: QuestEffect) => unknown): boolean => effects.some(holds);
  return has(({ win }) => win === side)
    ? 16
    : has(({ score }) => score === side)
      ? 12
      : has(({ unlock, destroy, note }) => unlock ?? destroy ?? note)
        ? 11
        : 3.5;
}

export const activeFor = (game: Scene, side: Side): Objective[] =>
  encounterOf(game).objectives.filter((objective) => objective.side === side && isNoted(game, objective.if));

/** A figure that has caught up with a runner bars its way, as well as hurting it. */
function isWaylaying(game: Scene, figure: Figure): boolean {
  return activeFor(game, otherSide(figure.side)).some(
    (objective) =>
      objective.type === 'escape' &&
      called(game, objective.who).some(
        (runner) => runner.kind === 'ally' && spacesApart(game, cellsOf(figure), cellsOf(runner)) <= 2,
      ),
  );
}

/** How much damage to a figure matters to its enemies: more for a quarry, a carrier, or one that has a task of its own. */
export function priorityOf(game: Scene, target: Figure): number {
  let weight =
    target.kind === 'image'
      ? 0.5
      : target.kind === 'familiar'
        ? 0.7
        : target.kind === 'object'
          ? 0.05
          : game.has(target, 'stays-down')
            ? 0.8
            : 1;
  for (const objective of activeFor(game, otherSide(target.side)))
    if (objective.type === 'slay' && isCalled(target, objective.who)) weight = Math.max(weight, stakeOf(objective) / 4);
  for (const objective of activeFor(game, target.side))
    if (
      objective.type !== 'slay' &&
      (objective.type === 'escape' || objective.by) &&
      target.kind !== 'hero' &&
      mayPursue(game, target, objective)
    )
      weight = Math.max(weight, objective.type === 'escape' && target.kind !== 'lieutenant' ? 1.4 : 2);
  if (isMonster(target) && isWaylaying(game, target)) weight = Math.max(weight, 2);
  return carriedBy(game, target) ? Math.max(weight, 2.5) : weight;
}

/** Tasks go to the nearest who can do them. */
function rivalry(game: Scene, me: Figure, objective: Objective, cells: readonly Cell[]): number {
  const steps = stepsTo(game, cells);
  const gap = (figure: Figure): number =>
    steps(figure) +
    (objective.type === 'use' && objective.test ? 1.5 * (5 - (attributeOf(game, figure, objective.test) ?? -50)) : 0);
  const isNearer = (other: Figure): boolean => gap(other) < gap(me) || (gap(other) === gap(me) && other.id < me.id);
  return countWhere(
    standing(game),
    (other) => other !== me && mayPursue(game, other, objective) && !carriedBy(game, other) && isNearer(other),
  );
}

function taskGoals(game: Scene, me: Figure, objective: Objective): Goal[] {
  if (objective.type === 'slay' || !mayPursue(game, me, objective)) return [];
  const value = stakeOf(objective);
  if (objective.type === 'escape') return [{ type: 'run', cells: cellsAt(game, objective.to), value: 3 * value }];
  if (objective.type === 'hold') return [{ type: 'stand', cells: cellsAt(game, objective.place), value: 0.7 * value }];
  const load = carriedBy(game, me);
  if (load)
    return objective.type === 'carry' && load.tag === objective.token
      ? [{ type: 'run', cells: cellsAt(game, objective.to), value: 9 * value }]
      : [];
  if (objective.type === 'use' && objective.test && attributeOf(game, me, objective.test) === undefined) return [];
  return looseTokens(game, objective.token ?? '').map(
    ({ cell }): Goal => ({ type: 'work', cells: [cell], value: value * 0.45 ** rivalry(game, me, objective, [cell]) }),
  );
}

function goalsOf(game: Scene, me: Figure): Goal[] {
  const goals = activeFor(game, me.side).flatMap((objective) => taskGoals(game, me, objective));
  if (me.kind === 'ally') return goals;
  for (const objective of activeFor(game, otherSide(me.side)))
    if (objective.type === 'hold' && me.kind !== 'familiar')
      goals.push({ type: 'stand', cells: cellsAt(game, objective.place), value: 0.5 * stakeOf(objective) });
  for (const foe of foesOf(game, me))
    goals.push({
      type: 'fight',
      cells: cellsOf(foe),
      quarry: foe,
      value: 3 * priorityOf(game, foe) * (healthLeft(game, foe) <= 3 ? 1.2 : 1),
    });
  // With nothing else to do, it keeps near whoever the other side is after.
  for (const objective of activeFor(game, otherSide(me.side)))
    if (objective.type === 'slay')
      for (const ward of called(game, objective.who))
        if (ward !== me) goals.push({ type: 'fight', cells: cellsOf(ward), value: 0.5 });
  if (me.kind === 'hero')
    for (const { cell } of looseTokens(game, SEARCH))
      goals.push({ type: 'work', cells: [cell], value: game.state.campaign ? 2.6 : 1.6 });
  return goals;
}

/** The goal that is worth most for the turns that it takes to reach. */
export function goalFor(game: Scene, me: Figure): Goal | undefined {
  const speed = Math.max(1, game.stats(me).speed);
  const goals = goalsOf(game, me).filter(({ cells }) => stepsTo(game, cells)(me) < UNREACHABLE);
  return maxBy(goals, ({ cells, value }) => value / (1 + stepsTo(game, cells)(me) / (2.5 * speed)));
}

/** A figure whose defeat would lose its side the encounter. */
export function isPrecious(game: Scene, me: Figure): boolean {
  return (
    isMonster(me) &&
    isStanding(me) &&
    activeFor(game, 'heroes').some(
      (objective) =>
        objective.type === 'slay' && called(game, objective.who).length === 1 && isCalled(me, objective.who),
    )
  );
}
