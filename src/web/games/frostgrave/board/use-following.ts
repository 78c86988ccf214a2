import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { INCH, type Point } from '../../../../games/frostgrave/geometry/point';
import { centreOf } from '../../../../games/frostgrave/geometry/shape';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { type Camera, GLIDE_MS, type Insets } from '../../../board/camera';
import { type Box, boxAround, CELL, grown } from '../../../board/geometry';
import type { Asked } from '../play/plans';
import { actorIn } from '../play/scenes';
import { targetsOf } from '../play/targets';
import { boxOf, boxOfTable } from './scale';
import { thingNamed } from './things';

/** Inches round a figure that are kept in view: for two moves if they fit, else for one, and for anything else. */
const [RUN, WALK, CLOSE] = [9.5, 6.5, 3];

export const extentOf = ({ field }: Scene): Box => grown(boxOfTable(field.terrain), CELL);

/** The figure or the place that a question is about. */
function placeOf({ scene, decision }: Asked): Point | undefined {
  if (decision.topic === 'act' || decision.kind === 'amount') return actorIn(scene)?.at;
  const deployed = decision.topic === 'deploy' ? scene.commandedBy(decision.seat) : [];
  if (deployed.length > 0) return centreOf(deployed.map(({ at }) => at));
  const suggested = decision.options.find(({ key }) => key === decision.suggested);
  const { figure, target, at } = (suggested ?? decision.options[0])?.action ?? {};
  return thingNamed(scene, target ?? figure)?.body.at ?? at;
}

/** All that can be clicked, with the place that is asked about and `reach` inches round that. */
function interestOf(asked: Asked, reach: number): Box | undefined {
  const at = placeOf(asked);
  const targets = targetsOf(asked).map(({ thing }) => grown(boxOf(thing.body), 1.2 * CELL));
  const { x, y, width, height } = extentOf(asked.scene);
  if (!at) return undefined;
  const near = boxOf({ at, radius: reach * INCH });
  const [left, top] = [Math.max(x, near.x), Math.max(y, near.y)];
  const [right, bottom] = [Math.min(x + width, near.x + near.width), Math.min(y + height, near.y + near.height)];
  return boxAround([{ x: left, y: top, width: right - left, height: bottom - top }, ...targets]);
}

interface Followed {
  scene: Scene;
  /** Only while it can be answered. */
  asked: Asked | undefined;
  /** The last question's, even while frames are played. */
  topic: string | undefined;
  insets: Insets;
  speed: number;
}

/** Shows the whole table until a warband deploys, and then keeps to whatever is being asked about. */
export function useFollowing(camera: Camera, { scene, asked, topic, insets, speed }: Followed): void {
  const { stage } = scene.field;
  const isOverview = (stage === 'setup' && topic !== 'deploy') || stage === 'over';
  const isLaidOut = insets.bottom > 0;
  useLayoutEffect(() => {
    camera.keepClearOf(insets);
    camera.keepWithin(extentOf(scene));
  }, [camera, insets, scene]);

  const reframe = useEffectEvent(() => {
    if (isOverview) camera.survey(extentOf(scene));
    else camera.frame((asked && interestOf(asked, RUN)) ?? extentOf(scene), GLIDE_MS / speed);
  });
  useEffect(() => {
    if (isLaidOut) reframe();
  }, [isOverview, isLaidOut, scene.field.tableName]);

  const follow = useEffectEvent(() => {
    const at = asked && placeOf(asked);
    if (!at || isOverview || !isLaidOut) return;
    const moves = asked.decision.topic === 'act' && !asked.tool;
    const contexts = (moves ? [RUN, WALK] : [CLOSE]).flatMap((reach) => interestOf(asked, reach) ?? []);
    const needed = contexts.at(-1);
    if (needed) camera.takeIn(needed, GLIDE_MS / speed);
    camera.follow(boxOf({ at, radius: INCH }), contexts, GLIDE_MS / speed);
  });
  useEffect(() => follow(), [asked, isLaidOut, insets.bottom]);
}
