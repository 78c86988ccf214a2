import { describe, expect, it } from 'vitest';
import { content } from '../content';
import { readQuest } from '../quest/file/read-quest';
import { forecast } from '../rules/forecast';
import { plansFor } from '../rules/targets';
import { letOverlordPlace, passRound, refresh, slay, stepOnto, tagged } from '../testing/exploring';
import { quest, questFile } from '../testing/overlord';

const HALL = `
  @........
  .........
  ..p.q.n.z
  .........
  mmmmmmm..`;

const fileOf = (triggers, legend = '') =>
  questFile(
    HALL.replace('@.', '@0'),
    `legend:
  p: { mark: plate, marker: encounter }
  q: { mark: other, marker: encounter }
  z: { mark: far }
  n: { monster: beastman, name: Boss, tag: boss, ${legend} }
areas:
  0:
    name: Hall
    triggers:
      - { when: hero-leaves, do: [{ win: Out. }] }
${triggers.map((trigger) => `      - { ${trigger} }`).join('\n')}`,
  );
const hall = (...triggers) => quest(fileOf(triggers));
const standing = (rule) => `when: revealed, do: [{ standing: { name: Rule, ${rule} } }]`;
const boss = (play) => tagged(play, 'boss')[0];
const armorOf = (play, figure) => play.scene.rank(figure, 'armor');
const put = (play, letter, cell) =>
  play.arrange((_, scene) => {
    scene.hero(play.id(letter)).at = cell;
  });
const mud = (play) => play.scene.board.grid.cells.filter((cell) => play.scene.board.terrainAt(cell)?.id === 'mud');
const rounds = (play, count) => (count === 0 ? play : rounds(letOverlordPlace(passRound(play)), count - 1));

describe('standing', () => {
  it('gives ranks only while a hero is on the ground that it names', () => {
    const play = hall(standing('for: heroes, on: plate, gives: { armor: 2 }'));
    stepOnto(play, play.at('plate'));
    expect([armorOf(play, play.hero('A')), armorOf(play, play.hero('B'))]).toEqual([2, 0]);
    expect(armorOf(stepOnto(play, play.at('other')), play.hero('A'))).toBe(0);
  });

  it('outlasts turns, and lapses as soon as its condition fails', () => {
    const play = rounds(hall(standing('for: heroes, gives: { armor: 2 }, while: { living: boss }')), 2);
    expect(armorOf(play, play.hero('B'))).toBe(2);
    slay(play, boss(play));
    expect(armorOf(play, play.hero('B'))).toBe(0);
  });

  it('keeps a warded monster from every wound, and the odds show it', () => {
    const hurt = 'when: hero-enters, at: other, do: [{ monsters: { wounds: 1 } }]';
    const play = hall(standing('for: boss, warded: true, while: { vacant: plate }'), hurt);
    expect(boss(stepOnto(play, play.at('other'))).wounds).toBe(0);
    slay(play, boss(play));
    const [plan] = plansFor(play.scene, play.hero('A'), 'crossbow').filter(({ target }) => target === boss(play).id);
    expect(forecast(play.scene, play.hero('A'), plan).targets[0].kill).toBe(0);

    put(play, 'B', play.at('plate'));
    expect(boss(stepOnto(play, play.at('other')))).toBeUndefined();
  });

  it('makes the spaces beside a monster count as terrain', () => {
    const play = hall(standing('for: boss, ring: blades'));
    expect(stepOnto(play, play.at('other')).hero('A').wounds).toBe(0);
    play.answer(`move:${play.at('other') + 1}`);
    expect(play.hero('A')).toMatchObject({ wounds: 2, tokens: { bleed: 1 } });
  });

  it('lives beside the gifts of an area', () => {
    const gift = 'when: revealed, do: [{ areaGives: { armor: 1 } }]';
    const play = rounds(hall(standing('for: monsters, gives: { armor: 3 }'), gift), 1);
    expect(armorOf(play, boss(play))).toBe(2 + 3 + 1);
  });
});

describe('conditions', () => {
  it('takes each encounter marker once, and knows when the last has gone', () => {
    const play = hall(
      'when: marker-taken, at: plate, do: [{ conquest: 1 }]',
      'when: marker-taken, bare: plate, left: other, do: [{ conquest: 4 }]',
    );
    for (const mark of ['plate', 'other', 'plate']) stepOnto(play, play.at(mark));
    expect([play.state.conquest, play.state.markers.filter(({ kind }) => kind === 'encounter')]).toEqual([14, []]);
  });

  it('wants a hero on every mark that is to be held', () => {
    const play = hall('when: hero-enters, held: [plate, other], do: [{ conquest: 1 }]');
    expect(stepOnto(play, play.at('plate')).state.conquest).toBe(9);
    put(play, 'B', play.at('other'));
    expect(stepOnto(play, play.at('plate')).state.conquest).toBe(10);
  });

  it('sees whether a hero is in its area', () => {
    const play = rounds(hall('when: overlord-turn-start, occupied: true, do: [{ conquest: 1 }]'), 1);
    expect(play.state.conquest).toBe(10);
    play.arrange((state) => {
      for (const hero of state.heroes) hero.at = null;
    });
    expect(rounds(play, 1).state.conquest).toBe(10);
  });

  it('sees whether a monster is on some terrain', () => {
    const play = rounds(hall('when: overlord-turn-start, manned: mud, do: [{ conquest: 1 }]'), 1);
    expect(play.state.conquest).toBe(9);
    play.arrange((state) => {
      state.monsters[0].at = mud(play)[0];
    });
    expect(rounds(play, 1).state.conquest).toBe(10);
  });

  it("repeats every so many of the overlord's turns, from a given one", () => {
    const play = hall('when: overlord-turn-end, turn: 2, every: 2, do: [{ conquest: 1 }]');
    expect([1, 2, 3, 4].map(() => rounds(play, 1).state.conquest)).toEqual([9, 10, 10, 11]);
  });
});

