import type { Flow } from '../../../../kernel/flow';
import type { Roll } from '../../model/hooks';
import type { Figure, Mark } from '../../model/state';
import { pay } from '../../rules/activation';
import { armsOf } from '../../rules/arms';
import type { Battle } from '../../rules/battle';
import { damageOf } from '../../rules/chances';
import { arithmetic, makeRolls, totalOf } from '../../rules/dice';
import { harm } from '../../rules/harm';
import { total } from '../../rules/scene';
import { rollParts, statOf } from '../../rules/stats';
import { beats } from '../../rules/striking';
import { lapse } from './marks';
import { menace, strikesFromAfar } from './reckoning';
import { hex } from './shapes';

const HAND_ARMOUR = 10;

/** A fight with the hand, which has Fight +0 and Health 1. */
function* fightHand(battle: Battle, figure: Figure, mark: Mark): Flow {
  const mine: Roll = { purpose: 'fight', label: 'Fight', figure, die: 0, parts: rollParts(battle, figure, 'fight') };
  const hand: Roll = { purpose: 'fight', label: 'The hand', die: 0, parts: [] };
  yield* makeRolls(battle, [mine, hand], () => void (mine.needs = totalOf(hand) + 1));
  const { criticals } = battle.options;
  const arms = armsOf(battle, figure);
  const damage = (roll: Roll, other: Roll, extra: number, armour: number): number =>
    beats(roll, other, { ties: true, criticals })
      ? damageOf({ bonus: total(roll.parts), damage: extra, armour, times: 1 }, roll.die, criticals)
      : 0;
  const isFree = damage(mine, hand, arms.damage, HAND_ARMOUR) > 0;
  const amount = damage(hand, mine, arms.wards ? -1 : 0, statOf(battle, figure, 'armour'));
  battle.say(
    `${figure.name} ${isFree ? 'smashes' : 'cannot break'} the bony hand.`,
    `${arithmetic(mine)}. ${arithmetic(hand)}`,
  );
  if (isFree) yield* battle.unmark(figure, mark);
  yield* harm(battle, figure, { amount, cause: 'spell', by: battle.find(mark.by), spell: mark.id });
}

export const BONES_OF_THE_EARTH = hex(
  'bones-of-the-earth',
  {
    range: 18,
    suits: (_scene, _caster, target) => target.at.z === 0,
    worth(scene, target, { caster }) {
      if (scene.inCombat(target)) return 0;
      return menace(scene, caster, target) * (strikesFromAfar(scene, target) && !scene.treasureOf(target) ? 0.3 : 1.3);
    },
  },
  {
    bars: ({ figure, deed }) => (deed === 'move' || deed === 'budge' ? `A bony hand grips ${figure.name}.` : undefined),
    offers: ({ scene, figure, source }) => [
      {
        key: 'fight-hand',
        label: 'Fight the bony hand',
        action: { type: 'use', figure: figure.id, spell: source.id },
        cost: 'action',
        barred: scene.bar(figure, 'fight'),
        run: (battle) => fightHand(battle, figure, source),
        worth: () => (scene.inCombat(figure) ? -5 : scene.treasureOf(figure) ? 6 : 1),
      },
    ],
    on: {
      *activating({ battle, figure, source, event: { activation } }) {
        // Nobody gives a wild creature orders, so it struggles of its own accord.
        if (figure.side !== null || activation.actions === 0 || battle.inCombat(figure) || battle.bar(figure, 'fight'))
          return;
        pay(activation, 'action');
        yield* fightHand(battle, figure, source);
      },
      moved: ({ battle, figure, source }) => lapse(battle, figure, source),
    },
  },
);
