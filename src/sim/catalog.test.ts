import { describe, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { checkGame } from './conformance';

// The short form of the conformance suite. `npm run soak` plays whole games.
describe.each(catalog.map((entry) => [entry.info.id, entry]))('%s conforms', (_, entry) => {
  // The other games' many scenarios share their rules, so each has one seed of its own.
  const seeds = entry.info.game === 'descent1' ? [1, 2, 3, 4] : [catalog.indexOf(entry)];
  // Nerekhall's twenty take the two levels in turn.
  const levels = ['standard', 'random'].filter((_, turn) => entry.info.game !== 'descent2' || turn === seeds[0] % 2);
  const trials = levels.flatMap((level) => seeds.map((seed) => ({ level, seed })));

  it.each(trials)('with $level bots and seed $seed', async ({ level, seed }) => {
    const { fault, decisions } = checkGame(await entry.load(), {
      level,
      seed,
      cap: { descent1: 400, descent2: 100, frostgrave: 250 }[entry.info.game],
      whole: false,
      thorough: true,
    });
    expect(fault).toBeUndefined();
    expect(decisions).toBeGreaterThan(0);
  });

  it('through a whole game', async () => {
    const trial = { level: 'standard', seed: 5, cap: 20_000, whole: true, thorough: false };
    expect(checkGame(await entry.load(), trial)).toMatchObject({ fault: undefined, ended: true });
  });
});
