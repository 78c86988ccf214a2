import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { saveCopy } from '../save-copy';
import { useSession, useSessionState } from '../session/context';
import { useCompany } from './use-company';

const EXPORT_HELP = {
  free: 'A file with the whole game, which any Torchfall can import.',
  consent: 'A copy would show everyone’s secrets and the dice to come, so the others must agree.',
  agreed: 'The others have agreed to a copy of the game as it was then.',
};

export function GameKeeping({ onDone }: { onDone: () => void }): ReactElement {
  const session = useSession();
  const { you, export: leave, players } = useCompany();
  const scenario = useSessionState(({ welcome }) => welcome?.scenario.id ?? '');
  const isOver = useSessionState(({ settled }) => Boolean(settled?.outcome));
  const isSeated = useSessionState(({ seats }) => seats.some(({ holder }) => holder === 'person'));
  // With others it cannot be taken back without them, so it asks.
  const [isSure, setSure] = useState(players.length === 1);
  const send = async (type: 'ask-export' | 'resign'): Promise<void> => {
    if (await session.send({ type })) onDone();
  };
  if (you === null) return <p className="faint">Only a player can export a game.</p>;
  const resignHelp =
    players.length > 1
      ? 'If others play your side, a bot takes your seats. If you are its last player, the side loses.'
      : 'Your side loses. Undo takes it back.';
  return (
    <div className="stack">
      <Field label="A copy of the game" help={EXPORT_HELP[leave]}>
        {() => (
          <span className="row">
            {leave !== 'consent' && (
              <Button onClick={() => void saveCopy({ id: session.id, scenario }, session.key)}>Export</Button>
            )}
            {leave !== 'free' && (
              <Button onClick={() => void send('ask-export')}>
                {leave === 'agreed' ? 'Ask again' : 'Ask to export'}
              </Button>
            )}
          </span>
        )}
      </Field>
      <Field label="Give up" help={resignHelp}>
        {() => (
          <Button
            barred={isOver ? 'The game is over.' : isSeated ? undefined : 'You hold no seat.'}
            onClick={isSure ? () => void send('resign') : () => setSure(true)}
          >
            {isSure && players.length > 1 ? 'Yes, resign' : 'Resign'}
          </Button>
        )}
      </Field>
    </div>
  );
}
