import { describe, expect, it } from 'vitest';
import { content } from '../content';
import { darkTurn, follow, THREAT, threatOf, versus } from '../testing/plots';
import { dummy, tester } from '../testing/sparring';

const BEHIND_A_WALL = `A#......\n${'.#......\n'.repeat(4)}.#......`;
const A = tester();
const placing = (drawing, legend = {}, card = 'lone-medusa') =>
  darkTurn(drawing, { A, ...legend }, { hand: [card] }).answer(`play:${card}`);
const faultAt = (play, letter) => play.barred(`spawn:${play.at(letter)}`);
const ranks = (play, card) =>
  [false, true].map(
    (master) => play.state.monsters.filter((each) => each.card === card && each.master === master).length,
  );

const SPAWNS = `bane-spider-swarm bane-spider 2 1, beastman-war-party beastman 2 1, skeleton-patrol skeleton 2 1,
  hell-hound-pack hell-hound 2 0, razorwing-flock razorwing 2 0, sorcerer-circle sorcerer 2 0, kobold-swarm kobold 4 2,
  ferrox-tribe ferrox 1 1, black-order dark-priest 1 1, blood-ape-tribe blood-ape 2 0, lava-beetle-scouts lava-beetle 2 0,
  shade-spooks shade 2 0, lone-medusa medusa 1 0, lone-wendigo wendigo 1 0, bane-spider-nest bane-spider 0 3,
  dark-brothers dark-priest 0 2, dark-masters sorcerer 0 2, death-on-the-wing razorwing 0 2, dogs-of-war hell-hound 0 2,
  drinkers-of-blood ferrox 0 2, elite-beastman-war-party beastman 2 2, host-of-haunts shade 1 1, jungle-drums blood-ape 0 2,
  kobold-horde kobold 6 3, lava-beetle-colony lava-beetle 2 1, legions-of-the-dead skeleton 4 2, lone-assassin deep-elf 0 1,
  lone-golem golem 1 0, lone-manticore manticore 0 1, lone-naga naga 0 1, lone-ogre ogre 1 0, lone-troll troll 0 1,
  mother-medusa medusa 0 1, prowling-wendigo wendigo 0 1`
  .split(/,\s+/)
  .map((line) => line.split(' '));

describe('spawn cards', () => {
  it('are all in the table below', () => {
    const ids = Object.values(content.overlordCards).flatMap(({ id, kind }) => (kind === 'spawn' ? id : []));
    expect(SPAWNS.map(([id]) => id).toSorted()).toEqual(ids.toSorted());
  });

  it.each(SPAWNS)(
    '%s brings %s: %s normal and %s master, ready to act [TOI-monster-pool]',
    (id, card, normal, master) => {
      const play = follow(placing(BEHIND_A_WALL, {}, id), 'spawn');
      expect(ranks(play, card)).toEqual([Number(normal), Number(master)]);
      expect(play.keys.filter((key) => key.startsWith('activate:'))).toHaveLength(Number(normal) + Number(master));
      expect(threatOf(play)).toBe(THREAT + 1 - content.overlordCards[id].cost);
    },
  );
});

describe('a spawn', () => {
  it('is refused in sight, with the reason, and no monster hides it [D1-spawn-sight]', () => {
    const play = placing('2#Am1', { m: dummy() });
    expect(() => play.answer(`spawn:${play.at('1')}`)).toThrow('Tester can see that space.');
    expect(play.answer(`spawn:${play.at('2')}`).scene.figureAt(play.at('2')).card).toBe('medusa');
  });

  it('is refused if any space of a large base is in sight, or it does not fit [D1-spawn-sight]', () => {
    const play = placing('##2.\n##.3\n##1.\nA...', {}, 'lone-ogre');
    expect(play.keys).toContain(`spawn:${play.at('2')}`);
    expect([faultAt(play, '1'), faultAt(play, '3')]).toEqual(['Tester can see that space.', 'It does not fit there.']);
  });

  it('cannot be played with nowhere out of sight', () => {
    const play = darkTurn('A..', { A }, { hand: ['lone-medusa'] });
    expect(play.barred('play:lone-medusa')).toBe("There is nowhere out of the heroes' sight.");
  });

  it('needs a space with no figure, obstacle or lit glyph, however near [D1-spawn-spaces]', () => {
    const play = placing('Ar1or~m@*C$', { m: dummy() });
    expect(play.keys).toEqual([...Array.from('1*C$', (letter) => `spawn:${play.at(letter)}`), 'skip']);
    expect(Array.from('om@', (letter) => faultAt(play, letter))).toEqual([
      'There is an obstacle there.',
      'A figure stands there.',
      'No monster is placed on a lit glyph.',
    ]);
  });

  it('is held to the figures of each rank, of which one may be lifted, and may be left out [D1-spawn-supply]', () => {
    const medusa = { monster: 'medusa', wounds: 1 };
    const legend = { p: medusa, q: { ...medusa, name: 'Named' } };
    const full = () => placing('A#pq1', legend);
    expect(full().keys).toEqual(['skip', 'lift:p']);
    expect(ranks(full().answer('skip'), 'medusa')).toEqual([2, 0]);
    const lifted = follow(full().answer('lift:p'), 'spawn');
    expect([lifted.monster('p'), ranks(lifted, 'medusa')]).toEqual([undefined, [2, 0]]);
    expect(ranks(follow(placing('A#pq1', legend, 'mother-medusa'), 'spawn'), 'medusa')).toEqual([2, 1]);
    expect(ranks(follow(placing('A#...', {}, 'shade-spooks').answer('skip'), 'spawn'), 'shade')).toEqual([1, 0]);
  });

  it('draws on the printed figures of the new monsters [TOI-figure-supply]', () => {
    const figures = ['ice-wyrm', 'medusa', 'wendigo', 'shade', 'lava-beetle'].map((id) =>
      content.monsters[id].figures.join('/'),
    );
    expect(figures).toEqual(['2/1', '2/1', '2/1', '4/2', '4/2']);
  });

  it("is kept out of Boggs's sight, but no other familiar's [RTL-boggs-rat] [RTL-familiar-spawning]", () => {
    const scouted = (skill) => {
      const arrange = (state, at) => Object.assign(state.familiars[0], { at: at('1') });
      const play = versus('3#A#1.2', { A: tester({ skills: [skill] }) }, { hand: ['lone-medusa'] }, { arrange });
      const speed = play.answer('end').turn.movement;
      return [speed, faultAt(play.answer('end').answer('play:lone-medusa'), '2')];
    };
    expect(scouted('boggs-the-rat')).toEqual([4, 'Boggs can see that space.']);
    expect(scouted('sharr-the-brightwing')).toEqual([5, undefined]);
  });

  it('is kept 5 spaces from Kirga, seen or not', () => {
    const play = placing('Ar...56', { A: { hero: 'kirga' } });
    expect([faultAt(play, '5'), play.keys]).toEqual(['It is too near Kirga.', [`spawn:${play.at('6')}`, 'skip']]);
  });

  it('is kept out of sight of the Eyes of Thara, once they are left', () => {
    const play = versus('2#1.A@', { A: tester({ equipped: ['eyes-of-thara'] }) }, { hand: ['lone-medusa'] });
    play.answer('begin').answer('use:eyes-of-thara').declare('run').answer('to-town').endRound();
    expect(faultAt(play.answer('play:lone-medusa'), '1')).toBe('A watcher can see that space.');
    expect(play.hero('A').equipped).toEqual([]);
  });
});