describe('effects', () => {
  it('musters monsters at a mark, up to a limit', () => {
    const muster = 'muster: { monster: skeleton, tag: risen, at: far, count: 2, most: 3 }';
    const play = rounds(hall(`when: overlord-turn-end, do: [{ ${muster} }]`), 1);
    expect(tagged(play, 'risen').map((monster) => play.scene.reaches(monster, play.at('far'), 1))).toEqual([
      true,
      true,
    ]);
    expect(tagged(rounds(play, 2), 'risen')).toHaveLength(3);
  });

  it('musters a monster where another fell', () => {
    const play = hall('when: monster-killed, which: boss, do: [{ muster: { monster: skeleton, at: fallen } }]');
    const { at } = boss(play);
    expect(slay(play, boss(play)).state.monsters).toMatchObject([{ card: 'skeleton', at }]);
  });

  it('moves monsters, and destroys them for all their Undying', () => {
    const triggers = [
      'when: hero-enters, at: plate, do: [{ monsters: { off: far, to: far } }]',
      'when: hero-enters, at: other, do: [{ monsters: { on: far, destroy: true } }]',
    ];
    const play = quest(fileOf(triggers, 'gives: { undying: 1 }')).roll({ black: 'surge' });
    expect(boss(stepOnto(play, play.at('other')))).toBeDefined();
    expect(boss(stepOnto(play, play.at('plate'))).at).toBe(play.at('far'));
    expect(boss(stepOnto(play, play.at('other')))).toBeUndefined();
  });

  it.each([
    ['on: mud', [1, 0]],
    ['off: mud', [0, 1]],
    ['near: boss', [0, 0]],
    ['near: boss, within: 2', [0, 1]],
  ])('acts on each hero with %s', (which, wounds) => {
    const play = hall(
      `when: overlord-turn-end, do: [{ each: { ${which}, do: [{ harm: { who: hero, wounds: 1 } }] } }]`,
    );
    put(put(play, 'A', mud(play)[0]), 'B', play.at('other'));
    expect(rounds(play, 1).state.heroes.map((hero) => hero.wounds)).toEqual(wounds);
  });

  it("drags a hero straight toward a mark by a yellow die's range", () => {
    const play = hall('when: hero-enters, at: plate, do: [{ drag: { who: hero, toward: far } }]');
    expect(stepOnto(play, play.at('plate')).hero('A').at).toBe(play.at('plate') + 2);
  });

  it('drags a hero no further than the goal', () => {
    const play = hall('when: hero-enters, at: plate, do: [{ drag: { who: hero, toward: other, spaces: 5 } }]');
    expect(stepOnto(play, play.at('plate')).hero('A').at).toBe(play.at('other'));
  });

  it('lets the party choose a hero', () => {
    const play = refresh(hall('when: hero-enters, at: plate, do: [{ harm: { who: chosen, wounds: 1 } }]'));
    stepOnto(play, play.at('plate')).answer(`hero:${play.id('B')}`);
    expect(play.state.heroes.map((hero) => hero.wounds)).toEqual([0, 1]);
  });
});

it.each([
  [standing('for: bos, warded: true'), 'There is no monster "bos"'],
  [standing('for: boss'), 'It does nothing'],
  [standing('for: heroes, gives: { maxWounds: 2 }'), 'maxWounds'],
  [standing('for: boss, warded: true, while: { held: [plat] }'), 'There is no mark or terrain "plat"'],
  ['when: revealed, do: [{ each: { do: [{ drag: { who: hero, toward: nowhere } }] } }]', '"nowhere"'],
  ['when: revealed, left: mud, do: [{ conquest: 1 }]', 'There is no mark "mud"'],
  ['when: overlord-turn-end, every: 2, do: [{ conquest: 1 }]', '"every" does nothing'],
  ['when: revealed, do: [{ xp: 1 }]', 'xp'],
])('refuses a quest with %s', (trigger, message) => {
  expect(readQuest(content, fileOf([trigger])).faults[0].message).toContain(message);
});

it('counts the first firing of a trigger as a reveal, which undo cannot freely pass, and no later one', () => {
  const play = rounds(hall('when: round-start, do: [{ conquest: 1 }]'), 1);
  expect(play.events.filter(({ trigger }) => trigger).map(({ reveals }) => reveals)).toEqual([true, undefined]);
});
