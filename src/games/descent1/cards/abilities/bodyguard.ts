import { woundsLeft } from '../../rules/stats';
import { ability } from './ability';

const REACH = 3;

export const bodyguard = ability(
  'bodyguard',
  'Bodyguard',
  'When an attack is about to strike another monster within 3 spaces, this one may take the damage and the effects in its place.',
  {
    hooks: {
      mayAny: {
        beingHit(game, facts, me) {
          const { figure, wounds, attacker } = facts;
          if (facts.standIn || figure === me || figure.kind !== 'monster' || me.at === null) return undefined;
          if (game.areEnemies(me, figure) || !game.within(me, figure, REACH)) return undefined;
          const isWorthMore =
            figure.leader === true || (wounds >= woundsLeft(game, figure) && wounds < woundsLeft(game, me));
          return {
            key: `bodyguard:${me.id}`,
            label: `${game.nameOf(me)} takes the blow`,
            action: { type: 'use', card: 'bodyguard', figure: me.id },
            advised: wounds > 0 && isWorthMore && game.areEnemies(me, attacker),
            *run() {
              facts.standIn = me;
              game.used(me, 'bodyguard', `takes the blow meant for ${game.nameOf(figure)}`);
            },
          };
        },
      },
    },
  },
);
