import { rollPowerDie } from '../../rules/dice';
import { direct, kill } from '../../rules/wounds';
import { ability } from './ability';

export const necromancy = ability(
  'necromancy',
  'Necromancy',
  'On killing a small, normal, unnamed monster with an attack, the hero may raise it at full health as an ally, one at a time. It acts after the hero, then rolls a power die and falls unless that shows an enhancement.',
  {
    hooks: {
      mayAny: {
        killed(game, facts, hero) {
          const { figure, harm } = facts;
          if (figure.kind !== 'monster' || harm.by !== hero || !harm.attack || figure.owner) return undefined;
          if (!game.withHeroes(hero)) return undefined;
          if (figure.master || figure.name || figure.chest || game.sizeOf(figure) !== '1x1' || game.isInert(figure))
            return undefined;
          if (game.state.monsters.some((other) => other.owner === hero.id && !game.isBystander(other)))
            return undefined;
          return {
            key: 'necromancy',
            label: `Raise the ${game.nameOf(figure)}`,
            action: { type: 'use', card: 'necromancy', figure: figure.id },
            advised: true,
            *run() {
              facts.removed = false;
              Object.assign(figure, { owner: hero.id, wounds: 0, tokens: {}, boons: [] });
              game.reindex(figure);
              game.used(hero, 'necromancy', `raises the ${game.nameOf(figure)}`);
            },
          };
        },
      },
      onAny: {
        *turnEnd(game, { figure }, hero) {
          if (figure.kind !== 'monster' || figure.owner !== hero.id || game.isBystander(figure)) return;
          if ((yield* rollPowerDie(game, 'Necromancy', figure)) !== 'enhancement')
            yield* kill(game, figure, direct('necromancy', 'the spell failing'));
        },
      },
    },
  },
);
