import type { Choice, DungeonDecision } from '../../../../games/descent1/model/actions';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { Figure } from '../../../../games/descent1/model/state';
import { describePlan } from '../../../../games/descent1/rules/attack-offers';
import { currentTurn } from '../../../../games/descent1/rules/phases';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { optionsOf } from './options';

/** By option key, the attack that picking each space would make, so that its area and odds can be shown first. */
export function attacksBehind(scene: Scene, decision: DungeonDecision | undefined): ReadonlyMap<string, Choice> {
  const attacks = new Map<string, Choice>();
  for (const { key, action } of optionsOf(decision)) {
    const aim = action.type === 'cell' ? action.aim : undefined;
    const attacker = scene.figure(aim?.figure);
    if (aim && attacker)
      attacks.set(key, {
        key,
        label: describePlan(scene, attacker, aim.plan),
        action: { type: 'attack', plan: aim.plan },
      });
  }
  return attacks;
}

/** The figure that a decision is made for. The overlord's own decisions have none. */
export function actorOf(scene: Scene, decision: DungeonDecision | undefined): Figure | undefined {
  const first = optionsOf(decision)[0]?.action;
  if (first?.type === 'cell' && first.aim) return scene.figure(first.aim.figure);
  // The overlord may be playing an enslaved hero's turn.
  if (decision?.topic === 'monster' || (decision?.topic === 'turn' && decision.seat === OVERLORD))
    return scene.figure(currentTurn(scene.state)?.figure);
  if (decision?.seat !== OVERLORD) return scene.figure(decision?.seat);
  if (first?.type === 'attack') return scene.figureAt(first.plan.from);
  return decision.topic === 'spend' ? scene.figure(scene.state.attacks.at(-1)?.attacker) : undefined;
}
