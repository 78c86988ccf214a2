import { expect, test } from 'vitest';
import { UPRIGHT } from '../../../../grid/base';
import { cellAt } from '../../../../grid/cell';
import { spotsOf } from './spots';
import { monsterAt, sceneWith } from './testing/views';

const price = { movement: 1, fatigue: 0, risk: 0 };
const BEAST = cellAt(3, 2);
const option = (key, action) => ({ key, label: key, action });
const strike = (weapon, more = { target: 'beast' }) =>
  option(weapon, {
    type: 'attack',
    plan: { weapon, type: 'melee', from: cellAt(2, 2), cell: BEAST, distance: 0, ...more },
  });

/** Each spot's click, then its buttons. */
function laidOut(choices, offered = {}) {
  const scene = sceneWith({
    monsters: [monsterAt('beast', BEAST)],
    markers: [{ kind: 'glyph', active: true, cell: cellAt(1, 4) }],
  });
  const spots = spotsOf(scene, { choices, barred: [], actor: scene.figure('hero'), ...offered });
  return Object.fromEntries(
    [...spots].map(([id, { choice, extras }]) => [id, [choice?.key, ...extras.map(({ key }) => key)]]),
  );
}

test('a target takes the weapon with the best odds, unless the player prefers another', () => {
  const choices = [strike('unarmed'), strike('sword')];
  expect(laidOut(choices)).toEqual({ 'figure:beast': ['sword', 'unarmed'] });
  expect(laidOut(choices, { weapon: 'unarmed' })).toEqual({ 'figure:beast': ['unarmed', 'sword'] });
  expect(laidOut(choices, { weapon: 'bow' })).toEqual({ 'figure:beast': ['sword', 'unarmed'] });
});

test('going to town is a button on the glyph, and a click there is a plain move', () => {
  const town = option('town', { type: 'to-town', price: { ...price, path: [cellAt(1, 3)] } });
  const move = option('move', { type: 'move', to: cellAt(1, 4), price });
  expect(laidOut([town, move])).toEqual({ [`cell:${cellAt(1, 4)}`]: ['move', 'town'] });
});

test('an area is picked by its spaces and by the enemies in it, but a move keeps its own space', () => {
  const breath = strike('sword', { shape: 'breath', area: [BEAST, cellAt(4, 2), cellAt(5, 2)] });
  expect(laidOut([breath, option('move', { type: 'move', to: cellAt(4, 2), price })])).toEqual({
    'figure:beast': ['sword'],
    [`cell:${cellAt(4, 2)}`]: ['move'],
    [`cell:${cellAt(5, 2)}`]: ['sword'],
  });
});

test('an option on the space under a target becomes a button on the target', () => {
  const card = option('card', { type: 'use', card: 'card', cell: BEAST });
  expect(laidOut([card, strike('sword')])['figure:beast']).toEqual(['sword', 'card']);
});

test('both ways for a long base to lie at one corner can be chosen', () => {
  const moves = [0, UPRIGHT].map((turn) => option(`move ${turn}`, { type: 'move', to: cellAt(4, 3) + turn, price }));
  expect(laidOut(moves)).toEqual({ [`cell:${cellAt(4, 3)}`]: ['move 0', `move ${UPRIGHT}`] });
});

test('a door opens with a click, and shuts only by a button', () => {
  const door = (open) => [option('door', { type: 'door', door: 'east', open, price })];
  expect(laidOut(door(true))).toEqual({ 'door:east': ['door'] });
  expect(laidOut(door(false))).toEqual({ 'door:east': [undefined, 'door'] });
});

test('a barred option gives its reason and no click', () => {
  const scene = sceneWith({ monsters: [monsterAt('beast', BEAST)] });
  const spot = spotsOf(scene, { choices: [], barred: [{ ...strike('sword'), reason: 'No attacks are left.' }] }).get(
    'figure:beast',
  );
  expect([spot.choice, spot.barred[0].reason]).toEqual([undefined, 'No attacks are left.']);
});

test('any space under a large base spawns it, and a top left corner spawns its own', () => {
  const spawnAt = (to) => ({
    key: `spawn:${to}`,
    label: '',
    action: { type: 'spawn', card: 'ogre', master: false, to },
  });
  const [west, east] = [cellAt(4, 1), cellAt(5, 1)].map(spawnAt);
  const spots = spotsOf(sceneWith(), { choices: [west, east], barred: [] });
  const choiceAt = (x, y) => spots.get(`cell:${cellAt(x, y)}`)?.choice;
  expect([choiceAt(4, 1), choiceAt(4, 2), choiceAt(5, 1), choiceAt(6, 2), choiceAt(4, 3)]).toEqual([
    west,
    west,
    east,
    east,
    undefined,
  ]);
});
