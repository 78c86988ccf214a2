import './warband.css';
import type { ReactElement, ReactNode } from 'react';

interface ScreenProps {
  label: string;
  header: ReactNode;
  footer?: ReactNode;
  /** The open decision's topic, if it answers one. */
  topic?: string | undefined;
  busy?: boolean;
  children: ReactNode;
}

/** The frame of every page that is about a warband. */
export function Screen({ label, header, footer, topic, busy, children }: ScreenProps): ReactElement {
  return (
    <section className="band-screen" aria-label={label} aria-busy={busy} data-topic={topic}>
      <header>{header}</header>
      {children}
      {footer && <footer>{footer}</footer>}
    </section>
  );
}
