import { describe, expect, it } from 'vitest';
import { Engine } from '../../../../kernel/engine';
import { Random } from '../../../../kernel/random';
import { nerekhallQuestInfos } from '../../info';
import { secondEditionRules } from '../../rule-set';
import { secondEdition } from '../../scenario';
import { play } from '../../testing/play';
import { encounterWith } from '../../testing/stage';
import { plannerFor } from './planner';

function situationOf(rules, state, decision, betweenSteps = true) {
  const first = rules.imagine(state, decision.seat, Random.seeded(1));
  const imagine = betweenSteps ? () => rules.imagine(first, decision.seat, Random.seeded(2)) : undefined;
  return { view: rules.view(state, [decision.seat]), decision, random: Random.seeded(3), imagine };
}

function hint(game) {
  const rules = secondEditionRules(game.content, () => game.state);
  const isBetween = ['act', 'activate', 'next'].includes(game.decision.topic);
  return plannerFor(game.content, rules).explain(situationOf(rules, game.state, game.decision, isBetween));
}

/** The strong bot plays out one figure's turn. It returns the answers that it gave between steps. */
function playTurn(game, id) {
  const answers = [];
  for (game.activate(id); game.turn?.figure === id; ) {
    const { answer } = hint(game);
    if (game.decision.topic === 'act') answers.push(answer);
    game.answer(answer);
  }
  return answers;
}

const ward = (more = {}) => ({
  legend: { v: { place: 'post' } },
  objectives: [{ type: 'slay', side: 'overlord', who: 'ward', do: [{ win: 'overlord' }] }],
  ...more,
});
const asWard = (id) => (state) =>
  Object.assign(
    state.figures.find((figure) => figure.id === id),
    { tag: 'ward' },
  );

