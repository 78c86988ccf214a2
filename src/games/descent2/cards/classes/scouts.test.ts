import { describe, expect, it } from 'vitest';
import { bout, FAR } from '../../testing/bout';
import { keyAt } from '../../testing/play';

const finds = (game) => game.figure('h').cards.filter((id) => game.scene.power(id).kind === 'search');
const LOOT = '......../.ah..2../......../.......z';
const token = (game) => game.field.tokens[0].id;

describe('the Thief', () => {
  const knives = 'throwing-knives';
  it('searches from 3 spaces off with Greedy', () => {
    const game = bout('thief', '', { map: LOOT });
    expect(finds(game.act('h', `greedy:${token(game)}`))).toEqual(['health-potion']);
  });
  it('takes the next card with Appraisal', () => {
    const game = bout('thief', 'appraisal', { map: LOOT }).draw('nothing', 'curse-doll');
    expect(finds(game.act('h', `greedy:${token(game)}`, 'appraisal'))).toEqual(['curse-doll']);
  });
  it('Stuns with Dirty Tricks', () => {
    expect(bout('thief', 'dirty-tricks').act('h', `dirty-tricks:${knives}:z`).figure('z').conditions).toEqual([
      'stunned',
    ]);
  });
  it('opens a door for free, and surprises what is behind it, with Sneaky', () => {
    const game = bout('thief', 'sneaky', { map: 'ah..z', encounter: { legend: { h: { door: 'door' } } } })
      .act('h', 'sneaky:0')
      .attack('h', 'z');
    expect([game.damage('z'), game.turn.actions]).toEqual([5, 1]);
    expect(bout('thief', 'sneaky', { map: FAR }).attack('h', 'z').damage('z')).toBe(4);
  });
  it('stops a monster with Caltrops', () => {
    const game = bout('thief', 'caltrops', { map: FAR }).go('z', [3, 1]).answer('caltrops', 'pass');
    expect([game.damage('z'), game.figure('z').conditions]).toEqual([1, ['immobilized']]);
  });
  it('passes through enemies with Tumble', () => {
    const game = bout('thief', 'tumble', { map: 'ahz.' }).activate('h');
    expect(game.keys).not.toContain(keyAt('go', [3, 0]));
    expect(game.answer('tumble').go('h', [3, 0]).at('h')).toEqual([3, 0]);
  });
  it('is missed without a surge while Unseen', () => {
    expect(bout('thief', 'unseen').act('h', 'unseen').attack('z', 'h').damage('h')).toBe(0);
  });
  it('attacks a lone monster for free with Bushwhack', () => {
    const game = bout('thief', 'bushwhack', { map: FAR }).act('h', `bushwhack:${knives}:z`);
    expect([game.damage('z'), game.turn.actions]).toEqual([4, 2]);
    expect(bout('thief', 'bushwhack', { map: 'a.m/hz.' }).activate('h').keys).not.toContain(`bushwhack:${knives}:z`);
  });
  it('searches for free and adds a brown die with Lurk', () => {
    const game = bout('thief', 'lurk', { map: 'a2/hz' });
    expect([finds(game.act('h', `lurk:${token(game)}`)), game.turn.actions]).toEqual([['health-potion'], 2]);
    expect(game.attack('z', 'h').rolls[1]).toBe('gray brown');
  });
});

