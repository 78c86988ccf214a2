import type { Pose } from '../../../grid/base';
import { spacesBetween } from '../../../grid/cell';
import { maxBy, sumBy } from '../../../kernel/lists';
import { type AttackPlan, type Monster, UNARMED } from '../model/state';
import { forecast } from '../rules/forecast';
import { routesFor } from '../rules/routes';
import { hurtsGhosts } from '../rules/shopping';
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
const MOST_FATIGUE_STEPS = 4;

/** Weighs a hero's attacks from the places that it could stand. */
export class Tactics {
  private readonly known = new Map<string, number>();
  private readonly byPlace = new Map<Pose, number[]>();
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
      const leads = figure.kind === 'monster' && figure.leader;
      if (scene.isInert(figure) && !leads) return 0.3 * (toll + kill);
      const menace = figure.kind === 'monster' && figure.master ? 1.3 : 1;
      return leads ? 1.5 * toll + VICTORY_WORTH * kill : toll + KILL_WORTH * menace * kill;
    });
    if (key !== undefined) this.known.set(key, worth);
    return worth;
  }

  /** The worth of some attacks from a place. After the first, the best target may be dead, so the next best counts too. */
  worthFrom(pose: Pose, attacks: number): number {
    const { scene, hero } = this.outlook;
    let worths = this.byPlace.get(pose);
    if (!worths) {
      worths = this.outlook.from(pose, () =>
        this.weapons.flatMap((id) => plansFor(scene, hero, id)).map((plan) => this.worthOf(plan)),
      );
      this.byPlace.set(
        pose,
        worths.sort((a, b) => b - a),
      );
    }
    const [best = 0, next = 0] = worths;
    return Math.max(0, best) + (attacks - 1) * Math.max(0, next, best * 0.6);
  }

  /** The best place to make some attacks from, with so much movement and what fatigue can add. `merit` is what else a place is good for. */
  bestPlace(
    movement: number,
    attacks: number,
    merit?: (pose: Pose, movementLeft: number) => number,
  ): { pose: Pose; worth: number } | undefined {
    const { scene, hero } = this.outlook;
    const budget = forbidden(scene, hero, 'move')
      ? 0
      : movement + Math.min(MOST_FATIGUE_STEPS, spareFatigue(scene, hero));
    const foes = this.outlook.hostiles.flatMap((monster) => scene.cellsOf(monster));
    const fightsClose = Object.values(weaponsOf(scene, hero))[0]?.type === 'melee';
    if (foes.length === 0) return undefined;
    const places = routesFor(scene, hero, budget).flatMap(({ pose, cost, risk }) => {
      const nearest = Math.min(...foes.map((cell) => spacesBetween(cell, pose)));
      if (nearest > (fightsClose && this.weapons.length === 1 ? 2 : 7) && !scene.board.links.has(pose)) return [];
      const gain = this.worthFrom(pose, attacks);
      const price =
        Math.max(0, cost - movement) * FATIGUE_WORTH + (risk + this.outlook.crushAt(pose)) * RISK_WORTH + cost * 0.02;
      return gain < TRIFLE
        ? []
        : {
            pose,
            worth:
              gain -
              price +
              (merit?.(pose, Math.max(0, movement - cost)) ?? 0) +
              (fightsClose ? 0 : Math.min(nearest, 4) * 0.06),
          };
    });
    return maxBy(places, ({ worth }) => worth);
  }
}

const HOPELESS_ARMOR = 10;

/** A quest that has more to find may hold a better way to hurt a monster than hacking at it. */
function hasAnotherWay({ scene, hostiles }: Outlook, monster: Monster): boolean {
  return (
    scene.state.map.areas.some(({ hidden }) => hidden) || hostiles.some((other) => other !== monster && other.leader)
  );
}

/** The monsters worth fighting: near enough, or the leader, and not beyond this hero's power to hurt. */
export function quarryOf(outlook: Outlook): Monster[] {
  const { scene, hero } = outlook;
  const weapons = Object.values(weaponsOf(scene, hero));
  const fightsGhosts = scene.has(hero, 'reach') || weapons.some((weapon) => hurtsGhosts({ weapon }));
  const isNearParty = (monster: Monster): boolean =>
    scene.state.heroes.some(({ at }) => outlook.stepsTo(monster, at) <= FIGHTING_RANGE);
  const isSoft = (monster: Monster): boolean =>
    scene.rank(monster, 'armor') < HOPELESS_ARMOR || !hasAnotherWay(outlook, monster);
  return outlook.hostiles.filter(
    (monster) =>
      (fightsGhosts || !scene.has(monster, 'ghost')) && (monster.leader ?? isNearParty(monster)) && isSoft(monster),
  );
}

interface Menace {
  way: (cell: Pose) => number;
  /** Steps from which it can attack in one turn. */
  reach: number;
  blow: number;
}

const menaces = new WeakMap<Outlook, Menace[]>();

function menacesTo(outlook: Outlook): Menace[] {
  const { scene, hero } = outlook;
  const armor = scene.rank(hero, 'armor');
  return outlook.hostiles.flatMap((monster) => {
    const [weapon] = Object.values(weaponsOf(scene, monster));
    if (!weapon) return [];
    const damage = weapon.dice.length * 1.6 + scene.rank(monster, 'damage') + scene.rank(monster, 'sorcery');
    return {
      way: outlook.wayTo(scene.cellsOf(monster)[0] ?? 0),
      reach: speedOf(scene, monster) + (weapon.type === 'melee' ? 1 : 4) + (scene.sizeOf(monster) === '1x1' ? 0 : 1),
      blow: Math.max(0.5, damage - Math.max(0, armor - scene.rank(monster, 'pierce'))),
    };
  });
}

/** Roughly the wounds that the monsters could deal a hero standing somewhere, shared with the rest of the party. */
export function dangerAt(outlook: Outlook, pose: Pose): number {
  const { heroes, overlord } = outlook.scene.state;
  let known = menaces.get(outlook);
  if (!known) menaces.set(outlook, (known = menacesTo(outlook)));
  const threat = sumBy(known, ({ way, reach, blow }) => {
    const beyond = way(pose) - reach;
    return beyond > 0 ? blow / (4 + beyond * beyond) : blow * (1 - beyond * 0.03);
  });
  // An overlord does not share out the blows.
  const sharers = heroes.filter(({ at }) => at !== null).length;
  return threat / Math.max(1, sharers * (overlord ? 0.35 : 0.7));
}

/** One bad turn from death. */
export function isInPeril(outlook: Outlook): boolean {
  const { hero, woundsLeft } = outlook;
  return hero.at !== null && woundsLeft <= 6 && hero.wounds > 2 && dangerAt(outlook, hero.at) >= woundsLeft * 0.7;
}
