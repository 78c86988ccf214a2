import type { Casting, Intent } from '../../model/cards';
import type { Figure } from '../../model/state';
import type { Scene } from '../../rules/scene';
import { markTarget } from './marks';
import { brawling, isEnemy, isFriend, menace } from './reckoning';
import type { Lasting, Workings } from './spell';

type Worth = (scene: Scene, target: Figure, intent: Intent) => number;

interface Shape extends Partial<Pick<Casting, 'will' | 'range' | 'suits' | 'effect'>> {
  worth: Worth;
  /** How many castings of it one figure can bear. */
  stacks?: number;
}

function marking(
  spell: string,
  boon: boolean,
  { worth, suits, stacks = 1, ...more }: Shape,
  lasting: Lasting,
): Workings {
  return {
    casting: {
      picks: 'figure',
      suits: (scene, caster, target) =>
        (boon ? isFriend : isEnemy)(scene, caster, target) &&
        target.marks.filter(({ id }) => id === spell).length < stacks &&
        (suits?.(scene, caster, target) ?? true),
      effect: (_, cast) => markTarget(cast),
      worth: (scene, intent) => worth(scene, intent.target, intent),
      ...more,
    },
    lasting: { boon, ...lasting },
  };
}

/** A spell that leaves its mark on a friend. */
export const blessing = (spell: string, shape: Shape, lasting: Lasting): Workings =>
  marking(spell, true, shape, lasting);

/** A spell that leaves its mark on an enemy. */
export const hex = (spell: string, shape: Shape, lasting: Lasting): Workings => marking(spell, false, shape, lasting);

/** A hex's worth, as so many of the target's activations lost. */
export const costing =
  (activations: number): Worth =>
  (scene, target, { caster }) =>
    activations * menace(scene, caster, target);

/** Unless it resists, the target's next activation has no actions. */
export const stunning = (spell: string): Workings =>
  hex(
    spell,
    { will: true, worth: costing(1.2) },
    {
      on: {
        *activating({ battle, figure, source, event }) {
          event.activation.actions = 0;
          battle.say(`${figure.name} can do nothing, for ${battle.effect(spell).name}.`);
          yield* battle.unmark(figure, source);
        },
      },
    },
  );

/** +2 Fight for the rest of the game. */
export const fighting = (spell: string): Workings =>
  blessing(spell, { worth: (scene, target) => 0.8 + 3 * brawling(scene, target) }, { gives: { fight: 2 } });
