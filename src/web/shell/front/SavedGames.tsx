import { type ReactElement, useState } from 'react';
import type { GameSummary } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { deleteGame, listGames } from '../api';
import { linkTo } from '../route';
import { toastError } from '../toasts';
import { useLoaded } from '../use-loaded';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function SavedGame({ game, onDeleted }: { game: GameSummary; onDeleted: () => void }): ReactElement {
  // Deleting is the one thing that undo cannot mend, so it asks.
  const [doubting, setDoubting] = useState(false);
  return (
    <li>
      <div>
        <strong>{game.seats.map((seat) => seat.name).join(', ') || game.title}</strong>
        <p>{game.outcome?.text ?? game.headline}</p>
        <small className="faint">
          {game.title} · {WHEN.format(new Date(game.updatedAt))}
        </small>
      </div>
      {doubting ? (
        <>
          <Button tone="primary" onClick={() => void deleteGame(game.id).then(onDeleted, toastError)}>
            Delete for good
          </Button>
          <Button onClick={() => setDoubting(false)}>Keep</Button>
        </>
      ) : (
        <>
          <a className="button" href={linkTo({ page: 'game', id: game.id })}>
            {game.outcome ? 'Look back' : 'Continue'}
          </a>
          <Button tone="quiet" icon="trash-can" aria-label="Delete" tip="Delete" onClick={() => setDoubting(true)} />
        </>
      )}
    </li>
  );
}

export function SavedGames(): ReactElement | null {
  const { value: games = [], error, reload } = useLoaded(listGames);
  if (error) return <p className="problem">Saved games cannot be listed. {error}</p>;
  if (games.length === 0) return null;
  return (
    <section className="panel saved" aria-label="Saved games">
      <h3>Saved games</h3>
      <ul>
        {games.map((game) => (
          <SavedGame key={game.id} game={game} onDeleted={reload} />
        ))}
      </ul>
    </section>
  );
}
