import type { Answer, Decision } from '../../../kernel/decision';
import { countWhere, minBy } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { type Body, gap, INCH, type Point } from '../geometry/point';
import type { Content } from '../model/cards';
import type { Figure, View } from '../model/state';
import type { Acting } from '../rules/activation';
import { cardOf } from '../rules/battle-phase';
import { castingOdds } from '../rules/casting';
import { Scene } from '../rules/scene';
import { cannotCarry } from '../rules/treasure';
import { Mind, type Weighed } from './acting';
import { fightsFromAfar } from './errands';
import { standardBot } from './standard';

/** He tries no spell that is less likely than this, and none but on himself at this Health or less. */
const SAFE_BET = 0.4;
const SHAKEN_AT = 6;
/** In points of Health: an attack that is worth less looks pointless even to him. */
const WORTH_A_TRY = 0.5;
/** How many figures go for one token before he thinks of another. */
const CROWD = 3;
const NOTICED_WITHIN = 14 * INCH;

/** Goes for what is nearest, picks any target, takes no cover and fears his own spells. */
class Beginner extends Mind {
  constructor(
    scene: Scene,
    figure: Figure,
    moveOnly: boolean,
    private readonly random: Random,
  ) {
    super(scene, figure, moveOnly);
  }

  protected override prize(): Body | undefined {
    const { scene, figure } = this;
    const isRunner = (runner: Figure): boolean => !fightsFromAfar(scene, runner) && !cannotCarry(scene, runner);
    if (cardOf(scene).alone || !isRunner(figure)) return super.prize();
    const runners = scene.friendsOf(figure).filter(isRunner);
    const prizes = [
      ...scene.looseTreasures.filter(({ id }) => id !== scene.field.fakes[figure.side ?? '']),
      ...(cardOf(scene).goals?.(scene) ?? []),
    ].filter(
      (prize) =>
        gap(figure, prize) < NOTICED_WITHIN &&
        countWhere(runners, (runner) => gap(runner, prize) < gap(figure, prize)) < CROWD,
    );
    return minBy(prizes, (prize) => gap(figure, prize)) ?? super.prize();
  }

  protected override chooseDeed(deeds: readonly Weighed[]): Weighed | undefined {
    const dared = deeds.filter((deed) => this.dares(deed));
    const best = super.chooseDeed(dared);
    if (!best || best.offer.action.type === 'use') return best;
    const others = dared.filter(({ offer, worth }) => offer.action.type !== 'use' && worth > WORTH_A_TRY);
    return others.length > 0 ? this.random.pick(others) : best;
  }

  protected override chooseCharge(charges: readonly Weighed[]): Weighed | undefined {
    const { scene, figure } = this;
    const unfought = charges.filter(({ offer }) => !scene.inCombat(scene.figure(offer.action.target ?? '')));
    return minBy(unfought, ({ offer }) => gap(figure, scene.figure(offer.action.target ?? '')));
  }

  protected override coverNear(): Point | undefined {
    return undefined;
  }

  private dares({ offer }: Weighed): boolean {
    const { scene, figure } = this;
    const { spell, target = figure.id } = offer.action;
    if (!spell || !offer.worthIfCast) return true;
    return castingOdds(scene, figure, spell).cast >= SAFE_BET && (figure.health > SHAKEN_AT || target === figure.id);
  }
}

/** A beginner. He moves his figures one by one as they are listed, never forces combat and never spends Health on a roll. */
export function easyBot(content: Content): (view: View, decision: Decision, random: Random) => Answer {
  const standard = standardBot(content);
  return (view, decision, random) => {
    const { topic, suggested } = decision;
    if (topic === 'next') return suggested;
    if (topic === 'intercept') return 'no';
    if (topic === 'empower-health') return 0;
    if (topic !== 'act') return standard(view, decision, random);
    const scene = new Scene(content, view).holdStill();
    const { figure, moveOnly = false } = view.phases.at(-1) as Acting;
    return new Beginner(scene, scene.figure(figure), moveOnly, random).decide();
  };
}
