import { useMemo, useSyncExternalStore } from 'react';
import type { Insets } from '../../board/camera';

/** The same two widths as in compact.css. */
const COMPACT = '(width < 1000px)';
const UPRIGHT = '(width < 700px)';
/** The controls along the top, and the row of folded panels under them. */
const COVERED = { upright: 128, sideways: 46 };

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

const useMedia = (query: string): boolean => useSyncExternalStore(onResize, () => matchMedia(query).matches);

/** A phone, or any window too narrow for panels beside the board. */
export const useIsCompact = (): boolean => useMedia(COMPACT);

/** What the camera keeps clear of. On a compact screen an open panel lies over the board, and takes no room from it. */
export function useInsets({ top, right, bottom, left }: Insets): Insets {
  const isCompact = useIsCompact();
  const covered = useMedia(UPRIGHT) ? COVERED.upright : COVERED.sideways;
  return useMemo(
    () => (isCompact ? { top: covered, right: 0, bottom, left: 0 } : { top, right, bottom, left }),
    [isCompact, covered, top, right, bottom, left],
  );
}
