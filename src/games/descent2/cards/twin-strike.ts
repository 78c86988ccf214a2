import type { Aim } from '../model/powers';
import { attackAims } from '../rules/aiming';
import { spacesApart } from '../rules/figures';
import { type Doing, strike, targetOf } from './words';

/** An action that is one roll against two targets. Range is checked to the farther. */
export function twinStrike(): Doing {
  return strike({
    aims(me, game) {
      const gap = ({ from = [], cell = 0 }: Aim): number => spacesApart(game, from, [cell]);
      const singles = attackAims(game, me, undefined, { everySpace: false }).sort((a, b) => gap(b) - gap(a));
      return singles.flatMap((far, index) =>
        singles
          .slice(index + 1)
          .filter(({ weapon }) => weapon === far.weapon)
          .map(
            (near): Aim => ({
              ...far,
              key: `${far.key}+${targetOf(near).id}`,
              also: targetOf(near),
              label: `${targetOf(far).name} and ${targetOf(near).name}${me.kind === 'hero' ? ` with ${far.weapon?.name}` : ''}`,
            }),
          ),
      );
    },
    targets: (aim) => [targetOf(aim), ...(aim.also ? [aim.also] : [])],
  });
}
