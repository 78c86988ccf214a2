import { HORSE } from '../../../../games/frostgrave/cards/riding';
import {
  distance,
  gap,
  INCH,
  inches,
  type Point,
  shortBy,
  touching,
} from '../../../../games/frostgrave/geometry/point';
import { endOf, type Route } from '../../../../games/frostgrave/geometry/route';
import type { Action, Choice, TableDecision } from '../../../../games/frostgrave/model/actions';
import type { Figure } from '../../../../games/frostgrave/model/state';
import { aimFault, routeAt } from '../../../../games/frostgrave/rules/aiming';
import { offersFor } from '../../../../games/frostgrave/rules/offers';
import { allowanceOf, Planner } from '../../../../games/frostgrave/rules/routes';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { keyAt } from '../../../../kernel/decision';
import { minBy } from '../../../../kernel/lists';
import { type Thing, thingAt } from '../board/things';
import { actionsLeft, actorIn, afterMove } from './scenes';
import { narrowedId, shownOptions, subjectOf, type Tool } from './tools';

/** What a click would do. With neither `answer` nor `tool`, `fault` says why it does nothing. */
export interface Plan {
  label: string;
  /** The deed that it comes to, for the preview. */
  action: Action;
  answer?: string;
  /** The answer to the next question, if nothing has come between. */
  sequel?: string;
  /** It takes up this tool. */
  tool?: string;
  /** One for each move. */
  routes?: Route[];
  fault?: string;
}

/** A question, and what the person has in hand to answer it with. */
export interface Asked {
  scene: Scene;
  decision: TableDecision;
  tools: readonly Tool[];
  tool: Tool | undefined;
}

export function planFor(scene: Scene, { key, label, action }: Choice): Plan {
  const mover = action.type === 'move' ? scene.find(action.figure) : undefined;
  const route = mover && action.at && new Planner(scene, mover).to(action.at, allowanceOf(scene, mover));
  return { label, action, answer: key, ...(route && { routes: [route] }) };
}

function aimedPlan(scene: Scene, { key, label, action }: Choice, point: Point): Plan {
  const { aim = {} } = action;
  const plan = { label, action: { ...action, at: point } };
  const route = aim.travel && scene.board.isOnTable(point, 0) ? routeAt(scene, aim.travel, point) : undefined;
  if (typeof route === 'object') return { ...plan, answer: keyAt(key, point), routes: [route] };
  const fault = route ?? aimFault(scene, aim, point);
  return fault ? { ...plan, fault } : { ...plan, answer: keyAt(key, point) };
}

/** Adds the fight, or the picking up or opening, that a move makes possible. */
function withDeed(scene: Scene, actor: Figure, plan: Plan, target: string): Plan {
  const [route, second] = plan.routes ?? [];
  if (!route || second || actionsLeft(scene, actor) < 2) return plan;
  const then = afterMove(scene, actor.id, endOf(route));
  const mover = then.figure(actor.id);
  const deed = (mover.activation ? offersFor(then, mover, mover.activation) : []).find(
    ({ action, barred }) => !barred && action.target === target && ['fight', 'use'].includes(action.type),
  );
  if (!deed) return plan;
  const label = `Move, and ${deed.label.charAt(0).toLowerCase()}${deed.label.slice(1)}`;
  return { ...plan, label, action: deed.action, sequel: deed.key };
}

