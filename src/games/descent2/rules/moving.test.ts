import { describe, expect, it } from 'vitest';
import { cellOf, keyAt, play } from '../testing/play';

const walker = (map, more = {}, a = {}) =>
  play({ map, heroes: { a: { is: 'syndrael', ...a } }, ...more }).activate('a');
const costTo = (game, spot, upright = false) => game.option(keyAt('go', spot, upright))?.action.cost;
const zombie = { monsters: { z: 'zombie' } };

describe('moving', () => {
  it('gives Speed in points, and a diagonal costs one even between two blocks [D2-move-action]', () => {
    const game = walker('ao./o../...').answer('move');
    expect(game.turn).toMatchObject({ mp: 4, actions: 1 });
    expect(game.go('a', [2, 2]).turn.mp).toBe(2);
    expect(costTo(walker('a#/..'), [1, 1])).toBe(1);
  });

  it('passes friends and tokens, and stops only in an empty space [D2-pass-friends] [D2-blocked-space]', () => {
    const game = walker('.oab2z.', { ...zombie, heroes: { a: 'syndrael', b: 'jain' } });
    expect(game.keys.filter((key) => key.startsWith('go'))).toEqual([keyAt('go', [4, 0])]);
  });

  it('is interrupted for an action and resumed [D2-move-interrupt]', () => {
    const game = walker('a..../##z##', zombie).go('a', [1, 0]).attack('a', 'z').go('a', [4, 0]);
    expect([game.damage('z'), game.fatigue('a'), game.turn.mp, game.turn.actions]).toEqual([2, 0, 0, 0]);
  });

  it('pools its points, and loses them with the turn [D2-mp-pool]', () => {
    const game = walker('a....').answer('move', 'strain', 'move');
    expect(game.turn.mp).toBe(9);
    expect(game.endRound().activate('a').turn.mp).toBe(0);
  });

  it('buys a point for a fatigue, up to Stamina and with no action [D2-fatigue-movement]', () => {
    const game = walker('a.....').answer(keyAt('strain', [4, 0]));
    expect([game.at('a'), game.fatigue('a'), game.turn.actions]).toEqual([[4, 0], 4, 2]);
    expect(game.keys.filter((key) => key.startsWith('strain'))).toEqual([]);
  });

  it('by so many spaces ignores costs but not harm, and its cause steers [D2-move-x-spaces]', () => {
    const game = play({ map: '~a^/#c#', heroes: { a: 'syndrael' }, monsters: { c: 'changeling' } })
      .fail()
      .act('c', 'whisper');
    expect([game.decision.seat, game.keys]).toEqual(['overlord', expect.arrayContaining([keyAt('at', [0, 0])])]);
    expect(game.pick([2, 0]).damage('a')).toBe(1);
  });

  it('is entering when placed from a space, and not from off the map [D2-place-figure]', () => {
    const game = play({ map: 'eea.^/ee###', heroes: { a: 'syndrael' }, monsters: { e: 'master ettin' } });
    expect(game.fail().act('e', 'throw:a').pick([4, 0]).damage('a')).toBe(2);
    const encounter = {
      legend: { h: { terrain: 'hazard', place: 'fire' } },
      groups: [{ monster: 'zombie', reinforce: { at: 'fire', count: 1 } }],
    };
    const arrival = play({ map: 'a.h', heroes: { a: 'syndrael' }, encounter }).activate('f1');
    expect([arrival.at('f1'), arrival.damage('f1')]).toEqual([[2, 0], 0]);
  });

  it('leaves the map for a point, where the quest allows [D2-leave-map]', () => {
    const encounter = {
      legend: { x: { place: 'exit' } },
      objectives: [{ type: 'escape', side: 'heroes', who: 'heroes', to: 'exit' }],
    };
    const game = walker('a...x', { encounter }, { fatigue: 4 });
    expect(game.keys).not.toContain('objective-0');
    expect(game.answer('rest').go('a', [4, 0]).keys).not.toContain('objective-0');
    game.endRound().act('a', 'objective-0');
    expect([game.figure('a').pose, game.field.score.heroes]).toEqual([-1, 1]);
  });

  it('flies over foes, obstacles and terrain to an empty space [D2-fly-movement]', () => {
    const game = play({
      map: 'zao^~.',
      heroes: { a: 'syndrael' },
      monsters: { z: { is: 'goblin-archer', cards: ['flying'] } },
    });
    game.activate('z');
    expect([1, 2, 5].map((x) => costTo(game, [x, 0]))).toEqual([undefined, undefined, 5]);
    expect(game.go('z', [5, 0]).damage('z')).toBe(0);
  });
});

