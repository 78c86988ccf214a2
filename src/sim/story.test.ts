import { describe, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { Engine } from '../kernel/engine';
import { sumBy } from '../kernel/lists';
import { Random } from '../kernel/random';
import { botFor } from '../match/bots';
import { completeConfig } from '../match/setup';
import { allSides, playRecorded } from './play';
import { packSave } from './save-file';
import { tasksFor } from './tasks';

const ANSWERS = 160;
const tasks = tasksFor(catalog);

describe.each([
  ['descent-quest', 'wounded', 'Wounds taken'],
  ['tomb-of-ice/cauldron-of-tears', 'wounded', 'Wounds taken'],
  ['road-to-legend', 'wounded', 'Wounds taken'],
  ['nerekhall', 'damage', 'Damage taken'],
  ['frostgrave/skirmish', 'harmed', 'Damage taken'],
])('%s', { timeout: 60_000 }, async (id, harm, taken) => {
  const scenario = await catalog.find(({ info }) => info.id === id).load();
  const config = completeConfig(scenario.settings, {});

  it('is the same game when it stops for every roll, is loaded afresh there, and can be shown there', () => {
    const { rules } = scenario;
    const plain = Engine.start(rules, config, 2);
    const start = { checkpoint: rules.setup(config), answers: [], random: Random.seeded(2).save(), seenDice: [] };
    let stopping = new Engine(rules, { ...start, stopsForDice: true });
    const [bot, random] = [botFor(scenario, 'standard'), Random.seeded(1)];
    const seats = rules.seats(plain.state).map((seat) => seat.id);
    const rollers = new Set();
    for (let answers = 0; answers < ANSWERS && !plain.outcome; answers++) {
      for (; stopping.awaitedRoll; stopping.roll()) {
        stopping = new Engine(rules, JSON.parse(JSON.stringify(stopping.position())));
        expect(stopping.awaitedRoll.call.prompt).toMatch(/\w\.$/);
        expect([rules.view(stopping.state, seats), scenario.headline(stopping.state)]).not.toContain(undefined);
        rollers.add(stopping.awaitedRoll.call.seat);
      }
      expect(stopping.position().random).toEqual(plain.position().random);
      const [decision] = plain.open;
      const answer = bot(rules.view(plain.state, [decision.seat]), decision, random);
      for (const engine of [plain, stopping]) engine.answer(decision.seat, answer);
    }
    while (stopping.awaitedRoll) stopping.roll();
    expect(stopping.state).toEqual(plain.state);
    expect(seats.filter((seat) => rollers.has(seat)).length).toBeGreaterThan(1);
  });

  it('has rounds, turns, deeds and luck in its history', async () => {
    const { save } = playRecorded(scenario, { config, seed: 2, levels: allSides(scenario, 'standard'), cap: ANSWERS });
    const { rounds, turns } = await tasks.outline({ save: packSave(save), seats: [] });
    expect(rounds.length).toBeGreaterThan(2);
    expect(turns.length).toBeGreaterThan(rounds.length);

    const { doers } = await tasks.deeds({ save: packSave(save) });
    const entries = save.history.flatMap((chunk) => chunk.entries);
    const finished = entries.slice(0, entries.findLastIndex(({ steps }) => steps.length > 0) + 1);
    const events = finished
      .flatMap((entry) => [...entry.steps, ...(entry === finished.at(-1) ? [] : [entry])])
      .flatMap((step) => step.events);
    const total = (ending) =>
      sumBy(
        doers.flatMap(({ counts }) => counts),
        ({ label, count }) => (label.endsWith(ending) ? count : 0),
      );
    const harmTo = (seat) =>
      sumBy(events, ({ type, figure, amount }) => (type === harm && figure === (seat ?? figure) ? amount : 0));
    const heroes = doers.filter(({ seat }) => seat?.startsWith('hero'));
    for (const { seat, counts } of heroes)
      expect(counts.find(({ label }) => label === taken)?.count ?? 0).toBe(harmTo(seat));
    // Villagers are nobody's, but in Frostgrave every figure is somebody's.
    if (heroes.length === 0) expect(total(taken)).toBe(harmTo());
    expect(total('dealt')).toBeGreaterThan(0);
    expect(total('dealt')).toBeLessThanOrEqual(harmTo());
    const rollers = doers.map(({ luck }) => luck).filter(({ rolls }) => rolls > 0);
    expect(rollers.length).toBeGreaterThan(1);
    for (const { rolled, expected, deviation } of rollers)
      expect(Math.abs(rolled - expected)).toBeLessThan(4 * deviation);
  });
});
