import type { RuleSet } from '../../../../kernel/rule-set';
import type { Planner, Situation } from '../../../planning';
import type { Content } from '../../model/powers';
import type { Side, State, View } from '../../model/state';
import { Position } from '../../rules/scene';
import { marginOf } from './race';
import { planOf } from './telling';
import { sideOf, Thinking } from './thinking';
import { WEIGHTS, type Weights } from './weights';

export function plannerFor(content: Content, rules: RuleSet<State, View>): Planner<State, View, Weights> {
  const thinkingIn = (situation: Situation<State, View>, changed?: Partial<Weights>): Thinking => {
    const side = sideOf(situation.decision.seat);
    return new Thinking(content, rules, situation, { ...WEIGHTS[side], ...changed });
  };
  return {
    weights: WEIGHTS,
    answer: (situation, changed) => thinkingIn(situation, changed).think().answer,
    explain(situation) {
      const thinking = thinkingIn(situation);
      const thought = thinking.think();
      const leadsToTurn = thought.basis === 'order' || thought.basis === 'free' || situation.decision.topic === 'next';
      return planOf(
        situation.decision,
        leadsToTurn ? { ...thought, turn: thinking.turnAfter(thought.answer) } : thought,
      );
    },
    margin: (state, side) => marginOf(new Position(content, state), side as Side),
  };
}
