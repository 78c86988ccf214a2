import type { ReactElement } from 'react';
import { Menu } from '../../../shell/table/Menu';
import { Dialog } from '../../../ui/Dialog';
import { DungeonCard } from '../cards/DungeonCard';
import { Discards } from '../overlord/Discards';
import { Referee } from '../referee/Referee';
import { SheetDialog } from '../sheet/SheetDialog';
import { usePlay } from './context';

export function Overlays(): ReactElement | null {
  const { overlay, show } = usePlay();
  const close = (): void => show(undefined);
  switch (overlay?.type) {
    case undefined:
      return null;
    case 'menu':
      return <Menu referee={<Referee />} onClose={close} />;
    case 'discards':
      return <Discards onClose={close} />;
    case 'referee':
      return (
        <Dialog title="Referee" width={700} onClose={close}>
          <Referee about={overlay.figure} />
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
