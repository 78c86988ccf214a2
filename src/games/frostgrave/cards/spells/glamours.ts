import type { Flow } from '../../../../kernel/flow';
import { distance, within } from '../../geometry/point';
import type { EffectCard } from '../../model/cards';
import type { Told, Windows } from '../../model/hooks';
import type { Figure, Mark } from '../../model/state';
import { resists } from '../../rules/casting';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { effectsOf } from '../effect';
import { lapse, markTarget, rollOf } from './marks';
import { isFriend, roomFor, snipersOf, strikesFromAfar } from './reckoning';
import type { Lasting, Workings } from './spell';

const condition = effectsOf('condition', 'inferred');

/** A little more than the gap at which bases touch. */
const OUT_OF_TOUCH = 12;

const reappear = ({ battle, figure, source }: Told<Mark>): Flow => lapse(battle, figure, source);

export const INVISIBILITY: Workings = {
  casting: {
    picks: 'figure',
    suits: (scene, caster, target) => isFriend(scene, caster, target) && !scene.markOn(target, 'invisibility'),
    effect: (_, cast) => markTarget(cast),
    worth(scene, { target }) {
      if (scene.markOn(target, 'invisibility') || scene.inCombat(target)) return 0;
      // Anyone else would give it up with the next thing that he did.
      const hides = scene.treasureOf(target) ? 7 : scene.isCaster(target) && target.health <= 5 ? 5 : 0;
      return hides > 0 && (roomFor(scene, target) < 10 || snipersOf(scene, target).length > 0) ? hides : 0;
    },
  },
  lasting: {
    boon: true,
    shields: ({ scene, figure, by }) => (scene.is(by, 'true-sight') ? undefined : `${figure.name} is invisible.`),
    // Nobody can pin down in combat what he cannot see.
    watch: {
      obstacles: ({ scene, figure, holder }) =>
        holder && holder.side !== figure.side && !scene.is(figure, 'true-sight')
          ? [{ at: holder.at, radius: holder.radius + OUT_OF_TOUCH }]
          : [],
    },
    on: {
      attacking(told) {
        const { kind, begun, spell } = told.event.attack;
        // Defending itself is no attack, and a spell gave it away as it was cast.
        return (kind === 'fight' ? begun : !spell) ? reappear(told) : undefined;
      },
      casting: reappear,
      lifted: reappear,
    },
  },
};

type Threat = Told<Mark> & { event: Windows['threatened'] };

const hasFailedAgainst = (figure: Figure, id: string, caster: Figure): boolean =>
  figure.marks.some((mark) => mark.id === id && mark.ref === caster.id);

/** The Will roll of whoever threatens the caster. A failure leaves `id` on it for the rest of its activation. */
function* falters({ battle, figure, source, event: { by } }: Threat, id: string): Flow<boolean> {
  if (yield* resists(battle, by, { spell: source.id, roll: rollOf(battle, source) }, { stake: 1 })) return false;
  if (by.activation && !hasFailedAgainst(by, id, figure)) by.marks.push({ id, ref: figure.id });
  return true;
}

/** A caster wears one guise at a time. */
function guise(worth: (scene: Scene, caster: Figure) => number, lasting: Lasting): Workings {
  return {
    casting: {
      picks: 'nothing',
      barred(scene, caster) {
        const worn = scene.markOn(caster, 'beauty') ?? scene.markOn(caster, 'monstrous-form');
        return worn && `${caster.name} already wears ${scene.effect(worn.id).name}.`;
      },
      effect: (_, cast) => markTarget(cast),
      worth: (scene, { caster }) => worth(scene, caster) * importanceOf(scene, caster),
    },
    lasting: { boon: true, ...lasting },
  };
}

export const BEAUTY = guise((scene, caster) => 1.5 + 0.5 * snipersOf(scene, caster).length, {
  shields: ({ scene, figure, by, from }) =>
    from === 'attack' && hasFailedAgainst(by, 'awed', figure) && !scene.isControlled(by)
      ? `${by.name} cannot bear to harm ${figure.name}.`
      : undefined,
  on: {
    *threatened(told) {
      const { battle, event } = told;
      const { by, deed } = event;
      if (deed !== 'attack' || battle.profileOf(by).kind === 'creature' || battle.is(by, 'true-sight')) return;
      if ((yield* falters(told, 'awed')) && !battle.isControlled(by)) event.refused = true;
    },
  },
});

export const MONSTROUS_FORM = guise(
  (scene, caster) =>
    scene.enemiesOf(caster).some((enemy) => !strikesFromAfar(scene, enemy) && within(enemy, caster, 12)) ? 2 : 0.7,
  {
    on: {
      *threatened(told) {
        const { battle, event } = told;
        if (event.deed !== 'contact' || battle.is(event.by, 'undead', 'construct', 'demon', 'true-sight')) return;
        if (yield* falters(told, 'cowed')) event.refused = true;
      },
    },
  },
);

const FOR_ONE_ACTIVATION: Lasting = {
  boon: false,
  on: { activated: ({ battle, figure, source }) => battle.unmark(figure, source) },
};

export const glamourEffects: readonly EffectCard[] = [
  condition(
    'Awed',
    'It cannot attack the wearer of Beauty in this activation. If a spell controls it, it does so at -1 Fight.',
    {
      ...FOR_ONE_ACTIVATION,
      add: {
        attackRoll: ({ source, attack }) => (attack.kind === 'fight' && attack.target.id === source.ref ? -1 : 0),
      },
    },
  ),
  condition('Cowed', 'It can come no nearer to the wearer of Monstrous Form in this activation.', {
    ...FOR_ONE_ACTIVATION,
    obstacles({ scene, figure, source }) {
      const horror = scene.find(source.ref);
      return horror ? [{ at: horror.at, radius: Math.floor(distance(horror.at, figure.at)) - figure.radius - 3 }] : [];
    },
  }),
];
