import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

const duel = (red = {}, blue = {}, options = {}) =>
  table({ A: { is: 'thug', at: [10, 10], ...red }, B: { is: 'thug', at: [11, 10], side: 'blue', ...blue } }, options);

describe('a fight', () => {
  it('is won by the higher total, which less Armour is the damage [FGC-fight-roll] [FGC-fight-damage]', () => {
    const play = duel().roll(13, 12).act('A', 'fight:B');
    expect([play.health('A'), play.health('B')]).toEqual([10, 10 - (13 + 2 - 10)]);
  });

  it('hurts both on a tie, and nobody is pushed [FGC-fight-roll] [FGC-fight-push]', () => {
    const play = duel({}, {}, { asks: ['push'] })
      .roll(12, 12)
      .act('A', 'fight:B');
    expect([play.health('A'), play.health('B'), play.decision.topic]).toEqual([6, 6, 'act']);
  });
});