describe('a large monster', () => {
  const ettin = (map, a = 'syndrael', more = {}) =>
    play({ map, heroes: { a }, monsters: { e: 'ettin' }, ...more }).activate('e');

  it('moves as one space, and stops only where it fits [D2-large-shrink] [D2-large-expand]', () => {
    const game = ettin('ee#..#a/ee.^.##');
    expect(game.keys.filter((key) => key.startsWith('go'))).toEqual([keyAt('go', [3, 0])]);
    expect(costTo(game, [3, 0])).toBe(2);
    expect([game.go('e', [3, 0]).at('e'), game.damage('e')]).toEqual([[3, 0], 0]);
  });

  it('interrupts its move only for what it could declare before expanding [D2-large-interrupt]', () => {
    expect(ettin('ee...a/ee....').go('e', [2, 0]).attack('e', 'a').turn.mp).toBe(0);
    expect(ettin('ee..a/ee...').go('e', [2, 0]).attack('e', 'a').turn.mp).toBe(2);
  });

  it('expands when a hero interrupts it, and then goes on [D2-large-expand]', () => {
    const knight = { is: 'syndrael', cards: ['guard'] };
    const game = ettin('ee....../###a####', knight, { asks: ['placing'], monsters: { e: 'barghest' } }).go('e', [4, 0]);
    game.answer('guard');
    expect([game.decision.seat, game.keys.length]).toEqual(['overlord', 2]);
    expect(game.pick([2, 0]).figure('e')).toMatchObject({ shrunk: false, pose: cellOf([2, 0]) });
    expect([game.answer('bare-hands:e').damage('e'), game.at('e')]).toEqual([2, [4, 0]]);
  });

  it('meets a pit or a fire only with its whole base [D2-large-terrain]', () => {
    expect(ettin('ee__#a/ee__##').go('e', [1, 0]).damage('e')).toBe(0);
    expect(ettin('ee__#a/ee__##').go('e', [2, 0]).damage('e')).toBe(2);
    expect(ettin('ee^^#a/ee^^##').go('e', [1, 0]).endRound().has('e')).toBe(true);
    expect(ettin('ee^^#a/ee^^##').go('e', [2, 0]).endRound().has('e')).toBe(false);
  });

  it('keeps a door from closing through it [D2-large-terrain]', () => {
    const encounter = { legend: { O: { door: 'door', open: true } } };
    const keysWith = (at) => walker('.O../.O../.Oa.', { monsters: { e: { is: 'ettin', at } }, encounter }).keys;
    expect(keysWith([1, 0])).not.toContain('door:0');
    expect(keysWith([2, 0])).toContain('door:0');
  });

  it('is shot at, and shoots, by its nearest space [D2-large-combat]', () => {
    const game = walker('a..ee/...ee', { monsters: { e: 'elemental' } }, { cards: ['sling'] });
    expect(game.attack('a', 'e', 'blue:320 black:2').damage('e')).toBe(2);
    expect(game.attack('e', 'a', 'blue:320').damage('a')).toBe(4);
  });
});

describe('terrain', () => {
  it('makes water cost two points [D2-water-cost]', () => {
    expect(walker('a~.').go('a', [2, 0]).turn.mp).toBe(1);
  });

  it('has a pit deal 2 damage and hold its victim until an action is spent [D2-pit-terrain]', () => {
    const game = walker('a_./#+#').go('a', [1, 0]);
    expect([game.damage('a'), game.keys.filter((key) => key.startsWith('go'))]).toEqual([2, []]);
    expect(game.answer('climb').keys.sort()).toEqual([keyAt('at', [0, 0]), keyAt('at', [2, 0])]);
    expect([game.pick([2, 0]).at('a'), game.turn.actions]).toEqual([[2, 0], 0]);
  });

  it('has a hazard burn on entering and defeat one who stays [D2-lava-terrain] [SON-hazard-lava]', () => {
    const game = walker('a^^^.').go('a', [3, 0]);
    expect(game.damage('a')).toBe(3);
    expect(game.answer('end').figure('a')).toMatchObject({ down: true, pose: cellOf([4, 0]) });
  });
});

describe('doors', () => {
  it('open and close for an action, for monsters too [D2-door-action]', () => {
    const game = walker('a.Dz.', zombie);
    expect([game.keys.includes('door:0'), costTo(game, [4, 0])]).toEqual([false, undefined]);
    game.go('a', [2, 0]).answer('door:0');
    expect([game.field.doors[0].open, game.turn.actions]).toEqual([true, 0]);
    expect(game.act('z', 'door:0').field.doors[0].open).toBe(false);
  });

  const gate = (door, effect) =>
    walker(
      '.L.',
      {
        encounter: {
          legend: { L: { door: 'door', locked: true, place: 'gate', ...door } },
          objectives: [{ type: 'use', side: 'heroes', label: 'Force', test: 'might', do: [effect] }],
        },
      },
      { at: [1, 0] },
    );

  it('stay open once the quest has destroyed them [D2-door-action]', () => {
    const game = gate({}, { destroy: 'gate' }).answer('objective-0');
    expect([game.field.doors[0].open, game.keys.includes('door:0')]).toEqual([true, false]);
  });

  it('open only as the quest says if locked, and lock again when shut [D2-door-locked]', () => {
    const game = gate({}, { unlock: 'gate' });
    expect(game.fail().answer('objective-0').keys).not.toContain('door:0');
    expect(game.endRound().act('a', 'objective-0').keys).toContain('door:0');
    expect(gate({ open: true }, { unlock: 'gate' }).answer('door:0').keys).not.toContain('door:0');
  });
});
