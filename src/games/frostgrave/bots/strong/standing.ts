import { countWhere, must } from '../../../../kernel/lists';
import { gap, INCH, type Spot, touching, within } from '../../geometry/point';
import { shelterOf } from '../../geometry/sight';
import { COVER } from '../../rules/odds';
import { type Job, jobsIn, progressAt } from './jobs';
import type { Study } from './study';
import { type Unit, vigourAt } from './units';
import type { Way } from './ways';

const SUPPORT = 2;
/** An enemy who cannot see a figure may still move to where he can. */
const UNSEEN = 0.35;
/** A shot into a fight may hit the shooter's own friend. */
const IN_THE_PRESS = 0.5;
/** Enemy shots go somewhere anyway, so only harm well above this, in points, is drawn by standing in the open. */
const USUAL_HARM = 4;
const CREATURE_SIGHT = 10 * INCH;

/** What it is worth for a figure to end its activation in one place, term by term. */
export interface Standing {
  errand: number;
  shots: number;
  charges: number;
  melee: number;
  /** What the enemies that it holds in combat are kept from, less what it is kept from itself. */
  pins: number;
  outlook: number;
}

export const NOWHERE: Standing = { errand: 0, shots: 0, charges: 0, melee: 0, pins: 0, outlook: 0 };

export const sumOf = ({ errand, shots, charges, melee, pins, outlook }: Standing): number =>
  errand + shots + charges + melee + pins + outlook;

/** Runs something with a figure standing somewhere else. */
export function placed<Result>({ figure }: Unit, at: Spot, run: () => Result): Result {
  const was = figure.at;
  figure.at = at;
  const result = run();
  figure.at = was;
  return result;
}

/** Weighs the places of one warband's figures, by their jobs and by the enemy's best replies. */
export class Judge {
  readonly jobs: Map<Unit, Job>;
  private readonly approaches = new Map<Unit, Way>();

  constructor(readonly study: Study) {
    this.jobs = jobsIn(study);
  }

  jobOf(unit: Unit): Job {
    return must(this.jobs.get(unit), `a job for ${unit.figure.name}`);
  }

  progress(unit: Unit, at: Spot): number {
    return progressAt(this.study, unit, this.jobOf(unit), at);
  }

  standing(unit: Unit, at = unit.figure.at): Standing {
    const { weights, field } = this.study;
    // Caution fades in a long game, so that it ends.
    const caution = Math.min(1, 8 / field.turn);
    return placed(unit, at, () => {
      const foes = this.foesOf(unit);
      return {
        errand: this.progress(unit, at),
        shots:
          -caution *
          weights.shots *
          this.shotsAt(unit) *
          (foes.some(({ figure }) => figure.side !== null) ? IN_THE_PRESS : 1),
        charges: -caution * weights.charges * this.chargesAt(unit, foes),
        melee: this.meleeWith(unit, foes),
        pins: this.pinsOn(unit, foes) - (foes.length > 0 ? this.freedomOf(unit) : 0),
        outlook: foes.length > 0 || unit.token ? 0 : weights.outlook * this.bestShot(unit),
      };
    });
  }

  foesOf({ figure }: Unit): Unit[] {
    return this.study.enemies.filter(
      (enemy) => touching(figure, enemy.figure) && !this.study.is(enemy.figure, 'aloof'),
    );
  }

  /** How far an enemy is from touching a figure. */
  reachOf(enemy: Unit, { figure }: Unit): number {
    let way = this.approaches.get(enemy);
    if (!way) this.approaches.set(enemy, (way = this.study.ways.to(enemy.figure.at)));
    return way.from(figure.at) - figure.radius - enemy.figure.radius;
  }

  /** It is free to move into combat with an enemy this turn, and to fight him. */
  canCharge(unit: Unit, enemy: Unit): boolean {
    const isFree = unit.isReady && !unit.isEngaged && !unit.token && !unit.shot;
    return isFree && gap(unit.figure, enemy.figure) < unit.move && this.reachOf(enemy, unit) < unit.move;
  }

  /** What a figure loses by beginning its activation in combat. */
  freedomOf(unit: Unit): number {
    const { figure, load, shot, worth, isCaster } = unit;
    const job = this.jobs.get(unit);
    const firepower = shot ? worth * vigourAt(unit, figure.health) * (isCaster ? 0.25 : 0.15) : 0;
    return this.study.weights.pin * (load + firepower + (job?.prize ? job.rate : 0));
  }

  pinsOn(unit: Unit, foes: readonly Unit[]): number {
    let sum = 0;
    for (const foe of foes) sum += this.freedomOf(foe) / (1 + 2 * this.alliesOn(foe, unit));
    return sum;
  }

