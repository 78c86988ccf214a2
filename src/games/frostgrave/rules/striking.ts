import type { Flow } from '../../../kernel/flow';
import type { Attack, Roll } from '../model/hooks';
import type { Battle } from './battle';
import { type Contest, damageOf, lands } from './chances';
import { terms, totalOf } from './dice';
import { harm } from './harm';
import { impactOf } from './odds';
import { total } from './scene';

export function beats(roll: Roll, other: Roll, rules: Contest): boolean {
  return lands(roll.die, total(roll.parts), other.die, total(other.parts), rules);
}

/** Tells both sides' cards of an attack before the dice. */
export function* declare(battle: Battle, attack: Attack): Flow {
  const { by, target, kind, spell, from } = attack;
  if (kind !== 'fight' || attack.begun)
    battle.emit({
      type: 'attack',
      kind,
      target: target.id,
      ...(by && { figure: by.id }),
      ...(from && { from: from.at }),
      ...(spell && { spell }),
    });
  if (by) yield* battle.open('attacking', by, { attack });
  yield* battle.open('attacked', target, { attack });
}

/** Works out a blow that has landed, and lets both sides' cards change it. It is not dealt yet. */
export function* weigh(battle: Battle, attack: Attack, roll: Roll): Flow<{ damage: number; working: string }> {
  const impact = impactOf(battle, attack);
  const { criticals } = battle.options;
  const blow = {
    bonus: total(roll.parts),
    damage: total(impact.damage),
    armour: total(impact.armour),
    times: impact.times,
  };
  const plain = damageOf(blow, roll.die, criticals);
  const event = { attack, damage: plain };
  if (attack.by) yield* battle.open('striking', attack.by, event);
  yield* battle.open('struck', attack.target, event);
  const damage = Math.max(0, event.damage);
  const working = [
    `${totalOf(roll)}${terms(impact.damage)} − ${blow.armour} Armour`,
    impact.times === 1 ? '' : impact.times === 0 ? ', but it can do no harm' : `, × ${impact.times}`,
    criticals && roll.die === 20 ? ', doubled for a critical hit' : '',
    damage === plain ? '' : `, changed by ${damage - plain}`,
    ` = ${damage} damage`,
  ].join('');
  return { damage, working };
}

/** Deals a blow's damage, and returns how much got through. */
export function* deal(battle: Battle, attack: Attack, damage: number): Flow<number> {
  const { by, target, spell } = attack;
  const dealt = attack.harmless
    ? damage
    : yield* harm(battle, target, { amount: damage, cause: 'attack', by, attack, spell });
  if (dealt === 0 && !attack.harmless) battle.emit({ type: 'spared', figure: target.id, how: 'unharmed' });
  if (by) yield* battle.open('hit', by, { attack, damage: dealt });
  return dealt;
}
