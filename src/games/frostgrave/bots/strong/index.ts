import type { Seat } from '../../../../kernel/decision';
import { clone } from '../../../../kernel/json';
import { must, sumBy } from '../../../../kernel/lists';
import { Lookahead } from '../../../../kernel/lookahead';
import type { RuleSet } from '../../../../kernel/rule-set';
import type { Planner, Situation } from '../../../planning';
import type { TableDecision } from '../../model/actions';
import type { Content } from '../../model/cards';
import type { State, View } from '../../model/state';
import { Scene } from '../../rules/scene';
import { standardBot } from '../standard';
import { CHOOSERS, type Verdict } from './choosing';
import { plainPlan, planOf } from './hints';
import { Study } from './study';
import { type Priorities, WEIGHTS } from './weights';

/** For one decision. Weighing one place is a step. */
const BUDGET = 600;
/** After this turn the standard bot takes over, since it knows how to bring a stalled game to its end. */
const LAST_TURN = 20;

/** Half for the result, and half for the lead in treasure. */
function margin({ outcome, results }: State, side: Seat): number {
  const result = outcome?.winner ? (outcome.winner === side ? 1 : -1) : 0;
  const leads = results
    .filter(({ secured }) => side in secured && Object.keys(secured).length > 1)
    .map(({ secured: { [side]: own = 0, ...others } }) => (own - Math.max(...Object.values(others))) / 6);
  if (leads.length === 0) return result;
  return (result + Math.max(-1, Math.min(1, sumBy(leads, (lead) => lead) / leads.length))) / 2;
}

export function strongBot(content: Content, rules: RuleSet<State, View>): Planner<State, View, Priorities> {
  const standard = standardBot(content);

  function judge(
    { view, decision, random, imagine }: Situation<State, View>,
    changed?: Partial<Priorities>,
  ): Verdict | undefined {
    const { seat, topic } = decision;
    const choose = CHOOSERS[topic];
    const { turn, stage, battle } = view.field;
    // The search weighs a warband's race for treasure. With one hero in the crypt it escapes less often than the standard bot.
    const isAlone = content.battles[battle]?.alone;
    if (!choose || turn > LAST_TURN || stage === 'over' || isAlone) return undefined;
    const weights = { ...must(WEIGHTS[seat], `the weights of ${seat}`), ...changed };
    const study = new Study(content, imagine?.() ?? clone(view), seat, weights);
    return choose(study, decision as TableDecision, new Lookahead(rules, random, BUDGET));
  }

  return {
    weights: WEIGHTS,
    answer: (situation, changed) =>
      judge(situation, changed)?.answer ?? standard(situation.view, situation.decision, situation.random),
    explain(situation) {
      const { view, random } = situation;
      const decision = situation.decision as TableDecision;
      const verdict = judge(situation);
      const scene = new Scene(content, view);
      return verdict ? planOf(scene, decision, verdict) : plainPlan(scene, decision, standard(view, decision, random));
    },
    margin,
  };
}
