import type { Flow } from '../../../../kernel/flow';
import { minBy } from '../../../../kernel/lists';
import { fits } from '../../geometry/placing';
import { type Body, bearing, dot, gap, INCH, ring, type Spot, touching } from '../../geometry/point';
import type { Cast } from '../../model/cards';
import type { Figure } from '../../model/state';
import { clearOf, pickPoint, rangeFrom } from '../../rules/aiming';
import type { Battle } from '../../rules/battle';
import { depart } from '../../rules/harm';
import type { Scene } from '../../rules/scene';
import { radiusOf, spawn } from '../../rules/spawn';
import { castBy, markOf } from './marks';
import { nearestEnemy } from './reckoning';
import type { Workings } from './spell';

/** In inches, with room for rounding. */
const BASE_CONTACT = 0.08;
const IMP_CLEARANCE = 3;

/** The discs that a creature could not enter, if the caster called it up. */
const barredTo = (scene: Scene, caster: Figure, profile: string): Body[] =>
  scene.gathered('obstacles', { ...caster, profile, gear: [], marks: [] });

/** Where a base would touch the caster's, the side that faces the enemy first. */
function placesBeside(scene: Scene, caster: Figure, profile: string): Spot[] {
  const radius = radiusOf(scene, profile);
  const inTheWay = [...scene.figures, ...barredTo(scene, caster, profile)];
  const facing = bearing(caster.at, nearestEnemy(scene, caster)?.at ?? caster.at);
  return ring(caster.at, caster.radius + radius + 3, 12, facing)
    .map((point) => scene.board.spotAt(point))
    .filter((at) => fits(scene.board, at, radius, inTheWay) && touching(caster, { at, radius }));
}

/** Brings a creature to the caster's side, where he says. With no room in range, it comes as near as it can. */
function* callUp(battle: Battle, caster: Figure, profile: string, range: number): Flow<Figure> {
  const { side } = caster;
  const radius = radiusOf(battle, profile);
  const name = battle.profileOf({ profile }).name.toLowerCase();
  const at = yield* pickPoint(battle, {
    seat: side,
    topic: 'summon',
    prompt: `Where does ${caster.name}’s ${name} appear?`,
    label: `Place the ${name}`,
    aim: {
      radius,
      ranges: [rangeFrom(caster, caster.name, { most: range }), ...clearOf(barredTo(battle, caster, profile))],
      outOfCombat: { side },
    },
    wished: [...placesBeside(battle, caster, profile), caster.at],
    about: { figure: caster.id },
  });
  return spawn(battle, profile, at ?? caster.at, { seat: side });
}

const demonFor = (margin: number): string => (margin >= 13 ? 'major-demon' : margin >= 6 ? 'minor-demon' : 'imp');

function unleash(battle: Battle, { caster, roll, needed }: Cast): undefined {
  const profile = demonFor(needed - roll);
  const [beside] = placesBeside(battle, caster, profile);
  const demon = spawn(battle, profile, beside ?? caster.at);
  if (!beside || !battle.isHere(caster)) return;
  const path = [demon.at, beside];
  demon.at = beside;
  battle.emit({ type: 'moved', figure: demon.id, path, how: 'forced' }, `${demon.name} turns on ${caster.name}.`);
}

export const SUMMON_DEMON: Workings = {
  casting: {
    picks: 'nothing',
    barred: (scene, caster) =>
      castBy(scene, caster, 'bind-demon').length > 0 ? `${caster.name} already has a bound demon.` : undefined,
    *effect(battle, cast) {
      const demon = yield* callUp(battle, cast.caster, demonFor(cast.roll - cast.needed), 1);
      demon.marks.push(markOf(cast, { id: 'bind-demon' }));
    },
    fumbled: unleash,
    worth: (_, { caster }) => (caster.health > 5 ? 8 : 4),
  },
};

export const RAISE_ZOMBIE: Workings = {
  casting: {
    picks: 'nothing',
    barred: (scene, caster) =>
      scene.figures.some(({ profile, band }) => profile === 'zombie' && band === caster.side)
        ? 'The warband already has a zombie.'
        : undefined,
    *effect(battle, { caster, spell }) {
      // With no casting roll on its mark, it cannot be dispelled.
      (yield* callUp(battle, caster, 'zombie', BASE_CONTACT)).marks.push({ id: spell, by: caster.id });
    },
    worth: () => 4,
  },
  lasting: {},
};

export const IMP: Workings = {
  casting: {
    picks: 'point',
    aim: (scene, caster) => ({
      radius: radiusOf(scene, 'imp'),
      ranges: [
        ...scene.figures.map((figure) => rangeFrom(figure, figure.name, { least: IMP_CLEARANCE })),
        ...clearOf(barredTo(scene, caster, 'imp')),
      ],
    }),
    *effect(battle, { caster, spell, at }) {
      for (const { holder } of castBy(battle, caster, spell)) if (holder) yield* depart(battle, holder, 'vanished');
      spawn(battle, 'imp', at, { marks: [{ id: spell, by: caster.id }] });
    },
    worth(scene, { caster, at }) {
      const prey = minBy(scene.figures, (figure) => (figure.side === null ? 99 * INCH : gap(dot(at), figure)));
      if (!prey || prey.side === caster.side || castBy(scene, caster, 'imp').length > 0) return 0;
      return scene.isCaster(prey) || scene.treasureOf(prey) ? 6 : 4;
    },
    tries: (scene, caster) =>
      scene
        .enemiesOf(caster)
        .filter((enemy) => enemy.side !== null && scene.sees(caster, enemy))
        .slice(0, 3)
        .flatMap(({ at }) => ring(at, (IMP_CLEARANCE + 1.4) * INCH, 4, bearing(at, caster.at))),
  },
  lasting: {},
};
