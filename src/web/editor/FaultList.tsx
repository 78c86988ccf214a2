import type { ReactElement } from 'react';
import { plural } from '../../kernel/lists';
import { Icon } from '../art/Icon';
import type { Verdict } from './draft/use-verdict';
import type { PlacedFault } from './text/faults';

const MOST_LISTED = 100;

export function FaultList({
  verdict,
  isStale,
  onShow,
}: {
  verdict: Verdict | undefined;
  isStale: boolean;
  onShow: (fault: PlacedFault) => void;
}): ReactElement {
  const faults = verdict?.faults ?? [];
  return (
    <section
      className="editor-faults"
      aria-label="Faults"
      aria-busy={isStale}
      data-sound={verdict?.playable !== undefined}
    >
      <h3 role="status">
        <Icon name={!verdict ? 'hourglass' : faults.length > 0 ? 'hazard-sign' : 'check-mark'} />
        {!verdict
          ? 'Checking…'
          : faults.length > 0
            ? plural(faults.length, 'fault')
            : 'No faults. It is ready to play.'}
      </h3>
      <ol>
        {faults.slice(0, MOST_LISTED).map((fault, index) => (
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
