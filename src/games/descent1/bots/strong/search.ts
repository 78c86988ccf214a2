// A beam search over the rest of one figure's turn, for either side.
import type { Pose } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import type { Route } from '../../../../grid/search';
import { lowest } from '../../../../kernel/lists';
import type { Lookahead } from '../../../../kernel/lookahead';
import type { Figure, Marker, State, View } from '../../model/state';
import { routesFor } from '../../rules/routes';
import type { Scene } from '../../rules/scene';
import type { Shot, Shots } from './shots';
import { afterBlow, type Spread, type Stake, UNHURT } from './stakes';

const BEAM = 6;
/** No one target or errand may fill the beam. */
const PLACES_FOR_A_DEED = 2;
const LONGEST_LINE = 4;
/** Of two plans that are as good, the shorter is taken, so a figure that is well placed stays there. */
const EFFORT = 0.002;

export type Budget = Pick<Lookahead<State, View>, 'spend' | 'isSpent'>;

/** What a turn has left to spend. */
export interface Means {
  movement: number;
  fatigue: number;
  attacks: number;
  orders: number;
}

/** Something other than an attack that is worth walking to. */
export interface Errand {
  kind: 'marker' | 'door' | 'town';
  /** The option that walks there and does it. */
  key: string;
  from: readonly Cell[];
  cost: number;
  /** What it is done to. */
  cell: Cell;
  marker?: Marker;
  worth(line: Line, pose: Pose): number;
}

/** A walk, and what is done at its end. */
export interface Leg {
  route: Route;
  shot?: Shot;
  errand?: Errand;
}

/** The start of a plan. */
export interface Line {
  at: Pose | null;
  /** Movement below 0 is bought with fatigue. */
  left: Means;
  legs: readonly Leg[];
  hurt: ReadonlyMap<Figure, Spread>;
  /** The worth of its deeds, less the harm met on the way. */
  gain: number;
}

export interface Course {
  line: Line;
  /** The last walk, if the turn ends on the map. */
  last: Route | undefined;
  worth: number;
}

/** One side's view of a turn. */
export interface Judge {
  /** Harm to a friend is worth less than nothing. */
  stakeIn(figure: Figure): Stake;
  errands: readonly Errand[];
  /** The cost of some wounds met on the way. */
  toll(wounds: number): number;
  /** A rough `ending`, for a figure that may still walk on. */
  promise(line: Line, pose: Pose, movement: number): number;
  /** What it is worth to end the turn on a pose, or in town, with so much movement left. */
  ending(line: Line, pose: Pose | null, movement: number): number;
}

/** Stands a figure, which must be a copy, somewhere else for the length of a question. */
export function standing<Answer>(figure: Figure, pose: Pose | null, ask: () => Answer): Answer {
  const real = figure.at;
  figure.at = pose;
  const answer = ask();
  figure.at = real;
  return answer;
}

/** What is behind a door is never guessed at, and the town is off the map, so a plan stops at either. */
const isFinal = ({ legs }: Line): boolean => (legs.at(-1)?.errand?.kind ?? 'marker') !== 'marker';

interface Branch {
  line: Line;
  leg: Leg;
  gain: number;
  rank: number;
}

export class TurnSearch {
  private readonly routes = new Map<Pose, { budget: number; found: Route[] }>();
  private readonly firstBlows = new Map<Shot['targets'], number>();

  /** `landings` are the ways back from town, in groups by glyph. */
  constructor(
    private readonly scene: Scene,
    private readonly figure: Figure,
    private readonly shots: Shots,
    private readonly judge: Judge,
    private readonly budget: Budget,
    private readonly landings: readonly Route[][] = [],
  ) {}

  /** The best plan with some means. There is none for a hero in town who cannot come back. */
  best(means: Means): Course | undefined {
    const root: Line = { at: this.figure.at, left: means, legs: [], hurt: new Map(), gain: 0 };
    let best: Course | undefined;
    let beam = [root, ...this.arrivals(root)];
    for (let depth = 0; beam.length > 0; depth++) {
      for (const line of beam) best = this.finish(line, best);
      this.budget.spend(beam.length);
      if (depth === LONGEST_LINE || (depth > 0 && this.budget.isSpent)) break;
      beam = this.widen(beam.filter((line) => !isFinal(line)));
    }
    return best;
  }

  private arrivals(root: Line): Line[] {
    const { movement, fatigue } = root.left;
    return this.landings.flatMap((group) =>
      lowest(group, 1, ({ pose, cost }) => -this.judge.promise(root, pose, movement - cost))
        .filter(({ cost }) => cost <= movement + fatigue)
        .map((route) => this.extend({ line: root, leg: { route }, gain: -this.tollOf(route), rank: 0 })),
    );
  }

