import type { Pose } from '../../../../grid/base';
import { spacesBetween } from '../../../../grid/cell';
import { leastOver, UNREACHABLE } from '../../../../grid/grid';
import { legsOf, type Route } from '../../../../grid/search';
import { type Flow, NOTHING } from '../../../../kernel/flow';
import { flatMap, isSorted, lowest, maxBy, minBy } from '../../../../kernel/lists';
import type { AttackPlan, Figure, Monster, Turn } from '../../model/state';
import { makeAttack } from '../../rules/attack';
import { workDoor } from '../../rules/doors';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { type Leap, leapsFor, makeLeap } from '../../rules/leap';
import { walk } from '../../rules/movement';
import { budgetOf, costOf, payAttack, payMovement } from '../../rules/paying';
import { aurasAround, routesFor } from '../../rules/routes';
import { speedOf } from '../../rules/stats';
import { offersIn } from '../../rules/windows';
import { coopOf } from '../table';
import {
  attackFromHere,
  breathesOnTwo,
  byOneOnOne,
  heroesSeenFrom,
  mayBreatheOnTwo,
  nearestHero,
  preferredRange,
  supposing,
} from './targeting';

/** Notes on a monster's turn. */
export const SCORCHED = 'hurt-by-aura';
const HELD = 'held-its-attack';

/** How far a large monster looks for a way round something that a small one would squeeze past. */
const LONG_WAY = 24;
/** How many of the places nearest to its target a monster tries for an attack on anyone. */
const NEAREST_TRIED = 8;

const byRiskThenCost = (a: Route, b: Route): number => a.risk - b.risk || a.cost - b.cost;
/** A search mostly finds them in this order already. */
const cheapestFirst = (routes: readonly Route[]): readonly Route[] =>
  isSorted(routes, byRiskThenCost) ? routes : routes.toSorted(byRiskThenCost);

function once<T>(find: () => T): () => T {
  let found: T | undefined;
  return () => (found ??= find());
}

function explain(game: Dungeon, monster: Monster, text: string, detail: string): void {
  if (!game.quiet) game.emit({ type: 'note', figure: monster.id, text: `${game.nameOf(monster)} ${text}.`, detail });
}

function gapTo(game: Dungeon, monster: Monster, pose: Pose, hero: Figure): number {
  let least = UNREACHABLE;
  for (const own of game.cellsOf(monster, pose))
    for (const cell of game.cellsOf(hero)) least = Math.min(least, spacesBetween(own, cell));
  return least;
}

function isInRange(game: Dungeon, monster: Monster, target: Figure): boolean {
  return monster.at !== null && gapTo(game, monster, monster.at, target) <= preferredRange(game, monster);
}

/** The cheapest place within its preferred range from which it can attack a hero. */
function firingSpot(game: Dungeon, monster: Monster, target: Figure, routes: readonly Route[]): Route | undefined {
  const range = preferredRange(game, monster);
  const linked = game.board.links.size > 0;
  return cheapestFirst(
    routes.filter(({ pose }) => gapTo(game, monster, pose, target) <= range || (linked && game.board.links.has(pose))),
  ).find(({ pose }) => supposing(monster, pose, () => attackFromHere(game, monster, target, false)));
}

function breathSpot(game: Dungeon, monster: Monster, routes: readonly Route[]): Route | undefined {
  const heroes = flatMap(game.enemiesOf(monster), (hero) => game.cellsOf(hero));
  if (heroes.length < 2) return undefined;
  return cheapestFirst(routes).find(
    ({ pose }) =>
      mayBreatheOnTwo(game, monster, pose, heroes) && supposing(monster, pose, () => breathesOnTwo(game, monster)),
  );
}

/** The routes that end nearest to a hero, the nearest first. */
function toward(game: Dungeon, monster: Monster, hero: Figure, routes: readonly Route[]): Route[] {
  const way = game.board.wayTo(game.cellsOf(hero)[0] ?? 0, game.has(monster, 'fly'));
  const steps = (pose: Pose): number => leastOver(game.cellsOf(monster, pose), way);
  const ranked = lowest(routes, NEAREST_TRIED, ({ pose, risk, cost }) => steps(pose) + risk * 2 + cost / 100);
  const isStuck =
    routes.length > 1 && !ranked[0]?.before && game.sizeOf(monster) !== '1x1' && steps(monster.at ?? 0) > 1;
  if (!isStuck) return ranked;
  const far = minBy(
    routesFor(game, monster, LONG_WAY, { ignoreFigures: true }),
    (route) => steps(route.pose) * 100 + route.cost,
  );
  const onTheWay = (far ? legsOf(far) : []).flatMap((leg) => routes.find(({ pose }) => pose === leg.pose) ?? []);
  return [...onTheWay.reverse(), ...ranked];
}

