import { keyAt } from '../../../../kernel/decision';
import { maxBy, must } from '../../../../kernel/lists';
import { pullAim } from '../../cards/spells/motion';
import type { Point } from '../../geometry/point';
import type { Offer } from '../../model/hooks';
import { aimFault } from '../../rules/aiming';
import { fightOdds } from '../../rules/odds';
import { deedsFor } from '../../rules/offers';
import { bidesTime, isLeaving } from './jobs';
import { attemptWorth, bestLeap, bestPull } from './magic';
import { type Judge, sumOf } from './standing';
import type { Unit } from './units';

const MOST_TRIES = 6;
/** In points, on top of the turn that picking a token up gains. */
const LIFT = 6;
/** In points: the shot or the fight that a figure may give up, besides its move, by leaping before it has acted. */
const DEED_FORGONE = 2;

/** Anything but a move. */
export interface Deed {
  offer: Offer;
  answer: string;
  point?: Point;
  worth: number;
}

export const isLift = ({ key }: Offer): boolean => key.startsWith('lift:');

/** Whether the figure can do nothing after it. */
export const isFinal = ({ action: { spell, figure, target } }: Offer): boolean =>
  spell === 'teleport' || (spell === 'leap' && target === figure);

/** Weighs all that one figure could do where it stands. The odds are the rules' own, and the stakes the study's. */
export class Deeds {
  /** Spells whose worth does not hang on where they are cast from. */
  private readonly effects = new Map<string, number>();

  constructor(
    private readonly judge: Judge,
    private readonly unit: Unit,
  ) {}

  /** The best of each cost. */
  best(): Deed[] {
    const { study } = this.judge;
    const { figure } = this.unit;
    const deeds = deedsFor(study, figure, must(figure.activation, 'an activation')).flatMap((offer) =>
      this.weigh(offer),
    );
    return (['free', 'action', 'stand-in'] as const).flatMap((cost) => {
      const best = maxBy(
        deeds.filter(({ offer }) => offer.cost === cost),
        ({ worth }) => worth,
      );
      return best && best.worth > 0 ? best : [];
    });
  }

  private weigh(offer: Offer): Deed[] {
    if (offer.barred || !offer.worth) return [];
    const { aim } = offer.action;
    if (!aim) return [{ offer, answer: offer.key, worth: this.worthOf(offer) }];
    return (offer.tries?.() ?? [])
      .filter((point) => !aimFault(this.judge.study, aim, point))
      .slice(0, MOST_TRIES)
      .map((point) => ({ offer, point, answer: keyAt(offer.key, point), worth: this.worthOf(offer, point) }));
  }

  private worthOf(offer: Offer, point?: Point): number {
    const { judge, unit } = this;
    const { study } = judge;
    const { type, spell, target } = offer.action;
    if (isLift(offer)) {
      const job = judge.jobOf(unit);
      const waits = unit.figure.activation?.moves && bidesTime(study, unit);
      return !waits && (job.kind === 'fetch' || !unit.isCaster) ? LIFT + job.rate : 0;
    }
    if (type === 'fight' && target) return this.fightWith(study.unit(target), offer.worth?.() ?? 0);
    if (!spell || !offer.worthIfCast) return offer.worth?.(point) ?? 0;
    const effect = this.effectOf(offer, spell, point);
    const victim = study.enemies.find(({ figure }) => figure.id === target);
    return effect > 0 ? attemptWorth(study, unit, spell, effect, victim) : 0;
  }

  /** The winner of a fight may part from it, which frees a figure that was held and loses hold of one. */
  private fightWith(foe: Unit, edge: number): number {
    const { judge, unit } = this;
    const { dealt, taken } = fightOdds(judge.study, unit.figure, foe.figure);
    const job = judge.jobOf(unit);
    const freedom = judge.foesOf(unit).length > 1 ? 0 : judge.freedomOf(unit) + (isLeaving(job) ? job.rate / 2 : 0);
    // A fight that is put off comes anyway, and a game must end.
    const impatience = judge.study.field.turn / 10;
    // A creature fights on until one of the two falls, so little of the risk is spared by waiting.
    const risk = foe.figure.side === null && unit.isEngaged && edge < 0 ? edge * judge.study.weights.dread : edge;
    return risk + dealt.hit * freedom - (taken.hit * judge.pinsOn(unit, [foe])) / 2 + impatience;
  }

  private effectOf(offer: Offer, spell: string, point?: Point): number {
    const { judge, unit } = this;
    const { study } = judge;
    if (spell === 'teleport' && point)
      return sumOf(judge.standing(unit, study.board.spotAt(point))) - sumOf(judge.standing(unit));
    const { casting } = study.spell(spell);
    if (point || casting?.attacks || casting?.shot !== undefined) return offer.worthIfCast?.(point) ?? 0;
    // A leap after a walk seldom beats one from where he stood, and is dear to weigh.
    if (isFinal(offer)) return unit.figure.activation?.moves ? 0 : (bestLeap(judge, unit, false)?.gain ?? 0);
    const { shifting, blessings } = study.weights;
    const weight = spell === 'leap' || spell === 'telekinesis' ? shifting : blessings;
    const effect = this.effects.get(offer.key) ?? weight * this.lastingEffectOf(offer, spell);
    this.effects.set(offer.key, effect);
    return effect;
  }

  private lastingEffectOf(offer: Offer, spell: string): number {
    const { judge } = this;
    const { study } = judge;
    const { target = '' } = offer.action;
    if (spell === 'leap') {
      const leaper = study.unit(target);
      const forgone =
        leaper.isReady && !leaper.isEngaged ? judge.jobOf(leaper).rate + DEED_FORGONE + judge.bestShot(leaper) : 0;
      return (bestLeap(judge, leaper, false)?.gain ?? 0) - forgone;
    }
    if (spell !== 'telekinesis') return offer.worthIfCast?.() ?? 0;
    const contest = study.contests.find(({ token }) => token.id === target);
    return (contest && bestPull(study, contest, pullAim(this.unit.figure, contest.token), 8)?.gain) ?? 0;
  }
}
