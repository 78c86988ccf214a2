import type { ReactElement, ReactNode } from 'react';
import { Tip } from '../../ui/Tip';

export function Gauge(props: { name: string; tip: string; picture?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Tip tip={props.tip} side="bottom" onTap>
      <div className="gauge" role="group" aria-label={props.name} tabIndex={0}>
        {props.picture}
        <span>
          <small>{props.name}</small>
          <b>{props.children}</b>
        </span>
      </div>
    </Tip>
  );
}
