import { describe, expect, it } from 'vitest';
import { foe, targetsOf, whyBarred, wild, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);
const newest = (play) => play.field.figures.at(-1);

describe('Bind Demon', () => {
  it('takes command of a demon that fails its Will roll', () => {
    const side = (will) =>
      wizardWith('bind-demon', { D: wild('imp', [16, 10]) })
        .roll(10, will)
        .act('W', 'cast:bind-demon:D')
        .figure('D').side;
    expect([side(6), side(7)]).toEqual(['red', null]);
  });
});

describe('Imp', () => {
  it('places a wild imp 3″ from everyone, which acts this turn and goes with the next casting', () => {
    const play = wizardWith('imp', { E }).activate('W');
    expect(play.refusal('cast:imp', [19, 10])).toContain('at least 3″ from E');
    const { id, side } = newest(play.roll(10).answer('cast:imp', [21, 10]));
    expect([
      side,
      play
        .endTurn()
        .scene.foesOf(play.figure('E'))
        .map((each) => each.id),
    ]).toEqual([null, [id]]);
    play.roll(10).act('W', 'cast:imp', [10, 25]);
    expect(play.field.figures.filter(({ profile }) => profile === 'imp').map(({ at }) => at.y)).toEqual([2500]);
  });
});

describe('Leap', () => {
  const leaping = (kind) =>
    wizardWith('leap', { A: {}, E }, { pieces: [{ kind, box: [5, 15, 10, 1], height: 6 }] })
      .roll(8)
      .act('W', 'cast:leap:A');

  it('moves a friend up to 10″ over terrain and not into combat, and that is its turn', () => {
    const play = leaping('wall');
    expect(play.refusal('at', [10, 22.1])).toContain('short');
    expect(play.refusal('at', [16, 11])).toBe('That would be in combat with E.');
    expect([play.answer('at', [10, 22]).at('A'), play.activate('A').field.turn]).toEqual([[10, 22, 0], 2]);
  });

  it('cannot pass a wall that reaches the ceiling', () => {
    expect(leaping('masonry').refusal('at', [10, 20])).toBe('The vault wall is too high to clear.');
  });
});

describe('Plague of Insects', () => {
  it('takes 4 Fight and Shoot from the target and whoever is within 1″ of it now, until a Will roll', () => {
    const play = wizardWith('plague-of-insects', { E, F: foe('thug', [16, 11.9]) })
      .roll(12)
      .act('W', 'cast:plague-of-insects:E');
    const fights = () => ['E', 'F', 'W'].map((id) => play.stat(id, 'fight'));
    expect([fights(), play.stat('F', 'shoot')]).toEqual([[-2, -2, 2], -4]);
    play.roll(1).act('E', 'move', [20, 10]);
    expect(fights()).toEqual([-2, 2, 2]);
    play.endTurn().roll(20).activate('E');
    expect(fights()).toEqual([2, 2, 2]);
  });

  it('does not stack with another swarm', () => {
    const marks = ['plague-of-insects'];
    expect(wizardWith('heal', { E: { ...E, marks }, F: foe('thug', [16, 11.5], { marks }) }).stat('F', 'fight')).toBe(
      -2,
    );
  });
});

describe('Planar Tear', () => {
  it('deals 2 to each figure within 2″ that fails a Will roll, and the casting roll to a demon', () => {
    const play = wizardWith('planar-tear', {
      E,
      F: foe('thug', [18, 12]),
      D: foe('major-demon', [16, 14]),
      Far: foe('thug', [13.4, 12]),
    });
    play.roll(13, 1, 20, 1).act('W', 'cast:planar-tear', [16, 12]);
    expect(['E', 'F', 'D', 'Far'].map((id) => play.health(id))).toEqual([8, 10, 2, 10]);
  });
});

describe('Plane Walk', () => {
  it('passes through terrain and out of reach until the next activation, and drops treasure', () => {
    const pieces = [{ kind: 'wall', box: [12, 2, 1, 16], height: 2 }];
    const play = wizardWith('plane-walk', { W: { laden: true }, E: foe('archer', [18, 10]) }, { pieces });
    play.roll(14).act('W', 'cast:plane-walk').answer('move', [14, 10]).activate('E');
    expect([play.at('W'), play.scene.treasureOf(play.figure('W'))]).toEqual([[14, 10, 0], undefined]);
    expect([whyBarred(play, 'shoot:bow:W'), play.keys.includes('engage:W')]).toEqual(['W walks another plane.', false]);
    expect(play.endTurn().activate('E').keys).toContain('shoot:bow:W');
  });

  it('guards no treasure', () => {
    const play = wizardWith('plane-walk', { E: foe('thug', [11.6, 10]) }, { treasures: [[10.8, 10]] });
    expect(play.roll(14).act('W', 'cast:plane-walk').activate('E').keys).toContain('lift:t1');
  });

  it('is 5 harder for each turn running, and no harder after a rest', () => {
    const arrange = (_, battle) => void (battle.figure('W').spells['plane-walk'] = 5);
    const play = wizardWith('plane-walk', {}, { arrange });
    const works = (die) => {
      const walking = play.roll(die).act('W', 'cast:plane-walk').marks('W').includes('plane-walk');
      play.endTurn();
      return walking;
    };
    expect([5, 10, 15, 20, 20, 19, 5, 9].map(works)).toEqual([true, true, true, true, true, false, true, false]);
  });
});

describe('Possess', () => {
  it('makes one of the warband at a time a demon, with +2 Fight, +2 Armour and -2 Will', () => {
    const play = wizardWith('possess', { A: { stats: { will: 0 } }, B: { at: [12, 10] }, E });
    expect(targetsOf(play, 'possess')).toEqual(['W', 'A', 'B']);
    play.roll(12).answer('cast:possess:A');
    expect(['fight', 'armour', 'will'].map((stat) => play.stat('A', stat))).toEqual([4, 12, -2]);
    expect(play.scene.is(play.figure('A'), 'demon')).toBe(true);
    expect([play.endTurn().roll(12).act('W', 'cast:possess:B').marks('A'), play.marks('B')]).toEqual([[], ['possess']]);
  });
});

describe('Summon Demon', () => {
  const summoning = (number, die, asks) => {
    const arrange = (_, battle) => void (battle.figure('W').spells['summon-demon'] = number);
    return wizardWith('summon-demon dispel', {}, { arrange, asks }).roll(die).act('W', 'cast:summon-demon');
  };

  it.each([
    [0, 'imp'],
    [5, 'imp'],
    [6, 'minor-demon'],
    [12, 'minor-demon'],
    [13, 'major-demon'],
  ])('passed by %i brings a bound %s', (margin, profile) => {
    expect(newest(summoning(5, 5 + margin).answer('at', [12, 10]))).toMatchObject({ profile, side: 'red' });
  });

  it('cannot be cast again while that demon is bound, and dispelling leaves it wild', () => {
    const play = summoning(12, 12).answer('at', [12, 10]).endTurn().activate('W');
    expect(whyBarred(play, 'cast:summon-demon')).toBe('W already has a bound demon.');
    expect(newest(play.roll(12).answer(`cast:dispel:${newest(play).id}:bind-demon`))).toMatchObject({
      profile: 'imp',
      side: null,
    });
  });

  it('on a natural 1, which cannot be empowered, sets a wild demon on the caster', () => {
    const play = summoning(12, 1, ['empower']);
    expect(play.scene.foesOf(play.figure('W'))).toMatchObject([{ profile: 'minor-demon', side: null }]);
  });
});
