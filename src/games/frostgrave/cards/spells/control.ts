import type { Flow } from '../../../../kernel/flow';
import { sumBy } from '../../../../kernel/lists';
import type { Cast, Intent } from '../../model/cards';
import type { Figure } from '../../model/state';
import type { Battle } from '../../rules/battle';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { bandName } from '../../rules/turn';
import { castBy, endEarlier, lapse, markTarget } from './marks';
import type { Lasting, Workings } from './spell';

const CONTROLLED: Lasting = {
  controls: true,
  boon: false,
  ended(_, { ref }, holder) {
    if (holder) holder.side = ref ?? null;
  },
};

function* seize(battle: Battle, cast: Cast): Flow {
  const { caster, target } = cast;
  yield* endEarlier(battle, cast);
  yield* battle.open('seized', target, { by: caster });
  if (!battle.isHere(target)) return;
  // A figure has one master at a time, and breaking a rival's hold may be all that it takes.
  for (const mark of target.marks.filter(({ id }) => battle.effect(id).controls)) yield* lapse(battle, target, mark);
  if (target.side === caster.side || caster.side === null) return;
  markTarget(cast, target.side === null ? {} : { ref: target.side });
  target.side = caster.side;
  battle.say(`${target.name} now serves ${bandName(battle, caster.side)}.`);
}

const prizeOf = (scene: Scene, figure: Figure): number =>
  (figure.health / 2 + 2 * Math.max(1, figure.stats.fight)) * (0.5 + importanceOf(scene, figure));

/** A spell that takes command of one figure at a time. */
export function control(spell: string, isKind: (scene: Scene, target: Figure) => boolean, more?: Lasting): Workings {
  const worth = (scene: Scene, { caster, target }: Intent): number =>
    prizeOf(scene, target) - sumBy(castBy(scene, caster, spell), ({ holder }) => (holder ? prizeOf(scene, holder) : 0));
  return {
    casting: {
      picks: 'figure',
      suits: (scene, caster, target) => target.side !== caster.side && !scene.isCaster(target) && isKind(scene, target),
      will: true,
      effect: seize,
      worth,
    },
    lasting: { ...CONTROLLED, ...more },
  };
}
