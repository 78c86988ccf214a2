import type { ReactElement } from 'react';
import { keptPacks } from '../../../games/packs/kept';
import { must } from '../../../kernel/lists';
import { Button } from '../../ui/Button';
import { addKept } from '../api';
import { useSession, useSessionState } from '../session/context';
import { PackShelf } from './PackShelf';
import type { Shelved } from './shelf';

/** The referee's way to correct cards and maps in a running game. */
export function BringPack({ onDone }: { onDone: () => void }): ReactElement {
  const session = useSession();
  const { scenario, packs = [] } = useSessionState(({ welcome }) => must(welcome, 'welcome'));
  const bring = async ({ kept, text }: Shelved): Promise<void> => {
    const { id } = kept ?? (await addKept(keptPacks.id, text));
    session.skip();
    if (await session.send({ type: 'amend', kept: id })) onDone();
  };
  return (
    <section className="stack" aria-label="Corrected cards and maps">
      <h3>Corrected cards and maps</h3>
      <p className="faint">A pack counts from now on. Once it is in, the game cannot go back to an earlier turn.</p>
      <PackShelf
        game={scenario.game}
        earlier={(game) => (game === scenario.game ? packs : [])}
        row={(pack, attempt) => (
          <>
            <span className="pack-name">{pack.title}</span>
            <Button tone="primary" aria-label={`Bring in ${pack.title}`} onClick={() => attempt(() => bring(pack))}>
              Bring in
            </Button>
          </>
        )}
      />
    </section>
  );
}
