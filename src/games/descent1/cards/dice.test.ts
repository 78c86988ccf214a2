import { describe, expect, it } from 'vitest';
import { dice } from './dice';

/** Range/damage with `~` for each surge, `X` for a miss, `E` and its size for an enhancement, `-` for a blank. */
function notation({ miss, range, damage, surges = 0, enhancement }) {
  if (miss) return 'X';
  if (enhancement) return `E${enhancement}`;
  return `${range === undefined ? '' : `${range}/${damage}`}${'~'.repeat(surges)}` || '-';
}

describe('the dice', () => {
  it('have the printed faces', () => {
    expect(Object.fromEntries(dice.map(({ id, faces }) => [id, faces.map(notation).join(' ')]))).toEqual({
      red: 'X 0/4 1/3 1/3~ 2/2 2/1~',
      blue: 'X 1/2 2/2 3/1~ 3/1~ 4/0~',
      white: 'X 1/3~ 1/3~ 2/2 3/1~ 3/1~',
      green: '0/3 0/3 0/2~ 0/2~ 1/2 1/1',
      yellow: '1/1 2/1 2/0~ 2/0~ 3/0 3/0',
      black: '- ~ ~ E1 E1 E1',
      silver: '- ~~ ~~ E2 E2 E2',
      gold: '- ~~~ ~~~ E3 E3 E3',
      stealth: 'X X - - - -',
    });
  });

  it('count black, silver and gold as power dice', () => {
    expect(dice.filter(({ power }) => power).map(({ id }) => id)).toEqual(['black', 'silver', 'gold']);
  });
});
