import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

/** B is a thug (Fight +2, Armour 10) with 30 Health, `away` inches from edge to edge. */
const range = (shooter = {}, away = 15, target = {}, others = {}, options = {}) =>
  table(
    {
      A: { is: 'musketeer', at: [5, 18], ...shooter },
      B: { is: 'thug', at: [6 + away, 18], side: 'blue', stats: { health: 30 }, ...target },
      ...others,
    },
    options,
  );
const gunner = (id, ...upgrades) => ({ is: 'captain', stats: { shoot: 2 }, items: [{ id, upgrades }] });
const lost = (play) => 30 - play.health('B');
const guns = (play) => play.figure('A').gear.map(({ id }) => id);

describe('a firearm', () => {
  it('shoots at -1 and deals 2 more [FG-firearm-inaccurate] [FG-firearm-damage]', () => {
    expect(lost(range().roll(13, 12).act('A', 'shoot:musket:B'))).toBe(0);
    expect(lost(range().roll(14, 12).act('A', 'shoot:musket:B'))).toBe(14 + 2 - 1 + 2 - 10);
  });

  it('needs sight, and is hindered by terrain as a bow is [FG-firearm-shooting]', () => {
    const behind = (height) => range({}, 15, {}, {}, { pieces: [{ kind: 'wall', box: [12, 15, 0.5, 6], height }] });
    expect(behind(3).activate('A').refusal('shoot:musket:B')).toMatch(/cannot see/);
    expect(lost(behind(0.5).roll(14, 12).act('A', 'shoot:musket:B'))).toBe(0);
    expect(lost(behind(0.5).roll(15, 12).act('A', 'shoot:musket:B'))).toBe(8);
  });

  it('must be reloaded, which stands in for the move [FG-firearm-reload]', () => {
    const play = range().act('A', 'shoot:musket:B').endTurn().activate('A');
    expect(play.refusal('shoot:musket')).toMatch(/not loaded/);
    expect(lost(play.answer('reload:musket').roll(14, 1).answer('shoot:musket:B'))).toBe(7);
  });

  it('cannot be fired in combat [FG-firearm-in-combat]', () => {
    expect(range({}, 0).activate('A').refusal('shoot:musket')).toMatch(/in combat/);
  });

  it.each([
    [13, 12, 11],
    [13, 12.1, 13],
    [11, 12, 10],
    [8, 12, 8],
  ])('leaves Armour %i at %f inches as %i [FG-firearm-piercing]', (armour, away, left) => {
    const play = range({}, away, { stats: { armour, health: 30 } });
    expect(lost(play.roll(15, 1).act('A', 'shoot:musket:B'))).toBe(18 - left);
  });

  it('draws an encounter on a natural 20, after the shot [FG-firearm-loud]', () => {
    const play = range().roll(20, 1, 1, 16).act('A', 'shoot:musket:B');
    expect(lost(play)).toBe(13);
    expect(play.scene.figures.at(-1)).toMatchObject({ profile: 'wolf', side: null });
    expect(range().roll(19, 1).act('A', 'shoot:musket:B').scene.figures).toHaveLength(4);
  });
});

describe('a misfire', () => {
  const misfired = (dice, shooter = {}) =>
    range(shooter, 15, { stats: { fight: -5, armour: 0, health: 30 } }, { C: { is: 'thug', at: [5, 22] } })
      .roll(1, 1, ...dice)
      .act('A', 'shoot:musket:B');

  it('loses a shot that would have hit, and empties the barrel [FG-misfire-trigger]', () => {
    const play = misfired([5]);
    expect([lost(play), play.unrolled]).toEqual([0, []]);
    expect(play.keys).toContain('reload:musket');
  });

  it('on 6 to 10 takes an action to clean and another to reload [FG-misfire-table]', () => {
    const play = misfired([6]).endTurn().activate('A');
    expect(play.keys).not.toContain('reload:musket');
    expect(play.answer('clean:musket').answer('reload:musket').figure('A').gear[0]).toMatchObject({ loaded: 1 });
  });

  it('on 11 to 14 shoots the nearest figure at +0 [FG-misfire-table]', () => {
    expect(misfired([14, 12, 1]).health('C')).toBe(10 - (12 + 2 - 10));
  });

  it.each([
    [15, 0],
    [17, 12 + 1 - 11],
    [19, 12 + 5 - 11],
  ])('on %i destroys the gun and deals its firer %i [FG-misfire-table]', (roll, damage) => {
    const play = misfired([roll, 12, 1]);
    expect([guns(play).includes('musket'), play.health('A')]).toEqual([false, 10 - damage]);
  });

  it('is 2 worse with two barrels, and 1 better when well made [FG-double-barrel-misfire] [FG-superior-craft]', () => {
    expect(guns(misfired([13], gunner('musket', 'double-barrelled')))).toEqual([]);
    expect(guns(misfired([15], gunner('musket', 'superior-craftsmanship')))).toEqual(['musket']);
  });
});

