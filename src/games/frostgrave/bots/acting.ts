import { keyAt } from '../../../kernel/decision';
import { maxBy, must } from '../../../kernel/lists';
import { type Body, gap, INCH, type Point, touching, within } from '../geometry/point';
import { endOf } from '../geometry/route';
import type { Offer } from '../model/hooks';
import type { Activation, Figure } from '../model/state';
import { aimFault } from '../rules/aiming';
import { cardOf } from '../rules/battle-phase';
import { fightEdge } from '../rules/odds';
import { hasDeedLeft, offersFor } from '../rules/offers';
import { allowanceOf, Planner } from '../rules/routes';
import type { Scene } from '../rules/scene';
import { fightsFromAfar, preyFor, prizeFor, wayOut } from './errands';
import { bestHalt, bestStand, roundHazards } from './ground';

/** After so many turns nothing more is to be won, and a warband goes home. */
const GIVE_UP = 30;
const MOST_TRIES = 12;

export interface Weighed {
  answer: string;
  worth: number;
  offer: Offer;
}

/** One figure's choice of its next action, by rules of thumb on exact odds. */
export class Mind {
  private readonly offers: Offer[];
  private readonly planner: Planner;
  private readonly allowance: number;
  private readonly activation: Activation;

  constructor(
    protected readonly scene: Scene,
    protected readonly figure: Figure,
    moveOnly: boolean,
  ) {
    this.activation = must(figure.activation, 'an activation');
    this.offers = offersFor(scene, figure, this.activation, moveOnly).filter(({ barred }) => !barred);
    this.planner = new Planner(scene, figure);
    this.allowance = allowanceOf(scene, figure);
  }

  decide(): string {
    const { scene, figure } = this;
    const deed = this.bestDeed();
    const worth = deed?.worth ?? Number.NEGATIVE_INFINITY;
    const doIf = (least: number): string | undefined => (worth > least ? deed?.answer : undefined);
    if (deed?.offer.cost === 'free' && worth > 0) return deed.answer;
    // A fight that is put off comes anyway, so only a hopeless one is, and less so as the game wears on.
    if (scene.inCombat(figure)) return doIf(scene.treasureOf(figure) ? -20 : -2 - scene.field.turn / 3) ?? 'end';
    if (!this.has('move')) return doIf(0) ?? 'end';
    if (this.isGoingHome()) return this.has('leave') ?? doIf(5) ?? this.goHome() ?? doIf(0) ?? 'end';

    const prize = this.prize();
    const charge = this.chooseCharge(this.charges(prize));
    if (charge && charge.worth > Math.max(0, worth) + (prize ? 2 : 0)) return charge.answer;
    const fetch =
      prize &&
      this.offers.find(
        ({ action: { at } }) =>
          at &&
          !this.isGuarded(prize) &&
          touching({ at: scene.board.spotAt(at), radius: figure.radius }, prize) &&
          !this.endsInCombat(at),
      );
    if (prize) return doIf(fetch ? 6 : 1.2) ?? fetch?.key ?? this.approach(prize) ?? doIf(0) ?? 'end';
    return doIf(fightsFromAfar(scene, figure) ? 0.4 : 0.8) ?? this.manoeuvre() ?? doIf(0) ?? 'end';
  }

  protected prize(): Body | undefined {
    return prizeFor(this.scene, this.figure);
  }

  protected chooseDeed(deeds: readonly Weighed[]): Weighed | undefined {
    return maxBy(deeds, ({ worth }) => worth);
  }

  protected chooseCharge(charges: readonly Weighed[]): Weighed | undefined {
    return maxBy(charges, ({ worth }) => worth);
  }

  protected coverNear(end: Point): Point | undefined {
    return bestHalt(this.scene, this.figure, this.planner, end, this.allowance);
  }

  private has(key: string): string | undefined {
    return this.offers.find((offer) => offer.key === key)?.key;
  }

  /** It could move now and still fight, shoot or cast. */
  private get mayStillAct(): boolean {
    return hasDeedLeft({ ...this.activation, spent: this.activation.spent + 1 });
  }

  private bestDeed(): Weighed | undefined {
    const weighed = this.offers.flatMap((offer): Weighed[] => {
      const { aim } = offer.action;
      if (!offer.worth) return [];
      if (!aim) return [{ answer: offer.key, worth: offer.worth(), offer }];
      const legal = (offer.tries?.() ?? []).filter((point) => !aimFault(this.scene, aim, point)).slice(0, MOST_TRIES);
      return legal.map((point) => ({ answer: keyAt(offer.key, point), worth: offer.worth?.(point) ?? 0, offer }));
    });
    return this.chooseDeed(weighed);
  }

