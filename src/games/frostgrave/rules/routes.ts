import { minBy } from '../../../kernel/lists';
import { fits } from '../geometry/placing';
import {
  type Body,
  bearing,
  between,
  distance,
  distanceToSegment,
  gap,
  INCH,
  inches,
  type Point,
  ring,
  type Spot,
  shortBy,
  touching,
} from '../geometry/point';
import { cutShort, endOf, type Gait, type Route, routeOver, type Stretch, stretchesOf } from '../geometry/route';
import { findWay } from '../geometry/search';
import type { Edge, Figure } from '../model/state';
import { tripwiresFor } from './intercept';
import type { Scene } from './scene';
import { statOf } from './stats';

const LONGEST_JUMP = 4 * INCH;
/** A search adds up each leg by itself, so it may overrate a way by a part of an inch of hard going. */
const SEARCH_MARGIN = 2 * INCH;
const CONTACT_POINTS = 12;

/** Its Move for a first move, and half of that for any later one. */
export function allowanceOf(scene: Scene, figure: Figure): number {
  return Math.floor((statOf(scene, figure, 'move') * INCH) / (figure.activation?.moves ? 2 : 1));
}

/** Plans one figure's moves. A figure may pass through friends, but never through enemies. */
export class Planner {
  readonly gait: Gait;
  private readonly others: readonly Body[];
  private readonly forbidden: readonly Body[];
  private readonly obstacles: readonly Body[];
  private dangers: readonly Body[] | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly figure: Figure,
    habits?: Pick<Gait, 'shunsRough'>,
  ) {
    const ghosts = scene.is(figure, 'ethereal');
    const climb = scene.bar(figure, 'climb') ? 'never' : ghosts || scene.is(figure, 'climber') ? 'free' : 'normal';
    this.gait = { radius: figure.radius, climb, strides: ghosts || scene.is(figure, 'strider'), ghosts, ...habits };
    this.others = scene.others(figure);
    this.forbidden = scene.obstaclesTo(figure);
    this.obstacles = [...scene.enemiesOf(figure), ...this.forbidden];
  }

  /** Why a move cannot end here, however near it is. */
  endFault(point: Point): string | undefined {
    const { scene, figure } = this;
    const overlaps = ({ at, radius }: Body): boolean => distance(at, point) < radius + figure.radius;
    const inTheWay = scene.figures.find((other) => other !== figure && overlaps(other));
    if (inTheWay) return `${inTheWay.name} is in the way.`;
    if (this.forbidden.some(overlaps)) return `${figure.name} cannot go so near.`;
    return scene.board.standingFault(point, figure.radius);
  }

  /** The cheapest route to a point, whatever it costs. */
  cheapest(goal: Point, limit?: number): Route | undefined {
    const way = this.wayTo(goal, this.obstacles, limit);
    return way && routeOver(this.gait, this.figure.at, way);
  }

  /** A route within the allowance. Where that is enough, it keeps clear of enemies who could force combat. */
  to(goal: Point, allowance: number): Route | undefined {
    const cheapest = this.endFault(goal) ? undefined : this.cheapest(goal, allowance + SEARCH_MARGIN);
    if (!cheapest || cheapest.cost > allowance) return undefined;
    const dangers = this.dangersOnWayTo(goal);
    if (!dangers.some((disc) => this.crosses(cheapest, disc))) return cheapest;
    const way = this.wayTo(goal, [...this.obstacles, ...dangers], allowance + SEARCH_MARGIN);
    const wary = way && routeOver(this.gait, this.figure.at, way);
    return wary && wary.cost <= allowance ? wary : cheapest;
  }

  /** Why `to` finds nothing. */
  faultAt(goal: Point, allowance: number): string | undefined {
    const fault = this.endFault(goal);
    if (fault || this.to(goal, allowance)) return fault;
    const route = this.cheapest(goal);
    if (!route) return `${this.figure.name} has no way there.`;
    const costs = `it takes ${inches(Math.ceil(route.cost / 10) * 10)} of movement, and ${this.figure.name} has ${inches(allowance)}`;
    return `That is ${shortBy(Math.max(1, route.cost - allowance))}: ${costs}.`;
  }

  /** As far along the way to a point as the allowance goes, even part of the way up a wall. */
  toward(goal: Point, allowance: number): Route | undefined {
    const { scene, figure, gait } = this;
    // Whoever stands on the goal is no obstacle to getting near it.
    const obstacles = this.obstacles.filter(({ at, radius }) => distance(at, goal) >= radius + figure.radius);
    const way = this.wayTo(scene.board.keptOn(goal, figure.radius), obstacles);
    const isFree = (at: Spot): boolean => !this.endFault(at) && scene.board.supports({ at, radius: figure.radius });
    return (
      way &&
      cutShort(
        gait,
        figure.at,
        this.upTo(
          way,
          this.obstacles.filter((disc) => !obstacles.includes(disc)),
        ),
        allowance,
        isFree,
      )
    );
  }

  /** The places at which its base would touch a body, the nearest first. */
  placesTouching(body: Body): Point[] {
    const { figure, scene } = this;
    const round = ring(body.at, body.radius + figure.radius + 2, CONTACT_POINTS, bearing(body.at, figure.at));
    // A token can be stood on, which matters on a narrow top.
    return [...round, body.at]
      .filter(
        (point) => !this.endFault(point) && touching({ at: scene.board.spotAt(point), radius: figure.radius }, body),
      )
      .sort((a, b) => distance(a, figure.at) - distance(b, figure.at));
  }

  intoContact(body: Body, allowance: number): Route | undefined {
    if (gap(this.figure, body) > allowance + INCH) return undefined;
    for (const point of this.placesTouching(body)) {
      const route = this.to(point, allowance);
      if (route) return route;
    }
    return undefined;
  }

  /** The edges by which it may leave. */
  get exits(): Edge[] {
    const { side } = this.figure;
    const own = side === null ? undefined : this.scene.field.edges[side];
    return this.scene.options.exits === 'own' && own ? [own] : ['north', 'south', 'west', 'east'];
  }

  /** Places along an edge, around the nearest one. */
  placesOn(edge: Edge): Point[] {
    const { at, radius } = this.figure;
    const { board } = this.scene;
    const far = board.terrain.width + board.terrain.depth;
    return [0, 1, -1, 2.5, -2.5, 5, -5]
      .map((offset) => offset * INCH)
      .map((offset) =>
        edge === 'north' || edge === 'south'
          ? { x: at.x + offset, y: edge === 'north' ? 0 : far }
          : { x: edge === 'west' ? 0 : far, y: at.y + offset },
      )
      .map((point) => board.keptOn(point, radius));
  }

  /** A route that brings its base to an edge. */
  offTable(allowance: number): Route | undefined {
    const routes = this.exits.flatMap((edge) => {
      for (const point of this.placesOn(edge)) {
        const route = distance(point, this.figure.at) <= allowance && this.to(point, allowance);
        if (route) return route;
      }
      return [];
    });
    return minBy(routes, ({ cost }) => cost);
  }

  /** A straight run and then a jump, which is no longer than the run nor than 4 inches. Else, why there is none. */
  jump(goal: Point, allowance: number): Route | string {
    const { scene, figure, gait } = this;
    const { at } = figure;
    const fault = this.endFault(goal);
    if (fault) return fault;
    const length = distance(at, goal);
    if (length > allowance) return `That is ${shortBy(length - allowance)}.`;
    const takeOff = between(at, goal, 1 - Math.min(length / 2, LONGEST_JUMP) / (length || 1));
    const run = stretchesOf(scene.board, gait, at, takeOff);
    const air = stretchesOf(scene.board, gait, takeOff, goal);
    if (!run?.every(({ height }) => height === at.z))
      return `The run-up must be level, and as long as the jump, which can be ${inches(LONGEST_JUMP)} at most.`;
    if (!air?.every(({ height }) => height <= at.z)) return 'Something higher is in the way of the jump.';
    if (!air.some(({ height, rough }) => rough || height < at.z)) return 'There is nothing to jump over there.';
    const flight: Stretch = {
      from: takeOff,
      to: goal,
      length: distance(takeOff, goal),
      height: at.z,
      rough: false,
      stairs: false,
    };
    const route = routeOver(gait, at, [...run, flight]);
    if (this.obstacles.some((disc) => this.crosses(route, disc))) return 'An enemy is in the way of the jump.';
    if (route.cost > allowance) return `That is ${shortBy(route.cost - allowance)}.`;
    const landing = scene.board.spotAt(goal);
    return landing.z === endOf(route).z ? route : { ...route, path: [...route.path, landing] };
  }

  /** Whether a base that is put at a point is clear of terrain and of every other base. */
  canStand(at: Spot): boolean {
    const { board } = this.scene;
    return fits(board, at, this.figure.radius, this.others) && board.supports({ at, radius: this.figure.radius });
  }

  private wayTo(goal: Point, obstacles: readonly Body[], limit?: number): readonly Stretch[] | undefined {
    return findWay(this.scene.board, this.gait, this.figure.at, goal, obstacles, limit);
  }

  /** A way up to where it would first run into one of some discs. */
  private upTo(way: readonly Stretch[], discs: readonly Body[]): Stretch[] {
    const meets = (from: Point, to: Point): boolean =>
      discs.some(({ at, radius }) => distanceToSegment(at, from, to) < radius + this.figure.radius);
    const index = way.findIndex(({ from, to }) => meets(from, to));
    const last = way[index];
    if (!last) return [...way];
    let share = 1;
    while (share > 0 && meets(last.from, between(last.from, last.to, share))) share -= 5 / Math.max(5, last.length);
    share = Math.max(0, share);
    return [...way.slice(0, index), { ...last, to: between(last.from, last.to, share), length: last.length * share }];
  }

  private crosses({ path }: Route, { at, radius }: Body): boolean {
    return path.some((to, index) => distanceToSegment(at, path[index - 1] ?? to, to) < radius + this.figure.radius - 2);
  }

  private dangersOnWayTo(goal: Point): Body[] {
    this.dangers ??= tripwiresFor(this.scene, this.figure)
      .filter(({ danger }) => danger > 0)
      .map(({ body, reach }) => ({ at: body.at, radius: body.radius + reach + 6 }));
    return this.dangers.filter(({ at, radius }) => distance(at, goal) >= radius + this.figure.radius);
  }
}
