import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** How many times faster than normal things are shown. */
export const SPEEDS = { slow: 0.6, normal: 1, fast: 2.5, instant: Number.POSITIVE_INFINITY } as const;
export type Speed = keyof typeof SPEEDS;

export const BOT_LEVELS = {
  easy: 'Plays like a beginner.',
  standard: 'Knows the odds, and plays to the objective.',
  strong: 'Plans whole turns, and plays as a team.',
} as const;
export type BotLevel = keyof typeof BOT_LEVELS;

interface Preferences {
  speed: Speed;
  /** For the bots of new games. */
  bots: BotLevel;
  /** What the person last called themselves at a table. */
  name: string;
  /** By panel. One left out is as the screen's size suggests. */
  folded: Record<string, boolean>;
}

/** What this browser remembers between games. */
export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ speed: 'normal', bots: 'standard', name: '', folded: {} }), {
    name: 'torchfall.preferences',
  }),
);
