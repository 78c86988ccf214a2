import { expect, it } from 'vitest';
import { Engine } from '../../../kernel/engine';
import { unique } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import { contentFor } from '../content';
import { nerekhallInfo } from '../info';
import { secondEdition } from '../scenario';
import { setUp } from '../setup';

const { rules, bots, files } = secondEdition(nerekhallInfo);
const content = contentFor(files);

/** What the standard overlord buys with this much XP, early in a campaign. */
function bought(xp, seed) {
  const state = setUp(content, undefined, { heroes: 2, hero1: 'syndrael/knight', hero2: 'avric/disciple' });
  state.overlord.self.xp = xp;
  state.phases.push({ kind: 'train', done: [] });
  const engine = new Engine(rules, { checkpoint: state, answers: [], random: Random.seeded(1).save(), seenDice: [] });
  const random = Random.seeded(seed);
  for (let asked; (asked = engine.open.find(({ seat }) => seat === 'overlord')); )
    engine.answer('overlord', bots.standard(rules.view(engine.state, ['overlord']), asked, random));
  return engine.state.overlord.owned.map((id) => content.powers[id]).filter((card) => card.xp);
}

const seeds = Array.from({ length: 30 }, (_, seed) => seed);

it('climbs to the top card of each class in some campaign', () => {
  const tops = seeds.flatMap((seed) => bought(7, seed).flatMap((card) => (card.xp === 3 ? card.calling : [])));
  expect(unique(tops).sort()).toEqual(['magus', 'saboteur', 'shadowmancer', 'warlord']);
});

it('saves for the top card once it has three of its class', () => {
  const climbs = seeds.map((seed) => bought(5, seed)).filter(([first]) => first.calling !== 'universal');
  expect(unique(climbs.map((cards) => cards.length))).toEqual([3]);
});

it('climbs by other cards than the cheapest in some campaigns', () => {
  const ids = [...seeds, ...seeds.map((seed) => seed + 30)].flatMap((seed) => bought(4, seed).map(({ id }) => id));
  expect(ids).toEqual(expect.arrayContaining(['curse-of-the-monkey-god', 'wicked-laughter']));
});

it('sometimes keeps a point for a dearer third card', () => {
  const climbs = seeds.map((seed) => bought(3, seed)).filter(([first]) => first.calling !== 'universal');
  expect(unique(climbs.map((cards) => cards.length)).sort()).toEqual([2, 3]);
});
