import { type ReactElement, useState } from 'react';
import { browserLink, type GameSummary } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { FileButton } from '../../ui/FileButton';
import { deleteGame, importGame, knownBrowser, listGames, restoreGame } from '../api';
import { ShareLink } from '../company/ShareLink';
import { goTo, linkTo } from '../route';
import { saveCopy } from '../save-copy';
import { toast, toastError } from '../toasts';
import { useLoaded } from '../use-loaded';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const SHOWN_AT_FIRST = 3;

function Actions({ game, onChange }: { game: GameSummary; onChange: () => void }): ReactElement {
  const { id, isHost, others, deleted, outcome } = game;
  // Alone, a deletion is simply restored. With others, it sends them away, or gives up a seat's key.
  const [doubting, setDoubting] = useState(false);
  const remove = (): void => void deleteGame(id).then(onChange, toastError);
  if (deleted) return <Button onClick={() => void restoreGame(id).then(onChange, toastError)}>Restore</Button>;
  if (doubting)
    return (
      <>
        <Button tone="primary" onClick={remove}>
          {isHost ? 'Delete for everyone' : 'Take off my list'}
        </Button>
        <Button onClick={() => setDoubting(false)}>Keep</Button>
      </>
    );
  return (
    <>
      <a className="button" href={linkTo({ page: 'game', id })}>
        {outcome ? 'Look back' : 'Continue'}
      </a>
      <a className="button quiet small" href={linkTo({ page: 'replay', id })}>
        Replay
      </a>
      <Button tone="quiet" size="small" onClick={() => void saveCopy(game)}>
        Export
      </Button>
      <Button
        tone="quiet"
        icon="trash-can"
        aria-label="Delete"
        tip="Delete"
        onClick={others.length > 0 ? () => setDoubting(true) : remove}
      />
    </>
  );
}

function SavedGame({ game, onChange }: { game: GameSummary; onChange: () => void }): ReactElement {
  const { seats, title, others, outcome, headline, updatedAt, yourTurn, deleted } = game;
  return (
    <li>
      <div>
        <strong>{seats.map((seat) => seat.name).join(', ') || title}</strong>
        <p>
          {yourTurn && others.length > 0 && !deleted && <b className="your-turn">Your turn</b>}
          {outcome?.text ?? headline}
        </p>
        <small className="faint">
          {title} · {WHEN.format(new Date(updatedAt))}
          {others.map((name, index) => (
            <span key={index}>
              {index === 0 ? ' · with ' : ', '}
              <bdi>{name}</bdi>
            </span>
          ))}
        </small>
      </div>
      <Actions key={`${deleted}`} game={game} onChange={onChange} />
    </li>
  );
}

function OtherBrowser({ onClose }: { onClose: () => void }): ReactElement {
  const { value: key, error } = useLoaded(knownBrowser);
  return (
    <Dialog title="Your games in another browser" onClose={onClose}>
      {key === undefined ? (
        <p className="problem">{error}</p>
      ) : (
        <ShareLink
          secret
          label="Your browser link"
          help="It opens all your games and your library. Keep it, in case this browser forgets them, and give it to nobody."
          link={location.origin + browserLink(key)}
        />
      )}
    </Dialog>
  );
}

function importFile(file: File): void {
  toast('Reading the save…');
  importGame(file).then(({ id, key }) => {
    toast('It has been added as a new game.');
    goTo({ page: 'game', id, key });
  }, toastError);
}

export function SavedGames(): ReactElement | null {
  const { value: listed, error, reload } = useLoaded(listGames);
  const games = listed ?? [];
  const [showing, setShowing] = useState<'first' | 'all' | 'deleted'>('first');
  const [isSharing, setSharing] = useState(false);
  const [kept, deleted] = [games.filter((game) => !game.deleted), games.filter((game) => game.deleted)];
  const inBin = showing === 'deleted' && deleted.length > 0;
  const shown = inBin ? deleted : kept.slice(0, showing === 'all' ? undefined : SHOWN_AT_FIRST);
  const quiet = { tone: 'quiet', size: 'small' } as const;
  const importing = (
    <FileButton {...quiet} picker={{ accept: '.json' }} onPick={importFile}>
      Import a saved game…
    </FileButton>
  );
  if (error) return <p className="problem">Saved games cannot be listed. {error}</p>;
  // The button for importing moves once the list has come, and a file picked before that would be lost.
  if (!listed) return null;
  if (games.length === 0) return <p className="no-games">{importing}</p>;
  return (
    <section className="panel saved" aria-label="Saved games">
      <h3>{inBin ? 'Deleted games' : 'Saved games'}</h3>
      <ul>
        {shown.map((game) => (
          <SavedGame key={game.id} game={game} onChange={reload} />
        ))}
      </ul>
      <div className="row">
        {(inBin || shown.length < kept.length) && (
          <Button {...quiet} onClick={() => setShowing('all')}>
            {inBin ? '‹ Saved games' : `Show all ${kept.length}`}
          </Button>
        )}
        {!inBin && deleted.length > 0 && (
          <Button {...quiet} onClick={() => setShowing('deleted')}>
            Deleted ({deleted.length})
          </Button>
        )}
        <span className="spacer" />
        {importing}
        <Button {...quiet} onClick={() => setSharing(true)}>
          Use in another browser…
        </Button>
      </div>
      {isSharing && <OtherBrowser onClose={() => setSharing(false)} />}
    </section>
  );
}
