import { describe, expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { content } from '../content';
import { table } from '../testing/table';

const ARENA = `
  @A.r..m.
  .B.o.n.q
  .D~.lww.
  .k.i.ww*`;
const FACES = {
  red: 'X 0/4 1/3~ 2/1~',
  blue: 'X 1/2 3/1~ 4/0~',
  white: 'X 1/3~ 3/1~ 2/2',
  black: 'blank surge enhancement enhancement',
  stealth: 'X blank',
};
const heroes = Object.keys(content.heroes);
const items = Object.values(content.items);

/** Three heroes with far more cards than a game would give them, in a small room with four monsters. */
function brawl(seed) {
  const random = Random.seeded(seed);
  const skills = random.shuffled(Object.keys(content.skills));
  const some = (kind, fits) => random.pick(items.filter((card) => card.kind === kind && fits(card))).id;
  const worn = (kind) => some(kind, (card) => !card.packOnly);
  const packed = (kind) => some(kind, (card) => !card.threat);
  const member = (place) => ({
    hero: heroes[(seed * 3 + place) % heroes.length],
    skills: skills.splice(0, 8),
    hand: random.shuffled(Object.keys(content.feats)).slice(0, 4),
    equipped: [random.pick(items.filter((card) => card.weapon && card.hands === 1)).id, worn('other'), worn('potion')],
    pack: [packed('weapon'), packed('armor'), packed('shield')],
  });
  const monster = (...cards) => ({
    monster: random.pick(cards),
    master: random.below(2) === 0,
    gives: { maxWounds: 8 },
  });
  const small = () => monster('beastman', 'skeleton', 'sorcerer', 'razorwing', 'shade', 'lava-beetle', 'ferrox');
  const legend = {
    ...{ A: member(0), B: member(1), D: member(2), m: small(), n: small(), q: small() },
    w: monster('naga', 'ogre', 'demon', 'troll', 'giant'),
    k: { marker: { kind: 'item', item: 'power-potion' } },
  };
  const play = table(ARENA, legend, { arrange: (state) => Object.assign(state, { conquest: 50 }) });
  for (const [die, faces] of Object.entries(FACES))
    play.roll({ [die]: Array.from({ length: 300 }, () => random.pick(faces.split(' '))).join(' ') });
  return { play, random };
}

// `Play` checks the table after every step, and reloads it from JSON at every prompt.
describe('cards in any combination', () => {
  const seeds = Array.from({ length: 13 }, (_, seed) => seed);

  it.each(seeds)('keep the table sound, and never advise themselves in a loop (seed %i)', (seed) => {
    const { play, random } = brawl(seed);
    for (let answers = 0, advisedInARow = 0; answers < 150 && !play.state.outcome; answers++) {
      const { decision, options } = play;
      const cardOptions = options.filter(({ action }) => ['use', 'attack', 'order'].includes(action.type));
      const advised = decision.topic === 'turn' && options.find((option) => option.advised);
      advisedInARow = advised ? advisedInARow + 1 : 0;
      expect(advisedInARow).toBeLessThan(25);
      if (decision.kind !== 'one') play.answer(decision.suggested);
      else if (advised) play.answer(advised.key);
      else if (options.some(({ key }) => key === 'end') && random.below(6) === 0) play.answer('end');
      else play.answer(random.pick(cardOptions.length > 0 && random.below(3) > 0 ? cardOptions : options).key);
    }
    expect(play.events.some(({ type }) => type === 'used')).toBe(true);
  });
});
