import { useMemo, useSyncExternalStore } from 'react';
import type { Insets } from '../../board/camera';

/** The same two widths as in compact.css. */
const COMPACT = '(width < 1000px)';
const UPRIGHT = '(width < 700px)';
/** The controls along the top, and the row of folded panels under them. */
const COVERED = { upright: 128, sideways: 88 };
/** Sideways, those panels keep to the corners, and height is too scarce to keep clear of them. */
const SIDEWAYS_HUD = 46;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

const useMedia = (query: string): boolean => useSyncExternalStore(onResize, () => matchMedia(query).matches);

/** A phone, or any window too narrow for panels beside the board. */
export const useIsCompact = (): boolean => useMedia(COMPACT);

/**
 * What the camera keeps clear of. On a compact screen an open panel lies over the board, and takes no room from it.
 * `labels` is the height of any that lie along the top of the board.
 */
export function useInsets({ top, right, bottom, left }: Insets, labels = 0): Insets {
  const isCompact = useIsCompact();
  const covered = useMedia(UPRIGHT) ? COVERED.upright : labels > 0 ? COVERED.sideways : SIDEWAYS_HUD;
  return useMemo(
    () =>
      isCompact ? { top: covered + labels, right: 0, bottom, left: 0 } : { top: top + labels, right, bottom, left },
    [isCompact, covered, labels, top, right, bottom, left],
  );
}
