import { countWhere, lowest, maxBy, must } from '../../../../kernel/lists';
import { gap, touching, within } from '../../geometry/point';
import type { Choice } from '../../model/actions';
import { turnsToLeave } from './race';
import { isStride, type Line } from './search';
import { type Judge, sumOf } from './standing';
import type { Unit } from './units';

/** How many equally urgent figures are planned for, to see which of them gains most. */
const SHORTLIST = 2;
/** In points: a spell that is worth this much is cast before the caster's escort moves. */
const PRESSING = 3;

/** Whatever the enemy could still spoil goes first. Shots come before charges, and a fight waits for its support. */
const URGENCY = {
  leaving: 7,
  catching: 6,
  carrying: 5,
  fetching: 4,
  shooting: 3,
  marching: 2,
  charging: 1,
  fighting: 0,
};

export function urgencyOf(judge: Judge, unit: Unit): number {
  const { study } = judge;
  if (unit.isEngaged) return URGENCY.fighting;
  if (unit.token) return turnsToLeave(study, unit) < 1 ? URGENCY.leaving : URGENCY.carrying;
  const { prize } = judge.jobOf(unit);
  if (prize && touching(unit.figure, prize)) return URGENCY.carrying;
  if (unit.shot) return URGENCY.shooting;
  const isNear = (enemy: Unit): boolean =>
    gap(unit.figure, enemy.figure) < unit.pace && judge.reachOf(enemy, unit) < unit.pace;
  if (study.enemies.some((enemy) => enemy.load > 0 && enemy.isReady && !enemy.isEngaged && isNear(enemy)))
    return URGENCY.catching;
  if (prize) return URGENCY.fetching;
  return study.enemies.some((enemy) => judge.canCharge(unit, enemy)) ? URGENCY.charging : URGENCY.marching;
}

/** In a group all move into combat before any of them fights, so each has the others' support. */
function isGangingUp(judge: Judge, leader: Unit): boolean {
  const { friends, enemies } = judge.study;
  const gang = friends.filter(({ figure }) => within(figure, leader.figure, 3));
  return enemies.some((enemy) => countWhere(gang, (unit) => judge.canCharge(unit, enemy)) > 1);
}

const castsAtOnce = ({ acts }: Line): boolean =>
  acts.some((act) => !isStride(act) && act.worth > PRESSING && act.offer.action.spell !== 'leap');

/** Who goes next, or which group. `plan` searches one figure's activation. */
export function whoNext(judge: Judge, options: readonly Choice[], plan: (unit: Unit) => Line): Choice {
  const unitOf = ({ action }: Choice): Unit => judge.study.unit(must(action.figure, 'a figure'));
  const group = options.find((option) => option.action.type === 'use' && isGangingUp(judge, unitOf(option)));
  if (group) return group;
  const singles = options.filter(({ action }) => action.type === 'activate');
  const [only] = singles;
  if (only && singles.length === 1) return only;
  const urgency = (option: Choice): number => {
    const unit = unitOf(option);
    if (!unit.isCaster || unit.isEngaged || unit.token) return urgencyOf(judge, unit);
    // With nothing pressing he waits for his escort to move, since a figure that has moved can still be made to leap.
    return (castsAtOnce(plan(unit)) ? URGENCY.leaving : URGENCY.charging) + 0.5;
  };
  const ranked = singles.map((option) => ({ option, urgency: urgency(option) }));
  const most = Math.max(...ranked.map((each) => each.urgency));
  const first = ranked.filter((each) => each.urgency === most).map(({ option }) => option);
  const mayClash = most === URGENCY.catching || most <= URGENCY.charging;
  const shortlist = lowest(first, mayClash ? SHORTLIST : 1, (option) => -judge.jobOf(unitOf(option)).rate);
  const gain = (option: Choice): number => plan(unitOf(option)).value - sumOf(judge.standing(unitOf(option)));
  return must(shortlist.length > 1 ? maxBy(shortlist, gain) : shortlist[0], 'a figure to activate');
}
