import type { SkillCard } from '../../model/cards';
import { hasJustDeclared } from '../../rules/phases';
import { use } from '../offers';
import { skillOf } from './skill';

const skill = skillOf('fighting');

export const fightingSkills: readonly SkillCard[] = [
  skill('Able Warrior', {
    text: 'On declaring Advance, spend 2 fatigue to make 2 attacks.',
    hooks: {
      may: {
        turn(game, { turn }, me) {
          if (!hasJustDeclared(turn) || turn.action !== 'advance') return undefined;
          return use(game, me, 'able-warrior', {
            label: 'a second attack',
            fatigue: 2,
            once: true,
            advised: game.enemiesOf(me).some((enemy) => game.within(me, enemy, 3)),
            *run() {
              turn.attacks++;
            },
          });
        },
      },
    },
  }),
  skill('Mighty', { attacks: { melee: { damage: 2 } } }),
  skill('Parry', { armorAgainst: { melee: 1 } }),
  skill('Tough', { gives: { maxWounds: 4 } }),
  skill('Weapon Mastery', { attacks: { melee: { surges: 2 } } }),
];
