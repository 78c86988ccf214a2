import type { ReactElement } from 'react';
import { Dialog } from '../../ui/Dialog';
import { linkTo } from '../route';
import { SpeedSelect } from '../table/Controls';
import { STRIDES } from './Transport';

const KEYS = [
  { keys: ['Space'], does: 'Play or pause' },
  ...STRIDES.map(({ name, keys }) => ({ keys: [keys.back, keys.on], does: `A ${name} back, or on` })),
  { keys: ['Home', 'End'], does: 'The start, or the end' },
];

export function ReplayMenu({ onClose }: { onClose: () => void }): ReactElement {
  const extra = (
    <>
      <SpeedSelect />
      <a className="button" href={linkTo({ page: 'front' })}>
        Leave
      </a>
    </>
  );
  return (
    <Dialog title="Replay" width={520} extra={extra} onClose={onClose}>
      <dl className="replay-keys">
        {KEYS.map(({ keys, does }) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
