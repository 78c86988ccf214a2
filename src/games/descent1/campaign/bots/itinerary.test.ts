import { describe, expect, it } from 'vitest';
import { partyAt } from '../testing/staging';

const advised = ({ decision }) => decision.options.flatMap(({ key, advised }) => (advised ? key : []));

describe("the advice on the party's week", () => {
  it('is to enter the unexplored dungeon where it stands', () => {
    const play = partyAt('blackwing-swamp');
    expect([play.decision.topic, advised(play)]).toEqual(['party-week', ['travel:blackwing-swamp']]);
    expect(advised(play.answer(play.decision.suggested))).toEqual(['enter:blackwing-swamp']);
  });

  it('is to train when it is badly hurt in a city', () => {
    const play = partyAt('tamalir').arrange((state, scene) => {
      for (const hero of state.heroes) hero.wounds = scene.rank(hero, 'maxWounds') - 1;
    });
    expect(advised(play)).toEqual(['train:tamalir']);
  });
});
