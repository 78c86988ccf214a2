import { describe, expect, it } from 'vitest';
import { xOf, yOf } from '../../../../grid/cell';
import { Engine } from '../../../../kernel/engine';
import { Random } from '../../../../kernel/random';
import { questScenario } from '../../quest/scenario';
import { plannerOf, situationIn } from '../../testing/bots';
import { quest, questFile } from '../../testing/overlord';
import { table } from '../../testing/table';

const hintIn = (play) => plannerOf(play).explain(situationIn(play));
const corner = (cell, dx, dy) => ({ x: xOf(cell) + dx, y: yOf(cell) + dy });

describe('a hint', () => {
  it("gives the whole turn in a player's words, with its walk, its target and its reason", () => {
    const legend = { A: { hero: 'tester', equipped: ['axe'], fatigue: 0 }, m: { monster: 'ogre', wounds: 4 } };
    const play = table('A...mm\n####mm', legend, { overlord: {} }).answer('begin');
    const { answer, steps, reason } = hintIn(play);
    expect(answer).toBe('declare:advance');
    expect(steps.slice(0, 3)).toEqual([
      { text: 'Advance' },
      { text: 'Move 3 spaces', walk: [0.5, 1.5, 2.5, 3.5].map((dx) => corner(play.at('A'), dx, 0.5)) },
      {
        text: expect.stringMatching(/^Attack the Ogre with the Axe: \d\d% to kill$/),
        target: corner(play.at('m'), 1, 1),
      },
    ]);
    expect(reason).toContain('the Ogre');
  });

  it('looks past the start of a turn, unless that takes a roll', () => {
    const textsWith = (tokens) => {
      const legend = { A: { hero: 'tester', equipped: ['axe'], tokens }, m: { monster: 'ogre' } };
      return hintIn(table('Amm\n#mm', legend, { overlord: {} })).steps.map(({ text }) => text);
    };
    expect(textsWith({}).slice(0, 3)).toEqual(['Start the turn', 'Battle', expect.stringContaining('Attack the Ogre')]);
    expect(textsWith({ burn: 1 })).toEqual(['Start the turn']);
  });

  it('gives safety as the reason when safety is what counts', () => {
    const legend = { A: { hero: 'tester', wounds: 11, coins: 0 }, m: { monster: 'beastman', gives: { armor: 9 } } };
    const { steps, reason } = hintIn(table('@Am', legend, { overlord: {} }).answer('begin'));
    expect([steps.at(-1).text, reason]).toEqual(['Go to town', expect.stringContaining('No monster can reach you')]);
  });
});

describe('the strong bot', () => {
  it("plans the same whatever the overlord holds, a named monster's secret is, or a hidden area has", () => {
    const planWith = (gives, lurker, hand) => {
      const rest = `legend: { m: { monster: beastman, name: Grik, gives: ${gives} }, k: { monster: ${lurker} } }
areas: { 0: { name: A }, 1: { name: B, triggers: [{ when: revealed, do: [{ win: Done. }] }] } }`;
      const play = quest(questFile('m.@0.D1k\n.....D..', rest), { hand, threat: 9 }).answer('begin');
      const situation = situationIn(play);
      return [plannerOf(play).explain(situation), situation.imagine()];
    };
    const plain = planWith('{ pierce: 1 }', 'kobold', ['aim']);
    expect(plain[0].steps.length).toBeGreaterThan(1);
    expect(planWith('{ fear: 3, undying: 1 }', 'medusa', ['crushing-block'])).toEqual(plain);
  });

  it('answers in a worker as it does in place, and explains every answer without an id', () => {
    const { rules, planner } = questScenario({ id: 'tomb-of-ice/cousin-durnog' });
    const engine = Engine.start(rules, { heroes: 3 }, 5);
    const topics = new Set();
    while (engine.state.round < 3 && engine.open.length > 0) {
      const [decision] = engine.open;
      const imagined = engine.betweenSteps ? rules.imagine(engine.state, decision.seat, Random.seeded(1)) : undefined;
      const situationOf = (puzzle) => ({
        ...puzzle,
        random: Random.seeded(1),
        imagine: puzzle.imagined && (() => puzzle.imagined),
      });
      const puzzle = { view: rules.view(engine.state, [decision.seat]), decision, imagined };
      const { answer, steps, reason } = planner.explain(situationOf(structuredClone(puzzle)));
      expect(planner.answer(situationOf(puzzle))).toEqual(answer);
      expect(steps).not.toEqual([]);
      for (const text of [reason, ...steps.map((step) => step.text)])
        expect(text).toMatch(/^(?!.*(\bm\d|hero\d|door\d|undefined|NaN|\w:\w))\S/);
      topics.add(decision.topic);
      engine.answer(decision.seat, answer);
    }
    expect([...topics]).toEqual(expect.arrayContaining(['treachery', 'turn', 'overlord', 'monster', 'spawn']));
  }, 30_000);
});
