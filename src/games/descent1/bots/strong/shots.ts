import type { Pose } from '../../../../grid/base';
import { spacesBetween } from '../../../../grid/cell';
import { flatMap } from '../../../../kernel/lists';
import { type AttackPlan, type Figure, UNARMED } from '../../model/state';
import { meleeReach } from '../../rules/areas';
import { forecast, type TargetOdds } from '../../rules/forecast';
import type { Scene } from '../../rules/scene';
import { plansAgainst } from '../../rules/targets';
import { weaponRanks, weaponsOf } from '../../rules/weapons';
import { standing } from './search';

const LONGEST_SHOT = 8;

export interface Shot {
  plan: AttackPlan;
  targets: readonly TargetOdds[];
}

/** The attacks that a figure could make from each place, with their exact odds. */
export class Shots {
  private readonly byPlace = new Map<Pose, Shot[]>();
  private readonly odds = new Map<string, Shot['targets']>();
  private readonly weapons: { id: string; range: number }[];
  private readonly enemies: Figure[];

  /** `offered` are the attacks from where it stands, if the rules have listed them. */
  constructor(
    private readonly scene: Scene,
    private readonly figure: Figure,
    offered?: readonly AttackPlan[],
  ) {
    const all = Object.entries(weaponsOf(scene, figure)).filter(([, { byCardOnly }]) => !byCardOnly);
    this.weapons = all
      .filter(([id]) => id !== UNARMED || all.length === 1)
      .map(([id, weapon]) => {
        const ranks = weaponRanks(scene, figure, id, weapon);
        const isClose = weapon.type === 'melee' && !ranks.burst && !ranks.breath && !ranks.bolt;
        return { id, range: isClose ? meleeReach(scene.content, ranks) : LONGEST_SHOT };
      });
    this.enemies = scene.enemiesOf(figure);
    if (offered && figure.at !== null)
      this.byPlace.set(
        figure.at,
        offered.map((plan) => this.shotOf(plan)),
      );
  }

  from(pose: Pose): readonly Shot[] {
    let shots = this.byPlace.get(pose);
    if (!shots) this.byPlace.set(pose, (shots = standing(this.figure, pose, () => this.fromHere())));
    return shots;
  }

  private fromHere(): Shot[] {
    const { scene, figure } = this;
    const own = scene.cellsOf(figure);
    const onStairs = own.some((cell) => scene.board.links.has(cell));
    const isWithin = (enemy: Figure, range: number): boolean =>
      scene.cellsOf(enemy).some((cell) => own.some((from) => spacesBetween(from, cell) <= range));
    return flatMap(this.weapons, ({ id, range }) => {
      const near = onStairs ? this.enemies : this.enemies.filter((enemy) => isWithin(enemy, range));
      return plansAgainst(scene, figure, near, id).map((plan) => this.shotOf(plan));
    });
  }

  private shotOf(plan: AttackPlan): Shot {
    const { scene } = this;
    const key = `${plan.weapon} ${plan.target ?? ''} ${plan.distance} ${scene.board.terrainAt(plan.from)?.id ?? ''}`;
    const known = plan.area ? undefined : this.odds.get(key);
    if (known) return { plan, targets: known };
    const { targets, area } = forecast(scene, this.figure, plan);
    // Whom an area catches depends on where the attacker stands.
    if (!plan.area && area.length === 1) this.odds.set(key, targets);
    return { plan, targets };
  }
}
