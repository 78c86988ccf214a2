import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes';

interface FoldProps {
  title: string;
  className: string;
  folded: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** A panel with a heading that folds it. What a folded one still shows is up to its children. */
export function Fold({ title, className, folded, onToggle, children }: FoldProps): ReactElement {
  return (
    <section className={classes('panel fold', className, folded && 'folded')} aria-label={title}>
      <h2>
        <button type="button" aria-expanded={!folded} onClick={onToggle}>
          <span>{title}</span>
        </button>
      </h2>
      {children}
    </section>
  );
}
