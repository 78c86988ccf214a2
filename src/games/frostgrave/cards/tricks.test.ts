import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';

/** The captain has Fight +2, Shoot +1, Armour 10, Will +3 and 12 Health. */
const captain = (trick, away = 0, others = {}) =>
  table(
    {
      A: { is: 'captain', at: [10, 10], items: ['hand-weapon', 'bow'], marks: [trick] },
      B: { is: 'thug', at: [11 + away, 10], side: 'blue', stats: { health: 30 } },
      ...others,
    },
    { asks: ['boost'] },
  );
const TWO_FRIENDS = { C: { is: 'thug', at: [8, 10] }, D: { is: 'thug', at: [10, 8] } };

describe('a captain', () => {
  it('goes in the soldier phase, with one soldier [FGC-captain-activation]', () => {
    const play = captain('brace', 5, TWO_FRIENDS);
    expect(play.field.stage).toBe('soldier');
    expect(play.answer('group:A').decision).toMatchObject({ topic: 'group', max: 1 });
  });

  it('cannot lead with a Smashed Jaw', () => {
    expect(captain('smashed-jaw', 5, TWO_FRIENDS).keys).not.toContain('group:A');
  });
});

describe('a trick [FGC-captain-tricks]', () => {
  it.each([
    ['furious-attack', 'fight:B', 0, 12 + 2 + 3 - 10],
    ['riposte', 'fight:B', 0, 12 + 2 + 1 - 10],
    ['coup-de-grace', 'fight:B', 0, 12 + 2 - 10 + 2],
    ['steady-hand', 'shoot:bow:B', 5, 12 + 1 + 3 - 10],
    ['dead-eye', 'shoot:bow:B', 5, 12 + 1 + 1 - 10],
  ])('%s adds to one attack, once [FGC-captain-tricks]', (trick, attack, away, damage) => {
    const play = captain(trick, away).roll(12, 1).act('A', attack).answer('yes');
    expect([30 - play.health('B'), play.marks('A')]).toEqual([damage, []]);
  });

  it('is asked for before or after the dice, as it says, and is kept if declined', () => {
    const asked = (trick) => captain(trick).roll(12, 1).act('A', 'fight:B');
    expect([asked('furious-attack').unrolled, asked('riposte').unrolled]).toEqual([[12, 1], []]);
    expect(asked('riposte').answer('no').marks('A')).toEqual(['riposte']);
  });

  it.each([
    ['brace', 3],
    ['dodge', 1],
  ])('%s adds %i Armour against one attack', (trick, armour) => {
    expect(captain(trick).roll(1, 15).act('A', 'fight:B').answer('yes').health('A')).toBe(12 - (17 - 10 - armour));
  });

  it.each([
    ['nerves-of-steel', 4],
    ['iron-heart', 2],
  ])('%s adds %i to a Will roll', (trick, bonus) => {
    const W = { is: 'wizard', at: [10, 20], side: 'blue', spells: ['curse'] };
    const cursed = (die) => {
      const play = captain(trick, 5, { W }).roll(14, die).act('W', 'cast:curse:A');
      return (play.decision.topic === 'boost' ? play.answer('yes') : play).marks('A').includes('curse');
    };
    expect([cursed(12 - bonus), cursed(11 - bonus)]).toEqual([false, true]);
  });

  it('Sprint adds 2 Move for the turn', () => {
    const play = captain('sprint', 5);
    expect(play.answer('yes').stat('A', 'move')).toBe(8);
    expect(play.endTurn().stat('A', 'move')).toBe(6);
  });

  it('Sprint is not offered to one who cannot run, or who is given no orders', () => {
    const isAsked = (mark, away = 5, key = 'activate:A') =>
      table(
        {
          A: { is: 'captain', at: [10, 10], marks: ['sprint', mark] },
          B: { is: 'thug', at: [11 + away, 10], side: 'blue' },
          C: { is: 'thug', at: [20, 20] },
        },
        { asks: ['boost'] },
      ).answer(key).decision.topic === 'boost';
    expect([isAsked('poisoned'), isAsked('strength', 0)]).toEqual([true, true]);
    expect([
      isAsked('petrify'),
      isAsked('blinding-light'),
      isAsked('poisoned', 0),
      isAsked('strength', 5, 'end'),
    ]).toEqual([false, false, false, false]);
  });

  it.each([
    ['riposte', 'fight:B', 0, [10, 11], [10, 12]],
    ['dead-eye', 'shoot:bow:B', 5, [12, 11], [12, 12]],
    ['dodge', 'fight:B', 0, [1, 9], [1, 8]],
  ])('%s is offered only when it could change the result', (trick, attack, away, close, hopeless) => {
    const topic = (dice) =>
      captain(trick, away)
        .roll(...dice)
        .act('A', attack).decision.topic;
    expect([topic(close), topic(hopeless)]).toEqual(['boost', 'act']);
  });

  it('Iron Heart is offered only for a failure that it can save, with whatever else is in hand', () => {
    const isAsked = (die, ...items) => {
      const W = { is: 'wizard', at: [10, 20], side: 'blue', spells: ['curse'] };
      const A = { is: 'captain', at: [10, 10], marks: ['iron-heart'], items };
      return captain('', 5, { A, W }).roll(14, die).act('W', 'cast:curse:A').decision.topic === 'boost';
    };
    expect([12, 11, 10, 9].map((die) => isAsked(die))).toEqual([false, true, true, false]);
    expect([6, 5].map((die) => isAsked(die, 'amulet-of-resistance'))).toEqual([true, false]);
  });

  it('Brace is not offered against a blow that can do no harm, nor Coup de Grâce for one that kills', () => {
    const B = { is: 'thug', at: [11, 10], side: 'blue' };
    const A = { is: 'captain', at: [10, 10], marks: ['brace', 'invulnerable'] };
    const topic = (trick, others) => captain(trick, 0, others).roll(15, 1).act('A', 'fight:B').decision.topic;
    expect(topic('brace', { B: { ...B, marks: ['illusion'], stats: { health: 30 } } })).toBe('act');
    expect(topic('brace', { A })).toBe('act');
    expect(topic('coup-de-grace', { B: { ...B, health: 7 } })).toBe('act');
    expect(topic('coup-de-grace', { B: { ...B, health: 8 } })).toBe('boost');
  });

  it('Leadership is used up only by taking more than one soldier', () => {
    const led = (...group) => captain('leadership', 5, TWO_FRIENDS).answer('group:A').answer(group).marks('A');
    expect([led('C'), led('C', 'D')]).toEqual([['leadership'], []]);
  });
});
