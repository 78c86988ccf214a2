import { describe, expect, it } from 'vitest';
import { layOut } from './options';

const price = { movement: 1, fatigue: 0, risk: 0 };
const option = (key, action) => ({ key, label: key, action });
const asking = (topic, options, barred = []) => ({
  kind: 'one',
  seat: 'hero1',
  topic,
  prompt: '',
  options,
  barred,
  suggested: options[0].key,
});
const keys = (options) => options.map(({ key }) => key);
const aimedAt = (card, cells) => cells.map((cell) => option(`${card}:${cell}`, { type: 'use', card, cell }));

describe('where options are shown', () => {
  it('leaves a turn with few buttons: moves go to the board, gear to the sheet and wares to the town', () => {
    const layout = layOut(
      asking('turn', [
        option('move', { type: 'move', to: 1, price }),
        option('drink', { type: 'drink', item: 'potion', price }),
        option('stow', { type: 'stow', item: 'axe' }),
        option('buy', { type: 'buy', item: 'bow', coins: 75 }),
        option('end', { type: 'end' }),
      ]),
    );
    expect(keys(layout.board)).toEqual(['move']);
    expect(keys(layout.buttons)).toEqual(['drink']);
    expect(keys(layout.closing)).toEqual(['end']);
    expect(layout.cards).toEqual([]);
  });

  it('offers an item underfoot and the way to town on the board and in the bar, but only the bar says why not', () => {
    const [take, town] = [
      option('take', { type: 'take', cell: 1, item: 'axe' }),
      option('town', { type: 'to-town', price }),
    ];
    const open = layOut(asking('turn', [take, town]));
    expect([keys(open.board), keys(open.buttons)]).toEqual([
      ['take', 'town'],
      ['take', 'town'],
    ]);
    const far = layOut(asking('turn', [take], [{ ...town, reason: 'No glyph is near.' }]));
    expect([keys(far.board), keys(far.buttons)]).toEqual([['take'], ['take', 'town']]);
  });

  it('puts a card with many targets behind one button, and keeps them off the moves', () => {
    const layout = layOut(
      asking('turn', [option('move', { type: 'move', to: 1, price }), ...aimedAt('blink', [1, 2, 3])]),
    );
    expect(keys(layout.board)).toEqual(['move']);
    expect(layout.groups.map(({ id, options }) => [id, options.length])).toEqual([['blink', 3]]);
  });

  it('lights the targets of a lone reaction at once', () => {
    const layout = layOut(asking('react', [...aimedAt('blink', [1, 2, 3]), option('pass', { type: 'pass' })]));
    expect(keys(layout.board)).toEqual(['blink:1', 'blink:2', 'blink:3']);
  });

  it('shows a question about items on their cards, barred options too', () => {
    const equip = { ...option('equip', { type: 'equip', item: 'axe' }), reason: 'No free hand.' };
    const layout = layOut(asking('receive', [option('stow', { type: 'stow', item: 'axe' })], [equip]));
    expect(layout.cards.map(({ id, options }) => [id, keys(options)])).toEqual([['axe', ['stow', 'equip']]]);
  });

  it('gives every option of an unknown topic a place', () => {
    const options = [
      option('plain', { type: 'choice' }),
      option('space', { type: 'cell', cell: 1 }),
      option('sell', { type: 'sell', item: 'axe', coins: 50 }),
      option('train', { type: 'train', trait: 'melee', coins: 500 }),
      option('ally', { type: 'order', order: 'guard', to: 'hero2' }),
    ];
    const { board, buttons, closing, cards, groups } = layOut(asking('riddle', options));
    const placed = [...board, ...buttons, ...closing, ...[...cards, ...groups].flatMap((group) => group.options)];
    expect(keys(placed).sort()).toEqual(keys(options).sort());
  });
});
