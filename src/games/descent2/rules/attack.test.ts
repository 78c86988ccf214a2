import { describe, expect, it } from 'vitest';
import { play } from '../testing/play';

/** The target has 10 Health and one brown die. */
const dummy = (more = {}) => ({ is: 'zombie', own: { health: 10 }, ...more });
const duel = (map, cards = [], a = {}, more = {}) =>
  play({ map, heroes: { a: { is: 'syndrael', cards, ...a } }, monsters: { z: dummy() }, ...more }).activate('a');
const attacks = (game) => game.keys.filter((key) => /^(attack|fire-flask)/.test(key));

describe('an attack', () => {
  it('is made with one equipped weapon, a flask or bare hands [D2-attack-weapon]', () => {
    const game = duel('az', ['light-hammer', 'iron-spear', 'fire-flask'], { pack: ['sling'] });
    expect(attacks(game)).toEqual([
      'attack:light-hammer:z',
      'attack:iron-spear:z',
      'attack:bare-hands:z',
      'fire-flask:fire-flask:z',
    ]);
    expect(game.answer('attack:bare-hands:z').rolls[0]).toBe('blue');
    game.roll('blue:221').answer('attack:light-hammer:z');
    expect(game.options.map(({ label }) => label)).toEqual(['+2 damage', 'Stun', 'Spend no more']);
  });

  it('needs an enemy, adjacent for melee and in sight for ranged [D2-attack-target]', () => {
    const heroes = { a: { is: 'syndrael', cards: ['light-hammer', 'sling'] }, b: 'jain' };
    expect(attacks(duel('ba.z', [], {}, { heroes }))).toEqual(['attack:sling:z']);
    expect(attacks(duel('ab.z', [], {}, { heroes }))).toEqual([]);
  });

  it('reaches two spaces in sight with Reach, whatever the range rolled [D2-reach-melee]', () => {
    expect(attacks(duel('a..z', ['iron-spear']))).toEqual([]);
    expect(attacks(duel('.../aoz/...', ['iron-spear']))).toEqual([]);
    const game = duel('a.z', ['iron-spear', 'golden-mask']);
    expect(game.attack('a', 'z', 'blue:X yellow:020').damage('z')).toBe(2);
  });

  it('runs from declaring through the roll and surges to damage [D2-attack-steps]', () => {
    const game = duel('az', [], {}, { hand: ['expert-blow', 'dark-fortune'] }).attack('z', 'a', 'blue:221');
    expect([game.decision.topic, game.rolls]).toEqual(['react:declared', []]);
    expect([game.answer('pass').decision.topic, game.rolls]).toEqual(['react:rolled', ['blue yellow', 'gray']]);
    expect([game.answer('pass').decision.topic, game.damage('a')]).toEqual(['surges', 0]);
    expect(game.answer('buy:+1 damage').damage('a')).toBe(5);
  });

  it('rolls the sheet’s defense with that of equipped items [D2-defense-roll]', () => {
    const game = duel('az', ['leather-armor'], { pack: ['chainmail'] }).attack('z', 'a', 'gray:1 brown:2');
    expect([game.rolls[1], game.damage('a')]).toEqual(['gray brown', 1]);
  });

  it('misses on an X or short range, and then buys nothing [D2-attack-miss]', () => {
    for (const dice of ['blue:X yellow:021', 'blue:221 yellow:021']) {
      const game = duel('a...z', ['sunburst'], { fatigue: 1 }).attack('a', 'z', dice);
      expect([game.decision.topic, game.damage('z'), game.fatigue('a')]).toEqual(['act', 0, 1]);
    }
    const parried = duel('az', [], { fatigue: 1 }).attack('a', 'z', 'blue:221 brown:2').answer('best');
    expect([parried.damage('z'), parried.fatigue('a')]).toEqual([0, 0]);
  });

  it('needs range for the distance, which surges may buy [D2-range-check]', () => {
    const game = duel('a...z', ['elm-greatbow']).attack('a', 'z', 'blue:221');
    expect(game.damage('z')).toBe(4);
    expect(game.log).toContain('Surges: +2 range.');
    expect(duel('az', ['sunburst', 'golden-mask']).attack('a', 'z', 'blue:X').damage('z')).toBe(0);
  });

  it('counts range to where its target has gone, but melee holds [D2-target-moves]', () => {
    const dodge = (monster) => {
      const game = play({ map: 'za....', heroes: { a: 'syndrael' }, monsters: { z: monster } });
      game.content.powers.dodge = {
        id: 'dodge',
        name: 'Dodge',
        reactions: [{ window: 'guarding', forced: true, run: (_, me, quest) => void ((me.pose += 4), quest.moved()) }],
      };
      return game
        .arrange((_, scene) => void scene.figure('a').cards.push('dodge'))
        .attack('z', 'a')
        .damage('a');
    };
    expect([dodge('goblin-archer'), dodge('zombie')]).toEqual([0, 4]);
  });

  it('buys each surge ability once, and twins separately [D2-surge-once]', () => {
    const dealt = (weapon, dice) => duel('az', [weapon]).attack('a', 'z', dice).answer('best').damage('z');
    expect(dealt('jeweled-mace', 'blue:221 green:011')).toBe(3 + 4);
    expect(dealt('light-hammer', 'blue:221 yellow:011')).toBe(3 + 2);
  });

  it('lets a hero spend one surge on one fatigue [D2-surge-fatigue]', () => {
    const game = duel('az', ['spirited-scythe'], { fatigue: 3 }).attack('a', 'z', 'blue:221 red:031').answer('best');
    expect(game.fatigue('a')).toBe(2);
  });

  it('deals hearts less shields, and never less than none [D2-damage-dealt]', () => {
    const game = duel('az').attack('a', 'z', 'blue:320 brown:1').attack('a', 'z', 'blue:510 brown:2');
    expect(game.damage('z')).toBe(1);
  });

  it('keeps a rerolled face, and adds to the final roll [D2-reroll-order]', () => {
    const game = duel('az', [], {}, { hand: ['dark-might', 'dark-fortune'], asks: ['dice'] }).attack(
      'z',
      'a',
      'blue:320 blue:510',
    );
    game.answer('dark-might', 'dark-fortune', 'blue-2', 'buy:+1 damage');
    expect(game.damage('a')).toBe(1 + 2 + 1);
  });

  it('adds Pierce up, against shields only [D2-pierce-shields]', () => {
    const dealt = (shields) =>
      duel('az', ['iron-battleaxe']).attack('a', 'z', `blue:221 brown:${shields}`).answer('buy:Pierce 1').damage('z');
    expect([0, 1, 2].map(dealt)).toEqual([4, 4, 4]);
    expect(duel('az', ['iron-battleaxe']).attack('a', 'z', 'brown:2').damage('z')).toBe(3);
  });

  it('with Blast affects friend and foe beside the space, each once [D2-blast-area] [D2-surge-once] [D2-damage-dealt]', () => {
    const game = play({
      map: '..b../a.zee/...ee/....y',
      heroes: { a: { is: 'syndrael', cards: ['lightning-strike'] }, b: 'grisban' },
      monsters: { z: dummy(), y: dummy(), e: 'master ettin' },
    });
    game
      .roll('blue:221 yellow:011 yellow:110 gray:3 gray:1 gray:0')
      .act('a', 'attack:lightning-strike:z', 'buy:Blast', 'best');
    expect(['z', 'b', 'e', 'y'].map((id) => game.damage(id))).toEqual([6, 3, 5, 0]);
  });

  it('deals damage in the active player’s order, and stops if the attacker falls [D2-attack-steps]', () => {
    const blast = () =>
      duel('az', ['lightning-strike'], { damage: 11 }, { asks: ['sequence'] })
        .attack('a', 'z', 'blue:221')
        .answer('buy:Blast');
    expect(blast().decision).toMatchObject({ seat: 'a', topic: 'order', suggested: 'z' });
    expect([blast().answer('z').damage('z'), blast().answer('a').damage('z')]).toEqual([6, 0]);
  });

  it('needs 3 more range against a Stealthy figure, even in melee [D2-stealthy-range]', () => {
    const dealt = (map, cards, dice) =>
      duel(map, cards, {}, { monsters: { z: 'verminous' } })
        .attack('a', 'z', dice)
        .damage('z');
    expect([dealt('azz', [], 'blue:221'), dealt('azz', [], 'blue:320')]).toEqual([0, 2]);
    expect([dealt('a.zz', ['sunburst'], 'blue:420'), dealt('a.zz', ['sunburst'], 'blue:510')]).toEqual([0, 3]);
  });

  it('inflicts a condition only with a wound [D2-condition-inflict]', () => {
    const after = (shields) => duel('az', ['light-hammer']).attack('a', 'z', `blue:221 yellow:110 brown:${shields}`);
    expect(after(2).answer('buy:Stun').figure('z').conditions).toEqual(['stunned']);
    const parried = duel('az', ['light-hammer']).attack('a', 'z', 'blue:611 yellow:110 brown:2').answer('buy:Stun');
    expect(parried.figure('z').conditions).toEqual([]);
  });

  it('rolls the green die like any power die [SON-green-die]', () => {
    const game = duel('az', ['jeweled-mace']).attack('a', 'z', 'blue:320 green:011').answer('best');
    expect([game.rolls[0], game.damage('z')]).toEqual(['blue green', 5]);
  });
});
