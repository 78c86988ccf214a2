import type { EffectCard } from '../../model/cards';
import type { Deed } from '../../model/hooks';
import { dropTreasure } from '../../rules/harm';
import { effectsOf } from '../effect';
import { lapse, markTarget } from './marks';
import { roomFor, snipersOf } from './reckoning';
import type { Workings } from './spell';

const STRAIN = -5;
const MOST_STRAIN = 3;
const WORLDLY: readonly Deed[] = ['fight', 'shoot', 'cast', 'use', 'lift', 'intercept'];

/** Its mark counts the turns running, and its `ref` is the last of them. */
export const planarStrain: EffectCard = effectsOf('condition', 'inferred')(
  'Planar strain',
  'Plane Walk is cast at -5 for each turn running in which it has just been cast, as far as -15.',
  {
    boon: false,
    add: { castingRoll: ({ spell, source }) => (spell === 'plane-walk' ? STRAIN * (source.count ?? 0) : 0) },
    at: {
      turnEnds: ({ battle, holder, source }) =>
        Number(source.ref) < battle.field.turn ? battle.unmark(holder, source) : undefined,
    },
  },
);

export const PLANE_WALK: Workings = {
  casting: {
    picks: 'nothing',
    effect(battle, cast) {
      const { caster } = cast;
      const count = Math.min(MOST_STRAIN, 1 + (battle.markOn(caster, planarStrain.id)?.count ?? 0));
      caster.marks = caster.marks.filter(({ id }) => id !== planarStrain.id);
      caster.marks.push({ id: planarStrain.id, count, ref: String(battle.field.turn) });
      markTarget(cast);
      dropTreasure(battle, caster);
    },
    worth(scene, { caster }) {
      if (scene.treasureOf(caster) || caster.health > 10) return 0;
      return (roomFor(scene, caster) < 7 ? 5 : 0) + 2 * snipersOf(scene, caster).length;
    },
  },
  lasting: {
    boon: true,
    tags: ['ethereal', 'aloof'],
    shields: ({ figure }) => `${figure.name} walks another plane.`,
    bars: ({ figure, deed }) => (WORLDLY.includes(deed) ? `${figure.name} walks another plane.` : undefined),
    on: { activating: ({ battle, figure, source }) => lapse(battle, figure, source) },
  },
};
