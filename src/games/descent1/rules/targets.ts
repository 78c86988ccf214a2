import { type Cell, spacesBetween } from '../../../grid/cell';
import { flatMap } from '../../../kernel/lists';
import type { Weapon } from '../model/cards';
import { type Ranks, withRanks } from '../model/keywords';
import type { AttackPlan, Figure } from '../model/state';
import { isExposed, placementsOf } from './areas';
import type { Scene } from './scene';
import { nearestSighting, type Sighting, sightOf } from './sight';
import { forbidden } from './stats';
import { handsFor, weaponOf, weaponRanks, weaponsOf } from './weapons';

type Aim = (cells: readonly Cell[], target?: Figure) => AttackPlan | undefined;

/** The longest range at which a weapon can be declared. Reach does not add up. */
export function reachOf(weapon: Weapon, ranks: Ranks): number {
  return weapon.type === 'melee' ? (ranks.reach ? 2 : 1) : Number.POSITIVE_INFINITY;
}

/** Turns spaces into a legal attack with one weapon, if it can target any. Good for as long as `Scene.occupancy`. */
function aimWith(scene: Scene, attacker: Figure, id: string, weapon: Weapon, ranks: Ranks): Aim {
  const { type } = weapon;
  const origins = scene.modify('origins', scene.cellsOf(attacker), { figure: attacker, type });
  const vantages = scene.modify('vantages', [], { figure: attacker, type });
  const reach = reachOf(weapon, ranks);
  const sight = sightOf(scene, attacker, { seePast: ranks.seePast, within: vantages.length > 0 ? undefined : reach });
  const peek = (cells: readonly Cell[]): Sighting | undefined => {
    const [from] = origins;
    const cell = vantages.length > 0 ? nearestSighting(sight, vantages, cells)?.cell : undefined;
    if (from === undefined || cell === undefined) return undefined;
    return { from, cell, range: spacesBetween(from, cell) };
  };
  return (cells, target) => {
    const seen = nearestSighting(sight, origins, cells) ?? peek(cells);
    if (!seen || seen.range > reach) return undefined;
    const distance = type === 'melee' ? 0 : seen.range;
    return { weapon: id, type, from: seen.from, cell: seen.cell, distance, target: target?.id };
  };
}

function areaPlans(scene: Scene, attacker: Figure, id: string, { type }: Weapon, ranks: Ranks): AttackPlan[] {
  const { burst } = ranks;
  const shape = ranks.breath ? 'breath' : ranks.bolt ? 'bolt' : undefined;
  if (attacker.at === null || !(burst ?? shape)) return [];
  const { grid } = scene.board;
  const own = scene.cellsOf(attacker);
  const lent = scene.modify('origins', own, { figure: attacker, type }).filter((cell) => !own.includes(cell));
  return flatMap([attacker.at, ...lent], (pose): AttackPlan[] => {
    if (!burst)
      return shape
        ? placementsOf(scene, attacker, shape, pose).map(({ from, cell, area }) => ({
            weapon: id,
            type,
            distance: 0,
            from,
            cell,
            area,
            shape,
          }))
        : [];
    const base = scene.cellsOf(attacker, pose);
    const area = grid.cells.filter((cell) => base.some((from) => grid.distancesFrom(from)(cell) <= burst));
    return base.slice(0, 1).map((from) => ({ weapon: id, type, distance: 0, from, cell: from, area }));
  });
}

/** Every attack that a figure could declare on an enemy with one weapon, or with any. `bonus` is ranks to suppose. */
export function plansFor(scene: Scene, attacker: Figure, only?: string, bonus?: Ranks): AttackPlan[] {
  const enemies = scene.enemiesOf(attacker);
  if (enemies.length === 0 || forbidden(scene, attacker, 'attack')) return [];
  const plans: AttackPlan[] = [];
  const weapons = weaponsOf(scene, attacker);
  for (const id in weapons) {
    const weapon = weapons[id];
    if (!weapon || (only === undefined ? weapon.byCardOnly : id !== only)) continue;
    if (attacker.kind === 'hero' && attacker.swallowedBy) {
      const [cell] = enemies.flatMap((enemy) => (enemy.id === attacker.swallowedBy ? scene.cellsOf(enemy) : []));
      if (cell !== undefined && handsFor(scene, attacker, id) <= 1)
        plans.push({ weapon: id, type: weapon.type, from: cell, cell, distance: 0, target: attacker.swallowedBy });
      continue;
    }
    const ranks = withRanks(weaponRanks(scene, attacker, id, weapon), bonus);
    for (const plan of areaPlans(scene, attacker, id, weapon, ranks))
      if (enemies.some((enemy) => scene.cellsOf(enemy).some((cell) => plan.area?.includes(cell)))) plans.push(plan);
    if (ranks.burst || ranks.bolt) continue;
    const aim = aimWith(scene, attacker, id, weapon, ranks);
    const direct = enemies.map((enemy) => ({ enemy, plan: aim(scene.cellsOf(enemy), enemy) }));
    for (const { enemy, plan } of direct) if (plan && isExposed(scene, enemy, attacker, plan)) plans.push(plan);
  }
  return plans;
}

/** An attack on each space that a weapon can target, whoever stands there. */
export function spacePlans(scene: Scene, attacker: Figure, id: string, among = scene.board.grid.cells): AttackPlan[] {
  const weapon = weaponOf(scene, attacker, id);
  const aim = aimWith(scene, attacker, id, weapon, weaponRanks(scene, attacker, id, weapon));
  const occupant = scene.occupancy(attacker);
  const own = scene.cellsOf(attacker);
  return among
    .map((cell) => (own.includes(cell) ? undefined : aim([cell], occupant(cell))))
    .filter((plan) => plan !== undefined);
}

export function planKey(plan: AttackPlan): string {
  return `${plan.weapon}:${plan.target ?? `${plan.shape ?? 'space'}-${plan.from}-${plan.cell}`}`;
}
