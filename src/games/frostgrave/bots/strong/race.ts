import type { Seat } from '../../../../kernel/decision';
import { INCH, type Spot } from '../../geometry/point';
import type { Treasure } from '../../model/state';
import type { Study } from './study';
import { type Unit, vigourAt } from './units';

/** The pace of a plain soldier with a token. */
export const LADEN_PACE = 4.5 * INCH;
/** A shooter bears on a place from this far off. */
const COVERING_RANGE = 8 * INCH;
/** The chance a turn of being stopped, for a carrier with only enemies about. */
const HAZARD = 0.8;
/** A draw, against a win. */
const DRAW = 0.35;

/** How one token stands, for the side that is thinking. */
export interface Contest {
  token: Treasure;
  carrier: Unit | undefined;
  at: Spot;
  /** That this side ends with it. */
  chance: number;
  /** Between having it and losing it. */
  value: number;
  /** Its value, by how much it is still in doubt. */
  heat: number;
}

export function turnsToLeave(study: Study, carrier: Unit): number {
  const turns = Math.ceil(study.exitOf(carrier.figure.side).from(carrier.figure.at) / carrier.pace);
  const walk = Math.max(1, turns) - (carrier.isReady ? 0.7 : 0) + (carrier.isEngaged ? 1.2 : 0);
  // What is being carried as time runs out counts too.
  return Math.min(walk, study.turnsLeft + 0.5);
}

/** Who has the upper hand round a place, from 0 to 1, and how many turns sooner this side could pick a token up there. */
export function balanceAt(study: Study, at: Spot, without?: Unit): { share: number; lead: number } {
  const way = study.ways.to(at);
  const ours = { force: 0.3, soonest: 9 };
  const theirs = { ...ours };
  for (const unit of study.units) {
    if (unit === without || unit.figure.side === null) continue;
    const camp = unit.figure.side === study.seat ? ours : theirs;
    const away = way.from(unit.figure.at);
    const turns = Math.max(0, away - (unit.shot ? COVERING_RANGE : 0)) / unit.pace;
    const power =
      (Math.min(2, unit.worth / study.weights.soldier) * vigourAt(unit, unit.figure.health)) / (unit.token ? 4 : 1);
    camp.force += power / (1 + (turns / 1.5) ** 2);
    const delay = (unit.isReady ? 0 : 0.6) + (unit.isEngaged ? 1 : 0) + (unit.isCaster ? 1 : 0);
    if (unit.fetches) camp.soonest = Math.min(camp.soonest, away / unit.pace + delay);
  }
  return { share: ours.force / (ours.force + theirs.force), lead: theirs.soonest - ours.soonest };
}

/** A carrier either gets away, or leaves the token to whoever has the upper hand. */
function chanceIfCarried(isOurs: boolean, turns: number, share: number): number {
  const escapes = Math.exp(-HAZARD * turns * (isOurs ? 1 - share : share));
  return (isOurs ? escapes : 0) + (1 - escapes) * share;
}

export function chanceIfLoose(study: Study, at: Spot, without?: Unit): number {
  const { share, lead } = balanceAt(study, at, without);
  const first = 1 / (1 + Math.exp(-2 * lead - 2 * (2 * share - 1)));
  const turns = (seat: Seat | undefined): number => 0.5 + study.exitOf(seat ?? null).from(at) / LADEN_PACE;
  return (
    first * chanceIfCarried(true, turns(study.seat), share) +
    (1 - first) * chanceIfCarried(false, turns(study.rivals[0]), share)
  );
}

/** How much likelier the game is won with one more token than without it, given the chances of the others. */
function pivot(lead: number, others: readonly number[]): number {
  const [first, ...rest] = others;
  const score = (margin: number): number => (margin > 0 ? 1 : margin === 0 ? DRAW : 0);
  if (first === undefined) return score(lead + 1) - score(lead - 1);
  return first * pivot(lead + 1, rest) + (1 - first) * pivot(lead - 1, rest);
}

/** A rival's Fool's Gold is as likely to be any one of the tokens that it placed and that nobody has picked up. */
function chanceOfBeingReal({ field, seat }: Study, { placedBy, lifted }: Treasure): number {
  if (lifted || placedBy === null || placedBy === seat || !(placedBy in field.fakes)) return 1;
  return 1 - 1 / field.treasures.filter((other) => other.placedBy === placedBy && !other.lifted).length;
}

export function contestsIn(study: Study): Contest[] {
  const { field, seat, weights } = study;
  const contests = field.treasures
    .filter((token) => token.id !== field.fakes[seat] && chanceOfBeingReal(study, token) > 0)
    .map((token): Contest => {
      const carrier = study.units.find((unit) => unit.token === token);
      const { at } = carrier?.figure ?? token;
      const chance = carrier
        ? chanceIfCarried(carrier.figure.side === seat, turnsToLeave(study, carrier), balanceAt(study, at).share)
        : chanceIfLoose(study, at);
      return { token, carrier, at, chance, value: 0, heat: 0 };
    });
  const securedBy = (side: Seat): number => field.tallies[side]?.secured ?? 0;
  const lead = securedBy(seat) - Math.max(0, ...study.rivals.map(securedBy));
  const chances = contests.map(({ chance }) => chance);
  const pivots = contests.map((_, index) => pivot(lead, chances.toSpliced(index, 1).slice(0, 7)) + 0.01);
  for (const [index, contest] of contests.entries()) {
    // A token that cannot change the result is still worth gold and experience.
    const weight = 0.3 + (0.7 * (pivots[index] ?? 0)) / Math.max(...pivots);
    contest.value = weights.treasure * weight * chanceOfBeingReal(study, contest.token);
    contest.heat = contest.value * 4 * contest.chance * (1 - contest.chance);
  }
  return contests;
}
