import { Tooltip } from 'radix-ui';
import { type MouseEvent, type PointerEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';

const LONG_PRESS_MS = 450;

interface TipProps {
  /** With none, the child stands alone. */
  tip: ReactNode;
  /** The child does nothing when clicked, so a tap may open the tip. Otherwise it takes a long press. */
  onTap?: boolean;
  /** A finger's first tap opens the tip, and only its second reaches the child. */
  tapFirst?: boolean;
  side?: 'top' | 'right' | 'bottom' | 'left';
  children: ReactElement;
}

/** Explains its child on hover, focus or touch. */
export function Tip({ tip, onTap = false, tapFirst = false, side = 'top', children }: TipProps): ReactElement {
  const [open, setOpen] = useState(false);
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; asksForTip?: boolean }>({});
  if (!tip) return children;

  const release = (): void => clearTimeout(press.current.timer);
  const hold = ({ pointerType }: PointerEvent): void => {
    press.current = {};
    if (pointerType !== 'touch') return;
    press.current.asksForTip = tapFirst && !open;
    press.current.timer = setTimeout(() => {
      press.current.asksForTip = true;
      setOpen(true);
    }, LONG_PRESS_MS);
  };
  const click = (event: MouseEvent): void => {
    if (!onTap && !press.current.asksForTip) return;
    event.preventDefault();
    event.stopPropagation();
    press.current = {};
    setOpen(true);
  };
  return (
    <Tooltip.Root open={open} onOpenChange={setOpen}>
      <Tooltip.Trigger
        asChild
        onPointerDown={hold}
        onPointerUp={release}
        onPointerCancel={release}
        onClickCapture={click}
      >
        {children}
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tip" side={side} sideOffset={6} collisionPadding={8}>
          {tip}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

export function TipProvider({ children }: { children: ReactNode }): ReactElement {
  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      {children}
    </Tooltip.Provider>
  );
}
