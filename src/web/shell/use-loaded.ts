import { useEffect, useState } from 'react';
import { messageOf } from './toasts';

export interface Loaded<Value> {
  value?: Value;
  error?: string;
  reload: () => void;
}

/** Runs `load` on mounting and whenever it changes, so it must be a stable function. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [result, setResult] = useState<Omit<Loaded<Value>, 'reload'>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load, attempt]);
  return { ...result, reload: () => setAttempt((count) => count + 1) };
}