describe('a blunderbuss', () => {
  const crowd = { C: { is: 'thug', at: [16, 19.9] }, D: { is: 'thug', at: [16, 15.8], side: 'blue' } };
  const fired = (...dice) =>
    range({ is: 'coachman' }, 10, {}, crowd)
      .roll(...dice)
      .act('A', 'shoot:blunderbuss:B');

  it('shoots its target and then everyone within an inch of it [FG-blunderbuss-spread]', () => {
    const play = fired(15, 1, 13, 1, 19, 1);
    expect([lost(play), play.health('C'), play.health('D')]).toEqual([8, 4, 10]);
  });

  it('misfires on its first roll alone, and then shoots nobody [FG-blunderbuss-misfire]', () => {
    expect(fired(1, 1, 16, 19, 1).unrolled).toEqual([19, 1]);
    expect(guns(fired(15, 1, 1, 1, 16))).toContain('blunderbuss');
  });
});

describe('a gun in a fight', () => {
  const blow = (...items) => {
    const play = range({ is: 'captain', items }, 0);
    return [play.stat('A', 'fight'), lost(play.roll(15, 1).act('A', 'fight:B'))];
  };

  it('is a dagger if it is a pistol [FG-pistol-melee]', () => {
    expect([blow('pistol'), blow('pistol', 'hand-weapon')]).toEqual([
      [2, 6],
      [3, 8],
    ]);
  });

  it('deals no extra damage if it is a musket [FG-musket-melee]', () => expect(blow('musket')).toEqual([2, 7]));

  it('is a dagger that pairs with nothing if it is a blunderbuss [FG-blunderbuss-melee]', () => {
    expect([blow('blunderbuss'), blow('blunderbuss', 'hand-weapon')]).toEqual([
      [2, 6],
      [2, 7],
    ]);
  });

  it('is a hand weapon if it is an axe-gun [FG-axe-gun]', () => {
    expect(blow({ id: 'pistol', upgrades: ['axe-gun'] }, 'dagger')).toEqual([3, 8]);
  });

  it('is already in a duellist’s Fight, but not in his Shoot [FG-soldier-profile-modifiers]', () => {
    const play = range({ is: 'duellist' }, 8);
    expect([play.stat('A', 'fight'), play.stat('A', 'shoot')]).toEqual([3, 2]);
    expect(lost(play.roll(15, 1).act('A', 'shoot:pistol:B'))).toBe(15 + 2 - 1 + 2 - 10);
  });
});

describe('an upgraded gun', () => {
  it('with two barrels fires twice, and takes two actions to refill [FG-double-barrel-shots]', () => {
    const play = range(gunner('musket', 'double-barrelled'));
    const loaded = () => play.figure('A').gear[0].loaded;
    play.act('A', 'shoot:musket:B').endTurn().act('A', 'shoot:musket:B').endTurn();
    expect(loaded()).toBe(0);
    play.act('A', 'reload:musket');
    expect(loaded()).toBe(1);
    play.answer('reload:musket');
    expect(loaded()).toBe(2);
  });

  it('with silver bullets hurts a vampire, and nothing else the more [FG-silver-bullets]', () => {
    const at = (is, ...upgrades) =>
      lost(
        range(gunner('musket', ...upgrades), 15, { is })
          .roll(15, 1)
          .act('A', 'shoot:musket:B'),
      );
    expect([at('vampire'), at('vampire', 'silver-bullets'), at('thug', 'silver-bullets')]).toEqual([0, 20 - 12, 8]);
  });
});

it('does not have an upgraded gun used as a club in place of a sword', () => {
  const items = ['hand-weapon', { id: 'blunderbuss', upgrades: ['double-barrelled'] }];
  expect(range({ is: 'captain', items }, 0).roll(12, 1).act('A', 'fight:B').health('B')).toBe(26);
});
