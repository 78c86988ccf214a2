import { expect, it } from 'vitest';
import { play } from '../testing/play';

it('stops and names triggers that set each other off for ever', () => {
  const again = [{ spawn: { group: 'zombie', at: 'den' } }, { affect: { who: 'zombie', damage: 20 } }];
  const encounter = {
    legend: { d: { place: 'den' } },
    groups: [{ monster: 'zombie' }],
    triggers: [
      { when: 'round-end', do: again },
      { when: 'defeated', who: 'zombie', do: again },
    ],
  };
  const game = () => play({ map: 'ab..dd/....dd', heroes: { a: 'syndrael', b: 'grisban' }, encounter }).endRound();
  expect(game).toThrow('Trigger 2 of A trial keeps setting itself off');
});
