import { describe, expect, it } from 'vitest';
import { CONQUEST, darkTurn, THREAT, threatOf, versus } from '../../testing/plots';
import { costTo, woundsOn } from '../../testing/probes';
import { dummy, nextRound, tester } from '../../testing/sparring';

const B = tester();
const m = dummy();
const armed = (more = {}) => tester({ equipped: ['sword'], ...more });
const FAILS = { black: 'enhancement' };

function charmed(drawing, legend, { hand = [], ...options } = {}) {
  const play = darkTurn(drawing, legend, { hand: ['dark-charm', ...hand] }, options);
  // An order would not outlast the hero's own turn.
  play.arrange(({ heroes }) => Object.assign(heroes[0], { order: legend.A.order ?? null }));
  play.roll(FAILS).answer('play:dark-charm');
  return play.decision.topic === 'pick-figure' ? play.answer('figure:hero1') : play;
}

describe('Dark Charm', () => {
  it('makes one attack on any hero, with no move, unless the die is blank [TOI-dark-charm-limits]', () => {
    const play = charmed('mAB.D', { A: armed(), B, D: B, m });
    expect(new Set(play.options.map(({ action }) => action.plan.target))).toEqual(new Set(['hero1', 'hero2']));
    expect([woundsOn(play.attack('B'), 'AB'), play.decision.topic]).toEqual([[0, 4], 'overlord']);
    expect(darkTurn('A', { A: armed() }, { hand: ['dark-charm'] }).answer('play:dark-charm').decision.topic).toBe(
      'overlord',
    );
  });

  it('has the overlord add cards, re-roll and spend the surges [TOI-dark-charm-control]', () => {
    const play = charmed('A.B', { A: tester({ equipped: ['blinding-light'] }), B }, { hand: ['aim'], asks: ['spend'] });
    play.roll({ white: 'X 1/3~', yellow: '2/0~' }).attack('B').answer('play:aim').answer(['die:0'], 'overlord');
    expect([play.decision.seat, play.options.map(({ action }) => action.bought)]).toEqual([
      'overlord',
      [{ damage: 1 }, { stun: 1 }],
    ]);
  });

  it("spends none of the hero's fatigue, orders or feats [TOI-dark-charm-limits]", () => {
    const A = armed({ order: 'aim', skills: ['cleaving'], hand: ['killing-blow'] });
    const play = charmed('BAD', { A, B: tester({ wounds: 11 }), D: B }, { asks: ['spend', 'fatigue'] }).attack('B');
    expect([play.decision.topic, play.state.conquest]).toEqual(['overlord', CONQUEST - 2]);
    expect(play.hero('A')).toMatchObject({ order: 'aim', fatigue: 4, feats: 1 });
  });

  it('turns a Sweep on the other heroes, and on its own maker if aimed there [TOI-sweep-dark-charm]', () => {
    const swept = (target) =>
      woundsOn(charmed('BAD\n.m.', { A: armed({ gives: { sweep: 1 } }), B, D: B, m }).attack(target), 'ABDm');
    expect([swept('B'), swept('A')]).toEqual([
      [0, 4, 4, 0],
      [4, 4, 4, 0],
    ]);
  });

  it('logs a blow at its own maker as such', () => {
    expect(charmed('A', { A: armed() }).attack('A').log).toContainEqual(
      expect.stringMatching(/ attacks themself \(Sword\)/),
    );
  });

  it('leaves a hero their own defence against their own blow', () => {
    const play = charmed('A', {
      A: armed({ equipped: ['sword', 'iron-shield'], potion: 'invulnerability-potion' }),
    }).attack('A');
    expect([play.decision.seat, play.keys[0]]).toEqual(['hero1', 'use:invulnerability-potion']);
    expect(play.answer('pass', 'A').answer('shield:iron-shield', 'A').hero('A').wounds).toBe(3);
  });

  it('calls down no Divine Retribution, and ends with the hero that it kills', () => {
    const A = armed({ wounds: 11, skills: ['divine-retribution'] });
    const legend = { A, m, v: { monster: 'villager', owner: 'hero1', acted: true } };
    const play = charmed('mAv', legend).attack('A');
    expect([play.hero('A').at, play.state.monsters.length, play.decision.topic]).toEqual([null, 2, 'overlord']);
  });

  it('earns no bounty and raises nobody', () => {
    const A = tester({ equipped: ['immolation'], gives: { blast: 1, necromancy: 1, damage: 5 } });
    const play = charmed('A.Bm\n...n', {
      A,
      B,
      m: { monster: 'beastman', master: true },
      n: { monster: 'beastman' },
    }).attack('B');
    expect([play.state.monsters, play.hero('A').coins, play.decision.topic]).toEqual([[], 300, 'overlord']);
  });

  it('is not played on a hero in town, or on a monkey [D1-town-safe]', () => {
    const play = darkTurn('A', { A: tester({ tokens: { monkey: 2 } }), B }, { hand: ['dark-charm'] });
    expect(play.barred('play:dark-charm')).toBe('No hero in the dungeon can attack.');
  });
});