describe('the Wildlander', () => {
  const bow = 'yew-shortbow';
  it('steps away with Nimble', () => {
    expect(bout('wildlander', '', { map: FAR }).go('z', [3, 1]).answer('nimble').pick([1, 2]).at('h')).toEqual([1, 2]);
  });
  it('rolls a power die again with Accurate', () => {
    expect(bout('wildlander', 'accurate').attack('h', 'z', 'yellow:110').answer('accurate').damage('z')).toBe(4);
  });
  it('costs the overlord a card with Danger Sense', () => {
    expect(
      bout('wildlander', 'danger-sense', { hand: ['dash'] }).act('h', 'danger-sense').state.overlord.discards,
    ).toEqual(['dash']);
  });
  it('sees past friends with Eagle Eyes', () => {
    const canShoot = (cards) =>
      bout('wildlander', cards, { map: 'ha.z' }).activate('h').keys.includes(`attack:${bow}:z`);
    expect([canShoot(''), canShoot('eagle-eyes')]).toEqual([false, true]);
  });
  it('gains a surge with Bow Mastery', () => {
    expect(bout('wildlander', 'bow-mastery').attack('h', 'z').answer('bow-mastery', 'best').damage('z')).toBe(5);
  });
  it('shoots before a monster acts with First Strike', () => {
    const game = bout('wildlander', 'first-strike').use('first-strike').answer(`${bow}:z`);
    expect([game.damage('z'), game.turn.figure]).toEqual([4, 'z']);
  });
  it('doubles fatigue movement and Nimble with Fleet of Foot', () => {
    const game = bout('wildlander', 'fleet-of-foot', { map: FAR }).act('h', 'strain');
    expect(game.turn.mp).toBe(2);
    expect(game.go('z', [3, 1]).answer('nimble').pick([0, 3]).at('h')).toEqual([0, 3]);
  });
  it('deals at least 3, from farther, with Black Arrow', () => {
    expect(
      bout('wildlander', 'black-arrow', { map: 'ah....z' })
        .roll('yellow:110 brown:2')
        .act('h', `black-arrow:${bow}:z`)
        .damage('z'),
    ).toBe(3);
  });
  it('moves before or after a shot with Running Shot', () => {
    expect(bout('wildlander', 'running-shot').attack('h', 'z').turn.mp).toBe(2);
    const game = bout('wildlander', 'running-shot', { map: 'ah....z' })
      .act('h', 'running-shot')
      .pick([3, 0])
      .answer(`${bow}:z`);
    expect([game.damage('z'), game.turn.mp]).toEqual([4, 0]);
  });
});

describe('the Shadow Walker', () => {
  const soul = (game) => game.field.tokens.find(({ tag }) => tag === 'shadow-soul');
  const haunted = (cards, spot = [4, 1], more = {}) =>
    bout('shadow-walker', `faithful-friend ${cards}`, more).answerAs('h', 'begin').answer('faithful-friend').pick(spot);
  it('calls the Soul to a target with Soul Bound', () => {
    expect(bout('shadow-walker', '').attack('h', 'z').answer('soul-bound').pick([4, 1]).damage('z')).toBe(5);
  });
  it('calls it as her turn starts with Faithful Friend', () => {
    expect(haunted('').attack('h', 'z').answer('pass').damage('z')).toBe(5);
  });
  it('searches through it with Dark Servant', () => {
    const game = haunted('dark-servant', [4, 1], { map: LOOT });
    expect([finds(game.answer(`dark-servant:${token(game)}`)), soul(game)]).toEqual([['health-potion'], undefined]);
  });
  it('adds a green die with Through the Veil', () => {
    expect(haunted('through-the-veil').attack('h', 'z').answer('through-the-veil').rolls[0]).toBe('blue red green');
  });
  it('speeds a hero who enters it with Dark Shift', () => {
    const game = haunted('dark-shift', [2, 2]).go('h', [2, 2]);
    expect([game.turn.mp, game.stats('h').stamina]).toEqual([3, 5]);
  });
  it('hides in it, and recovers on discarding it, with Endless Void', () => {
    expect(haunted('endless-void', [2, 1]).attack('z', 'h').damage('h')).toBe(0);
    const game = haunted('endless-void dark-servant', [4, 1], { map: LOOT, h: { damage: 2, fatigue: 2 } });
    expect([game.answer(`dark-servant:${token(game)}`).damage('h'), game.fatigue('h')]).toEqual([1, 1]);
  });
  it('pierces, and hurts with her recovering surge, when Otherworldly', () => {
    const game = haunted('otherworldly', [4, 1], { h: { fatigue: 2 } })
      .attack('h', 'z', 'blue:221 brown:2')
      .answer('best', 'pass');
    expect([game.damage('z'), game.fatigue('h')]).toEqual([5, 1]);
  });
  it('borrows a monster’s attack with Shadow Puppet', () => {
    const game = haunted('shadow-puppet', [4, 1], { map: FAR });
    game.answer(
      game.keys.find((key) => key.startsWith('shadow-puppet')),
      'pass',
    );
    expect([game.rolls[0], game.damage('z')]).toEqual(['blue yellow', 5]);
  });
  it('jumps to it and attacks with a surge with Shadow Step', () => {
    const game = haunted('shadow-step').answer('shadow-step', 'first', 'feathered-hatchet:z', 'best', 'pass');
    expect([game.at('h'), soul(game), game.figure('z').conditions]).toEqual([[4, 1], undefined, ['bleeding']]);
  });
});
