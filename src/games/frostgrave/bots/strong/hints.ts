import { type Answer, pointIn } from '../../../../kernel/decision';
import { maxBy, must } from '../../../../kernel/lists';
import { percent } from '../../../../kernel/words';
import type { Plan, PlanStep } from '../../../planning';
import { inches, type Point, touching } from '../../geometry/point';
import { endOf } from '../../geometry/route';
import type { TableDecision } from '../../model/actions';
import type { Attack } from '../../model/hooks';
import { routeAt } from '../../rules/aiming';
import { castingOdds } from '../../rules/casting';
import { atLeast } from '../../rules/chances';
import { fightOdds, shotOdds } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import type { Verdict } from './choosing';
import { type Deed, isLift } from './deeds';
import { bidesTime, isLeaving, type Job } from './jobs';
import { isStride, type Line } from './search';
import type { Judge, Standing } from './standing';
import type { Stride } from './strides';
import type { Unit } from './units';

const flat = ({ x, y }: Point): Point => ({ x, y });

/** An answer in the words of its decision. */
function stepFor(scene: Scene, decision: TableDecision, answer: Answer): PlanStep {
  if (decision.kind === 'amount') return { text: answer === 0 ? 'Add nothing' : `Choose ${String(answer)}` };
  const aimed = pointIn(decision, answer);
  const travel = aimed?.option.action.aim?.travel;
  const route = aimed && travel && routeAt(scene, travel, aimed.point);
  if (typeof route === 'object') return { text: `Move ${inches(route.cost)}`, walk: route.path.map(flat) };
  if (aimed) return { text: aimed.option.label, target: aimed.point };
  const chosen = decision.options.filter(({ key }) => [answer].flat().includes(key));
  const action = chosen[0]?.action;
  const at = action?.at ?? scene.find(action?.target)?.at;
  return { text: chosen.map(({ label }) => label).join(', ') || 'Choose none', ...(at && { target: flat(at) }) };
}

export function plainPlan(scene: Scene, decision: TableDecision, answer: Answer): Plan {
  return {
    answer,
    steps: [stepFor(scene, decision, answer)],
    reason: 'This is the usual choice here, by rule of thumb.',
  };
}

/** The figure is at the end of the move by now. */
function strideStep(judge: Judge, unit: Unit, { route, leaves }: Stride): PlanStep {
  const { prize, kind } = judge.jobOf(unit);
  const [foe] = judge.foesOf(unit);
  const goal = kind === 'fetch' ? 'treasure' : 'hatch';
  const arrival = prize && touching(unit.figure, prize) ? ` to the ${goal}` : '';
  const where = foe ? ` into combat with ${foe.figure.name}` : arrival;
  return { text: leaves ? 'Leave the table' : `Move ${inches(route.cost)}${where}`, walk: route.path.map(flat) };
}

function deedStep({ study }: Judge, { figure }: Unit, { offer, point }: Deed): PlanStep {
  const { type, spell, gear, arrow, target: id, at } = offer.action;
  const target = study.find(id);
  const place = point ?? target?.at ?? at ?? study.field.treasures.find((token) => token.id === id)?.at;
  const step = (text: string): PlanStep => ({ text, ...(place && { target: flat(place) }) });
  if (type === 'fight' && target)
    return step(`Fight ${target.name}: ${percent(fightOdds(study, figure, target).dealt.hit)} to hit`);
  if (type === 'shoot' && target) {
    const shot: Attack = {
      kind: 'shot',
      by: figure,
      target,
      arrow,
      weapon: figure.gear.find(({ key }) => key === gear),
    };
    const missile = arrow ? ` with the ${study.gearCard({ id: arrow }).name}` : '';
    return step(`Shoot ${target.name}${missile}: ${percent(atLeast(shotOdds(study, shot), 1))} to wound`);
  }
  if (!spell || !offer.worthIfCast) return step(offer.label);
  return step(`Cast ${offer.label}: ${percent(castingOdds(study, figure, spell).cast)} to cast without empowering`);
}

