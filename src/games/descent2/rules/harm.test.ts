import { describe, expect, it } from 'vitest';
import { cellOf, keyAt, play } from '../testing/play';

const hero = (a = {}, more = {}) =>
  play({ map: 'az./b..', heroes: { a: { is: 'syndrael', ...a }, b: 'grisban' }, monsters: { z: 'zombie' }, ...more });
const isMove = (key) => /^(go|strain|move)/.test(key);

describe('damage and fatigue', () => {
  it('defeat a figure at its Health [D2-defeat-at-health]', () => {
    const game = hero().attack('a', 'z');
    expect(game.damage('z')).toBe(2);
    expect(game.attack('a', 'z', 'blue:510').has('z')).toBe(false);
    expect(hero({ damage: 11 }).attack('z', 'a').figure('a')).toMatchObject({ damage: 12, down: true });
  });

  it('cannot be chosen past Stamina, and forced fatigue past it wounds [D2-fatigue-limit]', () => {
    const game = hero({ fatigue: 4, cards: ['rage'] }).activate('a');
    expect(game.keys.filter((key) => /^(strain|rage)/.test(key))).toEqual([]);
    const soaked = hero({ fatigue: 3 }, { map: 'azz/bzz', monsters: { z: 'elemental' } })
      .fail()
      .act('z', 'water');
    expect(soaked.figure('a')).toMatchObject({ fatigue: 4, damage: 1 });
    expect(
      hero({ fatigue: 5, cards: ['ring-of-power'] })
        .act('a', 'stow:ring-of-power')
        .figure('a'),
    ).toMatchObject({ fatigue: 5, damage: 0 });
  });

  it('are all damage to a monster, which fails every test [D2-fatigue-no-stamina] [D2-attribute-missing]', () => {
    const game = hero({}, { monsters: { z: { is: 'master zombie', conditions: ['diseased', 'poisoned'] } } }).activate(
      'z',
    );
    expect([game.damage('z'), game.fatigue('z'), game.rolls]).toEqual([2, 0, []]);
    const rylan = hero({}, { monsters: { z: { is: 'rylan', conditions: ['diseased'] } } }).activate('z');
    expect([rylan.rolls, rylan.figure('z').conditions]).toEqual([['gray black'], []]);
  });
});

describe('conditions', () => {
  it('Poisoned tests Might on a gray and a black die, armor aside [D2-poisoned-condition] [D2-attribute-test]', () => {
    const game = hero({ conditions: ['poisoned'], cards: ['leather-armor'] })
      .roll('gray:2 black:3')
      .activate('a');
    expect([game.rolls, game.damage('a'), game.figure('a').conditions]).toEqual([['gray black'], 1, ['poisoned']]);
    game.roll('gray:2 black:2').endRound().activate('a');
    expect([game.damage('a'), game.figure('a').conditions]).toEqual([1, []]);
  });

  it('Diseased tests Willpower, for a fatigue [D2-diseased-condition]', () => {
    const game = hero({ conditions: ['diseased'] })
      .roll('gray:1 black:2')
      .activate('a');
    expect([game.fatigue('a'), game.figure('a').conditions]).toEqual([1, ['diseased']]);
    expect(game.roll('gray:0 black:2').endRound().activate('a').figure('a').conditions).toEqual([]);
  });

  it('Immobilized empties the pool and bars moving until the turn ends [D2-immobilized-condition]', () => {
    const game = hero({}, { map: 'a...z/b####', hand: ['web-trap'] })
      .go('a', [3, 0])
      .fail()
      .answer('web-trap');
    expect([game.at('a'), game.turn.mp, game.keys.filter(isMove)]).toEqual([[1, 0], 0, []]);
    expect(game.answer('end').figure('a').conditions).toEqual([]);
  });

  it('Stunned allows only the action that ends it, and what takes none [D2-stunned-condition]', () => {
    const game = hero({ conditions: ['stunned'] }).activate('a');
    expect(game.options.filter(({ action }) => action.acts).map(({ key }) => key)).toEqual(['end-stunned']);
    expect(game.keys).toContain('strain');
    expect(game.answer('end-stunned').attack('a', 'z').turn.actions).toBe(0);
  });

  it('Bleeding costs a fatigue for each action but its cure [D2-bleeding-condition]', () => {
    const game = hero({ conditions: ['bleeding'] })
      .act('a', 'move')
      .attack('a', 'z');
    expect(game.fatigue('a')).toBe(2);
    expect(game.endRound().act('a', 'end-bleeding', 'move').figure('a')).toMatchObject({ fatigue: 2, conditions: [] });
  });

  it('are held once each, and lost on defeat [D2-condition-limit]', () => {
    const bitten = (a) =>
      hero({ conditions: ['diseased'], ...a })
        .fail()
        .activate('z')
        .attack('z', 'a', 'blue:221')
        .answer('buy:Disease');
    expect(bitten({}).figure('a').conditions).toEqual(['diseased']);
    expect(bitten({ damage: 10 }).figure('a').conditions).toEqual([]);
  });
});

