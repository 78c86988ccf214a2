import { createContext, use, useMemo } from 'react';
import { useStore } from 'zustand';
import { must } from '../../../kernel/lists';
import { isFor } from '../../../kernel/rule-set';
import { type Screen, screenOf } from './screen';
import type { LogLine, Session, SessionState } from './session';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return must(use(SessionContext), 'session');
}

export function useSessionState<Part>(select: (state: SessionState) => Part): Part {
  return useStore(useSession().store, select);
}

/** The decisions on show may be stale, so they must not be answered. */
export function useBusy(): boolean {
  return useSessionState(({ playing, sending, link }) => playing || sending > 0 || link !== 'online');
}

/** It stays the same object while it says the same. */
export function useScreen(): Screen {
  const said = useSessionState(({ settled, lifted }) => JSON.stringify(screenOf(settled, lifted)));
  return useMemo(() => JSON.parse(said) as Screen, [said]);
}

/** The log, without the secrets of a side that is behind the curtain. */
export function useLog(): readonly LogLine[] {
  const log = useSessionState((state) => state.log);
  const { seats } = useScreen();
  return useMemo(() => (seats ? log.filter(({ event }) => isFor(event, seats)) : log), [log, seats]);
}
