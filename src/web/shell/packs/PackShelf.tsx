import './packs.css';
import { type ReactElement, type ReactNode, useState } from 'react';
import { keptPacks } from '../../../games/packs/kept';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { deleteKept } from '../api';
import { download } from '../library/files';
import { messageOf } from '../toasts';
import { useLoaded } from '../use-loaded';
import { keepPack, listPacks, type Shelved } from './shelf';

function Picker({ folder, onPick }: { folder?: boolean; onPick: (files: File[]) => void }): ReactElement {
  return (
    <FileButton
      picker={{ multiple: true, ...(folder ? { webkitdirectory: '' } : { accept: '.yaml,.yml' }) }}
      onPick={(...files) => onPick(files)}
    >
      {folder ? 'Load a folder…' : 'Load a pack…'}
    </FileButton>
  );
}

/** Does something to a pack, and shows why if it fails. */
export type Attempt = (work: () => Promise<unknown>) => void;

interface PackShelfProps {
  /** Only this rule set's packs are listed. */
  game?: string;
  /** The cards that a newly loaded pack may name. */
  earlier: (game: string) => readonly string[];
  row: (pack: Shelved, attempt: Attempt) => ReactNode;
  /** A pack in use cannot be deleted. */
  inUse?: (pack: Shelved) => boolean;
  onLoaded?: (pack: Shelved) => Promise<void>;
}

/** The packs in the library and those that the server offers, with buttons to load more. */
export function PackShelf({ game, earlier, row, inUse, onLoaded }: PackShelfProps): ReactElement {
  const { value: packs = [], error, reload } = useLoaded(listPacks);
  const [problem, setProblem] = useState<string>();
  const attempt: Attempt = (work) => {
    setProblem(undefined);
    work()
      .catch((cause: unknown) => setProblem(messageOf(cause)))
      .finally(reload);
  };
  const load = (files: File[]): void =>
    attempt(async () => {
      const pack = await keepPack(files, earlier);
      if (game !== undefined && pack.game !== game)
        throw new Error(`“${pack.title}” is kept, but it is for another game.`);
      await onLoaded?.(pack);
    });
  return (
    <div className="stack pack-shelf">
      {packs
        .filter((pack) => game === undefined || pack.game === game)
        .map((pack) => (
          <div key={pack.key} className="row">
            {row(pack, attempt)}
            <Button
              tone="quiet"
              aria-label={`Save ${pack.title}`}
              onClick={() => download(`${pack.id}.yaml`, pack.text, 'text/yaml')}
            >
              Save
            </Button>
            {pack.kept && !inUse?.(pack) && (
              <Button
                tone="quiet"
                aria-label={`Delete ${pack.title}`}
                tip="Games that use it keep their own copy."
                onClick={() => attempt(() => deleteKept(keptPacks.id, pack.key))}
              >
                Delete
              </Button>
            )}
          </div>
        ))}
      <div className="row">
        <Picker onPick={load} />
        <Picker folder onPick={load} />
      </div>
      {(problem ?? error) && (
        <p className="problem" role="alert">
          {problem ?? error}
        </p>
      )}
    </div>
  );
}
