import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Figure } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { type Camera, GLIDE_MS, type Insets } from '../../../board/camera';
import { type Box, boxAround, boxOfCells, CELL, grown } from '../../../board/geometry';
import { boxOfArea, whereaboutsOf } from './layout';
import type { Place, Spots } from './spots';

/** The area that the actor stands in, or else those of the party. With all in town, the last one revealed. */
function openingBox(scene: Scene, actor: Figure | undefined): Box {
  const { heroes, map } = scene.state;
  const figures = actor && actor.at !== null ? [actor] : heroes;
  const held = map.areas.filter((_, index) =>
    figures.some((figure) => scene.cellsOf(figure).some((cell) => scene.board.areaOf(cell) === index)),
  );
  return grown(
    boxAround((held.length > 0 ? held : map.areas.filter(({ hidden }) => !hidden).slice(-1)).map(boxOfArea)),
    1.25 * CELL,
  );
}

export const extentOf = (scene: Scene): Box => grown(boxOfCells(scene.board.grid.cells), 1.5 * CELL);

interface Following {
  scene: Scene;
  actor: Figure | undefined;
  /** Where the question is about, if not around the actor. */
  about: Place | undefined;
  spots: Spots;
  playing: boolean;
  insets: Insets;
  speed: number;
}

/** Frames the party at first, and then brings each new decision into view. Between those, the camera is the player's. */
export function useFollowing(camera: Camera, { scene, actor, about, spots, playing, insets, speed }: Following): void {
  const { top, right, bottom, left } = insets;
  const offered = [...spots.values()].filter(({ choice, extras }) => choice ?? extras.length > 0);
  const question = playing ? undefined : [actor?.id, actor?.at, about?.id, ...offered.map(({ id }) => id)].join();
  const hasMap = scene.state.map.areas.length > 0;
  // Panels are measured just after the first paint, so the first view is framed again as they settle.
  const opening = useRef<{ scene: Scene; over: boolean }>(undefined);

  const look = useEffectEvent(() => {
    const first = (opening.current ??= { scene, over: false });
    first.over ||= first.scene !== scene;
    if (!first.over) camera.frame(openingBox(scene, actor), 0);
    const waiting = scene.state.heroes.filter(({ acted }) => !acted);
    const watched = actor ? [actor] : about ? scene.state.heroes : waiting;
    const figures = [...(about ? [about.box] : []), ...watched.flatMap((figure) => whereaboutsOf(scene, figure) ?? [])];
    const all = [...figures, ...offered.map(({ box }) => box)];
    const targets = [...figures, ...offered.filter(({ figure }) => figure).map(({ box }) => box)];
    const [subject] = all;
    if (!subject) return;
    // The spaces for a spawn are scattered far and wide, so the camera draws back for them.
    if (offered[0]?.choice?.action.type === 'spawn') camera.frame(grown(boxAround(all), CELL), 0);
    // So are the figures to pick among, such as those that the overlord may lift.
    if (!actor && offered[0]?.choice?.action.type === 'figure') camera.takeIn(grown(boxAround(targets), CELL), 0);
    const near = grown(subject, 3 * CELL);
    const contexts = [[near, ...all], all, [near, ...targets], targets, figures, [near]].map((boxes) =>
      grown(boxAround([subject, ...boxes]), CELL / 2),
    );
    camera.follow(grown(subject, CELL), contexts, first.over ? GLIDE_MS / speed : 0);
  });

  useLayoutEffect(() => {
    camera.keepClearOf({ top, right, bottom, left });
    if (hasMap && question !== undefined) look();
  }, [camera, hasMap, question, top, right, bottom, left]);
}
