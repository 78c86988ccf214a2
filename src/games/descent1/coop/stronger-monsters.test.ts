import { describe, expect, it } from 'vitest';
import { Engine } from '../../../kernel/engine';
import { questInfos } from '../quest/info';
import { questScenario } from '../quest/scenario';
import { doorstep, openDoor } from '../testing/quest';
import { table } from '../testing/table';
import { settingsFor } from './settings';

const afterCards = (turned) => (state) => (state.mode.turned = turned);

describe("the Road to Legend's monsters", () => {
  it.each([
    ['black', 8, 'black'],
    ['silver', 0, 'silver'],
    ['gold', 0, 'gold'],
    ['stage', 4, 'black'],
    ['stage', 5, 'silver'],
    ['stage', 8, 'gold'],
  ])('with %s dice after %i cards roll %s, and heroes do not [DQ-option-better-dice]', (monsterDice, turned, die) => {
    const legend = { A: { hero: 'tester', training: { melee: 1 } }, m: { monster: 'beastman', master: true } };
    const play = table('Am', legend, { config: { monsterDice }, arrange: afterCards(turned) })
      .declare('battle')
      .attack('m')
      .endRound();
    expect(play.events.filter(({ type }) => type === 'dice').map(({ dice }) => dice.at(-1).die)).toEqual([
      'black',
      die,
    ]);
  });

  it.each([
    ['standard', 4, 2],
    ['silver', 0, 8],
    ['gold', 0, 12],
    ['diamond', 0, 16],
    ['stage', 3, 2],
    ['stage', 4, 8],
    ['stage', 7, 12],
  ])('with %s cards after %i cards have %i wounds [DQ-option-campaign-monsters]', (monsterGrade, turned, wounds) => {
    const play = openDoor(
      doorstep({ config: { monsterGrade }, monsters: [{ monster: 'beastman', count: 1 }] }).arrange(afterCards(turned)),
    );
    expect(play.scene.rank(play.state.monsters[0], 'maxWounds')).toBe(wounds);
  });

  it('come to a quest with no overlord too', () => {
    const engine = Engine.start(questScenario(questInfos[0]).rules, { overlord: false, monsterGrade: 'gold' }, 1);
    while (engine.state.round === 0) engine.answer(engine.open[0].seat, engine.open[0].suggested);
    expect(engine.state.breeding.grades).toMatchObject({ humanoid: 2, beast: 2, eldritch: 2 });
    expect(engine.state.monsters.filter(({ grade }) => grade !== 2)).toEqual([]);
  });

  it('are off by default', () => {
    const play = table('A', { A: { hero: 'tester' } });
    expect(
      settingsFor(play.content)
        .filter(({ key }) => key.startsWith('monster'))
        .map((setting) => setting.default),
    ).toEqual(['black', 'standard']);
    expect([play.state.breeding, play.state.laws.filter((law) => law.startsWith('option-'))]).toEqual([null, []]);
  });
});
