import { describe, expect, it } from 'vitest';
import { Engine } from '../../../../kernel/engine';
import { Random } from '../../../../kernel/random';
import { ownedBy } from '../../rules/inventory';
import { cardsOf } from '../cards/boxes';
import { realmContent } from '../content';
import { BOXES } from '../levels/level';
import { roadToLegend } from '../scenario';

const { rules, bots, settings } = roadToLegend();
const { items, heroes } = realmContent;
const defaults = Object.fromEntries(settings.map((setting) => [setting.key, setting.default]));
const SEEDS = Array.from({ length: 22 }, (_, index) => index + 1);
const MOST_ANSWERS = 300;

const suggested = (_, decision) => decision.suggested;
const bot = (state, decision) => bots.standard(rules.view(state, [decision.seat]), decision, Random.seeded(1));

function partyAfterSetup(config, seed, answer) {
  const engine = Engine.start(rules, { ...defaults, ...config }, seed, { rollout: true });
  for (let left = MOST_ANSWERS; left > 0 && engine.state.mode.week === 0; left--)
    engine.answer(engine.open[0].seat, answer(engine.state, engine.open[0]));
  expect(engine.state.mode.week, `seed ${seed}`).toBe(1);
  return engine.state.heroes;
}

describe.each([
  ['the suggested answers', suggested],
  ['the bots', bot],
])('after setup with %s', (_, answer) => {
  it.each([{}, { start: 'silver' }, { start: 'silver', fullSetup: true, short: true }])(
    'every hero holds a weapon that it has dice for, under %j',
    (config) => {
      const isArmed = ({ card, equipped }) => equipped.some((id) => heroes[card].traits[items[id].weapon?.type] > 0);
      const unarmed = SEEDS.flatMap((seed) =>
        partyAfterSetup(config, seed, answer).flatMap((hero) => (isArmed(hero) ? [] : `${hero.card}, seed ${seed}`)),
      );
      expect(unarmed).toEqual([]);
    },
  );

  it.each([
    [82, { fullSetup: true, altarOfDespair: false, feats: false }],
    [238, { tombOfIce: false }],
    [248, { fullSetup: true }],
  ])(
    'the shopping ends though a hero likes a treasure better than its own kind of weapon, with seed %i',
    (seed, config) => {
      expect(partyAfterSetup({ start: 'silver', short: true, ...config }, seed, answer)).toHaveLength(4);
    },
  );

  it('no hero, skill or item is from an expansion that is out', () => {
    const config = { start: 'silver', wellOfDarkness: false, altarOfDespair: false, tombOfIce: false };
    const party = SEEDS.slice(0, 5).flatMap((seed) => partyAfterSetup(config, seed, answer));
    const cards = party.flatMap((hero) => [hero.card, ...hero.skills, ...ownedBy(hero)]);
    expect(BOXES.flatMap(cardsOf).filter((id) => cards.includes(id))).toEqual([]);
  });
});
