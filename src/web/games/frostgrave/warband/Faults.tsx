import './warband.css';
import type { ReactElement, ReactNode } from 'react';

export function Faults({
  lead,
  faults,
  children,
}: {
  lead: string;
  faults: readonly string[];
  children?: ReactNode;
}): ReactElement {
  return (
    <section className="band-faults" role="alert">
      <strong>{lead}</strong>
      <ul>
        {faults.map((fault, index) => (
          <li key={index}>{fault}</li>
        ))}
      </ul>
      {children}
    </section>
  );
}
