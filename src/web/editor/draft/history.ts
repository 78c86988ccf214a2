import type { Version } from '../format';

export interface History {
  past: readonly Version[];
  present: Version;
  future: readonly Version[];
  /** What made the latest change, and when. */
  latest?: { source: string; at: number };
}

const MOST_STEPS = 300;
/** Changes to one field that follow each other this closely are undone together. */
const PAUSE_MS = 1200;

export const historyOf = (text: string): History => ({
  past: [],
  present: { text, shift: { x: 0, y: 0 } },
  future: [],
});

/** `source` names the field being typed in, if any. */
export function changed(history: History, { text, shift }: Version, source?: string, at = Date.now()): History {
  const { past, present, latest } = history;
  if (text === present.text) return history;
  const goesOn = latest !== undefined && latest.source === source && at - latest.at < PAUSE_MS;
  return {
    past: goesOn ? past : [...past.slice(1 - MOST_STEPS), present],
    present: { text, shift },
    future: [],
    ...(source !== undefined && { latest: { source, at } }),
  };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), present: last, future: [present, ...future] } : history;
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
