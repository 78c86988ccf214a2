import type { ReactElement } from 'react';
import type { ErrandOrders } from '../../../../games/descent1/model/actions';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import { faultIn } from '../../../../kernel/decision';
import { plural } from '../../../../kernel/words';
import { useHasAllies } from '../../../shell/company/use-company';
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
  const { scene, seats, decision, layout, busy } = usePlay();
  const hasAllies = useHasAllies();
  const isOwn = (hero: string): boolean => seats.some(({ id, holder }) => id === hero && holder === 'person');
  const othersToAct = scene.state.heroes.some(
    ({ id, acted }) => !acted && id !== decision?.seat && (!hasAllies || isOwn(id)),
  );
  const [label, tip] = hasAllies
    ? ['End all my turns', 'Each of your heroes who has not acted passes. The other players still take their turns.']
    : ['End all turns', 'Every hero who has not acted passes, and the monsters move.'];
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
        <Button size="small" tip={tip} onClick={endRound}>
          {label}
        </Button>
      )}
    </>
  );
}
