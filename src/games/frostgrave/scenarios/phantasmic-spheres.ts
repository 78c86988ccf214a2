import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import { effectsOf } from '../cards/effect';
import { nearestFit } from '../geometry/placing';
import { along, type Body, bearing, distance, INCH, ring, type Spot } from '../geometry/point';
import type { BattleCard, EffectCard, PhaseRules } from '../model/cards';
import type { Figure, Mark, Phase } from '../model/state';
import { pickPoint, rangeFrom } from '../rules/aiming';
import { pickOne } from '../rules/asking';
import type { Battle } from '../rules/battle';
import { arithmetic, randomDirection, shortfallOf, statRoll } from '../rules/dice';
import { harm } from '../rules/harm';
import { driveAway, ONE_INCH_BACK } from '../rules/moving';
import type { Scene } from '../rules/scene';
import { arrivals, edgeOf, treasurePhases } from '../rules/set-up';
import { middleOf } from '../rules/spawn';
import { layTreasure, TOKEN_RADIUS } from '../rules/treasure';

const RADIUS = 1.5 * INCH;
const WILL_NUMBER = 10;
const STEP = 5;

type Sphere = Mark & Body;

const spheresOf = ({ field }: Scene): Sphere[] =>
  field.marks.filter((mark): mark is Sphere => mark.id === 'phantasmic-sphere');

/** A sphere floats, so height makes no difference to what it touches. */
const meets = (a: Body, b: Body): boolean => distance(a.at, b.at) <= a.radius + b.radius + STEP;

function* shock(battle: Battle, figure: Figure): Flow {
  if (battle.isCaster(figure) && !battle.markOn(figure, 'sphere-touched')) {
    figure.marks.push({ id: 'sphere-touched' });
    battle.award(figure.band, 'Touched by a sphere', 20);
  }
  const roll = yield* statRoll(battle, figure, 'will', WILL_NUMBER, { stake: 0, graded: true });
  battle.say(`A sphere’s light washes over ${figure.name}.`, `${arithmetic(roll)}, against ${WILL_NUMBER}`);
  yield* harm(battle, figure, { amount: shortfallOf(roll), cause: 'hazard', survival: 3 });
}

/** Moves a sphere through any terrain, until it runs into a figure, another sphere or the table's edge. */
function* drift(battle: Battle, sphere: Sphere, angle: number, length: number): Flow {
  const start = sphere.at;
  const things: Body[] = [...battle.figures, ...spheresOf(battle).filter((other) => other !== sphere)];
  let met: Body | undefined;
  for (let gone = STEP; gone <= length && !met; gone += STEP) {
    const at = { ...along(start, angle, gone), z: 0 };
    if (!battle.board.isOnTable(at, RADIUS)) break;
    met = things.find(
      (thing) => meets({ at, radius: RADIUS }, thing) && distance(at, thing.at) < distance(start, thing.at),
    );
    sphere.at = at;
  }
  const figure = battle.figures.find((candidate) => candidate === met);
  if (!figure) return;
  yield* shock(battle, figure);
  yield* driveAway(battle, figure, sphere, ONE_INCH_BACK);
}

function* walkInto(battle: Battle, figure: Figure, sphere: Sphere): Flow<boolean> {
  yield* shock(battle, figure);
  if (!battle.isHere(figure)) return true;
  const picks = [
    { key: 'push', label: 'Push it 3″', value: true },
    { key: 'step', label: 'Step back 1″', value: false },
  ];
  const asking = { seat: figure.side, topic: 'sphere', prompt: `${figure.name} is up against the sphere. What now?` };
  if (yield* pickOne(asking, figure.side === null ? picks.toReversed() : picks)) {
    battle.say(`${figure.name} shoves the sphere away.`);
    yield* drift(battle, sphere, bearing(figure.at, sphere.at), 3 * INCH);
  } else yield* driveAway(battle, figure, sphere, ONE_INCH_BACK);
  return true;
}