/** Monsters keep out of Auras while any of them can attack this hero without entering one. */
function anotherCanAttackSafely(game: Dungeon, monster: Monster, target: Figure): boolean {
  return game.state.monsters.some((other) => {
    if (other === monster || game.withHeroes(other) || game.isInert(other)) return false;
    const speed = speedOf(game, other);
    if (!game.isNear(other, target.at ?? 0, speed + preferredRange(game, other))) return false;
    return firingSpot(game, other, target, routesFor(game, other, speed, { shunAuras: true })) !== undefined;
  });
}

function pickTarget(
  game: Dungeon,
  monster: Monster,
  turn: Turn,
  safe: readonly Route[] | undefined,
): Figure | undefined {
  const earlier = game.figure(turn.target);
  if (earlier && earlier.at !== null) return earlier;
  const seen = heroesSeenFrom(game, monster, monster.at);
  const quest = coopOf(game.state);
  const swarms = game.has(monster, 'swarm');
  const swarmed = swarms ? game.figure(quest.swarmTarget ?? undefined) : undefined;
  const inOrder = swarmed && swarmed.at !== null ? [swarmed] : byOneOnOne(game, monster, seen);
  const target = (safe && inOrder.find((hero) => firingSpot(game, monster, hero, safe))) ?? inOrder[0];
  if (!target) return undefined;
  const why =
    swarms && quest.swarmTarget === target.id
      ? 'A swarm keeps to one target.'
      : target !== inOrder[0]
        ? 'It can reach this hero without entering an Aura.'
        : seen.length === 1
          ? 'That is the only hero in its sight.'
          : 'Of the heroes in its sight, that one has been attacked least, or is the nearest.';
  explain(game, monster, `goes for ${game.nameOf(target)}`, why);
  turn.target = target.id;
  quest.targeted[target.id] = (quest.targeted[target.id] ?? 0) + 1;
  if (swarms) quest.swarmTarget = target.id;
  return target;
}

/** With no hero in sight: head for the nearest, open a door that is in the way, and stop on seeing someone. */
function* seek(game: Dungeon, monster: Monster, turn: Turn, routes: readonly Route[]): Flow<boolean> {
  const nearest = nearestHero(game, monster);
  if (!nearest || nearest.steps === UNREACHABLE) return false;
  const way = game.board.wayTo(nearest.hero.at ?? 0, game.has(monster, 'fly'));
  const cost = costOf(game, monster, 'door');
  const door = game.state.map.doors.find(
    (each) =>
      !each.open &&
      !each.unexplored &&
      game.cellsOf(monster).some((cell) => game.board.beside(each).includes(cell)) &&
      game.board.beside(each).some((cell) => way(cell) < nearest.steps && !game.reaches(monster, cell, 4)),
  );
  if (door && budgetOf(game, monster, turn) >= cost) {
    payMovement(game, monster, turn, cost);
    yield* workDoor(game, monster, door);
    return true;
  }
  const [route] = toward(game, monster, nearest.hero, routes);
  if (!route?.before) return false;
  const canStop = standingRoom(game, monster);
  const stops = legsOf(route).filter(({ pose }) => canStop(pose));
  yield* walk(game, monster, turn, stops.find(({ pose }) => heroesSeenFrom(game, monster, pose).length > 0) ?? route);
  return true;
}

function strike(game: Dungeon, monster: Monster, turn: Turn, plan: AttackPlan | undefined): Flow<unknown> {
  if (plan) return makeAttack(game, monster, plan, { onCommit: () => payAttack(monster, turn) });
  turn.notes.push(HELD);
  return NOTHING;
}

const heroesUnder = (game: Dungeon, monster: Monster, plan: AttackPlan): number =>
  game.enemiesOf(monster).filter(({ at }) => plan.area?.includes(at ?? 0)).length;

/** Of the leaps over its target, the shortest that catches the most heroes. */
function bestLeap(game: Dungeon, monster: Monster, turn: Turn, target: Figure): Leap | undefined {
  if (!game.has(monster, 'leap')) return undefined;
  const leaps = leapsFor(game, monster, turn).filter(({ plan }) => plan.area?.includes(target.at ?? 0));
  return maxBy(leaps, ({ plan }) => heroesUnder(game, monster, plan) * 100 - (plan.area?.length ?? 0));
}

