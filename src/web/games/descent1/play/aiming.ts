import type { Choice, DungeonDecision } from '../../../../games/descent1/model/actions';
import type { FigureId } from '../../../../games/descent1/model/state';
import { describePlan } from '../../../../games/descent1/rules/attack-offers';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { spacePlans } from '../../../../games/descent1/rules/targets';
import { weaponsOf } from '../../../../games/descent1/rules/weapons';

/** Who has chosen to attack a space, and with what. The question that follows names only the spaces. */
export interface Aiming {
  figure: FigureId;
  weapon: string;
}

/** By option key, the attack that picking each space would make, so that its area and odds can be shown first. */
export function attacksBehind(
  scene: Scene,
  decision: DungeonDecision | undefined,
  aiming: Aiming | undefined,
): ReadonlyMap<string, Choice> {
  const attacks = new Map<string, Choice>();
  const attacker = scene.figure(aiming?.figure);
  if (!aiming || !attacker || decision?.kind !== 'one' || decision.topic !== 'pick-space') return attacks;
  if (!(aiming.weapon in weaponsOf(scene, attacker))) return attacks;
  const plans = spacePlans(scene, attacker, aiming.weapon);
  for (const { key, action } of decision.options) {
    const plan = plans.find(({ cell }) => action.type === 'cell' && cell === action.cell);
    if (plan) attacks.set(key, { key, label: describePlan(scene, attacker, plan), action: { type: 'attack', plan } });
  }
  // Any other set of spaces belongs to another question.
  if (attacks.size !== plans.length || attacks.size !== decision.options.length) attacks.clear();
  return attacks;
}
