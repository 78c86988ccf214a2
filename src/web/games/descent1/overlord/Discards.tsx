import type { ReactElement } from 'react';
import { cardOf } from '../../../../games/descent1/overlord/table';
import { countOf, unique } from '../../../../kernel/lists';
import { Dialog } from '../../../ui/Dialog';
import { usePlay } from '../play/context';
import { OverlordCardFace } from './OverlordCardFace';

/** The overlord's discards, which anyone may look through. The latest come first. */
export function Discards({ onClose }: { onClose: () => void }): ReactElement {
  const { scene } = usePlay();
  const discards = scene.state.overlord?.discards ?? [];
  return (
    <Dialog title="The overlord’s discards" width={820} onClose={onClose}>
      {discards.length === 0 && <p className="faint">Nothing has been discarded.</p>}
      <div className="cards">
        {unique(discards.toReversed()).map((id) => (
          <OverlordCardFace
            key={id}
            card={cardOf(scene, id)}
            stamp={countOf(discards, id) > 1 ? `×${countOf(discards, id)}` : undefined}
          />
        ))}
      </div>
    </Dialog>
  );
}
