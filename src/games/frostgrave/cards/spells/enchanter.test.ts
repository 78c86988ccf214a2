import { describe, expect, it } from 'vitest';
import { foe, targetsOf, wizardWith } from '../../testing/casting';

const E = foe('thug', [16, 10]);

describe('Control Construct', () => {
  it('takes a construct, and nothing else, from its warband', () => {
    const play = wizardWith('control-construct', { E, C: foe('small-construct', [16, 14]) });
    expect(targetsOf(play, 'control-construct')).toEqual(['C']);
    expect(play.roll(12, 1).answer('cast:control-construct:C').activate('C').decision.seat).toBe('red');
  });
});

describe('Enchant Armour', () => {
  it('gives +1 Armour, only to one who wears a suit', () => {
    const play = wizardWith('enchant-armour', { A: { is: 'knight' }, B: { at: [12, 10] } });
    const before = play.stat('A', 'armour');
    expect(targetsOf(play, 'enchant-armour')).toEqual(['A']);
    expect(play.roll(8).answer('cast:enchant-armour:A').stat('A', 'armour')).toBe(before + 1);
  });
});

describe('Enchant Weapon', () => {
  const wraith = foe('wraith', [16, 10]);
  const archer = { A: { is: 'archer', stats: { shoot: 0 } } };
  const shoot = (play) => play.activate('A').roll(11, 1).answer('shoot:bow:E');

  it('makes a melee weapon magic, with +1 Fight, once', () => {
    const play = wizardWith('enchant-weapon', { A: { at: [17, 10] }, E: wraith });
    play.roll(8).act('W', 'cast:enchant-weapon:A:hand-weapon').activate('A').roll(10, 1).answer('fight:E');
    expect([play.health('E'), play.figure('A').marks[0].ref]).toEqual([6 - 3, 'hand-weapon']);
    expect(targetsOf(play, 'enchant-weapon')).toEqual(['W:hand-weapon']);
  });

  it('gives a bow +1 Shoot, but no magic', () => {
    const healthOf = (target) =>
      shoot(
        wizardWith('enchant-weapon', { ...archer, E: target })
          .roll(8)
          .act('W', 'cast:enchant-weapon:A:bow'),
      ).health('E');
    expect([healthOf(E), healthOf(wraith)]).toEqual([10 - 2, 6]);
  });

  it('makes one missile magic, adding to the bow’s bonus', () => {
    const play = wizardWith('enchant-weapon', {
      A: { ...archer.A, marks: [{ id: 'enchant-weapon', ref: 'bow' }] },
      E: wraith,
    });
    shoot(play.roll(8).act('W', 'cast:enchant-weapon:A:bow/missile'));
    expect([play.health('E'), play.figure('A').marks.map(({ ref }) => ref)]).toEqual([6 - 3, ['bow']]);
  });
});

describe('Grenade', () => {
  it('makes a +3 shot at friend and foe within 1½″ of a point within 12″', () => {
    const play = wizardWith('grenade', { E, A: { at: [16, 13] }, Far: foe('thug', [18.1, 11.5]) });
    expect(play.activate('W').refusal('cast:grenade', [23, 10])).toContain('within 12″');
    play.roll(10, 10, 1, 12, 1).answer('cast:grenade', [16, 11.5]);
    expect(['E', 'A', 'Far'].map((id) => play.health(id))).toEqual([7, 5, 10]);
  });
});

describe('Strength', () => {
  it('gives +2 Fight for the rest of the game', () => {
    expect(wizardWith('strength', { A: {} }).roll(10).act('W', 'cast:strength:A').endTurn().stat('A', 'fight')).toBe(4);
  });
});

describe('Telekinesis', () => {
  it('picks a loose treasure within 24″, and moves it up to 6″ in sight', () => {
    const pieces = [{ kind: 'wall', box: [14, 12, 6, 0.5], height: 3 }];
    const play = wizardWith(
      'telekinesis',
      { A: { at: [5, 5], laden: true } },
      {
        pieces,
        treasures: [
          [20, 10],
          [10, 35.5],
        ],
      },
    );
    expect(targetsOf(play, 'telekinesis')).toEqual(['t1']);
    play.roll(8).answer('cast:telekinesis:t1');
    expect(play.refusal('at', [13.9, 10])).toContain('short');
    expect(play.refusal('at', [19, 14])).toBe('W cannot see that spot.');
    expect(play.answer('at', [14, 10]).field.treasures[0].at).toEqual({ x: 1400, y: 1000, z: 0 });
  });
});
