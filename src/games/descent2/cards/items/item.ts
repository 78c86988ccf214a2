import type { Slot } from '../../model/book';
import type { Attack, Power, Scene } from '../../model/powers';
import { type DieId, type Figure } from '../../model/state';
import { cellsOf, spacesApart, standing } from '../../rules/figures';
import { inflicting, power, type Rules } from '../words';

export const priced = (act: 1 | 2, gold: number, item: Power): Power => ({ ...item, act, gold });

/** `kind` is as "armor heavy": the slot and the traits. */
export function gear(name: string, kind: string, text: string, rules: Rules): Power {
  const [slot, ...traits] = kind.split(' ');
  return power('item', name, text, { slot: slot as Slot, traits, ...rules });
}

export const twice = (item: (id: Pick<Rules, 'id'>) => Power): Power[] => [item({}), item({ id: `${item({}).id}-2` })];
export const capSpeed = (most: number): Rules['own'] & object => ({
  speed: (speed) => {
    speed.value = Math.min(most, speed.value);
  },
});
export const heavy = (die: DieId, most: number): Rules => ({
  defense: [die],
  keywords: ['no-runes'],
  own: capSpeed(most),
});
export const STUN = inflicting('stunned');
export const BLEED = inflicting('bleeding');

export function near(game: Scene, { victims, cell }: Attack, spaces: number): Figure[] {
  return standing(game).filter(
    (figure) =>
      !victims.some((victim) => victim.figure === figure) && spacesApart(game, [cell], cellsOf(figure)) <= spaces,
  );
}
