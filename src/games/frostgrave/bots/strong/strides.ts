import { keyAt } from '../../../../kernel/decision';
import { sumBy } from '../../../../kernel/lists';
import { bearing, distance, gap, INCH, type Point, ring, type Spot, touching } from '../../geometry/point';
import { endOf, type Route } from '../../geometry/route';
import { tripsOn } from '../../rules/moving';
import { allowanceOf, Planner } from '../../rules/routes';
import { isHazard, shelters } from '../ground';
import { isLeaving } from './jobs';
import type { Judge } from './standing';
import { lossTo, type Unit } from './units';

const SHORTEST = INCH / 3;
const PLACES_TRIED = 4;

/** One move action. */
export interface Stride {
  answer: string;
  route: Route;
  /** What being stopped on the way could cost. */
  risk: number;
  leaves?: boolean;
}

/** Somewhere to move to. Finding a route is dear, so it waits until the place has proved worth it. */
export interface Destination {
  at: Spot;
  isContact: boolean;
  reach(): Stride | undefined;
}

/** The moves that are worth weighing for one figure, from where it stands. */
export class Strides {
  private readonly planner: Planner;
  private readonly allowance: number;

  constructor(
    private readonly judge: Judge,
    private readonly unit: Unit,
  ) {
    this.planner = new Planner(judge.study, unit.figure);
    this.allowance = allowanceOf(judge.study, unit.figure);
  }

  get mayMove(): boolean {
    const { study } = this.judge;
    return this.allowance > 0 && !study.inCombat(this.unit.figure) && !study.bar(this.unit.figure, 'move');
  }

  offTable(): Stride | undefined {
    const { judge, unit } = this;
    const route =
      isLeaving(judge.jobOf(unit)) && !judge.study.bar(unit.figure, 'leave') && this.planner.offTable(this.allowance);
    return route ? { ...this.along(route, 'leave'), leaves: true } : undefined;
  }

  /** On along its job's way, up to its prize or an enemy, into cover, and all round. */
  destinations(): Destination[] {
    const { judge, planner, allowance } = this;
    const { study } = judge;
    const { figure } = this.unit;
    const { way, prize } = judge.jobOf(this.unit);
    const waypoint = study.board.keptOn(way.along(figure.at, allowance + 3 * INCH), figure.radius);
    const heading = bearing(figure.at, waypoint);
    const near = [...(prize ? [prize] : []), ...study.enemiesOf(figure)].filter(
      (body) => gap(figure, body) <= allowance,
    );
    const points = [
      ...near.flatMap((body) => planner.placesTouching(body).slice(0, body === prize ? undefined : PLACES_TRIED)),
      ...ring(figure.at, allowance - 3, 12, heading),
      ...ring(figure.at, allowance * 0.55, 6, heading),
      ...shelters(study, figure, figure.at, allowance),
    ].filter((point) => distance(point, figure.at) <= allowance && !planner.endFault(point));
    const found = points.map((point) => this.destination(study.board.spotAt(point), () => this.walkTo(point)));
    const onward = distance(waypoint, figure.at) > SHORTEST && planner.toward(waypoint, allowance);
    if (onward) found.unshift(this.destination(endOf(onward), () => this.along(onward, keyAt('toward', waypoint))));
    return found.filter(({ at, isContact }) =>
      isContact
        ? this.mayTouchAt(at)
        : distance(at, figure.at) + Math.abs(at.z - figure.at.z) > SHORTEST ||
          (prize && touching({ at, radius: figure.radius }, prize)),
    );
  }

  private destination(at: Spot, find: () => Stride | undefined): Destination {
    const body = { at, radius: this.unit.figure.radius };
    let found: { stride: Stride | undefined } | undefined;
    return {
      at,
      isContact: this.judge.study.enemies.some(({ figure }) => touching(figure, body)),
      reach: () => (found ??= { stride: find() }).stride,
    };
  }

  private mayTouchAt(at: Spot): boolean {
    const { study } = this.judge;
    const { figure } = this.unit;
    const touched = study.enemiesOf(figure).filter((enemy) => touching(enemy, { at, radius: figure.radius }));
    return !touched.some((enemy) => study.shield(enemy, figure, 'attack'));
  }

  private walkTo(point: Point): Stride | undefined {
    const route = this.planner.to(point, this.allowance);
    return route && this.along(route, keyAt('move', point));
  }

  private along(route: Route, answer: string): Stride {
    const { judge, unit } = this;
    const trips = tripsOn(judge.study, unit.figure, route).filter(({ wire }) => wire.danger > 0);
    // A hazard is sure to be set off and to end the move, whereas an enemy may let the figure by.
    const risk = sumBy(trips, ({ wire }) =>
      isHazard(judge.study, wire)
        ? wire.danger + lossTo(unit, 2 * wire.danger) + judge.jobOf(unit).rate / 2
        : wire.danger + judge.freedomOf(unit) / 2,
    );
    return { answer, route, risk };
  }
}
