import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { must } from '../../../kernel/lists';
import type { Session, SessionState } from './session';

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
