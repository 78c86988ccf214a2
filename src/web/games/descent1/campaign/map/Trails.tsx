import type { ReactElement } from 'react';
import { encounterChance, isOnMap } from '../../../../../games/descent1/campaign/overland/trails';
import { type Realm, realmOf, type Shield, type Trail } from '../../../../../games/descent1/campaign/realm';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { must } from '../../../../../kernel/lists';
import { overlap, type Point } from '../../../../board/geometry';
import { classes } from '../../../../ui/classes';
import { roomOf } from './PlaceMark';
import { courseOf, curveThrough, squareAt } from './survey';

/** Each shield has a foot of its own, so that its colour is not all that tells it. */
const SHIELDS: Readonly<Record<Shield, string>> = {
  green: 'M-23-15H23V4Q23 19 0 19T-23 4Z',
  yellow: 'M-23-15H23V10L0 23L-23 10Z',
  red: 'M-23-15H23V21L11 14L0 23L-11 14L-23 21Z',
};

/** Points along a course, from its middle outward. */
const SHIELD_SPOTS = [4, 3, 5, 2, 6];

/** A trail's shield stands as near its middle as it can without covering a place or its name. */
export function shieldSpotOf(realm: Realm, trail: Trail): Point {
  const course = courseOf(realm, trail);
  const taken = trail.ends.flatMap((id) => realm.places[id] ?? []).flatMap(roomOf);
  const spots = SHIELD_SPOTS.flatMap((index) => course[index] ?? []);
  const isClear = (spot: Point): boolean => !taken.some((box) => overlap(box, squareAt(spot, 19)));
  return must(spots.find(isClear) ?? spots[0], 'a spot for a shield');
}

/** The trails and their shields. Those from `from` to a place that `leadsTo` accepts are lit. */
export function Trails(props: {
  scene: Scene;
  from: string | undefined;
  leadsTo: (place: string) => boolean;
}): ReactElement {
  const { scene, from, leadsTo } = props;
  const realm = realmOf(scene);
  return (
    <>
      {realm.trails.map((trail, index) => {
        if (!trail.ends.every((end) => isOnMap(scene, end))) return null;
        const [d, { x, y }] = [curveThrough(courseOf(realm, trail)), shieldSpotOf(realm, trail)];
        const isLit = trail.ends.some((end) => end === from) && trail.ends.some((end) => end !== from && leadsTo(end));
        return (
          <g key={index} className={classes('trail', trail.kind, isLit && 'lit')}>
            <path className="trail-bed" d={d} />
            <path className="trail-line" d={d} />
            <g
              className="shield"
              data-shield={trail.shield}
              transform={`translate(${x} ${y}) scale(${isLit ? 1.25 : 0.95})`}
            >
              <path d={SHIELDS[trail.shield]} data-spot={`trail:${index}`} />
              <text y="8">
                {Math.round(100 * encounterChance(scene, trail))}
                <tspan fontSize="14">%</tspan>
              </text>
            </g>
          </g>
        );
      })}
    </>
  );
}
