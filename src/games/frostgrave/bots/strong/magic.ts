import { lowest, maxBy } from '../../../../kernel/lists';
import { LEAP_LENGTH, leapAim, TOKEN_SHIFT } from '../../cards/spells/motion';
import { along, bearing, distance, INCH, type Point, ring, type Spot } from '../../geometry/point';
import type { Aim } from '../../model/actions';
import type { Figure } from '../../model/state';
import { aimFault } from '../../rules/aiming';
import { castingOdds, castingParts } from '../../rules/casting';
import { backlash, chanceToReach } from '../../rules/chances';
import { total } from '../../rules/scene';
import { type Contest, chanceIfLoose } from './race';
import { type Judge, sumOf } from './standing';
import type { Study } from './study';
import { lossTo, type Unit } from './units';

const SIDES = 20;
/** Health that a spellcaster keeps back from empowering. */
const RESERVE = 5;

export interface Shift {
  at: Spot;
  gain: number;
}

export const mayEmpower = ({ weights }: Study, { health }: Figure, amount: number): boolean =>
  amount <= weights.empowering && health - amount >= RESERVE;

/** What an attempt at a spell gains, face by face: its effect, less the Health that empowering or failing takes. */
export function attemptWorth(study: Study, caster: Unit, spell: string, effect: number, target?: Unit): number {
  const { figure } = caster;
  const number = figure.spells?.[spell] ?? 0;
  const bonus = total(castingParts(study, figure, spell));
  const isResisted = target && study.spell(spell).casting?.will;
  const sticks = isResisted
    ? castingOdds(study, figure, spell, target.figure).works / (chanceToReach(number, bonus) || 1)
    : 1;
  const blood = (amount: number): number => (amount === 0 ? 0 : study.weights.blood * lossTo(caster, amount));
  let sum = 0;
  for (let die = 1; die <= SIDES; die++) {
    const short = Math.max(0, number - die - bonus);
    const isMade = short === 0 || (mayEmpower(study, figure, short) && effect * sticks > 1.5 * short);
    sum += isMade ? effect * sticks - blood(short) : -blood(backlash(short));
  }
  return sum / SIDES;
}

/** The best landing for a figure that leaps, and how much better it is than where it stands. */
export function bestLeap(judge: Judge, unit: Unit, thorough: boolean): Shift | undefined {
  const { study } = judge;
  const { at, radius } = unit.figure;
  const { way, prize } = judge.jobOf(unit);
  const far = LEAP_LENGTH - 10;
  const goal = way.along(at, 3 * far);
  const heading = bearing(at, goal);
  const spots = [
    along(at, heading, Math.min(far, distance(at, goal))),
    ...ring(at, far, thorough ? 32 : 12, heading),
    ...ring(at, far * 0.7, thorough ? 16 : 6, heading),
    ...(prize || thorough ? ring(goal, radius + (prize?.radius ?? INCH), 6) : []),
  ].map((point) => study.board.spotAt(study.board.keptOn(point, radius)));
  const aim = leapAim(study, unit.figure);
  const now = sumOf(judge.standing(unit));
  const shifts: Shift[] = [];
  for (const spot of lowest(spots, spots.length, (each) => -judge.progress(unit, each))) {
    if (shifts.length >= (thorough ? 30 : unit.isCaster ? 5 : 2)) break;
    if (!aimFault(study, aim, spot)) shifts.push({ at: spot, gain: sumOf(judge.standing(unit, spot)) - now });
  }
  return maxBy(shifts, ({ gain }) => gain);
}

/** Where Telekinesis does a token most good, among the points that an aim allows. */
export function bestPull(
  study: Study,
  { at, chance, value }: Contest,
  aim: Aim,
  directions: number,
): Shift | undefined {
  const far = TOKEN_SHIFT - 5;
  const points: Point[] = [...ring(at, far, directions), ...ring(at, far * 0.6, directions / 2)];
  const shifts = points
    .filter((point) => !aimFault(study, aim, point))
    .map((point) => study.board.spotAt(point))
    .map((spot) => ({ at: spot, gain: value * (chanceIfLoose(study, spot) - chance) }));
  return maxBy(shifts, ({ gain }) => gain);
}
