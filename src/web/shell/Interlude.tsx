import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../art/Icon';
import { linkTo } from './route';

/** A whole page for a wait or, given a problem, for what went wrong. */
export function Interlude({ problem, children }: { problem?: string | null; children?: ReactNode }): ReactElement {
  return (
    <main className="interlude">
      <Icon name="torch" size={64} className="flicker" />
      {problem ? <p role="alert">{problem}</p> : <p role="status">Lighting the torches…</p>}
      {problem && (
        <div className="row">
          {children}
          <a className="button" href={linkTo({ page: 'front' })}>
            Front page
          </a>
        </div>
      )}
    </main>
  );
}
