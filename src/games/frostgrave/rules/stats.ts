import type { Part } from '../model/hooks';
import type { Figure } from '../model/state';
import type { StatName } from '../model/warband';
import { armsOf, wornBy } from './arms';
import { type Scene, total } from './scene';

export const STAT_NAMES: Readonly<Record<StatName, string>> = {
  move: 'Move',
  fight: 'Fight',
  shoot: 'Shoot',
  armour: 'Armour',
  will: 'Will',
  health: 'Health',
};

/** The lowest limit that any card sets, with that card's name. */
export function limitOn(scene: Scene, figure: Figure, of: StatName | 'actions'): Part | undefined {
  let lowest: Part | undefined;
  for (const { card, answer } of scene.answers(figure, ({ limit }) => limit, { of }))
    if (answer !== undefined && answer < (lowest?.amount ?? Number.POSITIVE_INFINITY))
      lowest = { name: card.name, amount: answer };
  return lowest;
}

/** A stat term by term: the profile, gear, effects, the weight of treasure, and last any limit. */
export function statParts(scene: Scene, figure: Figure, stat: StatName): Part[] {
  const parts: Part[] = [{ name: STAT_NAMES[stat], amount: figure.stats[stat] }];
  const add = (name: string, amount = 0): unknown => amount !== 0 && parts.push({ name, amount });
  for (const gear of wornBy(scene, figure)) add(scene.gearCard(gear).name, scene.gearCard(gear).gives?.[stat]);
  for (const { card } of scene.held(figure))
    if (card !== scene.content.gear[card.id]) add(card.name, card.gives?.[stat]);
  if (stat === 'fight') {
    const arms = armsOf(scene, figure);
    add(arms.name, arms.fight);
  }
  parts.push(...scene.parts('stat', figure, { stat }));
  if (scene.treasureOf(figure) && (stat === 'fight' || (stat === 'move' && !scene.is(figure, 'unburdened'))))
    add('Treasure', stat === 'move' ? -total(parts) / 2 : -1);
  const limit = limitOn(scene, figure, stat);
  if (limit && limit.amount < total(parts)) add(limit.name, limit.amount - total(parts));
  return parts;
}

/** The value that is played with. For Health it is the most that the figure can have. */
export function statOf(scene: Scene, figure: Figure, stat: StatName): number {
  const value = total(statParts(scene, figure, stat));
  return stat === 'move' ? Math.max(0, value) : value;
}

/** All that is added to a die when a stat is rolled. */
export function rollParts(scene: Scene, figure: Figure, stat: StatName): Part[] {
  return [
    ...statParts(scene, figure, stat),
    ...(stat === 'will' ? scene.parts('willRoll', figure, {}) : []),
    ...scene.parts('anyRoll', figure, {}),
  ];
}

export function healthLost(scene: Scene, figure: Figure): number {
  return Math.max(0, statOf(scene, figure, 'health') - figure.health);
}
