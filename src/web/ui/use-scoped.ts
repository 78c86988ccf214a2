import { useState } from 'react';

/** State that is forgotten when its scope changes. */
export function useScoped<Value>(scope: string | undefined): [Value | undefined, (value: Value | undefined) => void] {
  const [held, setHeld] = useState<{ scope: string | undefined; value?: Value | undefined }>({ scope });
  if (held.scope !== scope) setHeld({ scope });
  return [held.scope === scope ? held.value : undefined, (value) => setHeld({ scope, value })];
}
