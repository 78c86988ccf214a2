import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { showKeys } from '../../ui/KeyList';
import { linkTo } from '../route';
import { SettingsButton } from '../settings/Settings';
import { SpeedSelect } from '../table/Controls';

export function ReplayMenu({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Replay" width={520} onClose={onClose}>
      <div className="stack">
        <p>This is the game as it was recorded, without what was undone. Nothing that you do here changes it.</p>
        <div className="row">
          <SpeedSelect />
          <SettingsButton />
          <Button onClick={showKeys}>Keys</Button>
          <span className="spacer" />
          <a className="button" href={linkTo({ page: 'front' })}>
            Leave
          </a>
        </div>
      </div>
    </Dialog>
  );
}
