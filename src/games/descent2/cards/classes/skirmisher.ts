import { type Flow } from '../../../../kernel/flow';
import type { Attack, Power, Quest, Scene, Weapon } from '../../model/powers';
import { type Figure } from '../../model/state';
import { type Arms, equippedWeapons, planAttack, weaponsOf } from '../../rules/aiming';
import { choose, choosePose, chooseWord } from '../../rules/asking';
import { grantAttack, resolveAttack } from '../../rules/attack';
import { faceOf, faceText } from '../../rules/dice';
import {
  cellOf,
  cellsOf,
  healthLeft,
  isMonster,
  isStanding,
  monsters,
  spacesApart,
  staminaLeft,
  within,
} from '../../rules/figures';
import { afflict, cure, heal, recover, suffer } from '../../rules/harm';
import { awayFromFoes, moveUpTo } from '../../rules/moving';
import { cellsWithin, perilOnArrival, posesOver } from '../../rules/spaces';
import { isMelee, isPowerDie, isWith, on, piercing, plus, rerolling, skillsOf, weapon, withTrait } from '../words';

const skill = skillsOf('skirmisher');

const isLight: Arms = (arm) => isMelee(arm) && arm.hands === 1;
const otherHand = ({ weapon: arm }: Attack, me: Figure, game: Scene): Weapon | undefined =>
  isLight(arm) ? equippedWeapons(game, me).find((other) => isLight(other) && other !== arm) : undefined;
const survivors = ({ victims }: Attack): Figure[] =>
  victims.map(({ figure }) => figure).filter((figure) => isMonster(figure) && isStanding(figure));

function* carve(me: Figure, game: Quest): Flow {
  const crowd = monsters(game).flatMap(cellsOf);
  const from = cellOf(me);
  const likes = (pose: number): number =>
    crowd.filter(
      (cell) =>
        spacesApart(game, [from], [cell]) + spacesApart(game, [cell], [pose]) === spacesApart(game, [from], [pose]),
    ).length - perilOnArrival(game, me, pose);
  const entered = yield* moveUpTo(game, me, game.stats(me).speed, { likes, throughFoes: true });
  const targets = monsters(game).filter((monster) => cellsOf(monster).some((cell) => entered.includes(cell)));
  const arms = weaponsOf(game, me)
    .filter(isMelee)
    .map((arm) => ({ key: arm.id, label: arm.name, value: arm, score: arm.dice.length + arm.surges.length }));
  if (targets.length === 0 || !isStanding(me)) return;
  const arm = yield* choose({ seat: me.id, topic: 'weapon', prompt: 'With which weapon?' }, arms);
  yield* resolveAttack(game, planAttack(game, me, { key: '', weapon: arm }, {}, targets));
}

