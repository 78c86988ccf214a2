import { create } from 'zustand';
import { persist } from 'zustand/middleware';

interface Learning {
  /** The ids of the guides that have been shown. */
  seen: readonly string[];
  /** No guide opens by itself. */
  quiet: boolean;
  /** The guided dungeon has been played to its end. */
  taught: boolean;
}

/** What this browser has been shown of how to play. */
export const useLearning = create<Learning>()(
  persist((): Learning => ({ seen: [], quiet: false, taught: false }), { name: 'torchfall.learning' }),
);
