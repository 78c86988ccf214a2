import type { Flow } from '../../../kernel/flow';
import type { Offer } from '../model/hooks';
import type { Attack, AttackPlan, Figure, Hero } from '../model/state';
import { extraAttackOffers } from '../rules/attack-offers';
import { choose } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { heldAs, readyCopies } from '../rules/inventory';
import { spendFatigue } from '../rules/paying';
import type { Scene } from '../rules/scene';
import { spareFatigue } from '../rules/stats';
import { plansFor } from '../rules/targets';
import { cardName } from '../text/names';

export function meleePlans(scene: Scene, hero: Hero): AttackPlan[] {
  return plansFor(scene, hero).filter((plan) => plan.type === 'melee');
}

/** The attacks that a hero could make on one enemy, alone or under a template. */
export function plansAgainst(scene: Scene, hero: Hero, enemy: Figure): AttackPlan[] {
  const cells = scene.cellsOf(enemy);
  return plansFor(scene, hero).filter(
    (plan) => plan.target === enemy.id || plan.area?.some((cell) => cells.includes(cell)),
  );
}

interface Price {
  fatigue: number;
  exhausts?: boolean;
}

/** Offers of an attack that a skill sells for fatigue. `plans` is asked only if the hero can pay. */
export function paidAttackOffers(
  game: Dungeon,
  hero: Hero,
  card: string,
  { fatigue, exhausts }: Price,
  plans: () => readonly AttackPlan[],
): Offer[] {
  if (spareFatigue(game, hero) < fatigue || (exhausts && readyCopies(hero, heldAs(game, hero, card)) <= 0)) return [];
  const pay = (): void => {
    spendFatigue(game, hero, fatigue);
    if (exhausts) hero.exhausted.push(heldAs(game, hero, card));
  };
  return extraAttackOffers(game, hero, plans(), {
    card,
    title: `${cardName(game.content, card)} (${fatigue} fatigue)`,
    pay,
  });
}

/** Offers of another attack with the weapon just used, until it has had `most` of them. */
export function followUpOffers(
  game: Dungeon,
  hero: Hero,
  card: string,
  attack: Attack,
  price: Price,
  most = 1,
): Offer[] {
  if ((attack.followUps ?? 0) >= most) return [];
  return paidAttackOffers(game, hero, card, price, () => plansFor(game, hero, attack.weapon)).map((offer) => ({
    ...offer,
    repeatable: true,
    run() {
      attack.followUps = (attack.followUps ?? 0) + 1;
      return offer.run();
    },
  }));
}

/** A card has granted an attack: the hero picks one of some plans, or forgoes it. */
export function* takeGrantedAttack(game: Dungeon, hero: Hero, card: string, plans: readonly AttackPlan[]): Flow {
  const title = cardName(game.content, card);
  const forgo: Offer = {
    key: 'pass',
    label: 'Make no attack',
    action: { type: 'pass' },
    advised: true,
    *run() {
      game.note(`${game.nameOf(hero)} makes no attack.`);
    },
  };
  const offers = [...extraAttackOffers(game, hero, plans, { card, title, silent: true }), forgo];
  yield* (yield* choose(
    game,
    hero,
    { topic: 'react', prompt: `What does ${game.nameOf(hero)} attack?` },
    offers,
  )).run();
}