/** A walk to a point: by one move if that is enough, and otherwise by two. */
function walkPlan({ scene, tools }: Asked, actor: Figure, point: Point): Plan | undefined {
  const walk = tools.find(({ id }) => id === 'move');
  if (!walk?.aimed) return walk && { label: walk.label, action: walk.action, fault: walk.barred[0]?.reason };
  const plan = aimedPlan(scene, walk.aimed, point);
  const planner = new Planner(scene, actor);
  if (plan.answer || actionsLeft(scene, actor) < 2 || planner.endFault(point)) return plan;
  const allowance = allowanceOf(scene, actor);
  const first = planner.toward(point, allowance);
  if (!first) return plan;
  const then = afterMove(scene, actor.id, endOf(first));
  const mover = then.figure(actor.id);
  const more = allowanceOf(then, mover);
  const onward = new Planner(then, mover);
  const second = then.inCombat(mover) ? undefined : onward.to(point, more);
  if (second) {
    const [answer, sequel] = [keyAt('toward', point), keyAt('move', point)];
    return { label: 'Move twice', action: plan.action, answer, sequel, routes: [first, second] };
  }
  const over = (onward.cheapest(point)?.cost ?? 0) - more;
  const has = `${actor.name} can move ${inches(allowance)}, and then ${inches(more)}`;
  return over > 0 ? { ...plan, fault: `That is ${shortBy(over)}: ${has}.` } : plan;
}

/** A walk into contact with something that no option reaches. */
function approachPlan(asked: Asked, actor: Figure, { id, name, body }: Thing): Plan | undefined {
  const { scene } = asked;
  if (touching(actor, body)) return undefined;
  const places = new Planner(scene, actor).placesTouching(body);
  const plans = places.slice(0, 4).flatMap((place) => walkPlan(asked, actor, place) ?? []);
  const best = minBy(plans, ({ answer, routes = [] }) => (answer ? routes.length : 3));
  const label = `${best?.sequel ? 'Move twice, to' : 'Move to'} ${scene.find(id) ? name : `the ${name.toLowerCase()}`}`;
  return best && withDeed(scene, actor, { ...best, label, action: { ...best.action, target: id } }, id);
}

/** In the soldier phase, a click on the next figure ends the activation of one that has already done something. */
function handOverPlan({ scene }: Asked, actor: Figure, next: Figure): Plan | undefined {
  const isFree = scene.field.stage === 'soldier' && !scene.state.phases.some(({ kind }) => kind === 'group');
  if (!isFree || next.activated || !actor.activation?.spent) return undefined;
  const action = { type: 'activate', figure: next.id } as const;
  return {
    label: `Finish with ${actor.name}, and go on with ${next.name}`,
    action,
    answer: 'end',
    sequel: `activate:${next.id}`,
  };
}

function aimedAt({ choices }: Tool, { id }: Thing): Choice | undefined {
  const [only, other] = choices.filter(({ action }) => action.target === id);
  return other ? undefined : only;
}

/** With no tool in hand, a click on an enemy fights it, or else shoots it, or else charges it. */
export function usualChoice(tools: readonly Tool[], thing: Thing, isFigure: boolean): Choice | undefined {
  const types = isFigure ? ['fight', 'shoot', 'move'] : ['use', 'move'];
  const plain = tools.filter(({ action }) => !action.arrow).flatMap((tool) => aimedAt(tool, thing) ?? []);
  return types.flatMap((type) => plain.filter(({ action }) => action.type === type))[0];
}

function usualPlan(asked: Asked, actor: Figure, point: Point, thing: Thing | undefined): Plan | undefined {
  const { scene, tools } = asked;
  const exit = tools.flatMap(({ choices }) => choices).find(({ action }) => action.leaves);
  if (!thing && exit && scene.treasureOf(actor) && !scene.board.isOnTable(point, actor.radius))
    return planFor(scene, exit);
  if (!thing) return walkPlan(asked, actor, point);
  const figure = scene.find(thing.id);
  const isHorse = figure?.profile === HORSE;
  if (figure === actor || (figure?.side === actor.side && !isHorse)) return handOverPlan(asked, actor, figure);
  const choice = usualChoice(tools, thing, figure !== undefined && figure.side !== actor.side);
  if (choice) return withDeed(scene, actor, planFor(scene, choice), thing.id);
  const barred = tools.flatMap((tool) => tool.barred).find(({ action }) => action.target === thing.id);
  if (barred) return { label: barred.label, action: barred.action, fault: barred.reason };
  return approachPlan(asked, actor, thing);
}

