import { type ReactElement, use } from 'react';
import { Button } from '../../ui/Button';
import { OpenGuideContext } from './guide';

/** Reopens the screen's guide. With none, there is no button. */
export function GuideButton({ onOpen }: { onOpen?: () => void }): ReactElement | null {
  const openGuide = use(OpenGuideContext);
  if (!openGuide) return null;
  const open = (): void => {
    openGuide();
    onOpen?.();
  };
  return (
    <Button icon="direction-signs" onClick={open}>
      Quick guide
    </Button>
  );
}
