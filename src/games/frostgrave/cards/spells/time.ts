import type { Figure, Mark } from '../../model/state';
import { acting, forfeitActions } from '../../rules/activation';
import type { Battle } from '../../rules/battle';
import { castingOdds } from '../../rules/casting';
import { harm } from '../../rules/harm';
import type { Scene } from '../../rules/scene';
import { everyMark, markTarget } from './marks';
import { roomFor, targetsFor } from './reckoning';
import { blessing } from './shapes';
import type { Workings } from './spell';

const USUAL_ACTIONS = 2;
const TIME_WALK_TOLL = 2;

/** Puts every hastened figure's activation ahead of the wizard phase, the latest cast first. */
function hasten(battle: Battle): Figure[] {
  const hastened = everyMark(battle)
    .filter(({ mark }) => mark.id === 'fast-act')
    .sort((a, b) => (a.mark.count ?? 0) - (b.mark.count ?? 0))
    .flatMap(({ holder }) => holder ?? []);
  const able = hastened.filter((figure) => figure.side !== null && !battle.bar(figure, 'activate'));
  const { phases } = battle.state;
  // Whatever a game's own law has begun the turn with still comes before any activation.
  phases.splice(phases.findLastIndex(({ kind }) => kind === 'squad') + 1, 0, ...able.map((figure) => acting(figure)));
  for (const figure of able.toReversed()) battle.say(`Fast Act lets ${figure.name} go before the wizard phase.`);
  return hastened;
}

export const FAST_ACT = blessing(
  'fast-act',
  {
    effect: (battle, cast) => markTarget(cast, { count: ++battle.field.serial }),
    worth(scene, target) {
      const isRacing = scene.treasureOf(target) !== undefined && !scene.inCombat(target);
      return roomFor(scene, target) > 8 ? 0 : isRacing ? 2.5 : scene.isCaster(target) ? 1.5 : 0;
    },
  },
  {
    at: {
      *turnBegins({ battle }) {
        for (const figure of hasten(battle))
          for (const mark of figure.marks.filter(({ id }) => id === 'fast-act')) yield* battle.unmark(figure, mark);
      },
    },
  },
);

const seesEnemy = (scene: Scene, figure: Figure): boolean =>
  targetsFor(scene, figure).some((enemy) => scene.sees(figure, enemy));

export const TIME_STORE: Workings = {
  casting: {
    picks: 'nothing',
    barred(scene, caster) {
      const { spent = 1, actions = 0 } = caster.activation ?? {};
      if (scene.markOn(caster, 'time-store')) return `${caster.name} already has an action put by.`;
      return spent === 0 && actions === USUAL_ACTIONS ? undefined : 'It must be the first of two actions.';
    },
    effect(_, cast) {
      forfeitActions(cast.caster);
      markTarget(cast);
    },
    worth: (scene, { caster }) => (seesEnemy(scene, caster) ? 0 : 4),
  },
  lasting: {
    boon: true,
    offers: ({ scene, figure, source }) => [
      {
        key: 'stored-action',
        label: 'Take the stored action',
        action: { type: 'use', figure: figure.id, spell: 'time-store' },
        cost: 'free',
        barred: scene.markOn(figure, 'time-walk') && 'Time Store cannot be used with Time Walk.',
        *run(battle) {
          if (figure.activation) figure.activation.actions++;
          battle.say(`${figure.name} takes the action that Time Store put by.`);
          yield* battle.unmark(figure, source);
        },
        // It outbids any spell, so that it is taken first.
        worth: () => (figure.activation?.deeds === 0 && !scene.inCombat(figure) && seesEnemy(scene, figure) ? 20 : 0),
      },
    ],
  },
};

/** The mark counts the activations that have ended since it was cast. */
const isOwed = ({ count }: Mark): boolean => count === 1;

export const TIME_WALK: Workings = {
  casting: {
    picks: 'nothing',
    barred(scene, caster) {
      if (scene.markOn(caster, 'time-walk')) return `${caster.name} has already walked time this turn.`;
      return (caster.activation?.actions ?? 0) > USUAL_ACTIONS
        ? 'Time Walk cannot be used with Time Store.'
        : undefined;
    },
    effect: (_, cast) => markTarget(cast, { count: 0 }),
    *after(battle, { caster, spell }, worked) {
      if (!worked) yield* harm(battle, caster, { amount: TIME_WALK_TOLL, cause: 'casting', spell });
    },
    // It buys back the action that it took, so what it gains is a move: a bot risks it only to get away with treasure.
    worth(scene, { caster }) {
      if (!scene.treasureOf(caster) || caster.health <= 8) return 0;
      const chance = caster.spells?.['time-walk'] === undefined ? 1 : castingOdds(scene, caster, 'time-walk').cast;
      return chance === 0 ? 0 : 8 - (TIME_WALK_TOLL * (1 - chance)) / chance;
    },
  },
  lasting: {
    boon: true,
    bars: ({ scene, source, deed }) =>
      deed === 'activate' && isOwed(source) && scene.field.stage !== 'soldier'
        ? 'Its second activation is in the soldier phase.'
        : undefined,
    on: {
      activated({ figure, source }) {
        source.count = (source.count ?? 0) + 1;
        if (isOwed(source)) figure.activated = false;
      },
    },
    at: { turnEnds: ({ battle, holder, source }) => battle.unmark(holder, source) },
    ended(_, mark, holder) {
      if (holder && isOwed(mark)) holder.activated = true;
    },
  },
};
