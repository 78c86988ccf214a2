import { useSyncExternalStore } from 'react';

export type Route =
  | { page: 'front' }
  | { page: 'setup'; scenario: string }
  /** A `screen` shows only what is public. With no `key`, the server uses the one that this browser last used. */
  | { page: 'game' | 'screen' | 'replay'; id: string; key?: string }
  /** Takes on another browser's games and library. */
  | { page: 'browser' }
  | { page: 'odds' }
  | { page: 'workshop'; path?: readonly string[] }
  /** `path` leads to something on the shelf, and is the shelf's own affair. */
  | { page: 'library'; shelf: string; path?: readonly string[] };

export function linkTo(route: Route): string {
  if (route.page === 'setup') return `#/new/${route.scenario}`;
  if (route.page === 'library') return ['#/library', route.shelf, ...(route.path ?? [])].join('/');
  if (route.page === 'odds') return '#/odds';
  if (route.page === 'workshop') return ['#/workshop', ...(route.path ?? [])].join('/');
  if (route.page === 'game' || route.page === 'screen' || route.page === 'replay')
    return ['#', route.page, route.id, route.key ?? []].flat().join('/');
  return '#/';
}

export function goTo(route: Route): void {
  location.hash = linkTo(route);
}

function routeAt(hash: string): Route {
  const [, page, ...parts] = hash.split('/');
  const name = parts.join('/');
  if (page === 'library' && parts[0]) return { page: 'library', shelf: parts[0], path: parts.slice(1) };
  if (page === 'odds') return { page };
  if (page === 'workshop') return { page, path: parts };
  if (page === 'new' && name) return { page: 'setup', scenario: name };
  if (page === 'browser') return { page };
  return (page === 'game' || page === 'screen' || page === 'replay') && parts[0]
    ? { page, id: parts[0] }
    : { page: 'front' };
}

/** The key of the link that led here. It stays with this entry of the tab's history, through any reload. */
export const keyInHand = (): string | undefined => (history.state as { key?: string } | null)?.key;

export function keepKey(key: string): void {
  history.replaceState({ key }, '');
}

let linksOpened = 0;

/** Takes a key out of the address bar, where a shared screen or a copied address would give it away. */
function pocketKey(): void {
  const [, address, key] = /^(#\/(?:(?:game|screen|replay)\/[^/]+|browser))\/([\w-]+)/.exec(location.hash) ?? [];
  if (key === undefined) return;
  history.replaceState({ key }, '', address);
  linksOpened++;
}

function onNavigation(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

function whereabouts(): string {
  pocketKey();
  return `${linksOpened}${location.hash}`;
}

/** `visit` differs for each page, and for each link to the same game. */
export function useRoute(): Route & { visit: string } {
  const visit = useSyncExternalStore(onNavigation, whereabouts);
  return { ...routeAt(visit), visit };
}
