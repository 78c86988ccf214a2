import { describe, expect, it } from 'vitest';
import { keyAt, play } from '../testing/play';
import { encounterWith } from '../testing/stage';
import { attributeOf } from './trials';

const caster = (is, cards = [], more = {}) =>
  play({
    map: 'a..z/b...',
    heroes: { a: { is, cards }, b: { is: 'grisban', damage: 5, fatigue: 2 } },
    monsters: { z: { is: 'master zombie' } },
    ...more,
  });
const SECOND = {
  encounter: { objectives: [{ type: 'use', side: 'heroes', label: 'Win', do: [{ win: 'heroes' }] }] },
  quest: { encounters: [encounterWith('EEEE')] },
};

describe('a familiar', () => {
  const raised = (more = {}) => caster('leoric', ['raise-dead', 'sling'], more).act('a', 'raise-dead').pick([1, 0]);

  it('activates once a round, and never between its hero’s actions [D2-familiar-activation]', () => {
    const game = raised().answer('activate:f2').go('f2', [2, 0]);
    expect(game.keys).not.toContain('move');
    game.attack('f2', 'z').answer('end');
    expect([game.damage('z'), game.turn.actions, game.keys.includes('activate:f2')]).toEqual([4, 0, false]);
    game.endRound().act('a', 'activate:f2', 'end', 'raise-dead/1', 'raise-dead').pick([1, 0]);
    expect([game.turn.actions, game.keys.includes('activate:f3')]).toEqual([1, false]);
  });

  it('uses none of its hero’s items, and is gone in the next encounter [D2-familiar-lifetime]', () => {
    expect(
      raised()
        .answer('activate:f2')
        .keys.filter((key) => key.startsWith('attack')),
    ).toEqual([]);
    const game = raised(SECOND).answer('objective-0');
    expect([game.field.encounter, game.has('f2')]).toEqual([1, false]);
  });

  it('that is a figure blocks and is attacked, but earns no card and does no task [D2-familiar-figure] [D2-knockout-card]', () => {
    const game = raised({ ...SECOND, map: 'a.z/b.#', deck: ['tripwire', 'pit-trap'] }).answer('activate:f2');
    expect(game.keys).not.toContain('objective-0');
    expect(game.activate('z').keys.filter((key) => key.startsWith('go'))).toEqual([keyAt('go', [1, 1])]);
    expect([game.attack('z', 'f2').has('f2'), game.state.overlord.hand]).toEqual([false, ['tripwire']]);
  });

  it('that is a token shares a space and cannot be attacked [D2-familiar-token] [SON-shadow-soul]', () => {
    const game = caster('tinashi/shadow-walker').attack('a', 'z', 'red:010').answer('soul-bound').pick([2, 0]);
    expect([game.damage('z'), game.field.tokens]).toMatchObject([4, [{ tag: 'shadow-soul' }]]);
    expect(game.activate('z').keys.filter((key) => key.startsWith('attack'))).toEqual([]);
    expect(game.go('z', [2, 0]).at('z')).toEqual([2, 0]);
  });
});

describe('an image', () => {
  const conjured = () => caster('leoric', ['mirror-image', 'channeling']).act('a', 'mirror-image').pick([2, 0]);

  it('is a hero with its Conjurer’s attributes and a gray die [SON-image-figure]', () => {
    const game = conjured().attack('z', 'f2', 'blue:510 yellow:110 gray:2');
    expect([game.rolls[1], game.has('f2')]).toEqual(['gray', true]);
    expect(attributeOf(game.scene, game.figure('f2'), 'knowledge')).toBe(5);
  });

  it('is broken by any harm, at a cost to its Conjurer [SON-image-destroyed]', () => {
    const game = conjured().attack('z', 'f2');
    expect([game.has('f2'), game.damage('a'), game.fatigue('a')]).toEqual([false, 1, 1]);
  });

  it('is taken back for nothing [SON-image-recall]', () => {
    const game = conjured().answer('channeling/1:f2');
    expect([game.has('f2'), game.damage('a'), game.turn.actions]).toEqual([false, 0, 2]);
  });

  it('is one of only four [SON-image-limit] [D2-token-supply]', () => {
    const game = conjured().answer('mirror-image').pick([1, 0]).answer('mirror-image').pick([1, 1]);
    game.answer('rest').endRound().act('a', 'mirror-image').answer('rest').endRound();
    game.arrange((_, scene) => void (scene.figure('b').pose = -1));
    expect([game.fatigue('a'), game.activate('a').keys.includes('mirror-image')]).toEqual([0, false]);
    expect(game.answer('channeling/1:f2').keys).toContain('mirror-image');
  });
});

describe('song tokens', () => {
  const bard = (more = {}) => caster('leoric', ['song-of-mending', 'understudy'], more);
  const songs = (game) => game.figure('a').marks.map(({ id, on }) => `${id} ${on}`);

  it('are one melody and one harmony, moved from card to card [SON-song-tokens]', () => {
    expect(songs(bard().act('a', 'song-of-mending', 'song-of-mending/1', 'understudy'))).toEqual([
      'harmony song-of-mending',
      'melody understudy',
    ]);
  });

  it('each set off only their own effect [SON-song-trigger]', () => {
    const after = (...keys) =>
      bard()
        .act('a', ...keys, 'end')
        .figure('b');
    expect([after(), after('song-of-mending'), after('song-of-mending/1')]).toMatchObject([
      { damage: 5, fatigue: 2 },
      { damage: 4, fatigue: 2 },
      { damage: 5, fatigue: 1 },
    ]);
  });

  it('stay but are silent while the Bard is down [SON-song-knocked-out]', () => {
    const marks = [{ id: 'melody', until: 'encounter', on: 'song-of-mending' }];
    const heroes = {
      a: { is: 'leoric', cards: ['song-of-mending'], marks, damage: 7 },
      b: { is: 'grisban', damage: 5 },
    };
    const game = bard({ map: 'a^.z/b...', heroes })
      .act('a', keyAt('go', [1, 0]))
      .endRound()
      .act('a', 'end');
    expect([game.damage('b'), songs(game)]).toEqual([5, ['melody song-of-mending']]);
  });

  it('go back when the encounter ends [SON-song-reset]', () => {
    expect(songs(bard(SECOND).act('a', 'song-of-mending', 'objective-0'))).toEqual([]);
  });
});
