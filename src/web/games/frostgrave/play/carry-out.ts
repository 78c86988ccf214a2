import { distance } from '../../../../games/frostgrave/geometry/point';
import { endOf } from '../../../../games/frostgrave/geometry/route';
import type { Action } from '../../../../games/frostgrave/model/actions';
import type { View } from '../../../../games/frostgrave/model/state';
import { faultIn } from '../../../../kernel/decision';
import type { OpenDecision, Update } from '../../../../match/protocol';
import type { Session } from '../../../shell/session/session';
import type { Plan } from './plans';

export type BattleSession = Session<View, Action>;

/** The first update after a decision that asks the person anything, once it has been shown. */
function nextAsking({ store }: BattleSession, answered: string): Promise<Update<View, Action>> {
  return new Promise((resolve) => {
    const check = (): void => {
      const { playing, settled } = store.getState();
      if (playing || !settled || !(settled.outcome ?? settled.decisions.some(({ id }) => id !== answered))) return;
      stop();
      resolve(settled);
    };
    const stop = store.subscribe(check);
    check();
  });
}

/** Gives a plan's answer, and then its sequel if the figure got where it was going and is still being asked. */
export async function carryOut(session: BattleSession, decision: OpenDecision<Action>, plan: Plan): Promise<void> {
  const { answer, sequel, routes: [route] = [], action } = plan;
  const round = session.store.getState().view?.round;
  if (answer === undefined || !(await session.answer(decision, answer)) || sequel === undefined) return;
  const { view, decisions } = await nextAsking(session, decision.id);
  const next = decisions.find(({ seat }) => seat === decision.seat);
  const figure = view.field.figures.find(({ id }) => id === action.figure);
  const arrived = !route || (figure?.activation && distance(figure.at, endOf(route)) === 0);
  if (next && view.round === round && arrived && !faultIn(next, sequel))
    await session.send({ type: 'answer', decision: next.id, answer: sequel, sequel: true });
}