export const skirmisher: readonly Power[] = [
  weapon(
    'Jagged Handaxe',
    'melee 1 axe',
    'BY',
    [piercing(1)],
    'Before the roll, 1 fatigue swaps its yellow die for a red one.',
    {
      calling: 'skirmisher',
      reactions: [
        on('declared', {
          fatigue: 1,
          when: isWith('jagged-handaxe'),
          advised: (_, me, game) => staminaLeft(game, me) !== 2,
          run: ({ attack }) => {
            attack.pool.splice(attack.pool.indexOf('yellow'), 1, 'red');
          },
        }),
      ],
    },
  ),
  weapon('Rusted Handaxe', 'melee 1 axe', 'BG', [plus(2)], 'After the roll, 1 fatigue rolls a power die again.', {
    calling: 'skirmisher',
    reactions: [rerolling((attack) => attack.weapon.id === 'rusted-handaxe', isPowerDie, { fatigue: 1 })],
  }),
  skill(
    'Dual Strike',
    0,
    'Exhaust, 2 fatigue, before you roll with one of two one-handed melee weapons: +1 surge, and you may use the surge abilities of both.',
    {
      reactions: [
        on('declared', {
          exhaust: true,
          fatigue: 2,
          when: ({ attack }, me, game) => otherHand(attack, me, game) !== undefined,
          advised: ({ attack }, _, game) => attack.victims.some(({ figure }) => healthLeft(game, figure) > 2),
          run({ attack }, me, game) {
            attack.surges++;
            attack.abilities.push(...(otherHand(attack, me, game)?.surges ?? []));
          },
        }),
      ],
    },
  ),
  skill('Back in Action', 1, '+2 Health. When you stand up or are revived, move up to your Speed.', {
    favoured: true,
    health: 2,
    reactions: [
      on('risen', {
        forced: true,
        *run(_, me, game) {
          yield* moveUpTo(game, me, game.stats(me).speed, { likes: awayFromFoes(game, me) });
        },
      }),
    ],
  }),
  skill('Deep Wounds', 1, 'Exhaust when your attack deals damage to a monster: it suffers 1 more and is Bleeding.', {
    favoured: true,
    reactions: [
      on('wounded', {
        exhaust: true,
        when: ({ victim: { figure } }) => isMonster(figure) && isStanding(figure),
        *run({ victim: { figure } }, me, game) {
          yield* suffer(game, figure, 1, { cause: 'Deep Wounds', by: me });
          afflict(game, figure, 'bleeding');
        },
      }),
    ],
  }),
  skill('Keen Edge', 1, 'Your Blade and Axe attacks have Pierce 1.', {
    favoured: true,
    own: {
      attack: ({ attack }) => {
        if (withTrait('blade', 'axe')(attack.weapon)) attack.pierce++;
      },
    },
  }),
  skill(
    'Born in Battle',
    2,
    'When you defeat a monster with a one-handed melee weapon, recover 1 damage and 1 fatigue.',
    {
      reactions: [
        on('defeated', {
          any: true,
          forced: true,
          when: ({ figure, attack }, me) => isMonster(figure) && attack?.attacker === me && isLight(attack.weapon),
          *run(_, me, game) {
            yield* heal(game, me, 1);
            recover(game, me, 1);
          },
        }),
      ],
    },
  ),
  skill(
    'Ever in Motion',
    2,
    'When you are knocked out, your token may go to an empty space within 3. Exhaust, 1 fatigue, as your turn starts: you are no longer Stunned, or no longer Immobilized.',
    {
      always: true,
      reactions: [
        on('defeated', {
          label: 'roll clear',
          *run(_, me, game) {
            const poses = posesOver(game, me, cellsWithin(game, cellsOf(me), 3));
            me.pose =
              (yield* choosePose(
                { seat: me.id, prompt: 'Where does your token go?' },
                me,
                poses,
                awayFromFoes(game, me),
              )) ?? me.pose;
            game.say(undefined, { type: 'placed', figure: me.id });
          },
        }),
        on('turn-start', {
          exhaust: true,
          fatigue: 1,
          label: 'break free',
          when: (_, me) => me.conditions.includes('stunned') || me.conditions.includes('immobilized'),
          *run(_, me, game) {
            const held = me.conditions.filter((condition) => condition === 'stunned' || condition === 'immobilized');
            cure(
              game,
              me,
              yield* chooseWord(me.id, 'Which condition goes?', held, (word) => Number(word === 'stunned')),
            );
          },
        }),
      ],
    },
  ),
  skill(
    'Unrelenting',
    2,
    'Exhaust, 1 fatigue, after an attack with a one-handed melee weapon: attack one of the same monsters with another.',
    {
      favoured: true,
      reactions: [
        on('attacked', {
          exhaust: true,
          fatigue: 1,
          when: ({ attack }, me, game) => otherHand(attack, me, game) !== undefined && survivors(attack).length > 0,
          *run({ attack }, me, game) {
            yield* grantAttack(game, me, {
              allows: (arm) => arm === otherHand(attack, me, game),
              targets: survivors(attack),
            });
          },
        }),
      ],
    },
  ),
  skill(
    'Carve a Path',
    3,
    '+1 Speed. Action, 3 fatigue: move up to your Speed through enemies, then make one melee attack that affects every monster that you passed through.',
    {
      speed: 1,
      deeds: [
        {
          action: true,
          fatigue: 3,
          worth: (_, me, game) => 1.5 * within(game, me, 2, isMonster).length,
          run: (_, me, game) => carve(me, game),
        },
      ],
    },
  ),
  skill('Unstoppable', 3, '+1 Stamina. In your melee attacks, turn any X to a face of your choice.', {
    favoured: true,
    stamina: 1,
    reactions: [
      on('rolled', {
        when: ({ attack }, _, game) =>
          isMelee(attack.weapon) && attack.dice.some((rolled) => faceOf(game, rolled).miss),
        *run({ attack }, me, game) {
          for (const rolled of attack.dice.filter((each) => faceOf(game, each).miss)) {
            const faces = game.content.faces[rolled.die].map((face, index) => ({
              key: `${index}`,
              label: faceText(face),
              value: index,
              score: face.hearts + face.surges,
            }));
            rolled.face = yield* choose({ seat: me.id, topic: 'face', prompt: 'Which face?', order: 'dice' }, faces);
          }
        },
      }),
    ],
  }),
];