describe('the traps for every hero', () => {
  const played = (card, black) =>
    darkTurn('AB', { A: armed(), B: armed(), D: armed() }, { hand: [card] })
      .roll({ black })
      .answer(`play:${card}`);

  it('Animate Weapons has each in the dungeon save or attack themself [D1-town-safe]', () => {
    const play = played('animate-weapons', 'blank surge surge');
    expect(play.keys).toEqual(['attack:sword:hero2', 'attack:unarmed:hero2']);
    expect([woundsOn(play.attack('B'), 'ABD'), threatOf(play)]).toEqual([[0, 4, 0], THREAT + 3 - 20]);
  });

  it('Dance of the Monkey God has each in the dungeon save or be a monkey', () => {
    const { heroes } = played('dance-of-the-monkey-god', 'surge blank surge').state;
    expect(heroes.map(({ tokens }) => tokens)).toEqual([{ monkey: 2 }, {}, {}]);
  });
});

describe('a monkey', () => {
  const monkey = (more = {}) => tester({ ...more, tokens: { monkey: 2, ...more.tokens } });
  const kinds = (play) => [...new Set(play.options.map(({ action }) => action.type))];

  it("lasts for the hero's next 2 turns, with wounds and fatigue as they were [D1-monkey-duration]", () => {
    const play = versus(
      'AC',
      { A: tester({ wounds: 3, fatigue: 1 }) },
      { hand: ['curse-of-the-monkey-god'], chest: {} },
    );
    play
      .declare('run')
      .answer(`chest:${play.at('C')}`)
      .roll(FAILS)
      .answer('play:curse-of-the-monkey-god');
    const stages = [0, 1, 2].map(() => nextRound(play).answer('begin').turn.stage);
    expect([stages, play.hero('A')]).toMatchObject([['act', 'act', 'prepare'], { wounds: 3, fatigue: 1 }]);
  });

  it('declares nothing, and only moves 5 spaces [TOI-transformed-limits]', () => {
    const A = monkey({ equipped: ['sword', 'chain-mail', 'healing-potion'], pack: ['axe'] });
    const play = versus('@A1C\nBm1$', { A, B, m }, {}, { doors: [{ at: '1', facing: 'east' }] }).answer('begin', 'A');
    expect([kinds(play), play.turn.movement]).toEqual([['move', 'end'], 5]);
  });

  it('has no armor, shield or other gear, but keeps all that it carries [D1-monkey-duration]', () => {
    const equipped = ['wizards-robe', 'iron-shield', 'ghost-armor', 'ring-of-protection', 'ring-of-rogues'];
    const play = darkTurn('Am', { A: monkey({ equipped, gives: { armor: 2 } }), m }).answer('activate:m');
    play.roll({ stealth: 'X' }).attack('A');
    expect([play.hero('A'), play.decision.topic]).toMatchObject([{ wounds: 4, equipped }, 'monster']);
  });

  it('keeps its skills, and buys movement with fatigue [TOI-transformed-skills]', () => {
    const play = versus('A~....1', { A: monkey({ skills: ['acrobat'] }) }).answer('begin');
    expect([costTo(play, '1'), play.move('1').hero('A').fatigue]).toEqual([6, 3]);
  });

  it('still moves when stunned [TOI-transformed-stunned]', () => {
    const play = versus('mA.', { A: monkey({ tokens: { stun: 1 } }), m }).answer('begin');
    expect([kinds(play), play.turn.movement, play.hero('A').tokens.stun]).toEqual([['move', 'end'], 5, undefined]);
  });

  it('uses an order that Leadership gives it, but makes no Guard attack [TOI-transformed-orders]', () => {
    const attackedWith = (order) => {
      const play = versus('BAm', { A: monkey(), B: tester({ skills: ['leadership'] }), m }).answer('end', 'A');
      play.declare('ready-move', 'B');
      const led = play.keys.find((key) => key.startsWith('use:leadership'));
      if (led) play.answer(led);
      return play.answer(`order:${order}:hero1`).endRound().answer('activate:m').attack('A').decision;
    };
    expect([attackedWith('dodge'), attackedWith('guard')]).toMatchObject([
      { seat: 'hero1', topic: 'reroll' },
      { topic: 'monster' },
    ]);
  });
});
