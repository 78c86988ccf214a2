import { flatMap, maxBy } from '../../../../kernel/lists';
import type { Choice } from '../../model/action';
import { weaponsOf } from '../../rules/aiming';
import type { Appraisal } from './appraisal';

/** The conditions that go on to deal damage, to a figure that takes turns. */
const WOUNDING = ['bleeding', 'poisoned'];

/** Against a figure whose defeat scores, a surge buys damage where the rules advise a condition that would deal none. */
export function damageInstead(appraisal: Appraisal, options: readonly Choice[]): Choice | undefined {
  const { game } = appraisal;
  const attacker = game.find(game.field.attack?.attacker);
  const victim = game.find(game.field.attack?.victims[0]?.figure);
  if (!attacker || !victim || appraisal.priceOf(victim).bounty === 0) return undefined;
  const surges = flatMap(weaponsOf(game, attacker), (weapon) => weapon.surges);
  const advised = options.find((option) => option.advised)?.label.split(' · ') ?? [];
  const takesTurns = game.stats(victim).speed > 0;
  const isWasted = surges.some(
    ({ text, condition, damage }) =>
      condition && !damage && advised.includes(text) && !(takesTurns && WOUNDING.includes(condition)),
  );
  const damageOf = ({ key }: Choice): number => surges.find(({ text }) => key === `buy:${text}`)?.damage ?? 0;
  return isWasted ? maxBy(options.filter(damageOf), damageOf) : undefined;
}
