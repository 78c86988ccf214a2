import { Dialog as Radix } from 'radix-ui';
import { type CSSProperties, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Button } from './Button';
import { classes } from './classes';
import { focusAnswers, focusByKey, isKeyboardInUse, isLive } from './focus';

interface DialogProps {
  title: string;
  width?: number;
  /** It keeps one height, whatever it holds. */
  tall?: boolean;
  /** Shown beside the title. */
  extra?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A request to the table lies over any dialog, and answering it is no reason to close that. */
function keepOpenUnderNotices(event: Event): void {
  if (event.target instanceof Element && event.target.closest('.notices')) event.preventDefault();
}

export function Dialog({ title, width = 640, tall, extra, onClose, children }: DialogProps): ReactElement {
  const content = useRef<HTMLDivElement>(null);
  // Focusing the first control would open its tip, and focusing a search box would raise a tablet's keyboard.
  const focusDialog = (event: Event): void => {
    event.preventDefault();
    const search = matchMedia('(pointer: fine)').matches
      ? content.current?.querySelector<HTMLElement>('[type="search"]')
      : null;
    (search ?? content.current)?.focus();
  };
  const [opener] = useState(() => document.activeElement);
  const returnFocus = (event: Event): void => {
    event.preventDefault();
    if (!isKeyboardInUse() || document.activeElement?.closest('.veil')) return;
    if (isLive(opener) && opener !== document.body) focusByKey(opener);
    else focusAnswers();
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <div className="veil">
          <Radix.Content
            ref={content}
            className={classes('panel dialog', tall && 'tall')}
            style={{ '--width': `${width}px` } as CSSProperties}
            aria-describedby={undefined}
            onOpenAutoFocus={focusDialog}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={keepOpenUnderNotices}
          >
            <header>
              <Radix.Title>{title}</Radix.Title>
              {extra}
              <Button tone="quiet" aria-label="Close" onClick={onClose}>
                <svg viewBox="0 0 12 12" width="14" height="14" aria-hidden>
                  <path d="M1 1l10 10M11 1L1 11" stroke="currentColor" strokeWidth="1.8" />
                </svg>
              </Button>
            </header>
            <div className="dialog-body">{children}</div>
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
