import { minBy, must } from '../../../../kernel/lists';
import { along, type Body, bearing, INCH, type Point, type Spot } from '../../geometry/point';
import { centreOf } from '../../geometry/shape';
import type { Figure } from '../../model/state';
import { seesToCast } from '../../rules/aiming';
import type { Scene } from '../../rules/scene';
import { endEarlier, markTable } from './marks';
import { targetsFor } from './reckoning';
import type { Workings } from './spell';

const EYE_RANGE = 12;
/** How far an eye stands out from its wall, and the highest that it is set. */
const PROUD = 10;
const HIGHEST = 3 * INCH;
const DEGREE = Math.PI / 180;

type Eye = Body & { facing: number };

/** An eye high on the face that is nearest to a point, looking straight out. */
function eyeAt(scene: Scene, at: Spot): Eye {
  const { shape, height } = must(
    minBy(scene.board.solids, (solid) => Math.abs(solid.shape.clearance(at))),
    'a wall',
  );
  const facing = shape.outward(at);
  const z = Math.max(0, Math.min(at.z + HIGHEST, height - INCH / 4));
  return { at: { ...along(at, facing, PROUD - shape.clearance(at)), z }, radius: 0, facing };
}

/** The foot of each high piece near the caster, on his side of it. */
function footings(scene: Scene, caster: Figure): Point[] {
  return scene.board.solids
    .filter(({ shape, height }) => height > INCH && shape.holds(caster.at, (EYE_RANGE - 1) * INCH))
    .slice(0, 8)
    .map(({ piece, shape }) => {
      const centre = centreOf(piece.outline);
      const angle = bearing(centre, caster.at);
      const [, leave = 0] = shape.span(centre, along(centre, angle, EYE_RANGE * INCH), 0) ?? [];
      return along(centre, angle, leave * EYE_RANGE * INCH + PROUD);
    });
}

export const WIZARD_EYE: Workings = {
  casting: {
    picks: 'point',
    range: EYE_RANGE,
    aim: () => ({ onTerrain: 'solid' }),
    *effect(battle, cast) {
      yield* endEarlier(battle, cast);
      const { at, facing } = eyeAt(battle, cast.at);
      markTable(battle, cast, { at, count: Math.round(facing / DEGREE) + 0 });
    },
    worth(scene, { caster, at }) {
      const enemies = targetsFor(scene, caster);
      if (enemies.some((enemy) => seesToCast(scene, caster, enemy))) return 0;
      const eye = eyeAt(scene, at);
      const seen = enemies.filter((foe) => Math.cos(bearing(eye.at, foe.at) - eye.facing) >= 0 && scene.sees(eye, foe));
      return Math.min(3, 1.2 * seen.length);
    },
    tries: footings,
  },
  // The mark's `count` is the way that the eye faces, in degrees.
  lasting: {
    watch: {
      eyes: ({ figure, source: { by, at, count = 0 } }) =>
        at && figure.id === by ? [{ at, radius: 0, facing: count * DEGREE }] : [],
    },
  },
};
