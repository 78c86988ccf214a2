import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

// `Play` saves and reloads at every prompt, so each of these is also a test of resuming in mid-step.
describe('the hardest interruptions', () => {
  it('stops a monster in mid-move with a Guard attack that is re-rolled and kills it [RTL-guard-interrupt] [D1-guard-timing]', () => {
    const play = table('A....m', {
      A: { hero: 'tester', equipped: ['crossbow'], gives: { aimed: 1 } },
      m: { monster: 'beastman' },
    });
    play.declare('ready-attack').answer('order:guard').answer('end');
    play.answer('pass').answer('pass');
    expect(play.monster('m').at).toBe(play.at('m') - 2);

    play.roll({ blue: 'X 3/1~', green: '0/3' }).attack('m');
    expect(play.decision.topic).toBe('reroll');
    expect(play.state.attacks).toMatchObject([{ attacker: 'hero1', interrupt: true, distance: 3 }]);
    play.answer(['die:0']);

    expect(play.monster('m')).toBeUndefined();
    expect(play.hero('A')).toMatchObject({ wounds: 0, order: null });
    expect(play.state.round).toBe(2);
  });

  it("gives a monster a whole activation in the middle of a hero's turn [RTL-bone-heap-search]", () => {
    const play = table('Ab......', { A: { hero: 'tester', equipped: ['iron-shield'] } });
    play.declare('run').move('b').roll({ black: 'blank' }).answer('use:bone-heap');
    expect(play.state.phases.map(({ type }) => type)).toEqual(['round', 'turn', 'turn']);
    expect(play.decision.prompt).toContain('4 wounds from Master Skeleton');

    play.answer('shield:iron-shield');
    expect(play.hero('A').wounds).toBe(3);
    expect(play.turn).toMatchObject({ figure: 'hero1', movement: 6 });
  });

  it('lets four heroes shop at once, from one stock [D1-hero-start]', () => {
    const hero = { hero: 'tester' };
    const arrange = (state) => state.phases.push({ type: 'outfit', ready: [], swapped: [] });
    const play = table('AB@DE', { A: hero, B: hero, D: hero, E: hero }, { arrange });
    expect(play.open.map(({ topic }) => topic)).toEqual(['outfit', 'outfit', 'outfit', 'outfit']);

    play.answer('buy:axe', 'E').answer('buy:axe', 'B').answer('end', 'E');
    expect(play.open.map(({ seat }) => seat)).toEqual(['hero1', 'hero2', 'hero3']);
    expect(play.barred('buy:axe')).toBe('Sold out.');
    expect(play.hero('B')).toMatchObject({ coins: 200, equipped: ['axe'] });
  });
});
