import './warband.css';
import type { ReactElement, ReactNode } from 'react';

/** Cards under a heading. */
export function CardRow({
  title,
  note,
  children,
}: {
  title?: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="card-row" aria-label={title}>
      {(title ?? note) && (
        <header>
          {title && <h3>{title}</h3>}
          {note && <p className="faint">{note}</p>}
        </header>
      )}
      <div className="frost-cards">{children}</div>
    </section>
  );
}