function toolPlan({ scene, tools }: Asked, tool: Tool, point: Point, thing: Thing | undefined): Plan | undefined {
  const pinned = tool.choices.find((choice) => isPinnedAt(choice, point));
  const choice = (thing && aimedAt(tool, thing)) ?? pinned;
  const actor = scene.find(tool.action.figure);
  if (choice) return actor && thing ? withDeed(scene, actor, planFor(scene, choice), thing.id) : planFor(scene, choice);
  if (tool.aimed) return aimedPlan(scene, tool.aimed, point);
  if (!thing) return undefined;
  const action = { ...tool.action, target: thing.id };
  const whole = tools.find(({ id }) => id === tool.id) ?? tool;
  if (whole.choices.some((option) => option.action.target === thing.id))
    return {
      label: `${tool.label} on ${thing.name}…`,
      action,
      tool: narrowedId(tool, thing.id),
    };
  const reason = tool.barred.find((option) => option.action.target === thing.id)?.reason;
  return { label: tool.label, action, fault: reason ?? whyNoTarget(scene, tool, thing) };
}

function whyNoTarget(scene: Scene, { action, label }: Tool, { name, body }: Thing): string {
  const actor = scene.find(action.figure);
  const spell = action.spell === undefined ? undefined : scene.spell(action.spell);
  const range = spell?.category === 'touch' ? 0 : (spell?.casting?.range ?? Number.POSITIVE_INFINITY) * INCH;
  if (actor && !touching(actor, body) && gap(actor, body) > range)
    return `That is ${shortBy(gap(actor, body) - range)}.`;
  if (actor && spell?.category === 'sight' && !scene.sees(actor, body)) return `${actor.name} cannot see ${name}.`;
  return `${name} is no target for ${label}.`;
}

export const PIN_REACH = 110;

/** An option that names a place, and nothing that stands or will stand there, is shown as a pin. */
export const pinOf = (choice: Choice): Point | undefined =>
  subjectOf(choice) || choice.action.outline ? undefined : choice.action.at;

function isPinnedAt(choice: Choice, point: Point): boolean {
  const pin = pinOf(choice);
  return pin !== undefined && distance(pin, point) <= PIN_REACH;
}

/** Outside an activation: the options that a click on the table can stand for, each having a subject to itself. */
export function pickable(decision: TableDecision): Choice[] {
  const options = shownOptions(decision).filter(({ action }) => action.type !== 'yes');
  const isAlone = (choice: Choice): boolean =>
    !options.some((other) => other !== choice && subjectOf(other) === subjectOf(choice));
  return options.filter((choice) => pinOf(choice) ?? (subjectOf(choice) !== undefined && isAlone(choice)));
}

/** How a wall or a fog would lie if the suggestion were taken. It is shown, and answers nothing. */
export function suggestedShape({ decision }: Asked): Plan | undefined {
  const choice = shownOptions(decision).find(({ key, action }) => key === decision.suggested && action.outline);
  return choice && { label: choice.label, action: choice.action };
}

export function planAt(asked: Asked, point: Point): Plan | undefined {
  const { scene, decision, tools, tool } = asked;
  const thing = thingAt(scene, point);
  const placing = thing && tools.find((other) => other !== tool && other.aimed?.action.aim?.placing === thing.id);
  if (placing && decision.topic !== 'act')
    return { label: `Pick up ${thing.name}`, action: { type: 'pick', figure: thing.id }, tool: placing.id };
  if (tool) return toolPlan(asked, tool, point, thing);
  const actor = actorIn(scene);
  if (decision.topic === 'act' && actor) return usualPlan(asked, actor, point, thing);
  const choice = pickable(decision).find((one) => (thing && subjectOf(one) === thing.id) || isPinnedAt(one, point));
  return choice && planFor(scene, choice);
}
