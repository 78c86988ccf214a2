import { minBy, must } from '../../../../kernel/lists';
import { along, bearing, distance, gap, INCH, inches, type Point, ring, type Spot, within } from '../../geometry/point';
import type { Aim } from '../../model/actions';
import type { Figure, Treasure } from '../../model/state';
import { forfeitActions } from '../../rules/activation';
import { aimFault, clearOf, pickPoint, seesToCast } from '../../rules/aiming';
import { put } from '../../rules/moving';
import type { Scene } from '../../rules/scene';
import { errandOf } from './errands';
import { isFriend } from './reckoning';
import type { Workings } from './spell';

export const LEAP_LENGTH = 10 * INCH;
const TOKEN_RANGE = 24;
export const TOKEN_SHIFT = 6 * INCH;

/** Somewhere for a figure to stand that is out of combat, and not barred to it. */
function landing(scene: Scene, figure: Figure): Aim & Required<Pick<Aim, 'ranges'>> {
  return {
    radius: figure.radius,
    placing: figure.id,
    outOfCombat: { side: figure.side },
    ranges: clearOf(scene.obstaclesTo(figure)),
  };
}

/** What a figure gives up when a spell takes the rest of its turn. */
const walkForgone = ({ activated, activation }: Figure): number => (!activated || activation?.moves === 0 ? 3 : 0.5);

const towards = (from: Point, goal: Point, most: number): Point =>
  along(from, bearing(from, goal), Math.min(most, distance(from, goal)));

export const TELEPORT: Workings = {
  casting: {
    picks: 'point',
    aim: (scene, caster) => ({ ...landing(scene, caster), seenBy: { figure: caster.id } }),
    *effect(battle, { caster, at }) {
      forfeitActions(caster);
      yield* put(battle, caster, at);
    },
    worth: (scene, { caster, at }) => errandOf(scene, caster).gain(at) - walkForgone(caster),
    tries: (scene, caster) => [
      ...errandOf(scene, caster).goals.slice(0, 6),
      ...ring(caster.at, 9 * INCH, 6).map((point) => scene.board.keptOn(point, caster.radius)),
    ],
  },
};

export function leapAim(scene: Scene, figure: Figure): Aim {
  const { ranges, ...aim } = landing(scene, figure);
  // A range runs to the near edge of the base, and a move from centre to centre.
  const reach = { from: figure.at, radius: figure.radius, most: LEAP_LENGTH - 2 * figure.radius, of: figure.name };
  return { ...aim, ranges: [reach, ...ranges], clears: { from: figure.at, height: LEAP_LENGTH } };
}

/** Landings that would help a figure, the best first. */
function leaps(scene: Scene, figure: Figure, thorough: boolean): { at: Spot; gain: number }[] {
  const errand = errandOf(scene, figure);
  const far = LEAP_LENGTH - 10;
  return [
    ...errand.goals.flatMap((goal) => [far, 0.8 * far].map((most) => towards(figure.at, goal, most))),
    ...(thorough ? [...ring(figure.at, far, 16), ...ring(figure.at, far / 2, 8)] : []),
  ]
    .map((point) => scene.board.spotAt(scene.board.keptOn(point, figure.radius)))
    .map((at) => ({ at, gain: errand.gain(at) }))
    .sort((a, b) => b.gain - a.gain);
}

export const LEAP: Workings = {
  casting: {
    picks: 'figure',
    suits: isFriend,
    *effect(battle, { caster, target }) {
      const at = yield* pickPoint(battle, {
        seat: caster.side,
        topic: 'leap',
        prompt: `Where does ${target.name} land? The leap is up to 10″, and may not end in combat.`,
        label: 'Leap',
        aim: leapAim(battle, target),
        wished: leaps(battle, target, true).map((leap) => leap.at),
        about: { figure: target.id },
      });
      target.activated = true;
      forfeitActions(target);
      if (at) yield* put(battle, target, at);
    },
    worth(scene, { target }) {
      const good = leaps(scene, target, false).filter(({ gain }) => gain > walkForgone(target));
      const best = good.slice(0, 3).find(({ at }) => !aimFault(scene, leapAim(scene, target), at));
      return best ? best.gain - walkForgone(target) : 0;
    },
  },
};

const tokenNamed = (scene: Scene, id: string): Treasure =>
  must(
    scene.looseTreasures.find((token) => token.id === id),
    'the treasure',
  );

/** The friend who is best placed to pick a token up. */
function fetcherOf(scene: Scene, caster: Figure, token: Treasure): Figure {
  const free = scene
    .friendsOf(caster)
    .filter((friend) => !scene.treasureOf(friend) && !scene.is(friend, 'animal', 'bystander'));
  return minBy(free, (friend) => gap(friend, token)) ?? caster;
}

export const pullAim = (caster: Figure, token: Treasure): Aim => ({
  radius: token.radius,
  ranges: [{ from: token.at, radius: 0, most: TOKEN_SHIFT - token.radius, of: 'where it lies' }],
  seenBy: { figure: caster.id, casting: true },
});

export const TELEKINESIS: Workings = {
  casting: {
    picks: 'nothing',
    choices: (scene, caster) =>
      scene.looseTreasures
        .filter((token) => within(caster, token, TOKEN_RANGE) && seesToCast(scene, caster, token))
        .map((token) => ({
          choice: token.id,
          label: `the treasure ${inches(gap(caster, token))} away`,
          target: token.id,
          at: token.at,
        })),
    *effect(battle, { caster, choice }) {
      const token = tokenNamed(battle, choice);
      const fetcher = fetcherOf(battle, caster, token);
      const nearness = (point: Point): number => distance(point, fetcher.at) + 3 * battle.board.spotAt(point).z;
      const far = TOKEN_SHIFT - 5;
      const at = yield* pickPoint(battle, {
        seat: caster.side,
        topic: 'telekinesis',
        prompt: `Where does the treasure go? It moves up to 6″, and must stay in ${caster.name}’s sight.`,
        label: 'Move the treasure',
        aim: pullAim(caster, token),
        wished: [far, far * 0.7, far * 0.4]
          .flatMap((length) => ring(token.at, length, 12, bearing(token.at, fetcher.at)))
          .sort((a, b) => nearness(a) - nearness(b)),
        about: { target: token.id },
      });
      if (!at) return;
      battle.say(`The treasure drifts ${inches(distance(token.at, at))}.`);
      token.at = at;
    },
    worth(scene, { caster, choice }) {
      const token = tokenNamed(scene, choice);
      if (token.id === scene.field.fakes[caster.side ?? '']) return 0;
      const away = (gap(fetcherOf(scene, caster, token), token) + 2 * token.at.z) / INCH;
      const isContested = scene.enemiesOf(caster).some((enemy) => enemy.side !== null && within(enemy, token, 6));
      return away < 4 ? 0 : Math.min(6, away - 2) * (isContested ? 0.8 : 0.4);
    },
  },
};
