import type { Attack, Power, Scene } from '../../model/powers';
import { type Figure } from '../../model/state';
import { equippedWeapons } from '../../rules/aiming';
import { chooseAmount } from '../../rules/asking';
import { grantAttack } from '../../rules/attack';
import { aimAt } from '../../rules/basic-deeds';
import { areAdjacent, beside, isMonster, isStanding, staminaLeft, within } from '../../rules/figures';
import { afflict } from '../../rules/harm';
import { moveUpTo, towardFoes } from '../../rules/moving';
import { gainFrom, showsMiss } from '../../rules/surges';
import { passes } from '../../rules/trials';
import { extraSurge, isMelee, on, plus, skillsOf, strike, sweep, targetOf, weapon } from '../words';

const skill = skillsOf('berserker');

const isTwoFisted = ({ weapon: arm }: Attack, me: Figure, game: Scene): boolean =>
  isMelee(arm) && (arm.hands === 2 || (arm.hands === 1 && equippedWeapons(game, me).filter(isMelee).length === 2));

export const berserker: readonly Power[] = [
  weapon('Chipped Greataxe', 'melee 2 axe', 'BR', [plus(1), plus(1)], '', { calling: 'berserker' }),
  skill('Rage', 0, 'Action, 1 fatigue: a melee attack with +1 damage.', {
    deeds: [strike({ fatigue: 1, allows: isMelee, shaping: { hearts: 1 } })],
  }),
  skill('Brute', 1, '+4 Health. You recover 2 more damage when you stand up or are revived.', {
    favoured: true,
    health: 4,
    always: true,
    own: {
      rising: (rise) => {
        rise.value += 2;
      },
    },
  }),
  skill(
    'Counter Attack',
    1,
    'Exhaust, 1 fatigue, after an adjacent monster’s attack affects you: make a melee attack against it.',
    {
      favoured: true,
      reactions: [
        on('attacked', {
          any: true,
          exhaust: true,
          fatigue: 1,
          when: ({ figure, attack }, me, game) =>
            isMonster(figure) &&
            isStanding(figure) &&
            areAdjacent(game, me, figure) &&
            attack.victims.some((victim) => victim.figure === me),
          *run({ figure }, me, game) {
            yield* grantAttack(game, me, { allows: isMelee, targets: [figure] });
          },
        }),
      ],
    },
  ),
  skill('Cripple', 1, 'Exhaust, 2 fatigue, in your turn: test Might. On a pass an adjacent monster is Immobilized.', {
    deeds: [
      {
        exhaust: true,
        fatigue: 2,
        aims: (me, game) => beside(game, me, isMonster).map(aimAt),
        worth: (aim, _, game) =>
          game.field.tokens.some(({ carrier }) => carrier === aim.figure?.id) || aim.figure?.kind === 'lieutenant'
            ? 2
            : 0,
        *run(aim, me, game) {
          if (yield* passes(game, me, 'might')) afflict(game, targetOf(aim), 'immobilized');
        },
      },
    ],
  }),
  skill('Charge', 2, 'Action, 2 fatigue: move up to your Speed, then make a melee attack.', {
    deeds: [
      {
        action: true,
        fatigue: 2,
        worth: (_, me, game) =>
          beside(game, me, isMonster).length === 0 && within(game, me, game.stats(me).speed + 1, isMonster).length > 0
            ? 4
            : 0,
        *run(_, me, game) {
          yield* moveUpTo(game, me, game.stats(me).speed, { likes: towardFoes(game, me) });
          yield* grantAttack(game, me, { allows: isMelee });
        },
      },
    ],
  }),
  skill(
    'Weapon Mastery',
    2,
    'Exhaust when you attack with a two-handed melee weapon, or while holding two one-handed ones: +1 surge.',
    { favoured: true, reactions: [extraSurge(isTwoFisted)] },
  ),
  skill('Whirlwind', 2, 'Action, 1 fatigue: one melee roll against every adjacent monster.', {
    favoured: true,
    deeds: [sweep(isMelee, (me, game) => beside(game, me, isMonster), { fatigue: 1 })],
  }),
  skill(
    'Death Rage',
    3,
    'Action, 2 fatigue: a melee attack in which a surge adds 1 damage for every 2 that you have suffered.',
    {
      deeds: [
        strike({
          fatigue: 2,
          allows: isMelee,
          shaping: (me) => ({ abilities: me.damage >= 2 ? [plus(Math.floor(me.damage / 2))] : [] }),
        }),
      ],
    },
  ),
  skill('Execute', 3, 'Exhaust after a melee roll: add 1 damage for each fatigue that you choose to suffer.', {
    reactions: [
      on('rolled', {
        exhaust: true,
        when: ({ attack }, me, game) => isMelee(attack.weapon) && !showsMiss(game, attack) && staminaLeft(game, me) > 0,
        advised: ({ attack }, me, game) =>
          gainFrom(game, attack, { hearts: attack.hearts + staminaLeft(game, me) }) > staminaLeft(game, me) / 2 + 1,
        *run({ attack }, me, game) {
          const most = staminaLeft(game, me);
          const gain = (fatigue: number): number => gainFrom(game, attack, { hearts: attack.hearts + fatigue });
          let enough = most;
          while (enough > 1 && gain(enough - 1) >= gain(most)) enough--;
          const fatigue = yield* chooseAmount(me.id, 'How much fatigue?', 1, most, enough);
          me.fatigue += fatigue;
          attack.hearts += fatigue;
        },
      }),
    ],
  }),
];
