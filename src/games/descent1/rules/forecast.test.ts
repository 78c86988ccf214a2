import { describe, expect, it } from 'vitest';
import { hasMissed } from '../testing/probes';
import { dummy, tester } from '../testing/sparring';
import { table } from '../testing/table';
import { forecast } from './forecast';

/** Each different face of a die, with how many sides show it. */
const FACES = {
  red: { X: 1, '0/4': 1, '1/3': 1, '1/3~': 1, '2/2': 1, '2/1~': 1 },
  blue: { X: 1, '1/2': 1, '2/2': 1, '3/1~': 2, '4/0~': 1 },
  white: { X: 1, '1/3~': 2, '2/2': 1, '3/1~': 2 },
  green: { '0/3': 2, '0/2~': 2, '1/2': 1, '1/1': 1 },
  yellow: { '1/1': 1, '2/1': 1, '2/0~': 2, '3/0': 2 },
  black: { blank: 1, surge: 2, enhancement: 3 },
  stealth: { X: 2, blank: 4 },
};

const rollsOf = (dice) =>
  dice.reduce(
    (rolls, die) =>
      rolls.flatMap(({ faces, chance }) =>
        Object.entries(FACES[die]).map(([face, sides]) => ({
          faces: [...faces, { [die]: face }],
          chance: (chance * sides) / 6,
        })),
      ),
    [{ faces: [], chance: 1 }],
  );

/** The forecast of `A`'s attack on `m`, beside what comes of playing it with each roll. `later` dice follow the attack's. */
function compare(drawing, hero, monster, later = []) {
  const start = () => table(drawing, { A: tester({ fatigue: 0, ...hero }), m: monster }).declare('battle');
  const first = start();
  const { dice, targets } = forecast(first.scene, first.hero('A'), first.attackOn('m').action.plan);
  const played = { hit: 0, kill: 0, mean: 0 };
  for (const { faces, chance } of rollsOf([...dice, ...later])) {
    const play = start();
    for (const face of faces) play.roll(face);
    play.attack('m');
    played.hit += hasMissed(play) ? 0 : chance;
    played.kill += play.monster('m') ? 0 : chance;
    played.mean += chance * (play.events.find(({ type }) => type === 'struck')?.wounds ?? 0);
  }
  return { told: targets[0], played };
}

describe('a forecast', () => {
  it.each([
    ['an axe against armor', 'Am', { equipped: ['axe'], training: { melee: 1 } }, dummy({ armor: 3 }, { wounds: 19 })],
    ['a long bowshot', 'A....m', { equipped: ['bow'], training: { ranged: 1 } }, dummy({ armor: 2 }, { wounds: 20 })],
    ['Fear and Stealth', 'Am', { equipped: ['axe'] }, dummy({ fear: 1, stealth: 1 }, { wounds: 17 })],
    [
      'Sorcery and Pierce against Ironskin',
      'A...m',
      { equipped: ['immolation'], gives: { sorcery: 2, pierce: 1 } },
      dummy({ ironskin: 1, armor: 2 }, { wounds: 20 }),
    ],
    [
      'a shot up at a Black Curse',
      'A.m',
      { equipped: ['crossbow'] },
      dummy({ blackCurse: 1 }, { terrain: 'table', wounds: 20 }),
    ],
    [
      'a Blast against Ironskin',
      'A..m',
      { equipped: ['immolation'], gives: { blast: 1 } },
      dummy({ ironskin: 1 }, { wounds: 21 }),
    ],
    ['Undying', 'Am', { equipped: ['sword'] }, dummy({ undying: 1 }, { wounds: 18 }), ['black']],
  ])('agrees with the attack over every roll, for %s', (_, drawing, hero, monster, later) => {
    const { told, played } = compare(drawing, hero, monster, later);
    expect(played.hit).toBeGreaterThan(0);
    for (const measure of ['hit', 'kill', 'mean']) expect(told[measure], measure).toBeCloseTo(played[measure], 9);
  });
});
