import type { Flow } from '../../../kernel/flow';
import { maxBy } from '../../../kernel/lists';
import type { Weapon } from '../model/cards';
import type { Offer } from '../model/hooks';
import type { Ranks } from '../model/keywords';
import type { AttackPlan, Figure, Turn } from '../model/state';
import { makeAttack } from './attack';
import { cellKey, choose } from './choose';
import type { Dungeon } from './dungeon';
import { promiseOf } from './forecast';
import { leapsFor, makeLeap } from './leap';
import { payAttack } from './paying';
import type { Scene } from './scene';
import { forbidden } from './stats';
import { planKey, plansFor, spacePlans } from './targets';
import { weaponName, weaponsOf } from './weapons';

export function describePlan(scene: Scene, attacker: Figure, plan: AttackPlan): string {
  const target = scene.figure(plan.target);
  const what = target ? `Attack ${scene.nameOf(target)}` : plan.shape === 'leap' ? 'Leap' : 'Attack the area';
  return attacker.kind === 'hero' ? `${what} (${weaponName(scene, plan.weapon)})` : what;
}

export interface ExtraAttack {
  /** The card or order that grants it. */
  card: string;
  /** Leads each label: "Guard", "Cleaving (1 fatigue)". */
  title: string;
  /** Whether the best of them is worth advising. */
  advised?: boolean;
  /** Feats are announced as they are played. */
  silent?: boolean;
  bonus?: Ranks;
  /** Pays its price, once a target is chosen. */
  pay?(): void;
}

function* attackOutOfTurn(game: Dungeon, attacker: Figure, plan: AttackPlan, { card, bonus }: ExtraAttack): Flow {
  yield* makeAttack(game, attacker, plan, { interrupt: true, card, bonus });
}

/** Offers of one attack that is outside the turn's own, from among some plans. */
export function extraAttackOffers(
  game: Dungeon,
  attacker: Figure,
  plans: readonly AttackPlan[],
  extra: ExtraAttack,
): Offer[] {
  const best = extra.advised === false ? undefined : maxBy(plans, (plan) => promiseOf(game, attacker, plan));
  const advised = best && promiseOf(game, attacker, best) > 0 ? best : undefined;
  return plans.map((plan) => ({
    key: `${extra.card}:${planKey(plan)}`,
    label: game.quiet ? '' : `${extra.title}: ${describePlan(game, attacker, plan)}`,
    action: { type: 'attack', plan, card: extra.card },
    advised: plan === advised,
    run() {
      extra.pay?.();
      if (!extra.silent) game.used(attacker, extra.card, `uses ${extra.title}`);
      return attackOutOfTurn(game, attacker, plan, extra);
    },
  }));
}

function* attackInTurn(game: Dungeon, attacker: Figure, turn: Turn, plan: AttackPlan): Flow {
  yield* makeAttack(game, attacker, plan, { onCommit: () => payAttack(attacker, turn) });
}

function* attackASpace(game: Dungeon, attacker: Figure, turn: Turn, weapon: string): Flow {
  const plans = spacePlans(game, attacker, weapon);
  if (plans.length === 0) return;
  const best = maxBy(plans, (plan) => {
    const target = game.figure(plan.target);
    return target ? (game.areEnemies(attacker, target) ? 1 : -1) : 0;
  });
  const choices = plans.map((plan) => ({
    key: cellKey(plan.cell),
    label: 'This space',
    action: { type: 'cell', cell: plan.cell, aim: { figure: attacker.id, plan } } as const,
    advised: plan === best,
  }));
  const asking = { topic: 'pick-space', prompt: 'Which space is attacked?' };
  yield* attackInTurn(game, attacker, turn, (yield* choose(game, attacker, asking, choices)).action.aim.plan);
}

/** The attacks that a figure could make with its turn's own. */
export function attackOffers(game: Dungeon, attacker: Figure, turn: Turn): Offer[] {
  if (turn.stage !== 'act' || turn.attacks === 0 || !game.hasEnemies(attacker) || forbidden(game, attacker, 'attack'))
    return [];
  const offerOf = (plan: AttackPlan, run: () => Flow): Offer => ({
    key: `attack:${planKey(plan)}`,
    label: game.quiet ? '' : describePlan(game, attacker, plan),
    action: { type: 'attack', plan },
    run,
  });
  const offers = plansFor(game, attacker).map((plan) => offerOf(plan, () => attackInTurn(game, attacker, turn, plan)));
  for (const leap of leapsFor(game, attacker, turn))
    offers.push(offerOf(leap.plan, () => makeLeap(game, attacker, turn, leap)));
  if (attacker.at === null) return offers;

  const weapons = weaponsOf(game, attacker);
  for (const weapon in weapons) {
    const { byCardOnly, gives, type } = weapons[weapon] as Weapon;
    const held = game.profile(attacker).attackRanks(type);
    if (byCardOnly || gives?.burst || gives?.bolt || held.burst || held.bolt) continue;
    offers.push({
      key: `attack-space:${weapon}`,
      label: attacker.kind === 'hero' ? `Attack a space (${weaponName(game, weapon)})` : 'Attack a space',
      action: { type: 'attack-space', weapon },
      run: () => attackASpace(game, attacker, turn, weapon),
    });
  }
  return offers;
}
