import type { Flow } from '../../../../kernel/flow';
import { fits } from '../../geometry/placing';
import { overlapping, type Spot, within } from '../../geometry/point';
import type { Cast, Intent } from '../../model/cards';
import type { Figure } from '../../model/state';
import { pickOne } from '../../rules/asking';
import type { Battle } from '../../rules/battle';
import { isInReach, resists } from '../../rules/casting';
import type { Scene } from '../../rules/scene';
import { errandOf } from './errands';
import { hostility } from './reckoning';
import type { Workings } from './spell';

const SWAP_RANGE = 10;

function canTakePlace(scene: Scene, figure: Figure, of: Figure): boolean {
  const body = { at: of.at, radius: figure.radius };
  if (scene.obstaclesTo(figure).some((disc) => overlapping(disc, body))) return false;
  if (figure.radius === of.radius) return true;
  const others = scene.others(figure).filter((other) => other !== of);
  return fits(scene.board, of.at, figure.radius, others) && scene.board.supports(body);
}

const canSwap = (scene: Scene, caster: Figure, target: Figure, other: Figure): boolean =>
  other !== target &&
  within(target, other, SWAP_RANGE) &&
  isInReach(scene, caster, scene.spell('transpose'), other) &&
  canTakePlace(scene, target, other) &&
  canTakePlace(scene, other, target);

function swapWorth(scene: Scene, { caster, target }: Intent, other: Figure): number {
  if (!scene.treasureOf(target) && !scene.treasureOf(other)) return 0;
  const gain = (figure: Figure, at: Spot): number =>
    figure.side === null ? 0 : -hostility(caster, figure) * errandOf(scene, figure, caster.side).gain(at);
  const chance = 0.3 ** [target, other].filter(({ side }) => side !== caster.side).length;
  return chance * (gain(target, other.at) + gain(other, target.at));
}

/** Those whom the target could change places with, the best first. */
const partnersOf = (scene: Scene, intent: Intent): { figure: Figure; worth: number }[] =>
  scene.figures
    .filter((other) => canSwap(scene, intent.caster, intent.target, other))
    .map((figure) => ({ figure, worth: swapWorth(scene, intent, figure) }))
    .sort((a, b) => b.worth - a.worth);

function* transpose(battle: Battle, cast: Cast): Flow {
  const { caster, target: one } = cast;
  const other = yield* pickOne(
    { seat: caster.side, topic: 'transpose', prompt: `Who changes places with ${one.name}?` },
    partnersOf(battle, cast).map(({ figure }) => ({
      key: figure.id,
      label: figure.name,
      value: figure,
      about: { target: figure.id },
    })),
  );
  if (!other) return;
  const pair = [one, other];
  for (const figure of pair) if (figure.side !== caster.side && (yield* resists(battle, figure, cast))) return;
  battle.emit({ type: 'moved', figure: one.id, path: [one.at, other.at], how: 'placed' });
  battle.emit(
    { type: 'moved', figure: other.id, path: [other.at, one.at], how: 'placed' },
    `${one.name} and ${other.name} change places.`,
  );
  [one.at, other.at] = [other.at, one.at];
  for (const figure of pair) if (battle.isHere(figure)) yield* battle.open('moved', figure, { how: 'placed' });
}

export const TRANSPOSE: Workings = {
  casting: {
    picks: 'figure',
    suits: (scene, caster, target) => scene.figures.some((other) => canSwap(scene, caster, target, other)),
    effect: transpose,
    // Only a swap with a carrier is worth anything, so each is weighed once, under the carrier.
    worth: (scene, intent) => (scene.treasureOf(intent.target) ? (partnersOf(scene, intent)[0]?.worth ?? 0) : 0),
  },
};
