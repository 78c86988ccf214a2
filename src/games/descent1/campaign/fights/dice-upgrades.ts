import { NOTHING } from '../../../../kernel/flow';
import { countOf } from '../../../../kernel/lists';
import { capitalised, listed } from '../../../../kernel/words';
import type { Offer, WindowTable } from '../../model/hooks';
import { addRanks, type Ranks, sumOfRanks } from '../../model/keywords';
import type { Attack, Figure } from '../../model/state';
import { POWER_DICE } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { spendFatigue } from '../../rules/paying';
import type { Scene } from '../../rules/scene';
import { spareFatigue } from '../../rules/stats';
import { attackRanks, powerDiceFor } from '../../rules/weapons';

interface Step {
  key: string;
  label: string;
  ranks: Ranks;
}

const STEPS: readonly Step[] = [
  { key: 'black', label: 'add a black die', ranks: { powerDice: 1 } },
  { key: 'silver', label: 'turn a black die silver', ranks: { toSilver: 1 } },
  { key: 'gold', label: 'turn a silver die gold', ranks: { toGold: 1 } },
];

const sizeOf = (dice: readonly string[]): number =>
  POWER_DICE.reduce((sum, die, index) => sum + countOf(dice, die) * (index + 1), 0);

/** Each different pool that up to so many steps make of an attack's power dice. `plain` includes those that only add dice. */
export function upgradeOffers(scene: Scene, attacker: Figure, attack: Attack, steps: number, plain: boolean): Step[] {
  const base = attackRanks(scene, attacker, attack);
  const poolWith = (ranks: Ranks): string[] => powerDiceFor(scene, attacker, attack, sumOfRanks(base, ranks));
  const found = new Map<string, Step>();
  const extend = (taken: readonly Step[], ranks: Ranks): void => {
    const size = sizeOf(poolWith(ranks));
    const next =
      taken.length < steps ? STEPS.filter((step) => sizeOf(poolWith(sumOfRanks(ranks, step.ranks))) > size) : [];
    for (const step of next) extend([...taken, step], sumOfRanks(ranks, step.ranks));
    const pool = poolWith(ranks).join();
    if (next.length > 0 || taken.length === 0 || found.has(pool) || !(plain || ranks.toSilver || ranks.toGold)) return;
    found.set(pool, {
      key: `power:${taken.map(({ key }) => key).join('+')}`,
      label: capitalised(listed(taken.map(({ label }) => label))),
      ranks,
    });
  };
  extend([], {});
  return [...found.values()];
}

/** Before the roll, fatigue upgrades power dice. Only adding them is the core's own offer. */
export function fatigueUpgrades(game: Dungeon, { figure, attack }: WindowTable['aiming']): Offer[] {
  if (figure.kind !== 'hero' || attack.bonus.powerless || spareFatigue(game, figure) === 0) return [];
  const target = game.figure(attack.target);
  const isFull = powerDiceFor(game, figure, attack, attackRanks(game, figure, attack)).length === 5;
  // With room for a die, the fatigue is better kept until the roll is seen.
  const isWorthIt = isFull && figure.fatigue > 2 && target?.kind === 'monster' && target.leader === true;
  return upgradeOffers(game, figure, attack, game.rank(figure, 'fatigueDice'), false).map(({ key, label, ranks }) => ({
    key,
    label: `${label}, for 1 fatigue`,
    action: { type: 'add-die' },
    habit: 'upgrades',
    advised: isWorthIt,
    repeatable: true,
    run() {
      spendFatigue(game, figure, 1);
      addRanks(attack.bonus, ranks);
      game.note(`${game.nameOf(figure)} spends 1 fatigue before the roll. ${label}.`);
      return NOTHING;
    },
  }));
}
