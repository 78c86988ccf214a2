import { describe, expect, it } from 'vitest';
import { WALL_OF_A_HERO as wall } from '../../testing/quest';
import { table } from '../../testing/table';

const beastman = { monster: 'beastman' };
const skeleton = { monster: 'skeleton' };
const attacks = (play) => play.events.filter(({ type }) => type === 'attack');
const targets = (play) => attacks(play).map(({ plan }) => plan.target);
const struck = (play) => play.events.flatMap(({ type, figure }) => (type === 'struck' ? figure : []));
const crowd = (letters, monster) => Object.fromEntries([...letters].map((letter) => [letter, monster]));

describe('picking a target', () => {
  it('shares seven monsters among four heroes as 2, 2, 2 and 1 [DQ-target-even]', () => {
    const play = table('A.B.D.E\n.......\n.......\n1234567', {
      ...crowd('ABDE', wall),
      ...crowd('1234567', { ...skeleton, gives: { speed: -5 } }),
    });
    play.endRound();
    const tally = ['hero1', 'hero2', 'hero3', 'hero4'].map(
      (id) => targets(play).filter((target) => target === id).length,
    );
    expect(tally.toSorted()).toEqual([1, 2, 2, 2]);
  });

  it('sends every monster at the only hero in sight [DQ-target-visible]', () => {
    const play = table('B#A..1\n.#...2\n.#...3\n......', { A: wall, B: wall, ...crowd('123', skeleton) });
    expect(targets(play.endRound())).toEqual(['hero1', 'hero1', 'hero1']);
  });

  it('heads for unseen heroes, and picks one on gaining sight [DQ-target-seek]', () => {
    const play = table('A...\n###.\n###.\n###.\nm...', { A: wall, m: { ...beastman, gives: { speed: 4 } } });
    const order = play
      .endRound()
      .events.filter(({ figure }) => figure === 'm')
      .map(({ type }) => type);
    expect(order.indexOf('note')).toBeGreaterThan(order.indexOf('moved'));
    expect(targets(play)).toEqual(['hero1']);
  });

  it('piles a swarm on one hero [DQ-swarm-target]', () => {
    const drawing = 'A.B\n...\n123';
    expect(targets(table(drawing, { A: wall, B: wall, ...crowd('123', { monster: 'kobold' }) }).endRound())).toEqual([
      'hero1',
      'hero1',
      'hero1',
    ]);
    expect(targets(table(drawing, { A: wall, B: wall, ...crowd('123', beastman) }).endRound())).toContain('hero2');
  });

  it('activates the nearest monster first [DQ-activation-order]', () => {
    const play = table('1....A..2\n.........\n......3..', { A: wall, ...crowd('123', skeleton) });
    expect(attacks(play.endRound()).map(({ figure }) => figure)).toEqual(['3', '2', '1']);
  });
});

describe('closing in', () => {
  const rangeOf = (monster, config) => {
    const play = table(
      'A......mm\n.......mm',
      { A: wall, m: { ...monster, gives: { speed: 3, ...monster.gives } } },
      { config },
    ).endRound();
    return attacks(play)[0].plan.from - play.at('A');
  };

  it('stops a ranged or magic monster at range 3 [DQ-approach-ranged]', () => {
    expect([rangeOf(skeleton), rangeOf({ monster: 'sorcerer' })]).toEqual([3, 3]);
  });

  it('stops a melee monster adjacent, or at 2 with Reach [DQ-approach-melee]', () => {
    expect([rangeOf(beastman), rangeOf({ ...beastman, gives: { reach: 1 } })]).toEqual([1, 2]);
  });

  it('can keep skeletons at 4 and their masters at 5 [DQ-option-skeleton-range]', () => {
    const config = { skeletonRange: true };
    expect(
      [skeleton, { ...skeleton, master: true }, { monster: 'sorcerer' }].map((monster) => rangeOf(monster, config)),
    ).toEqual([4, 5, 3]);
  });

  it('attacks whomever it can when its movement runs out short [DQ-attack-fallback]', () => {
    expect(attacks(table('A..........m', { A: wall, m: skeleton }).endRound())[0].plan.distance).toBe(6);
    const play = table('A..........\n.........B1\n..........m', {
      A: wall,
      B: wall,
      1: beastman,
      m: { ...beastman, gives: { speed: -4 } },
    });
    expect(play.endRound().log).toContain('Beastman goes for Tester.');
    expect([play.quest.targeted, targets(play)]).toEqual([{ hero1: 1, hero2: 1 }, ['hero2', 'hero2']]);
  });

  it('opens a door to reach the heroes, leaves it open, and leaves others shut [DQ-monster-doors]', () => {
    const doors = [
      { at: '1', facing: 'east' },
      { at: '2', facing: 'east' },
    ];
    const play = table('A1..m2.\n.1...2.', { A: wall, m: { ...beastman, gives: { speed: 3 } } }, { doors })
      .endRound()
      .endRound();
    expect(play.state.map.doors.map(({ open }) => open)).toEqual([true, false]);
    expect(targets(play)).toEqual(['hero1', 'hero1']);
  });

  it('keeps out of an Aura while another monster can attack safely, and otherwise walks in to its death [DQ-aura-avoid]', () => {
    const A = { hero: 'tester', gives: { armor: 30, aura: 9 } };
    const spared = table('A...m\n....s', { A, m: beastman, s: skeleton }).endRound();
    expect([spared.monster('m').wounds, attacks(spared).map(({ figure }) => figure)]).toEqual([0, ['s']]);
    expect(table('A...m', { A, m: beastman }).endRound().monster('m')).toBeUndefined();
    expect(targets(table('A.m..B', { A, B: wall, m: beastman }).endRound())).toEqual(['hero2']);
  });

  it('lets Guard fire at any point of an activation [DQ-guard-window]', () => {
    const play = table('A..m', { A: { ...wall, equipped: ['crossbow'] }, m: beastman });
    play.declare('ready-move').answer('order:guard').answer('end');
    const moments = [];
    for (; play.decision.topic === 'react'; play.answer('pass'))
      moments.push(play.decision.prompt.replace(/^Beastman |\. Use.*/g, ''));
    expect(moments).toEqual([
      'is starting a turn',
      'has moved',
      'has moved',
      'is about to attack Tester',
      'has moved',
      'has moved',
      'is ending a turn',
    ]);
  });
});

