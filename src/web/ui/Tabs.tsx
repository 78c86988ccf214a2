import { Tabs as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';

export interface Tab {
  name: string;
  content: ReactNode;
}

/** It becomes part of an id, which may hold no space. */
const idOf = encodeURIComponent;

export function Tabs({ label, tabs, first }: { label: string; tabs: readonly Tab[]; first?: string }): ReactElement {
  const [picked, setPicked] = useState<string>();
  const shown = tabs.find(({ name }) => (picked === undefined ? name === first : idOf(name) === picked)) ?? tabs[0];
  return (
    <Radix.Root value={shown && idOf(shown.name)} onValueChange={setPicked}>
      <Radix.List className="tabs" aria-label={label}>
        {tabs.map(({ name }) => (
          <Radix.Trigger key={name} value={idOf(name)}>
            {name}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {shown && <Radix.Content value={idOf(shown.name)}>{shown.content}</Radix.Content>}
    </Radix.Root>
  );
}
