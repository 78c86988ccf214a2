// A plan that the search has found, as an answer and in words.
import { cornerOf, extentOf, type Pose } from '../../../../grid/base';
import { type Cell, xOf, yOf } from '../../../../grid/cell';
import { legsOf, type Route } from '../../../../grid/search';
import type { Point } from '../../../../kernel/decision';
import { maxBy } from '../../../../kernel/lists';
import { listed, percent, plural } from '../../../../kernel/words';
import type { PlanStep } from '../../../planning';
import { type Figure, type Marker, NATURAL, UNARMED } from '../../model/state';
import { moveKey } from '../../rules/map-offers';
import type { Scene } from '../../rules/scene';
import { planKey } from '../../rules/targets';
import { weaponName } from '../../rules/weapons';
import { the } from '../../text/names';
import type { Course, Errand, Leg } from './search';
import type { Shot } from './shots';

const legsIn = ({ line, last }: Course): Leg[] => (last ? [...line.legs, { route: last }] : [...line.legs]);

/** The option that begins a plan, unless the figure is to stay as it is. */
export function firstKeyOf(course: Course, figure: Figure): string | undefined {
  const [first] = legsIn(course);
  if (!first) return undefined;
  const { route, shot, errand } = first;
  if (figure.at === null) return `from-town:${route.pose}`;
  return errand?.key ?? (route.before ? moveKey(route.pose) : shot && `attack:${planKey(shot.plan)}`);
}

export const middleOf = (cell: Cell): Point => ({ x: xOf(cell) + 0.5, y: yOf(cell) + 0.5 });

export function centreOf(scene: Scene, figure: Figure, pose: Pose = figure.at ?? 0): Point {
  const { width, height } = extentOf(scene.sizeOf(figure), pose);
  return { x: xOf(cornerOf(pose)) + width / 2, y: yOf(cornerOf(pose)) + height / 2 };
}

/** "the Beastman", but "Kanthar". */
export function called(scene: Scene, figure: Figure): string {
  return the({ name: scene.nameOf(figure), proper: figure.kind !== 'monster' || figure.name !== undefined });
}

/** The enemy that an attack is chiefly for. */
export function chiefTarget(scene: Scene, attacker: Figure, { targets }: Shot): Shot['targets'][number] | undefined {
  return maxBy(targets, ({ figure, kill, toll }) => (scene.areEnemies(attacker, figure) ? 10 * kill + toll : -1));
}

function attackStep(scene: Scene, attacker: Figure, shot: Shot): PlanStep {
  const { weapon, cell } = shot.plan;
  const chief = chiefTarget(scene, attacker, shot);
  if (!chief) return { text: 'Attack', target: middleOf(cell) };
  const item = scene.content.items[weapon];
  const means =
    weapon === NATURAL
      ? ''
      : ` with ${item ? the(item) : weapon === UNARMED ? 'bare hands' : weaponName(scene, weapon)}`;
  const foes = shot.targets.filter(({ figure }) => scene.areEnemies(attacker, figure));
  const whom =
    foes.length > 2
      ? `${called(scene, chief.figure)} and ${foes.length - 1} more`
      : listed([chief, ...foes.filter((foe) => foe !== chief)].map(({ figure }) => called(scene, figure)));
  const odds =
    chief.kill >= 0.1
      ? `${percent(chief.kill)} to kill`
      : `about ${plural(Math.max(1, Math.round(chief.mean)), 'wound')}`;
  return { text: `Attack ${whom}${means}: ${odds}`, target: centreOf(scene, chief.figure) };
}

function deedOn(scene: Scene, marker: Marker): string {
  if (marker.kind === 'item') return `Pick up ${the(scene.item(marker.item))}`;
  if (marker.kind === 'runekey') return `Pick up the ${marker.rune} runekey`;
  return marker.kind === 'glyph' ? 'Light the glyph' : marker.kind === 'chest' ? 'Open the chest' : 'Pick up the coins';
}

function errandStep(scene: Scene, { kind, marker, cell }: Errand): PlanStep {
  if (kind === 'town') return { text: 'Go to town' };
  return { text: marker ? deedOn(scene, marker) : 'Open the door', target: middleOf(cell) };
}

function walkStep(scene: Scene, figure: Figure, route: Route, fatigue: number): PlanStep {
  const legs = legsOf(route);
  const poses = [legs[0]?.before ?? route, ...legs].map(({ pose }) => centreOf(scene, figure, pose));
  return { text: `Move ${plural(legs.length, 'space')}${fatigue > 0 ? `, for ${fatigue} fatigue` : ''}`, walk: poses };
}

export function stepsOf(scene: Scene, figure: Figure, course: Course): PlanStep[] {
  const steps: PlanStep[] = [];
  const costOf = ({ route, errand }: Leg): number => route.cost + (errand?.cost ?? 0);
  let movement = course.line.legs.reduce((sum, leg) => sum + costOf(leg), course.line.left.movement);
  for (const [place, leg] of legsIn(course).entries()) {
    const { route, shot, errand } = leg;
    const fatigue = Math.min(route.cost, route.cost - movement);
    if (place === 0 && figure.at === null) steps.push({ text: 'Return to the dungeon', target: middleOf(route.pose) });
    else if (route.before) steps.push(walkStep(scene, figure, route, fatigue));
    if (shot) steps.push(attackStep(scene, figure, shot));
    if (errand) steps.push(errandStep(scene, errand));
    movement -= costOf(leg);
  }
  return steps;
}

/** The sentence for whatever weighed most. */
export function weightiest(
  reasons: readonly (readonly [worth: number, sentence: string])[],
  otherwise: string,
): string {
  const [worth = 0, sentence = otherwise] = maxBy(reasons, ([each]) => each) ?? [];
  return worth > 0.001 ? sentence : otherwise;
}
