import { must } from '../../../kernel/lists';
import type { Price } from '../model/actions';
import { nearestSighting, sightOf } from '../rules/sight';
import type { Play } from './play';

/** What an open option costs. Nothing, if it is not on offer. */
export function priceOfOption(play: Play, key: string): Price | undefined {
  const action = play.options.find((option) => option.key === key)?.action;
  return action && 'price' in action ? action.price : undefined;
}

/** The movement points that the acting figure needs to reach a space, if it can stop there at all. */
export function costTo(play: Play, letter: string): number | undefined {
  return priceOfOption(play, `move:${play.at(letter)}`)?.movement;
}

/** The range from a figure to a space, if it is in sight. */
export function rangeTo(play: Play, viewer: string, letter: string): number | undefined {
  const { scene } = play;
  const figure = must(scene.figure(play.id(viewer)), `figure ${viewer}`);
  return nearestSighting(sightOf(scene, figure), scene.cellsOf(figure), [play.at(letter)])?.range;
}

/** The colours of the latest attack's dice, as they last lay. */
export function attackDice(play: Play): string[] {
  const roll = play.events.findLast((event) => event.type === 'dice' && event.purpose === 'the attack');
  return roll?.type === 'dice' ? roll.dice.map(({ die }) => die) : [];
}

/** The wounds on each of some figures. A dead monster has none to count. */
export function woundsOn(play: Play, letters: string): (number | undefined)[] {
  return Array.from(letters, (letter) => play.scene.figure(play.id(letter))?.wounds);
}

export function hasMissed(play: Play): boolean {
  return play.events.some(({ type }) => type === 'missed');
}

/** Attacks a space, whoever is in it. */
export function attackSpace(play: Play, weapon: string, letter: string): Play {
  return play.answer(`attack-space:${weapon}`).answer(`cell:${play.at(letter)}`);
}

/** The option that lays a template, or lands a leap, on a space. */
export function areaKey(play: Play, letter: string): string | undefined {
  return play.options.find(
    ({ action }) => action.type === 'attack' && action.plan.shape && action.plan.cell === play.at(letter),
  )?.key;
}

export function attackArea(play: Play, letter: string): Play {
  return play.answer(areaKey(play, letter) ?? `an area attack at ${letter}`);
}
