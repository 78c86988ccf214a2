import { describe, expect, it } from 'vitest';
import { rulesText } from '../../../../games/descent1/text/cards';
import { contentOf, heroesFor } from './roster';

describe('the heroes on offer', () => {
  it('follow the expansions that are in', () => {
    const ids = (config) => heroesFor(contentOf({ id: 'road-to-legend' }), config).map(({ id }) => id);
    expect(ids({})).toHaveLength(38);
    expect(ids({ altarOfDespair: false })).toHaveLength(32);
    expect(ids({ altarOfDespair: false })).not.toContain('kirga');
  });

  it("show a campaign's own text", () => {
    const texts = (hero) =>
      ['descent-quest', 'road-to-legend'].map((id) => {
        const content = contentOf({ id });
        return rulesText(content, content.heroes[hero]).join(' ');
      });
    expect(texts('ispher').map((text) => text.includes('overland'))).toEqual([false, true]);
    expect(texts('runewitch-astarra').map((text) => text.includes('within 3'))).toEqual([false, true]);
    expect(texts('ronan-of-the-wild').map((text) => text.includes('gold at Gold'))).toEqual([false, true]);
    expect(texts('sir-valadir').map((text) => text.includes('upgrade'))).toEqual([false, true]);
  });
});
