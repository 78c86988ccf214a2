import { describe, expect, it } from 'vitest';
import { EAST, xOf } from '../../../grid/cell';
import { playTurn } from '../testing/bots';
import { quest, questFile } from '../testing/overlord';
import { versus } from '../testing/plots';
import { table } from '../testing/table';
import { coverOf } from './cover';
import { Outlook } from './outlook';
import { standardBot } from './standard';

function playRounds(play, rounds) {
  const bot = standardBot(play.content);
  const last = play.state.round + rounds;
  while (play.state.round < last && play.open.length > 0) {
    const { decision } = play;
    play.answer(decision.seat === 'overlord' ? decision.suggested : bot(play.view(decision.seat), decision));
  }
  return play;
}

const WIN = 'triggers: [{ when: revealed, do: [{ win: Done. }] }]';

describe('standard heroes against an overlord', () => {
  it('find the key, and go back for the door that it opens', () => {
    const map = '.2R..@0D.1.....!\n..R....D........';
    const rest = `legend: { R: { door: red }, "!": { runekey: red } }\nareas: { 0: { name: A }, 1: { name: B }, 2: { name: C, ${WIN} } }`;
    expect(playRounds(quest(questFile(map, rest)), 8).state.outcome?.winner).toBe('heroes');
  });

  it('try an encounter beside their way', () => {
    const visit = 'triggers: [{ when: hero-stops, at: well, once: true, do: [{ tell: The well is sweet. }] }]';
    const rest = `legend: { E: { marker: encounter, mark: well } }\nareas: { 0: { name: A, ${visit} }, 1: { name: B, ${WIN} } }`;
    const play = playRounds(quest(questFile(`@0${'.'.repeat(12)}D1\n${'.'.repeat(14)}D.\n###.\n###E`, rest)), 6);
    expect(play.log.filter((line) => line.includes('The well is sweet.'))).toHaveLength(1);
    expect(play.state.outcome?.winner).toBe('heroes');
  });

  it('buy Remove Curse for a dark relic, and use it', () => {
    const hero = { hero: 'tester', equipped: ['sword', 'leaden-crown', 'informer-ring'], coins: 500 };
    const play = playRounds(versus('@.....', { A: hero }), 2);
    expect(play.hero('A').equipped.filter((id) => play.scene.item(id).threat)).toHaveLength(1);
  });

  it('take stairs into a hidden area', () => {
    const rest = `areas: { 0: { name: A }, 1: { name: B, ${WIN} } }`;
    expect(playRounds(quest(questFile('@0......>#>1\n.........#..', rest)), 3).state.outcome?.winner).toBe('heroes');
  });

  it('press on past a monster that cannot follow', () => {
    const map = `m.....@0${'.'.repeat(12)}D1\n${'.'.repeat(20)}D.`;
    const rest = `legend: { m: { monster: beastman, stats: { speed: 0, armor: 9 } } }\nareas: { 0: { name: A }, 1: { name: B, ${WIN} } }`;
    expect(playRounds(quest(questFile(map, rest)), 4).state.outcome?.winner).toBe('heroes');
  });

  it("step out of a boulder's way", () => {
    const rest = `legend: { O: { boulder: east } }\nareas: { 0: { name: A }, 1: { name: B, ${WIN} } }`;
    const map = `OO.@0${'.'.repeat(24)}D1\nOO${'.'.repeat(27)}D.\n####..`;
    const play = playRounds(quest(questFile(map, rest)), 2);
    expect(play.log.filter((line) => line.includes('crushes'))).toEqual([]);
    expect(xOf(play.state.map.movers[0].cells[0])).toBeGreaterThan(xOf(play.at('@') - 3 * EAST));
  });

  it('prefer the space from which nothing near is out of sight', () => {
    const play = table('A12\n##.\n##.\n##.', { A: { hero: 'tester' } }, { overlord: {} }).declare('run');
    const cover = coverOf(new Outlook(play.content, play.view('hero1'), play.decision), play.at('A'));
    expect(cover(play.at('2'))).toBeGreaterThan(cover(play.at('A')));
  });

  it('open the chest under them before they walk off to fight', () => {
    const legend = { A: { hero: 'tester', equipped: ['sword'], fatigue: 0, marker: { kind: 'chest' } } };
    const play = table('A...m', { ...legend, m: { monster: 'beastman' } }, { overlord: {} }).declare('advance');
    expect(standardBot(play.content)(play.view('hero1'), play.decision)).toBe(`chest:${play.at('A')}`);
  });

  it('give up a second attack for the movement to drink with, when death is near', () => {
    const A = { hero: 'tester', equipped: ['sword', 'healing-potion'], fatigue: 0, wounds: 10 };
    const play = table('mAk', { A, m: { monster: 'beastman' }, k: { monster: 'beastman' } }, { overlord: {} });
    expect(playTurn(play, 'hero1', standardBot(play.content))).toContain('drink:healing-potion');
  });

  it('hand a weapon to the hero who is better with it', () => {
    const legend = {
      A: { hero: 'mordrog', equipped: ['axe'], pack: ['staff-of-fire'] },
      B: { hero: 'landrec-the-wise' },
    };
    expect(playRounds(table('AB', legend, { overlord: {} }), 1).hero('B').equipped).toContain('staff-of-fire');
  });
});
