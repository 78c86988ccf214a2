import { DONE, SPENDING } from '../../../../../games/frostgrave/campaign/aftermath/spending';
import type { Action } from '../../../../../games/frostgrave/model/actions';
import type { PickOne } from '../../../../../kernel/decision';
import type { Session } from '../../../../shell/session/session';

export type Asked = PickOne<Action> & { id: string };

/** A rival's every purchase renews the decision, so the one on the screen may have closed: this finds its successor. */
function openLike(session: Session, { seat, topic }: Pick<Asked, 'seat' | 'topic'>): Asked | undefined {
  return session.openDecisions.find((open) => open.seat === seat && open.topic === topic) as Asked | undefined;
}

export function answer(session: Session, shown: Asked, key: string): Promise<boolean> {
  return session.answer((shown.topic === SPENDING ? openLike(session, shown) : undefined) ?? shown, key);
}

/** Takes every suggestion but the last, which is to stop. */
export async function followAdvice(session: Session, shown: Asked): Promise<void> {
  for (let next = openLike(session, shown); next && next.suggested !== DONE; next = openLike(session, shown))
    if (!(await session.answer(next, next.suggested))) return;
}
