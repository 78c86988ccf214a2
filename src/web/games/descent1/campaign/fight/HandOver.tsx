import type { ReactElement } from 'react';
import type { ErrandOrders } from '../../../../../games/descent1/model/actions';
import { useSession } from '../../../../shell/session/context';
import { Button } from '../../../../ui/Button';
import { usePlay } from '../../play/context';

export function HandOver(): ReactElement | null {
  const session = useSession();
  const { decision, busy } = usePlay();
  if (!decision) return null;
  const handOver = (): void => {
    if (!busy) void session.send({ type: 'errand', orders: { type: 'fight-it-out' } satisfies ErrandOrders });
  };
  return (
    <Button
      size="small"
      icon="vintage-robot"
      className="hand-over"
      tip="Bots play your seats until this encounter or level is over."
      onClick={handOver}
    >
      <span>Let the bots fight this one</span>
    </Button>
  );
}
