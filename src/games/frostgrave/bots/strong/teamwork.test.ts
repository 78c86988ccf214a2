import { describe, expect, it } from 'vitest';
import { gap, INCH } from '../../geometry/point';
import { actedBy, hint, position } from '../../testing/bots';
import { foe, wild } from '../../testing/casting';

const thug = (at, more) => ({ is: 'thug', at, ...more });
const wizard = (at, spells, more) => ({ is: 'wizard', at, items: ['hand-weapon'], spells, ...more });
const foesOf = (play, id) => play.scene.foesOf(play.figure(id)).map((enemy) => enemy.id);
const apart = (play, a, b) => gap(play.figure(a), play.figure(b)) / INCH;
const MIDDLE = { treasures: [[18, 18]] };

describe('shooting', () => {
  const A = { is: 'archer', at: [18, 30] };

  it('picks the carrier over a nearer enemy', () => {
    const play = position({ A, Near: foe('thug', [12, 20]), Carrier: foe('thug', [22, 12], { laden: true }) });
    expect(actedBy(play, 'A')).toContain('shoot:bow:Carrier');
  });

  it('finishes off an enemy that is hurt', () => {
    const play = position({ A, Whole: foe('thug', [14, 14]), Hurt: foe('thug', [22, 14], { health: 3 }) }, MIDDLE);
    expect(actedBy(play, 'A')).toContain('shoot:bow:Hurt');
  });

  it('steps out from behind a wall for a shot at a carrier', () => {
    const pieces = [{ kind: 'masonry', box: [16, 27, 4, 0.5] }];
    const play = position({ A, Carrier: foe('thug', [18, 12], { laden: true }) }, { pieces });
    expect(play.scene.sees(play.figure('A'), play.figure('Carrier'))).toBe(false);
    expect(actedBy(play, 'A')).toEqual([expect.stringMatching(/move|toward/), 'shoot:bow:Carrier']);
  });
});

describe('fighting', () => {
  const brawl = () =>
    position(
      { Held: thug([15, 19]), Free: thug([18, 22]), Busy: foe('thug', [15, 18]), Idle: foe('thug', [21, 18]) },
      { treasures: [[18, 12]] },
    );

  it('gangs up on an enemy that a friend is fighting', () => {
    expect(actedBy(brawl(), 'Free')).toEqual(['move', 'fight:Busy']);
  });

  it('brings up support before it fights', () => {
    expect(hint(brawl()).answer).toBe('activate:Free');
  });

  it('calls a group when two soldiers can reach one enemy', () => {
    const play = position(
      { W: wizard([18, 24], ['heal']), A: thug([17, 22]), B: thug([19, 22]), E: foe('knight', [18, 17]) },
      MIDDLE,
    );
    expect(hint(play).answer).toBe('group:W');
  });

  it('catches a carrier with both moves, and holds him without fighting at bad odds', () => {
    const play = position({ T: { is: 'thief', at: [18, 22] }, Carrier: foe('knight', [18, 12], { laden: true }) });
    actedBy(play, 'T');
    expect(foesOf(play, 'T')).toEqual(['Carrier']);
    expect(actedBy(play.endTurn(), 'T')).toEqual(['end']);
  });

  it('does not walk into a creature that is no business of its own', () => {
    const play = position({ A: thug([18, 28]), Worm: wild('worm', [21, 25]), E: foe('archer', [30, 10]) }, MIDDLE);
    actedBy(play, 'A');
    expect(foesOf(play, 'A')).toEqual([]);
  });

  it('ends its activation when Monstrous Form frightens it off', () => {
    const marks = [{ id: 'monstrous-form', roll: 19 }];
    const play = position({ A: thug([18, 22]), E: foe('apprentice', [18, 18], { marks, laden: true }) });
    actedBy(play.roll(1), 'A');
    expect([play.log.some((line) => line.includes('fails to resist')), foesOf(play, 'A')]).toEqual([true, []]);
  });
});

