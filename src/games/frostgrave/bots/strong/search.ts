import { lowest, maxBy, must } from '../../../../kernel/lists';
import type { Lookahead } from '../../../../kernel/lookahead';
import { touching } from '../../geometry/point';
import { endOf } from '../../geometry/route';
import type { Offer } from '../../model/hooks';
import type { Activation, State, View } from '../../model/state';
import { pay } from '../../rules/activation';
import { hasDeedLeft } from '../../rules/offers';
import { type Deed, Deeds, isFinal, isLift } from './deeds';
import { carrying } from './jobs';
import { type Judge, NOWHERE, placed, type Standing, sumOf } from './standing';
import { type Destination, type Stride, Strides } from './strides';
import type { Unit } from './units';

/** In points: a move must gain this much, so that nobody shuffles about. */
const INERTIA = 0.15;
/** How many first moves are followed up with a deed, and how many with a second move. */
const BEFORE_A_DEED = 3;
const BEFORE_A_MOVE = 2;
/** In steps, of which weighing one place is one. */
const DEEDS_COST = 10;
/** No table is this wide, in hundredths of an inch. */
const WIDEST = 2 ** 16;

export type Act = Stride | Deed;

export const isStride = (act: Act): act is Stride => 'route' in act;

/** A plan for the rest of one activation. */
export interface Line {
  acts: Act[];
  /** Where it leaves the figure. */
  standing: Standing;
  value: number;
}

const stop = (standing: Standing): Line => ({ acts: [], standing, value: sumOf(standing) });

function before(act: Act, { acts, standing, value }: Line): Line {
  return { acts: [act, ...acts], standing, value: value + (isStride(act) ? -act.risk - INERTIA : act.worth) };
}

const bestOf = (lines: readonly (Line | undefined)[]): Line | undefined =>
  maxBy(
    lines.filter((line) => line !== undefined),
    ({ value }) => value,
  );

/** Searches one figure's activation: a deed and then a move, a move and then a deed, two moves, or less. */
export class Search {
  private readonly deeds: Deeds;
  private readonly weighed = new Map<number, Standing>();

  constructor(
    private readonly judge: Judge,
    private readonly unit: Unit,
    private readonly budget: Lookahead<State, View>,
  ) {
    this.deeds = new Deeds(judge, unit);
  }

  private get activation(): Activation {
    return must(this.unit.figure.activation, 'an activation');
  }

  private get left(): number {
    return this.activation.actions - this.activation.spent;
  }

  /** With `moveOnly`, as in a group, the plan begins with a move or with standing still. */
  best(moveOnly: boolean): Line {
    const { figure, actions } = this.unit;
    const { activation } = figure;
    figure.activation = activation ?? { actions, spent: 0, moves: 0, deeds: 0 };
    const line = this.fromTheStart(moveOnly);
    figure.activation = activation;
    return line;
  }

  private fromTheStart(moveOnly: boolean): Line {
    const still = stop(this.weigh());
    if (this.left <= 0) return still;
    const deeds = this.deedsHere();
    const free = deeds.find(({ offer }) => offer.cost === 'free');
    if (free) return before(free, still);
    const lift = deeds.find(({ offer }) => isLift(offer));
    if (lift && !moveOnly) return before(lift, this.afterLifting(lift));
    const first = deeds.map((deed) => before(deed, moveOnly ? still : this.after(deed, still)));
    return bestOf([still, ...first, this.left > 1 ? this.moveFirst() : this.lastMove()]) ?? still;
  }

  private weigh(at = this.unit.figure.at): Standing {
    const key = (at.x * WIDEST + at.y) * WIDEST + at.z;
    const known = this.weighed.get(key);
    if (known) return known;
    this.budget.spend(1);
    const standing = this.judge.standing(this.unit, at);
    this.weighed.set(key, standing);
    return standing;
  }

  private deedsHere(): Deed[] {
    this.budget.spend(this.unit.isCaster ? DEEDS_COST : 1);
    return this.deeds.best();
  }

  private paying<Result>(cost: Offer['cost'], run: () => Result): Result {
    const { activation } = this;
    this.unit.figure.activation = { ...activation };
    pay(this.activation, cost);
    const result = run();
    this.unit.figure.activation = activation;
    return result;
  }

  private after({ offer }: Deed, still: Line): Line {
    if (this.left < 2 || isFinal(offer)) return still;
    const weapon = this.unit.figure.gear.find(({ key }) => key === offer.action.gear);
    const loaded = weapon?.loaded;
    if (weapon && loaded !== undefined) weapon.loaded = loaded + (offer.action.type === 'shoot' ? -1 : 1);
    const line = this.paying(offer.cost, () =>
      bestOf([still, this.lastMove(), loaded === undefined ? undefined : this.lastDeed(still.standing)]),
    );
    if (weapon && loaded !== undefined) weapon.loaded = loaded;
    return line ?? still;
  }

