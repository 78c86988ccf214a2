import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diff, patched } from './patch';

const throughJson = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', true, null),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c', '2', '1', '__proto__', 'constructor'), tie('json')),
  ),
}));

it('turns any JSON into any other, keys in order, and changes neither', () => {
  const property = fc.property(json.map(throughJson), json.map(throughJson), (before, after) => {
    const texts = [JSON.stringify(before), JSON.stringify(after)];
    const result = patched(before, throughJson(diff(before, after)));
    expect([JSON.stringify(before), JSON.stringify(result)]).toEqual(texts);
    expect(diff(before, throughJson(before))).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it('holds only what changed, and takes an undefined field for a missing one', () => {
  const patch = diff(
    { big: [1, 2], hero: { wounds: 1, web: true } },
    { big: [1, 2], hero: { wounds: 2, web: undefined } },
  );
  expect(patch).toEqual({ fields: { hero: { fields: { wounds: { set: 2 } }, drop: ['web'] } } });
});

it('refuses a patch that would make a list out of nothing', () => {
  expect(() => patched([], { items: {}, length: 2 ** 31 })).toThrow('does not fit');
});
