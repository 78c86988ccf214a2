import { describe, expect, it } from 'vitest';
import { sumBy } from '../kernel/lists';
import { FURTHEST } from './armoury';
import { armoury as first } from './descent1/armoury';
import { oddsFor as firstOdds } from './descent1/odds-query';
import { armoury as second } from './descent2/armoury';
import { oddsFor as secondOdds } from './descent2/odds-query';

const usual = ({ settings }) => Object.fromEntries(settings.map((setting) => [setting.key, setting.default]));

describe.each([
  ['first', first],
  ['second', second],
])('the %s edition’s armoury', (_, armoury) => {
  it('tries every weapon from beside a monster', () => {
    expect(armoury.weapons.map(({ id }) => id)).toEqual(expect.arrayContaining(armoury.usual));
    for (const { id } of armoury.weapons) {
      const { wounds, mean } = armoury.chances(usual(armoury), id, 1);
      expect([id, sumBy(wounds, (chance) => chance), mean > 0]).toEqual([id, expect.closeTo(1), true]);
    }
  });

  it('has room for every master, near and far', () => {
    for (const { value: monster } of armoury.settings[0].choices) {
      const config = { ...usual(armoury), monster, rank: 'master' };
      const [near, far] = [1, FURTHEST].map((distance) => armoury.chances(config, armoury.usual[1], distance));
      expect([monster, armoury.target(config).health > 0, near.hit > (far?.hit ?? 0)]).toEqual([monster, true, true]);
    }
  });

  it('keeps a melee weapon within its reach', () => {
    expect(armoury.chances(usual(armoury), armoury.usual[0], 2)).toBeUndefined();
  });
});

it('gives a first-edition weapon the dice of its own trait, against the monster’s armor', () => {
  const config = { ...usual(first), monster: 'ogre', melee: '5', ranged: '1' };
  const armor = Number(/armor (\d+)/.exec(first.target(config).text)[1]);
  const { wounds, miss } = firstOdds({ dice: 'blue,green,black', surge: ['2:damage+1'], distance: 3, armor });
  expect(first.chances(config, 'crossbow', 3)).toMatchObject({ wounds, hit: 1 - miss });
});

it('sets a second-edition weapon against the monster’s defense dice', () => {
  const config = { ...usual(second), monster: 'zombie' };
  const { mean } = secondOdds({
    dice: 'blue,yellow',
    defense: 'brown',
    surge: ['1:range+2', '1:damage+1'],
    distance: 4,
  });
  expect(second.chances(config, 'yew-shortbow', 4).mean).toBeCloseTo(mean, 10);
});