describe('guarding', () => {
  it('meets the enemy who is after its carrier', () => {
    const play = position({
      Guard: { is: 'knight', at: [21, 19] },
      Carrier: thug([18, 22], { laden: true, activated: true }),
      Chaser: foe('thug', [18, 16]),
    });
    actedBy(play, 'Guard');
    expect(foesOf(play, 'Guard')).toEqual(['Chaser']);
  });

  it('blocks a stronger enemy on his way to its carrier, and otherwise lets him by', () => {
    const passing = (laden) => {
      const figures = {
        Guard: { is: 'thief', at: [19.6, 17] },
        Friend: thug([18, 22], { laden }),
        E: foe('knight', [18, 14.5]),
      };
      return hint(position(figures, { asks: ['intercept'], treasures: [[30, 30]] }).act('E', 'move', [18, 19.4]));
    };
    expect([passing(true).answer, passing(false).answer]).toEqual(['yes', 'no']);
  });

  it('takes its wizard out of reach of a charge', () => {
    const play = position(
      { W: wizard([18, 22], ['bone-dart']), A: foe('knight', [17, 17]), B: foe('knight', [19, 17]) },
      { treasures: [[18, 12]] },
    );
    actedBy(play, 'W');
    expect(Math.min(apart(play, 'W', 'A'), apart(play, 'W', 'B'))).toBeGreaterThan(7.5);
  });

  it('drinks a healing potion when it is badly hurt', () => {
    const play = position(
      { A: thug([18, 28], { health: 3, items: ['potion-of-healing'] }), E: foe('archer', [18, 8]) },
      MIDDLE,
    );
    expect(actedBy(play, 'A')).toContain('use:potion-of-healing');
  });
});

describe('treasure', () => {
  it('sends one figure for each token', () => {
    const play = position(
      { A: thug([17, 30]), B: thug([19, 30]) },
      {
        treasures: [
          [13, 27],
          [24, 27],
        ],
      },
    );
    for (const id of ['A', 'B']) actedBy(play, id);
    expect(play.field.treasures.map(({ carrier }) => carrier)).toEqual(['A', 'B']);
  });

  it('goes round a long wall without turning back', () => {
    const pieces = [{ kind: 'masonry', box: [8, 20, 22, 1] }];
    const play = position({ A: thug([17, 23]) }, { pieces, treasures: [[18, 17]] });
    for (let turn = 0; turn < 3; turn++) actedBy(play, 'A');
    expect(play.field.treasures[0].carrier).toBe('A');
  });

  it('waits by a token at the edge, and then picks it up and leaves at once', () => {
    const play = position({ A: thug([33, 30]) }, { treasures: [[35.5, 27]] });
    expect([actedBy(play, 'A'), actedBy(play, 'A')]).toEqual([
      [expect.stringMatching(/move|toward/), 'end'],
      ['lift:t1', 'leave'],
    ]);
  });

  it('leaves by a further edge when enemies hold the nearest', () => {
    const play = position({ C: thug([18, 16], { laden: true }), A: foe('thug', [16, 6]), B: foe('thug', [20, 6]) });
    actedBy(play, 'C');
    expect(play.at('C')[1]).toBeGreaterThan(15);
  });

  it('makes its carrier leap for the edge', () => {
    const play = position({
      W: wizard([14, 27], ['leap']),
      C: thug([18, 22], { laden: true, activated: true }),
      E: foe('thug', [18, 15]),
    });
    expect(actedBy(play.activate('W').roll(20), 'W')).toContain('cast:leap:C');
    expect(play.at('C')[1]).toBeGreaterThan(31);
  });

  it('pulls a token away from the enemy and toward its own side', () => {
    const play = position(
      { W: wizard([18, 32], ['telekinesis']), A: thug([18, 28]), E: foe('thug', [18, 11]) },
      MIDDLE,
    );
    actedBy(play.activate('W').roll(20), 'W');
    expect(play.field.treasures[0].at.y).toBeGreaterThan(22 * INCH);
  });
});

describe('the clock', () => {
  it('picks a token up at once in the last turn', () => {
    const play = position({ A: thug([33, 30]) }, { treasures: [[35.5, 27]], config: { turnLimit: 1 } });
    expect(actedBy(play, 'A')).toContain('lift:t1');
  });

  it('hides a carrier who could not reach an edge in time', () => {
    const isSeen = (turnLimit) => {
      const pieces = [{ kind: 'masonry', box: [16, 18, 3, 0.5] }];
      const figures = { C: thug([20, 23], { laden: true }), E: foe('marksman', [20, 4]) };
      const play = position(figures, { pieces, config: { turnLimit } });
      actedBy(play, 'C');
      return play.scene.sees(play.figure('E'), play.figure('C'));
    };
    expect([isSeen(0), isSeen(1)]).toEqual([true, false]);
  });
});