export const sphereEffects: readonly EffectCard[] = [
  effectsOf('marker')(
    'Phantasmic sphere',
    'Blocks sight, and drifts 4″ after each creature phase. A figure that it touches makes a Will roll of 10, and takes what that falls short by as damage. One who walks into it may then push it 3″.',
    {
      hides: 3,
      watch: {
        tripwires: ({ figure, source }) => {
          const sphere = source as Sphere;
          const body = { at: { ...sphere.at, z: figure.at.z }, radius: RADIUS };
          // A figure that has been left against a sphere must be able to walk off.
          if (meets(sphere, figure)) return [];
          return [
            {
              body,
              reach: 0,
              danger: 2,
              warning: 'A sphere calls for a Will roll',
              trip: (battle) => walkInto(battle, figure, sphere),
            },
          ];
        },
      },
      at: {
        *creaturesActed({ battle, source }) {
          battle.say('A sphere drifts.');
          yield* drift(battle, source as Sphere, yield* randomDirection(), 4 * INCH);
        },
      },
    },
  ),
  effectsOf('condition')('Sphere-touched', 'Has earned the wizard 20 experience by feeling a sphere’s light.', {
    boon: true,
  }),
];

function conjure(battle: Battle, at: Spot, seat: Seat | null): void {
  battle.field.marks.push({ id: 'phantasmic-sphere', at: { ...at, z: 0 }, radius: RADIUS });
  layTreasure(battle, must(nearestFit(battle.board, at, TOKEN_RADIUS, []), 'room for a treasure'), seat);
}

function* placeSphere(battle: Battle, phase: Phase & { seat: Seat | null }): Flow {
  const { seat } = phase;
  const { width, depth } = battle.field.terrain;
  const middle = { x: width >> 1, y: depth >> 1, z: 0 };
  if (seat === null) conjure(battle, middle, null);
  else {
    // Spheres are measured between their rims, and what is pointed at is the treasure in the middle of one.
    const rims = spheresOf(battle).map(({ at }) => ({ at, radius: 2 * RADIUS - TOKEN_RADIUS }));
    const aim = {
      radius: TOKEN_RADIUS,
      blast: RADIUS,
      zone: {
        box: { left: RADIUS, top: RADIUS, right: width - RADIUS, bottom: depth - RADIUS },
        name: 'wholly on the table',
      },
      ranges: rims.map((rim) => rangeFrom(rim, 'another sphere', { least: 6 })),
      anyRange: rims.map((rim) => rangeFrom(rim, 'another sphere', { most: 8 })),
    };
    const wished = ring(middle, 9.5 * INCH, 24, bearing(middle, middleOf(battle, edgeOf(battle, seat))) + 1);
    const prompt = 'Place a sphere, and the treasure under it, 6″ to 8″ from another.';
    const at = yield* pickPoint(battle, {
      seat,
      topic: 'place-sphere',
      prompt,
      order: 'placing',
      aim,
      label: 'Place it',
      wished,
    });
    if (at) conjure(battle, at, seat);
  }
  battle.say('A sphere hangs over a treasure.');
  battle.finish(phase);
}

export const spherePhases: Readonly<Record<string, PhaseRules>> = { 'place-sphere': placeSphere };

export const phantasmicSpheres: BattleCard = {
  id: 'phantasmic-spheres',
  name: 'Phantasmic Spheres',
  origin: 'printed',
  table: 'catacomb',
  objective: 'Carry off the most treasure from under the drifting spheres.',
  story: 'Three pale moons have been keeping this vault since before the ice, and they do not like to be touched.',
  text: 'Whoever a sphere fells has +3 on the survival roll. A warband with treasure may roll one find again.',
  law: {
    at: {
      battleEnds({ battle }) {
        for (const tally of Object.values(battle.field.tallies)) tally.rerolls++;
      },
    },
  },
  setUp: (scene) => [
    ...[null, ...scene.field.order].map((seat) => ({ kind: 'place-sphere', seat })),
    ...treasurePhases(scene, 1),
    ...arrivals(scene),
  ],
};
