import type { Answer, Decision } from '../../../kernel/decision';
import { maxBy } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import { gap, INCH, touching, within } from '../geometry/point';
import type { TableDecision } from '../model/actions';
import type { Content } from '../model/cards';
import type { Figure, View } from '../model/state';
import type { Acting } from '../rules/activation';
import { Scene } from '../rules/scene';
import { Mind } from './acting';
import { fightsFromAfar } from './errands';

/** Whatever the enemy could still spoil goes first: a carrier, a figure at a treasure, a figure in combat. */
function urgency(scene: Scene, figure: Figure): number {
  if (scene.treasureOf(figure)) return 3;
  if (scene.looseTreasures.some((token) => touching(figure, token))) return 2;
  // Shots are taken before friends run into the line of fire, and a fight waits for its support.
  return scene.inCombat(figure) ? 0 : fightsFromAfar(scene, figure) ? 1.5 : 1;
}

/** A group is for ganging up: all move into combat before any of them fights. */
function isGangingUp(scene: Scene, leader: Figure): boolean {
  const fighters = [leader, ...scene.friendsOf(leader).filter((friend) => within(leader, friend, 3))].filter(
    (figure) =>
      !figure.activated && !fightsFromAfar(scene, figure) && !scene.inCombat(figure) && !scene.treasureOf(figure),
  );
  return scene
    .enemiesOf(leader)
    .some((enemy) => fighters.filter((figure) => gap(figure, enemy) < (figure.stats.move - 1) * INCH).length > 1);
}

function whoNext(scene: Scene, decision: TableDecision): Answer {
  if (decision.kind !== 'one') return decision.suggested;
  const best = maxBy(decision.options, ({ action }) => {
    const figure = scene.find(action.figure);
    if (!figure) return -1;
    return action.type === 'activate' ? urgency(scene, figure) : isGangingUp(scene, figure) ? 2.5 : -2;
  });
  return best?.key ?? decision.suggested;
}

/** Fetches treasure, fights and casts by exact odds, and takes the rules' own suggestion on everything else. */
export function standardBot(content: Content): (view: View, decision: Decision, random?: Random) => Answer {
  return (view, decision, random) => {
    // A secret is no secret if a rival can work it out.
    if (decision.topic === 'false-treasure' && decision.kind === 'one' && random)
      return random.pick(decision.options).key;
    const scene = new Scene(content, view).holdStill();
    if (decision.topic === 'next') return whoNext(scene, decision as TableDecision);
    if (decision.topic !== 'act') return decision.suggested;
    const { figure, moveOnly = false } = view.phases.at(-1) as Acting;
    return new Mind(scene, scene.figure(figure), moveOnly).decide();
  };
}
