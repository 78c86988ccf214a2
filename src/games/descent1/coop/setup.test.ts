import { describe, expect, it } from 'vitest';
import { Engine } from '../../../kernel/engine';
import { content } from '../content';
import { Scene } from '../rules/scene';
import { descentQuest } from './scenario';
import { coopOf } from './table';

const { rules, bots } = descentQuest();

function start(config, seed = 1) {
  const engine = Engine.start(rules, config, seed);
  while (engine.open[0].topic === 'redraw') engine.answer(engine.open[0].seat, 'redraw');
  return engine;
}

describe('setting up Descent Quest', () => {
  it('seats only heroes, who start on the standard rules [DQ-cooperative]', () => {
    const { state, open } = start({ heroes: 2 });
    expect(rules.seats(state).map(({ side }) => side)).toEqual(['heroes', 'heroes']);
    expect(open[0].options.map(({ key }) => key)).toEqual(expect.arrayContaining(['declare:run', 'declare:battle']));
  });

  it.each([1, 4, 6])('deals %i heroes their skills and lets them shop with 300 coins [DQ-party-size]', (heroes) => {
    const { state, open } = start({ heroes, fullSetup: true, party: 'mordrog' });
    expect(new Set(state.heroes.map(({ card }) => card)).size).toBe(heroes);
    expect(state.heroes[0]).toMatchObject({
      card: 'mordrog',
      coins: 300,
      skills: [expect.any(String), expect.any(String), expect.any(String)],
    });
    expect(open.map(({ topic }) => topic)).toEqual(Array(heroes).fill('outfit'));
  });

  it('arms every hero in a quick start, within 300 coins', () => {
    for (let seed = 1; seed <= 10; seed++)
      for (const hero of start({ heroes: 4 }, seed).state.heroes) {
        const cards = [...hero.equipped, ...hero.pack].map((id) => content.items[id]);
        expect(cards.some(({ weapon }) => weapon)).toBe(true);
        expect(cards.reduce((sum, { cost = 0 }) => sum + cost, hero.coins)).toBe(300);
      }
  });

  it('refuses a party larger than the number of heroes', () => {
    expect(() => rules.setup({ heroes: 1, party: 'mordrog,ispher' })).toThrow('The party names 2 heroes');
  });

  it.each([
    [1, 2],
    [2, 2],
    [3, 3],
    [4, 4],
    [6, 4],
  ])('gives a Beastman facing %i heroes %i wounds [DQ-monster-stat-level]', (heroes, wounds) => {
    const beastman = {
      kind: 'monster',
      id: 'm',
      card: 'beastman',
      master: false,
      at: null,
      wounds: 0,
      tokens: {},
      boons: [],
    };
    expect(new Scene(content, start({ heroes }).state).rank(beastman, 'maxWounds')).toBe(wounds);
  });

  it('starts with 20 threat, or with a larger pool [DQ-threat-pool] [DQ-option-larger-pool]', () => {
    expect(coopOf(start({}).state).threat).toBe(20);
    expect(coopOf(start({ threatPool: 30 }).state)).toMatchObject({ threat: 30, options: { threatPool: 30 } });
  });

  it('can scale the starting conquest to the party [DQ-option-scaled-conquest]', () => {
    const conquest = (config) => [1, 2, 3, 4].map((heroes) => start({ heroes, ...config }).state.conquest);
    expect(conquest({ scaledConquest: true })).toEqual([6, 5, 4, 3]);
    expect(conquest({})).toEqual([5, 5, 5, 5]);
  });

  it('warns a lone hero who cannot hurt a Shade, until they can', () => {
    const engine = start({ heroes: 1, party: 'mordrog', fullSetup: true });
    engine.answer('hero1', 'buy:sword');
    expect(engine.open[0].prompt).toContain('no way to hurt a Shade');
    engine.answer('hero1', 'buy:crossbow');
    expect(engine.open[0].prompt).not.toContain('Shade');
  });

  it('shows no seat the objective, and keeps it out of the state too [DQ-objective-hidden]', () => {
    const { state } = start({});
    const objectives = descentQuest()
      .settings.find(({ key }) => key === 'objective')
      .choices.slice(1);
    expect(objectives).toHaveLength(8);
    for (const { value } of objectives) expect(JSON.stringify(state)).not.toContain(value);
    expect(rules.view(state, ['hero1']).mode.objective).toBeNull();
  });

  it('lets the idle bot pass every turn', () => {
    const engine = start({ heroes: 1 });
    engine.answer('hero1', bots.idle(undefined, engine.open[0]));
    expect(engine.state.round).toBe(2);
  });
});
