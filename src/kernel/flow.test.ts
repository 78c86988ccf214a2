import { expect, it } from 'vitest';
import { begun, drawAmong, NOTHING } from './flow';

it('runs a flow up to its first request, and hands the rest every reply', () => {
  const log = [];
  function* drawing(count) {
    log.push('start');
    for (let drawn = 0; drawn < count; drawn++) log.push(yield* drawAmong(`deck${drawn}`, ['a', 'b']));
  }
  expect(begun(drawing(0))).toBe(NOTHING);
  const rest = begun(drawing(2));
  expect(log).toEqual(['start', 'start']);
  expect([rest.next().value.deck, rest.next('b').value.deck, rest.next('a').done]).toEqual(['deck0', 'deck1', true]);
  expect(log.slice(2)).toEqual(['b', 'a']);
});
