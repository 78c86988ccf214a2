import { describe, expect, it } from 'vitest';
import { ATTACKERS, attacked, dummy, solo, weakling, woundsDealt } from '../../testing/duels';
import { table } from '../../testing/table';

const giant = { monster: 'beastman', gives: { maxWounds: 30 } };

const friend = { hero: 'tester' };

describe('fighting skills', () => {
  it('Able Warrior buys a second attack on declaring Advance, and no later', () => {
    const legend = { A: { hero: 'tester', skills: ['able-warrior'] }, m: giant };
    const play = table('1Am', legend).declare('advance').answer('use:able-warrior');
    expect([play.turn.attacks, play.hero('A').fatigue]).toEqual([2, 2]);
    expect(table('1Am', legend).declare('advance').move('1').keys).not.toContain('use:able-warrior');
  });

  it('Mighty adds 2 damage in melee', () => {
    const play = table('Am', { A: { hero: 'tester', skills: ['mighty'] }, m: giant });
    play.declare('battle').roll({ red: '0/4' }).attack('m');
    expect(play.monster('m').wounds).toBe(4 + 2 - 2);
  });

  it('Battle Cry refreshes its hero and those beside on Battle, and Relentless its own on Advance', () => {
    const tired = { ...friend, fatigue: 0 };
    const after = (action) =>
      solo('AB.D', { ...tired, skills: ['battle-cry', 'relentless'] }, { B: tired, D: tired })
        .declare(action)
        .state.heroes.map(({ fatigue }) => fatigue);
    expect(['battle', 'advance', 'run'].map(after)).toEqual([
      [1, 1, 0],
      [1, 0, 0],
      [0, 0, 0],
    ]);
  });

  it('Bear Tattoo holds a monster that would back away', () => {
    const after = (skills) => solo('Am....', { skills }, { m: ATTACKERS.ranged }).endRound();
    expect(after(['bear-tattoo']).monster('m').at).toBe(after([]).at('m'));
    expect(after([]).monster('m').at).not.toBe(after([]).at('m'));
  });

  it.each([
    ['bear-tattoo', 14],
    ['tough', 16],
  ])('%s lives until the %ith wound', (id, wounds) => {
    const lives = (left) => attacked({ skills: [id], wounds: wounds - left }).hero('A').at !== null;
    expect([lives(6), lives(5)]).toEqual([true, false]);
  });

  it('Berserker adds 2 at half wounds and 4 at a quarter', () => {
    expect([5, 6, 8, 9].map((wounds) => woundsDealt({ skills: ['berserker'], wounds }))).toEqual([2, 4, 4, 6]);
  });

  it('Brawler thrives in a crowd, and a kill hurts those beside the victim', () => {
    const play = solo('nAmq', { skills: ['brawler'] }, { m: weakling, n: dummy(), q: dummy({ armor: 5 }) }).declare(
      'battle',
    );
    play.attack('n').attack('m');
    expect(play.state.monsters.map(({ wounds }) => wounds)).toEqual([3, 1]);
  });

  it('Brawny breaks a door for nothing, one to the unknown too', () => {
    const play = solo('A1.\n.1.', { skills: ['brawny'] }, {}, { doors: [{ at: '1', facing: 'east' }] }).declare(
      'advance',
    );
    play.move('1').answer('use:brawny:door1');
    expect([play.state.map.doors, play.turn.movement]).toEqual([[], 3]);
    const exit = solo(
      '11\nA.',
      { skills: ['brawny'] },
      {},
      { doors: [{ at: '1', facing: 'north', slots: [0, 1, 2, 3, 4, 5, 6, 7, 8] }] },
    );
    exit.declare('advance').move('1').answer('use:brawny:door1');
    expect(exit.state.map.areas).toHaveLength(2);
  });

  it.each([
    ['brawny', 'melee'],
    ['ranger', 'ranged'],
    ['bardic-lore', 'magic'],
  ])('%s rolls twice for a prolonged %s action, and once for another', (id, own) => {
    const progress = (trait) => {
      const arrange = (state, at) =>
        state.tasks.push({
          id: 'job',
          name: 'Job',
          cells: [at('A')],
          traits: [trait],
          difficulty: 9,
          continuous: false,
          pooled: false,
          progress: {},
        });
      const play = solo('A', { skills: [id], training: { [trait]: 1 } }, {}, { arrange }).declare('ready-move');
      return play.roll({ black: 'enhancement enhancement' }).answer(`task:job:${trait}`).state.tasks[0].progress.hero1;
    };
    expect([progress(own), progress(own === 'melee' ? 'magic' : 'melee')]).toEqual([2, 1]);
  });

  it('Cleaving follows each kill, and only a kill', () => {
    const play = solo('nAm', { skills: ['cleaving'] }, { m: weakling, n: dummy() })
      .declare('advance')
      .attack('m')
      .attack('n');
    expect([play.monster('n').wounds, play.hero('A').fatigue, play.decision.topic]).toEqual([2, 3, 'turn']);
    const swept = solo(
      'nAm\n.q.',
      { skills: ['cleaving'], gives: { sweep: 1 } },
      { m: weakling, n: weakling, q: dummy() },
    );
    swept.declare('advance').attack('m').attack('q').attack('q');
    expect([swept.monster('q').wounds, swept.hero('A').fatigue, swept.decision.topic]).toEqual([6, 2, 'turn']);
  });

  it.each([
    ['cleaving', 'sword'],
    ['rapid-fire', 'crossbow'],
    ['quick-casting', 'immolation'],
  ])('%s follows a Guard attack [TOI-guard-abilities]', (id, weapon) => {
    const play = solo('nAm', { skills: [id], equipped: [weapon] }, { m: weakling, n: weakling });
    play.declare('ready-move').answer('order:guard').answer('end').attack('m', weapon).attack('n');
    expect([play.state.monsters, play.hero('A').wounds]).toEqual([[], 0]);
  });

  it('Enduring is not slowed by armor, and is tougher without', () => {
    const movement = (equipped) =>
      solo('A', { hero: 'ispher', skills: ['enduring'], equipped }).declare('advance').turn.movement;
    expect([movement(['plate-mail']), movement(['fallen-comrade'])]).toEqual([5, 4]);
    expect(
      [[], ['wizards-robe']].map((equipped) => attacked({ skills: ['enduring'], equipped }).hero('A').wounds),
    ).toEqual([4, 5]);
  });

  it('Knight makes Battle 3 attacks and half a move', () => {
    const play = solo('A', { hero: 'ispher', skills: ['knight'] })
      .declare('battle')
      .answer('use:knight');
    expect([play.turn.attacks, play.turn.movement, play.hero('A').fatigue]).toEqual([3, 3, 2]);
  });

  it('Leadership adds the third half action, and gives the order to anyone', () => {
    const play = solo('A....B', { skills: ['leadership'] }, { B: friend })
      .declare('ready-attack')
      .answer('use:leadership');
    expect(play.turn).toMatchObject({ movement: 4, attacks: 1, orders: 1 });
    expect(play.answer('order:rest:hero2').state.heroes.map(({ order }) => order)).toEqual([null, 'rest']);
  });

  it('a stunned hero has no skill that needs an action [RTL-stun-no-action-skills]', () => {
    const play = solo('A', {
      skills: ['knight', 'battle-cry', 'able-warrior'],
      tokens: { stun: 1 },
      fatigue: 2,
    }).declare('attack');
    expect([play.keys.filter((key) => key.startsWith('use:')), play.hero('A').fatigue]).toEqual([[], 2]);
  });

  it('Ox Tattoo shrugs off five things', () => {
    const m = { monster: 'beastman', gives: { daze: 1, stun: 1, web: 1, knockback: 1, grapple: 1 } };
    const play = solo('1..Am', { skills: ['ox-tattoo'] }, { m }).endRound();
    expect([play.hero('A').tokens, play.hero('A').at]).toEqual([{}, play.at('A')]);
    expect(play.declare('run').move('1').hero('A').at).toBe(play.at('1'));
  });

  it.each([
    ['parry', [4, 4, 6]],
    ['deflect-arrows', [5, 3, 6]],
    ['willpower', [5, 4, 5]],
  ])('%s is armor against one type', (id, wounds) => {
    const taken = Object.values(ATTACKERS).map(
      (monster) =>
        attacked({ skills: [id] }, { ...monster, gives: { pierce: monster.monster === 'skeleton' ? -1 : 0 } }).hero('A')
          .wounds,
    );
    expect(taken).toEqual(wounds);
  });

  it('Taunt draws an attack that could have been aimed at its hero', () => {
    const start = (drawing) =>
      solo(
        drawing,
        {},
        { B: { hero: 'trenloe-the-strong', skills: ['taunt'] }, m: { ...ATTACKERS.melee, tokens: { web: 1 } } },
      ).endRound();
    expect(
      start('AmB')
        .answer('use:taunt')
        .state.heroes.map(({ wounds }) => wounds),
    ).toEqual([0, 3]);
    expect(start('Am.B').state.heroes.map(({ wounds }) => wounds)).toEqual([5, 0]);
  });

  it('Tiger Tattoo is faster, and falls unhurt', () => {
    const play = solo('Ao', { skills: ['tiger-tattoo'] })
      .declare('advance')
      .move('o');
    expect([play.turn.movement, play.hero('A').fatigue, play.hero('A').wounds]).toEqual([4, 5, 0]);
  });

  it('Unmovable guards and hardens on Battle, until the next turn', () => {
    const start = () => solo('Am', { skills: ['unmovable'] }, { m: ATTACKERS.melee }).declare('battle');
    expect(start().answer('use:unmovable').hero('A').order).toBe('guard');
    const play = start().endRound();
    expect([play.hero('A').wounds, play.endRound().hero('A').wounds]).toEqual([4, 9]);
  });

  it.each([
    ['weapon-mastery', [6, 4, 4]],
    ['master-archer', [4, 6, 4]],
    ['prodigy', [4, 4, 6]],
  ])('%s gives 2 surges to one type', (id, wounds) => {
    expect(
      ['axe', 'dwarven-fire-bombs', 'staff-of-punishment'].map((weapon) =>
        woundsDealt({ skills: [id], equipped: [weapon] }),
      ),
    ).toEqual(wounds);
  });
});
