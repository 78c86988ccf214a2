import './hint.css';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Plan } from '../../../games/planning';
import type { OpenDecision } from '../../../match/protocol';
import { Icon } from '../../art/Icon';
import type { Point } from '../../board/geometry';
import { PlanContext } from '../../board/PlanMarks';
import { Button } from '../../ui/Button';
import { useKey } from '../../ui/use-key';
import { useIsPlayer } from '../company/use-company';
import { useBusy, useScreen, useSession, useSessionState } from '../session/context';

/** The reader's questions that are on the screen and can be answered now. */
function useAsked(): readonly OpenDecision[] {
  const { seats } = useScreen();
  const decisions = useSessionState(({ settled }) => settled?.decisions);
  return useBusy() ? [] : (decisions ?? []).filter(({ seat }) => seats?.includes(seat) ?? true);
}

/** A hint lasts as long as its question. */
function useHint(): { decision: OpenDecision; plan: Plan | null } | undefined {
  const hint = useSessionState((state) => state.hint);
  const decision = useAsked().find(({ id }) => id === hint?.decision);
  return decision && hint ? { decision, plan: hint.plan } : undefined;
}

export function HintButton(): ReactElement | null {
  const session = useSession();
  const [decision] = useAsked();
  const isShown = useHint() !== undefined;
  const toggle = decision && ((): void => (isShown ? session.putHintAway() : void session.askForHint(decision)));
  useKey('h', toggle, 'Show a hint, or put it away');
  if (!useIsPlayer()) return null;
  return (
    <Button
      icon="light-bulb"
      aria-label="Hint"
      aria-pressed={isShown}
      barred={decision ? undefined : 'A hint is for your own turn.'}
      tip="Hint: how the strong bot would play this turn (H)."
      onClick={toggle}
    />
  );
}

function HintPanel(): ReactElement | null {
  const session = useSession();
  const hint = useHint();
  const name = useSessionState(({ seats }) => seats.find(({ id }) => id === hint?.decision.seat)?.name);
  if (!hint) return null;
  const { decision, plan } = hint;
  return (
    <section className="panel hint" aria-label="Hint" aria-live="polite">
      {plan ? (
        <div>
          <strong>
            <Icon name="light-bulb" size={18} /> For <bdi>{name}</bdi>
          </strong>
          <ol>
            {plan.steps.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
          <small>{plan.reason}</small>
        </div>
      ) : (
        <div>Thinking…</div>
      )}
      <div className="row">
        {plan && (
          <Button size="small" tone="primary" onClick={() => void session.followHint(decision, plan)}>
            Take step 1
          </Button>
        )}
        <Button size="small" onClick={() => session.putHintAway()}>
          Close
        </Button>
      </div>
    </section>
  );
}

/** Shows the hint beside the board, and has the board draw it. `scale` is the pixels to a unit of the rule set's points. */
export function WithHint({ scale, children }: { scale: number; children: ReactNode }): ReactElement {
  const plan = useHint()?.plan;
  const steps = useMemo(() => {
    const scaled = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
    return plan?.steps.map(({ text, walk, target }) => ({
      text,
      ...(walk && { walk: walk.map(scaled) }),
      ...(target && { target: scaled(target) }),
    }));
  }, [plan, scale]);
  return (
    <PlanContext value={steps}>
      {children}
      <HintPanel />
    </PlanContext>
  );
}
