import { NOTHING } from '../../../../kernel/flow';
import type { FeatCard } from '../../model/cards';
import { addRanks } from '../../model/keywords';
import { extraAttackOffers } from '../../rules/attack-offers';
import { addBoon, removeBoon } from '../../rules/holdings';
import { payAttack } from '../../rules/paying';
import { planKey, plansFor } from '../../rules/targets';
import { attackRanks } from '../../rules/weapons';
import { bestTrait } from '../../rules/worth';
import { foesWithin } from '../advice';
import { meleePlans, plansAgainst } from '../extra-attacks';
import { asTurnStarts, beforeRolling, featOf, offerOf, secondWind, turnsAside, whenTargeted } from './feat';
import { killingBlow } from './killing-blow';

const feat = featOf('fighting');

export const fightingFeats: readonly FeatCard[] = [
  feat(
    'Blocked',
    2,
    'When a melee or ranged attack hits you: roll a power die. Unless it is a surge, the attack misses you.',
    turnsAside('melee', 'ranged'),
  ),
  feat(
    'Fend',
    3,
    'When a monster is about to roll an attack on you: +4 armor against it.',
    whenTargeted(function* (game, me) {
      addBoon(game, me, { card: 'fend', until: 'attack', gives: { armor: 4 } });
    }),
  ),
  feat('Follow Through', 3, 'When your melee attack hits: +2 damage.', (id) => ({
    may: {
      hit(game, { attack, shortOfKill }, me) {
        if (attack.type !== 'melee') return undefined;
        const handIsFull = me.feats >= game.rank(me, 'featLimit');
        return offerOf(game, me, id, shortOfKill > 0 && (shortOfKill <= 2 || handIsFull), () => {
          addRanks(attack.bonus, { damage: 2 });
          return NOTHING;
        });
      },
    },
  })),
  feat(
    'Hurry',
    2,
    'As your turn starts: make one extra melee attack this turn.',
    asTurnStarts(
      (scene, me) =>
        bestTrait(scene, me) === 'melee' && foesWithin(scene, me, 1).length > 0 && foesWithin(scene, me, 2).length > 1,
      (game, me) => addBoon(game, me, { card: 'hurry', until: 'turn-end' }),
    ),
    {
      hooks: {
        may: {
          turn(game, { turn }, me) {
            if (turn.stage !== 'act') return undefined;
            const pay = (): void => removeBoon(game, me, 'hurry');
            return extraAttackOffers(game, me, meleePlans(game, me), { card: 'hurry', title: 'Hurry', pay });
          },
        },
      },
    },
  ),
  feat('Killing Blow', 1, 'After your melee roll: turn every die but the red to any face.', killingBlow),
  feat('Lunge', 2, 'As you make a melee attack in your turn: it has Reach.', (card) => ({
    may: {
      turn(game, { turn }, me) {
        if (turn.stage !== 'act' || turn.attacks === 0 || foesWithin(game, me, 2).length === 0) return undefined;
        const bonus = { reach: 1 };
        const plain = plansFor(game, me).map(planKey);
        const plans = plansFor(game, me, undefined, bonus).filter((plan) => !plain.includes(planKey(plan)));
        const advised = plain.length === 0 && turn.movement === 0 && bestTrait(game, me) === 'melee';
        const pay = (): void => payAttack(me, turn);
        return extraAttackOffers(game, me, plans, { card, title: 'Lunge', silent: true, bonus, advised, pay });
      },
    },
  })),
  feat('Riposte', 2, 'After a monster makes a melee attack on you: attack it.', (card) => ({
    mayAny: {
      attacked: (game, { figure, attack, victims }, me) =>
        attack.type === 'melee' && victims.includes(me) && game.areEnemies(me, figure)
          ? extraAttackOffers(game, me, plansAgainst(game, me, figure), { card, title: 'Riposte', silent: true })
          : undefined,
    },
  })),
  secondWind('fighting'),
  feat(
    'Sweeping Blow',
    1,
    'Before your melee roll: the attack has Sweep.',
    beforeRolling(
      'melee',
      { sweep: 1 },
      (scene, me, attack) => foesWithin(scene, me, 1).length > 1 && !attackRanks(scene, me, attack).sweep,
    ),
  ),
];