describe('the strong bot', () => {
  it('finishes off the wounded one of two monsters', () => {
    const monsters = { m: 'changeling', n: { is: 'changeling', damage: 3 } };
    const game = play({ map: '.m./.h./.n.', heroes: { h: 'grisban/berserker' }, monsters }).activate('h');
    expect(game.option(hint(game).answer).action.figure).toBe('n');
  });

  it('has monsters gang up on the hero who is nearest to falling', () => {
    const heroes = { a: 'grisban', b: { is: 'syndrael', damage: 9 } };
    const game = play({ map: 'am...b/......', heroes, monsters: { m: 'changeling' } });
    playTurn(game, 'm');
    expect([game.damage('a'), game.figure('b').down]).toEqual([0, true]);
  });

  it('stands in the corridor between the monsters and the one they are after', () => {
    const game = play({
      map: '...###.../v.h.....m/...###..n',
      heroes: { h: { is: 'grisban', fatigue: 4, at: [1, 0] }, v: { is: 'leoric', damage: 4 } },
      monsters: {
        m: { is: 'barghest', size: '1x1', own: { health: 40, speed: 8 } },
        n: { is: 'barghest', size: '1x1', own: { health: 40, speed: 8 } },
      },
      encounter: ward(),
      arrange: asWard('v'),
    });
    game.activate('h');
    expect(hint(game).reason).toMatch(/^Standing there keeps Barghest \d from Leoric/);
    playTurn(game, 'h');
    const [x, y] = game.at('h');
    expect(y).toBe(1);
    expect(x).toBeGreaterThanOrEqual(2);
    expect(x).toBeLessThanOrEqual(6);
  });

  it('strikes the monster that threatens the ward before one that is as easy', () => {
    const game = play({
      map: 'v..m......../....h......./.....n......',
      heroes: { h: 'grisban/berserker', v: { is: 'leoric', own: { health: 30 } } },
      monsters: { n: { is: 'zombie', own: { speed: 2 } }, m: { is: 'zombie', own: { speed: 2 } } },
      encounter: ward(),
      arrange: asWard('v'),
    }).activate('h');
    const { steps, reason } = hint(game);
    expect(steps[0].text).toMatch(/ Zombie 2.*: \d+% to defeat it$/);
    expect(reason).toMatch(/Zombie 2 is best stopped now, since it threatens Leoric/);
  });

  it('cuts through the monster that bars the way to its quarry, rather than rest', () => {
    const game = play({
      map: 'hm..q',
      heroes: { h: { is: 'grisban/berserker', fatigue: 4 } },
      monsters: { m: { is: 'zombie', own: { health: 9 } }, q: { is: 'barghest', size: '1x1', own: { health: 20 } } },
      encounter: {
        rounds: 3,
        objectives: [{ type: 'slay', side: 'heroes', who: 'barghest', do: [{ win: 'heroes' }] }],
      },
    }).activate('h');
    expect(hint(game).reason).toBe('Zombie 1 is in the way.');
    expect(playTurn(game, 'h').filter((key) => key.startsWith('attack:'))).toHaveLength(2);
  });

  it('stops to search while another encounter follows, and presses on in the last', () => {
    const firstWith = (encounters) => {
      const game = play({
        map: `2h${'.'.repeat(20)}q`,
        heroes: { h: 'grisban/berserker' },
        monsters: { q: { is: 'barghest', size: '1x1', own: { health: 120 } } },
        encounter: { objectives: [{ type: 'slay', side: 'heroes', who: 'barghest', do: [{ win: 'heroes' }] }] },
        quest: { encounters },
      }).activate('h');
      return hint(game).answer;
    };
    expect(firstWith([encounterWith('...')])).toMatch(/^search/);
    expect(firstWith([])).not.toMatch(/^search/);
  });

  it('takes a figure that must not fall out of reach', () => {
    const game = play({
      map: '..........v.m',
      heroes: { v: { is: 'leoric', damage: 5 } },
      monsters: { m: { is: 'changeling', own: { health: 40 } } },
      encounter: ward(),
      arrange: asWard('v'),
    });
    playTurn(game, 'v');
    expect(12 - game.at('v')[0]).toBeGreaterThan(5);
  });

  it('keeps the place that scores, and lets a spare hero leave it', () => {
    const stage = {
      map: 'RR......m/RR.......',
      monsters: { m: 'zombie' },
      encounter: {
        needs: { heroes: 6 },
        legend: { R: { place: 'dais' } },
        objectives: [{ type: 'hold', side: 'heroes', place: 'dais' }],
      },
    };
    const hero = (is, at) => ({ is, at });
    const alone = play({ ...stage, heroes: { h: hero('grisban/berserker', [1, 0]) } });
    playTurn(alone, 'h');
    expect(alone.at('h')[0]).toBeLessThan(2);
    const friends = { a: hero('avric', [0, 0]), b: hero('leoric', [0, 1]), c: hero('syndrael', [1, 1]) };
    const spare = play({ ...stage, heroes: { h: hero('grisban/berserker', [1, 0]), ...friends } });
    playTurn(spare, 'h');
    expect(spare.at('h')[0]).toBeGreaterThan(1);
  });

  it('keeps a card that would add little, and plays it in the last round', () => {
    const answerWith = (rounds) => {
      const heroes = { h: { is: 'grisban', own: { health: 99 } } };
      const game = play({
        map: 'hm',
        heroes,
        monsters: { m: 'zombie' },
        hand: ['frenzy'],
        encounter: ward({ rounds }),
        arrange: asWard('h'),
      });
      return hint(game.until(() => game.keys.includes('frenzy'))).answer;
    };
    expect([answerWith(8), answerWith(1)]).toEqual(['pass', 'frenzy']);
  });

  it('leaves the lesser monster alone when there is only just time to defeat the quarry', () => {
    const targetWith = (rounds) => {
      const { objectives } = ward();
      const game = play({
        map: 'vm./.hq',
        heroes: { h: 'grisban/berserker', v: { is: 'leoric', own: { health: 30 } } },
        monsters: { m: 'zombie', q: { is: 'barghest', size: '1x1', own: { health: 40 } } },
        encounter: {
          rounds,
          objectives: [...objectives, { type: 'slay', side: 'heroes', who: 'barghest', do: [{ win: 'heroes' }] }],
        },
        arrange: asWard('v'),
      }).activate('h');
      return game.option(hint(game).answer).action.figure;
    };
    expect([targetWith(30), targetWith(4)]).toEqual(['m', 'q']);
  });

  it('drinks its potion before the next blow can fell it, even with the quarry at hand', () => {
    const game = play({
      map: 'hm',
      heroes: { h: { is: 'leoric/runemaster', damage: 5, cards: ['health-potion'] } },
      monsters: { m: { is: 'zombie', own: { health: 40 } } },
      encounter: { objectives: [{ type: 'slay', side: 'heroes', who: 'zombie', do: [{ win: 'heroes' }] }] },
    });
    playTurn(game, 'h');
    expect(game.damage('h')).toBe(0);
  });

  it('walks once and does not shuffle about', () => {
    const game = play({
      map: 'h.........m/...........',
      heroes: { h: 'grisban/berserker' },
      monsters: { m: 'changeling' },
    });
    expect(playTurn(game, 'h').filter((key) => /^(go|strain):/.test(key))).toHaveLength(1);
  });

  it('shows a walk from middle to middle, and then its target', () => {
    const game = play({ map: 'h...m', heroes: { h: 'grisban/berserker' }, monsters: { m: 'zombie' } }).activate('h');
    const { steps } = hint(game);
    const walk = steps.find((step) => step.walk);
    expect(walk.text).toMatch(/^Move 3 spaces/);
    expect(walk.walk).toEqual([4.5, 5.5, 6.5, 7.5].map((x) => ({ x, y: 4.5 })));
    expect(steps[1].target).toEqual({ x: 8.5, y: 4.5 });
  });

  it('gives the same plan whatever the overlord holds', () => {
    const planWith = (hand, deck) =>
      hint(
        play({
          map: 'h....m/......',
          heroes: { h: 'grisban/berserker' },
          monsters: { m: 'zombie' },
          hand,
          deck,
        }).activate('h'),
      );
    expect(planWith(['pit-trap', 'tripwire'], ['dash', 'frenzy'])).toEqual(
      planWith(['dash', 'frenzy'], ['pit-trap', 'tripwire']),
    );
  });

  it('explains each answer of a game in plain words, and answers alike after a trip to a worker', () => {
    const { rules, planner, settings } = secondEdition(nerekhallQuestInfos.find(({ id }) => id.endsWith('civil-war')));
    const engine = Engine.start(rules, Object.fromEntries(settings.map((each) => [each.key, each.default])), 5, {
      rollout: true,
    });
    while (engine.state.rounds < 3) {
      const [decision] = engine.open;
      const { state, betweenSteps } = engine;
      const before = JSON.stringify(state);
      const { answer, steps, reason } = planner.explain(situationOf(rules, state, decision, betweenSteps));
      const sent = situationOf(rules, structuredClone(state), structuredClone(decision), betweenSteps);
      expect(planner.answer(sent)).toEqual(answer);
      expect(JSON.stringify(state)).toBe(before);
      expect(reason).toMatch(/^[A-Z].*\.$/);
      expect(steps.length).toBeGreaterThan(0);
      for (const { text } of steps) expect(text).not.toMatch(/^$|undefined|NaN|\b(f|t|hero)\d+\b|[a-z]:[a-z\d]/);
      engine.answer(decision.seat, answer);
    }
  });
});
