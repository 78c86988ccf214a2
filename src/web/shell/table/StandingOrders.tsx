import { type ReactElement, useState } from 'react';
import type { StandingOrder } from '../../../games/scenario';
import { must, unique } from '../../../kernel/lists';
import type { SeatStatus } from '../../../match/protocol';
import { SelectField } from '../../ui/Field';
import { useSession, useSessionState } from '../session/context';

const EVERYONE = '*';
const MIXED = '';

function OrderField({ order, seats }: { order: StandingOrder; seats: readonly SeatStatus[] }): ReactElement {
  const session = useSession();
  const [mode = order.default, other] = unique(seats.map((seat) => seat.standing[order.id] ?? order.default));
  const modes = order.modes.map(({ id, label }) => ({ value: id, label }));
  return (
    <SelectField
      label={order.label}
      value={other ? MIXED : mode}
      choices={other ? [{ value: MIXED, label: 'They differ' }, ...modes] : modes}
      onChange={(picked) =>
        void session.send({ type: 'standing', seats: seats.map(({ id }) => id), order: order.id, mode: picked })
      }
    />
  );
}

/** The orders of each side that the person plays. */
export function StandingOrders(): ReactElement {
  const orders = useSessionState(({ welcome }) => must(welcome, 'welcome').standingOrders);
  const all = useSessionState(({ settled }) => must(settled, 'update').seats);
  const played = all.filter(({ holder }) => holder === 'person').map(({ side }) => side);
  const seats = all.filter(
    ({ side, standing }) => Object.keys(standing).length > 0 && (played.length === 0 || played.includes(side)),
  );
  const [whose, setWhose] = useState(EVERYONE);
  const covered = seats.filter(({ id }) => whose === EVERYONE || id === whose);
  const sides = unique(covered.map(({ side }) => side));
  return (
    <div className="stack standing-orders">
      <p className="faint">Standing orders answer for you, so that you are not asked the same thing fifty times.</p>
      {seats.length > 1 && (
        <SelectField
          label="Orders for"
          value={whose}
          choices={[
            { value: EVERYONE, label: 'Everyone' },
            ...seats.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={setWhose}
        />
      )}
      {sides.map((side) => (
        <section key={side} className="stack" aria-label={`Orders for the ${side}`}>
          {sides.length > 1 && <h3>The {side}</h3>}
          {orders
            .filter((order) => (order.side ?? side) === side)
            .toSorted((a, b) => Number(!a.side) - Number(!b.side))
            .map((order) => (
              <OrderField key={order.id} order={order} seats={covered.filter((seat) => seat.side === side)} />
            ))}
        </section>
      ))}
    </div>
  );
}
