import { create } from 'zustand';

/** How many times faster than normal things are shown. */
export const SPEEDS = { slow: 0.6, normal: 1, fast: 2.5, instant: Number.POSITIVE_INFINITY } as const;
export type Speed = keyof typeof SPEEDS;

export const BOT_LEVELS = {
  easy: 'Plays like a beginner.',
  standard: 'Knows the odds, and plays to the objective.',
  strong: 'Plans whole turns, and plays as a team.',
} as const;
export type BotLevel = keyof typeof BOT_LEVELS;

export const MOTIONS = { system: 'As this device is set', reduced: 'Reduced', full: 'Full' } as const;
export const NARRATIONS = { brief: 'What matters most', full: 'Every line', none: 'None of it' } as const;

export interface Preferences {
  speed: Speed;
  motion: keyof typeof MOTIONS;
  muted: boolean;
  /** From 0 to 1. */
  volume: number;
  /** How much of the log a screen reader is told. */
  narration: keyof typeof NARRATIONS;
  /** For the bots of new games. */
  bots: BotLevel;
  /** What the person last called themselves at a table. */
  name: string;
  /** By panel. One left out is as the screen's size suggests. */
  folded: Record<string, boolean>;
}

const KEY = 'torchfall.preferences';

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};

const oneOf = <Key extends string>(choices: Record<Key, unknown>, value: unknown, otherwise: NoInfer<Key>): Key =>
  typeof value === 'string' && Object.hasOwn(choices, value) ? (value as Key) : otherwise;

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '{}');
  } catch {
    return {};
  }
}

/** Each setting is checked by itself, so one that is damaged, or from another version, costs no other. */
export function preferencesIn(text: string | null): Preferences {
  const { speed, motion, muted, volume, narration, bots, name, folded } = fieldsOf(fieldsOf(parsed(text)).state);
  const folds = Object.entries(fieldsOf(folded)).filter(
    (fold): fold is [string, boolean] => typeof fold[1] === 'boolean',
  );
  return {
    speed: oneOf(SPEEDS, speed, 'normal'),
    motion: oneOf(MOTIONS, motion, 'system'),
    muted: muted === true,
    volume: typeof volume === 'number' && volume >= 0 && volume <= 1 ? volume : 0.6,
    narration: oneOf(NARRATIONS, narration, 'brief'),
    bots: oneOf(BOT_LEVELS, bots, 'standard'),
    name: typeof name === 'string' ? name : '',
    folded: Object.fromEntries(folds),
  };
}

/** A browser may forbid storage, or have none left. The settings then last as long as the page. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

/** What this browser remembers between games. */
export const usePreferences = create<Preferences>(() => preferencesIn(withStorage((storage) => storage.getItem(KEY))));

// Only what has changed is written, so that a second tab does not put back what it read long ago.
usePreferences.subscribe((now, before) =>
  withStorage((storage) => {
    const changed = Object.entries(now).filter(([name, value]) => value !== before[name as keyof Preferences]);
    const state = { ...preferencesIn(storage.getItem(KEY)), ...Object.fromEntries(changed) };
    storage.setItem(KEY, JSON.stringify({ state }));
  }),
);
