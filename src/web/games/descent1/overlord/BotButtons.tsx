import type { ReactElement } from 'react';
import type { ErrandOrders } from '../../../../games/descent1/model/actions';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { FigureId } from '../../../../games/descent1/model/state';
import { hostiles } from '../../../../games/descent1/rules/spawn';
import { useSession } from '../../../shell/session/context';
import { Button } from '../../../ui/Button';
import { usePlay } from '../play/context';

const TIP = 'The bot moves and attacks. It plays none of your cards, and leaves the turn for you to end.';

/** Hands the overlord's monsters to the bot: the active one, or all that have yet to act. */
export function BotButtons(): ReactElement | null {
  const session = useSession();
  const { scene, decision, actor, busy } = usePlay();
  if (decision?.seat !== OVERLORD || (decision.topic !== 'overlord' && decision.topic !== 'monster')) return null;
  const handOver = (figures?: FigureId[]): void => {
    const orders: ErrandOrders = { type: 'move-monsters', ...(figures && { figures }) };
    if (!busy) void session.send({ type: 'errand', orders });
  };
  const isOwnTurn = scene.state.phases.some(({ type }) => type === 'monsters');
  return (
    <>
      {actor && (
        <Button icon="vintage-robot" tip={TIP} onClick={() => handOver([actor.id])}>
          Let the bot move this one
        </Button>
      )}
      {isOwnTurn && hostiles(scene).some(({ acted }) => !acted) && (
        <Button icon="vintage-robot" tip={TIP} onClick={() => handOver()}>
          Let the bot move them all
        </Button>
      )}
    </>
  );
}
