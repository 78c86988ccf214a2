import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
import { INCH } from '../../../../games/frostgrave/geometry/point';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { type Camera, GLIDE_MS, type Insets } from '../../../board/camera';
import { type Box, boxAround, CELL, grown } from '../../../board/geometry';
import type { Asked } from '../play/plans';
import { actorIn } from '../play/scenes';
import { targetsOf } from '../play/targets';
import { shownOptions } from '../play/tools';
import { boxOf, boxOfTable } from './scale';
import { thingNamed } from './things';

export const extentOf = ({ field }: Scene): Box => grown(boxOfTable(field.terrain), CELL);

/** What must be in view to answer, and then what had better be, the largest first. */
function interestOf(asked: Asked): Box[] {
  const { scene, decision, tool } = asked;
  const actor = decision.topic === 'act' ? actorIn(scene) : undefined;
  const targets = targetsOf(asked).map(({ thing }) => grown(boxOf(thing.body), CELL));
  if (actor) {
    const near = [9.5, 6.5, 2].map((reach) => boxOf({ at: actor.at, radius: reach * INCH }));
    const close = grown(boxOf(actor), CELL);
    return [
      close,
      ...(tool ? [boxAround([close, ...targets])] : near.map((box) => boxAround([box, ...targets]))),
      ...near,
    ];
  }
  const suggested =
    decision.kind === 'one' ? decision.options.find(({ key }) => key === decision.suggested) : undefined;
  const { figure, target, at } = (suggested ?? shownOptions(decision)[0])?.action ?? {};
  const place = thingNamed(scene, target ?? figure)?.body.at ?? at;
  return place ? [boxOf({ at: place, radius: 3 * INCH }), ...(targets.length > 0 ? [boxAround(targets)] : [])] : [];
}

/** Shows the whole table while it is set up, and then keeps to whatever is being asked about. */
export function useFollowing(
  camera: Camera,
  scene: Scene,
  asked: Asked | undefined,
  insets: Insets,
  speed: number,
): void {
  const { stage } = scene.field;
  const isOverview = stage === 'setup' || stage === 'over';
  const isLaidOut = insets.bottom > 0;
  useLayoutEffect(() => {
    camera.keepClearOf(insets);
    camera.keepWithin(extentOf(scene));
  }, [camera, insets, scene]);

  const reframe = useEffectEvent(() => {
    const [subject] = asked ? interestOf(asked) : [];
    if (isOverview) camera.survey(extentOf(scene));
    else camera.frame(subject ? grown(subject, 8 * CELL) : extentOf(scene), GLIDE_MS / speed);
  });
  useEffect(() => {
    if (isLaidOut) reframe();
  }, [isOverview, isLaidOut, scene.field.tableName]);

  const follow = useEffectEvent(() => {
    const [subject, ...contexts] = asked && !isOverview ? interestOf(asked) : [];
    if (subject) camera.follow(subject, contexts, GLIDE_MS / speed);
  });
  useEffect(() => follow(), [asked]);
}
