import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { LONGEST_NAME } from '../../../match/company';
import { isBotHolder } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { RealDiceNote } from '../dice/RealDiceField';
import { usePreferences } from '../preferences';
import { useSession, useSessionState } from '../session/context';
import { nameIn, useCompany } from './use-company';

/** For somebody who has followed an invitation. */
export function JoinForm({ onDone }: { onDone?: () => void }): ReactElement {
  const session = useSession();
  const company = useCompany();
  const seats = useSessionState((state) => state.seats);
  const [name, setName] = useState(usePreferences.getState().name);
  const [picked, setPicked] = useState<readonly string[]>([]);
  const chosen = seats.filter(({ id, player }) => picked.includes(id) && player === null);
  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    if (!(await session.send({ type: 'join', name, seats: chosen.map(({ id }) => id) }))) return;
    usePreferences.setState({ name });
    onDone?.();
  };
  return (
    <form className="stack join" aria-label="Join" onSubmit={(event) => void submit(event)}>
      <Field label="Your name">
        {(id) => (
          <input
            id={id}
            required
            dir="auto"
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
      </Field>
      <fieldset>
        <legend>Your seats</legend>
        {seats.map(({ id, side, name: seatName, holder, player }) => (
          <label key={id}>
            <input
              type="checkbox"
              disabled={player !== null}
              checked={chosen.some((seat) => seat.id === id)}
              onChange={({ target }) => {
                const allies = chosen.filter((seat) => seat.side === side && seat.id !== id).map((seat) => seat.id);
                setPicked(target.checked ? [...allies, id] : allies);
              }}
            />
            {seatName}
            <bdi className="faint">
              {player !== null ? nameIn(company, player) : isBotHolder(holder) ? 'a bot, until you take it' : 'free'}
            </bdi>
          </label>
        ))}
      </fieldset>
      <RealDiceNote value={company.realDice} />
      {company.seedKnown && (
        <p className="local-only">
          Whoever made this game chose its seed, and so could work out the dice and the cards.
        </p>
      )}
      <div className="row">
        <span className="spacer" />
        {onDone && <Button onClick={onDone}>Just watch</Button>}
        <Button type="submit" tone="primary">
          {chosen.length > 0 ? 'Sit down' : 'Join without a seat'}
        </Button>
      </div>
    </form>
  );
}