function errandReason({ kind, about }: Job, name: string): string {
  const other = about?.figure.name ?? 'the enemy';
  return {
    carry: 'A treasure counts only once it is off the table.',
    retire: `${name} is too badly hurt to stay.`,
    fetch: `${name} is the best placed to fetch that treasure.`,
    open: `${name} is the best placed to open that hatch.`,
    stop: `${other} must be stopped before the treasure is off the table.`,
    guard: `${other} has a treasure, and needs the enemy kept off.`,
    contest: 'The nearest treasure that is still in doubt needs more of your figures by it.',
    hunt: `With no treasure to go for, ${name} closes with ${other}.`,
  }[kind];
}

function deedReason({ study }: Judge, { offer }: Deed): string {
  const { type, spell, target: id } = offer.action;
  const enemy = study.enemies.find(({ figure }) => figure.id === id);
  if (isLift(offer)) return 'The treasure is there for the taking.';
  if (enemy?.token) return `${enemy.figure.name} has a treasure, and drops it on falling.`;
  if (enemy && type === 'fight') return `Fighting ${enemy.figure.name} now promises more than it risks.`;
  if (enemy) return `Of the enemies in reach, ${enemy.figure.name} is the best target for the odds.`;
  if (spell === 'leap') return 'The leap gains more ground than anything else that could be done.';
  if (spell === 'telekinesis') return 'Moving that treasure does most for your chance of getting it.';
  return 'Nothing else that can be done now gains as much.';
}

/** The term by which the plan gains most over standing still. */
function reasonFor(judge: Judge, unit: Unit, { acts, standing }: Line): string {
  const { name } = unit.figure;
  const job = judge.jobOf(unit);
  if (
    acts.length === 0 &&
    job.kind === 'fetch' &&
    job.prize &&
    touching(unit.figure, job.prize) &&
    bidesTime(judge.study, unit)
  )
    return `Next turn ${name} can pick it up and leave at once, and is safer without it until then.`;
  if (acts.some((act) => isStride(act) && act.leaves))
    return errandReason(isLeaving(job) ? job : { ...job, kind: 'carry' }, name);
  if (acts.length === 0)
    return unit.isEngaged
      ? `${name} would risk more than it gains by fighting now.`
      : `No move would leave ${name} better placed.`;
  const now = judge.standing(unit);
  const reasons: Record<keyof Standing, string> = {
    errand: errandReason(job, name),
    shots: `There ${name} is safer from enemy shots and spells.`,
    charges: `There ${name} is safer from an enemy charge.`,
    melee: 'That fight is in your favour, counting the friends who are in it or can join it.',
    pins: 'An enemy who is held in combat cannot carry treasure off, cast or shoot.',
    outlook: `From there ${name} has a better shot next turn.`,
  };
  const gains = [
    ...acts.flatMap((act) => (isStride(act) ? [] : { gain: act.worth, reason: deedReason(judge, act) })),
    ...(Object.keys(reasons) as (keyof Standing)[]).map((term) => ({
      gain: standing[term] - now[term],
      reason: reasons[term],
    })),
  ];
  return must(
    maxBy(gains, ({ gain }) => gain),
    'a reason',
  ).reason;
}

/** It walks the figure through its plan, so that the odds are those of the place where each deed is done. */
export function planOf(scene: Scene, decision: TableDecision, verdict: Verdict): Plan {
  const { answer } = verdict;
  if ('reason' in verdict) {
    const { text, target, reason } = verdict;
    return {
      answer,
      steps: [text ? { text, ...(target && { target: flat(target) }) } : stepFor(scene, decision, answer)],
      reason,
    };
  }
  const { judge, unit, opening } = verdict;
  const { figure, actions } = unit;
  const line = verdict.line();
  const reason = reasonFor(judge, unit, line);
  const steps: PlanStep[] = opening ? [{ text: opening, target: flat(figure.at) }] : [];
  if (answer === 'end' || line.acts.length === 0)
    steps.push({ text: unit.isEngaged ? 'Hold the enemy in combat' : 'Stay here' });
  for (const act of line.acts) {
    if (isStride(act)) {
      figure.at = endOf(act.route);
      figure.activation = { actions, spent: 1, moves: 1, deeds: 0 };
    }
    steps.push(isStride(act) ? strideStep(judge, unit, act) : deedStep(judge, unit, act));
  }
  return { answer, steps, reason };
}
