import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { preferencesIn } from './preferences';

const DEFAULTS = preferencesIn(null);
const stored = (state) => JSON.stringify({ state, version: 7 });

describe('stored preferences', () => {
  it('come back as they were left', () => {
    const chosen = {
      speed: 'fast',
      motion: 'reduced',
      muted: true,
      volume: 0.25,
      narration: 'full',
      bots: 'strong',
      name: '<b>Vey</b>',
      folded: { log: true },
    };
    expect(preferencesIn(stored(chosen))).toEqual(chosen);
  });

  it.each(['', '{"state":', 'null', '[]', '7', '{"state":[1]}'])('fall back to the defaults from %j', (text) => {
    expect(preferencesIn(text)).toEqual(DEFAULTS);
  });

  it('keep what is sound beside what is not', () => {
    const state = { speed: 'toString', volume: 11, bots: 'easy', folded: { log: 'yes', party: true }, later: 1 };
    expect(preferencesIn(stored(state))).toEqual({ ...DEFAULTS, bots: 'easy', folded: { party: true } });
  });

  it('are of the right types, whatever was stored', () => {
    const anything = fc.record(Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, fc.jsonValue()])));
    const typesOf = (preferences) => Object.values(preferences).map((value) => typeof value);
    fc.assert(
      fc.property(anything, (state) => {
        expect(typesOf(preferencesIn(stored(state)))).toEqual(typesOf(DEFAULTS));
      }),
      { seed: 1 },
    );
  });
});
