import { cellsUnder } from '../../../grid/base';
import { type Cell, spacesBetween } from '../../../grid/cell';
import { append, flatMap, joined } from '../../../kernel/lists';
import type { Weapon } from '../model/cards';
import { type AttackType, type Ranks, withRanks } from '../model/keywords';
import type { AttackPlan, Figure } from '../model/state';
import { isExposed, meleeReach, placementsOf } from './areas';
import { slotOf } from './hook-index';
import type { Scene } from './scene';
import { nearestSighting, type Sight, type Sighting, sightOf, UNSEEN } from './sight';
import { forbidden } from './stats';
import { handsFor, weaponOf, weaponRanks, weaponsOf } from './weapons';

type Aim = (cells: readonly Cell[], target?: Figure) => AttackPlan | undefined;

const ORIGINS = slotOf('modify', 'origins');
const VANTAGES = slotOf('modify', 'vantages');

function originsOf(scene: Scene, figure: Figure, type: AttackType): readonly Cell[] {
  const own = scene.cellsOf(figure);
  return scene.hasHooks(ORIGINS, figure) ? scene.modify('origins', own, { figure, type }) : own;
}

function vantagesOf(scene: Scene, figure: Figure, type: AttackType): readonly Cell[] {
  return scene.hasHooks(VANTAGES, figure) ? scene.modify('vantages', [], { figure, type }) : [];
}

function heightBetween(scene: Scene, attacker: Figure, target: Figure | undefined): number {
  return Math.max(scene.rank(attacker, 'aloft'), target ? scene.rank(target, 'aloft') : 0);
}

/** A space that is seen from a vantage, with its range from where the attack starts. */
function peek(
  sight: Sight,
  origins: readonly Cell[],
  vantages: readonly Cell[],
  cells: readonly Cell[],
): Sighting | undefined {
  const from = origins[0];
  const cell = vantages.length > 0 ? nearestSighting(sight, vantages, cells)?.cell : undefined;
  if (from === undefined || cell === undefined) return undefined;
  return { from, cell, range: spacesBetween(from, cell) };
}

/** Turns spaces into a legal attack with one weapon, if it can target any. Good for as long as `Scene.occupancy`. */
function aimWith(scene: Scene, attacker: Figure, id: string, weapon: Weapon, ranks: Ranks): Aim {
  const { type } = weapon;
  const own = scene.cellsOf(attacker);
  const origins = originsOf(scene, attacker, type);
  const vantages = vantagesOf(scene, attacker, type);
  const reach = type === 'melee' ? meleeReach(scene.content, ranks) : Number.POSITIVE_INFINITY;
  const throughFigures = type === 'melee' && reach > 1 && scene.content.abilities.reach.ranked;
  const within = vantages.length > 0 ? undefined : reach;
  const sight = sightOf(scene, attacker, { throughFigures, seePast: ranks.seePast, within });
  // From a space that a card lends it, the attacker's own body is in the way like any other.
  const pastBody: Sight = (from, to) =>
    own.includes(from) || ranks.seePast || scene.board.grid.lineIsClear(from, to, (cell) => own.includes(cell))
      ? sight(from, to)
      : UNSEEN;
  const aiming = origins.length > own.length ? pastBody : sight;
  return (cells, target) => {
    const seen = nearestSighting(aiming, origins, cells) ?? peek(sight, origins, vantages, cells);
    if (!seen || seen.range > reach) return undefined;
    const distance = type === 'melee' ? 0 : seen.range + heightBetween(scene, attacker, target);
    return { weapon: id, type, from: seen.from, cell: seen.cell, distance, target: target?.id };
  };
}

function areaPlans(scene: Scene, attacker: Figure, id: string, { type }: Weapon, ranks: Ranks): AttackPlan[] {
  const { burst } = ranks;
  const shape = ranks.breath ? 'breath' : ranks.bolt ? 'bolt' : undefined;
  if (attacker.at === null || !(burst ?? shape)) return [];
  const { grid } = scene.board;
  const own = scene.cellsOf(attacker);
  const lent = originsOf(scene, attacker, type).filter((cell) => !own.includes(cell));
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

const coversAny = (scene: Scene, { area }: AttackPlan, figures: readonly Figure[]): boolean =>
  figures.some((figure) => scene.cellsOf(figure).some((cell) => area?.includes(cell)));

/** Every attack that a figure could declare on an enemy with one weapon, or with any. `bonus` is ranks to suppose. */
export function plansFor(scene: Scene, attacker: Figure, only?: string, bonus?: Ranks): AttackPlan[] {
  return plansAgainst(scene, attacker, scene.enemiesOf(attacker), only, bonus);
}

/** As `plansFor`, with only some of its enemies in mind. */
export function plansAgainst(
  scene: Scene,
  attacker: Figure,
  enemies: readonly Figure[],
  only?: string,
  bonus?: Ranks,
): AttackPlan[] {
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
    if (ranks.burst || ranks.breath || ranks.bolt)
      append(
        plans,
        areaPlans(scene, attacker, id, weapon, ranks).filter((plan) => coversAny(scene, plan, enemies)),
      );
    if (ranks.burst || ranks.bolt) continue;
    const aim = aimWith(scene, attacker, id, weapon, ranks);
    // Asking who is exposed may move the occupancy on, so all the aiming comes first.
    const aimed = enemies.map((enemy) => aim(scene.cellsOf(enemy), enemy));
    for (let place = 0; place < enemies.length; place++) {
      const plan = aimed[place];
      if (plan && isExposed(scene, enemies[place] as Figure, attacker, plan)) plans.push(plan);
    }
  }
  return plans;
}

/** The spaces that no wall hides from a figure, or from any space that a card lends it. */
function spacesInView(scene: Scene, figure: Figure, { type }: Weapon): readonly Cell[] {
  return scene.board.inViewOf(joined([originsOf(scene, figure, type), vantagesOf(scene, figure, type)]));
}

/** An attack on each space that a weapon can target, whoever stands there. */
export function spacePlans(scene: Scene, attacker: Figure, id: string, only?: readonly Cell[]): AttackPlan[] {
  const weapon = weaponOf(scene, attacker, id);
  const among = only ?? spacesInView(scene, attacker, weapon);
  const aim = aimWith(scene, attacker, id, weapon, weaponRanks(scene, attacker, id, weapon));
  const occupant = scene.occupancy(attacker);
  const own = scene.cellsOf(attacker);
  const plans: AttackPlan[] = [];
  for (const cell of among) {
    const plan = own.includes(cell) ? undefined : aim(cellsUnder('1x1', cell), occupant(cell));
    if (plan) plans.push(plan);
  }
  return plans;
}

export function planKey(plan: AttackPlan): string {
  return `${plan.weapon}:${plan.target ?? `${plan.shape ?? 'space'}-${plan.from}-${plan.cell}`}`;
}
