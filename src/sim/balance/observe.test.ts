import { describe, expect, it } from 'vitest';
import { catalog } from '../../games/catalog';
import { Engine } from '../../kernel/engine';
import { sumBy } from '../../kernel/lists';
import { completeConfig } from '../../match/setup';
import { allSides, playOut, playRollout } from '../play';
import { Counts } from './counts';
import { playObserved } from './observe';

/** One observed game, with its log as a person would read it. */
async function observe(id, given, seed) {
  const scenario = await catalog.find(({ info }) => info.id === id).load();
  const config = completeConfig(scenario.settings, given);
  const plan = { config, levels: allSides(scenario, 'standard'), seed, cap: 20_000 };
  const events = [];
  let state;
  const { observed, ...result } = playObserved(scenario, plan, (watched) => {
    const engine = Engine.start(watched.rules, config, seed);
    const keep = (progress) => events.push(...progress.steps.flatMap((step) => step.events), ...progress.events);
    keep(engine.opening);
    state = engine.state;
    return playOut(watched, plan, engine, ({ seat }, answer) => keep(engine.answer(seat, answer)));
  });
  const counts = new Counts();
  counts.addAll(observed.counts);
  const played = counts.rows('played').map(({ key }) => key[0]);
  const maps = scenario.observer.maps(config, played);
  return { scenario, plan, result, details: observed.details, counts, played, maps, events, state };
}

const total = (rows) => sumBy(rows, ({ count }) => count);
const heroesOf = (state) => (state.heroes ?? state.figures.filter(({ kind }) => kind === 'hero')).map(({ id }) => id);
const heroTolls = (wound, death) => (events, state) => {
  const own = events.filter(({ figure }) => heroesOf(state).includes(figure));
  return [
    sumBy(own, ({ type, amount }) => (type === wound ? amount : 0)),
    own.filter(({ type }) => type === death).length,
  ];
};
const bandTolls = (events, { field }) => {
  const members = [...field.figures, ...field.gone].filter(({ band }) => band !== null);
  return [
    sumBy(events, ({ type, figure, amount }) =>
      type === 'harmed' && members.some(({ id }) => id === figure) ? amount : 0,
    ),
    field.gone.filter(({ fate }) => fate === 'fell').length,
  ];
};

describe.each([
  ['descent-quest', { heroes: 2 }, heroTolls('wounded', 'killed')],
  ['tomb-of-ice/the-hive', { heroes: 2 }, heroTolls('wounded', 'killed')],
  ['road-to-legend', { fight: 'levels/the-mine' }, heroTolls('wounded', 'killed')],
  ['nerekhall/a-demonstration', { heroes: 2 }, heroTolls('damage', 'defeated')],
  ['frostgrave/alone-in-the-crypt', {}, bandTolls],
  ['frostgrave/skirmish', { tableSeed: 7, turnLimit: 3 }, bandTolls],
])('an observed game of %s', (id, given, tollsIn) => {
  let game;
  const seen = () => (game ??= observe(id, given, 2));

  it('is the game that a rollout plays', async () => {
    const { scenario, plan, result } = await seen();
    expect(result).toEqual(playRollout(scenario, plan));
  });

  it('counts the wounds and deaths of its log, on the maps and by cause alike', async () => {
    const { counts, details, events, state } = await seen();
    const tolls = tollsIn(events, state);
    expect(tolls[0]).toBeGreaterThan(0);
    expect([details.wounds, details.deaths]).toEqual(tolls);
    expect([total(counts.rows('wounds')), total(counts.rows('deaths'))]).toEqual(tolls);
    expect([total(counts.rows('woundsBy')), total(counts.rows('deathsBy'))]).toEqual(tolls);
    expect(counts.rows('woundsBy').map(({ key }) => key[0])).toContain('monster');
  });

  it('puts every wound on a square of a map that was played', async () => {
    const { counts, maps, played } = await seen();
    const squares = maps
      .filter((map) => played.includes(map.id))
      .flatMap((map) => map.sketch().squares.map(({ x, y }) => [map.id, x, y].join()));
    expect(counts.rows('wounds').filter(({ key }) => !squares.includes(key.join()))).toEqual([]);
  });

  it('reaches only rooms and triggers that the maps list', async () => {
    const { counts, maps } = await seen();
    const listed = maps.flatMap((map) => map.features.map((feature) => [map.id, feature.id].join()));
    const reached = counts.rows('reached').map(({ key }) => key.join());
    expect(listed).toEqual(expect.arrayContaining(reached));
    expect(reached.length > 0).toBe(listed.length > 0);
  });

  it('has each score once a round, up to the final one', async () => {
    const { counts, details, result, plan } = await seen();
    for (const [side, score] of Object.entries(details.scores)) {
      expect(counts.of('scores', [plan.config.heroes ?? 0, side, result.rounds, score])).toBe(1);
      expect(counts.rows('scores').filter(({ key }) => key[1] === side)).toHaveLength(result.rounds + 1);
    }
  });
});
