import { type Answer, keyAt } from '../../../../kernel/decision';
import { lowest, must } from '../../../../kernel/lists';
import type { Lookahead } from '../../../../kernel/lookahead';
import { type Point, within } from '../../geometry/point';
import type { Choice, TableDecision } from '../../model/actions';
import type { State, View } from '../../model/state';
import type { Acting } from '../../rules/activation';
import type { Group } from '../../rules/squads';
import { bestLeap, bestPull, mayEmpower } from './magic';
import { nextToDeploy, placeForTreasure } from './opening';
import { urgencyOf, whoNext } from './order';
import { isStride, type Line, Search } from './search';
import { Judge } from './standing';
import type { Study } from './study';
import type { Unit } from './units';

/** Health that is spent on any spell that was worth trying. */
const SMALL_PRICE = 2;

/** An answer, with what a hint needs to tell of it. */
export type Verdict = { answer: Answer } & (
  | { reason: string; text?: string; target?: Point }
  /** The plan is searched only if it is asked for. */
  | { judge: Judge; unit: Unit; line(): Line; opening?: string }
);

type Chooser = (study: Study, decision: TableDecision, budget: Lookahead<State, View>) => Verdict | undefined;

const pointChoiceOf = (decision: TableDecision): Choice =>
  must(decision.kind === 'one' ? decision.points?.[0] : undefined, 'a choice of a point');

const act: Chooser = (study, _decision, budget) => {
  const { figure, moveOnly = false } = study.state.phases.at(-1) as Acting;
  const judge = new Judge(study);
  const unit = study.unit(figure);
  const line = new Search(judge, unit, budget).best(moveOnly);
  const [first] = line.acts;
  const waits = !first || (moveOnly && !isStride(first) && first.offer.cost === 'action');
  return { answer: waits ? 'end' : first.answer, judge, unit, line: () => line };
};

const next: Chooser = (study, decision, budget) => {
  if (decision.kind !== 'one') return undefined;
  const judge = new Judge(study);
  const isMoving = (study.state.phases.at(-1) as Partial<Group>).half === 'move';
  const plan = (unit: Unit): Line => new Search(judge, unit, budget).best(isMoving);
  const { key, action } = whoNext(judge, decision.options, plan);
  const unit = study.unit(must(action.figure, 'a figure'));
  const { name } = unit.figure;
  if (action.type === 'activate')
    return { answer: key, judge, unit, line: () => plan(unit), opening: `Activate ${name}` };
  const reason = 'In a group all move into combat before any of them fights, so each has the others’ support.';
  return { answer: key, text: `Activate a group led by ${name}`, target: unit.figure.at, reason };
};

const group: Chooser = (study, decision) => {
  if (decision.kind !== 'some') return undefined;
  const judge = new Judge(study);
  const need = (unit: Unit): number =>
    urgencyOf(judge, unit) + (study.enemies.some((enemy) => judge.canCharge(unit, enemy)) ? 10 : 0);
  const answer = lowest(decision.options, decision.max, ({ key }) => -need(study.unit(key))).map(({ key }) => key);
  return { answer, reason: 'Those who can reach an enemy come first, so that they fight together.' };
};

const leap: Chooser = (study, decision) => {
  const { key, action } = pointChoiceOf(decision);
  const unit = study.unit(must(action.figure, 'a figure'));
  const landing = unit.figure.side === study.seat ? bestLeap(new Judge(study), unit, true) : undefined;
  const reason = 'Of the landings in reach, this does most for the figure’s errand at the least risk.';
  return (
    landing && { answer: keyAt(key, landing.at), text: `Land ${unit.figure.name} here`, target: landing.at, reason }
  );
};

const telekinesis: Chooser = (study, decision) => {
  const { key, action } = pointChoiceOf(decision);
  const contest = study.contests.find(({ token }) => token.id === action.target);
  const pull = contest && bestPull(study, contest, must(action.aim, 'an aim'), 16);
  const reason = 'There your warband has the best chance of carrying it off.';
  return pull && { answer: keyAt(key, pull.at), text: 'Move the treasure here', target: pull.at, reason };
};

const intercept: Chooser = (study, decision) => {
  const about = decision.kind === 'one' ? decision.options[0]?.action : undefined;
  const [guard, mover] = [study.unit(about?.figure ?? ''), study.unit(about?.target ?? '')];
  if (guard.token || guard.isCaster) return undefined;
  if (mover.token)
    return { answer: 'yes', reason: `${mover.figure.name} cannot carry the treasure off while in combat.` };
  const ward = study.friends.find(
    ({ token, isCaster, figure }) => (token || isCaster) && within(figure, mover.figure, 6),
  );
  return ward && { answer: 'yes', reason: `That keeps ${mover.figure.name} away from ${ward.figure.name}.` };
};

/** The rules' suggestion knows nothing of why this bot cast a spell, and would let a near miss go. */
const empower: Chooser = (study, decision) => {
  const caster = study.find((study.state.phases.at(-1) as Partial<Acting>).figure);
  if (decision.kind !== 'amount' || caster?.side !== study.seat || !study.isCaster(caster)) return undefined;
  const { enough } = decision;
  if (enough === undefined) return undefined;
  if (!mayEmpower(study, caster, enough))
    return { answer: 0, reason: `That would leave ${caster.name} too easy to kill.` };
  return enough > SMALL_PRICE
    ? undefined
    : { answer: enough, reason: 'The spell is worth more than so little Health.' };
};

const place: Chooser = (study, decision) => {
  const { key, action } = pointChoiceOf(decision);
  const target = placeForTreasure(study, must(action.aim, 'an aim'));
  const reason = 'From there your warband is soonest off the table with it, and your rival has furthest to come.';
  return target && { answer: keyAt(key, target), text: 'Place it here', target, reason };
};

const deploy: Chooser = (study, decision) => {
  const move = decision.kind === 'one' ? nextToDeploy(study, decision.points ?? []) : undefined;
  if (!move) return undefined;
  const reason =
    'One runner faces each near treasure, and the rest stand together before the one that will be fought over.';
  return { answer: move.answer, text: `Put ${move.unit.figure.name} here`, target: move.at, reason };
};

/** By topic. Any other question, and any that one of these has no view on, is left to the standard bot. */
export const CHOOSERS: Readonly<Record<string, Chooser>> = {
  act,
  next,
  group,
  leap,
  telekinesis,
  intercept,
  'empower-health': empower,
  'place-treasure': place,
  'place-hatch': place,
  deploy,
};
