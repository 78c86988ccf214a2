import type { ReactElement } from 'react';
import type { ErrandOrders } from '../../../../games/descent1/model/actions';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import { faultIn } from '../../../../kernel/decision';
import { plural } from '../../../../kernel/lists';
import { useSession } from '../../../shell/session/context';
import { Button } from '../../../ui/Button';
import { usePlay } from '../play/context';
import { ChoiceButton } from './ChoiceButton';

function ConfirmMarked(): ReactElement | null {
  const { decision, marked, answer } = usePlay();
  if (decision?.kind !== 'some') return null;
  const rerollWords = marked.length === 0 ? 'Keep the roll' : `Re-roll ${plural(marked.length, 'die', 'dice')}`;
  return (
    <Button tone="primary" data-suggested barred={faultIn(decision, marked)} onClick={() => answer(marked)}>
      {decision.topic === 'reroll' ? rerollWords : `Confirm (${marked.length} chosen)`}
      <kbd aria-hidden>↵</kbd>
    </Button>
  );
}

/** The buttons that finish a decision, a turn or the heroes' round. */
export function Closing(): ReactElement {
  const session = useSession();
  const { scene, decision, layout, busy } = usePlay();
  const othersToAct = scene.state.heroes.some((hero) => !hero.acted && hero.id !== decision?.seat);
  const endRound = (): void => {
    if (!busy) void session.send({ type: 'errand', orders: { type: 'end-round' } satisfies ErrandOrders });
  };
  return (
    <>
      <ConfirmMarked />
      {layout.closing.map((option) => (
        <ChoiceButton key={option.key} option={option}>
          {decision?.seat === OVERLORD && decision.topic === 'monster' ? 'End its activation' : option.label}
        </ChoiceButton>
      ))}
      {(decision?.topic === 'next' || decision?.topic === 'turn') && decision.seat !== OVERLORD && othersToAct && (
        <Button size="small" tip="Every hero who has not acted passes, and the monsters move." onClick={endRound}>
          End all turns
        </Button>
      )}
    </>
  );
}
