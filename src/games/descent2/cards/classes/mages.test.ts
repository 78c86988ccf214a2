import { describe, expect, it } from 'vitest';
import { bout, FAR } from '../../testing/bout';
import { keyAt } from '../../testing/play';

const ofKind = (game, kind) => game.state.figures.filter((figure) => figure.kind === kind);

describe('the Necromancer', () => {
  const raised = (cards, more = {}) => {
    const game = bout('necromancer', cards, more).act('h', 'raise-dead').pick([3, 2]);
    return [game, ofKind(game, 'familiar')[0].id];
  };
  const PAIR = '......../.ahz..../....m.../........';
  it('raises one Reanimate with Raise Dead, and may dismiss it', () => {
    const [game, id] = raised('');
    expect([game.at(id), game.keys.includes('raise-dead')]).toEqual([[3, 2], false]);
    expect(game.answer('raise-dead/1').has(id)).toBe(false);
  });
  it('blows it up with Corpse Blast', () => {
    const [game, id] = raised('corpse-blast');
    game.answer('corpse-blast:reapers-scythe');
    expect([game.damage('z'), game.damage('h'), game.has(id)]).toEqual([4, 4, false]);
  });
  it('moves it by fatigue with Deathly Haste', () => {
    const [game, id] = raised('deathly-haste');
    expect(game.answer('strain').pick([4, 3]).at(id)).toEqual([4, 3]);
  });
  it('activates it again with Fury of Undeath', () => {
    const [game, id] = raised('fury-of-undeath');
    expect(game.answer('fury-of-undeath').attack(id, 'z').answer('end').attack(id, 'z').damage('z')).toBe(8);
  });
  it('passes damage to it with Dark Pact', () => {
    const [game, id] = raised('dark-pact');
    game.attack('z', 'h', 'gray:1').answer('dark-pact');
    expect([game.damage('h'), game.damage(id)]).toEqual([0, 3]);
  });
  it('strengthens it with Undead Might', () => {
    const [game, id] = raised('undead-might');
    expect([game.attack(id, 'z').answer('undead-might').damage('z'), game.stats(id).health]).toEqual([5, 6]);
  });
  it('gives it a yellow die, and recovers on its kill, with Vampiric Blood', () => {
    const [game, id] = raised('vampiric-blood', { map: PAIR });
    expect([game.attack(id, 'm').rolls[0], game.fatigue('h')]).toEqual(['blue red yellow', 0]);
  });
  it('hits every monster in his sight with Army of Death', () => {
    const [game] = raised('army-of-death', { map: '.m....../.ahz..../......../........' });
    expect([game.answer('army-of-death').damage('z'), game.has('m')]).toEqual([4, false]);
  });
  it('turns the dying on their friends with Dying Command', () => {
    const game = bout('necromancer', 'dying-command', { map: 'ahmz' }).attack('h', 'm').answer('dying-command');
    game.answer(game.keys.find((key) => key.endsWith(':z')));
    expect([game.damage('z'), game.has('m')]).toEqual([4, false]);
  });
});

describe('the Runemaster', () => {
  const bolt = 'arcane-bolt';
  const PAIR = '......../.ah..zm./......../........';
  it('trades fatigue for damage with Runic Knowledge', () => {
    const game = bout('runemaster', '').attack('h', 'z', 'blue:221').answer('best');
    expect([game.damage('z'), game.fatigue('h')]).toEqual([6, 1]);
  });
  it('blasts with Exploding Rune', () => {
    const game = bout('runemaster', 'exploding-rune', { map: PAIR }).act('h', `exploding-rune:${bolt}:z`);
    expect([game.damage('z'), game.has('m')]).toEqual([4, false]);
  });
  it('buys a shield with Ghost Armor', () => {
    expect(bout('runemaster', 'ghost-armor').attack('z', 'h').answer('ghost-armor').damage('h')).toBe(3);
  });
  it('makes a Rune of any weapon with Inscribe Rune', () => {
    const offers = (cards) =>
      bout('runemaster', `exploding-rune sling ${cards}`).activate('h').keys.includes('exploding-rune:sling:z');
    expect([offers(''), offers('inscribe-rune')]).toEqual([false, true]);
  });
  it('recovers 2 fatigue for a surge with Iron Will', () => {
    expect(
      bout('runemaster', 'iron-will', { h: { fatigue: 5 } })
        .attack('h', 'z', 'blue:221')
        .answer('best')
        .fatigue('h'),
    ).toBe(3);
  });
  it('gains a surge with Rune Mastery', () => {
    expect(bout('runemaster', 'rune-mastery').attack('h', 'z').answer('rune-mastery', 'best').damage('z')).toBe(6);
  });
  it('inflicts any condition with Runic Sorcery', () => {
    expect(
      bout('runemaster', 'runic-sorcery').act('h', `runic-sorcery:${bolt}:z`, 'diseased').figure('z').conditions,
    ).toEqual(['diseased']);
  });
  it('hits friend and foe within 3 with Break the Rune', () => {
    const game = bout('runemaster', 'break-the-rune', { map: PAIR }).act('h', `break-the-rune:${bolt}`);
    expect(['z', 'a', 'm', 'h'].map((id) => game.damage(id))).toEqual([4, 4, 0, 0]);
  });
  it('attacks again with Quick Casting', () => {
    expect(bout('runemaster', 'quick-casting').attack('h', 'z').answer('quick-casting', `${bolt}:z`).damage('z')).toBe(
      8,
    );
  });
});

