import type { Figure } from '../model/state';
import { type Play, play, type Script, type Stage } from './play';

export interface Bout extends Partial<Stage>, Script {
  /** What differs for the hero `h` and the friend `a`. */
  h?: Partial<Figure>;
  a?: Partial<Figure>;
}

export const NEAR = '......../.ahz..../......../........';
export const FAR = '......../.ah..z../......../........';

/**
 * A hero `h` with some cards, and a friend `a` who has none, face a zombie `z` that can take 20 damage. `m` and `n`
 * are ordinary zombies, if the map has them.
 */
export function bout(hero: string, cards: string, { h, a, map = NEAR, ...more }: Bout = {}): Play {
  const others = ['m', 'n'].filter((id) => map.includes(id)).map((id): [string, string] => [id, 'zombie']);
  return play({
    map,
    heroes: {
      h: { is: hero.includes('/') ? hero : `grisban/${hero}`, cards: cards.split(' ').filter(Boolean), ...h },
      a: { is: 'avric', ...a },
    },
    monsters: { z: { is: 'zombie', own: { health: 20 } }, ...Object.fromEntries(others) },
    ...more,
  });
}
