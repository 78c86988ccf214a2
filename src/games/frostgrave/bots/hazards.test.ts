import { expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { actedBy, hint, position } from '../testing/bots';
import { botAnswer } from '../testing/casting';
import { Play } from '../testing/play';
import { easyBot } from './easy';

const BOTS = {
  easy: (play) => easyBot(Play.content)(play.view('red'), play.decision, Random.seeded(1)),
  standard: botAnswer,
  strong: (play) => hint(play).answer,
};

it.each(Object.entries(BOTS))('the %s bot walks round a sphere that is in its way', (_level, bot) => {
  const arrange = ({ field }) =>
    field.marks.push({ id: 'phantasmic-sphere', at: { x: 1800, y: 2600, z: 0 }, radius: 150 });
  const figures = { A: { is: 'thug', at: [18, 30] }, E: { is: 'thug', at: [34, 2], side: 'blue' } };
  const play = position(figures, { treasures: [[18, 16]], arrange });
  actedBy(play, 'A', bot);
  expect(play.log.filter((line) => line.includes('washes over'))).toEqual([]);
  expect(play.at('A')[1]).toBeLessThan(24);
});
