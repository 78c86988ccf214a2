import { type ReactElement, useCallback, useState } from 'react';
import type { Kept } from '../../../match/protocol';
import { FileButton } from '../../ui/FileButton';
import { addKept, listKept } from '../api';
import { readPickedFile } from '../library/files';
import { useShelfModule } from '../library/shelf-module';
import { useSession, useSessionState } from '../session/context';
import { toastError } from '../toasts';
import { useLoaded } from '../use-loaded';

/** The shelf has its own limit, and names it. */
const LONGEST_FILE = 250_000;

/** Puts a document of the player's own, such as a warband, in their seat. */
export function Bring({ shelf, seat }: { shelf: string; seat: string }): ReactElement {
  const session = useSession();
  const { value: kept = [], reload } = useLoaded(useCallback(() => listKept(shelf), [shelf]));
  const nameOf = useShelfModule(shelf).value?.nameOf;
  const [isBrought, setBrought] = useState(false);
  const name = useSessionState(({ seats }) => seats.find(({ id }) => id === seat)?.name);
  const bring = ({ id }: Pick<Kept, 'id'>): void =>
    void session.send({ type: 'bring', seat, kept: id }).then((taken) => taken && setBrought(true));
  const bringFile = async (file: File): Promise<void> => {
    bring(await addKept(shelf, await readPickedFile(file, LONGEST_FILE)));
    reload();
  };
  return (
    <div className="row bring">
      <small className="faint" role="status">
        {isBrought ? (
          <b>
            ✓ You will play <bdi>{name}</bdi>.
          </b>
        ) : (
          `Bring your own ${shelf}.`
        )}{' '}
        It goes back to your library with all that it has won and lost.
      </small>
      {nameOf && kept.length > 0 && (
        <select aria-label={`Bring your own ${shelf}`} value="" onChange={({ target }) => bring({ id: target.value })}>
          <option value="">From your library…</option>
          {kept.map(({ id, text }) => (
            <option key={id} value={id}>
              {nameOf(text)}
            </option>
          ))}
        </select>
      )}
      <FileButton picker={{ accept: '.json' }} onPick={(file) => void bringFile(file).catch(toastError)}>
        From a file…
      </FileButton>
    </div>
  );
}
