import { useEffect } from 'react';
import { useSessionState } from '../session/context';

/** Browsers have them only on a secure address. */
export const canNotify = (): boolean => 'Notification' in globalThis && isSecureContext;

function notify(title: string, body: string, tag: string): Notification | undefined {
  if (!canNotify() || Notification.permission !== 'granted' || document.hasFocus()) return undefined;
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Some phones allow them only to an installed app. The tab's title still tells.
    return undefined;
  }
}

/** Says in the tab's title, and by a notification if the page is not in use, that the others are waiting. */
export function useTurnAlert(game: string): void {
  const title = useSessionState(({ welcome }) => welcome?.scenario.title ?? '');
  const alert = useSessionState(({ company, isAsked }) => {
    if (!company || company.players.length < 2) return undefined;
    if (company.proposal?.waitsFor.some((player) => player === company.you)) return 'The table asks you';
    return isAsked ? 'Your turn' : undefined;
  });
  useEffect(() => {
    if (alert === undefined) return undefined;
    const usual = document.title;
    document.title = `● ${alert} · ${usual}`;
    const notification = notify(alert, title, game);
    return () => {
      document.title = usual;
      notification?.close();
    };
  }, [alert, title, game]);
}
