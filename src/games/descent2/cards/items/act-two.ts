import type { Power, Surge } from '../../model/powers';
import { chooseFigure } from '../../rules/asking';
import { drawIn } from '../../rules/attack';
import { turnFor } from '../../rules/basic-deeds';
import { rollPower } from '../../rules/dice';
import { equipped } from '../../rules/equipment';
import { beside, healthLeft, isMonster, seatOf, touches, within } from '../../rules/figures';
import { heal, suffer, tire } from '../../rules/harm';
import { shieldsOf } from '../../rules/surges';
import { attributeOf } from '../../rules/trials';
import {
  blasting,
  careWorth,
  FURTHER_AND_HARDER,
  further,
  inflicting,
  isExhausted,
  isPowerDie,
  mending,
  on,
  piercing,
  plus,
  rerolling,
  rerollingDefense,
  weapon,
  wouldBeHurt,
} from '../words';
import { BLEED, capSpeed, gear, heavy, near, priced, STUN } from './item';

const SECOND_BOLT: Surge = {
  cost: 1,
  text: 'Also affect a figure next to the target',
  when: (attack, game) => near(game, attack, 1).length > 0,
  worth: (attack, game) => (near(game, attack, 1).some(isMonster) ? 3.2 : -5),
  *before(attack, game) {
    const figure = yield* chooseFigure(
      seatOf(game, attack.attacker),
      'Who else is hit?',
      near(game, attack, 1),
      (other) => (isMonster(other) ? 50 : 0) - healthLeft(game, other),
    );
    if (figure) yield* drawIn(game, attack, figure);
  },
};

const FLARE: Surge = {
  cost: 1,
  text: 'Adjacent monsters suffer 1 damage',
  worth: ({ attacker }, game) => beside(game, attacker, isMonster).length,
  *after({ attacker }, game) {
    for (const monster of beside(game, attacker, isMonster))
      yield* suffer(game, monster, 1, { cause: 'the Mace of Kellos', by: attacker });
  },
};