describe('falling back', () => {
  const endsAt = (drawing, legend) => {
    const play = table(drawing, { A: wall, ...legend }).endRound();
    return play.monster('m').at - play.at('A');
  };

  it('spends what movement is left after the attack [DQ-retreat-default]', () => {
    expect(endsAt('A.m......', { m: beastman })).toBe(4);
  });

  it('is not for a swarm with another in the area [DQ-retreat-swarm]', () => {
    const kobold = { monster: 'kobold' };
    expect([endsAt('kAm....', { m: kobold, k: kobold }), endsAt('Am....', { m: kobold })]).toEqual([1, 4]);
  });

  it('is not done toward another hero [DQ-retreat-cornered]', () => {
    expect(endsAt('Am.....B', { m: beastman, B: wall })).toBe(1);
  });

  it('is not done after an Aura has wounded it [DQ-retreat-aura]', () => {
    expect(endsAt('A.m......', { A: { hero: 'tester', gives: { armor: 30, aura: 1 } }, m: beastman })).toBe(1);
  });
});

describe('areas and Knockback', () => {
  it('breathes on two heroes through another monster [DQ-breath-use]', () => {
    const play = table('A.....\n..k.hh\nB.....', {
      A: wall,
      B: wall,
      h: { monster: 'hell-hound' },
      k: { monster: 'monster-egg' },
    });
    expect(struck(play.endRound())).toEqual(['hero1', 'hero2', 'k']);
  });

  it('aims a Blast at the space that catches most heroes, whatever else is there [DQ-blast-aim]', () => {
    const play = table('A....\n1k..m\nB....', {
      A: wall,
      B: wall,
      m: { monster: 'lava-beetle', gives: { speed: -3, range: 3 } },
      k: { monster: 'monster-egg' },
    });
    expect(struck(play.endRound())).toEqual(['hero1', 'hero2', 'k']);
  });

  it('knocks a hero into the worst hazard in range [DQ-knockback-hazard]', () => {
    const play = table('..o.Amm\n...l.mm', { A: wall, m: { monster: 'ogre' } }).endRound();
    expect(play.hero('A').at).toBe(play.at('l'));
  });

  it('can add 1 damage for every 2 surges [DQ-option-surge-damage]', () => {
    const wounds = (config) =>
      table('Am', { A: { hero: 'tester' }, m: { ...beastman, master: true } }, { config })
        .roll({ red: '2/1~', green: '0/2~', black: 'surge' })
        .endRound()
        .hero('A').wounds;
    expect(wounds({ surgeDamage: true }) - wounds({})).toBe(1);
  });
});

describe('steering', () => {
  it("lets the players overrule a monster's move, or leave it to itself [DQ-manual-override]", () => {
    const steered = () =>
      table('A..m.1', { A: wall, m: beastman }, { arrange: (state) => (state.mode.steering = true) }).endRound();
    const play = steered().move('1').answer('end');
    expect([play.monster('m').at, targets(play)]).toEqual([play.at('1'), []]);
    expect(targets(steered().answer('script'))).toEqual(['hero1']);
  });
});
