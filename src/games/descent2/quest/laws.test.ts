import { expect, it } from 'vitest';
import { play } from '../testing/play';

it('stops and names triggers that set each other off for ever', () => {
  const again = [{ spawn: { group: 'rats', at: 'den' } }, { each: { who: 'rats', damage: 20 } }];
  const encounter = {
    legend: { d: { place: 'den' } },
    groups: [{ monster: 'zombie', tag: 'rats' }],
    triggers: [
      { when: 'round-end', do: again },
      { when: 'defeated', who: 'rats', do: again },
    ],
  };
  const game = () => play({ map: 'ab..dd/....dd', heroes: { a: 'syndrael', b: 'grisban' }, encounter }).endRound();
  expect(game).toThrow('Trigger 2 of A trial keeps setting itself off');
});
