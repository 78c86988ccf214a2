import type { ReactElement } from 'react';
import { type Command, type CompanyStatus, EMPTY, FRIEND, isBotHolder, type SeatStatus } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { Field, type Pickable, SelectField } from '../../ui/Field';
import { BOT_LEVELS } from '../preferences';
import { useSession, useSessionState } from '../session/context';
import { Bring } from './Bring';
import { nameIn, useCompany } from './use-company';

const TO_PLAYER = 'player:';

function holderLabel({ holder, player }: SeatStatus, company: CompanyStatus): string {
  if (holder === FRIEND) return nameIn(company, player);
  if (holder === EMPTY) return company.gathering ? 'Free' : 'Kept for a newcomer';
  return `${/^[aeiou]/.test(holder) ? 'An' : 'A'} ${holder} bot`;
}

function choicesFor(seat: SeatStatus, company: CompanyStatus): Pickable[] {
  const others = company.players.filter(({ id }) => id !== company.you);
  const bots = new Set([...Object.keys(BOT_LEVELS), ...(isBotHolder(seat.holder) ? [seat.holder] : [])]);
  return [
    { value: 'person', label: 'You' },
    ...others.map(({ id, name }) => ({ value: TO_PLAYER + id, label: name })),
    ...[...bots, EMPTY].map((holder) => ({ value: holder, label: holderLabel({ ...seat, holder }, company) })),
  ];
}

function SeatRow({ seat }: { seat: SeatStatus }): ReactElement {
  const session = useSession();
  const company = useCompany();
  const { id, name, holder, player } = seat;
  const here = useSessionState(({ presence }) => presence.here);
  const give = (to: string): void => {
    const command: Command = to.startsWith(TO_PLAYER)
      ? { type: 'hand', seat: id, player: to.slice(TO_PLAYER.length) }
      : { type: 'hold', seat: id, holder: to };
    void session.send(command);
  };
  if (company.you !== null && (company.you === company.host || holder === 'person')) {
    const value = holder === FRIEND ? `${TO_PLAYER}${player ?? ''}` : holder;
    return <SelectField label={name} value={value} choices={choicesFor(seat, company)} onChange={give} />;
  }
  return (
    <Field label={name}>
      {(labelled) => (
        <span className="row">
          <output id={labelled}>
            <bdi>{holderLabel(seat, company)}</bdi>
          </output>
          {company.you !== null && player !== null && !here.includes(player) && !here.includes(company.host) && (
            <Button size="small" aria-label={`Leave ${name} to a bot`} onClick={() => give('standard')}>
              Leave to a bot
            </Button>
          )}
          {company.you !== null && player === null && (
            <Button size="small" aria-label={`Play ${name}`} onClick={() => give('person')}>
              Take
            </Button>
          )}
        </span>
      )}
    </Field>
  );
}

/** Who plays each seat, with whatever the reader may change about that. */
export function Seats(): ReactElement {
  const { gathering } = useCompany();
  const seats = useSessionState((state) => state.seats);
  const brings = useSessionState(({ welcome }) => welcome?.brings);
  return (
    <section className="stack" aria-label="Seats">
      {seats.map((seat) => (
        <div key={seat.id} className="stack">
          <SeatRow seat={seat} />
          {gathering && seat.holder === 'person' && brings?.seats.includes(seat.id) && (
            <Bring shelf={brings.shelf} seat={seat.id} />
          )}
        </div>
      ))}
    </section>
  );
}