export const actTwoItems: readonly Power[] = [
  priced(
    2,
    75,
    gear('Golden Mask', 'other helmet', 'An X that you roll is only a blank.', {
      own: {
        attack: ({ attack }) => {
          attack.steady = true;
        },
      },
    }),
  ),
  priced(2, 175, weapon('Ironbound Glaive', 'melee 2 blade staff', 'BRY', [plus(3), piercing(3)], '', { reach: true })),
  priced(
    2,
    200,
    gear(
      'Ironbound Shield',
      'one-hand shield',
      'Exhaust after your defense roll: roll one die again. Your Speed is at most 4.',
      { defense: ['gray'], own: capSpeed(4), reactions: [rerollingDefense(0, { exhaust: true })] },
    ),
  ),
  priced(
    2,
    200,
    gear('Nerekhall Plate', 'armor heavy', '+2 Health. No Runes.', {
      defense: ['gray'],
      health: 2,
      keywords: ['no-runes'],
    }),
  ),
  priced(
    2,
    175,
    weapon('Rat-Tooth Dagger', 'melee 1 blade exotic', 'BYY', [plus(2), BLEED, inflicting('diseased')], '', {
      pierce: 1,
    }),
  ),
  priced(2, 200, weapon('Repeating Crossbow', 'ranged 2 bow exotic', 'BRY', [SECOND_BOLT, plus(3)])),
  priced(
    2,
    150,
    weapon('Rune of Blades', 'ranged 2 magic rune', 'BYG', [plus(2), piercing(2), BLEED], '', { pierce: 2 }),
  ),
  priced(
    2,
    75,
    gear(
      'Shadow Tome',
      'other book',
      'Exhaust in your turn and suffer 1 damage: until it refreshes, a monster that enters a space next to you suffers 2 damage.',
      {
        deeds: [
          {
            exhaust: true,
            worth: (_, me, game) =>
              healthLeft(game, me) > 4 && turnFor(game, me).actions === 0
                ? within(game, me, 4, isMonster).length - 1.5
                : 0,
            run: (_, me, game) => suffer(game, me, 1, { cause: 'the Shadow Tome' }),
          },
        ],
        reactions: [
          on('entered', {
            any: true,
            forced: true,
            when: ({ figure, cell }, me, game) =>
              isMonster(figure) && isExhausted(me, 'shadow-tome') && touches(game, me, cell),
            run: ({ figure }, me, game) => suffer(game, figure, 2, { cause: 'the Shadow Tome', by: me }),
          }),
        ],
      },
    ),
  ),
  priced(
    2,
    175,
    gear('Star of Kellos', 'other trinket', 'Your attacks add a green die.', {
      own: {
        attack: ({ attack }) => {
          attack.pool.push('green');
        },
      },
    }),
  ),
  priced(
    2,
    200,
    gear(
      'Vestments of Kellos',
      'armor light',
      '+2 Health. Exhaust, 1 fatigue, before your defense roll: add a gray die.',
      {
        defense: ['brown'],
        health: 2,
        reactions: [
          on('guarding', {
            exhaust: true,
            fatigue: 1,
            run: ({ victim }) => {
              victim.pool.push('gray');
            },
          }),
        ],
      },
    ),
  ),
  priced(
    2,
    200,
    gear('Demonhide Leather', 'armor light', 'If you take two move actions in a turn, suffer 1 fatigue as it ends.', {
      defense: ['gray'],
      reactions: [
        on('turn-end', {
          forced: true,
          when: (_, me, game) => turnFor(game, me).moves >= 2,
          run: (_, me, game) => tire(game, me, 1, 'the Demonhide'),
        }),
      ],
    }),
  ),
  priced(
    2,
    250,
    weapon('Dragontooth Hammer', 'melee 1 hammer', 'BRR', [piercing(2)], '+1 damage if your other hand is empty.', {
      pierce: 1,
      own: {
        attack: ({ attack }, me, game) => {
          if (
            attack.weapon.id === 'dragontooth-hammer' &&
            equipped(game, me).filter(({ slot }) => slot === 'one-hand').length === 1
          )
            attack.hearts++;
        },
      },
    }),
  ),
  priced(2, 175, weapon('Dwarven Firebomb', 'ranged 1 exotic', 'BRY', [FURTHER_AND_HARDER, blasting(), STUN])),
  priced(
    2,
    225,
    gear('Elven Cloak', 'armor cloak', 'Exhaust after your defense roll: your shields become your Awareness.', {
      reactions: [
        on('defended', {
          exhaust: true,
          advised: (event, me, game) =>
            wouldBeHurt(event, game) && (attributeOf(game, me, 'awareness') ?? 0) > shieldsOf(game, event.victim),
          run: ({ victim }, me, game) => {
            victim.fixed = attributeOf(game, me, 'awareness');
          },
        }),
      ],
    }),
  ),
  priced(2, 175, weapon('Grinding Axe', 'melee 2 axe', 'BRR', [plus(1), plus(5, 2)])),
  priced(
    2,
    100,
    gear(
      'Heavy Steel Shield',
      'one-hand shield',
      'Exhaust after your defense roll: roll one die again, and gain 1 shield.',
      { reactions: [rerollingDefense(1, { exhaust: true })] },
    ),
  ),
  priced(2, 150, weapon('Ice Storm', 'ranged 2 magic rune', 'BYY', [inflicting('immobilized'), plus(2)])),
  priced(
    2,
    150,
    gear('Iron-Bound Ring', 'other ring', '+2 Health. If any of your defense dice is blank, gain 1 shield.', {
      health: 2,
      own: {
        defense: ({ victim }) => {
          victim.onBlank++;
        },
      },
    }),
  ),
  priced(2, 200, weapon('Latari Longbow', 'ranged 2 bow', 'BYY', [further(2), plus(2)], '', { pierce: 1 })),
  priced(2, 200, weapon('Lightning Strike', 'ranged 2 magic rune', 'BYY', [blasting(), plus(2), plus(2)])),
  priced(2, 175, weapon('Mace of Kellos', 'melee 1 hammer', 'BRY', [FLARE, mending(1)])),
  priced(2, 250, gear('Platemail', 'armor heavy', 'No Runes. Your Speed is at most 3.', heavy('black', 3))),
  priced(
    2,
    200,
    weapon(
      'Steel Greatsword',
      'melee 2 blade',
      'BRY',
      [piercing(2), plus(1)],
      'In each attack you may roll one power die again.',
      { reactions: [rerolling((attack) => attack.weapon.id === 'steel-greatsword', isPowerDie)] },
    ),
  ),
  priced(
    2,
    175,
    gear('Tival Crystal', 'other trinket', 'Action, exhaust: recover the hearts on a red die.', {
      deeds: [
        {
          action: true,
          exhaust: true,
          worth: (_, me, game) => careWorth(game, [me], 2),
          *run(_, me, game) {
            yield* heal(game, me, (yield* rollPower(game, me, ['red'])).hearts);
          },
        },
      ],
    }),
  ),
];