describe('a knocked-out hero', () => {
  it('fills up, ends the turn and blocks nothing [D2-knockout-state] [D2-knockout-card]', () => {
    const game = hero({ damage: 11 }, { map: 'ba^.z', deck: ['dash', 'frenzy'] }).go('a', [3, 0]);
    expect(game.figure('a')).toMatchObject({ down: true, damage: 12, fatigue: 4, pose: cellOf([2, 0]) });
    expect([game.turn.figure, game.state.overlord.hand]).toEqual(['b', ['dash']]);
    expect(game.keys).toContain(keyAt('go', [2, 0]));
  });

  it('cannot be attacked, trade or recover fatigue alone [D2-knockout-limits]', () => {
    const heroes = {
      a: { is: 'syndrael', down: true, cards: ['curse-doll'] },
      b: { is: 'grisban', cards: ['stamina-potion', 'health-potion'] },
    };
    const game = hero({}, { heroes }).act('b', 'move');
    expect(game.options.filter(({ action }) => action.figure === 'a').map(({ key }) => key)).toEqual([
      'revive:a',
      'health-potion:a',
    ]);
    expect(game.activate('z').options.filter(({ action }) => action.figure === 'a')).toEqual([]);
  });

  it('may equip, activate a familiar and stand up, and nothing else [D2-knockout-allowed] [D2-familiar-lifetime]', () => {
    const game = hero({ cards: ['raise-dead', 'undead-might'], pack: ['sling'], damage: 11 }).act('a', 'raise-dead');
    game.attack('z', 'a').endRound().activate('a');
    expect(game.keys).toEqual(['stand-up', 'equip:sling', 'activate:f2', 'end']);
    expect(game.stats('f2').health).toBe(6);
  });

  it('stands up by two red dice, which ends the turn [D2-stand-up]', () => {
    const game = hero({ down: true }).roll('red:031 red:020').act('a', 'stand-up');
    expect(game.figure('a')).toMatchObject({ down: false, damage: 7, fatigue: 3 });
    expect(game.turn.figure).toBe('b');
  });

  it('is revived from beside the token, and then has a whole turn [D2-revive-action]', () => {
    const game = hero({ down: true }).roll('red:031 red:031').act('b', 'revive:a');
    expect([game.damage('a'), game.fatigue('a'), game.turn.actions]).toEqual([6, 2, 1]);
    expect(game.activate('a').turn.actions).toBe(2);
    expect(hero({ down: true, at: [0, 1] }).activate('b').keys).not.toContain('revive:a');
  });

  it('is raised by any healing, in the nearest empty space if need be [D2-revive-by-healing]', () => {
    const heroes = { a: { is: 'syndrael', down: true, at: [1, 0] }, b: { is: 'grisban', cards: ['health-potion'] } };
    const game = hero({}, { map: 'bz../#.##', heroes }).act('b', 'health-potion:a');
    expect([game.decision.seat, game.keys.sort()]).toEqual(['a', [keyAt('at', [2, 0]), keyAt('at', [1, 1])]]);
    expect(game.pick([2, 0]).figure('a')).toMatchObject({ down: false, damage: 0, fatigue: 4 });
  });
});
