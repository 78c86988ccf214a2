import type { Pose } from '../../../../grid/base';
import { type Cell, spacesBetween } from '../../../../grid/cell';
import { leastOver } from '../../../../grid/grid';
import { countWhere, sumBy } from '../../../../kernel/lists';
import type { Figure, Hero, Monster } from '../../model/state';
import { heroesInDungeon } from '../../overlord/advice';
import type { Scene } from '../../rules/scene';
import { hostiles } from '../../rules/spawn';
import { speedOf, woundsLeft } from '../../rules/stats';
import { weaponsOf } from '../../rules/weapons';
import { Roadblock } from './roadblock';
import { type Errand, type Judge, type Line, standing } from './search';
import { type Sightlines, sightlinesOn } from './sightlines';
import { afterBlow, meanOf, type Spread, type Stake, stakeIn, UNHURT } from './stakes';
import { Blows, rangeOf, type Threat, threatsNear } from './threats';
import type { OverlordWeights } from './weights';

const MOST_HELPERS = 5;
const MONSTER_WORTH = 0.7;
const LEADER_TIMES = 5;
const ALLY_OF_HEROES = 1;
const HERO_SHOT = 5;
/** Of a hero who must walk first, and so has one attack in the place of two. */
const AFTER_A_WALK = 0.5;
/** Heroes walk toward a monster that is ahead of them, by about so many steps. */
const MET_HALFWAY = 3;

/** A hero's stake for one of several attackers, who gets its share of what the best number of them would do together. */
export function sharedStake(stake: Stake, helpers: readonly Spread[], support: number): Stake {
  const { left } = stake;
  const gangs = [{ wounds: UNHURT, mean: 0 }];
  for (const blow of helpers.toSorted((a, b) => meanOf(b, left) - meanOf(a, left)).slice(0, MOST_HELPERS)) {
    const { wounds, mean } = gangs.at(-1) ?? { wounds: UNHURT, mean: 0 };
    gangs.push({ wounds: afterBlow(wounds, blow, left, support), mean: mean + meanOf(blow, left) });
  }
  return {
    left,
    of(spread) {
      const own = meanOf(spread, left);
      if (own === 0) return 0;
      return Math.max(
        ...gangs.map(({ wounds, mean }) => (stake.of(afterBlow(wounds, spread, left)) * own) / (own + mean)),
      );
    },
  };
}

/** What a monster's activation is worth to the overlord: its part in a kill, and where it stands afterwards. */
export class OverlordJudge implements Judge {
  readonly errands: readonly Errand[] = [];
  private readonly heroes: Hero[];
  private readonly blows: Blows;
  private readonly sees: Sightlines;
  private readonly road: Roadblock;
  private readonly waiting: Threat[];
  /** How many waiting monsters could attack each hero. */
  private readonly queues: number[];
  private readonly reaches: { walk: number; shoots: boolean }[];
  private readonly stakes = new Map<Figure, Stake>();
  private readonly places = new Map<Pose, number>();

  constructor(
    private readonly scene: Scene,
    private readonly monster: Monster,
    private readonly weights: OverlordWeights,
  ) {
    this.heroes = heroesInDungeon(scene);
    this.blows = new Blows(scene);
    this.sees = sightlinesOn(scene.board);
    this.road = new Roadblock(scene, monster);
    const posts = this.heroes.map(({ at }) => at ?? 0);
    const isInPlay = posts.some((cell) =>
      scene.isNear(monster, cell, speedOf(scene, monster) + rangeOf(scene, monster)),
    );
    const friends = hostiles(scene).filter((other) => isInPlay && other !== monster && !other.acted);
    this.waiting = standing(monster, null, () => threatsNear(scene, friends, posts));
    this.queues = posts.map((cell) => countWhere(this.waiting, (threat) => threat.rangeTo(cell) > 0));
    this.reaches = this.heroes.map((hero) => ({
      walk: speedOf(scene, hero),
      shoots: Object.values(weaponsOf(scene, hero)).some(({ type }) => type !== 'melee'),
    }));
  }

  private get life(): number {
    const { leader, master } = this.monster;
    return leader ? LEADER_TIMES : master ? 1.5 : 1;
  }