  private routesFrom({ at, left }: Line): readonly Route[] {
    const budget = Math.max(0, left.movement + left.fatigue);
    if (at === null) return this.landings.flat().filter(({ cost }) => cost <= budget);
    let known = this.routes.get(at);
    if (!known || known.budget < budget) {
      const found = standing(this.figure, at, () => routesFor(this.scene, this.figure, budget));
      // A figure may always stay, even where it could not have stopped.
      if (found[0]?.pose !== at) found.unshift({ pose: at, cost: 0, risk: 0, before: undefined });
      this.routes.set(at, (known = { budget, found }));
    }
    return known.budget === budget ? known.found : known.found.filter(({ cost }) => cost <= budget);
  }

  private tollOf({ cost, risk }: Route): number {
    return cost * EFFORT + (risk > 0 ? this.judge.toll(risk) : 0);
  }

  private finish(line: Line, best: Course | undefined): Course | undefined {
    const { judge } = this;
    const { movement } = line.left;
    if (isFinal(line)) {
      const worth = line.gain + judge.ending(line, line.at, movement);
      return best && best.worth >= worth ? best : { line, last: undefined, worth };
    }
    let found = best;
    for (const last of this.routesFrom(line)) {
      const worth = line.gain - this.tollOf(last) + judge.ending(line, last.pose, movement - last.cost);
      if (!found || worth > found.worth) found = { line, last, worth };
    }
    return found;
  }

  private widen(beam: readonly Line[]): Line[] {
    const byDeed = new Map<string, Branch[]>();
    const consider = (line: Line, leg: Leg, deed: string, worth: number): void => {
      const { route, errand } = leg;
      const gain = line.gain + worth - this.tollOf(route);
      const rank = gain + this.judge.promise(line, route.pose, line.left.movement - route.cost - (errand?.cost ?? 0));
      const rivals = byDeed.get(deed);
      if (rivals) rivals.push({ line, leg, gain, rank });
      else byDeed.set(deed, [{ line, leg, gain, rank }]);
    };
    for (const line of beam) {
      const routes = this.routesFrom(line);
      if (line.left.attacks > 0)
        for (const route of routes)
          for (const shot of this.shots.from(route.pose)) {
            const worth = this.worthOf(shot, line);
            if (worth > 0) consider(line, { route, shot }, shot.targets[0]?.figure.id ?? '', worth);
          }
      for (const errand of this.judge.errands) {
        const route = this.routeTo(errand, line, routes);
        if (route) consider(line, { route, errand }, errand.key, errand.worth(line, route.pose));
      }
    }
    const worstLast = ({ rank }: Branch): number => -rank;
    const kept = [...byDeed.values()].flatMap((rivals) => lowest(rivals, PLACES_FOR_A_DEED, worstLast));
    // The town is always tried, since no promise tells how safe it is.
    const toTown = kept.filter(({ leg }) => leg.errand?.kind === 'town');
    const onMap = kept.filter((branch) => !toTown.includes(branch));
    return [...lowest(onMap, BEAM, worstLast), ...toTown].map((branch) => this.extend(branch));
  }

  /** The way that the rules would take: the safest, and of those the cheapest. */
  private routeTo(errand: Errand, { legs, left }: Line, routes: readonly Route[]): Route | undefined {
    if (legs.some((leg) => leg.errand === errand)) return undefined;
    let best: Route | undefined;
    for (const route of routes)
      if (
        route.cost + errand.cost <= left.movement + left.fatigue &&
        (!best || route.risk * 100 + route.cost < best.risk * 100 + best.cost) &&
        errand.from.includes(route.pose)
      )
        best = route;
    return best;
  }

  private worthOf({ targets }: Shot, { hurt }: Line): number {
    const isFirst = hurt.size === 0 || !targets.some(({ figure }) => hurt.has(figure));
    let worth = isFirst ? this.firstBlows.get(targets) : undefined;
    if (worth !== undefined) return worth;
    worth = 0;
    for (const { figure, wounds } of targets) {
      const stake = this.judge.stakeIn(figure);
      const before = hurt.get(figure) ?? UNHURT;
      worth += stake.of(afterBlow(before, wounds, stake.left)) - stake.of(before);
    }
    if (isFirst) this.firstBlows.set(targets, worth);
    return worth;
  }

  private extend({ line, leg, gain }: Branch): Line {
    const { route, shot, errand } = leg;
    const hurt = new Map(line.hurt);
    for (const { figure, wounds } of shot?.targets ?? [])
      hurt.set(figure, afterBlow(hurt.get(figure) ?? UNHURT, wounds, this.judge.stakeIn(figure).left));
    const movement = line.left.movement - route.cost - (errand?.cost ?? 0);
    return {
      at: errand?.kind === 'town' ? null : route.pose,
      left: { ...line.left, movement, attacks: line.left.attacks - (shot ? 1 : 0) },
      legs: [...line.legs, leg],
      hurt,
      gain,
    };
  }
}
