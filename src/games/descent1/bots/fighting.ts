import type { Pose } from '../../../grid/base';
import { spacesBetween } from '../../../grid/cell';
import { maxBy, sumBy } from '../../../kernel/lists';
import { type AttackPlan, type Monster, UNARMED } from '../model/state';
import { forecast } from '../rules/forecast';
import { routesFor } from '../rules/routes';
import { forbidden, spareFatigue, speedOf } from '../rules/stats';
import { plansFor } from '../rules/targets';
import { weaponsOf } from '../rules/weapons';
import type { Outlook } from './outlook';

// The unit is one wound dealt.
const KILL_WORTH = 3.5;
const VICTORY_WORTH = 25;
const FATIGUE_WORTH = 0.45;
const RISK_WORTH = 1.5;
/** An attack worth less is not worth walking or staying for. */
export const TRIFLE = 0.35;
const FIGHTING_RANGE = 14;

/** Weighs a hero's attacks from the places that it could stand. */
export class Tactics {
  private readonly known = new Map<string, number>();
  private readonly weapons: string[];

  constructor(private readonly outlook: Outlook) {
    const all = Object.entries(weaponsOf(outlook.scene, outlook.hero)).flatMap(([id, weapon]) =>
      weapon.byCardOnly ? [] : id,
    );
    this.weapons = all.length > 1 ? all.filter((id) => id !== UNARMED) : all;
  }

  worthOf(plan: AttackPlan): number {
    const key = plan.area ? undefined : `${plan.weapon} ${plan.target ?? plan.cell} ${plan.distance}`;
    const known = key === undefined ? undefined : this.known.get(key);
    if (known !== undefined) return known;
    const { scene, hero } = this.outlook;
    const worth = sumBy(forecast(scene, hero, plan).targets, ({ figure, toll, kill }) => {
      if (!scene.areEnemies(hero, figure)) return -2 * (toll + VICTORY_WORTH * kill);
      if (scene.isInert(figure)) return 0.3 * (toll + kill);
      const leads = figure.kind === 'monster' && figure.leader;
      const menace = figure.kind === 'monster' && figure.master ? 1.3 : 1;
      return leads ? 1.5 * toll + VICTORY_WORTH * kill : toll + KILL_WORTH * menace * kill;
    });
    if (key !== undefined) this.known.set(key, worth);
    return worth;
  }

  /** The worth of some attacks from a place. After the first, the best target may be dead, so the next best counts too. */
  worthFrom(pose: Pose, attacks: number): number {
    const { scene, hero } = this.outlook;
    const worths = this.outlook.from(pose, () =>
      this.weapons.flatMap((id) => plansFor(scene, hero, id)).map((plan) => this.worthOf(plan)),
    );
    const [best = 0, next = 0] = worths.sort((a, b) => b - a);
    return Math.max(0, best) + (attacks - 1) * Math.max(0, next, best * 0.6);
  }

  /** The best place to make some attacks from, with so much movement and what fatigue can add. */
  bestPlace(movement: number, attacks: number): { pose: Pose; worth: number } | undefined {
    const { scene, hero } = this.outlook;
    const budget = forbidden(scene, hero, 'move') ? 0 : movement + spareFatigue(scene, hero);
    const foes = this.outlook.hostiles.flatMap((monster) => scene.cellsOf(monster));
    const fightsClose = Object.values(weaponsOf(scene, hero))[0]?.type === 'melee';
    const places = routesFor(scene, hero, budget).flatMap(({ pose, cost, risk }) => {
      const nearest = Math.min(...foes.map((cell) => spacesBetween(cell, pose)));
      if (nearest > (fightsClose && this.weapons.length === 1 ? 2 : 9) && !scene.board.links.has(pose)) return [];
      const gain = this.worthFrom(pose, attacks);
      const price = Math.max(0, cost - movement) * FATIGUE_WORTH + risk * RISK_WORTH + cost * 0.02;
      return gain < TRIFLE ? [] : { pose, worth: gain - price + (fightsClose ? 0 : Math.min(nearest, 4) * 0.06) };
    });
    return maxBy(places, ({ worth }) => worth);
  }
}

/** The monsters worth fighting: near enough, or the leader, and not beyond this hero's power to hurt. */
export function quarryOf(outlook: Outlook): Monster[] {
  const { scene, hero } = outlook;
  const weapons = Object.values(weaponsOf(scene, hero));
  const hurtsGhosts = scene.has(hero, 'reach') || weapons.some(({ type, gives }) => type !== 'melee' || gives?.reach);
  const isNearParty = (monster: Monster): boolean =>
    scene.state.heroes.some(({ at }) => outlook.stepsTo(monster, at) <= FIGHTING_RANGE);
  return outlook.hostiles.filter(
    (monster) => (hurtsGhosts || !scene.has(monster, 'ghost')) && (monster.leader ?? isNearParty(monster)),
  );
}

/** Roughly the wounds that the monsters could deal a hero standing somewhere, shared with the rest of the party. */
export function dangerAt(outlook: Outlook, pose: Pose): number {
  const { scene, hero } = outlook;
  const armor = scene.rank(hero, 'armor');
  const sharers = scene.state.heroes.filter(({ at }) => at !== null).length;
  const threat = sumBy(outlook.hostiles, (monster) => {
    const [weapon] = Object.values(weaponsOf(scene, monster));
    const reach = speedOf(scene, monster) + (weapon?.type === 'melee' ? 1 : 4);
    const beyond = outlook.stepsTo(monster, pose) - reach - (scene.sizeOf(monster) === '1x1' ? 0 : 1);
    const damage = (weapon?.dice.length ?? 0) * 1.6 + scene.rank(monster, 'damage') + scene.rank(monster, 'sorcery');
    const blow = Math.max(0.5, damage - Math.max(0, armor - scene.rank(monster, 'pierce')));
    return beyond > 0 ? blow / (4 + beyond * beyond) : blow * (1 - beyond * 0.03);
  });
  return threat / Math.max(1, sharers * 0.7);
}

/** One bad turn from death. */
export function isInPeril(outlook: Outlook): boolean {
  const { hero, woundsLeft } = outlook;
  return hero.at !== null && woundsLeft <= 6 && hero.wounds > 2 && dangerAt(outlook, hero.at) >= woundsLeft * 0.7;
}
