import type { ReactElement } from 'react';
import { ATTACK_TYPES, type AttackType } from '../../../../games/descent1/model/keywords';
import type { Hero } from '../../../../games/descent1/model/state';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { traitOf } from '../../../../games/descent1/rules/stats';
import { repeat } from '../../../../kernel/lists';
import { Icon } from '../../../art/Icon';
import { DicePool } from '../dice/Die';
import { ATTACK_ICONS } from './looks';

/** The power dice of one of a hero's traits, the finest first. */
export function traitDice(scene: Scene, hero: Hero, type: AttackType): string[] {
  const [gold, silver] = [hero.growth?.gold[type] ?? 0, hero.growth?.silver[type] ?? 0];
  const black = Math.max(0, traitOf(scene, hero, type) - gold - silver);
  return [...repeat('gold', gold), ...repeat('silver', silver), ...repeat('black', black)];
}

export function TraitDice({ scene, hero }: { scene: Scene; hero: Hero }): ReactElement {
  return (
    <span className="trait-dice">
      {ATTACK_TYPES.filter((type) => traitOf(scene, hero, type) > 0).map((type) => (
        <span key={type}>
          <Icon name={ATTACK_ICONS[type]} label={type} size={18} />
          <DicePool dice={traitDice(scene, hero, type)} />
        </span>
      ))}
    </span>
  );
}