  /** With the token in hand the figure is slower and has another job, so this plan is weighed against no other. */
  private afterLifting({ offer }: Deed): Line {
    const { judge, unit } = this;
    const contest = judge.study.contests.find(({ token }) => token.id === offer.action.target);
    const still = stop(this.weigh());
    if (!contest || this.left < 2) return still;
    const job = judge.jobOf(unit);
    contest.token.carrier = unit.figure.id;
    judge.jobs.set(unit, carrying(judge.study, unit, contest.value));
    this.weighed.clear();
    const onward = this.paying('action', () => this.lastMove());
    contest.token.carrier = null;
    judge.jobs.set(unit, job);
    return { ...still, acts: onward?.acts ?? [] };
  }

  private lastDeed(standing: Standing): Line | undefined {
    return bestOf(this.deedsHere().map((deed) => before(deed, stop(standing))));
  }

  private leaving(strides: Strides): Line | undefined {
    const exit = strides.offTable();
    return exit && before(exit, stop({ ...NOWHERE, errand: this.judge.jobOf(this.unit).rate }));
  }

  private lastMove(): Line | undefined {
    const strides = new Strides(this.judge, this.unit);
    return strides.mayMove ? (this.leaving(strides) ?? this.bestStop(strides.destinations())) : undefined;
  }

  /** Out of combat, danger only takes from what a place does for the job, so most places need not be weighed. */
  private bestStop(destinations: readonly Destination[]): Line | undefined {
    const { judge, unit } = this;
    const hope = unit.shot ? judge.study.weights.outlook * judge.study.weights.soldier : 0;
    const ranked = destinations
      .map((place) => ({ place, most: place.isContact ? Number.MAX_VALUE : judge.progress(unit, place.at) + hope }))
      .sort((a, b) => b.most - a.most);
    let best: Line | undefined;
    for (const { place, most } of ranked) {
      if (best && most <= best.value) break;
      const there = stop(this.weigh(place.at));
      const stride = !best || there.value - INERTIA > best.value ? place.reach() : undefined;
      best = bestOf([best, stride && before(stride, there)]);
    }
    return best;
  }

  private moveFirst(): Line | undefined {
    const { judge, unit } = this;
    const strides = new Strides(judge, unit);
    if (!strides.mayMove) return undefined;
    const exit = this.leaving(strides);
    if (exit) return exit;
    const destinations = strides.destinations();
    const followed = (stride: Stride, next: () => Line | undefined): Line | undefined => {
      const rest = placed(unit, endOf(stride.route), () => this.paying('move', next));
      return rest && before(stride, rest);
    };
    const lines = [this.bestStop(destinations)];
    for (const stride of this.firstOf(this.forDeeds(destinations), BEFORE_A_DEED))
      lines.push(followed(stride, () => this.lastDeed(this.weigh())));
    const onward = lowest(
      destinations.filter(({ isContact }) => !isContact),
      destinations.length,
      ({ at }) => -judge.progress(unit, at),
    );
    for (const stride of this.firstOf(onward, BEFORE_A_MOVE)) lines.push(followed(stride, () => this.lastMove()));
    return bestOf(lines);
  }

  /** The places from which the figure could do something, the most promising first. */
  private forDeeds(destinations: readonly Destination[]): Destination[] {
    const { judge, unit } = this;
    if (!this.paying('move', () => hasDeedLeft(this.activation))) return [];
    const { prize, rate } = judge.jobOf(unit);
    const { melee, outlook } = judge.study.weights;
    const isAtPrize = ({ at }: Destination): boolean => !!prize && touching({ at, radius: unit.figure.radius }, prize);
    const promise = (place: Destination): number => {
      const standing = this.weigh(place.at);
      const deed =
        standing.outlook / outlook + standing.melee / melee + (isAtPrize(place) && !place.isContact ? rate : 0);
      return sumOf(standing) + deed;
    };
    const hasDeeds = unit.shot !== undefined || unit.isCaster;
    return destinations
      .filter((place) => hasDeeds || place.isContact || isAtPrize(place))
      .map((place) => ({ place, promise: promise(place) }))
      .sort((a, b) => b.promise - a.promise)
      .map(({ place }) => place);
  }

  /** Moves to the first few places that can be reached, or to the first alone once the budget is spent. */
  private firstOf(destinations: readonly Destination[], count: number): Stride[] {
    const strides: Stride[] = [];
    for (const place of destinations) {
      if (strides.length >= (this.budget.isSpent ? 1 : count)) break;
      const stride = place.reach();
      if (stride) strides.push(stride);
    }
    return strides;
  }
}
