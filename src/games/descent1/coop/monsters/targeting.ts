import type { Pose } from '../../../../grid/base';
import { type Cell, rightOf, SIDES, spacesAlong, spacesBetween } from '../../../../grid/cell';
import { leastOver } from '../../../../grid/grid';
import { append, countWhere, flatMap, maxBy } from '../../../../kernel/lists';
import type { AttackPlan, Figure, Monster } from '../../model/state';
import { victimsOf, widthAt } from '../../rules/areas';
import type { Dungeon } from '../../rules/dungeon';
import { promiseOf } from '../../rules/forecast';
import type { Scene } from '../../rules/scene';
import { nearestSighting, sightOf } from '../../rules/sight';
import { plansAgainst, plansFor, spacePlans } from '../../rules/targets';
import { attackRanks } from '../../rules/weapons';
import { coopOf } from '../table';

const SHOOTING_RANGE = 3;

/** Asks a question as if the monster stood somewhere else. */
export function supposing<Answer>(monster: Monster, pose: Pose, ask: () => Answer): Answer {
  const real = monster.at;
  monster.at = pose;
  const answer = ask();
  monster.at = real;
  return answer;
}

export function heroesSeenFrom(scene: Scene, monster: Monster, pose: Pose | null): Figure[] {
  const sight = sightOf(scene, monster);
  const base = scene.cellsOf(monster, pose);
  return scene.enemiesOf(monster).filter((hero) => nearestSighting(sight, base, scene.cellsOf(hero)));
}

/** The range at which a monster stops closing in. */
export function preferredRange(scene: Scene, monster: Monster): number {
  if (monster.closesIn) return 1;
  if (scene.content.monsters[monster.card]?.type === 'melee') return 1 + scene.rank(monster, 'reach');
  if (monster.card === 'skeleton' && coopOf(scene.state).options.skeletonRange) return monster.master ? 5 : 4;
  return SHOOTING_RANGE;
}

/** One on one: the least attacked hero in sight, then the nearest, then the most wounded. */
export function byOneOnOne(scene: Scene, monster: Monster, seen: readonly Figure[]): readonly Figure[] {
  if (seen.length < 2) return seen;
  const { targeted } = coopOf(scene.state);
  return seen.toSorted(
    (a, b) =>
      (targeted[a.id] ?? 0) - (targeted[b.id] ?? 0) ||
      scene.distance(a, monster) - scene.distance(b, monster) ||
      b.wounds - a.wounds,
  );
}

function heroesCaught(scene: Scene, monster: Monster, plan: AttackPlan): Figure[] {
  return victimsOf(scene, monster, plan, attackRanks(scene, monster, plan)).filter((victim) =>
    scene.areEnemies(monster, victim),
  );
}

/** An area goes where it catches the most heroes, whatever monsters it burns. */
function areaAttack(game: Dungeon, monster: Monster, target: Figure, anyone: boolean): AttackPlan | undefined {
  const plans = plansFor(game, monster);
  if (plans[0] && game.has(monster, 'blast')) {
    const radius = game.rank(monster, 'blast');
    const heroes = flatMap(game.enemiesOf(monster), (hero) => game.cellsOf(hero));
    const isNearTwo = (cell: Cell): boolean => countWhere(heroes, (hero) => spacesBetween(hero, cell) <= radius) > 1;
    const near = heroes.length > 1 ? game.board.grid.cells.filter(isNearTwo) : [];
    append(plans, spacePlans(game, monster, plans[0].weapon, near));
  }
  const worth = (plan: AttackPlan): number => {
    const caught = heroesCaught(game, monster, plan);
    const onTarget = caught.includes(target);
    if (caught.length === 0 || (caught.length === 1 && !onTarget && !anyone)) return 0;
    return caught.length * 100 + Number(onTarget) * 50 - plan.distance;
  };
  const best = maxBy(plans, worth);
  return best && worth(best) > 0 ? best : undefined;
}

/** The attack that a monster makes from where it stands: on its target or, with `anyone`, on whomever it can. */
export function attackFromHere(
  game: Dungeon,
  monster: Monster,
  target: Figure,
  anyone: boolean,
): AttackPlan | undefined {
  if (game.has(monster, 'blast') || game.has(monster, 'breath') || game.has(monster, 'bolt'))
    return areaAttack(game, monster, target, anyone);
  const plans = game.enemiesOf(monster).includes(target) ? plansAgainst(game, monster, [target]) : [];
  const onTarget = plans.filter((plan) => plan.target === target.id);
  // Only Morph gives a choice: the kind that it was placed as, if any, and then whatever hurts most.
  const isAsPlaced = (plan: AttackPlan): boolean => (plan.type === 'melee') === monster.closesIn;
  if (onTarget.length > 1)
    return maxBy(onTarget, (plan) => Number(isAsPlaced(plan)) * 100 + promiseOf(game, monster, plan));
  if (onTarget.length > 0 || !anyone) return onTarget[0];
  const [other] = byOneOnOne(
    game,
    monster,
    plansFor(game, monster).flatMap((plan) => game.figure(plan.target) ?? []),
  );
  return other && attackFromHere(game, monster, other, false);
}

/** Whether a Breath from a pose could catch two heroes if no wall were in the way: a quick sieve. */
export function mayBreatheOnTwo(scene: Scene, monster: Monster, pose: Pose, heroes: readonly Cell[]): boolean {
  const { widths } = scene.content.templates.breath;
  const base = scene.cellsOf(monster, pose);
  return base.some((from) =>
    SIDES.some((side) => {
      if (base.includes(from + side)) return false;
      const isUnder = (hero: Cell): boolean =>
        Math.abs(spacesAlong(from, hero, rightOf(side))) * 2 < widthAt(widths, spacesAlong(from, hero, side) - 1);
      return countWhere(heroes, isUnder) > 1;
    }),
  );
}

export function breathesOnTwo(game: Dungeon, monster: Monster): boolean {
  return plansFor(game, monster).some(
    (plan) => plan.shape === 'breath' && heroesCaught(game, monster, plan).length > 1,
  );
}

export function nearestHero(scene: Scene, monster: Monster): { hero: Figure; steps: number } | undefined {
  const flying = scene.has(monster, 'fly');
  const base = scene.cellsOf(monster);
  let nearest: { hero: Figure; steps: number } | undefined;
  for (const hero of scene.enemiesOf(monster)) {
    const steps = leastOver(base, scene.board.wayTo(scene.cellsOf(hero)[0] ?? 0, flying));
    if (!nearest || steps < nearest.steps) nearest = { hero, steps };
  }
  return nearest;
}
