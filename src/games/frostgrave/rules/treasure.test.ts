import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

const AT_HAND = { treasures: [[10, 10.9]] };
const finder = (A = {}, others = {}, options = {}) =>
  table(
    { A: { is: 'thug', at: [10, 10], ...A }, Z: { is: 'thug', at: [30, 20], side: 'blue' }, ...others },
    { ...AT_HAND, ...options },
  );
const onlyTreasure = (state) =>
  void (state.field.treasures = state.field.treasures.filter(({ id }) => id !== 'anchor'));

describe('a treasure', () => {
  it('takes an action to pick up or to drop [FGC-treasure-pickup]', () => {
    const play = finder().act('A', 'lift:t1');
    expect([play.field.treasures[0].carrier, play.keys.includes('drop')]).toEqual(['A', false]);
    expect(play.endTurn().act('A', 'drop').field.treasures[0].carrier).toBeNull();
  });

  it('cannot be picked up by an animal, or with an enemy within an inch [FGC-treasure-pickup]', () => {
    expect(finder({ is: 'war-hound' }).activate('A').refusal('lift:t1')).toMatch(/animal/);
    const watched = (x) =>
      finder({}, { B: { is: 'thug', at: [x, 10], side: 'blue' } })
        .activate('A')
        .refusal('lift:t1');
    expect([watched(11.9), watched(12.1)]).toEqual(['B is within 1″.', undefined]);
  });

  it('halves Move, costs 1 Fight, leaves no hand for another, and stays where its carrier falls [FGC-treasure-carry]', () => {
    const play = finder({ laden: true, health: 1 }, { B: { is: 'archer', at: [20, 10], side: 'blue' } }).activate('A');
    expect([play.stat('A', 'move'), play.stat('A', 'fight')]).toEqual([3, 1]);
    expect(play.refusal('lift:t1')).toMatch(/already carries/);
    play.roll(15, 1).act('B', 'shoot:bow:A');
    expect(play.field.treasures[1]).toMatchObject({ carrier: null, at: { x: 1000, y: 1000 } });
  });

  it('brings an encounter to the middle of an edge on 16 or more, the first time only [FGC-random-encounter]', () => {
    const lifted = (die, encounters = true) =>
      finder({}, {}, { config: { encounters } }).roll(die, 1, 17).draw('east').act('A', 'lift:t1');
    const wolves = (play) => play.scene.figures.filter(({ side }) => side === null);
    expect(wolves(lifted(16)).map(({ profile }) => profile)).toEqual(['wolf', 'wolf']);
    expect(wolves(lifted(16))[0].at).toEqual({ x: 3550, y: 1800, z: 0 });
    expect([wolves(lifted(15)), wolves(lifted(16, false))]).toEqual([[], []]);
    expect(lifted(15).endTurn().act('A', 'drop').endTurn().roll(20).act('A', 'lift:t1').unrolled).toEqual([20]);
  });
});

describe('a game', () => {
  it('goes on while a warband’s last figure is under a rival’s control [FGC-game-end]', () => {
    const arrange = ({ field }) => void (field.figures = field.figures.filter(({ id }) => id !== 'blueAnchor'));
    const play = finder({ is: 'wizard', spells: ['mind-control'] }, {}, { arrange });
    play.roll(18, 1).act('A', 'cast:mind-control:Z');
    expect([play.figure('Z').side, play.state.outcome]).toEqual(['red', null]);
  });

  it('ends as the last treasure leaves, and is won by the most [FGC-game-end] [FGC-treasure-carry]', () => {
    const play = finder({ at: [10, 2], laden: true }, {}, { treasures: [], arrange: onlyTreasure }).act('A', 'leave');
    expect(play.state.outcome.winner).toBe('red');
    expect(play.field.tallies.red).toMatchObject({ secured: 1, experience: { 'Treasure recovered': 50 } });
  });

  it('ends when one warband is left, which takes all that remains [FGC-game-end]', () => {
    const arrange = ({ field }) => void (field.figures = field.figures.filter(({ id }) => id !== 'redAnchor'));
    const play = finder({ at: [10, 2], laden: true }, {}, { arrange }).act('A', 'leave');
    expect(play.state.results[0]).toMatchObject({ winner: 'blue', secured: { red: 1, blue: 2 } });
  });
});

describe('a wizard’s experience', () => {
  const earned = (play) => Object.values(play.field.tallies.red.experience).reduce((sum, points) => sum + points, 0);
  const slain = (is, victim) =>
    earned(
      finder({ is, items: ['dagger'] }, { B: { is: victim, at: [11, 10], side: 'blue', health: 1 } })
        .roll(19, 1)
        .act('A', 'fight:B'),
    );

  it('comes from those whom he takes out himself [FGC-wizard-xp]', () => {
    expect(['thug', 'apprentice', 'wizard'].map((victim) => slain('wizard', victim))).toEqual([40, 80, 150]);
    expect(slain('apprentice', 'wizard')).toBe(0);
  });

  it('comes from each spell that he or his apprentice casts [FGC-wizard-xp]', () => {
    const cast = (is, die) =>
      earned(
        finder({ is, spells: ['beauty'] })
          .roll(die)
          .act('A', 'cast:beauty'),
      );
    expect([cast('wizard', 10), cast('apprentice', 12), cast('wizard', 9)]).toEqual([10, 10, 0]);
  });
});

describe('Fool’s Gold', () => {
  const falsely = (state) => void (state.field.fakes.blue = 't1');

  it('vanishes if it is brought to a figure that is in the middle of its activation', () => {
    const W = { is: 'wizard', at: [8, 10], spells: ['telekinesis'] };
    const play = finder({}, { W }, { treasures: [[14, 10]], arrange: falsely });
    play.answer('group:W').answer('activate:A').answer('end').answer('end').answer('activate:W');
    play.roll(15).answer('cast:telekinesis:t1').answer('at', [10.92, 10]);
    expect([play.field.fakes, play.activate('A').keys.includes('lift:t1')]).toEqual([{}, false]);
  });

  it('makes no difference to the advice that a rival is given', () => {
    const worth = (arrange) => {
      const W = { is: 'wizard', at: [10, 20], spells: ['push'] };
      const { scene } = finder(
        {},
        { W, Z: { is: 'thug', at: [16, 20], side: 'blue' } },
        { treasures: [[14, 20]], arrange },
      );
      const [caster, target] = [scene.figure('W'), scene.figure('Z')];
      return scene.spell('push').casting.worth(scene, { caster, target, at: target.at, choice: '' });
    };
    expect(worth()).toBeGreaterThan(0);
    expect(worth(falsely)).toBe(worth());
  });
});
