import { describe, expect, it } from 'vitest';
import { Engine } from '../../../../kernel/engine';
import { Random } from '../../../../kernel/random';
import { everySide } from '../../../scenario';
import { frostgraveInfos } from '../../info';
import { frostgraveScenario } from '../../scenario';
import { hint, position, situationIn, strong } from '../../testing/bots';
import { foe } from '../../testing/casting';

/** The situations of a game's first answers, all given by the strong bot. `visit` returns each answer. */
function playOn(id, answers, visit) {
  const { rules, settings, planner } = frostgraveScenario(frostgraveInfos.find((info) => info.id === id));
  const config = Object.fromEntries(settings.map((setting) => [setting.key, setting.default]));
  const engine = Engine.start(rules, config, 3, { rollout: true });
  for (let given = 0; given < answers && engine.open.length > 0; given++) {
    const [decision] = engine.open;
    const situation = (send = (data) => data) => ({
      view: send(rules.view(engine.state, [decision.seat])),
      decision: send(decision),
      random: Random.seeded(given),
      imagine: engine.betweenSteps
        ? () => send(rules.imagine(engine.state, decision.seat, Random.seeded(given)))
        : undefined,
    });
    const before = JSON.stringify(engine.state);
    const answer = visit(planner, situation);
    expect(JSON.stringify(engine.state) === before).toBe(true);
    engine.answer(decision.seat, answer);
  }
  return engine.state;
}

describe('the strong bot', () => {
  it.each([
    ['frostgrave/skirmish', 60],
    ['frostgrave/alone-in-the-crypt', 15],
  ])(
    'gives %s the same legal answers on another thread, and explains them in plain words',
    { timeout: 60_000 },
    (id, answers) => {
      const state = playOn(id, answers, (planner, situation) => {
        const { answer, steps, reason } = planner.explain(situation());
        expect(planner.answer(situation(structuredClone))).toEqual(answer);
        expect(steps.length).toBeGreaterThan(0);
        expect(reason).toMatch(/^[A-Z][^.]+\.$/);
        expect([reason, ...steps.map(({ text }) => text)].join(' ')).not.toMatch(/\bf\d|treasure\d|@|undefined|NaN/);
        return answer;
      });
      expect(state.field.turn).toBeGreaterThan(0);
    },
  );

  it('cannot tell which token is a rival’s Fool’s Gold, and leaves its own alone', () => {
    const planWith = (fakes) => {
      const arrange = ({ field }) => {
        for (const token of field.treasures) token.placedBy = Object.keys(fakes)[0];
        field.fakes = fakes;
      };
      const play = position(
        { A: { is: 'thug', at: [17, 28] } },
        {
          treasures: [
            [14, 25],
            [22, 25],
          ],
          arrange,
        },
      ).activate('A');
      // It is handed the true state here, so that any look at the secret would show.
      return strong.explain({ ...situationIn(play), imagine: () => structuredClone(play.state) });
    };
    expect(planWith({ blue: 't1' })).toEqual(planWith({ blue: 't2' }));
    expect(planWith({ blue: 't1' }).steps[1].target).toEqual({ x: 1400, y: 2500 });
    expect(planWith({ red: 't1' }).steps[1].target).toEqual({ x: 2200, y: 2500 });
  });

  it('has weights for every side that it searches for', () => {
    const battles = frostgraveInfos.filter(({ id }) => id !== 'frostgrave/alone-in-the-crypt');
    expect(Object.keys(strong.weights)).toEqual([...new Set(battles.flatMap(everySide))]);
  });

  it('measures a game by its result and its treasure', () => {
    const ended = (winner, red, blue) => ({ outcome: { winner }, results: [{ secured: { red, blue } }] });
    const margins = [ended('red', 6, 0), ended('red', 3, 0), ended(null, 3, 3), ended('blue', 0, 6)];
    expect(margins.map((state) => strong.margin(state, 'red'))).toEqual([1, 0.75, 0, -1]);
  });
});

describe('a hint', () => {
  it('tells a whole activation, with its walk and its target', () => {
    const { answer, steps, reason } = hint(
      position({ Wat: { is: 'thug', at: [18, 24] }, Stig: { is: 'thug', at: [4, 34] } }, { treasures: [[18, 19]] }),
    );
    expect([answer, reason]).toEqual(['activate:Wat', 'The treasure is there for the taking.']);
    expect(steps.map(({ text }) => text)).toEqual([
      'Activate Wat',
      expect.stringMatching(/^Move [\d.]+″ to the treasure$/),
      'Pick up the treasure',
    ]);
    expect([steps[1].walk[0], steps[2].target]).toEqual([
      { x: 1800, y: 2400 },
      { x: 1800, y: 1900 },
    ]);
  });

  it('gives a shot’s exact odds, and the reason that weighed most', () => {
    const play = position({ A: { is: 'archer', at: [18, 24] }, Faro: foe('thief', [18, 12], { laden: true }) });
    const { steps, reason } = hint(play.activate('A'));
    // With +2 against +0 and Armour 10, faces 9 to 20 wound, and they beat 10, 11, … 20 and 20 faces: 185 of 400.
    expect(steps[0]).toEqual({ text: 'Shoot Faro: 46% to wound', target: { x: 1800, y: 1200 } });
    expect(reason).toBe('Faro has a treasure, and drops it on falling.');
  });

  it('falls back on the suggestion’s own words', () => {
    const play = position(
      { A: { is: 'knight', at: [18, 19] }, E: foe('thug', [18, 18]) },
      { treasures: [[9, 9]], asks: ['push'] },
    );
    const { answer, steps } = hint(play.activate('A').roll(8, 1).answer('fight:E'));
    expect([answer, steps]).toEqual(['stay', [{ text: 'Stay in combat', target: { x: 1800, y: 1800 } }]]);
  });
});
