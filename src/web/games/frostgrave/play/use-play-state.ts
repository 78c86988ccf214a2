import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Choice } from '../../../../games/frostgrave/model/actions';
import type { View } from '../../../../games/frostgrave/model/state';
import type { Answer } from '../../../../kernel/decision';
import { must } from '../../../../kernel/lists';
import { useBusy } from '../../../shell/session/context';
import { toast } from '../../../shell/toasts';
import { useScoped } from '../../../ui/use-scoped';
import { type BattleSession, carryOut } from './carry-out';
import type { Overlay, Play, Pointing } from './context';
import type { Plan } from './plans';
import { sceneOf } from './scenes';
import { toolInHand, toolsOf } from './tools';

export function usePlayState(session: BattleSession, shown: View): Play {
  const { view, decisions, seats } = useStore(session.store, (state) => must(state.settled, 'update'));
  const busy = useBusy();
  const [decision] = decisions;
  const settled = useMemo(() => sceneOf(view), [view]);
  const scene = useMemo(() => (shown === view ? settled : sceneOf(shown)), [shown, view, settled]);
  const tools = useMemo(() => toolsOf(settled, decision), [settled, decision]);

  const [inHand, takeUp] = useScoped<string>(decision?.id);
  const [marks, setMarks] = useScoped<readonly string[]>(decision?.id);
  const [considered, consider] = useScoped<Choice>(`${decision?.id ?? ''} ${inHand ?? ''}`);
  const [overlay, show] = useState<Overlay>();
  const [pointing, point] = useState<Pointing>();
  const asked = useMemo(() => {
    // A question about one point needs no tool to be picked first.
    const only = decision?.topic !== 'act' && tools.length === 1 ? tools[0] : undefined;
    return decision && { scene: settled, decision, tools, tool: toolInHand(tools, inHand) ?? only };
  }, [settled, decision, tools, inHand]);

  const marked = decision?.kind === 'some' ? (marks ?? decision.suggested) : [];
  const answer = (given: Answer): void => {
    if (decision && !busy) void session.answer(decision, given);
  };
  const choose = (key: string): void => {
    if (decision?.kind !== 'some') answer(key);
    else if (marked.includes(key)) setMarks(marked.filter((other) => other !== key));
    else setMarks([...marked, key].slice(-decision.max));
  };
  const follow = (plan: Plan): void => {
    if (!decision || busy) return;
    if (plan.fault) toast(plan.fault);
    else if (plan.tool) takeUp(plan.tool);
    else if (decision.kind === 'some' && plan.answer) choose(plan.answer);
    else void carryOut(session, decision, plan);
  };

  return {
    scene,
    seats,
    busy,
    asked,
    marked,
    answer,
    choose,
    follow,
    takeUp,
    considered,
    consider,
    overlay,
    show,
    pointing,
    point,
  };
}