describe('the Conjurer', () => {
  const staff = 'prismatic-staff';
  const DISTANT = '......../.ah...z./......../........';
  const imaged = (cards, spot = [4, 1], more = {}) => {
    const game = bout('conjurer', cards, { map: DISTANT, ...more })
      .act('h', 'mirror-image')
      .pick(spot);
    return [game, ofKind(game, 'image')[0].id];
  };
  it('pays for each image already out with Mirror Image', () => {
    const [game] = imaged('');
    expect(game.fatigue('h')).toBe(0);
    expect(game.answer('mirror-image').pick([2, 2]).answer('mirror-image').pick([2, 0]).fatigue('h')).toBe(3);
  });
  it('attacks from an image, and moves it, with Channeling', () => {
    const [game, id] = imaged('');
    expect(game.answer(`channeling:${staff}:z:${id}`).damage('z')).toBe(3);
    expect([game.answer('move', `channeling/2:${id}`).pick([4, 2]).at(id), game.turn.mp]).toEqual([[4, 2], 2]);
  });
  it('slows monsters and moves an image with Illusory Path', () => {
    const [game, id] = imaged('illusory-path', [3, 1]);
    expect(
      game
        .answer('strain', id)
        .pick([4, 1])
        .activate('z')
        .option(keyAt('go', [5, 1])).action.cost,
    ).toBe(2);
  });
  it('adds a brown die, and a green one, with Many Friends', () => {
    const [game] = imaged('many-friends', [2, 2], { map: undefined });
    game.answer('mirror-image').pick([2, 0]).answer('mirror-image').pick([0, 0]).attack('h', 'z').attack('z', 'h');
    expect([game.rolls[0], game.rolls[3]]).toEqual(['blue green green', 'gray brown']);
  });
  it('splits an image and attacks with Refraction', () => {
    const [game, id] = imaged('refraction');
    game.answer(`refraction:${id}`).pick([7, 2]);
    expect(game.answer(`${staff}:z:${ofKind(game, 'image')[1].id}`).damage('z')).toBe(3);
  });
  it('shields himself, leaves an image and slips away with Blinding Light', () => {
    const game = bout('conjurer', 'blinding-light')
      .attack('z', 'h', 'gray:2')
      .answer('blinding-light')
      .pick([2, 0])
      .pick([0, 3]);
    expect([game.damage('h'), ofKind(game, 'image').length, game.at('h')]).toEqual([0, 1, [0, 3]]);
  });
  it('adds damage for each image near the target with Focus Fire', () => {
    const [game] = imaged('focus-fire', [4, 2], { map: undefined });
    expect(game.answer(`focus-fire:${staff}:z`).damage('z')).toBe(4);
  });
  it('takes an image’s place and Stuns with Sleight of Mind', () => {
    const [game, id] = imaged('sleight-of-mind', [4, 1], { map: FAR });
    game.answer(`sleight-of-mind:${id}`);
    expect([game.at('h'), game.has(id), game.figure('z').conditions]).toEqual([[4, 1], false, ['stunned']]);
  });
  it('attacks from one image and moves another with Prismatic Assault', () => {
    const [game, id] = imaged('prismatic-assault');
    game.answer('mirror-image').pick([2, 3]).answer('prismatic-assault', `${staff}:z:${id}`, 'pass').pick([5, 3]);
    expect([game.damage('z'), game.at(ofKind(game, 'image')[1].id)]).toEqual([3, [5, 3]]);
  });
  it('drags and hurts monsters with Vortex', () => {
    const [game, id] = imaged('vortex');
    game.answer(`vortex:${id}`).pick([7, 3]);
    expect([game.at('z'), game.damage('z')]).toEqual([[7, 3], 2]);
  });
});
