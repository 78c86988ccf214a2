import type { Flow } from '../../../kernel/flow';
import type { EffectCard, Origin } from '../model/cards';
import type { Attack, Part } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import type { Battle } from '../rules/battle';
import type { Scene } from '../rules/scene';
import { named } from './card';

export type EffectRules = Omit<EffectCard, 'id' | 'name' | 'origin' | 'kind' | 'text'>;

/** Makes effects of one kind. */
export function effectsOf(
  kind: EffectCard['kind'],
  origin?: Origin,
): (name: string, text: string, rules?: EffectRules) => EffectCard {
  return (name, text, rules) => ({ ...named(name, origin), kind, text, ...rules });
}

/** An attack with tooth or weapon, and not with a spell or by accident. */
export const isOwnBlow = ({ spell, bonus }: Attack): boolean => spell === undefined && bonus === undefined;

export const isElemental = ({ content }: Pick<Battle, 'content'>, { spell }: Attack): boolean =>
  spell !== undefined && content.spells[spell]?.school === 'elementalist';

/** Poison does not stack. A spell's carries its casting roll, so that it can be dispelled. */
export function poison(battle: Battle, figure: Figure, roll?: number): undefined {
  if (!battle.isHere(figure) || battle.is(figure, 'poison-proof') || battle.markOn(figure, 'poisoned')) return;
  figure.marks.push({ id: 'poisoned', ...(roll !== undefined && { roll }) });
  battle.say(`${figure.name} is poisoned.`);
}

export function* cure(battle: Battle, figure: Figure): Flow {
  const mark = battle.markOn(figure, 'poisoned');
  if (!mark) return;
  yield* battle.unmark(figure, mark);
  battle.say(`${figure.name} is rid of the poison.`);
}

/** What an item's upgrades add to its rolls for a misfire or a stumble. */
export function mishapParts(scene: Scene, { upgrades = [] }: Gear): Part[] {
  return upgrades.map((id) => scene.effect(id)).flatMap(({ name, mishap }) => (mishap ? { name, amount: mishap } : []));
}

export const POISONOUS: EffectRules = {
  on: {
    hit: ({ battle, event: { attack, damage } }) =>
      damage > 0 && isOwnBlow(attack) ? poison(battle, attack.target) : undefined,
  },
};

export const HORNS: EffectRules = {
  add: { attackRoll: ({ figure, attack }) => (attack.begun && figure.activation?.charged ? 2 : 0) },
};

export const TWO_HEADS: EffectRules = { add: { supporters: () => -1 } };
