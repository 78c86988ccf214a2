import type { ReactElement } from 'react';
import { plural } from '../../kernel/words';
import { Icon } from '../art/Icon';
import type { PlacedFault } from './text/faults';

const MOST_LISTED = 100;

interface FaultListProps {
  /** None, until the first check is over. */
  faults: readonly PlacedFault[] | undefined;
  isStale: boolean;
  onShow: (fault: PlacedFault) => void;
}

export function FaultList({ faults, isStale, onShow }: FaultListProps): ReactElement {
  return (
    <section className="editor-faults" aria-label="Faults" aria-busy={isStale} data-sound={!faults?.length}>
      <h3 role="status">
        <Icon name={!faults ? 'hourglass' : faults.length > 0 ? 'hazard-sign' : 'check-mark'} />
        {!faults ? 'Checking…' : faults.length > 0 ? plural(faults.length, 'fault') : 'No faults. It is ready to play.'}
      </h3>
      <ol>
        {faults?.slice(0, MOST_LISTED).map((fault, index) => (
          <li key={index}>
            <button type="button" onClick={() => onShow(fault)}>
              <b>{index + 1}</b> <span>{fault.message}</span> <small>line {fault.line}</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
