import { create } from 'zustand';
import { usePreferences } from '../preferences';
import { useIsCompact } from './compact';

const useOpenPanel = create<{ panel: string | null }>(() => ({ panel: null }));

/** A wide screen remembers each panel. A compact one has room for one at a time, and starts with none. */
export function useFold(panel: string, atFirst = false): [folded: boolean, toggle: () => void] {
  const folded = usePreferences((preferences) => preferences.folded[panel] ?? atFirst);
  const isOpen = useOpenPanel((open) => open.panel === panel);
  if (useIsCompact()) return [!isOpen, () => useOpenPanel.setState({ panel: isOpen ? null : panel })];
  return [folded, () => usePreferences.setState((now) => ({ folded: { ...now.folded, [panel]: !folded } }))];
}

/** On a compact screen, uncovers the board once a panel has been used to pick something on it. */
export const foldOpenPanel = (): void => useOpenPanel.setState({ panel: null });
