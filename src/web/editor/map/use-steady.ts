import { useMemo } from 'react';

/** Keeps one object for as long as its JSON stays the same, so that what is painted from it is not painted again. */
export function useSteady<Value>(value: Value): Value {
  const json = JSON.stringify(value);
  return useMemo(() => JSON.parse(json) as Value, [json]);
}
