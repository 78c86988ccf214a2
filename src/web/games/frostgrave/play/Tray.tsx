import { Popover } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { IconName } from '../../../art/icon-names';
import { Button } from '../../../ui/Button';

interface TrayProps {
  label: string;
  icon: IconName;
  pressed?: boolean;
  children: ReactNode;
}

/** A button that opens a set of others above the bar. Using one of them closes it. */
export function Tray({ label, icon, pressed, children }: TrayProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button icon={icon} aria-pressed={pressed}>
          {label} <span aria-hidden>▴</span>
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="panel battle-tray"
          aria-label={label}
          side="top"
          sideOffset={10}
          collisionPadding={8}
          onOpenAutoFocus={(event) => {
            // Focusing the first button would open its tip.
            event.preventDefault();
            (event.currentTarget as HTMLElement).focus();
          }}
          onClick={({ target }) => (target as Element).closest('button:not([aria-disabled])') && setOpen(false)}
        >
          {children}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
