import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { NewGame } from '../../match/protocol';
import { useLoaded } from '../shell/use-loaded';
import { Dialog } from '../ui/Dialog';

const BalanceReport = lazy(async () => ({ default: (await import('../workshop/BalanceReport')).BalanceReport }));

/** The balance report, on the same game that "Play it now" would start. */
export function Balance({ game, onClose }: { game: () => Promise<NewGame>; onClose: () => void }): ReactElement {
  // Nothing can be edited while this is open.
  const [load] = useState(() => game);
  const { value, error } = useLoaded(load);
  return (
    <Dialog title="Balance report" width={1100} tall onClose={onClose}>
      {error && <p className="problem">{error}</p>}
      <Suspense fallback={<p className="faint">Loading the rules…</p>}>
        {value && <BalanceReport scenario={value.scenario} files={value.files ?? {}} config={value.config} />}
      </Suspense>
    </Dialog>
  );
}
