import { describe, expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { content } from '../content';
import { chanceOfAtLeast, oddsOf } from './odds';

const rollsOf = (dice) =>
  dice.reduce((rolls, die) => rolls.flatMap((roll) => content.dice[die].faces.map((face) => [...roll, face])), [[]]);
const total = (things, part) => things.reduce((sum, thing) => sum + (thing[part] ?? 0), 0);

/** Every list of lines, with repeats, that the surges can pay for. */
function* baskets(lines, surges) {
  yield [];
  for (const [index, line] of lines.entries())
    if (line.cost <= surges) for (const rest of baskets(lines.slice(index), surges - line.cost)) yield [line, ...rest];
}

/** The most wounds that a roll can deal, by trying every purchase and every use of every enhancement; -1 for a miss. */
function mostWounds(math, faces) {
  const surges = total(faces, 'surges') + (math.surges ?? 0);
  if (faces.some((face) => face.miss) || surges < (math.fear ?? 0)) return -1;
  const enhancements = faces.filter((face) => face.enhancement);
  const prayer = math.darkPrayer ? surges : 0;
  let most = -1;
  for (const basket of baskets(math.lines, surges - (math.fear ?? 0))) {
    const all = (part) => total([math, ...faces, ...basket], part);
    for (let loose = 0; loose <= all('either'); loose++)
      for (let mask = 0; mask < 2 ** enhancements.length; mask++) {
        const spentOn = (bit) =>
          total(
            enhancements.filter((_, index) => math.lucky || ((mask >> index) & 1) === bit),
            'enhancement',
          );
        if (math.distance > 0 && all('range') + prayer + loose + spentOn(1) < math.distance) continue;
        const damage = (all('damage') + prayer + all('either') - loose + spentOn(0)) * 2 ** all('double');
        most = Math.max(most, 0, damage - Math.max(0, math.armor - all('pierce')));
      }
  }
  return most;
}

function expectExact(math) {
  const results = rollsOf(math.dice).map((faces) => mostWounds(math, faces));
  const odds = oddsOf(content, math);
  const count = (holds) => results.filter(holds).length;
  const inRolls = (chance) => Math.round(chance * results.length * 1000) / 1000;
  const wounds = Array.from({ length: Math.max(0, ...results) + 1 }, (_, dealt) =>
    count((result) => Math.max(0, result) === dealt),
  );
  expect({ miss: inRolls(odds.miss), wounds: odds.wounds.map(inRolls) }, JSON.stringify(math)).toEqual({
    miss: count((result) => result < 0),
    wounds,
  });
  expect(inRolls(odds.mean)).toBe(results.reduce((sum, result) => sum + Math.max(0, result), 0));
  expect(inRolls(chanceOfAtLeast(odds, 3))).toBe(count((result) => result >= 3));
}

const LINES = [
  { cost: 1, damage: 1 },
  { cost: 1, range: 1 },
  { cost: 2, range: 3 },
  { cost: 2, damage: 1, pierce: 2 },
  { cost: 1, pierce: 1 },
  { cost: 2, either: 1 },
  { cost: 3, damage: 4 },
  { cost: 3, double: 1 },
];

describe('the odds of an attack', () => {
  it.each([
    ['melee against armor', { dice: ['red', 'green', 'black'], distance: 0, armor: 3, lines: [LINES[0]] }],
    ['a long shot', { dice: ['blue', 'yellow', 'black', 'black'], distance: 7, armor: 1, lines: [LINES[0], LINES[2]] }],
    [
      'silver and gold dice, which do not split',
      { dice: ['white', 'silver', 'gold', 'black'], distance: 5, armor: 2, either: 1, lines: [LINES[6]] },
    ],
    ['Fear', { dice: ['red', 'green', 'silver'], distance: 0, armor: 2, fear: 2, lines: [LINES[3]] }],
    ['the stealth die', { dice: ['blue', 'green', 'stealth'], distance: 3, armor: 0, lines: [] }],
  ])('match every roll with every spending, for %s', (_, math) => expectExact(math));

  it('are not mistaken for those of an attack that differs in one number', () => {
    const plain = { dice: ['blue', 'black'], distance: 4, armor: 2, lines: [{ cost: 1, damage: 1 }] };
    const changes = [
      ...['distance', 'armor', 'pierce', 'damage', 'range', 'either', 'surges', 'fear'].map((name) => ({ [name]: 1 })),
      ...['cost', 'damage', 'range', 'pierce', 'either', 'double'].map((name) => ({
        lines: [{ ...plain.lines[0], [name]: 2 }],
      })),
      { lucky: true },
      { darkPrayer: true },
      { dice: ['blue', 'silver'] },
    ];
    for (const change of [{}, ...changes]) expectExact({ ...plain, ...change });
  });

  it('match every roll with every spending, for 150 seeded attacks', () => {
    const random = Random.seeded(7);
    const some = (most) => random.below(most + 1);
    for (let count = 0; count < 150; count++)
      expectExact({
        dice: [
          random.pick(['red', 'blue', 'white']),
          ...[0, 1].map(() => random.pick(['green', 'yellow', 'black', 'silver', 'gold', 'stealth'])),
        ],
        distance: some(8),
        armor: some(5),
        lines: random.shuffled(LINES).slice(0, some(3)),
        pierce: some(2),
        damage: some(3) - 1,
        range: some(3) - 2,
        either: some(2),
        surges: some(1),
        fear: random.pick([0, 0, 1, 2]),
        lucky: some(5) === 0,
        darkPrayer: some(5) === 0,
      });
  });
});
