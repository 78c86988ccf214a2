import type { ReactElement, ReactNode } from 'react';
import { linkTo } from '../route';
import { useSession } from '../session/context';

/** It carries the session's key, so that a spectator or the big screen is shown no more there than here. */
export function ReplayLink({ className, children }: { className: string; children: ReactNode }): ReactElement {
  const { id, key } = useSession();
  return (
    <a className={className} href={linkTo({ page: 'replay', id, key })}>
      {children}
    </a>
  );
}
