import type { PickAmount } from '../../../../kernel/decision';
import { ask, type Flow } from '../../../../kernel/flow';
import { maxBy, sumBy } from '../../../../kernel/lists';
import type { AbilityCard, Weapon } from '../../model/cards';
import { ATTACK_TYPES, type AttackType, addRanks, sumOfRanks } from '../../model/keywords';
import { type Attack, type Figure, NATURAL } from '../../model/state';
import { choose, controllerOf } from '../../rules/choose';
import { dieOf, faceOf, isPowerDie, MOST_POWER_DICE, resultOf } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { mathOf } from '../../rules/forecast';
import { oddsOf } from '../../rules/odds';
import { reroll } from '../../rules/rerolls';
import { attackRanks, powerDiceFor } from '../../rules/weapons';
import { ability } from './ability';

/** More dice risk a blank faster than they add surges. */
const SUGGESTED_BASH_DICE = 2;

function* chooseBashDice(game: Dungeon, attacker: Figure, attack: Attack): Flow {
  const max = MOST_POWER_DICE - powerDiceFor(game, attacker, attack, attackRanks(game, attacker, attack)).length;
  const suggested = Math.min(max, SUGGESTED_BASH_DICE);
  const seat = controllerOf(game, attacker);
  const prompt = 'How many power dice does it add with Bash? Any blank misses.';
  const powerDice = seat
    ? yield* ask<PickAmount>({ kind: 'amount', seat, topic: 'bash', prompt, min: 0, max, suggested })
    : suggested;
  addRanks(attack.bonus, { powerDice });
}

const LEAD_DIE: Record<AttackType, string> = { melee: 'red', ranged: 'blue', magic: 'white' };
/** The box's other attack dice. A second die that can miss is never worth taking, but it may be. */
const SPARE_DICE = ['green', 'green', 'yellow', 'yellow', 'red', 'blue', 'white'];

function combinations(dice: readonly string[], count: number): string[][] {
  if (count === 0) return [[]];
  return dice.flatMap((die, index) =>
    dice.indexOf(die) < index ? [] : combinations(dice.slice(index + 1), count - 1).map((rest) => [die, ...rest]),
  );
}

function* chooseMorphDice(game: Dungeon, attacker: Figure, attack: Attack): Flow {
  const lead = LEAD_DIE[attack.type];
  const spare = SPARE_DICE.filter((die) => die !== lead);
  const pools = combinations(spare, game.rank(attacker, 'morph') - 1).map((rest) => [lead, ...rest]);
  const ranks = attackRanks(game, attacker, attack);
  const power = powerDiceFor(game, attacker, attack, ranks);
  const best = maxBy(
    pools,
    (dice) => oddsOf(game.content, mathOf([...dice, ...power], attack.distance, ranks, [])).mean,
  );
  const choices = pools.map((dice) => ({
    key: dice.join('-'),
    label: dice.map((die) => dieOf(game.content, die).name).join(', '),
    action: { type: 'choice' } as const,
    advised: dice === best,
    dice,
  }));
  attack.pool = (yield* choose(game, attacker, { topic: 'morph', prompt: 'Which dice does it roll?' }, choices)).dice;
}

/** Abilities that shape an attack before its damage is dealt. The attack sequence itself reads those with no hooks. */
export const attacks: readonly AbilityCard[] = [
  ability('aimed', 'Aimed', 'The attacker may re-roll any of the dice once. Dodge cancels this, and is cancelled.'),
  ability('bash', 'Bash', 'It may add power dice, up to 5 in all, but any blank among them misses.', {
    surges: [{ cost: 2, gives: { damage: 5, pierce: 2 } }],
    onAttack: {
      aiming: chooseBashDice,
      *rolled(game, _, attack) {
        const isBlank = attack.rolled.some(
          (die) => isPowerDie(die.die) && resultOf(faceOf(game.content, die)) === 'blank',
        );
        attack.missed ||= isBlank;
      },
    },
  }),
  ability('berserk', 'Berserk', 'While wounded, it attacks with all 5 power dice.', {
    hooks: {
      modify: {
        attack: (ranks, { figure }) => (figure.wounds > 0 ? sumOfRanks(ranks, { powerDice: MOST_POWER_DICE }) : ranks),
      },
    },
  }),
  ability(
    'blast',
    'Blast',
    'Strikes everyone, friends too, within 1 space a rank of the target space and in sight of it. Figures give no cover.',
    { ranked: true },
  ),
  ability(
    'bolt',
    'Bolt',
    'Strikes everyone under a straight template, as far as a wall or a closed door. Range is ignored.',
  ),
  ability(
    'breath',
    'Breath',
    'May strike everyone under a spreading template, flowing round rubble but not through walls or closed doors. Range is then ignored.',
  ),
  ability('burst', 'Burst', 'Strikes every enemy within 1 space a rank. Range is ignored.', { ranked: true }),
  ability('darkPrayer', 'Dark Prayer', 'Each surge that it rolls also gives +1 range and +1 damage.'),
  ability('direct', 'Ignores armor', 'Armor does not count against the attack, and nor do most shields.'),
  ability('double', 'Double damage', "The attack's damage is doubled for each rank."),
  ability(
    'leap',
    'Leap',
    'It may jump in a straight line, up to twice its movement left, and attack every enemy that it passes over with one roll. It then moves no further.',
  ),
  ability('lucky', 'Lucky', 'Each enhancement gives both range and damage.'),
  ability(
    'morph',
    'Morph',
    'It picks the type of each attack, and one die a rank: red for melee, blue for ranged or white for magic, and any others.',
    {
      ranked: true,
      onAttack: { aiming: chooseMorphDice },
      hooks: {
        modify: {
          weapons(weapons, { figure }, scene) {
            const rest = [...SPARE_DICE.slice(0, scene.rank(figure, 'morph') - 1), ...(weapons[NATURAL]?.dice ?? [])];
            const form = (type: AttackType): [string, Weapon] => [
              `morph-${type}`,
              { type, dice: [LEAD_DIE[type], ...rest] },
            ];
            return Object.fromEntries(ATTACK_TYPES.map(form));
          },
        },
      },
    },
  ),
  ability('pierce', 'Pierce', 'Ignores 1 armor a rank. Shields still work.', { ranked: true }),
  ability('quickShot', 'Quick Shot', 'It attacks twice each time it acts.'),
  ability('reach', 'Reach', 'Its melee attacks reach 2 spaces, along a line of sight.'),
  ability('rerollDie', 'Re-roll one die', 'The attacker may re-roll one die, unless the attack is aimed or dodged.', {
    onAttack: { rolled: (game, attacker, attack) => reroll(game, attack, attacker, { name: 'One die', most: 1 }) },
  }),
  ability('slay', 'Slay', 'The target dies outright, Undying or not.'),
  ability('sorcery', 'Sorcery', 'After the roll, each rank adds 1 range or 1 damage.', { ranked: true }),
  ability('swarm', 'Swarm', 'It adds a power die for each other friend beside its target.', {
    hooks: {
      modify: {
        attack(ranks, { figure, target }, scene) {
          const helps = (other: Figure): boolean =>
            other !== figure &&
            !scene.isInert(other) &&
            !scene.areEnemies(figure, other) &&
            !!target &&
            scene.within(other, target, 1);
          return sumOfRanks(ranks, { powerDice: sumBy(scene.bodies(), (other) => (helps(other) ? 1 : 0)) });
        },
      },
    },
  }),
  ability('sweep', 'Sweep', 'Its melee attacks strike every enemy in reach. Figures give no cover.'),
];