function* hunt(game: Dungeon, monster: Monster, turn: Turn): Flow {
  const budget = budgetOf(game, monster, turn);
  const every = once(() => routesFor(game, monster, budget));
  const safe = aurasAround(game, monster).size > 0 ? routesFor(game, monster, budget, { shunAuras: true }) : undefined;
  const target = pickTarget(game, monster, turn, safe);
  if (!target) {
    if (!(yield* seek(game, monster, turn, safe ?? every()))) turn.notes.push(HELD);
    return;
  }
  // A stunned master cannot both move and attack, so it attacks if it can.
  const here = turn.stunned ? attackFromHere(game, monster, target, true) : undefined;
  if (here) {
    yield* strike(game, monster, turn, here);
    return;
  }

  const leap = bestLeap(game, monster, turn, target);
  let spot =
    (game.has(monster, 'breath') ? breathSpot(game, monster, safe ?? every()) : undefined) ??
    // No place is cheaper than where it stands, and trying that first often saves the search.
    (isInRange(game, monster, target) ? firingSpot(game, monster, target, routesFor(game, monster, 0)) : undefined) ??
    firingSpot(game, monster, target, safe ?? every());
  if (leap && (!spot || heroesUnder(game, monster, leap.plan) > 1)) {
    yield* makeLeap(game, monster, turn, leap);
    return;
  }
  if (!spot && safe && !anotherCanAttackSafely(game, monster, target))
    spot = firingSpot(game, monster, target, every());
  if (!spot) {
    const nearest = toward(game, monster, target, safe ?? every());
    spot =
      nearest
        .slice(0, NEAREST_TRIED)
        .find(({ pose }) => supposing(monster, pose, () => attackFromHere(game, monster, target, true))) ?? nearest[0];
  }
  // If it is stopped or knocked aside on the way, it thinks again with what movement is left.
  if (spot?.before && !(yield* walk(game, monster, turn, spot))) return;
  if (turn.attacks > 0) yield* strike(game, monster, turn, attackFromHere(game, monster, target, true));
}

function mayRetreat(game: Dungeon, monster: Monster, turn: Turn): boolean {
  if (turn.spent.attacks === 0 || turn.notes.includes(SCORCHED) || monster.at === null) return false;
  const area = game.board.areaOf(game.cellsOf(monster)[0] ?? 0);
  const swarmsWith = (other: Monster): boolean =>
    other !== monster && game.has(other, 'swarm') && game.board.areaOf(game.cellsOf(other)[0] ?? 0) === area;
  return game.hasEnemies(monster) && !(game.has(monster, 'swarm') && game.state.monsters.some(swarmsWith));
}

function retreatOf(game: Dungeon, monster: Monster, routes: readonly Route[]): Route | undefined {
  const fields = game.enemiesOf(monster).map((hero) => game.board.grid.distancesFrom(game.cellsOf(hero)[0] ?? 0));
  const base = game.cellsOf(monster);
  const heroes = fields.map((field) => ({ field, before: leastOver(base, field) }));
  const nearestBefore = Math.min(...heroes.map(({ before }) => before));
  const gain = ({ pose, risk, cost }: Route): number => {
    if (risk > 0) return 0;
    const cells = game.cellsOf(monster, pose);
    let nearest = UNREACHABLE;
    for (const { field, before } of heroes) {
      const after = leastOver(cells, field);
      if (after < before) return 0;
      nearest = Math.min(nearest, after);
    }
    return nearest - nearestBefore - cost / 100;
  };
  const best = maxBy(routes, gain);
  return best && gain(best) > 0 ? best : undefined;
}

function* fallBack(game: Dungeon, monster: Monster, turn: Turn): Flow {
  const budget = budgetOf(game, monster, turn);
  const mustLeave = budget > 0 && monster.at !== null && !standingRoom(game, monster)(monster.at);
  const retreats = budget > 0 && mayRetreat(game, monster, turn);
  if (mustLeave || retreats) {
    const routes = routesFor(game, monster, budget);
    const route =
      (retreats ? retreatOf(game, monster, routes) : undefined) ?? (mustLeave ? cheapestFirst(routes)[0] : undefined);
    if (route) yield* walk(game, monster, turn, route);
  }
  turn.stage = 'end';
}

/** One step of a monster that plays itself: find a hero, close in, attack, and fall back. */
export function playScripted(game: Dungeon, monster: Monster, turn: Turn): Flow {
  // A monster takes whatever the ground under it offers, such as an evil altar.
  const deed =
    game.terrainUnder(monster).length > 0 &&
    offersIn(game, 'turn', { figure: monster, turn }).find(({ reason }) => !reason);
  if (deed) return deed.run();
  const hunts = turn.attacks > 0 && !turn.notes.includes(HELD) && game.hasEnemies(monster);
  return hunts ? hunt(game, monster, turn) : fallBack(game, monster, turn);
}
