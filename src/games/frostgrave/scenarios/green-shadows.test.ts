import { describe, expect, it } from 'vitest';
import { catalog } from '../../catalog';
import { begun } from '../testing/begun';
import { table } from '../testing/table';

const battle = 'green-shadows';

/** Turn 2, with A's roll for the gas as given. B's is 17, which does nothing at once. */
const gassed = (die, A = {}, others = {}, ...more) => {
  const play = table(
    { A: { is: 'thug', at: [10, 10], ...A }, B: { is: 'thug', at: [30, 30], side: 'blue' }, ...others },
    { battle },
  );
  return play
    .roll(11, 10, die, ...more, 17)
    .heading('south')
    .endTurn()
    .answer('B')
    .answer('A');
};
const beside = { C: { is: 'thug', at: [11, 10], side: 'blue' } };

describe('Green Shadows', () => {
  it('is the first of three linked games [FG-evrenbright-campaign]', async () => {
    const scenario = await catalog.find(({ info }) => info.id === 'frostgrave/evrenbright').load();
    const config = Object.fromEntries(scenario.settings.map((setting) => [setting.key, setting.default]));
    const { phases, options } = scenario.rules.setup(config);
    expect(phases.toReversed().flatMap((phase) => phase.battle ?? [])).toEqual([
      battle,
      'phantasmic-spheres',
      'howling-cages',
    ]);
    expect(options.aftermath).toBe(true);
  });

  it('keeps treasure 10 inches from both starting edges [FG-gas-treasure]', () => {
    const play = begun(battle).answer('south');
    expect([play.refusal('at', [2, 10.2]), play.refusal('at', [2, 25.8])]).toEqual(
      Array(2).fill(expect.stringMatching(/10″/)),
    );
    expect(play.refusal('at', [2, 25.5])).toBeUndefined();
  });

  it('has encounters on 11 or more [FG-gas-encounters]', () => {
    const count = (die) =>
      table({ A: { is: 'thug', at: [10, 10] } }, { battle, treasures: [[10, 10.9]] })
        .roll(die, 1, 1)
        .act('A', 'lift:t1').scene.figures.length;
    expect([count(10), count(11)]).toEqual([3, 4]);
  });
});

describe('the gas', () => {
  it('has each side name a rival soldier after initiative, and rolls for them in that order [FG-gas-nominate]', () => {
    const W = { is: 'wizard', at: [20, 20] };
    const play = table(
      { A: { is: 'thug', at: [10, 10] }, W, B: { is: 'thug', at: [30, 30], side: 'blue' } },
      { battle },
    );
    play.roll(3, 18, 13, 17).endTurn();
    expect([play.decision.seat, play.keys]).toEqual(['blue', ['A', 'redAnchor']]);
    play.answer('A').answer('B');
    expect([play.marks('B'), play.marks('A')]).toEqual([['dazed-by-gas'], ['entranced-by-gas']]);
  });

  it('on 1 to 4 sends a figure 6 inches at random, unless it is in combat [FG-gas-wander]', () => {
    expect([gassed(4).at('A'), gassed(4, {}, beside).at('A')]).toEqual([
      [10, 16, 0],
      [10, 10, 0],
    ]);
  });

  it('on 5 to 8 has it drop its treasure and reel 3 inches [FG-gas-drop]', () => {
    const play = gassed(5, { laden: true });
    expect([play.at('A'), play.field.treasures[0]]).toMatchObject([[10, 13, 0], { carrier: null, at: { y: 1000 } }]);
  });

  it('on 9 to 12 puts it in combat with the nearest enemy within 8 inches [FG-gas-charge]', () => {
    const foes = (x) => {
      const play = gassed(9, {}, { C: { is: 'thug', at: [x, 10], side: 'blue' } });
      return play.scene.foesOf(play.figure('A')).length;
    };
    expect([foes(19), foes(19.1)]).toEqual([1, 0]);
  });

  it('on 13 to 16 has it shoot the nearest figure, or else lose an action [FG-gas-shoot]', () => {
    expect(gassed(13, { is: 'archer' }, { C: { is: 'thug', at: [14, 10] } }, 12, 1).health('C')).toBe(6);
    expect(gassed(16).activate('A').figure('A').activation.actions).toBe(1);
  });

  it('on 17 to 20 takes its actions unless it makes a Will roll of 16 [FG-gas-stupor] [FGC-stat-roll]', () => {
    const acts = (die) =>
      gassed(17, {}, { C: { is: 'thug', at: [20, 20] } })
        .roll(die)
        .answer('activate:A')
        .state.phases.at(-1).figure === 'A';
    expect([acts(17), acts(16)]).toEqual([true, false]);
  });
});

describe('the gas', () => {
  const afar = { C: { is: 'thug', at: [15, 10], side: 'blue' } };

  it.each([1, 9])('does not move a figure that is held fast, on %i', (die) => {
    expect(gassed(die, {}, afar).at('A')).not.toEqual([10, 10, 0]);
    expect(gassed(die, { marks: ['bones-of-the-earth'] }, afar).at('A')).toEqual([10, 10, 0]);
  });

  it('gets no shot from a figure that cannot shoot', () => {
    const shots = (...marks) =>
      gassed(13, { is: 'archer', marks }, afar).events.filter(({ type }) => type === 'attack');
    expect([shots().length, shots({ id: 'blinding-light', roll: 30 }).length]).toEqual([1, 0]);
  });

  it('sends nobody raging at a riderless horse', () => {
    const H = { is: 'horse', at: [10, 14], side: 'blue', marks: ['unridden'] };
    const { scene } = gassed(9, {}, { ...afar, H });
    expect(scene.foesOf(scene.figure('A')).map(({ id }) => id)).toEqual(['C']);
  });
});