  private isGoingHome(): boolean {
    const { scene, figure } = this;
    if (cardOf(scene).alone) return false;
    const isSpent = scene.isCaster(figure) && figure.health <= 3 && scene.friendsOf(figure).length > 1;
    return scene.treasureOf(figure) !== undefined || isSpent || scene.field.turn > GIVE_UP;
  }

  private goHome(): string | undefined {
    const exit = wayOut(this.scene, this.figure, this.planner);
    return (
      (exit && this.headFor(exit)) ??
      this.jumpDown() ??
      (this.scene.field.turn > GIVE_UP ? this.has('drop') : undefined)
    );
  }

  /** For a figure that is too slow to climb down. */
  private jumpDown(): string | undefined {
    const { scene, figure, planner, allowance } = this;
    if (figure.at.z === 0 || this.activation.moves > 0 || !this.has('jump')) return undefined;
    const landing = planner
      .placesTouching({ at: { ...figure.at, z: 0 }, radius: allowance - figure.radius - 10 })
      .find((point) => scene.board.spotAt(point).z === 0 && typeof planner.jump(point, allowance) !== 'string');
    return landing && keyAt('jump', landing);
  }

  private isGuarded(prize: Body): boolean {
    return this.scene
      .enemiesOf(this.figure)
      .some((enemy) => within(enemy, prize, 1) && !this.scene.is(enemy, 'bystander'));
  }

  private endsInCombat(at: Point): boolean {
    const body = { at: this.scene.board.spotAt(at), radius: this.figure.radius };
    return this.scene.enemiesOf(this.figure).some((enemy) => touching(enemy, body));
  }

  /** Moving into combat: for the fight, to help a friend, to stop a carrier, or to clear a way to a prize. */
  private charges(prize: Body | undefined): Weighed[] {
    const { scene, figure } = this;
    return this.offers.flatMap((offer): Weighed[] => {
      const enemy = offer.key.startsWith('engage:') ? scene.find(offer.action.target) : undefined;
      if (!enemy || (scene.is(enemy, 'bystander') && !scene.treasureOf(enemy))) return [];
      const [helpers, theirs] = [
        scene.foesOf(enemy).filter(({ side }) => side === figure.side).length,
        scene.foesOf(enemy).length,
      ];
      const edge = fightEdge(scene, figure, enemy) + 1.5 * helpers - (theirs - helpers);
      const pins = scene.treasureOf(enemy) ? 4 : fightsFromAfar(scene, enemy) && !scene.inCombat(enemy) ? 1.5 : 0;
      const blocks = prize && within(enemy, prize, 2) ? 4 : 0;
      const shy = scene.isCaster(figure) ? 2 : fightsFromAfar(scene, figure) ? 1 : -1;
      const worth = (this.mayStillAct ? edge : Math.min(edge, 1) - 0.5) + pins + blocks - shy + scene.field.turn / 10;
      return [{ answer: offer.key, worth, offer }];
    });
  }

  private headFor(goal: Point): string | undefined {
    const route = this.planner.toward(goal, this.allowance);
    if (!route) return undefined;
    const detour = roundHazards(this.scene, this.figure, this.planner, route, goal, this.allowance);
    if (detour) return keyAt('move', detour);
    const isLast = this.activation.spent + 1 >= this.activation.actions;
    const halt = isLast ? this.coverNear(endOf(route)) : undefined;
    return halt ? keyAt('move', halt) : keyAt('toward', this.scene.board.keptOn(goal, this.figure.radius));
  }

  private approach(body: Body): string | undefined {
    if (touching(this.figure, body)) return undefined;
    const [place = body.at] = this.planner.placesTouching(body);
    return this.headFor(place) ?? this.headFor(body.at);
  }

  private manoeuvre(): string | undefined {
    const { scene, figure, planner, allowance } = this;
    const prey = preyFor(scene, figure);
    const focus =
      scene.looseTreasures[0] && !(prey && scene.treasureOf(prey))
        ? maxBy(scene.looseTreasures, (token) => -gap(figure, token))
        : prey;
    if (!fightsFromAfar(scene, figure)) return prey && this.approach(prey);
    if (!focus) return undefined;
    // Far from anything, or long into a game, a good view matters less than getting there.
    if (gap(figure, focus) > 18 * INCH || (scene.field.turn > 12 && !scene.sees(figure, prey ?? focus)))
      return this.approach(prey ?? focus);
    const stand = bestStand(scene, figure, planner, allowance, focus.at, this.mayStillAct);
    return stand && keyAt('move', stand);
  }
}