  /** How many monsters that have yet to act could attack a hero. */
  helpersOn(hero: Figure): number {
    return this.queues[this.heroes.findIndex((each) => each === hero)] ?? 0;
  }

  stakeIn(figure: Figure): Stake {
    let stake = this.stakes.get(figure);
    if (!stake) this.stakes.set(figure, (stake = this.appraise(figure)));
    return stake;
  }

  toll(wounds: number): number {
    const left = woundsLeft(this.scene, this.monster);
    return wounds >= left ? 2 * LEADER_TIMES * this.life : (MONSTER_WORTH * this.life * wounds) / left;
  }

  promise(_: Line, pose: Pose, movement: number): number {
    return movement > 0 ? this.weights.exposure * Math.min(1, movement / 3) : this.ending(_, pose);
  }

  ending(_: Line, pose: Pose | null): number {
    if (pose === null) return 0;
    let worth = this.places.get(pose);
    if (worth === undefined) this.places.set(pose, (worth = sumBy(Object.values(this.merits(pose)), (part) => part)));
    return worth;
  }

  merits(pose: Pose): Record<'approach' | 'exposure' | 'crowding' | 'blocking', number> {
    const { scene, monster, weights, road } = this;
    const cells = scene.cellsOf(monster, pose);
    const flying = scene.has(monster, 'fly');
    const steps = this.heroes.map(({ at }) => leastOver(cells, scene.board.wayTo(at ?? 0, flying)));
    const gaps = this.heroes.map(
      ({ at }, place) => (steps[place] ?? 0) - (road.isAhead(cells, at ?? 0) ? MET_HALFWAY : 0),
    );
    const nearEnough = Math.min(rangeOf(scene, monster), 3) + 1;
    const chase = Math.max(0, Math.min(...gaps) - nearEnough) + Math.min(...steps) / 10;
    return {
      approach: -weights.approach * chase,
      exposure: -weights.exposure * this.life * this.exposure(cells, steps),
      crowding: -weights.crowding * this.crowding(cells),
      blocking: weights.blocking * road.delayBy(cells),
    };
  }

  private exposure(cells: readonly Cell[], steps: readonly number[]): number {
    let most = 0;
    this.heroes.forEach((hero, place) => {
      const { walk = 0, shoots = false } = this.reaches[place] ?? {};
      const at = hero.at ?? 0;
      const gap = (steps[place] ?? 0) - 1 - Math.min(2, hero.fatigue);
      const inSight = shoots && cells.some((cell) => spacesBetween(at, cell) <= HERO_SHOT && this.sees(at, cell));
      most = Math.max(most, gap <= 0 || inSight ? 1 : gap <= walk + (shoots ? 2 : 0) ? AFTER_A_WALK : 0);
    });
    return most;
  }

  /** A monster beside a hero takes a place from the next, and one a little further off is in its line of sight. */
  private crowding(cells: readonly Cell[]): number {
    return sumBy(this.heroes.keys(), (place) => {
      const at = this.heroes[place]?.at ?? 0;
      const queue = Math.min(1, (2 * (this.queues[place] ?? 0)) / this.scene.board.grid.neighbours(at).length);
      const range = queue > 0 ? leastOver(cells, (cell) => (this.sees(at, cell) ? spacesBetween(at, cell) : 9)) : 9;
      return range > 4 ? 0 : queue / range;
    });
  }

  private appraise(figure: Figure): Stake {
    const { scene, weights } = this;
    if (figure.kind === 'hero') {
      const helpers = this.waiting.flatMap((threat) => {
        const range = threat.rangeTo(figure.at ?? 0);
        return range > 0 ? [this.blows.of(threat.monster, figure, range)] : [];
      });
      return sharedStake(stakeIn(scene, figure, weights), helpers, weights.support);
    }
    const left = Math.max(1, woundsLeft(scene, figure));
    const isLeader = figure.kind === 'monster' && figure.leader;
    const prize = scene.withHeroes(figure) ? ALLY_OF_HEROES : -MONSTER_WORTH * (isLeader ? LEADER_TIMES : 1);
    return { left, of: (spread) => (prize * meanOf(spread, left)) / left };
  }
}
