import { describe, expect, it } from 'vitest';
import { table } from '../../testing/table';

const giant = { monster: 'beastman', gives: { maxWounds: 30 } };

describe('fighting skills', () => {
  it('Able Warrior buys a second attack on declaring Advance, and no later', () => {
    const legend = { A: { hero: 'tester', skills: ['able-warrior'] }, m: giant };
    const play = table('1Am', legend).declare('advance').answer('use:able-warrior');
    expect([play.turn.attacks, play.hero('A').fatigue]).toEqual([2, 2]);
    expect(table('1Am', legend).declare('advance').move('1').keys).not.toContain('use:able-warrior');
  });

  it('Mighty adds 2 damage in melee', () => {
    const play = table('Am', { A: { hero: 'tester', skills: ['mighty'] }, m: giant });
    play.declare('battle').roll({ red: '0/4' }).attack('m');
    expect(play.monster('m').wounds).toBe(4 + 2 - 2);
  });
});
