import type { ReactElement, ReactNode } from 'react';
import { Menu } from '../../../shell/table/Menu';
import { Dialog } from '../../../ui/Dialog';
import { DungeonCard } from '../cards/DungeonCard';
import { Discards } from '../overlord/Discards';
import { Referee } from '../referee/Referee';
import { SheetDialog } from '../sheet/SheetDialog';
import { usePlay } from './context';

/** `corrections` are a campaign's, for the referee. It shows its sheet itself. */
export function Overlays({ corrections }: { corrections?: ReactNode }): ReactElement | null {
  const { overlay, show } = usePlay();
  const close = (): void => show(undefined);
  switch (overlay?.type) {
    case undefined:
    case 'campaign':
      return null;
    case 'menu':
      return <Menu referee={<Referee>{corrections}</Referee>} onClose={close} />;
    case 'discards':
      return <Discards onClose={close} />;
    case 'referee':
      return (
        <Dialog title="Referee" width={700} onClose={close}>
          <Referee about={overlay.figure}>{corrections}</Referee>
        </Dialog>
      );
    case 'sheet':
      return <SheetDialog figure={overlay.figure} onClose={close} />;
    case 'card':
      return (
        <Dialog title="Drawn earlier" width={400} onClose={close}>
          <div className="large-card">
            <DungeonCard drawn={overlay.drawn} />
          </div>
        </Dialog>
      );
  }
}
