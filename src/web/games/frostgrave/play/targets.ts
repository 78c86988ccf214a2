import type { Choice } from '../../../../games/frostgrave/model/actions';
import { type Thing, thingNamed, thingsOn } from '../board/things';
import { type Asked, pickable, pinOf, usualChoice } from './plans';
import { subjectOf } from './tools';

/** Something on the table, and the option that a click on it stands for. */
export interface Target {
  thing: Thing;
  choice: Choice;
}

export function targetsOf({ scene, decision, tools, tool }: Asked): Target[] {
  if (decision.topic === 'act' && !tool)
    return thingsOn(scene).flatMap((thing) => {
      const figure = scene.find(thing.id);
      const choice = figure?.side === decision.seat ? undefined : usualChoice(tools, thing, figure !== undefined);
      return choice ? { thing, choice } : [];
    });
  const offered = decision.topic === 'act' ? (tool?.choices ?? []) : pickable(decision);
  const targets = offered.flatMap((choice) => {
    const thing = thingNamed(scene, subjectOf(choice));
    return thing ? { thing, choice } : [];
  });
  return [...new Map(targets.map((target) => [target.thing.id, target])).values()];
}

/** The options that are aimed at a bare place. */
export function offeredPlaces({ decision, tool }: Asked): Choice[] {
  const offered = decision.topic === 'act' ? (tool?.choices ?? []) : pickable(decision);
  return offered.filter(pinOf);
}