  /** What a fight gains for `unit`, with so many more supporters than its foe. */
  edge(unit: Unit, foe: Unit, lead: number): number {
    const ours = unit.fight + SUPPORT * Math.max(0, Math.min(3, lead));
    const theirs = foe.fight + SUPPORT * Math.max(0, Math.min(3, -lead));
    const { study } = this;
    return study.blowAt(foe, ours, unit.damage, theirs, true) - study.blowAt(unit, theirs, foe.damage, ours, true);
  }

  /** A quick guess at the best shot or attack spell that a figure has from where it stands. */
  bestShot(unit: Unit): number {
    const { shot, figure } = unit;
    if (!shot) return 0;
    const { study } = this;
    const inTheOpen = (enemy: Unit): number => study.blowAt(enemy, shot.bonus, shot.damage, enemy.fight, false);
    let best = 0;
    for (const enemy of study.enemies) {
      if (enemy.isEngaged || inTheOpen(enemy) <= best || gap(figure, enemy.figure) > shot.range) continue;
      if (study.sees(figure, enemy.figure)) best = Math.max(best, this.shotBy(unit, enemy));
    }
    return best * shot.chance;
  }

  private shotBy({ figure, shot }: Unit, target: Unit): number {
    const { study } = this;
    const bystanders = study.figures.filter((other) => other !== figure && other !== target.figure);
    const { cover, intervening } = shelterOf(study.board, bystanders, figure, target.figure);
    return study.blowAt(target, shot?.bonus ?? 0, shot?.damage ?? 0, target.fight + COVER[cover] + intervening, false);
  }

  private alliesOn(foe: Unit, unit: Unit): number {
    return countWhere(this.study.friends, (friend) => friend !== unit && touching(friend.figure, foe.figure));
  }

  private shotsAt(unit: Unit): number {
    const { study } = this;
    let sum = 0;
    for (const enemy of study.enemies) {
      const { shot, figure } = enemy;
      const away = gap(figure, unit.figure);
      if (!shot || enemy.isEngaged || away > shot.range + enemy.move || touching(figure, unit.figure)) continue;
      const isSeen = away <= shot.range && study.sees(figure, unit.figure);
      const hit = isSeen
        ? this.shotBy(enemy, unit)
        : study.blowAt(unit, shot.bonus, shot.damage, unit.fight + 2, false);
      const harm = hit * shot.chance;
      sum += ((isSeen ? 1 : UNSEEN) * harm * harm) / (harm + USUAL_HARM);
    }
    return sum;
  }

  private chargesAt(unit: Unit, foes: readonly Unit[]): number {
    const { study } = this;
    const { figure } = unit;
    const guards = countWhere(
      study.friends,
      (friend) => friend !== unit && !friend.token && !friend.isCaster && within(friend.figure, figure, 4),
    );
    let chargers = foes.length;
    let sum = 0;
    for (const enemy of study.enemies) {
      if (enemy.isEngaged || enemy.token || enemy.isCaster || gap(enemy.figure, figure) > enemy.pace) continue;
      if (foes.includes(enemy)) continue;
      const reach = this.reachOf(enemy, unit);
      const chance = (reach <= enemy.move ? 1 : reach <= enemy.pace ? 0.5 : 0) * this.eagernessOf(enemy, unit);
      if (chance === 0) continue;
      const lead = -Math.max(0, Math.round(chargers - guards / 2));
      const harm = Math.max(0, -this.edge(unit, enemy, lead)) + Math.max(0, 1 - chargers) * this.freedomOf(unit);
      sum += chance * harm;
      chargers += chance;
    }
    return sum;
  }

  /** A creature goes for the nearest figure that it sees, and a shooter would rather shoot. */
  private eagernessOf(enemy: Unit, unit: Unit): number {
    if (enemy.figure.side !== null) return enemy.shot ? 0.4 : 1;
    const away = gap(enemy.figure, unit.figure);
    const isNearest = this.study.enemiesOf(enemy.figure).every((other) => gap(enemy.figure, other) >= away);
    return isNearest && away <= CREATURE_SIGHT ? 1.5 : 0.3;
  }

  private meleeWith(unit: Unit, foes: readonly Unit[]): number {
    const { weights, friends } = this.study;
    let sum = 0;
    for (const foe of foes) {
      const allies = this.alliesOn(foe, unit);
      const coming = countWhere(friends, (friend) => friend !== unit && this.canCharge(friend, foe));
      const lead = allies - (foes.length - 1);
      // A creature always fights on, and killing it wins no treasure.
      sum +=
        foe.figure.side === null ? Math.min(0, this.edge(unit, foe, lead)) : weights.melee * this.edge(unit, foe, lead);
      if (foes.length === 1) sum += weights.support * (Math.min(1, allies) + Math.min(1, coming) / 2);
    }
    return sum;
  }
}
