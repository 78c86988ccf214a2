import type { Laid } from '../../../../games/frostgrave/geometry/board';
import { inches, type Point } from '../../../../games/frostgrave/geometry/point';
import type { Figure } from '../../../../games/frostgrave/model/state';
import { STATS, type Stats } from '../../../../games/frostgrave/model/warband';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { statOf } from '../../../../games/frostgrave/rules/stats';
import { unique } from '../../../../kernel/lists';
import { effectsOn, isMounted } from './looks';
import { marksAt, thingAt } from './things';

export interface Explanation {
  name: string;
  text: string;
}

export function explainPiece({ rules, height }: Pick<Laid, 'rules' | 'height'>): Explanation {
  const { name, rough, climb } = rules;
  if (rough) return { name, text: 'Rough ground: each inch, or part of one, costs 2″ of movement.' };
  if (climb === 'never') return { name, text: 'It reaches the ceiling, and blocks both movement and sight.' };
  const way =
    climb === 'free' ? 'Going up or down here costs no more than level ground.' : 'Each inch climbed costs 2″.';
  return { name: `${name}, ${inches(height)} high`, text: `${way} It gives cover to a figure that touches it.` };
}

/** All that is at a point, but for figures. */
export function explainPoint(scene: Scene, point: Point): Explanation[] {
  const { board, field } = scene;
  const treasure = scene.looseTreasures.find(({ id }) => id === thingAt(scene, point)?.id);
  const isFake = treasure && Object.values(field.fakes).includes(treasure.id);
  const piece = board.topAt(point) ?? board.roughs.find(({ shape }) => shape.holds(point, 0));
  const lifting = 'A figure in contact picks it up with an action, if no enemy is within 1″.';
  return [
    ...(treasure
      ? [
          isFake
            ? { name: 'Fool’s Gold', text: 'Only you know that it is false.' }
            : { name: 'Treasure', text: lifting },
        ]
      : []),
    ...marksAt(scene, point).map(({ id }) => ({ name: scene.effect(id).name, text: scene.effect(id).text ?? '' })),
    ...(piece ? [explainPiece(piece)] : []),
  ];
}

/** The stats that a figure plays with now. */
export function statsOf(scene: Scene, figure: Figure): Stats {
  return Object.fromEntries(STATS.map((stat) => [stat, statOf(scene, figure, stat)])) as Stats;
}

/** How a figure stands, in a few words each. */
export function statusOf(scene: Scene, figure: Figure): string[] {
  const unready = figure.gear.filter(({ loaded, fouled }) => loaded === 0 || fouled);
  return unique([
    ...(scene.treasureOf(figure) ? ['Carries treasure'] : []),
    ...(isMounted(scene, figure) ? ['Mounted'] : []),
    ...(scene.inCombat(figure) ? ['In combat'] : []),
    ...(figure.at.z > 0 ? [`${inches(figure.at.z)} up`] : []),
    ...unready.map((gear) => `${scene.gearCard(gear).name} ${gear.fouled ? 'fouled' : 'unloaded'}`),
    // Being wounded is no mark on the figure, but shows in all of its rolls.
    ...[...effectsOn(scene, figure), ...scene.parts('anyRoll', figure, {})].map(({ name }) => name),
    ...(figure.activated && !figure.activation ? ['Has activated'] : []),
  ]);
}

/** Its profile, unless that is its name, and whose it is. */
export function subtitleOf(scene: Scene, figure: Figure): string {
  const { name } = scene.profileOf(figure);
  const side = figure.side === null ? 'Uncontrolled' : (scene.state.bands[figure.side]?.name ?? figure.side);
  return figure.name.startsWith(name) ? side : `${name} · ${side}`;
}
